/* What a batch of animals chooses to do. */
#ifndef MODELS_FLOCK_LANES_CHOOSE_H
#define MODELS_FLOCK_LANES_CHOOSE_H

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

/* Lanes past the last animal get 1. */
static inline FloatLanes traits_of(const Flock *flock, uint32_t species, const Batch *batch,
                                   TraitKind kind) {
    FloatLanes traits = lanes_all(1);
    for (uint32_t lane = 0; flock->varied && lane < batch->count; lane++) {
        traits[lane] = trait_of(boid_at(flock, species, batch->first + lane), kind);
    }
    return traits;
}

static inline Nearest look_for(const Flock *flock, const Boid *boid, const Search *search) {
    const Item *self = &boid->animal.item;
    return search_nearest(search, self->place, world_lot(&flock->world, self->id, DRAW_TARGET));
}

static inline bool is_nearer(Nearest a, Nearest b) {
    return a.index != NONE && (b.index == NONE || vec_square(a.offset) < vec_square(b.offset));
}

/* It gives up on what lies beyond terrain that it cannot cross. */
static inline bool can_get_to(const Flock *flock, const SpeciesParams *params, const Boid *boid,
                              Vec offset) {
    Place place = boid->animal.item.place;
    return !params->confined || terrain_move(&flock->world.terrain, &flock->world.space,
                                             params->habitat, &place, &offset, 1);
}

/* Of two that are as near, the one that `eats` names first. */
static inline Nearests nearest_food(const Flock *flock, uint32_t species, const Batch *batch) {
    const SpeciesParams *params = &flock->params[species];
    Nearests best = {.least = lanes_all(INFINITY)};
    for (const Meal *meal = params->foods; meal < params->foods + params->food_count; meal++) {
        if (grid_count(meal->ripe_in_sight.grid) == 0) {
            continue;
        }
        Nearests food = search_nearests(&meal->ripe_in_sight, batch);
        for (uint32_t tied = lanes_bits(food.tied); tied;) {
            const uint32_t lane = next_lane(&tied);
            const Boid *boid = boid_at(flock, species, batch->first + lane);
            vecs_set(&food.offsets, lane, look_for(flock, boid, &meal->in_sight).offset);
        }
        const IntLanes nearer =
            food.found & (~best.found | (vecs_square(food.offsets) < vecs_square(best.offsets)));
        best.offsets.x = lanes_choose_floats(nearer, food.offsets.x, best.offsets.x);
        best.offsets.y = lanes_choose_floats(nearer, food.offsets.y, best.offsets.y);
        best.found |= nearer;
        best.least = (FloatLanes)lanes_min((IntLanes)best.least, (IntLanes)food.least);
    }
    return best;
}

static inline Activity resting_activity(const SpeciesParams *params, const Boid *boid) {
    if (boid->wait > 0) {
        return RECOVERING;
    }
    return boid->since_meal < params->digest ? DIGESTING : SATED;
}

/* A lane that gives chase loses its `food`. */
static inline void hunt(const Flock *flock, uint32_t species, const Batch *batch, Nearests *food,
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

static inline void forage(const Flock *flock, uint32_t species, const Batch *batch, Nearests food,
                          Intent *intent) {
    const SpeciesParams *params = &flock->params[species];
    for (uint32_t found = lanes_bits(food.found); found;) {
        const uint32_t lane = next_lane(&found);
        const Boid *boid = boid_at(flock, species, batch->first + lane);
        if (!is_hungry(boid, params) ||
            !can_get_to(flock, params, boid, (Vec){food.offsets.x[lane], food.offsets.y[lane]})) {
            food.found[lane] = 0;
        }
    }
    const Vecs towards = {lanes_keep(food.found, food.offsets.x),
                          lanes_keep(food.found, food.offsets.y)};
    intent->activity = lanes_choose(food.found, (IntLanes){0} + FORAGING, intent->activity);
    add_urge(intent, towards, lanes_all(params->appetite));
}

static inline Nearest look_out(const Flock *flock, const SpeciesParams *params, const Boid *boid) {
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

static inline void flee(const Flock *flock, uint32_t species, const Batch *batch, Intent *intent) {
    const SpeciesParams *params = &flock->params[species];
    IntLanes wary = (IntLanes){0} - (int32_t)flock->varied;
    for (uint32_t i = 0; !flock->varied && i < params->hunter_count; i++) {
        wary |= search_any(&params->hunters[i], batch);
    }
    uint32_t bits = lanes_bits(wary & batch->present);
    if (!bits) {
        return;
    }
    Vecs towards = {0};
    while (bits) {
        const uint32_t lane = next_lane(&bits);
        const Nearest threat =
            look_out(flock, params, boid_at(flock, species, batch->first + lane));
        if (threat.index != NONE) {
            vecs_set(&towards, lane, threat.offset);
            intent->top_speed[lane] = params->flee_speed;
            intent->activity[lane] = FLEEING;
        }
    }
    add_urge(intent, towards, lanes_all(-params->fear));
}

static inline void keep_together(const Flock *flock, uint32_t species, const Batch *batch,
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
static inline Intent choose(const Flock *flock, uint32_t species, const Batch *batch,
                            const Neighbours *neighbours) {
    const SpeciesParams *params = &flock->params[species];
    Intent intent = {.top_speed = lanes_all(params->speed), .activity = (IntLanes){0} + ROAMING};
    add_urge(&intent, neighbours->crowding, lanes_all(-params->separation));
    if (params->flock_radius > 0) {
        keep_together(flock, species, batch, neighbours, &intent);
    }
    Nearests food = nearest_food(flock, species, batch);
    intent.food_square = food.least;
    if (params->quarry_count > 0) {
        hunt(flock, species, batch, &food, &intent);
    }
    if (lanes_bits(food.found)) {
        forage(flock, species, batch, food, &intent);
    }
    flee(flock, species, batch, &intent);
    return intent;
}

#endif
