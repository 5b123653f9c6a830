/* The first half of a step, for any number of lanes. Animals sense only the grids and what is
 * `flockmates`, which hold the state as the step began, so each can move as soon as it has chosen.
 */
#ifndef MODELS_WEB_LANES_MOVE_H
#define MODELS_WEB_LANES_MOVE_H

#include "act.h"
#include "ripening.h"

static inline void note_terrain(Web *web, uint32_t species) {
    const Population *population = &web->world.populations[species];
    int32_t *standing_on = web->standing_on[species];
    for (uint32_t i = 0; standing_on && i < population->count; i++) {
        standing_on[i] = 1 << terrain_at(&web->world.terrain, grid_place(&population->grid, i));
    }
}

static inline void note_flockmates(Web *web, uint32_t species) {
    const Population *population = &web->world.populations[species];
    const Flockmates mates = web->flockmates;
    const SpeciesParams *params = &web->params[species];
    const uint32_t shift = web->world.space.shift;
    for (uint32_t i = 0; i < population->count; i += LANES) {
        const Boid *boids = boid_at(web, species, i);
        const uint32_t left = population->count - i;
        const Vecs velocities =
            left >= LANES ? velocities_of(boids, LANES) : velocities_of(boids, left);
        const Vecs headings = vecs_resize(velocities, lanes_all(TERM_UNIT));
        const Places places = grid_places(&population->grid, i);
        for (uint32_t lane = 0; params->food_count > 0 && lane < MIN(left, LANES); lane++) {
            mates.hungry[i + lane] = -is_hungry(&boids[lane], params);
        }
        lanes_store(mates.x + i, (IntLanes)((UintLanes)places.x << shift));
        lanes_store(mates.y + i, (IntLanes)((UintLanes)places.y << shift));
        lanes_store(mates.heading_x + i, lanes_truncate(headings.x));
        lanes_store(mates.heading_y + i, lanes_truncate(headings.y));
        lanes_store(mates.velocity_x + i, (IntLanes)velocities.x);
        lanes_store(mates.velocity_y + i, (IntLanes)velocities.y);
    }
}

/* Returns the furthest that any of them can have gone. */
static inline float move_species(Web *web, uint32_t species, uint32_t *grazers) {
    const Grid *grid = &web->world.populations[species].grid;
    const SpeciesParams *params = &web->params[species];
    const Senses senses = senses_make(grid, &web->world.space, web->flockmates,
                                      params->personal_space, params->flock_radius);
    const float slack = (float)(web->world.space.width + web->world.space.height) * 1e-6F;
    IntLanes furthest = {0};
    note_flockmates(web, species);
    for (Batch batch = {0}; grid_next_batch(grid, &batch);) {
        const Neighbours neighbours =
            params->social ? sense_neighbours(&senses, &batch) : (Neighbours){0};
        const Intent intent = choose(web, species, &batch, &neighbours);
        const FloatLanes top = intent.top_speed * traits_of(web, species, &batch, TRAIT_SPEED);
        const Vecs old = {(FloatLanes)lanes_load(senses.flockmates.velocity_x + batch.first),
                          (FloatLanes)lanes_load(senses.flockmates.velocity_y + batch.first)};
        const Places places = act(web, species, &batch, &intent, old, top);
        lanes_store(web->moved_x[species] + batch.first, places.x);
        lanes_store(web->moved_y[species] + batch.first, places.y);

        const FloatLanes stride = top * (ROUNDING / STEPS_PER_SECOND) + slack;
        const FloatLanes range = stride + params->food_reach * ROUNDING;
        furthest = lanes_max(furthest, (IntLanes)stride);
        for (uint32_t near = lanes_bits((intent.food_square <= range * range) & batch.present);
             near;) {
            web->grazers[(*grazers)++] = batch.first + next_lane(&near);
        }
    }
    return ((FloatLanes)((IntLanes){0} - lanes_least(-furthest)))[0];
}

/* The second half of the step makes do with the old cells, and searches further by the `stride`. */
static inline void follow_with_grid(Web *web, uint32_t species, float stride) {
    Population *population = &web->world.populations[species];
    Grid *grid = &population->grid;
    memcpy(grid->x, web->moved_x[species], population->count * sizeof *grid->x);
    memcpy(grid->y, web->moved_y[species], population->count * sizeof *grid->y);
    grid->drift_x = reach_in_ticks((double)stride * web->world.space.ticks_x);
    grid->drift_y = reach_in_ticks((double)stride * web->world.space.ticks_y);
    note_terrain(web, species);
}

static inline void move_all(Web *web) {
    const Model *model = web->world.model;
    const int32_t ripening = web_ripening(&web->world);
    float strides[SPECIES_MAX];
    for (uint32_t s = 0; s < model->species_count; s++) {
        population_sort(&web->world.populations[s], &web->world.space,
                        MAX(web->params[s].flock_radius, web->params[s].personal_space));
        note_terrain(web, s);
    }
    if (web->rules) {
        rules_tune(web);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        list_ripe_food(web, f, ripening);
    }
    for (uint32_t s = 0, grazers = 0; s < model->species_count; s++) {
        strides[s] = move_species(web, s, &grazers);
        web->grazer_ends[s] = grazers;
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        follow_with_grid(web, s, strides[s]);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        ripen(web, f, ripening);
    }
}

#endif
