#include "camera.h"

static int64_t near_edge(int32_t centre, int64_t span, bool wraps) {
    const int64_t edge = centre - span / 2;
    return wraps && span < SPACE_SPAN ? edge : CLAMP(edge, 0, SPACE_SPAN - span);
}

Lens camera_lens(const Camera *camera, const Space *space, Rect field) {
    const int64_t span = (int64_t)(SPACE_SPAN / camera->zoom);
    const bool wraps = space->edges == EDGES_WRAP;
    return (Lens){
        .field = field,
        .left = near_edge(camera->centre.x, span, wraps),
        .top = near_edge(camera->centre.y, span, wraps),
        .span = span,
        .scale_x = 2.0 * MAX(field.width, 1) / (double)span,
        .scale_y = 4.0 * MAX(field.height, 1) / (double)span,
        .wraps = wraps,
    };
}

static int32_t in_world(const Lens *lens, double ticks) {
    const int64_t whole = (int64_t)ticks;
    return (int32_t)(lens->wraps ? whole & (SPACE_SPAN - 1) : CLAMP(whole, 0, SPACE_SPAN));
}

static Place place_in_view(const Lens *lens, double x, double y) {
    return (Place){in_world(lens, (double)lens->left + x), in_world(lens, (double)lens->top + y)};
}

Place lens_place(const Lens *lens, int32_t x, int32_t y) {
    return place_in_view(lens, (2 * (x - lens->field.x) + 1) / lens->scale_x,
                         (4 * (y - lens->field.y) + 2) / lens->scale_y);
}

void camera_zoom(Camera *camera, const Lens *lens, double zoom, Place anchor) {
    zoom = CLAMP(zoom, 1, ZOOM_MAX);
    const double middle = (double)lens->span / 2;
    const double x = in_world(lens, (double)(anchor.x - lens->left));
    const double y = in_world(lens, (double)(anchor.y - lens->top));
    const double shrink = camera->zoom / zoom;
    camera->centre = place_in_view(lens, x + (middle - x) * shrink, y + (middle - y) * shrink);
    camera->zoom = zoom;
}

void camera_pan(Camera *camera, const Lens *lens, int32_t columns, int32_t rows) {
    const double middle = (double)lens->span / 2;
    camera->centre = place_in_view(lens, middle + 2 * columns / lens->scale_x,
                                   middle + 4 * rows / lens->scale_y);
}
