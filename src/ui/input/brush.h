/* The cursor in the field, and the brushes that act where it is. */
#ifndef UI_INPUT_BRUSH_H
#define UI_INPUT_BRUSH_H

#include "ui/field/wash.h"
#include "ui/scene.h"

/* Shows the palette and the cursor, and clears away what would hide them. */
void brush_choose(Scene *scene, uint32_t brush);
void brush_put_away(Scene *scene);

/* What a layer's brush paints at first. */
double brush_usual_value(const Wash *wash);

/* The one after `brush`, round and round. */
uint32_t brush_after(const Model *model, uint32_t brush);

/* Without a chosen brush, it feeds. */
void brush_use(Scene *scene);

/* A click or a drag. `painted` is as in App. */
void brush_paint(Scene *scene, Dot *painted, Gesture gesture);

/* At the edge of a zoomed field, pans instead. */
void cursor_move(Scene *scene, int32_t columns, int32_t rows);

/* Puts the cursor under the mouse. False if the mouse is not over the field. */
bool cursor_follow_mouse(Scene *scene, Gesture gesture);

/* By a `zoom` action, which takes the camera's centre if `placed`. The cursor stays. */
void move_camera(Scene *scene, Camera camera, bool placed);

#endif
