#include "reference.h"

/* Runs depend on these numbers, so they are repeated here and not included. */
enum { TERM = 8192, WANDER = DRAW_MODEL + 1, TARGET = DRAW_MODEL + 2, CLAIM = DRAW_MODEL + 3 };

/* The settings of one species, with food meaning whatever it eats. */
typedef struct {
    float speed, sprint, agility, reach, personal_space, flock_radius, food_radius, fear_radius;
    float separation, alignment, cohesion, appetite, fear, wander;
    int64_t sated, meal;
    double burn, speed_cost, vigilance_cost, flocking_cost;
} Params;

static double own(const World *world, uint32_t species, const char *key) {
    char name[NAME_TEXT];
    print_to(name, sizeof name, "%s.%s", world->model->species[species].name, key);
    return setting(world, name);
}

static Params traits_of(const World *world, uint32_t s) {
    const bool prey = s == PREY;
    const double flocking = prey ? own(world, s, "flocking") : 0;
    return (Params){
        .speed = (float)own(world, s, "speed"),
        .sprint = (float)own(world, s, prey ? "flee_speed" : "chase_speed"),
        .agility = (float)(own(world, s, "agility") / SECOND),
        .reach = (float)own(world, s, "reach"),
        .personal_space = (float)own(world, s, "personal_space"),
        .flock_radius = (float)setting(world, "prey.flock_radius"),
        .food_radius = (float)own(world, s, prey ? "food_radius" : "hunt_radius"),
        .fear_radius = (float)setting(world, "prey.fear_radius"),
        .separation = (float)own(world, s, "separation"),
        .alignment = (float)(setting(world, "prey.alignment") * flocking),
        .cohesion = (float)(setting(world, "prey.cohesion") * flocking),
        .appetite = (float)own(world, s, prey ? "appetite" : "pursuit"),
        .fear = (float)setting(world, "prey.fear"),
        .wander = (float)own(world, s, "wander"),
        .sated = energy_from(own(world, s, "sated")),
        .meal = energy_from(setting(world, prey ? "food.energy" : "predator.meal")),
        .burn = own(world, s, "burn"),
        .speed_cost = own(world, s, "speed_cost"),
        .vigilance_cost = prey ? own(world, s, "vigilance_cost") : 0,
        .flocking_cost = prey ? own(world, s, "flocking_cost") : 0,
    };
}

/* The species' params, as one animal has them. */
static Params multiplied(Params params, Traits traits) {
    params.speed *= (float)traits.speed;
    params.sprint *= (float)traits.speed;
    params.fear_radius *= (float)traits.vigilance;
    params.alignment *= (float)traits.flocking;
    params.cohesion *= (float)traits.flocking;
    params.burn += params.speed_cost * (traits.speed * traits.speed - 1);
    params.burn += params.vigilance_cost * (traits.vigilance - 1);
    params.burn += params.flocking_cost * (traits.flocking - 1);
    return params;
}

void reference_observe(Reference *reference, const World *world) {
    assert_in_range(world->last_id, 0, REFERENCE_IDS - 1);
    for (uint32_t s = PREY; s <= PREDATOR; s++) {
        for (uint32_t i = 0; i < count_of(world, s); i++) {
            const Animal *animal = animal_at(world, s, i);
            if (animal->item.id > reference->before.last_id) {
                reference->traits[animal->item.id] =
                    s == PREY
                        ? (Traits){flock_engine.trait(animal,
                                                      &world->model->traits[PREY_SPEED_TRAIT]),
                                   flock_engine.trait(animal,
                                                      &world->model->traits[VIGILANCE_TRAIT]),
                                   flock_engine.trait(animal,
                                                      &world->model->traits[FLOCKING_TRAIT])}
                        : (Traits){flock_engine.trait(animal,
                                                      &world->model->traits[PREDATOR_SPEED_TRAIT]),
                                   1, 1};
            }
        }
    }
    snapshot_take(&reference->before, world);
}

enum { FOOD = SPECIES_MAX }; /* a third thing to look for, beside the two species */

typedef struct {
    uint32_t index;
    Vec offset;
    float square;
    uint64_t lot;
} Sighting;

static bool is_better(Sighting a, Sighting b) {
    return a.square < b.square || (a.square == b.square && a.lot < b.lot);
}

static Sighting nearest(const World *world, const Snapshot *state, uint32_t kind, Place from,
                        float radius, uint64_t key) {
    Sighting best = {.index = NONE, .square = radius * radius, .lot = UINT64_MAX};
    for (uint32_t i = 0; i < (kind == FOOD ? world->foods[0].count : state->counts[kind]); i++) {
        const Item *item = kind == FOOD ? &world->foods[0].sites[i] : &state->animals[kind][i].item;
        const Vec offset = space_offset(&world->space, from, item->place);
        const Sighting seen = {i, offset, vec_square(offset), stir(key, item->id)};
        if ((kind != FOOD || state->growth[i] == 0) && is_better(seen, best)) {
            best = seen;
        }
    }
    return best;
}

typedef struct {
    int64_t x, y;
} Sum;

static void add_term(Sum *sum, Vec term) {
    sum->x += (int64_t)term.x;
    sum->y += (int64_t)term.y;
}

static Vec urge_of(Sum sum, float weight) {
    return vec_resize((Vec){(float)sum.x, (float)sum.y}, weight);
}

