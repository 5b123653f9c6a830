/* The first half of a step. Animals sense only the grids and the headings, which hold the state as
 * the step began, so each can move as soon as it has chosen. They go four at a time. */
#include "neighbours.h"
#include "state.h"

/* What a batch of animals means to do. */
typedef struct {
    Vecs urge;
    FloatLanes top_speed;
    IntLanes activity;
} Intent;

static inline void add_urge(Intent *intent, Vecs direction, FloatLanes weight) {
    intent->urge = vecs_add(intent->urge, vecs_resize(direction, weight));
}

/* Lanes past the last animal get 1. */
static inline FloatLanes traits_of(const Flock *flock, uint32_t species, const Batch *batch,
                                   TraitKind kind) {
    FloatLanes traits = lanes_all(1);
    for (uint32_t lane = 0; flock->varied && lane < batch->count; lane++) {
        traits[lane] = trait_of(boid_at(flock, species, batch->first + lane), kind);
    }
    return traits;
}

static Nearest look_for(const Flock *flock, const Boid *boid, const Search *search) {
    const Item *self = &boid->animal.item;
    return search_nearest(search, self->place, world_lot(&flock->world, self->id, DRAW_TARGET));
}

/* Most sites are bare at any time, so prey search a list of the others. */
static void list_ripe_food(Flock *flock) {
    const Grid all = flock->food_grid;
    const Grid ripe_food = flock->ripe_food;
    const Food food = flock->world.foods[0];
    const uint32_t last_bare = (uint32_t)MAX(flock->regrow, 1) - 1;
    int32_t *growth = flock->ripe_food_growth;
    uint32_t *ripe_before = ripe_food.cells;
    uint32_t count = 0;
    for (uint32_t i = 0; i < food.count; i++) {
        ripe_before[i] = count;
        ripe_food.x[count] = all.x[i];
        ripe_food.y[count] = all.y[i];
        growth[count] = food.growth[i];
        count += (uint32_t)food.growth[i] - 1 >= last_bare;
    }
    for (int32_t cell = 0; cell <= all.columns * all.rows; cell++) {
        ripe_food.starts[cell] =
            all.starts[cell] < food.count ? ripe_before[all.starts[cell]] : count;
    }
}

static void seek_food(const Flock *flock, const Batch *batch, Intent *intent) {
    const SpeciesParams *params = &flock->params[PREY];
    Nearests food = search_nearests(&flock->ripe_food_in_sight, batch);
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        const Boid *boid = boid_at(flock, PREY, batch->first + lane);
        food.found[lane] &= -(int32_t)is_hungry(boid, params);
        if (food.tied[lane]) {
            vecs_set(&food.offsets, lane, look_for(flock, boid, &flock->food_in_sight).offset);
        }
    }
    const Vecs towards = {lanes_keep(food.found, food.offsets.x),
                          lanes_keep(food.found, food.offsets.y)};
    intent->activity = lanes_choose(food.found, (IntLanes){0} + FORAGING, intent->activity);
    add_urge(intent, towards, lanes_all(params->appetite));
}

static Nearest look_out(const Flock *flock, const Boid *boid) {
    if (boid->traits[TRAIT_VIGILANCE] == 0) {
        return look_for(flock, boid, &flock->predators_in_sight);
    }
    const float radius = flock->params[PREY].fear_radius * trait_of(boid, TRAIT_VIGILANCE);
    const Search in_sight =
        grid_search(&flock->world.populations[PREDATOR].grid, &flock->world.space, radius, NULL);
    return look_for(flock, boid, &in_sight);
}

static void flee(const Flock *flock, const Batch *batch, Intent *intent) {
    const SpeciesParams *params = &flock->params[PREY];
    const IntLanes wary =
        flock->varied ? (IntLanes){0} - 1 : search_any(&flock->predators_in_sight, batch);
    Vecs towards = {0};
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        const Nearest threat = wary[lane]
                                   ? look_out(flock, boid_at(flock, PREY, batch->first + lane))
                                   : (Nearest){.index = NONE};
        if (threat.index != NONE) {
            vecs_set(&towards, lane, threat.offset);
            intent->top_speed[lane] = params->sprint;
            intent->activity[lane] = FLEEING;
        }
    }
    add_urge(intent, towards, lanes_all(-params->fear));
}

static void add_prey_urges(const Flock *flock, const Batch *batch, const Neighbours *neighbours,
                           Intent *intent) {
    const SpeciesParams *params = &flock->params[PREY];
    const FloatLanes flocking = traits_of(flock, PREY, batch, TRAIT_FLOCKING);
    const FloatLanes alignment = flocking * params->alignment;
    const IntLanes in_flock = (vecs_square(neighbours->heading) > 0) & (alignment > 0);
    intent->activity = lanes_choose(in_flock, (IntLanes){0} + FLOCKING, intent->activity);
    add_urge(intent, neighbours->heading, alignment);
    add_urge(intent, neighbours->centre, flocking * params->cohesion);
    if (flock->world.foods[0].ripe > 0) {
        seek_food(flock, batch, intent);
    }
    if (flock->world.populations[PREDATOR].count > 0) {
        flee(flock, batch, intent);
    }
}

