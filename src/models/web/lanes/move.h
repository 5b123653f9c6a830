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
    const uint32_t count = population->count;
    const Boid *boids = boid_at(web, species, 0);
    bool forages = false;
    for (uint32_t i = 0; i < params->food_count; i++) {
        forages |= grid_count(params->foods[i].ripe_in_sight.grid) > 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        prefetch_ahead(&boids[i]);
        memcpy(&mates.velocity_x[i], &boids[i].animal.velocity.x, sizeof(float));
        memcpy(&mates.velocity_y[i], &boids[i].animal.velocity.y, sizeof(float));
        if (forages) {
            mates.hungry[i] = -is_hungry(&boids[i], params);
        }
    }
    for (uint32_t i = 0; i < count; i += LANES) {
        const Vecs headings = vecs_resize(vecs_load(mates.velocity_x + i, mates.velocity_y + i),
                                          lanes_all(TERM_UNIT));
        const Places places = grid_places(&population->grid, i);
        lanes_store(mates.x + i, (IntLanes)((UintLanes)places.x << shift));
        lanes_store(mates.y + i, (IntLanes)((UintLanes)places.y << shift));
        lanes_store(mates.heading_x + i, lanes_truncate(headings.x));
        lanes_store(mates.heading_y + i, lanes_truncate(headings.y));
    }
}

/* A stretch of animals goes through each stage before the next. Short loops let the processor work
 * on several batches at once, and a stage that searches no cells can fill all its lanes. */
enum { STRETCH_BATCHES = 32, STRETCH_ROOM = (STRETCH_BATCHES + 1) * LANES };

typedef struct {
    Batch batches[STRETCH_BATCHES];
    uint32_t batch_count, first, count;
    /* For each animal from the first. Reals are kept as their bits. */
    int32_t crowding[2][STRETCH_ROOM], heading[2][STRETCH_ROOM], centre[2][STRETCH_ROOM];
    int32_t urge[2][STRETCH_ROOM], wander[2][STRETCH_ROOM];
    int32_t top[STRETCH_ROOM], activity[STRETCH_ROOM], food_square[STRETCH_ROOM];
} Stretch;

static inline void keep_neighbours(Stretch *stretch, uint32_t at, Neighbours neighbours) {
    vecs_store(stretch->crowding[0] + at, stretch->crowding[1] + at, neighbours.crowding);
    vecs_store(stretch->heading[0] + at, stretch->heading[1] + at, neighbours.heading);
    vecs_store(stretch->centre[0] + at, stretch->centre[1] + at, neighbours.centre);
}

/* Takes the batches that follow `batch`. False if there are none. */
static inline bool next_stretch(const Grid *grid, Batch *batch, Stretch *stretch) {
    stretch->first += stretch->count;
    uint32_t taken = 0;
    uint32_t end = stretch->first;
    for (; taken < STRETCH_BATCHES && end < grid_count(grid) && grid_next_batch(grid, batch);
         end += batch->count) {
        stretch->batches[taken++] = *batch;
    }
    stretch->batch_count = taken;
    stretch->count = end - stretch->first;
    return taken > 0;
}

static inline void sense_stretch(const Senses *senses, bool social, Stretch *stretch) {
    const Vecs zero = {lanes_all(0), lanes_all(0)};
    const Neighbours none = {zero, zero, zero};
    for (uint32_t i = 0; i < stretch->batch_count; i++) {
        const Batch *batch = &stretch->batches[i];
        if (social) {
            keep_neighbours(stretch, batch->first - stretch->first,
                            sense_neighbours(senses, batch));
        } else {
            keep_neighbours(stretch, batch->first - stretch->first, none);
        }
    }
    keep_neighbours(stretch, stretch->count, none);
}

/* As many as fit from `at` on, whatever their rows: the box around them is the whole world. */
static inline Batch full_batch(const Grid *grid, const Stretch *stretch, uint32_t at) {
    Batch batch;
    batch.first = stretch->first + at;
    batch.count = MIN(stretch->count - at, LANES);
    batch.present = lanes_counting_from(0) < (int32_t)batch.count;
    batch.places = grid_places(grid, batch.first);
    batch.next_row = 0;
    batch.row_end = 0;
    batch.low = (Place){0, 0};
    batch.high = (Place){SPACE_SPAN, SPACE_SPAN};
    return batch;
}

static inline bool has_cells(const Search *search) {
    return search->grid->columns * search->grid->rows > 1 && grid_count(search->grid) > 0;
}

