#include "reference.h"

#include "models/web/state.h"

#include <stdlib.h>

/* Runs depend on these numbers, so they are repeated here. */
enum { TERM = 8192, WANDERING = DRAW_MODEL + 1, TARGET, CLAIM };
enum { STRIKE = DRAW_MODEL + 7, DEATH, INFECTION = DRAW_MODEL + 10, RECOVERY = DRAW_MODEL + 12 };

static const double *settings_of(const World *world, uint32_t species) {
    return species_values(world->model, &world->settings, species);
}

static double luck(const World *world, const Animal *animal, uint32_t purpose) {
    Dice dice = world_dice(world, animal->item.id, purpose);
    return dice_unit(&dice);
}

void reference_observe(Reference *reference, const World *world) {
    assert_in_range(world->last_id, 0, REFERENCE_IDS - 1);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const Trait *traits = &world->model->traits[(size_t)3 * s];
        for (uint32_t i = 0; i < count_of(world, s); i++) {
            const Animal *animal = animal_at(world, s, i);
            Life *life = &reference->lives[animal->item.id];
            if (animal->item.id > reference->before.last_id) {
                life->traits = (Traits){trait_of_animal(animal, &traits[0]),
                                        trait_of_animal(animal, &traits[1]),
                                        trait_of_animal(animal, &traits[2])};
            }
            life->health_since = animal->health == life->health ? life->health_since : world->step;
            life->health = animal->health;
        }
    }
    snapshot_take(&reference->before, world);
}

typedef struct {
    uint32_t kind, index;
    Vec offset;
    float square;
    uint64_t lot;
    int64_t energy;
} Sighting;

static const Sighting nothing = {.index = NONE, .square = INFINITY};

static bool is_better(Sighting a, Sighting b) {
    return a.square < b.square || (a.square == b.square && a.lot < b.lot);
}

/* Of one kind, among those that are in the habitat. */
static Sighting nearest(const World *world, const Snapshot *state, uint32_t kind, Habitat habitat,
                        Place from, float radius, uint64_t key) {
    const uint32_t food = kind - world->model->species_count;
    const bool grows = food < FOODS_MAX;
    Sighting best = nothing;
    for (uint32_t i = 0; i < (grows ? world->foods[food].count : state->counts[kind]); i++) {
        const Item *item = grows ? &world->foods[food].sites[i] : &state->animals[kind][i].item;
        const Vec offset = space_offset(&world->space, from, item->place);
        const Sighting seen = {kind, i, offset, vec_square(offset), stir(key, item->id), 0};
        if (seen.square <= radius * radius && (!grows || state->growth[food][i] == 0) &&
            terrain_allows(&world->terrain, habitat, item->place) && is_better(seen, best)) {
            best = seen;
        }
    }
    return best;
}

/* What the reference knows of a species. */
typedef struct {
    const World *world;
    uint32_t index;
    const double *set;
    ListItem meals[KINDS_MAX];
    uint32_t meal_count;
    uint32_t hunters; /* a bit for each */
} Breed;

static Sighting nearest_meal(const Breed *breed, const Snapshot *state, bool grazing, Place from,
                             double radius, uint64_t key) {
    const World *world = breed->world;
    Sighting best = nothing;
    for (const ListItem *meal = breed->meals; meal < breed->meals + breed->meal_count; meal++) {
        if (grazing == (meal->choice >= world->model->species_count)) {
            Sighting seen = nearest(world, state, meal->choice, world->habitats[breed->index], from,
                                    (float)radius, key);
            seen.energy = energy_from(meal->amount);
            best = seen.square < best.square ? seen : best;
        }
    }
    return best;
}

