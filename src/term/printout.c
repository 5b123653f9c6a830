#include "term/printout.h"

#include "abilities.h"
#include "terminfo.h"
#include "tty.h"

#include <curses.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

enum { NARROWEST = 30, WIDEST = 200, HIGHEST = 44, PROMPT_ROWS = 2 };

Printout printout_measure(void) {
    const char *type = getenv("TERM");
    const bool rich = isatty(STDOUT_FILENO) && type && *type;
    Printout printout = {.abilities = abilities_claimed(rich ? type : NULL)};
    printout.abilities.tints = false; /* what is printed outlasts the program */
    tty_size(&printout.size.width, &printout.size.height);
    printout.size.width = CLAMP(printout.size.width, NARROWEST, WIDEST);
    printout.size.height = MIN(printout.size.height - PROMPT_ROWS, HIGHEST);
    return printout;
}

static void add_colour(Buffer *out, const char *capability, int32_t colour) {
    const int32_t own = terminfo_colour(colour);
    terminfo_add(out, own == COLOUR_DEFAULT ? NULL : tiparm(capability, own));
}

static void add_style(Buffer *out, const Cell *cell) {
    terminfo_add(out, exit_attribute_mode);
    terminfo_add(out, cell->attributes & BOLD ? enter_bold_mode : NULL);
    terminfo_add(out, cell->attributes & DIM ? enter_dim_mode : NULL);
    terminfo_add(out, cell->attributes & REVERSE ? enter_reverse_mode : NULL);
    add_colour(out, set_a_foreground, cell->colour);
    add_colour(out, set_a_background, cell->background);
}

static void add_row(Buffer *out, const Canvas *canvas, int32_t y, bool styled) {
    const Cell *first = canvas_cell(canvas, 0, y);
    const Cell *end = first + canvas->width;
    while (end > first && end[-1].glyph == ' ' &&
           (!styled || end[-1].background == COLOUR_DEFAULT)) {
        end--;
    }
    for (const Cell *cell = first; cell < end; cell++) {
        if (styled && (cell == first || !cells_alike_in_style(cell - 1, cell))) {
            add_style(out, cell);
        }
        canvas_add_text(canvas, cell, out);
    }
    if (styled) {
        terminfo_add(out, exit_attribute_mode);
    }
    buffer_add(out, "\n");
}

void printout_write(const Printout *printout, const Canvas *canvas) {
    const bool styled =
        printout->abilities.colours > 0 && terminfo_choose(getenv("TERM"), canvas->look.colours);
    Buffer text = {0};
    for (int32_t y = 0; y < canvas->height; y++) {
        add_row(&text, canvas, y, styled);
    }
    fwrite(text.bytes, 1, text.size, stdout);
    free(text.bytes);
}
