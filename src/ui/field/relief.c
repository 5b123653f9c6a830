#include "relief.h"

#include <stdlib.h>

enum { MOST_SITES = 4096, STRAIGHT = 3, DIAGONAL = 4, GROWTH_CELLS = GROWTH_WIDTH * GROWTH_HEIGHT };

/* Of the growth of a ripe site. Unripe ones count for little, so that a land without food to eat
 * does not look lush. */
#define NEARLY_RIPE 0.6F

void relief_start(Relief *relief) {
    for (size_t i = 0; i < COUNT(relief->mottle); i++) {
        relief->mottle[i] = (uint8_t)stir(1, i);
    }
}

void relief_free(Relief *relief) {
    free(relief->inland);
}

/* One step beyond either end goes round, or at a wall stays. */
static int32_t within(int32_t index, int32_t count, const World *world) {
    if (index >= 0 && index < count) {
        return index;
    }
    return (index < 0) == (world->space.edges == EDGES_WRAP) ? count - 1 : 0;
}

static uint64_t key_of(const World *world) {
    return world->terrain.hash + world->space.edges;
}

/* A chamfer transform, which looks at the neighbours that come before it in this direction. */
static void spread_inland(uint8_t *inland, const uint8_t *types, const World *world,
                          int32_t direction) {
    static const int32_t neighbours[][3] = {
        {-1, 0, STRAIGHT}, {0, -1, STRAIGHT}, {-1, -1, DIAGONAL}, {1, -1, DIAGONAL}};
    for (int32_t n = 0; n < MAP_WIDTH * MAP_HEIGHT; n++) {
        const int32_t i = direction > 0 ? n : MAP_WIDTH * MAP_HEIGHT - 1 - n;
        for (size_t k = 0; k < COUNT(neighbours); k++) {
            const int32_t other =
                within(i / MAP_WIDTH + direction * neighbours[k][1], MAP_HEIGHT, world) *
                    MAP_WIDTH +
                within(i % MAP_WIDTH + direction * neighbours[k][0], MAP_WIDTH, world);
            const int32_t distance =
                types[other] == types[i] ? inland[other] + neighbours[k][2] : 1;
            inland[i] = (uint8_t)MIN(inland[i], distance);
        }
    }
}

void relief_follow_terrain(Relief *relief, const World *world) {
    if (!world->terrain.tiles || (relief->inland && relief->terrain_hash == key_of(world))) {
        return;
    }
    uint8_t *types = allocate((size_t)MAP_WIDTH * MAP_HEIGHT, 1);
    relief->inland = reallocate(relief->inland, (size_t)MAP_WIDTH * MAP_HEIGHT, 1);
    relief->terrain_hash = key_of(world);
    for (int32_t i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        const Place middle = {(2 * (i % MAP_WIDTH) + 1) * (SPACE_SPAN / 2 / MAP_WIDTH),
                              (2 * (i / MAP_WIDTH) + 1) * (SPACE_SPAN / 2 / MAP_HEIGHT)};
        types[i] = (uint8_t)terrain_at(&world->terrain, middle);
        relief->inland[i] = UINT8_MAX;
    }
    for (int32_t pass = 0; pass < 3; pass++) { /* the third carries it across the seam */
        spread_inland(relief->inland, types, world, pass % 2 ? -1 : 1);
    }
    free(types);
}

static void blur(float cells[GROWTH_CELLS], const World *world) {
    float across[GROWTH_CELLS];
    for (int32_t y = 0; y < GROWTH_HEIGHT; y++) {
        const float *row = &cells[(ptrdiff_t)y * GROWTH_WIDTH];
        for (int32_t x = 0; x < GROWTH_WIDTH; x++) {
            across[y * GROWTH_WIDTH + x] = row[within(x - 1, GROWTH_WIDTH, world)] + row[x] +
                                           row[within(x + 1, GROWTH_WIDTH, world)];
        }
    }
    for (int32_t y = 0; y < GROWTH_HEIGHT; y++) {
        const int32_t above = within(y - 1, GROWTH_HEIGHT, world) * GROWTH_WIDTH;
        const int32_t below = within(y + 1, GROWTH_HEIGHT, world) * GROWTH_WIDTH;
        for (int32_t x = 0; x < GROWTH_WIDTH; x++) {
            cells[y * GROWTH_WIDTH + x] =
                across[above + x] + across[y * GROWTH_WIDTH + x] + across[below + x];
        }
    }
}

