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

static bool is_nearer(Nearest a, Nearest b) {
    return a.index != NONE && (b.index == NONE || vec_square(a.offset) < vec_square(b.offset));
}

/* It gives up on what lies beyond terrain that it cannot cross. */
static bool can_get_to(const Flock *flock, const SpeciesParams *params, const Boid *boid,
                       Vec offset) {
    Place place = boid->animal.item.place;
    return !params->confined || terrain_move(&flock->world.terrain, &flock->world.space,
                                             params->habitat, &place, &offset, 1);
}

/* Of two that are as near, the one that `eats` names first. */
static Nearests nearest_food(const Flock *flock, uint32_t species, const Batch *batch) {
    const SpeciesParams *params = &flock->params[species];
    Nearests best = {0};
    for (const Meal *meal = params->foods; meal < params->foods + params->food_count; meal++) {
        if (flock->world.foods[meal->kind].ripe == 0) {
            continue;
        }
        Nearests food = search_nearests(&meal->ripe_in_sight, batch);
        for (uint32_t lane = 0; lanes_sum(food.tied) && lane < batch->count; lane++) {
            if (food.tied[lane]) {
                const Boid *boid = boid_at(flock, species, batch->first + lane);
                vecs_set(&food.offsets, lane, look_for(flock, boid, &meal->in_sight).offset);
            }
        }
        const IntLanes nearer =
            food.found & (~best.found | (vecs_square(food.offsets) < vecs_square(best.offsets)));
        best.offsets.x = lanes_choose_floats(nearer, food.offsets.x, best.offsets.x);
        best.offsets.y = lanes_choose_floats(nearer, food.offsets.y, best.offsets.y);
        best.found |= nearer;
    }
    return best;
}

static Activity resting_activity(const SpeciesParams *params, const Boid *boid) {
    if (boid->wait > 0) {
        return RECOVERING;
    }
    return boid->since_meal < params->digest ? DIGESTING : SATED;
}

/* A lane that gives chase loses its `food`. */
static void hunt(const Flock *flock, uint32_t species, const Batch *batch, Nearests *food,
                 Intent *intent) {
    const SpeciesParams *params = &flock->params[species];
    Vecs towards = {0};
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        const Boid *boid = boid_at(flock, species, batch->first + lane);
        if (!is_hungry(boid, params)) {
            intent->activity[lane] = (int32_t)resting_activity(params, boid);
            continue;
        }
        Nearest quarry = {.index = NONE};
        for (uint32_t i = 0; i < params->quarry_count; i++) {
            const Nearest other = look_for(flock, boid, &params->quarry[i].in_sight);
            quarry = is_nearer(other, quarry) ? other : quarry;
        }
        const Nearest morsel = {food->found[lane] ? 0 : NONE,
                                {food->offsets.x[lane], food->offsets.y[lane]}};
        if (is_nearer(quarry, morsel) && can_get_to(flock, params, boid, quarry.offset)) {
            vecs_set(&towards, lane, quarry.offset);
            intent->top_speed[lane] = params->chase_speed;
            intent->activity[lane] = CHASING;
            food->found[lane] = 0;
        }
    }
    add_urge(intent, towards, lanes_all(params->pursuit));
}

static void forage(const Flock *flock, uint32_t species, const Batch *batch, Nearests food,
                   Intent *intent) {
    const SpeciesParams *params = &flock->params[species];
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        const Boid *boid = boid_at(flock, species, batch->first + lane);
        const Vec offset = {food.offsets.x[lane], food.offsets.y[lane]};
        if (food.found[lane] &&
            !(is_hungry(boid, params) && can_get_to(flock, params, boid, offset))) {
            food.found[lane] = 0;
        }
    }
    const Vecs towards = {lanes_keep(food.found, food.offsets.x),
                          lanes_keep(food.found, food.offsets.y)};
    intent->activity = lanes_choose(food.found, (IntLanes){0} + FORAGING, intent->activity);
    add_urge(intent, towards, lanes_all(params->appetite));
}

