/* ncurses' own refresh knows 24-bit colours only under a TERM that promises them, which SSH and
 * tmux seldom give, and it paints in reading order. On a tinted ground that changes colour at
 * nearly every animal, so a few scattered changes are painted here one colour at a time. */
#include "term/painter.h"

#include "base/utf8.h"
#include "terminfo.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SORTED = 512, LONGEST_BRIDGE = 3, UNKNOWN = -2 };

struct Painter {
    Terminfo terminfo;
    Cell *painted;    /* what the terminal shows; NULL if that is not known */
    int32_t *changes; /* scratch: indices of cells */
    int32_t width, height;
    Style pen;
    int32_t x, y; /* of the cursor; x may be UNKNOWN */
};

Painter *painter_open(const char *type, Error *error) {
    Painter *painter = allocate(1, sizeof *painter);
    if (terminfo_read(&painter->terminfo, type)) {
        return painter;
    }
    error_set(error, "this terminal (TERM=%.60s) cannot move its cursor", type);
    free(painter);
    return NULL;
}

void painter_close(Painter *painter) {
    free(painter->painted);
    free(painter->changes);
    free(painter);
}

int32_t painter_colours(const Painter *painter) {
    return painter->terminfo.colours;
}

void painter_forget(Painter *painter) {
    free(painter->painted);
    painter->painted = NULL;
}

void painter_enter(Painter *painter, Buffer *out) {
    buffer_add(out, painter->terminfo.enter);
    buffer_add(out, painter->terminfo.clear);
    painter_forget(painter);
}

void painter_leave(const Painter *painter, Buffer *out) {
    buffer_add(out, painter->terminfo.leave);
}

/* A parameter of a control sequence, with the ';' that end_sequence() replaces. */
static void add_parameter(Buffer *out, int32_t value) {
    const size_t digits = 1U + (value >= 10) + (value >= 100) + (value >= 1000);
    char *text = buffer_extend(out, digits + 1);
    text[digits] = ';';
    for (size_t i = digits; i-- > 0; value /= 10) {
        text[i] = (char)('0' + value % 10);
    }
}

static void end_sequence(Buffer *out, char final) {
    out->bytes[out->size - 1] = final;
}

/* A count of 1 goes without saying. */
static void add_move(Buffer *out, int32_t count, char final) {
    buffer_add(out, "\33[");
    if (count == 1) {
        *buffer_extend(out, 1) = final;
    } else {
        add_parameter(out, count);
        end_sequence(out, final);
    }
}

/* Another row always gets its column by number, so that a glyph of unexpected width upsets no more
 * than its own. Terminals without colour may be too old for that sequence. */
static void move_to(Painter *painter, int32_t x, int32_t y, Buffer *out) {
    const int32_t down = painter->x == UNKNOWN ? UNKNOWN : y - painter->y;
    const int32_t across = x - painter->x;
    if (down == 0 && across == 0) {
        return;
    }
    if (!painter->terminfo.standard) {
        terminfo_move(&painter->terminfo, x, y, out);
    } else if (down == 0 && across < 0 && across >= -3) {
        memset(buffer_extend(out, (size_t)-across), '\b', (size_t)-across);
    } else if (down == 0) {
        add_move(out, abs(across), across > 0 ? 'C' : 'D');
    } else if (down > 0 && down <= 1 + (y >= 9) && painter->terminfo.colours > 0) {
        memset(buffer_extend(out, (size_t)down), '\n', (size_t)down);
        add_move(out, x + 1, 'G');
    } else {
        buffer_add(out, "\33[");
        add_parameter(out, y + 1);
        add_parameter(out, x + 1);
        end_sequence(out, 'H');
    }
}

/* `base` is 30 for text and 40 for its background. */
static void add_colour(Buffer *out, int32_t base, int32_t colour) {
    if (colour < 8) {
        add_parameter(out, base + (colour == COLOUR_DEFAULT ? 9 : colour));
        return;
    }
    add_parameter(out, base + 8);
    add_parameter(out, colour < DIRECT_COLOURS ? 5 : 2);
    for (int32_t shift = colour < DIRECT_COLOURS ? 0 : 16; shift >= 0; shift -= 8) {
        add_parameter(out, colour >> shift & 0xff);
    }
}

static bool is_blank(const Cell *cell) {
    return cell->glyph == ' ' && !cell->attributes && !cell->marks;
}

/* A blank shows only its background. */
static bool pen_suits(Style pen, const Cell *cell) {
    return pen.background == cell->background &&
           (is_blank(cell) ? !(pen.attributes & REVERSE)
                           : pen.colour == cell->colour && pen.attributes == cell->attributes);
}

static void take_pen(Painter *painter, const Cell *cell, Buffer *out) {
    static const struct {
        uint8_t attribute, parameter;
    } attributes[] = {{BOLD, 1}, {DIM, 2}, {REVERSE, 7}};
    Style old = painter->pen;
    const Style pen = painter->pen =
        (Style){is_blank(cell) && !old.attributes ? old.colour : cell->colour, cell->background,
                cell->attributes};
    if (!painter->terminfo.standard) {
        buffer_add(out, painter->terminfo.plain);
        buffer_add(out, pen.attributes & BOLD ? painter->terminfo.bold : "");
        buffer_add(out, pen.attributes & REVERSE ? painter->terminfo.reverse : "");
        return;
    }
    buffer_add(out, "\33[");
    if (old.attributes & ~pen.attributes) {
        add_parameter(out, 0);
        old = (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, 0};
    }
    for (size_t i = 0; i < COUNT(attributes); i++) {
        if (pen.attributes & ~old.attributes & attributes[i].attribute) {
            add_parameter(out, attributes[i].parameter);
        }
    }
    if (pen.colour != old.colour) {
        add_colour(out, 30, pen.colour);
    }
    if (pen.background != old.background) {
        add_colour(out, 40, pen.background);
    }
    end_sequence(out, 'm');
}

