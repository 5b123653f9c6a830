/* The cursor in the field, and the brushes that act where it is. */
#ifndef UI_INPUT_BRUSH_H
#define UI_INPUT_BRUSH_H

#include "ui/state.h"

/* NULL if the model has no such brush. */
const char *brush_name(const App *app, BrushKey brush);
void brush_use(App *app);

/* At the edge of a zoomed field, pans instead. */
void cursor_move(App *app, int32_t columns, int32_t rows);

/* Puts the cursor under the mouse. False if the mouse is not over the field. */
bool cursor_follow_mouse(App *app, Gesture gesture);

/* A click or a drag. */
void brush_paint(App *app, Gesture gesture);

#endif
