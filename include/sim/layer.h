/* A layer is a number on every tile of a grid that all of a world's layers share. */
#ifndef SIM_LAYER_H
#define SIM_LAYER_H

#include "formula/machine.h"
#include "sim/model.h"

enum { TILES_MAX = 1 << 20 };

/* Tiles are numbered row after row. */
typedef struct {
    uint32_t columns, rows;
} Tiling;

typedef struct {
    double *values;
    double *next; /* scratch, which then takes the place of `values` */
    bool *barred; /* for each tile, whether its terrain keeps it at 0; NULL if none does */
} Layer;

/* With larger tiles than were asked for if the check fails. */
Tiling tiling_of(const Model *model, const Settings *settings);
bool tiling_check(const Model *model, const Settings *settings, Error *error);

static inline uint32_t tiling_count(Tiling tiling) {
    return tiling.columns * tiling.rows;
}

static inline uint32_t tile_at(Tiling tiling, Place place) {
    return (uint32_t)tile_along(place.y, (int32_t)tiling.rows) * tiling.columns +
           (uint32_t)tile_along(place.x, (int32_t)tiling.columns);
}

/* So far across and down it, from 0 to 1. */
static inline Place tile_place(Tiling tiling, uint32_t tile, double across, double down) {
    const uint32_t row = tile / tiling.columns;
    return (Place){(int32_t)((tile % tiling.columns + across) * SPACE_SPAN / tiling.columns),
                   (int32_t)((row + down) * SPACE_SPAN / tiling.rows)};
}

static inline Place tile_middle(Tiling tiling, uint32_t tile) {
    return tile_place(tiling, tile, 0.5, 0.5);
}

/* One along, by -1, 0 or 1 on each axis. Against a wall it is the tile itself. */
uint32_t tile_beside(Tiling tiling, uint32_t tile, int32_t right, int32_t down, bool wraps);

static inline void layer_swap(Layer *layer) {
    double *values = layer->values;
    layer->values = layer->next;
    layer->next = values;
}

void layer_follow_terrain(World *world, uint32_t layer);
void layer_clear_barred(Layer *layer, Tiling tiling);

/* Each tile gives this share of its value, in quarters, to the neighbours that can take it. */
void layer_spread(World *world, uint32_t layer, double share);

/* Sets the tiles whose middles are within the radius, and the one at the centre. */
void layer_paint(World *world, uint32_t layer, double value, Place centre, float radius);

/* The terrain under a tile. Returns whether that changed, and world_follow_terrain() is due. */
bool tile_paint(World *world, uint32_t tile, TerrainType type);

#endif
