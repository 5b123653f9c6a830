/* Draws canvases with ncurses. What that writes is caught in memory, for the link to pace. */
#ifndef TERM_RENDERER_H
#define TERM_RENDERER_H

#include "base/error.h"
#include "gfx/canvas.h"

typedef struct Renderer Renderer;

/* `type` is a TERM, which may be unknown here. There can be one renderer at a time. */
Renderer *renderer_open(const char *type, Error *error);
void renderer_close(Renderer *renderer);

/* Has the next frame drawn whole, on a terminal that may have been left in any state. */
void renderer_forget(Renderer *renderer);

void renderer_draw(Renderer *renderer, const Canvas *canvas, Buffer *out);

/* Adds what puts back the entries of the palette that have been changed since the last call. Over
 * all calls, that is less than RESTORING_MAX bytes. */
enum { RESTORING_MAX = 4096 };
void renderer_add_restoring(Renderer *renderer, Buffer *out);

#endif
