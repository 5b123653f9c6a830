/* Moves far from any shore, which need no walk from tile to tile. */
#ifndef SIM_OPEN_TERRAIN_H
#define SIM_OPEN_TERRAIN_H

#include "sim/terrain.h"

/* The bits of TileCounts that count tiles outside the habitat. The product holds a copy of the set
 * for each type, placed so that the type's bit is the lowest of its count. */
static inline TileCounts barred_counts(Habitat habitat) {
    const TileCounts copies =
        (((TileCounts)1 << TERRAINS * (TILE_COUNT_BITS - 1)) - 1) / (TILE_COUNT_MAX / 2);
    const TileCounts lowest = (((TileCounts)1 << TERRAINS * TILE_COUNT_BITS) - 1) / TILE_COUNT_MAX;
    return ((~habitat & ANY_TERRAIN) * copies & lowest) * TILE_COUNT_MAX;
}

/* Whether the rectangle between two places is all habitat. False if it is too large to count. */
static inline bool is_open_between(const Terrain *terrain, Habitat habitat, Place a, Place b) {
    const int32_t left = tile_along(MIN(a.x, b.x), terrain->width);
    const int32_t right = tile_along(MAX(a.x, b.x), terrain->width) + 1;
    const int32_t top = tile_along(MIN(a.y, b.y), terrain->height);
    const int32_t bottom = tile_along(MAX(a.y, b.y), terrain->height) + 1;
    const TileCounts *above = terrain->corners + (ptrdiff_t)top * (terrain->width + 1);
    const TileCounts *below = terrain->corners + (ptrdiff_t)bottom * (terrain->width + 1);
    const TileCounts within = below[right] - below[left] - above[right] + above[left];
    return (right - left) * (bottom - top) <= TILE_COUNT_MAX && !(within & barred_counts(habitat));
}

/* Moves as terrain_move() would, if the way stays well within the habitat and the world's edges for
 * `ahead` seconds, which are no fewer than `seconds`. Otherwise it does nothing, and returns false.
 */
static inline bool terrain_move_in_open(const Terrain *terrain, const Space *space, Habitat habitat,
                                        Place *place, Vec velocity, double seconds, double ahead) {
    const double x = (double)velocity.x * ahead * space->ticks_x;
    const double y = (double)velocity.y * ahead * space->ticks_y;
    if (!terrain->tiles || !(fabs(x) + fabs(y) < SPACE_SPAN / 2.0)) {
        return false;
    }
    const Place end = {place->x + (int32_t)x, place->y + (int32_t)y};
    if ((uint32_t)(place->x | place->y | end.x | end.y) >= SPACE_SPAN ||
        !is_open_between(terrain, habitat, *place, end)) {
        return false;
    }
    place->x += (int32_t)((double)velocity.x * seconds * space->ticks_x);
    place->y += (int32_t)((double)velocity.y * seconds * space->ticks_y);
    return true;
}

#endif
