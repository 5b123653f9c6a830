/* Which part of the world the field shows. */
#ifndef UI_FIELD_CAMERA_H
#define UI_FIELD_CAMERA_H

#include "gfx/sprite.h"
#include "play/script/action.h"

typedef struct {
    double zoom; /* 1 shows the whole world */
    Place centre;
} Camera;

#define CLOSE_UP_ZOOM 4.0 /* from which there are sprites, and the view moves by whole cells */

#define WORLD_MIDDLE ((Place){SPACE_SPAN / 2, SPACE_SPAN / 2})

/* The whole world's view has its centre in the middle, wherever the camera was before. */
static inline Place camera_centre(const Camera *camera) {
    return camera->zoom == 1 ? WORLD_MIDDLE : camera->centre;
}

/* A camera fitted to a rectangle of cells. */
typedef struct {
    Rect field;
    int64_t left, top, span; /* in ticks */
    int64_t across;          /* the span from side to side, which is less once it is cropped */
    double scale_x, scale_y; /* braille dots in a tick */
    bool wraps;
} Viewport;

Viewport camera_viewport(const Camera *camera, const Space *space, Rect field);

/* Leaves out the sides, if the field is too tall to show them without stretching the land. */
Viewport viewport_cropped(Viewport viewport, const Space *space);

/* Changes the zoom, and keeps `anchor` where it is on screen. */
void camera_zoom(Camera *camera, const Viewport *viewport, double zoom, Place anchor);
void camera_pan(Camera *camera, const Viewport *viewport, int32_t columns, int32_t rows);

/* False if the place is out of view. */
static inline bool viewport_project(const Viewport *viewport, Place place, Dot *dot) {
    int64_t x = place.x - viewport->left;
    int64_t y = place.y - viewport->top;
    if (viewport->wraps) {
        x &= SPACE_SPAN - 1;
        y &= SPACE_SPAN - 1;
    }
    if (x < 0 || y < 0 || x > viewport->across || y > viewport->span) {
        return false;
    }
    dot->x =
        2 * viewport->field.x + (int32_t)((double)MIN(x, viewport->across - 1) * viewport->scale_x);
    dot->y =
        4 * viewport->field.y + (int32_t)((double)MIN(y, viewport->span - 1) * viewport->scale_y);
    return viewport->field.width > 0 && viewport->field.height > 0;
}

/* The same for a sprite, which may reach into view from outside. */
bool viewport_near(const Viewport *viewport, Place place, HalfCell *at);

/* The place at the upper left corner of a dot. */
Place viewport_dot_place(const Viewport *viewport, int32_t dot_x, int32_t dot_y);

/* The place in the middle of a cell. */
Place viewport_place(const Viewport *viewport, int32_t x, int32_t y);

/* A `share` of the way, from 0 to 1, starting and ending gently. */
Camera camera_between(Camera from, Camera to, const Space *space, double share);

#endif
