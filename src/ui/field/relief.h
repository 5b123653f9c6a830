/* Smooth fields over the world, from which the ground is shaded. */
#ifndef UI_FIELD_RELIEF_H
#define UI_FIELD_RELIEF_H

#include "sim/world.h"

enum { GROWTH_WIDTH = 48, GROWTH_HEIGHT = 24, MOTTLE_WIDTH = 64, MOTTLE_HEIGHT = 40 };

typedef struct {
    uint8_t *inland; /* on a generated map's tiles: thirds of a tile to the nearest other terrain */
    uint64_t terrain_hash;
    uint8_t growth[GROWTH_WIDTH * GROWTH_HEIGHT]; /* of the food nearby, 0 to 255 */
    bool grazed; /* there is food on land; otherwise the growth is only scenery */
    uint8_t mottle[MOTTLE_WIDTH * MOTTLE_HEIGHT]; /* at random */
} Relief;

void relief_free(Relief *relief);
void relief_start(Relief *relief);
void relief_follow_terrain(Relief *relief, const World *world);
void relief_follow_food(Relief *relief, const World *world);

/* From 0, just eaten, to 1. */
float site_ripeness(const World *world, uint32_t food, uint32_t site);

/* In tiles. */
float relief_inland(const Relief *relief, const World *world, Place place);

/* From 0 to 1. */
float relief_growth(const Relief *relief, const World *world, Place place);

/* From -1 to 1, in patches that are a few animals wide. */
float relief_mottle(const Relief *relief, const World *world, Place place);

#endif
