/* Bodies on a canvas: in half blocks where the terminal has them and 256 colours, and otherwise in
 * braille or in letters. */
#ifndef GFX_SPRITE_H
#define GFX_SPRITE_H

#include "body/raster.h"
#include "gfx/canvas.h"
#include "sim/genetics.h"

enum { SPRITE_SLOTS = 128 };

/* Recent pictures, so that a body that has not moved is not rendered again. Start from zeroes. */
typedef struct {
    Picture pictures[SPRITE_SLOTS];
    uint64_t keys[SPRITE_SLOTS];
    size_t bytes;
} Sprites;

typedef struct {
    const Genetics *genetics;
    const Genome *genome;
    uint64_t id; /* picks its slot */
    Pose pose;
    Colour colour;
} Sprite;

#define RESTING_POSE ((Pose){.turn = 0.95, .tilt = 0.35, .zoom = 1})

void sprites_free(Sprites *sprites);

/* Fits it to `rect`, and draws what falls in `clip`. Cells that it does not cover are left alone.
 */
void draw_sprite(Sprites *sprites, Canvas *canvas, Sprite sprite, Rect rect, Rect clip);

#endif