static Sighting nearest_hunter(const Breed *breed, const Snapshot *state, Place from, float radius,
                               uint64_t key) {
    Sighting best = nothing;
    for (uint32_t s = 0; s < SPECIES_MAX; s++) {
        if (breed->hunters >> s & 1) {
            const Sighting seen = nearest(breed->world, state, s, ANY_TERRAIN, from, radius, key);
            best = seen.square < best.square ? seen : best;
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

static Vec social_urge(const World *world, const Snapshot *state, uint32_t species, float flocking,
                       const Animal *self) {
    const double *set = settings_of(world, species);
    const float across = (float)(world->space.width + world->space.height);
    const float personal = (float)set[PERSONAL_SPACE];
    const float flock = (float)set[FLOCK_RADIUS];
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
    const Vec apart = urge_of(crowding, (float)-set[SEPARATION]);
    return vec_add(
        vec_add(apart, urge_of(heading, flocking * (float)(set[ALIGNMENT] * set[FLOCKING_WEIGHT]))),
        urge_of(centre, flocking * (float)(set[COHESION] * set[FLOCKING_WEIGHT])));
}

static bool would_eat(const Reference *reference, const Breed *breed, const Animal *animal) {
    return animal->energy <= energy_from(breed->set[SATED_ENERGY]) &&
           breed->world->step >= reference->lives[animal->item.id].fasts_until;
}

static bool is_confined(const Breed *breed) {
    return breed->world->terrain.tiles &&
           (breed->world->terrain.present & ~breed->world->habitats[breed->index]);
}

static bool way_is_clear(const Breed *breed, Place from, Vec offset) {
    const World *world = breed->world;
    return !is_confined(breed) || terrain_move(&world->terrain, &world->space,
                                               world->habitats[breed->index], &from, &offset, 1);
}

/* Steering and rebounding involve no other animal, and have tests of their own. */
static void advance(const Breed *breed, Animal *self, Vec urge, float top) {
    const World *world = breed->world;
    Dice dice = world_dice(world, self->item.id, WANDERING);
    urge = vec_add(urge, vec_scale(dice_in_square(&dice), (float)breed->set[WANDER]));
    const Vec velocity =
        vec_add(self->velocity, vec_scale(urge, (float)(breed->set[AGILITY] / SECOND)));
    const float speed = sqrtf(vec_square(velocity));
    self->velocity = speed < 1e-6F ? vec_scale(dice_direction(&dice), top / 2)
                                   : vec_scale(velocity, CLAMP(speed, top / 2, top) / speed);
    if (is_confined(breed)) {
        web_steer_and_move(world, world->habitats[breed->index], self);
    } else {
        space_move(&world->space, &self->item.place, &self->velocity, 1.0 / SECOND);
    }
}

static void move(const Reference *reference, const Breed *breed, Animal *self) {
    const Snapshot *before = &reference->before;
    const Traits traits = reference->lives[self->item.id].traits;
    const double *set = breed->set;
    const Place from = self->item.place;
    const uint64_t key = world_lot(breed->world, self->item.id, TARGET);
    const Sighting food = nearest_meal(breed, before, true, from, set[FOOD_RADIUS], key);
    const Sighting quarry = nearest_meal(breed, before, false, from, set[HUNT_RADIUS], key);
    const Sighting threat =
        nearest_hunter(breed, before, from, (float)set[FEAR_RADIUS] * (float)traits.vigilance, key);
    const bool hungry = would_eat(reference, breed, self);
    Vec urge = social_urge(breed->world, before, breed->index, (float)traits.flocking, self);
    double top = set[SPEED];
    if (hungry && quarry.square < food.square && way_is_clear(breed, from, quarry.offset)) {
        urge = vec_add(urge, vec_resize(quarry.offset, (float)set[PURSUIT]));
        top = set[CHASE_SPEED];
    } else if (hungry && food.index != NONE && way_is_clear(breed, from, food.offset)) {
        urge = vec_add(urge, vec_resize(food.offset, (float)set[APPETITE]));
    }
    if (threat.index != NONE && set[FEAR] > 0) {
        urge = vec_add(urge, vec_resize(threat.offset, (float)-set[FEAR]));
        top = set[FLEE_SPEED];
    }
    advance(breed, self, urge, (float)top * (float)traits.speed);
}

/* Those of a species within the radius; with `sick_in`, only those that are infected there. */
static uint32_t count_near(const World *world, const Snapshot *state, uint32_t species, Place from,
                           float radius, const Snapshot *sick_in) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < state->counts[species]; i++) {
        const Vec offset = space_offset(&world->space, from, state->animals[species][i].item.place);
        count += vec_square(offset) <= radius * radius &&
                 (!sick_in || sick_in->animals[species][i].health == INFECTED);
    }
    return count;
}

typedef struct {
    const Breed *breed;
    Animal *eater;
    Sighting meal; /* with the eater's lot */
} Bid;

static void strike(Reference *reference, const Bid *bid) {
    const World *world = bid->breed->world;
    const double *hunted = settings_of(world, bid->meal.kind);
    Animal *victim = &reference->after.animals[bid->meal.kind][bid->meal.index];
    const uint32_t near = count_near(world, &reference->after, bid->meal.kind, victim->item.place,
                                     (float)hunted[FLOCK_RADIUS], NULL);
    const double odds = 1 + (bid->breed->set[CONFUSION] + hunted[CONFUSION]) * (near - 1);
    uint64_t *fasts_until = &reference->lives[bid->eater->item.id].fasts_until;
    if (luck(world, bid->eater, STRIKE) * odds < 1) {
        victim->fate = FATE_EATEN;
        bid->eater->energy += bid->meal.energy;
        *fasts_until = world->step + world_steps(world, bid->breed->set[DIGEST]);
    } else {
        *fasts_until = world->step + SECOND + 1;
    }
}

static int by_lot(const void *a, const void *b) {
    const uint64_t left = ((const Bid *)a)->meal.lot;
    const uint64_t right = ((const Bid *)b)->meal.lot;
    return (left > right) - (left < right);
}

static uint32_t take_bids(Reference *reference, const Breed *breeds, bool grazing, Bid *bids) {
    Snapshot *state = &reference->after;
    uint32_t count = 0;
    for (const Breed *breed = breeds; breed < breeds + breeds->world->model->species_count;
         breed++) {
        for (uint32_t i = 0; i < state->counts[breed->index]; i++) {
            Animal *eater = &state->animals[breed->index][i];
            const uint64_t lot = world_lot(breed->world, eater->item.id, CLAIM);
            Sighting meal =
                nearest_meal(breed, state, grazing, eater->item.place, breed->set[REACH], lot);
            meal.lot = lot;
            bids[count] = (Bid){breed, eater, meal};
            count += meal.index != NONE && would_eat(reference, breed, eater);
        }
    }
    qsort(bids, count, sizeof *bids, by_lot);
    return count;
}

static void eat(Reference *reference, const Breed *breeds, bool grazing) {
    static Bid bids[SPECIES_MAX * SNAPSHOT_MAX];
    const uint32_t count = take_bids(reference, breeds, grazing, bids);
    for (const Bid *bid = bids; bid < bids + count; bid++) {
        bool wins = bid->eater->fate == FATE_ALIVE;
        for (const Bid *rival = bids; wins && rival < bids + count; rival++) {
            wins = rival->meal.kind != bid->meal.kind || rival->meal.index != bid->meal.index ||
                   !is_better(rival->meal, bid->meal);
        }
        if (wins && grazing) {
            const uint32_t food = bid->meal.kind - breeds->world->model->species_count;
            bid->eater->energy += bid->meal.energy;
            reference->after.growth[food][bid->meal.index] = 1;
        } else if (wins) {
            strike(reference, bid);
        }
    }
}

static void sicken(const Reference *reference, const Breed *breed, Animal *self) {
    const World *world = breed->world;
    const double *set = &world->settings.values[world->model->keys];
    const uint64_t steps = world->step - reference->lives[self->item.id].health_since;
    if (self->health == SUSCEPTIBLE) {
        const uint32_t sick = count_near(world, &reference->after, breed->index, self->item.place,
                                         (float)set[DISEASE_RADIUS], &reference->before);
        const double escape = pow(1 - set[DISEASE_RATE] / SECOND, sick);
        self->health = luck(world, self, INFECTION) < escape ? SUSCEPTIBLE : INFECTED;
    } else if (self->health == INFECTED && steps >= world_steps(world, set[DISEASE_DURATION])) {
        self->health = RECOVERED;
        self->fate =
            luck(world, self, RECOVERY) < set[DISEASE_LETHALITY] ? FATE_DISEASE : FATE_ALIVE;
    } else if (self->health == RECOVERED && set[DISEASE_IMMUNITY] > 0 &&
               steps >= world_steps(world, set[DISEASE_IMMUNITY])) {
        self->health = SUSCEPTIBLE;
    }
}

static void live(const Reference *reference, const Breed *breed, Animal *self) {
    const World *world = breed->world;
    const Traits traits = reference->lives[self->item.id].traits;
    const double *set = breed->set;
    if (self->fate == FATE_ALIVE &&
        world->settings.values[world->model->host] == breed->index + 1) {
        sicken(reference, breed, self);
    }
    const double burn = set[BURN] + set[SPEED_COST] * (traits.speed * traits.speed - 1) +
                        set[VIGILANCE_COST] * (traits.vigilance - 1) +
                        set[FLOCKING_COST] * (traits.flocking - 1);
    const int64_t spent = energy_from(MAX(burn, 0) / SECOND);
    self->energy -= spent;
    self->age++;
    if (self->fate != FATE_ALIVE) {
        return;
    }
    if (set[LIFESPAN] > 0 && self->age >= world_steps(world, set[LIFESPAN])) {
        self->fate = FATE_AGED;
    } else if (luck(world, self, DEATH) < set[DEATH_RATE] / SECOND) {
        self->fate = FATE_OTHER;
    } else if (self->energy <= 0 && spent > 0) {
        self->fate = FATE_STARVED;
    }
}

static void ripen(Snapshot *state, const World *world, uint32_t food, int32_t steps) {
    const Model *model = world->model;
    const uint32_t regrow = world_steps(world, world->settings.values[model->foods[food].regrow]);
    for (uint32_t i = 0; i < world->foods[food].count; i++) {
        int32_t *growth = &state->growth[food][i];
        if (!terrain_allows(&world->terrain, world->habitats[model->species_count + food],
                            world->foods[food].sites[i].place)) {
            *growth = 1;
        } else if (*growth != 0 && steps > 0) {
            *growth = *growth + steps > (int32_t)regrow ? 0 : *growth + steps;
        }
    }
}

static void read_breeds(const World *world, Breed breeds[SPECIES_MAX]) {
    for (Breed *breed = breeds; breed < breeds + world->model->species_count; breed++) {
        breed->world = world;
        breed->index = (uint32_t)(breed - breeds);
        breed->set = settings_of(world, breed->index);
        breed->meal_count = web_meals(world->model, &world->settings, breed->index, breed->meals);
        for (uint32_t i = 0; i < breed->meal_count; i++) {
            if (breed->meals[i].choice < world->model->species_count) {
                breeds[breed->meals[i].choice].hunters |= 1U << breed->index;
            }
        }
    }
}

static void for_all(Reference *reference, const Breed *breeds,
                    void (*act)(const Reference *, const Breed *, Animal *)) {
    for (const Breed *breed = breeds; breed < breeds + breeds->world->model->species_count;
         breed++) {
        for (uint32_t i = 0; i < reference->after.counts[breed->index]; i++) {
            act(reference, breed, &reference->after.animals[breed->index][i]);
        }
    }
}

void reference_step(Reference *reference, const World *world, int32_t ripening) {
    Breed breeds[SPECIES_MAX] = {{.world = world}};
    read_breeds(world, breeds);
    reference->after = reference->before;
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        ripen(&reference->after, world, f, ripening);
    }
    for_all(reference, breeds, move);
    eat(reference, breeds, true);
    eat(reference, breeds, false);
    for_all(reference, breeds, live);
}