/* A short run of blanks takes fewer bytes to write again than to move over. */
static void bridge_gap(Painter *painter, const Cell *cell, int32_t gap, Buffer *out) {
    for (int32_t back = 1; back <= gap; back++) {
        if (!is_blank(cell - back) || !pen_suits(painter->pen, cell - back)) {
            return;
        }
    }
    memset(buffer_extend(out, (size_t)gap), ' ', (size_t)gap);
    painter->x += gap;
}

static void add_glyph(const Canvas *canvas, const Cell *cell, Buffer *out) {
    buffer_add_letter(out, cell->glyph);
    for (size_t i = 0; cell->marks && i < MARKS_PER_CELL && canvas->marks[cell->marks - 1][i];
         i++) {
        buffer_add_letter(out, canvas->marks[cell->marks - 1][i]);
    }
}

static void paint_cell(Painter *painter, const Canvas *canvas, int32_t index, Buffer *out) {
    const Cell *cell = &canvas->cells[index];
    const int32_t x = index % canvas->width;
    if (painter->x != UNKNOWN && painter->y == index / canvas->width && x > painter->x &&
        x - painter->x <= LONGEST_BRIDGE) {
        bridge_gap(painter, cell, x - painter->x, out);
    }
    move_to(painter, x, index / canvas->width, out);
    if (!pen_suits(painter->pen, cell)) {
        take_pen(painter, cell, out);
    }
    add_glyph(canvas, cell, out);
    /* Terminals differ on where the last column, or a combined letter, leaves the cursor. */
    const int32_t next = x + 1 + (x + 1 < canvas->width && cell[1].glyph == GLYPH_CONTINUED);
    painter->x = next < canvas->width && !cell->marks ? next : UNKNOWN;
    painter->y = index / canvas->width;
}

/* Paints all that the pen suits, and returns how many are left. */
static int32_t paint_with_pen(Painter *painter, const Canvas *canvas, int32_t count, Buffer *out) {
    int32_t left = 0;
    for (int32_t i = 0; i < count; i++) {
        if (pen_suits(painter->pen, &canvas->cells[painter->changes[i]])) {
            paint_cell(painter, canvas, painter->changes[i], out);
        } else {
            painter->changes[left++] = painter->changes[i];
        }
    }
    return left;
}

/* The one that needs the least change of pen. Blanks come last, as other pens will do for them. */
static const Cell *cheapest_change(const Painter *painter, const Canvas *canvas, int32_t count) {
    const Cell *best = NULL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < count; i++) {
        const Cell *cell = &canvas->cells[painter->changes[i]];
        const int32_t cost = is_blank(cell) ? 4
                                            : 2 * (cell->background != painter->pen.background) +
                                                  (cell->colour != painter->pen.colour);
        best = cost < least ? cell : best;
        least = MIN(least, cost);
    }
    return best;
}

static void start_afresh(Painter *painter, const Canvas *canvas, Buffer *out) {
    const size_t cells = (size_t)canvas->width * (size_t)canvas->height;
    painter->painted = reallocate(painter->painted, cells, sizeof(Cell));
    painter->changes = reallocate(painter->changes, cells, sizeof *painter->changes);
    for (size_t i = 0; i < cells; i++) {
        painter->painted[i] =
            (Cell){.glyph = ' ', .colour = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};
    }
    painter->width = canvas->width;
    painter->height = canvas->height;
    painter->pen = (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, 0};
    buffer_add(out, painter->terminfo.clear);
}

/* Writing the bottom right corner would scroll some terminals. */
static int32_t list_changes(Painter *painter, const Canvas *canvas) {
    const int32_t last = canvas->width * canvas->height - 1;
    int32_t count = 0;
    for (int32_t i = 0; i < last; i++) {
        const Cell *cell = &canvas->cells[i];
        if (memcmp(cell, &painter->painted[i], sizeof *cell) != 0 || cell->marks) {
            painter->painted[i] = *cell;
            painter->changes[count] = i;
            count += cell->glyph != GLYPH_CONTINUED;
        }
    }
    return count;
}

void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out) {
    const bool fresh =
        !painter->painted || canvas->width != painter->width || canvas->height != painter->height;
    if (fresh) {
        start_afresh(painter, canvas, out);
    }
    painter->x = UNKNOWN;
    int32_t count = list_changes(painter, canvas);
    while (!fresh && count <= MOST_SORTED &&
           (count = paint_with_pen(painter, canvas, count, out)) > 0) {
        take_pen(painter, cheapest_change(painter, canvas, count), out);
    }
    for (int32_t i = 0; i < count; i++) {
        paint_cell(painter, canvas, painter->changes[i], out);
    }
}

void painter_print(Painter *painter, const Canvas *canvas, Buffer *out) {
    for (int32_t y = 0; y < canvas->height; y++) {
        const Cell *cell = canvas_cell(canvas, 0, y);
        const Cell *end = cell + canvas->width;
        while (end > cell && end[-1].glyph == ' ' &&
               (!painter || end[-1].background == COLOUR_DEFAULT)) {
            end--;
        }
        if (painter) {
            painter->pen = (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, 0};
        }
        for (; cell < end; cell++) {
            if (painter && !pen_suits(painter->pen, cell)) {
                take_pen(painter, cell, out);
            }
            if (cell->glyph != GLYPH_CONTINUED) {
                add_glyph(canvas, cell, out);
            }
        }
        buffer_add(out, painter ? painter->terminfo.plain : "");
        buffer_add(out, "\n");
    }
}
