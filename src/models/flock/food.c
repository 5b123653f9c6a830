/* Food: where it is, and how it ripens through the year. */
#include "state.h"

#include <stdlib.h>

/* Sites never move, so they are sorted once. */
void flock_index_food(World *world) {
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        Food *food = &world->foods[f];
        FoodIndex *index = &((Flock *)world)->food_indices[f];
        Item *sorted = allocate(food->count, sizeof *sorted);
        const double four_sites = 4 * world->space.width * world->space.height / MAX(food->count, 1);
        grid_reserve(&index->all, food->count);
        grid_sort(&index->all, &world->space, (float)sqrt(four_sites), food->sites, sorted,
                  sizeof *sorted, food->count);
        free(food->sites);
        food->sites = sorted;
        grid_reserve(&index->ripe, food->count);
        index->ripe.columns = index->all.columns;
        index->ripe.rows = index->all.rows;
        index->ripe_hidden = allocate(food->count + LANES, sizeof(int32_t));
        index->site_flags = allocate(food->count + LANES, sizeof(int32_t));
    }
}

/* With a map: keeps bare each site that has been painted over, and flags those that are. */
static void flag_unripe(Flock *flock, uint32_t kind) {
    Food *food = &flock->world.foods[kind];
    int32_t *flags = flock->food_indices[kind].site_flags;
    const int32_t fertile = (int32_t)flock->world.habitats[flock->world.model->species_count + kind];
    if (!flock->world.terrain.tiles) {
        return;
    }
    IntLanes unripe = {0};
    for (uint32_t i = 0; i < food->count; i += LANES) {
        const IntLanes terrain = lanes_load(flags + i) & ANY_TERRAIN;
        const IntLanes barren = (terrain & ~fertile) != 0;
        const IntLanes growth = lanes_choose(barren, (IntLanes){0} + 1, lanes_load(food->growth + i));
        lanes_store(food->growth + i, growth);
        lanes_store(flags + i, terrain | ((growth != 0) & UNRIPE));
        unripe -= growth != 0;
    }
    food->ripe = food->count - (uint32_t)lanes_sum(unripe);
}

void flock_follow_terrain(Flock *flock, uint32_t food) {
    const Terrain *terrain = &flock->world.terrain;
    const Food *sites = &flock->world.foods[food];
    FoodIndex *index = &flock->food_indices[food];
    index->hidden = terrain->tiles ? index->site_flags : sites->growth;
    for (uint32_t i = 0; terrain->tiles && i < sites->count; i++) {
        index->site_flags[i] = 1 << terrain_at(terrain, sites->sites[i].place);
    }
    flag_unripe(flock, food);
}

/* The steps of ripening from the start to this step. Their rate is 1 plus the strength times a wave
 * of two parabolas, which is highest in the middle of summer. */
static int64_t ripening_until(const World *world, uint64_t step) {
    const double year = world_value(world->model, &world->settings, SEASON_LENGTH) * STEPS_PER_SECOND;
    const double strength = world_value(world->model, &world->settings, SEASON_STRENGTH);
    if (year < 1) {
        return (int64_t)step;
    }
    const double turns = (double)step / year + 7.0 / 8;
    const double halves = 2 * (turns - floor(turns));
    const double u = halves < 1 ? halves : 2 - halves;
    return (int64_t)step + (int64_t)floor(strength * year * u * u * (1 - 2 * u / 3));
}

/* 0, 1 or 2. */
static int32_t ripening_now(const World *world) {
    const int64_t steps = ripening_until(world, world->step) - ripening_until(world, world->step - 1);
    return (int32_t)CLAMP(steps, 0, 2);
}

/* Most sites are bare at any time, so grazers search a list of the others. */
void flock_list_ripe_food(Flock *flock, uint32_t kind) {
    flag_unripe(flock, kind);
    const FoodIndex index = flock->food_indices[kind];
    const Food food = flock->world.foods[kind];
    const uint32_t last_bare = (uint32_t)MAX(index.regrow - ripening_now(&flock->world), 0);
    uint32_t *ripe_before = index.ripe.cells;
    uint32_t count = 0;
    for (uint32_t i = 0; i < food.count; i++) {
        ripe_before[i] = count;
        if ((uint32_t)food.growth[i] - 1 >= last_bare) {
            index.ripe.x[count] = index.all.x[i];
            index.ripe.y[count] = index.all.y[i];
            index.ripe_hidden[count++] = index.hidden[i];
        }
    }
    for (int32_t cell = 0; cell <= index.all.columns * index.all.rows; cell++) {
        const uint32_t start = index.all.starts[cell];
        index.ripe.starts[cell] = start < food.count ? ripe_before[start] : count;
    }
}

void flock_ripen(Flock *flock, uint32_t kind) {
    Food *food = &flock->world.foods[kind];
    const int32_t regrow = flock->food_indices[kind].regrow;
    for (int32_t steps = ripening_now(&flock->world); steps > 0; steps--) {
        IntLanes unripe = {0};
        for (uint32_t i = 0; i < food->count; i += LANES) {
            const IntLanes growth = lanes_load(food->growth + i);
            const IntLanes growing = (growth != 0) & (growth < regrow);
            lanes_store(food->growth + i, (growing & growth) - growing);
            unripe -= growing;
        }
        food->ripe = food->count - (uint32_t)lanes_sum(unripe);
    }
    flag_unripe(flock, kind);
}

void flock_feed(World *world, uint32_t kind, Place centre, float radius) {
    Food *food = &world->foods[kind];
    for (uint32_t i = 0; i < food->count; i++) {
        const Vec offset = space_offset(&world->space, centre, food->sites[i].place);
        if (food->growth[i] != 0 && vec_square(offset) <= radius * radius) {
            food->growth[i] = 0;
            food->ripe++;
        }
    }
    flag_unripe((Flock *)world, kind);
}
