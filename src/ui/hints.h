/* A footer of keys. A list of hints is written "key what|key what", the least needed last. */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include "gfx/canvas.h"

/* As many of `hints` as fit, and then `last`, which always does. */
void draw_hints(Canvas *canvas, Rect line, const char *hints, const char *last);

#endif
