/* A canvas as lines on standard output, which stay there like any command's. */
#ifndef TERM_PRINTOUT_H
#define TERM_PRINTOUT_H

#include "gfx/canvas.h"

typedef struct {
    Abilities abilities; /* no colours, unless it is a terminal */
    Rect size;           /* that can be seen at once */
} Printout;

Printout printout_measure(void);
void printout_write(const Printout *printout, const Canvas *canvas);

#endif
