#include "camera.h"

static int64_t near_edge(int32_t centre, int64_t span, bool wraps) {
    const int64_t edge = centre - span / 2;
    return wraps && span < SPACE_SPAN ? edge : CLAMP(edge, 0, SPACE_SPAN - span);
}

Viewport camera_viewport(const Camera *camera, const Space *space, Rect field) {
    const int64_t span = (int64_t)(SPACE_SPAN / camera->zoom);
    const bool wraps = space->edges == EDGES_WRAP;
    return (Viewport){
        .field = field,
        .left = near_edge(camera->centre.x, span, wraps),
        .top = near_edge(camera->centre.y, span, wraps),
        .span = span,
        .scale_x = 2.0 * MAX(field.width, 1) / (double)span,
        .scale_y = 4.0 * MAX(field.height, 1) / (double)span,
        .wraps = wraps,
    };
}

static int32_t in_world(const Viewport *viewport, double ticks) {
    const int64_t whole = (int64_t)ticks;
    return (int32_t)(viewport->wraps ? whole & (SPACE_SPAN - 1) : CLAMP(whole, 0, SPACE_SPAN));
}

static Place place_in_view(const Viewport *viewport, double x, double y) {
    return (Place){in_world(viewport, (double)viewport->left + x),
                   in_world(viewport, (double)viewport->top + y)};
}

Place viewport_dot_place(const Viewport *viewport, int32_t dot_x, int32_t dot_y) {
    return place_in_view(viewport, (dot_x - 2 * viewport->field.x) / viewport->scale_x,
                         (dot_y - 4 * viewport->field.y) / viewport->scale_y);
}

Place viewport_place(const Viewport *viewport, int32_t x, int32_t y) {
    return viewport_dot_place(viewport, 2 * x + 1, 4 * y + 2);
}

void camera_zoom(Camera *camera, const Viewport *viewport, double zoom, Place anchor) {
    zoom = CLAMP(zoom, 1, ZOOM_MAX);
    const double middle = (double)viewport->span / 2;
    const double x = in_world(viewport, (double)(anchor.x - viewport->left));
    const double y = in_world(viewport, (double)(anchor.y - viewport->top));
    const double shrink = camera->zoom / zoom;
    camera->centre = place_in_view(viewport, x + (middle - x) * shrink, y + (middle - y) * shrink);
    camera->zoom = zoom;
}

void camera_pan(Camera *camera, const Viewport *viewport, int32_t columns, int32_t rows) {
    const double middle = (double)viewport->span / 2;
    camera->centre = place_in_view(viewport, middle + 2 * columns / viewport->scale_x,
                                   middle + 4 * rows / viewport->scale_y);
}

/* The centre moves in step with the view's width, so that the goal never leaves the screen. The
 * whole world's view is reached without crossing a seam. */
Camera camera_between(Camera from, Camera to, const Space *space, double share) {
    const double eased = share * share * (3 - 2 * share);
    const double zoom = from.zoom * pow(to.zoom / from.zoom, eased);
    const bool alike = fabs(to.zoom - from.zoom) < 0.01;
    const double way = alike ? eased : (1 / zoom - 1 / from.zoom) / (1 / to.zoom - 1 / from.zoom);
    const Space route = from.zoom == 1 || to.zoom == 1
                            ? space_make(space->width, space->height, EDGES_WALLS)
                            : *space;
    const Place start = camera_centre(&from);
    const Vec offset = space_offset(&route, start, camera_centre(&to));
    return share >= 1 ? to
                      : (Camera){zoom, space_shifted(&route, start, vec_scale(offset, (float)way))};
}
