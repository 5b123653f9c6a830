/* A map of tiles, stretched over the world. */
#ifndef SIM_TERRAIN_H
#define SIM_TERRAIN_H

#include "base/codec.h"
#include "sim/dice.h"

typedef enum { GROUND, SAND, THICKET, WATER, ROCK, TERRAINS } TerrainType;

extern const char *const terrain_names[TERRAINS + 1];
extern const char terrain_letters[TERRAINS + 1]; /* in a map's file */

/* A set of terrain types, with a bit for each. */
typedef uint32_t Habitat;

enum { ANY_TERRAIN = (1 << TERRAINS) - 1, MAP_WIDTH_MAX = 512, MAP_HEIGHT_MAX = 256 };

/* Of generated maps, and of one that is painted from nothing. */
enum { MAP_WIDTH = 256, MAP_HEIGHT = 128 };

/* A count of each type's tiles, in TILE_COUNT_BITS apiece. They add and subtract as plain numbers,
 * and the result is right if its own counts fit, whatever overflowed on the way. */
typedef uint64_t TileCounts;

enum { TILE_COUNT_BITS = 64 / TERRAINS, TILE_COUNT_MAX = (1 << TILE_COUNT_BITS) - 1 };

/* A zeroed one is no map, which is ground everywhere. */
typedef struct {
    int32_t width, height;
    uint8_t *tiles;                   /* row after row */
    uint16_t (*row_counts)[TERRAINS]; /* of each type's tiles */
    TileCounts *corners; /* width + 1 by height + 1: of all tiles above and to the left of each */
    Habitat present;
    uint64_t hash;
} Terrain;

/* All ground. After changing its tiles, call terrain_recount(). */
Terrain terrain_make(int32_t width, int32_t height);
void terrain_recount(Terrain *terrain);
Terrain terrain_copy(const Terrain *terrain);
void terrain_free(Terrain *terrain);

/* Reading fills a zeroed one. */
void terrain_transfer(Terrain *terrain, Codec *codec);

static inline Habitat terrain_present(const Terrain *terrain) {
    return terrain->tiles ? terrain->present : 1 << GROUND;
}

static inline int32_t tile_along(int32_t ticks, int32_t tiles) {
    return (int32_t)(((int64_t)MIN(ticks, SPACE_SPAN - 1) * tiles) >> SPACE_BITS);
}

static inline TerrainType terrain_at(const Terrain *terrain, Place place) {
    return terrain->tiles ? terrain->tiles[tile_along(place.y, terrain->height) * terrain->width +
                                           tile_along(place.x, terrain->width)]
                          : GROUND;
}

static inline bool terrain_allows(const Terrain *terrain, Habitat habitat, Place place) {
    return habitat >> terrain_at(terrain, place) & 1;
}

/* Every tile whose middle is within the radius, and the one at the centre. */
void terrain_paint(Terrain *terrain, const Space *space, TerrainType type, Place centre,
                   float radius);

/* For these two, some of the habitat must be present. The first is uniform over it. */
Place terrain_random_place(const Terrain *terrain, Habitat habitat, Dice *dice);
Place terrain_nearest_place(const Terrain *terrain, const Space *space, Habitat habitat,
                            Place from);

/* Uniform over the parts of a map's edges that are in the habitat. False if there are none. */
bool terrain_random_edge(const Terrain *terrain, const Space *space, Habitat habitat, Dice *dice,
                         Place *place);

/* As space_move(), from a place in the habitat. What would leave it on the way stops at its edge,
 * and is reflected as by a wall. Returns whether the way was clear. A move is at most as long as
 * the world. */
bool terrain_move(const Terrain *terrain, const Space *space, Habitat habitat, Place *place,
                  Vec *velocity, double seconds);

/* The maps that a seed gives, after "none". They join up across the edges. */
extern const char *const map_names[];

/* `map` is an index into map_names. */
Terrain terrain_generate(uint32_t map, uint64_t seed);
Habitat terrain_generated_types(uint32_t map);

#endif
