/* What a character looks like in pixels. */
#ifndef GFX_GLYPH_SHAPE_H
#define GFX_GLYPH_SHAPE_H

#include "gfx/pixels.h"

typedef struct {
    uint32_t letter;
    uint8_t rows[CELL_PIXELS_DOWN]; /* the left pixel is the lowest bit */
} FontGlyph;

typedef struct {
    FontGlyph *glyphs; /* the caller frees them */
    uint32_t count;
} Font;

Font font_load(void);

/* NULL if the font lacks it. */
const FontGlyph *font_find(const Font *font, uint32_t letter);

/* For blocks, braille, box lines and the animals' shapes: whether the ink covers a point, given in
 * pixels of an unscaled cell. -1 for any other glyph. */
int32_t shape_covers(uint32_t glyph, double x, double y);

#endif
