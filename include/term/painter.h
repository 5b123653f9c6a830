/* Turns a canvas into the fewest bytes that bring a terminal's screen up to date. It writes to no
 * terminal itself. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "base/error.h"
#include "gfx/canvas.h"

typedef struct Painter Painter;

/* `type` is a TERM. If it is NULL or unknown here, a common subset of xterm is assumed. */
Painter *painter_open(const char *type, Error *error);
void painter_close(Painter *painter);

/* As in Abilities. */
int32_t painter_colours(const Painter *painter);

/* Has the next frame painted whole. */
void painter_forget(Painter *painter);

/* Each adds its bytes to `out`. */
void painter_enter(Painter *painter, Buffer *out);
void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out);
void painter_leave(const Painter *painter, Buffer *out);

/* The whole canvas as lines, from wherever the cursor is. Without a painter they are plain text. */
void painter_print(Painter *painter, const Canvas *canvas, Buffer *out);

#endif
