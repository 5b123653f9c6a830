/* A canvas, or a body, as an image. */
#ifndef GFX_PIXELS_H
#define GFX_PIXELS_H

#include "body/raster.h"
#include "formats/image.h"
#include "gfx/canvas.h"
#include "sim/genetics.h"

enum { CELL_PIXELS_ACROSS = 8, CELL_PIXELS_DOWN = 16 };

typedef struct Pixels Pixels;

/* For canvases of this size. */
Pixels *pixels_open(int32_t columns, int32_t rows, int32_t scale);
void pixels_close(Pixels *pixels);

/* The image is good until the next call. A character that the font lacks is a box, and the first
 * such gets a warning. */
const Image *pixels_draw(Pixels *pixels, const Canvas *canvas);

/* Fills the image with it, on the theme's background. */
void pixels_draw_body(const Image *image, const Look *look, const Body *body, Colour colour,
                      Pose pose);

#endif
