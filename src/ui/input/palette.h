/* All the brushes, laid out above the footer while one is chosen. */
#ifndef UI_INPUT_PALETTE_H
#define UI_INPUT_PALETTE_H

#include "ui/scene.h"

/* Makes its room in a finished layout, at the cost of the field, so that it covers nothing. */
void palette_lay_out(Scene *scene);

void palette_draw(const Scene *scene, Canvas *canvas);

/* The brush that is shown in a cell, or NONE. */
uint32_t palette_brush_at(const Scene *scene, int32_t x, int32_t y);

#endif
