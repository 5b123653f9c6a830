#include "term/printout.h"

#include "abilities.h"
#include "tty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NARROWEST = 30, WIDEST = 200, HIGHEST = 44, PROMPT_ROWS = 2 };

/* NULL unless standard output is a terminal that knows of more than plain text. */
static Painter *open_painter(void) {
    const char *type = getenv("TERM");
    Error unfit;
    return isatty(STDOUT_FILENO) && type && *type && strcmp(type, "dumb") != 0
               ? painter_open(type, &unfit)
               : NULL;
}

Printout printout_measure(void) {
    Printout printout = {0};
    Painter *painter = open_painter();
    printout.abilities =
        abilities_claimed(painter ? getenv("TERM") : "", painter ? painter_colours(painter) : 0);
    if (painter) {
        painter_close(painter);
    }
    tty_size(&printout.size.width, &printout.size.height);
    printout.size.width = CLAMP(printout.size.width, NARROWEST, WIDEST);
    printout.size.height = MIN(printout.size.height - PROMPT_ROWS, HIGHEST);
    return printout;
}

void printout_write(const Printout *printout, const Canvas *canvas) {
    Painter *painter = printout->abilities.colours > 0 ? open_painter() : NULL;
    Buffer text = {0};
    painter_print(painter, canvas, &text);
    fwrite(text.bytes, 1, text.size, stdout);
    free(text.bytes);
    if (painter) {
        painter_close(painter);
    }
}
