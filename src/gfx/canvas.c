#include "gfx/canvas.h"

#include "base/utf8.h"
#include "gfx/rgb.h"

#include <stdlib.h>

static const Cell blank = {.glyph = ' ', .colour = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};

void canvas_resize(Canvas *canvas, int32_t width, int32_t height) {
    canvas->width = CLAMP(width, 1, CANVAS_SIDE_MAX);
    canvas->height = CLAMP(height, 1, CANVAS_SIDE_MAX);
    canvas->cells =
        reallocate(canvas->cells, (size_t)canvas->width * (size_t)canvas->height, sizeof(Cell));
    canvas_begin(canvas, canvas->look);
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    canvas->cells = NULL;
    canvas->width = canvas->height = 0;
}

void canvas_begin(Canvas *canvas, Look look) {
    canvas->look = look;
    canvas->marked_cells = 0;
    const Cell *end = canvas->cells + (ptrdiff_t)canvas->width * canvas->height;
    for (Cell *cell = canvas->cells; cell < end; cell++) {
        *cell = blank;
    }
}

Cell *canvas_cell(const Canvas *canvas, int32_t x, int32_t y) {
    const bool inside = rect_holds((Rect){0, 0, canvas->width, canvas->height}, x, y);
    return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

void canvas_add_text(const Canvas *canvas, const Cell *cell, Buffer *out) {
    buffer_add(out, utf8_text(cell->glyph).text);
    for (size_t i = 0; cell->marks && i < MARKS_PER_CELL; i++) {
        buffer_add(out, utf8_text(canvas->marks[cell->marks - 1][i]).text);
    }
}

void canvas_put(Canvas *canvas, int32_t x, int32_t y, uint32_t glyph, Style style) {
    Cell *cell = canvas_cell(canvas, x, y);
    if (!cell) {
        return;
    }
    /* Half a wide character cannot stay. */
    if (cell->glyph == GLYPH_CONTINUED && x > 0) {
        cell[-1] = blank;
    }
    if (x + 1 < canvas->width && cell[1].glyph == GLYPH_CONTINUED) {
        cell[1] = blank;
    }
    if (glyph == ' ' && !(style.attributes & REVERSE)) {
        *cell = blank;
        cell->background = style.background;
        return;
    }
    *cell = (Cell){.glyph = look_glyph(&canvas->look, glyph) & 0x1fffffU,
                   .attributes = style.attributes & 7U,
                   .colour = style.colour,
                   .background = style.background};
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style) {
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            canvas_put(canvas, x, y, glyph, style);
        }
    }
}

uint32_t braille_bit(int32_t dot_x, int32_t dot_y) {
    static const uint8_t bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    return bits[dot_y % 4][dot_x % 2];
}

void canvas_dot(Canvas *canvas, int32_t dot_x, int32_t dot_y, Style style) {
    const Cell *cell = dot_x >= 0 && dot_y >= 0 ? canvas_cell(canvas, dot_x / 2, dot_y / 4) : NULL;
    if (cell) {
        const bool joins = (cell->glyph & ~0xffU) == BRAILLE_BLANK &&
                           cell->colour == style.colour && cell->attributes == style.attributes;
        const uint32_t others = joins ? cell->glyph : BRAILLE_BLANK;
        canvas_put(canvas, dot_x / 2, dot_y / 4, others | braille_bit(dot_x, dot_y), style);
    }
}

void canvas_dot_or(Canvas *canvas, Dot dot, uint32_t glyph, Style style) {
    if (look_has_braille(&canvas->look)) {
        canvas_dot(canvas, dot.x, dot.y, style);
    } else {
        canvas_put(canvas, dot.x / 2, dot.y / 4, glyph, style);
    }
}

void canvas_paint_backdrop(Canvas *canvas) {
    const int32_t background = look_rgb(&canvas->look, rgb_background(&canvas->look));
    const int32_t text = look_rgb(&canvas->look, rgb_text(&canvas->look));
    const Cell *end = canvas->cells + (ptrdiff_t)canvas->width * canvas->height;
    for (Cell *cell = canvas->cells; cell < end; cell++) {
        if (cell->background == COLOUR_DEFAULT) {
            cell->background = background;
        }
        if (cell->colour == COLOUR_DEFAULT && (cell->glyph != ' ' || cell->attributes)) {
            cell->colour = text;
        }
    }
}

void canvas_highlight(Canvas *canvas, int32_t x, int32_t y) {
    Cell *cell = canvas_cell(canvas, x, y);
    if (cell) {
        cell->attributes = REVERSE;
    }
}

const uint32_t rounded_frame[6] = {U'╭', U'╮', U'╰', U'╯', U'─', U'│'};

void canvas_frame(Canvas *canvas, Rect rect, const uint32_t lines[6], Style style) {
    const int32_t right = rect.x + rect.width - 1;
    const int32_t bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, lines[4], style);
    canvas_fill(canvas, (Rect){rect.x, bottom, rect.width, 1}, lines[4], style);
    canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, lines[5], style);
    canvas_fill(canvas, (Rect){right, rect.y, 1, rect.height}, lines[5], style);
    canvas_put(canvas, rect.x, rect.y, lines[0], style);
    canvas_put(canvas, right, rect.y, lines[1], style);
    canvas_put(canvas, rect.x, bottom, lines[2], style);
    canvas_put(canvas, right, bottom, lines[3], style);
}
