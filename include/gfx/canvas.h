/* A grid of character cells. Whatever is drawn outside it, or outside a Rect, is cut off. */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "gfx/look.h"

typedef struct {
    int32_t x, y, width, height;
} Rect;

/* A position on the canvas, in braille dots: 2 by 4 to a cell. */
typedef struct {
    int32_t x, y;
} Dot;

static inline bool rect_holds(Rect rect, int32_t x, int32_t y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, int32_t x, int32_t y) {
    return (Rect){rect.x + x, rect.y + y, MAX(rect.width - 2 * x, 0), MAX(rect.height - 2 * y, 0)};
}

/* One line of a Rect, from a column on. Empty if it has no such line. */
static inline Rect rect_line(Rect rect, int32_t line, int32_t column) {
    const bool inside = line >= 0 && line < rect.height;
    return (Rect){rect.x + column, rect.y + line, inside ? MAX(rect.width - column, 0) : 0, 1};
}

static inline Rect rect_below(Rect rect, int32_t lines) {
    return (Rect){rect.x, rect.y + lines, rect.height > lines ? rect.width : 0,
                  MAX(rect.height - lines, 0)};
}

/* The glyph in the second cell of a wide character. */
enum { GLYPH_CONTINUED = 0 };

enum { MARKS_PER_CELL = 4, MARKED_CELLS_MAX = 255, CANVAS_SIDE_MAX = 1000 };

typedef struct {
    uint32_t glyph : 21;
    uint32_t attributes : 3;
    uint32_t marks : 8; /* 1 + an index into Canvas.marks, or 0 */
    int32_t colour, background;
} Cell;

typedef struct {
    int32_t width, height;
    Cell *cells;
    Look look;
    uint32_t marks[MARKED_CELLS_MAX][MARKS_PER_CELL]; /* combining characters */
    uint32_t marked_cells;
} Canvas;

/* Start from a zeroed canvas. */
void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_free(Canvas *canvas);
void canvas_begin(Canvas *canvas, Look look);

static inline Style ink(const Canvas *canvas, Ink which) {
    return look_style(&canvas->look, which);
}

/* NULL outside the canvas. */
Cell *canvas_cell(const Canvas *canvas, int32_t x, int32_t y);

static inline bool cells_alike_in_style(const Cell *a, const Cell *b) {
    return a->colour == b->colour && a->background == b->background &&
           a->attributes == b->attributes;
}

/* Adds a cell's glyph and marks as UTF-8; nothing for the second half of a wide one. */
void canvas_add_text(const Canvas *canvas, const Cell *cell, Buffer *out);

/* For glyphs that are one cell wide. */
void canvas_put(Canvas *canvas, int32_t x, int32_t y, uint32_t glyph, Style style);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style);

/* The bit that a dot has in its cell's braille pattern. */
uint32_t braille_bit(int32_t dot_x, int32_t dot_y);
enum { BRAILLE_BLANK = 0x2800 };

/* Adds one braille dot. There are 2 by 4 in each cell. */
void canvas_dot(Canvas *canvas, int32_t dot_x, int32_t dot_y, Style style);

/* The same, or where there is no braille, `glyph` in the dot's cell. */
void canvas_dot_or(Canvas *canvas, Dot dot, uint32_t glyph, Style style);

/* Gives the theme's colours to whatever still has the terminal's own. For 256 colours or more. */
void canvas_paint_backdrop(Canvas *canvas);

/* Reverses whatever the cell holds. */
void canvas_highlight(Canvas *canvas, int32_t x, int32_t y);

/* `lines` is the top left, top right, bottom left and bottom right corner, then ─ and │. */
void canvas_frame(Canvas *canvas, Rect rect, const uint32_t lines[6], Style style);
extern const uint32_t rounded_frame[6];

#endif
