#include "sim/terrain.h"

#include <stdlib.h>
#include <string.h>

const char *const terrain_names[TERRAINS + 1] = {"ground", "sand", "thicket",
                                                 "water",  "rock", NULL};
const char terrain_letters[TERRAINS + 1] = ".:*~#";

static size_t tile_count(const Terrain *terrain) {
    return (size_t)terrain->width * (size_t)terrain->height;
}

Terrain terrain_make(int32_t width, int32_t height) {
    Terrain terrain = {.width = width, .height = height};
    terrain.tiles = allocate(tile_count(&terrain), 1);
    terrain.row_counts = allocate((size_t)height, sizeof *terrain.row_counts);
    terrain.corners = allocate((size_t)(width + 1) * (size_t)(height + 1), sizeof(TileCounts));
    terrain_recount(&terrain);
    return terrain;
}

void terrain_recount(Terrain *terrain) {
    const uint8_t *tile = terrain->tiles;
    const int32_t width = terrain->width;
    Habitat present = 0;
    uint64_t hash = (uint64_t)width;
    for (int32_t y = 0; y < terrain->height; y++) {
        const TileCounts *above = &terrain->corners[y * (width + 1) + 1];
        TileCounts *below = &terrain->corners[(y + 1) * (width + 1) + 1];
        TileCounts row = 0;
        for (int32_t x = 0; x < width; x++, tile++) {
            row += (TileCounts)1 << *tile * TILE_COUNT_BITS;
            hash = stir(hash, *tile);
            below[x] = above[x] + row;
        }
        for (uint32_t type = 0; type < TERRAINS; type++) {
            terrain->row_counts[y][type] = row >> type * TILE_COUNT_BITS & TILE_COUNT_MAX;
            present |= (Habitat)(terrain->row_counts[y][type] > 0) << type;
        }
    }
    terrain->present = present;
    terrain->hash = hash;
}

Terrain terrain_copy(const Terrain *terrain) {
    if (!terrain->tiles) {
        return (Terrain){0};
    }
    Terrain copy = terrain_make(terrain->width, terrain->height);
    memcpy(copy.tiles, terrain->tiles, tile_count(terrain));
    terrain_recount(&copy);
    return copy;
}

void terrain_free(Terrain *terrain) {
    free(terrain->tiles);
    free(terrain->row_counts);
    free(terrain->corners);
    *terrain = (Terrain){0};
}

/* In runs of one type: each is its length less 1, times 8, plus the type. */
void terrain_transfer(Terrain *terrain, Codec *codec) {
    const bool reading = codec->mode == CODEC_READ;
    int32_t width = terrain->width;
    int32_t height = terrain->height;
    codec_i32(codec, &width, MAP_WIDTH_MAX);
    codec_i32(codec, &height, MAP_HEIGHT_MAX);
    if (width == 0 || height == 0) {
        return;
    }
    if (reading) {
        *terrain = terrain_make(width, height);
    }
    const size_t count = tile_count(terrain);
    for (size_t at = 0, length = 1; at < count; at += length) {
        for (length = 1; !reading && at + length < count &&
                         terrain->tiles[at + length] == terrain->tiles[at];) {
            length++;
        }
        uint64_t run = (length - 1) * 8 + terrain->tiles[at];
        codec_u64(codec, &run, (count - at) * 8 - 1);
        if (!codec_require(codec, run % 8 < TERRAINS)) {
            break;
        }
        length = run / 8 + 1;
        if (reading) {
            memset(terrain->tiles + at, (int)(run % 8), length);
        }
    }
    if (reading) {
        terrain_recount(terrain);
    }
}

/* A share of the way across the tile, from 0 to 1. */
static int32_t within_tile(int32_t tile, int32_t tiles, double share) {
    return (int32_t)((tile + 0.001 + 0.998 * share) * SPACE_SPAN / tiles);
}

static Place cell_middle(const Terrain *terrain, int32_t x, int32_t y) {
    return (Place){within_tile(x, terrain->width, 0.5), within_tile(y, terrain->height, 0.5)};
}

