/* Generated maps. Two fields of noise give the height of the land and its cover, and each terrain
 * takes a fixed share of them, so every seed has as much of each. It is all in whole numbers. */
#include "sim/terrain.h"

#include <stdlib.h>

enum { TILES = MAP_WIDTH * MAP_HEIGHT, LEVELS = 4096, ONE = 1024, OCTAVES = 4 };

const char *const map_names[] = {"none", "valley", "islands", "patches", NULL};

static const struct {
    int32_t land_size, cover_size;      /* of the largest features, in tiles; a power of 2 */
    int32_t water, sand, rock, thicket; /* in hundredths; the last is of what is left */
} landscapes[] = {
    [1] = {64, 32, 19, 4, 7, 20},
    [2] = {32, 16, 55, 8, 2, 22},
    [3] = {16, 16, 0, 0, 0, 25},
};

static int64_t ease(int64_t share) {
    return share * share * (INT64_C(3) * ONE - 2 * share) / ONE / ONE;
}

/* A slope in a random direction from the corner of a square, at an offset from that corner. */
static int64_t slope(uint64_t key, int32_t size_bits, int32_t column, int32_t row, int64_t x,
                     int64_t y) {
    const int32_t corner = (row & ((MAP_HEIGHT >> size_bits) - 1)) * MAP_WIDTH +
                           (column & ((MAP_WIDTH >> size_bits) - 1));
    const uint64_t bits = stir(key, (uint64_t)corner);
    return (((int64_t)(bits & 0x7ff) - ONE) * x + ((int64_t)(bits >> 32 & 0x7ff) - ONE) * y) / ONE;
}

static int64_t noise(uint64_t key, int32_t size, int32_t x, int32_t y) {
    x += (int32_t)(key & 0xff); /* so that the corners of no two octaves line up */
    y += (int32_t)(key >> 8 & 0xff);
    const int32_t size_bits = __builtin_ctz((uint32_t)size);
    const int32_t column = x >> size_bits;
    const int32_t row = y >> size_bits;
    const int64_t across = (x * ONE >> size_bits) & (ONE - 1);
    const int64_t down = (y * ONE >> size_bits) & (ONE - 1);
    int64_t rows[2];
    for (int32_t i = 0; i < 2; i++) {
        const int64_t below = down - (int64_t)i * ONE;
        const int64_t left = slope(key, size_bits, column, row + i, across, below);
        const int64_t right = slope(key, size_bits, column + 1, row + i, across - ONE, below);
        rows[i] = left + (right - left) * ease(across) / ONE;
    }
    return rows[0] + (rows[1] - rows[0]) * ease(down) / ONE;
}

/* For each tile, the hundredths of all tiles that lie lower. The caller frees it. */
static uint16_t *ranked_field(uint64_t key, int32_t size) {
    uint16_t *field = allocate(TILES, sizeof *field);
    uint32_t lower[LEVELS + 1] = {0};
    for (int32_t i = 0; i < TILES; i++) {
        int64_t sum = LEVELS / 2;
        for (int32_t octave = 0, weight = 100; octave < OCTAVES;
             octave++, weight = weight * 2 / 5) {
            sum +=
                noise(stir(key, (uint64_t)octave), size >> octave, i % MAP_WIDTH, i / MAP_WIDTH) *
                weight / 80;
        }
        field[i] = (uint16_t)CLAMP(sum, 0, LEVELS - 1);
        lower[field[i] + 1]++;
    }
    for (int32_t level = 0; level < LEVELS; level++) {
        lower[level + 1] += lower[level];
    }
    for (int32_t i = 0; i < TILES; i++) {
        field[i] = (uint16_t)(lower[field[i]] * 100 / TILES);
    }
    return field;
}

static TerrainType type_at(uint32_t map, int32_t height, int32_t cover) {
    if (height < landscapes[map].water + landscapes[map].sand) {
        return height < landscapes[map].water ? WATER : SAND;
    }
    if (height >= 100 - landscapes[map].rock) {
        return ROCK;
    }
    return cover < landscapes[map].thicket ? THICKET : GROUND;
}

Terrain terrain_generate(uint32_t map, uint64_t seed) {
    if (map == 0) {
        return (Terrain){0};
    }
    Terrain terrain = terrain_make(MAP_WIDTH, MAP_HEIGHT);
    uint16_t *heights = ranked_field(stir(scramble(seed), 1), landscapes[map].land_size);
    uint16_t *cover = ranked_field(stir(scramble(seed), 2), landscapes[map].cover_size);
    for (int32_t i = 0; i < TILES; i++) {
        terrain.tiles[i] = (uint8_t)type_at(map, heights[i], cover[i]);
    }
    free(heights);
    free(cover);
    terrain_recount(&terrain);
    return terrain;
}

Habitat terrain_generated_types(uint32_t map) {
    Habitat types = 0;
    for (int32_t height = 0; height < 100; height++) {
        types |= 1U << type_at(map, height, 0) | 1U << type_at(map, height, 99);
    }
    return types;
}