static void hunt(const Flock *flock, const Batch *batch, Intent *intent) {
    const SpeciesParams *params = &flock->params[PREDATOR];
    Vecs towards = {0};
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        const Boid *boid = boid_at(flock, PREDATOR, batch->first + lane);
        if (!is_hungry(boid, params)) {
            intent->activity[lane] = boid->since_meal < params->digest ? DIGESTING : SATED;
            continue;
        }
        const Nearest quarry = look_for(flock, boid, &flock->prey_in_sight);
        if (quarry.index != NONE) {
            vecs_set(&towards, lane, quarry.offset);
            intent->top_speed[lane] = params->sprint;
            intent->activity[lane] = CHASING;
        }
    }
    add_urge(intent, towards, lanes_all(params->appetite));
}

/* Lanes past the last animal repeat it. */
static inline const Animal *animal_in(const Flock *flock, uint32_t species, uint32_t index) {
    return &boid_at(flock, species, MIN(index, flock->world.populations[species].count - 1))
                ->animal;
}

static inline Vecs vecs_of(Vec a, Vec b, Vec c, Vec d) {
    return (Vecs){{a.x, b.x, c.x, d.x}, {a.y, b.y, c.y, d.y}};
}

static inline Vecs velocities_from(const Flock *flock, uint32_t species, uint32_t first) {
    return vecs_of(animal_in(flock, species, first)->velocity,
                   animal_in(flock, species, first + 1)->velocity,
                   animal_in(flock, species, first + 2)->velocity,
                   animal_in(flock, species, first + 3)->velocity);
}

static inline Vec wander(const Flock *flock, uint32_t species, uint32_t index) {
    Dice dice = world_dice(&flock->world, animal_in(flock, species, index)->item.id, DRAW_WANDER);
    return dice_in_square(&dice);
}

/* From a standstill, any way is as good. */
static Vec start_off(const World *world, const Animal *animal, float speed) {
    Dice dice = world_dice(world, animal->item.id, DRAW_WANDER);
    dice_in_square(&dice); /* the draw for wandering */
    return vec_scale(dice_direction(&dice), speed);
}

/* Speed is held between half the top speed and the top speed. */
static void act(Flock *flock, uint32_t species, const Batch *batch, const Intent *intent) {
    const SpeciesParams *params = &flock->params[species];
    const uint32_t first = batch->first;
    const Vecs wanders =
        vecs_of(wander(flock, species, first), wander(flock, species, first + 1),
                wander(flock, species, first + 2), wander(flock, species, first + 3));
    const Vecs urge = vecs_add(intent->urge, vecs_scale(wanders, lanes_all(params->wander)));
    const Vecs wish = vecs_add(velocities_from(flock, species, first),
                               vecs_scale(urge, lanes_all(params->agility)));
    const FloatLanes speed = lanes_root(vecs_square(wish));
    const FloatLanes top = intent->top_speed * traits_of(flock, species, batch, TRAIT_SPEED);
    const FloatLanes raised = lanes_choose_floats(speed > top / 2, speed, top / 2);
    const Vecs held = vecs_scale(wish, lanes_choose_floats(raised < top, raised, top) / speed);
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        Animal *animal = &boid_at(flock, species, first + lane)->animal;
        animal->velocity = speed[lane] < 1e-6F ? start_off(&flock->world, animal, top[lane] / 2)
                                               : (Vec){held.x[lane], held.y[lane]};
        animal->activity = (uint8_t)intent->activity[lane];
        space_move(&flock->world.space, &animal->item.place, &animal->velocity,
                   1.0 / STEPS_PER_SECOND);
    }
}

static void note_headings(Flock *flock, uint32_t species) {
    for (uint32_t i = 0; i < flock->world.populations[species].count; i += LANES) {
        const Vecs headings = vecs_resize(velocities_from(flock, species, i), lanes_all(TERM_UNIT));
        lanes_store(flock->heading_x + i, lanes_truncate(headings.x));
        lanes_store(flock->heading_y + i, lanes_truncate(headings.y));
    }
}

static void move_species(Flock *flock, uint32_t species) {
    const Grid *grid = &flock->world.populations[species].grid;
    const SpeciesParams *params = &flock->params[species];
    Senses senses =
        senses_make(grid, &flock->world.space, params->personal_space, params->flock_radius);
    senses.heading_x = flock->heading_x;
    senses.heading_y = flock->heading_y;
    note_headings(flock, species);
    for (Batch batch = {0}; grid_next_batch(grid, &batch);) {
        const Neighbours neighbours = sense_neighbours(&senses, &batch);
        Intent intent = {.top_speed = lanes_all(params->speed),
                         .activity = (IntLanes){0} + ROAMING};
        add_urge(&intent, neighbours.crowding, lanes_all(-params->separation));
        if (species == PREY) {
            add_prey_urges(flock, &batch, &neighbours, &intent);
        } else {
            hunt(flock, &batch, &intent);
        }
        act(flock, species, &batch, &intent);
    }
}

static void move_all(Flock *flock) {
    World *world = &flock->world;
    const SpeciesParams *prey = &flock->params[PREY];
    population_sort(&world->populations[PREY], &world->space,
                    MAX(prey->flock_radius, prey->personal_space));
    population_sort(&world->populations[PREDATOR], &world->space,
                    flock->params[PREDATOR].personal_space);
    list_ripe_food(flock);
    move_species(flock, PREY);
    move_species(flock, PREDATOR);
}

FASTEST_COPY(flock_move, move_all)