static Vec social_urge(const World *world, const Snapshot *state, uint32_t species,
                       const Params *params, const Animal *self) {
    const float across = (float)(world->space.width + world->space.height);
    const float personal = params->personal_space;
    const float flock = params->flock_radius;
    Sum crowding = {0};
    Sum heading = {0};
    Sum centre = {0};
    for (uint32_t i = 0; i < state->counts[species]; i++) {
        const Animal *other = &state->animals[species][i];
        if (other->item.id == self->item.id) {
            continue;
        }
        const Vec offset = space_offset(&world->space, self->item.place, other->item.place);
        const float square = vec_square(offset);
        if (square < personal * personal) {
            const float scale = TERM / (personal * personal * MIN(personal, across));
            add_term(&crowding, vec_scale(offset, (personal * personal - square) * scale));
        }
        if (square < flock * flock) {
            add_term(&heading, vec_resize(other->velocity, TERM));
            add_term(&centre, vec_scale(offset, TERM / MIN(flock, across)));
        }
    }
    const Vec apart = urge_of(crowding, -params->separation);
    return vec_add(vec_add(apart, urge_of(heading, params->alignment)),
                   urge_of(centre, params->cohesion));
}

static bool is_hungry(const Reference *reference, const World *world, const Params *params,
                      const Animal *animal) {
    return animal->energy <= params->sated &&
           world->step >= reference->digests_until[animal->item.id];
}

static void move(const Reference *reference, const World *world, uint32_t species,
                 const Params *params, Animal *self) {
    const Snapshot *before = &reference->before;
    const Place from = self->item.place;
    const uint64_t key = world_lot(world, self->item.id, TARGET);
    const Sighting food =
        nearest(world, before, species == PREY ? FOOD : PREY, from, params->food_radius, key);
    const Sighting threat = nearest(world, before, PREDATOR, from, params->fear_radius, key);
    Vec urge = social_urge(world, before, species, params, self);
    float top = params->speed;
    if (food.index != NONE && is_hungry(reference, world, params, self)) {
        urge = vec_add(urge, vec_resize(food.offset, params->appetite));
        top = species == PREDATOR ? params->sprint : top;
    }
    if (threat.index != NONE && species == PREY) {
        urge = vec_add(urge, vec_resize(threat.offset, -params->fear));
        top = params->sprint;
    }
    Dice dice = world_dice(world, self->item.id, WANDER);
    urge = vec_add(urge, vec_scale(dice_in_square(&dice), params->wander));

    const Vec velocity = vec_add(self->velocity, vec_scale(urge, params->agility));
    const float speed = sqrtf(vec_square(velocity));
    self->velocity = speed < 1e-6F ? vec_scale(dice_direction(&dice), top / 2)
                                   : vec_scale(velocity, CLAMP(speed, top / 2, top) / speed);
    space_move(&world->space, &self->item.place, &self->velocity, 1.0 / SECOND);
}

static void eat(Reference *reference, const World *world, uint32_t species, const Params *params) {
    Snapshot *state = &reference->after;
    Animal *eaters = state->animals[species];
    const uint32_t count = state->counts[species];
    Sighting claims[SNAPSHOT_MAX];
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t lot = world_lot(world, eaters[i].item.id, CLAIM);
        claims[i] = is_hungry(reference, world, params, &eaters[i])
                        ? nearest(world, state, species == PREY ? FOOD : PREY, eaters[i].item.place,
                                  params->reach, lot)
                        : (Sighting){.index = NONE};
        claims[i].lot = lot;
    }
    for (uint32_t i = 0; i < count; i++) {
        bool wins = claims[i].index != NONE;
        for (uint32_t rival = 0; wins && rival < count; rival++) {
            wins = claims[rival].index != claims[i].index || !is_better(claims[rival], claims[i]);
        }
        if (!wins) {
            continue;
        }
        eaters[i].energy += params->meal;
        if (species == PREY) {
            state->growth[claims[i].index] = 1;
        } else {
            state->animals[PREY][claims[i].index].fate = FATE_EATEN;
            reference->digests_until[eaters[i].item.id] =
                world->step + world_steps(world, setting(world, "predator.digest"));
        }
    }
}

void reference_step(Reference *reference, const World *world) {
    const Params params[] = {traits_of(world, PREY), traits_of(world, PREDATOR)};
    const int32_t regrow = (int32_t)world_steps(world, setting(world, "food.regrow"));
    Snapshot *state = &reference->after;
    *state = reference->before;
    for (uint32_t i = 0; i < world->foods[0].count; i++) {
        if (state->growth[i] != 0 && ++state->growth[i] > regrow) {
            state->growth[i] = 0;
        }
    }
    for (uint32_t s = PREY; s <= PREDATOR; s++) {
        for (uint32_t i = 0; i < state->counts[s]; i++) {
            Animal *animal = &state->animals[s][i];
            const Params its = multiplied(params[s], reference->traits[animal->item.id]);
            move(reference, world, s, &its, animal);
        }
        eat(reference, world, s, &params[s]);
    }
    for (uint32_t s = PREY; s <= PREDATOR; s++) {
        for (Animal *animal = state->animals[s]; animal < state->animals[s] + state->counts[s];
             animal++) {
            const double burn = multiplied(params[s], reference->traits[animal->item.id]).burn;
            animal->energy -= energy_from(MAX(burn, 0) / SECOND);
            if (animal->energy <= 0 && animal->fate == FATE_ALIVE) {
                animal->fate = FATE_STARVED;
            }
        }
    }
}