void terrain_paint(Terrain *terrain, const Space *space, TerrainType type, Place centre,
                   float radius) {
    if (!terrain->tiles) {
        *terrain = terrain_make(MAP_WIDTH, MAP_HEIGHT);
    }
    const int32_t centre_x = tile_along(centre.x, terrain->width);
    const int32_t centre_y = tile_along(centre.y, terrain->height);
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++) {
            const Vec offset = space_offset(space, centre, cell_middle(terrain, x, y));
            if (vec_square(offset) <= radius * radius || (x == centre_x && y == centre_y)) {
                terrain->tiles[y * terrain->width + x] = (uint8_t)type;
            }
        }
    }
    terrain_recount(terrain);
}

static uint32_t count_in_row(const Terrain *terrain, Habitat habitat, int32_t y) {
    uint32_t count = 0;
    for (uint32_t type = 0; type < TERRAINS; type++) {
        count += (habitat >> type & 1) * terrain->row_counts[y][type];
    }
    return count;
}

/* The first draw is the one that a world without a map takes. */
Place terrain_random_place(const Terrain *terrain, Habitat habitat, Dice *dice) {
    const Place anywhere = dice_place(dice);
    if (terrain_allows(terrain, habitat, anywhere)) {
        return anywhere;
    }
    uint32_t total = 0;
    for (int32_t y = 0; y < terrain->height; y++) {
        total += count_in_row(terrain, habitat, y);
    }
    uint32_t before = dice_below(dice, total);
    int32_t y = 0;
    for (; before >= count_in_row(terrain, habitat, y); y++) {
        before -= count_in_row(terrain, habitat, y);
    }
    int32_t x = 0;
    while (!(habitat >> terrain->tiles[y * terrain->width + x] & 1) || before-- > 0) {
        x++;
    }
    const double across = dice_unit(dice);
    return (Place){within_tile(x, terrain->width, across),
                   within_tile(y, terrain->height, dice_unit(dice))};
}

/* The edges are counted in tiles: the top, the bottom, the left and the right. */
static Place edge_place(const Terrain *terrain, int32_t tile, double share) {
    const bool level = tile < 2 * terrain->width;
    const int32_t tiles = level ? terrain->width : terrain->height;
    const int32_t index = level ? tile : tile - 2 * terrain->width;
    const int32_t along = within_tile(index % tiles, tiles, share);
    const int32_t across = index < tiles ? 0 : SPACE_SPAN - 1;
    return level ? (Place){along, across} : (Place){across, along};
}

/* Each tile takes the place of the choice so far, with its share of the length so far. */
bool terrain_random_edge(const Terrain *terrain, const Space *space, Habitat habitat, Dice *dice,
                         Place *place) {
    const double share = dice_unit(dice);
    double total = 0;
    for (int32_t tile = 0; tile < 2 * (terrain->width + terrain->height); tile++) {
        const Place edge = edge_place(terrain, tile, share);
        if (terrain_allows(terrain, habitat, edge)) {
            const double length = tile < 2 * terrain->width ? space->width / terrain->width
                                                            : space->height / terrain->height;
            total += length;
            *place = dice_unit(dice) * total < length ? edge : *place;
        }
    }
    return total > 0;
}

Place terrain_nearest_place(const Terrain *terrain, const Space *space, Habitat habitat,
                            Place from) {
    if (terrain_allows(terrain, habitat, from)) {
        return from;
    }
    const int32_t own_row = tile_along(from.y, terrain->height);
    Place nearest = from;
    float least = INFINITY;
    for (int32_t i = 0; i < terrain->height; i++) { /* the nearest rows first */
        const int32_t y =
            (own_row + (i % 2 ? (i + 1) / 2 : terrain->height - i / 2)) % terrain->height;
        const float down = space_offset(space, from, cell_middle(terrain, 0, y)).y;
        const bool worth_a_look = down * down < least && count_in_row(terrain, habitat, y) > 0;
        for (int32_t x = 0; worth_a_look && x < terrain->width; x++) {
            const Place middle = cell_middle(terrain, x, y);
            const float square = vec_square(space_offset(space, from, middle));
            if ((habitat >> terrain->tiles[y * terrain->width + x] & 1) && square < least) {
                least = square;
                nearest = middle;
            }
        }
    }
    return nearest;
}
