/* The colours of the ground and the terrain, through the seasons. */
#ifndef GFX_GROUND_PALETTE_H
#define GFX_GROUND_PALETTE_H

#include "gfx/look.h"
#include "sim/terrain.h"

/* Of ground, from bare to lush; of water, from shallow to deep; of rock, from shadow to light. */
enum { GROUND_SHADES = 7 };

typedef struct {
    int32_t shades[TERRAINS][GROUND_SHADES];
    int32_t textures[TERRAINS];
    int32_t seedling;
    int32_t stipples[GROUND_SHADES]; /* without tints, the ink of a ░ on open ground; 0 for none */
} GroundPalette;

/* For 256 colours or more. `years` is as world_years() gives it. */
GroundPalette ground_palette(const Look *look, double years);

/* The same where no grass grows: open ground is of one quiet colour. */
GroundPalette ground_palette_bare(const Look *look, double years);

#endif
