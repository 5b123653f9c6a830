/* From a layer's tiles to the halves of the cells on screen, at any zoom. */
#include "wash.h"

#include <stdlib.h>

#define STICKINESS 0.35 /* of a level: how far a value must pass its edge to change it */

enum { TAPS_MAX = 4, CRISP_TILES_MAX = 4 /* in half a cell; of more, it shows the mean */ };

/* The tiles, along one axis, that a column or a half row shows. */
typedef struct {
    uint32_t count;
    uint32_t tiles[TAPS_MAX];
    double weights[TAPS_MAX];
} Taps;

static uint32_t tile_within(double position, uint32_t tiles, bool wraps) {
    const int64_t tile = (int64_t)floor(position);
    return (uint32_t)(wraps ? (tile % tiles + tiles) % tiles : CLAMP(tile, 0, (int64_t)tiles - 1));
}

/* `middle` and `size` are in tiles. */
static Taps taps_at(double middle, double size, uint32_t tiles, bool wraps, bool smooth) {
    if (smooth && size < 1.5) {
        const double beyond = middle - 0.5 - floor(middle - 0.5);
        return (Taps){
            2,
            {tile_within(middle - 0.5, tiles, wraps), tile_within(middle + 0.5, tiles, wraps)},
            {1 - beyond, beyond}};
    }
    Taps taps = {.count = (uint32_t)CLAMP(ceil(size - 0.01), 1, TAPS_MAX)};
    for (uint32_t i = 0; i < taps.count; i++) {
        taps.tiles[i] = tile_within(middle + size * ((i + 0.5) / taps.count - 0.5), tiles, wraps);
        taps.weights[i] = 1.0 / taps.count;
    }
    return taps;
}

/* For `count` equal parts of `span` ticks from `edge`. The caller frees them. */
static Taps *axis_of(int64_t edge, int64_t span, int32_t count, uint32_t tiles, bool wraps,
                     bool smooth) {
    Taps *axis = allocate((size_t)count, sizeof *axis);
    const double size = (double)span / count * tiles / SPACE_SPAN;
    for (int32_t i = 0; i < count; i++) {
        axis[i] = taps_at((double)edge * tiles / SPACE_SPAN + (i + 0.5) * size, size, tiles, wraps,
                          smooth);
    }
    return axis;
}

static double blended_level(const Wash *wash, const double *values, uint32_t columns,
                            const Taps *across, const Taps *down) {
    double sum = 0;
    for (uint32_t j = 0; j < down->count; j++) {
        const double *row = values + (size_t)down->tiles[j] * columns;
        for (uint32_t i = 0; i < across->count; i++) {
            sum += row[across->tiles[i]] * across->weights[i] * down->weights[j];
        }
    }
    return wash_level(wash, sum);
}

/* That of the middle tile, unless a rare one, such as a line of fire, would be missed. */
static double crisp_level(const Wash *wash, const double *values, uint32_t columns,
                          const Taps *across, const Taps *down) {
    const double middle =
        values[down->tiles[down->count / 2] * columns + across->tiles[across->count / 2]];
    for (uint32_t j = 0; j < down->count; j++) {
        const double *row = values + (size_t)down->tiles[j] * columns;
        for (uint32_t i = 0; i < across->count; i++) {
            const double value = row[across->tiles[i]];
            if (value != middle && wash->rare[wash_nearest_level(wash, value)]) {
                return wash_level(wash, value);
            }
        }
    }
    return wash_level(wash, middle);
}

void wash_sample(const Wash *wash, const World *world, uint32_t layer, const Viewport *viewport,
                 bool sticky, Levels *halves) {
    const Rect field = viewport->field;
    const Tiling tiling = world->tiling;
    const bool *barred = world->layers[layer].barred;
    const bool blends = wash->gradual && wash->type != WASH_LIST;
    double *shades = wash->ramp.by ? allocate(tiling_count(tiling), sizeof *shades) : NULL;
    if (shades) {
        world->model->engine->rules->shade(world, model_kinds(world->model) + layer, shades);
    }
    const double *values = shades ? shades : world->layers[layer].values;
    Taps *columns = axis_of(viewport->left, viewport->across, field.width, tiling.columns,
                            viewport->wraps, blends);
    Taps *rows = axis_of(viewport->top, viewport->span, 2 * field.height, tiling.rows,
                         viewport->wraps, blends);
    const bool crowded = wash->type != WASH_LIST && field.width > 0 && field.height > 0 &&
                         columns->count * rows->count > CRISP_TILES_MAX;
    const double slack = sticky && blends ? 0.5 + STICKINESS : 0;
    for (int32_t y = 0; y < 2 * field.height; y++) {
        for (int32_t x = 0; x < field.width; x++) {
            uint8_t *shown = &halves[2 * (y / 2 * field.width + x) + y % 2].of[layer];
            const double level = (blends || crowded ? blended_level : crisp_level)(
                wash, values, tiling.columns, &columns[x], &rows[y]);
            if (barred && wash->covers &&
                barred[rows[y].tiles[0] * tiling.columns + columns[x].tiles[0]]) {
                *shown = WASH_CLEAR;
            } else if (fabs(level - *shown) >= slack) {
                *shown = (uint8_t)(level + 0.5);
            }
        }
    }
    free(columns);
    free(rows);
    free(shades);
}