float site_ripeness(const World *world, uint32_t food, uint32_t site) {
    const int32_t growth = world->foods[food].growth[site];
    const double seconds = world->settings.values[world->model->foods[food].regrow];
    return growth == 0 ? 1 : MIN((float)growth / (float)MAX(world_steps(world, seconds), 1), 1);
}

/* Where nothing grows, the land rolls in patches that the seed decides. */
static void make_meadows(Relief *relief, const World *world) {
    float cells[GROWTH_CELLS];
    const uint64_t seed = (uint64_t)world->settings.values[WORLD_SEED];
    for (int32_t i = 0; i < GROWTH_CELLS; i++) {
        cells[i] = (float)(stir(seed, (uint64_t)i) % 201) / 100 - 1;
    }
    for (int32_t pass = 0; pass < 4; pass++) {
        blur(cells, world);
    }
    for (int32_t i = 0; i < GROWTH_CELLS; i++) { /* each pass has made it 9 times as much */
        relief->growth[i] = (uint8_t)(255 * CLAMP(0.55F + 1.3F * cells[i] / 6561, 0, 1));
    }
}

/* The mean of the sites on land nearby. Where there are none, it is the mean of all. */
void relief_follow_food(Relief *relief, const World *world) {
    float sums[GROWTH_CELLS] = {0};
    float weights[GROWTH_CELLS] = {0};
    float total = 0;
    float count = 0;
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        const Food *food = &world->foods[f];
        for (uint32_t i = 0; i < food->count; i += food->count / MOST_SITES + 1) {
            const Place place = food->sites[i].place;
            const int32_t cell = tile_along(place.y, GROWTH_HEIGHT) * GROWTH_WIDTH +
                                 tile_along(place.x, GROWTH_WIDTH);
            if (terrain_at(&world->terrain, place) != WATER) {
                const float growth = food->growth[i] ? NEARLY_RIPE * site_ripeness(world, f, i) : 1;
                sums[cell] += growth;
                weights[cell]++;
                total += growth;
                count++;
            }
        }
    }
    relief->grazed = count > 0;
    if (!relief->grazed) {
        make_meadows(relief, world);
        return;
    }
    for (int32_t pass = 0; pass < 3; pass++) {
        blur(sums, world);
        blur(weights, world);
    }
    for (int32_t i = 0; i < GROWTH_CELLS; i++) {
        relief->growth[i] = (uint8_t)(255 * (sums[i] + 9 * total / count) / (weights[i] + 9));
    }
}

static float interpolate(const uint8_t *cells, int32_t width, int32_t height, const World *world,
                         Place place) {
    const float across = (float)place.x * ((float)width / (float)SPACE_SPAN) + 0.5F;
    const float down = (float)place.y * ((float)height / (float)SPACE_SPAN) + 0.5F;
    const int32_t x = (int32_t)across;
    const int32_t y = (int32_t)down;
    float rows[2];
    for (int32_t i = 0; i < 2; i++) {
        const uint8_t *row = cells + (ptrdiff_t)within(y - 1 + i, height, world) * width;
        const float left = row[within(x - 1, width, world)];
        rows[i] = left + ((float)row[within(x, width, world)] - left) * (across - (float)x);
    }
    return rows[0] + (rows[1] - rows[0]) * (down - (float)y);
}

float relief_inland(const Relief *relief, const World *world, Place place) {
    return interpolate(relief->inland, MAP_WIDTH, MAP_HEIGHT, world, place) / STRAIGHT;
}

float relief_mottle(const Relief *relief, const World *world, Place place) {
    return interpolate(relief->mottle, MOTTLE_WIDTH, MOTTLE_HEIGHT, world, place) / 127.5F - 1;
}

float relief_growth(const Relief *relief, const World *world, Place place) {
    return interpolate(relief->growth, GROWTH_WIDTH, GROWTH_HEIGHT, world, place) / 255;
}
