/* The parts of the field that have files of their own. */
#ifndef UI_FIELD_LAYERS_H
#define UI_FIELD_LAYERS_H

#include "colouring.h"

#define FIGURE_ZOOM 4.0 /* from which animals are figures, and there is a minimap */

/* animals.c */
void draw_animals(const Scene *scene, const Viewport *viewport, const Colouring *colouring,
                  Canvas *canvas);
void draw_captures(const Scene *scene, const Viewport *viewport, Canvas *canvas);
int32_t figure_reach(const Scene *scene); /* in dots from its middle; 0 if animals are glyphs */

/* bodies.c */
/* How many rows a body would take; 0 if that is too few to make one out. */
int32_t body_rows(const Scene *scene, const Viewport *viewport);
void draw_bodies(const Scene *scene, const Viewport *viewport, int32_t rows, Canvas *canvas);

/* minimap.c */
void draw_minimap(const Scene *scene, const Viewport *viewport, Canvas *canvas);

#endif
