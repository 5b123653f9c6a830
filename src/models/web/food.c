/* Food: where it is, and how it ripens through the year. */
#include "state.h"

#include <stdlib.h>

/* Sites never move, so they are sorted once. */
void web_index_food(World *world) {
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        Food *food = &world->foods[f];
        FoodIndex *index = &((Web *)world)->food_indices[f];
        Item *sorted = allocate(food->count, sizeof *sorted);
        const double four_sites =
            4 * world->space.width * world->space.height / MAX(food->count, 1);
        grid_reserve(&index->all, food->count);
        grid_sort(&index->all, &world->space, (float)sqrt(four_sites), food->sites, sorted,
                  sizeof *sorted, food->count);
        free(food->sites);
        food->sites = sorted;
        grid_reserve(&index->ripe, food->count);
        index->ripe.columns = index->all.columns;
        index->ripe.rows = index->all.rows;
        for (uint32_t cell = 0, i = 0; i < food->count; cell++) {
            for (; i < index->all.starts[cell + 1]; i++) {
                index->ripe.cells[i] = cell;
            }
        }
        index->ripe_hidden = allocate(food->count + LANES_MAX, sizeof(int32_t));
        index->site_flags = allocate(food->count + LANES_MAX, sizeof(int32_t));
    }
}

/* With a map: keeps bare each site that has been painted over, and flags those that are. */
void web_flag_unripe(Web *web, uint32_t kind) {
    Food *food = &web->world.foods[kind];
    int32_t *flags = web->food_indices[kind].site_flags;
    const int32_t fertile = (int32_t)web->world.habitats[web->world.model->species_count + kind];
    if (!web->world.terrain.tiles) {
        return;
    }
    IntLanes unripe = {0};
    for (uint32_t i = 0; i < food->count; i += LANES) {
        const IntLanes terrain = lanes_load(flags + i) & ANY_TERRAIN;
        const IntLanes barren = (terrain & ~fertile) != 0;
        const IntLanes growth =
            lanes_choose(barren, (IntLanes){0} + 1, lanes_load(food->growth + i));
        lanes_store(food->growth + i, growth);
        lanes_store(flags + i, terrain | ((growth != 0) & UNRIPE));
        unripe -= growth != 0;
    }
    food->ripe = food->count - (uint32_t)lanes_sum(unripe);
}

void web_follow_terrain(Web *web, uint32_t food) {
    const Terrain *terrain = &web->world.terrain;
    const Food *sites = &web->world.foods[food];
    FoodIndex *index = &web->food_indices[food];
    index->hidden = terrain->tiles ? index->site_flags : sites->growth;
    for (uint32_t i = 0; terrain->tiles && i < sites->count; i++) {
        index->site_flags[i] = 1 << terrain_at(terrain, sites->sites[i].place);
    }
    web_flag_unripe(web, food);
}

/* The steps of ripening from the start to this step. Their rate is 1 plus the strength times a wave
 * of two parabolas, which is highest in the middle of summer. */
static int64_t ripening_until(const World *world, uint64_t step) {
    const double year =
        world_value(world->model, &world->settings, SEASON_LENGTH) * STEPS_PER_SECOND;
    const double strength = world_value(world->model, &world->settings, SEASON_STRENGTH);
    if (year < 1) {
        return (int64_t)step;
    }
    const double turns = (double)step / year + 7.0 / 8;
    const double halves = 2 * (turns - floor(turns));
    const double u = halves < 1 ? halves : 2 - halves;
    return (int64_t)step + (int64_t)floor(strength * year * u * u * (1 - 2 * u / 3));
}

int32_t web_ripening(const World *world) {
    const int64_t steps =
        ripening_until(world, world->step) - ripening_until(world, world->step - 1);
    return (int32_t)CLAMP(steps, 0, 2);
}

void web_feed(World *world, uint32_t kind, Place centre, float radius) {
    Food *food = &world->foods[kind];
    for (uint32_t i = 0; i < food->count; i++) {
        const Vec offset = space_offset(&world->space, centre, food->sites[i].place);
        if (food->growth[i] != 0 && vec_square(offset) <= radius * radius) {
            food->growth[i] = 0;
            food->ripe++;
        }
    }
    web_flag_unripe((Web *)world, kind);
}
