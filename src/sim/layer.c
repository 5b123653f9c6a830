#include "sim/world.h"

#include <stdlib.h>

static double tiles_along(const Settings *settings, uint32_t side, double tile) {
    return fmax(round(settings->values[side] / tile), 1);
}

static double tiles_of_size(const Settings *settings, double tile) {
    return tiles_along(settings, WORLD_WIDTH, tile) * tiles_along(settings, WORLD_HEIGHT, tile);
}

Tiling tiling_of(const Model *model, const Settings *settings) {
    double tile = model->tile ? settings->values[model->tile] : HUGE_VAL;
    while (tiles_of_size(settings, tile) > TILES_MAX) {
        tile *= 2;
    }
    return (Tiling){(uint32_t)tiles_along(settings, WORLD_WIDTH, tile),
                    (uint32_t)tiles_along(settings, WORLD_HEIGHT, tile)};
}

bool tiling_check(const Model *model, const Settings *settings, Error *error) {
    const double tiles = tiles_of_size(settings, settings->values[model->tile]);
    if (tiles > TILES_MAX) {
        error_set(error, "a layer would have %.0f tiles, and the limit is %d; enlarge world.tile",
                  tiles, TILES_MAX);
        error->setting = model->rows[model->tile].name;
    }
    return tiles <= TILES_MAX;
}

static uint32_t along(uint32_t at, int32_t by, uint32_t count, bool wraps) {
    const uint32_t next = at + (uint32_t)by;
    if (next < count) {
        return next;
    }
    return wraps ? (next + count) % count : at;
}

uint32_t tile_beside(Tiling tiling, uint32_t tile, int32_t right, int32_t down, bool wraps) {
    return along(tile / tiling.columns, down, tiling.rows, wraps) * tiling.columns +
           along(tile % tiling.columns, right, tiling.columns, wraps);
}

void layer_clear_barred(Layer *layer, Tiling tiling) {
    for (uint32_t tile = 0; layer->barred && tile < tiling_count(tiling); tile++) {
        layer->values[tile] = layer->barred[tile] ? 0 : layer->values[tile];
    }
}

void layer_follow_terrain(World *world, uint32_t layer) {
    const Habitat habitat = world->habitats[model_kinds(world->model) + layer];
    const uint32_t count = tiling_count(world->tiling);
    Layer *own = &world->layers[layer];
    free(own->barred);
    own->barred =
        terrain_present(&world->terrain) & ~habitat ? allocate(count, sizeof(bool)) : NULL;
    for (uint32_t tile = 0; own->barred && tile < count; tile++) {
        own->barred[tile] =
            !terrain_allows(&world->terrain, habitat, tile_middle(world->tiling, tile));
    }
    layer_clear_barred(own, world->tiling);
}

static double difference(const Layer *layer, uint32_t tile, uint32_t other) {
    return layer->barred && layer->barred[other] ? 0 : layer->values[other] - layer->values[tile];
}

void layer_spread(World *world, uint32_t layer, double share) {
    const Tiling tiling = world->tiling;
    const bool wraps = world->space.edges == EDGES_WRAP;
    const Layer own = world->layers[layer];
    for (uint32_t y = 0; y < tiling.rows; y++) {
        const uint32_t row = y * tiling.columns;
        const uint32_t above = along(y, -1, tiling.rows, wraps) * tiling.columns;
        const uint32_t below = along(y, 1, tiling.rows, wraps) * tiling.columns;
        for (uint32_t x = 0, tile = row; x < tiling.columns; x++, tile++) {
            const double sideways =
                difference(&own, tile, row + along(x, -1, tiling.columns, wraps)) +
                difference(&own, tile, row + along(x, 1, tiling.columns, wraps));
            const double upright =
                difference(&own, tile, above + x) + difference(&own, tile, below + x);
            own.next[tile] = own.values[tile] + share / 4 * (sideways + upright);
        }
    }
    layer_swap(&world->layers[layer]);
    layer_clear_barred(&world->layers[layer], tiling);
}

void layer_paint(World *world, uint32_t layer, double value, Place centre, float radius) {
    double *values = world->layers[layer].values;
    for (uint32_t tile = 0; tile < tiling_count(world->tiling); tile++) {
        const Vec offset = space_offset(&world->space, centre, tile_middle(world->tiling, tile));
        values[tile] = vec_square(offset) <= radius * radius ? value : values[tile];
    }
    values[tile_at(world->tiling, centre)] = value;
    layer_clear_barred(&world->layers[layer], world->tiling);
    world->changes++;
}

/* The terrain's cells whose middles are in the tile, and the one at its middle. */
bool tile_paint(World *world, uint32_t tile, TerrainType type) {
    Terrain *terrain = &world->terrain;
    if (!terrain->tiles) {
        *terrain = terrain_make(MAP_WIDTH, MAP_HEIGHT);
    }
    const Place low = tile_place(world->tiling, tile, 0.01, 0.01);
    const Place high = tile_place(world->tiling, tile, 0.99, 0.99);
    bool changed = false;
    for (int32_t y = tile_along(low.y, terrain->height); y <= tile_along(high.y, terrain->height);
         y++) {
        for (int32_t x = tile_along(low.x, terrain->width); x <= tile_along(high.x, terrain->width);
             x++) {
            const Place middle = {(int32_t)((x + 0.5) * SPACE_SPAN / terrain->width),
                                  (int32_t)((y + 0.5) * SPACE_SPAN / terrain->height)};
            const Place centre = tile_middle(world->tiling, tile);
            uint8_t *cell = &terrain->tiles[y * terrain->width + x];
            if (tile_at(world->tiling, middle) == tile ||
                (x == tile_along(centre.x, terrain->width) &&
                 y == tile_along(centre.y, terrain->height))) {
                changed |= *cell != type;
                *cell = (uint8_t)type;
            }
        }
    }
    return changed;
}
