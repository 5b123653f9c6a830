/* Bodies on a canvas: in half blocks where the terminal has them and 256 colours, and otherwise in
 * braille or in letters. */
#ifndef GFX_LIKENESS_H
#define GFX_LIKENESS_H

#include "body/raster.h"
#include "gfx/canvas.h"
#include "sim/genetics.h"

enum { LIKENESS_SLOTS = 128 };

/* Recent pictures, so that a body that has not moved is not rendered again. Start from zeroes. */
typedef struct {
    Picture pictures[LIKENESS_SLOTS];
    uint64_t keys[LIKENESS_SLOTS];
    size_t bytes;
} Likenesses;

typedef struct {
    const Genetics *genetics;
    const Genome *genome;
    uint64_t id; /* picks its slot */
    Pose pose;
    Colour colour;
} Likeness;

#define RESTING_POSE ((Pose){.turn = 0.95, .tilt = 0.35, .zoom = 1})

void likenesses_free(Likenesses *likenesses);

/* Fits it to `rect`, and draws what falls in `clip`. Cells that it does not cover are left alone.
 */
void draw_likeness(Likenesses *likenesses, Canvas *canvas, Likeness likeness, Rect rect, Rect clip);

#endif
