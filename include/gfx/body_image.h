/* Bodies on a canvas: in half blocks where the terminal has them and 256 colours, and otherwise in
 * braille or in letters. */
#ifndef GFX_BODY_IMAGE_H
#define GFX_BODY_IMAGE_H

#include "body/raster.h"
#include "gfx/canvas.h"
#include "sim/genetics.h"

enum { BODY_IMAGE_SLOTS = 128 };

/* Recent pictures, so that a body that has not moved is not rendered again. Start from zeroes. */
typedef struct {
    Picture pictures[BODY_IMAGE_SLOTS];
    uint64_t keys[BODY_IMAGE_SLOTS];
    size_t bytes;
} BodyImages;

typedef struct {
    const Genetics *genetics;
    const Genome *genome;
    uint64_t id; /* picks its slot */
    Pose pose;
    Colour colour;
    bool on_ground; /* it keeps to the shades that stand out from land of its own hue */
} BodyImage;

#define RESTING_POSE ((Pose){.turn = 0.95, .tilt = 0.35, .zoom = 1})

void body_images_free(BodyImages *images);

/* Fits it to `rect`, and draws what falls in `clip`. Cells that it does not cover are left alone.
 */
void draw_body_image(BodyImages *images, Canvas *canvas, BodyImage image, Rect rect, Rect clip);

#endif
