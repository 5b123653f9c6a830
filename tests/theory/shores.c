/* Do animals pile up against terrain that they cannot enter?
 * `shores SEED KIND TERRAINS < animals.csv` reads the --animals file of a run on the map "valley"
 * in a world of 960 by 480, and prints three numbers for that kind: how many are on a shore, how
 * many would be if they were spread evenly, and the largest crowd on a shore. */
#include "sim/terrain.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TILE_UNITS (960.0 / MAP_WIDTH)

/* A shore is the habitat within SHORE tiles of its edge, and a crowd is within as many of one
 * animal. */
enum { SHORE = 2 };

static Habitat habitat_of(const char *list) {
    Habitat habitat = 0;
    for (uint32_t type = 0; type < TERRAINS; type++) {
        habitat |= strstr(list, terrain_names[type]) ? 1U << type : 0;
    }
    return habitat;
}

static int32_t tile_at(int32_t x, int32_t y) {
    return (y + MAP_HEIGHT) % MAP_HEIGHT * MAP_WIDTH + (x + MAP_WIDTH) % MAP_WIDTH;
}

static int32_t sum_around(const int32_t *values, int32_t tile) {
    int32_t sum = 0;
    for (int32_t down = -SHORE; down <= SHORE; down++) {
        for (int32_t across = -SHORE; across <= SHORE; across++) {
            sum += values[tile_at(tile % MAP_WIDTH + across, tile / MAP_WIDTH + down)];
        }
    }
    return sum;
}

/* Rows begin with id, kind, x and y. Returns how many are of the kind. */
static int32_t read_animals(const char *kind, int32_t *counts) {
    int32_t total = 0;
    for (char line[512]; fgets(line, sizeof line, stdin);) {
        char name[64];
        char x[32];
        char y[32];
        if (sscanf(line, "%*[0-9],%63[^,],%31[^,],%31[^,]", name, x, y) == 3 &&
            strcmp(name, kind) == 0) {
            counts[tile_at((int32_t)(strtod(x, NULL) / TILE_UNITS),
                           (int32_t)(strtod(y, NULL) / TILE_UNITS))]++;
            total++;
        }
    }
    return total;
}

static void report(const int32_t *barred, const int32_t *counts, int32_t total) {
    int32_t open_tiles = 0;
    int32_t shore_tiles = 0;
    int32_t on_shore = 0;
    int32_t crowd = 0;
    for (int32_t i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        open_tiles += !barred[i];
        if (!barred[i] && sum_around(barred, i) > 0) {
            shore_tiles++;
            on_shore += counts[i];
            crowd = MAX(crowd, counts[i] ? sum_around(counts, i) : 0);
        }
    }
    printf("%" PRId32 " %f %" PRId32 "\n", on_shore,
           (double)total * shore_tiles / MAX(open_tiles, 1), crowd);
}

int main(int count, char **words) {
    static int32_t barred[MAP_WIDTH * MAP_HEIGHT];
    static int32_t counts[MAP_WIDTH * MAP_HEIGHT];
    if (count != 4) {
        return EXIT_FAILURE;
    }
    uint32_t map = 0;
    while (strcmp(map_names[map], "valley") != 0) {
        map++;
    }
    Terrain terrain = terrain_generate(map, strtoull(words[1], NULL, 10));
    const Habitat habitat = habitat_of(words[3]);
    for (int32_t i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        barred[i] = !(habitat >> terrain.tiles[i] & 1);
    }
    terrain_free(&terrain);
    report(barred, counts, read_animals(words[2], counts));
    return EXIT_SUCCESS;
}