static Nearest look_out(const Flock *flock, const SpeciesParams *params, const Boid *boid) {
    const float radius = params->fear_radius * trait_of(boid, TRAIT_VIGILANCE);
    Nearest nearest = {.index = NONE};
    for (const Search *usual = params->hunters; usual < params->hunters + params->hunter_count;
         usual++) {
        Search own;
        const bool plain = boid->traits[TRAIT_VIGILANCE] == 0;
        if (!plain) {
            own = grid_search(usual->grid, &flock->world.space, radius, NULL);
        }
        const Nearest threat = look_for(flock, boid, plain ? usual : &own);
        nearest = is_nearer(threat, nearest) ? threat : nearest;
    }
    return nearest;
}

static void flee(const Flock *flock, uint32_t species, const Batch *batch, Intent *intent) {
    const SpeciesParams *params = &flock->params[species];
    IntLanes wary = (IntLanes){0} - (int32_t)flock->varied;
    for (uint32_t i = 0; !flock->varied && i < params->hunter_count; i++) {
        wary |= search_any(&params->hunters[i], batch);
    }
    if (!lanes_sum(wary)) {
        return;
    }
    Vecs towards = {0};
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        const Nearest threat =
            wary[lane] ? look_out(flock, params, boid_at(flock, species, batch->first + lane))
                       : (Nearest){.index = NONE};
        if (threat.index != NONE) {
            vecs_set(&towards, lane, threat.offset);
            intent->top_speed[lane] = params->flee_speed;
            intent->activity[lane] = FLEEING;
        }
    }
    add_urge(intent, towards, lanes_all(-params->fear));
}

static void keep_together(const Flock *flock, uint32_t species, const Batch *batch,
                          const Neighbours *neighbours, Intent *intent) {
    const SpeciesParams *params = &flock->params[species];
    const FloatLanes flocking = traits_of(flock, species, batch, TRAIT_FLOCKING);
    const FloatLanes alignment = flocking * params->alignment;
    const IntLanes in_flock = (vecs_square(neighbours->heading) > 0) & (alignment > 0);
    intent->activity = lanes_choose(in_flock, (IntLanes){0} + FLOCKING, intent->activity);
    add_urge(intent, neighbours->heading, alignment);
    add_urge(intent, neighbours->centre, flocking * params->cohesion);
}

/* Each later activity outranks the earlier ones. */
static Intent choose(const Flock *flock, uint32_t species, const Batch *batch,
                     const Neighbours *neighbours) {
    const SpeciesParams *params = &flock->params[species];
    Intent intent = {.top_speed = lanes_all(params->speed), .activity = (IntLanes){0} + ROAMING};
    add_urge(&intent, neighbours->crowding, lanes_all(-params->separation));
    if (params->flock_radius > 0) {
        keep_together(flock, species, batch, neighbours, &intent);
    }
    Nearests food = nearest_food(flock, species, batch);
    if (params->quarry_count > 0) {
        hunt(flock, species, batch, &food, &intent);
    }
    if (lanes_sum(food.found)) {
        forage(flock, species, batch, food, &intent);
    }
    flee(flock, species, batch, &intent);
    return intent;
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
        if (params->confined) {
            flock_steer_and_move(&flock->world, params->habitat, animal);
        } else {
            space_move(&flock->world.space, &animal->item.place, &animal->velocity,
                       1.0 / STEPS_PER_SECOND);
        }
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
        const Intent intent = choose(flock, species, &batch, &neighbours);
        act(flock, species, &batch, &intent);
    }
}

static void move_all(Flock *flock) {
    const Model *model = flock->world.model;
    for (uint32_t s = 0; s < model->species_count; s++) {
        flock_sort(flock, s, MAX(flock->params[s].flock_radius, flock->params[s].personal_space));
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        flock_list_ripe_food(flock, f);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        move_species(flock, s);
    }
}

FASTEST_COPY(flock_move, move_all)
