/* A batch of animals does as it chose. */
#ifndef MODELS_WEB_LANES_ACT_H
#define MODELS_WEB_LANES_ACT_H

#include "choose.h"

#define STEP_SECONDS (1.0 / STEPS_PER_SECOND)
#define ROUNDING 1.001F /* outweighs that of a speed or a distance */

/* Random bits for wanders_from(). */
static inline void draw_wanders(const World *world, const Boid *boids, uint32_t count,
                                int32_t *restrict x, int32_t *restrict y) {
    for (uint32_t i = 0; i < count; i++) {
        prefetch_ahead(&boids[i]);
        Dice dice = world_dice(world, boids[i].animal.item.id, DRAW_WANDER);
        const uint64_t bits = dice_bits(&dice);
        x[i] = (int32_t)(bits >> 40);
        y[i] = (int32_t)(uint32_t)bits;
    }
}

/* As dice_in_square(). */
static inline Vecs wanders_from(const int32_t *x, const int32_t *y) {
    return (Vecs){lanes_floats((lanes_load(x) | 1) - 0x800000) * 0x1p-23F,
                  lanes_floats(((lanes_load(y) & 0xffffff) | 1) - 0x800000) * 0x1p-23F};
}

/* From a standstill, any way is as good. */
static inline Vec start_off(const World *world, const Animal *animal, float speed) {
    Dice dice = world_dice(world, animal->item.id, DRAW_WANDER);
    dice_in_square(&dice); /* the draw for wandering */
    return vec_scale(dice_direction(&dice), speed);
}

/* Speed is held between its least share of the top speed and the top speed. */
static inline Vecs steer(const Web *web, uint32_t species, const Batch *batch, Vecs old, Vecs urge,
                         Vecs wanders, FloatLanes top) {
    const World *world = &web->world;
    const SpeciesParams *params = &web->params[species];
    const Boid *boids = boid_at(web, species, batch->first);
    FloatLanes agility = lanes_all(params->agility);
    float standstill = 1e-6F;
    if (params->keeps_heading) {
        top = lanes_choose_floats(top > CREEPING_SPEED, top, lanes_all(CREEPING_SPEED));
        standstill = CREEPING_SPEED / 100;
    }
    if (is_tuned(params, AGILITY)) {
        agility = keys_of(web, species, batch, AGILITY, 0) / (float)STEPS_PER_SECOND;
    }
    urge =
        vecs_add(urge, vecs_scale(wanders, keys_of(web, species, batch, WANDER, params->wander)));
    const Vecs wish = vecs_add(old, vecs_scale(urge, agility));
    const FloatLanes speed = lanes_root(vecs_square(wish));
    const FloatLanes least = top * params->least_share;
    const FloatLanes raised = lanes_choose_floats(speed > least, speed, least);
    Vecs held = vecs_scale(wish, lanes_choose_floats(raised < top, raised, top) / speed);
    for (uint32_t still = lanes_bits((speed < standstill) & batch->present); still;) {
        const uint32_t lane = next_lane(&still);
        vecs_set(&held, lane, start_off(world, &boids[lane].animal, least[lane]));
    }
    return (Vecs){lanes_keep(batch->present, held.x), lanes_keep(batch->present, held.y)};
}

/* As space_move_axis(), for less than the world's length. */
static inline IntLanes move_along(Edges edges, IntLanes from, double ticks, FloatLanes *velocity) {
    const DoubleLanes way = __builtin_convertvector(*velocity, DoubleLanes) * STEP_SECONDS * ticks;
    const IntLanes to = from + __builtin_convertvector(way, IntLanes);
    if (edges == EDGES_WRAP) {
        return to & (SPACE_SPAN - 1);
    }
    *velocity = lanes_choose_floats((to < 0) | (to > SPACE_SPAN), -*velocity, *velocity);
    return lanes_choose(to > SPACE_SPAN, (IntLanes){0} + SPACE_SPAN, to & ~(to < 0));
}

/* Returns their new places. None goes further than its `top` speed takes it. */
static inline Places act(Web *web, uint32_t species, const Batch *batch, const int32_t *activities,
                         Vecs velocities, FloatLanes top) {
    const World *world = &web->world;
    const Space *space = &world->space;
    const SpeciesParams *params = &web->params[species];
    Boid *boids = boid_at(web, species, batch->first);
    Places places = batch->places;
    const bool plain =
        !params->confined && !lanes_bits(top > (float)MIN(space->width, space->height));
    if (plain) {
        places.x = move_along(space->edges, places.x, space->ticks_x, &velocities.x);
        places.y = move_along(space->edges, places.y, space->ticks_y, &velocities.y);
    }
    for (uint32_t lane = 0; lane < batch->count; lane++) {
        Animal *animal = &boids[lane].animal;
        animal->item.place = (Place){places.x[lane], places.y[lane]};
        animal->velocity = (Vec){velocities.x[lane], velocities.y[lane]};
        animal->activity = (uint8_t)activities[lane];
    }
    for (uint32_t lane = 0; !plain && lane < batch->count; lane++) {
        Animal *animal = &boids[lane].animal;
        if (params->confined) {
            web_steer_and_move(world, params->habitat, animal);
        } else {
            space_move(space, &animal->item.place, &animal->velocity, STEP_SECONDS);
        }
        places.x[lane] = animal->item.place.x;
        places.y[lane] = animal->item.place.y;
    }
    return places;
}

#endif
