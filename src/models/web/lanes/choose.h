/* What a batch of animals chooses to do. */
#ifndef MODELS_WEB_LANES_CHOOSE_H
#define MODELS_WEB_LANES_CHOOSE_H

#include "neighbours.h"

/* What a batch of animals means to do. */
typedef struct {
    Vecs urge;
    FloatLanes top_speed;
    IntLanes activity;
    FloatLanes food_square; /* no food that is or gets ripe is at a lower squared distance */
} Intent;

static inline void add_urge(Intent *intent, Vecs direction, FloatLanes weight) {
    intent->urge = vecs_add(intent->urge, vecs_resize(direction, weight));
}

/* A key for each animal, or its `usual` value if that is no formula. */
static inline FloatLanes keys_of(const Web *web, uint32_t species, const Batch *batch, uint32_t key,
                                 float usual) {
    const SpeciesParams *params = &web->params[species];
    FloatLanes values = lanes_all(usual);
    if (__builtin_expect(is_tuned(params, key), false)) {
        const Boid *boids = boid_at(web, species, batch->first);
        for (uint32_t lane = 0; lane < batch->count; lane++) {
            values[lane] = (float)params->tuned[key][boids[lane].slot];
        }
    }
    return values;
}

/* Lanes past the last animal get 1. */
static inline FloatLanes traits_of(const Web *web, uint32_t species, const Batch *batch,
                                   TraitKind kind) {
    FloatLanes traits = lanes_all(1);
    for (uint32_t lane = 0; web->varied && lane < batch->count; lane++) {
        traits[lane] = trait_of(boid_at(web, species, batch->first + lane), kind);
    }
    return traits;
}

static inline Nearest look_for(const Web *web, const Boid *boid, const Search *search) {
    const Item *self = &boid->animal.item;
    return search_nearest(search, self->place, world_lot(&web->world, self->id, DRAW_TARGET));
}

static inline bool is_nearer(Nearest a, Nearest b) {
    return a.index != NONE && (b.index == NONE || vec_square(a.offset) < vec_square(b.offset));
}

/* It gives up on what lies beyond terrain that it cannot cross. */
static inline bool can_get_to(const Web *web, const SpeciesParams *params, const Boid *boid,
                              Vec offset) {
    Place place = boid->animal.item.place;
    return !params->confined || terrain_move(&web->world.terrain, &web->world.space,
                                             params->habitat, &place, &offset, 1);
}

/* Takes into `best` what `search` finds nearer. `exact` has the same records with their ids, to
 * settle ties. */
static inline void find_nearer(const Web *web, const Boid *boids, const Batch *batch,
                               const Search *search, const Search *exact, Nearests *best) {
    if (grid_count(search->grid) == 0) {
        return;
    }
    Nearests own = search_nearests(search, batch);
    for (uint32_t tied = lanes_bits(own.tied); tied;) {
        const uint32_t lane = next_lane(&tied);
        vecs_set(&own.offsets, lane, look_for(web, &boids[lane], exact).offset);
    }
    const IntLanes nearer =
        own.found & (~best->found | (vecs_square(own.offsets) < vecs_square(best->offsets)));
    best->offsets.x = lanes_choose_floats(nearer, own.offsets.x, best->offsets.x);
    best->offsets.y = lanes_choose_floats(nearer, own.offsets.y, best->offsets.y);
    best->found |= nearer;
    best->least = (FloatLanes)lanes_min((IntLanes)best->least, (IntLanes)own.least);
}

/* Member by member: zeroing the whole takes a slow string instruction. */
static inline Nearests none_near(void) {
    const IntLanes no = {0};
    return (Nearests){{lanes_all(0), lanes_all(0)}, no, no, lanes_all(INFINITY)};
}

/* Of two that are as near, the one that `eats` names first. */
static inline Nearests nearest_food(const Web *web, uint32_t species, const Batch *batch) {
    const SpeciesParams *params = &web->params[species];
    Nearests best = none_near();
    for (const Meal *meal = params->foods; meal < params->foods + params->food_count; meal++) {
        find_nearer(web, boid_at(web, species, batch->first), batch, &meal->ripe_in_sight,
                    &meal->in_sight, &best);
    }
    return best;
}

static inline Activity resting_activity(const SpeciesParams *params, const Boid *boid) {
    if (boid->wait > 0) {
        return RECOVERING;
    }
    return boid->since_meal < steps_in(key_of(params, DIGEST, boid)) ? DIGESTING : SATED;
}

/* A lane that gives chase loses its `food`. */
static inline void hunt(const Web *web, uint32_t species, const Batch *batch, Nearests *food,
                        Intent *intent) {
    const SpeciesParams *params = &web->params[species];
    Vecs towards = {0};
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        const Boid *boid = boid_at(web, species, batch->first + lane);
        if (!is_hungry(boid, params)) {
            intent->activity[lane] = (int32_t)resting_activity(params, boid);
            continue;
        }
        Nearest quarry = {.index = NONE};
        for (uint32_t i = 0; i < params->quarry_count; i++) {
            const Meal *meal = &params->quarry[i];
            const Nearest other =
                meal->veiled
                    ? web_nearest_visible(web, params, meal, &meal->in_sight,
                                          boid->animal.item.place,
                                          world_lot(&web->world, boid->animal.item.id, DRAW_TARGET))
                    : look_for(web, boid, &meal->in_sight);
            quarry = is_nearer(other, quarry) ? other : quarry;
        }
        const Nearest morsel = {food->found[lane] ? 0 : NONE,
                                {food->offsets.x[lane], food->offsets.y[lane]}};
        if (is_nearer(quarry, morsel) && can_get_to(web, params, boid, quarry.offset)) {
            vecs_set(&towards, lane, quarry.offset);
            intent->top_speed[lane] = (float)key_of(params, CHASE_SPEED, boid);
            intent->activity[lane] = CHASING;
            food->found[lane] = 0;
        }
    }
    add_urge(intent, towards, keys_of(web, species, batch, PURSUIT, params->pursuit));
}