/* Whether a batch chooses sooner for being close together. */
static inline bool searches_cells(const SpeciesParams *params) {
    bool any = false;
    for (uint32_t i = 0; i < params->food_count; i++) {
        any |= has_cells(&params->foods[i].ripe_in_sight);
    }
    for (uint32_t i = 0; i < params->hunter_count; i++) {
        any |= has_cells(&params->hunters[i]);
    }
    return any;
}

static inline void choose_in_stretch(const Web *web, uint32_t species, Stretch *stretch) {
    if (!searches_cells(&web->params[species])) {
        stretch->batch_count = 0;
        for (uint32_t at = 0; at < stretch->count; at += LANES) {
            stretch->batches[stretch->batch_count++] =
                full_batch(&web->world.populations[species].grid, stretch, at);
        }
    }
    for (uint32_t i = 0; i < stretch->batch_count; i++) {
        const Batch *batch = &stretch->batches[i];
        const uint32_t at = batch->first - stretch->first;
        const Neighbours neighbours = {
            vecs_load(stretch->crowding[0] + at, stretch->crowding[1] + at),
            vecs_load(stretch->heading[0] + at, stretch->heading[1] + at),
            vecs_load(stretch->centre[0] + at, stretch->centre[1] + at)};
        const Intent intent = choose(web, species, batch, &neighbours);
        const FloatLanes top = intent.top_speed * traits_of(web, species, batch, TRAIT_SPEED);
        vecs_store(stretch->urge[0] + at, stretch->urge[1] + at, intent.urge);
        lanes_store(stretch->top + at, (IntLanes)top);
        lanes_store(stretch->activity + at, intent.activity);
        lanes_store(stretch->food_square + at, (IntLanes)intent.food_square);
    }
    int32_t *const read_in_full[] = {stretch->urge[0],   stretch->urge[1], stretch->wander[0],
                                     stretch->wander[1], stretch->top,     stretch->food_square};
    for (size_t i = 0; i < COUNT(read_in_full); i++) {
        lanes_store(read_in_full[i] + stretch->count, (IntLanes){0});
    }
}

/* Each urge gives way to the new velocity. */
static inline void steer_stretch(const Web *web, uint32_t species, Stretch *stretch) {
    const Grid *grid = &web->world.populations[species].grid;
    const int32_t *old_x = web->flockmates.velocity_x + stretch->first;
    const int32_t *old_y = web->flockmates.velocity_y + stretch->first;
    draw_wanders(&web->world, boid_at(web, species, stretch->first), stretch->count,
                 stretch->wander[0], stretch->wander[1]);
    for (uint32_t at = 0; at < stretch->count; at += LANES) {
        const Batch batch = full_batch(grid, stretch, at);
        const Vecs velocities =
            steer(web, species, &batch, vecs_load(old_x + at, old_y + at),
                  vecs_load(stretch->urge[0] + at, stretch->urge[1] + at),
                  wanders_from(stretch->wander[0] + at, stretch->wander[1] + at),
                  (FloatLanes)lanes_load(stretch->top + at));
        vecs_store(stretch->urge[0] + at, stretch->urge[1] + at, velocities);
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
    Stretch stretch;
    stretch.first = stretch.count = 0;
    note_flockmates(web, species);
    for (Batch last = {0}; next_stretch(grid, &last, &stretch);) {
        sense_stretch(&senses, params->social, &stretch);
        choose_in_stretch(web, species, &stretch);
        steer_stretch(web, species, &stretch);
        for (uint32_t at = 0; at < stretch.count; at += LANES) {
            const Batch batch = full_batch(grid, &stretch, at);
            const FloatLanes top = (FloatLanes)lanes_load(stretch.top + at);
            const Places places = act(web, species, &batch, stretch.activity + at,
                                      vecs_load(stretch.urge[0] + at, stretch.urge[1] + at), top);
            lanes_store(web->moved_x[species] + batch.first, places.x);
            lanes_store(web->moved_y[species] + batch.first, places.y);

            const FloatLanes stride = top * (ROUNDING / STEPS_PER_SECOND) + slack;
            const FloatLanes range = stride + params->food_reach * ROUNDING;
            const FloatLanes food_square = (FloatLanes)lanes_load(stretch.food_square + at);
            furthest = lanes_max(furthest, (IntLanes)stride);
            for (uint32_t near = lanes_bits((food_square <= range * range) & batch.present);
                 near;) {
                web->grazers[(*grazers)++] = batch.first + next_lane(&near);
            }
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