static inline void forage(const Web *web, uint32_t species, const Batch *batch, Nearests food,
                          Intent *intent) {
    const SpeciesParams *params = &web->params[species];
    food.found &= lanes_load(web->flockmates.hungry + batch->first);
    for (uint32_t found = params->confined ? lanes_bits(food.found) : 0; found;) {
        const uint32_t lane = next_lane(&found);
        food.found[lane] = -can_get_to(web, params, boid_at(web, species, batch->first + lane),
                                       (Vec){food.offsets.x[lane], food.offsets.y[lane]});
    }
    const Vecs towards = {lanes_keep(food.found, food.offsets.x),
                          lanes_keep(food.found, food.offsets.y)};
    intent->activity = lanes_choose(food.found, (IntLanes){0} + FORAGING, intent->activity);
    add_urge(intent, towards, keys_of(web, species, batch, APPETITE, params->appetite));
}

static inline Nearest look_out(const Web *web, const SpeciesParams *params, const Boid *boid) {
    const float radius = params->fear_radius * trait_of(boid, TRAIT_VIGILANCE);
    Nearest nearest = {.index = NONE};
    for (const Search *usual = params->hunters; usual < params->hunters + params->hunter_count;
         usual++) {
        Search own;
        const bool plain = boid->traits[TRAIT_VIGILANCE] == 0;
        if (!plain) {
            own = grid_search(usual->grid, &web->world.space, radius, NULL);
        }
        const Nearest threat = look_for(web, boid, plain ? usual : &own);
        nearest = is_nearer(threat, nearest) ? threat : nearest;
    }
    return nearest;
}

static inline void flee(const Web *web, uint32_t species, const Batch *batch, Intent *intent) {
    const SpeciesParams *params = &web->params[species];
    const Boid *boids = boid_at(web, species, batch->first);
    Nearests threat = none_near();
    for (uint32_t i = 0; !web->varied && i < params->hunter_count; i++) {
        find_nearer(web, boids, batch, &params->hunters[i], &params->hunters[i], &threat);
    }
    for (uint32_t lane = 0; web->varied && lane < batch->count; lane++) {
        const Nearest own = look_out(web, params, &boids[lane]);
        vecs_set(&threat.offsets, lane, own.offset);
        threat.found[lane] = -(own.index != NONE);
    }
    if (lanes_bits(threat.found)) {
        const FloatLanes fear = keys_of(web, species, batch, FEAR, params->fear);
        threat.found &= is_tuned(params, FEAR) ? fear > 0 : threat.found;
        intent->top_speed = lanes_choose_floats(
            threat.found, keys_of(web, species, batch, FLEE_SPEED, params->flee_speed),
            intent->top_speed);
        intent->activity = lanes_choose(threat.found, (IntLanes){0} + FLEEING, intent->activity);
        add_urge(intent, threat.offsets, -fear);
    }
}

static inline void keep_together(const Web *web, uint32_t species, const Batch *batch,
                                 const Neighbours *neighbours, Intent *intent) {
    const SpeciesParams *params = &web->params[species];
    const FloatLanes flocking = traits_of(web, species, batch, TRAIT_FLOCKING);
    FloatLanes alignment = flocking * params->alignment;
    FloatLanes cohesion = flocking * params->cohesion;
    if (is_tuned(params, FLOCKING_WEIGHT) || is_tuned(params, ALIGNMENT) ||
        is_tuned(params, COHESION)) {
        const double *set = params->values;
        const FloatLanes weight =
            flocking * keys_of(web, species, batch, FLOCKING_WEIGHT, (float)set[FLOCKING_WEIGHT]);
        alignment = weight * keys_of(web, species, batch, ALIGNMENT, (float)set[ALIGNMENT]);
        cohesion = weight * keys_of(web, species, batch, COHESION, (float)set[COHESION]);
    }
    const IntLanes in_flock = (vecs_square(neighbours->heading) > 0) & (alignment > 0);
    intent->activity = lanes_choose(in_flock, (IntLanes){0} + FLOCKING, intent->activity);
    add_urge(intent, neighbours->heading, alignment);
    add_urge(intent, neighbours->centre, cohesion);
}

/* Each later activity outranks the earlier ones. */
static inline Intent choose(const Web *web, uint32_t species, const Batch *batch,
                            const Neighbours *neighbours) {
    const SpeciesParams *params = &web->params[species];
    Intent intent = {.urge = {lanes_all(0), lanes_all(0)},
                     .food_square = lanes_all(0),
                     .top_speed = keys_of(web, species, batch, SPEED, params->speed),
                     .activity = (IntLanes){0} + ROAMING};
    add_urge(&intent, neighbours->crowding,
             -keys_of(web, species, batch, SEPARATION, params->separation));
    if (params->flock_radius > 0) {
        keep_together(web, species, batch, neighbours, &intent);
    }
    Nearests food = nearest_food(web, species, batch);
    intent.food_square = food.least;
    if (params->quarry_count > 0) {
        hunt(web, species, batch, &food, &intent);
    }
    if (lanes_bits(food.found)) {
        forage(web, species, batch, food, &intent);
    }
    flee(web, species, batch, &intent);
    if (is_tuned(params, URGE_X)) {
        intent.urge = vecs_add(intent.urge, (Vecs){keys_of(web, species, batch, URGE_X, 0),
                                                   keys_of(web, species, batch, URGE_Y, 0)});
    }
    return intent;
}

#endif
