#include "camera.h"

enum { SPRITE_MARGIN = 12 }; /* pixels: more than half of any sprite, and a whole tree */

enum { HAIR = 256 }; /* ticks: keeps round places off the line between two cells */

static bool moves_by_cells(int64_t span) {
    return (double)span <= SPACE_SPAN / CLOSE_UP_ZOOM;
}

/* Close up, it is a whole number of cells from the world's edge. Then what stands still keeps its
 * look as the view moves, and the centre stays in one cell. */
static int64_t near_edge(int32_t centre, int64_t span, int32_t cells, bool wraps) {
    int64_t edge = centre - span / 2;
    if (moves_by_cells(span) && cells > 1) {
        edge = (((int64_t)centre + HAIR) * cells / span - cells / 2) * span / cells - HAIR;
    }
    return wraps && span < SPACE_SPAN ? edge : CLAMP(edge, 0, SPACE_SPAN - span);
}

/* From the near edge to a centre that gives this same edge. */
static double middle_of(int64_t span, int32_t cells) {
    const int32_t cell = cells / 2;
    return (double)span * (moves_by_cells(span) && cells > 1 ? (cell + 0.5) / cells : 0.5);
}

Viewport camera_viewport(const Camera *camera, const Space *space, Rect field) {
    const int64_t span = (int64_t)(SPACE_SPAN / camera->zoom);
    const bool wraps = space->edges == EDGES_WRAP;
    return (Viewport){
        .field = field,
        .left = near_edge(camera->centre.x, span, field.width, wraps),
        .top = near_edge(camera->centre.y, span, field.height, wraps),
        .span = span,
        .across = span,
        .scale_x = 2.0 * MAX(field.width, 1) / (double)span,
        .scale_y = 4.0 * MAX(field.height, 1) / (double)span,
        .wraps = wraps,
    };
}

Viewport viewport_cropped(Viewport viewport, const Space *space) {
    const double share = viewport.scale_x * space->height / (viewport.scale_y * space->width);
    if (share < 1) {
        viewport.across = MAX((int64_t)((double)viewport.span * share), 1);
        viewport.left += (viewport.span - viewport.across) / 2;
        viewport.scale_x *= (double)viewport.span / (double)viewport.across;
    }
    return viewport;
}

static int32_t in_world(const Viewport *viewport, double ticks) {
    const int64_t whole = (int64_t)ticks;
    return (int32_t)(viewport->wraps ? whole & (SPACE_SPAN - 1) : CLAMP(whole, 0, SPACE_SPAN));
}

static Place place_in_view(const Viewport *viewport, double x, double y) {
    return (Place){in_world(viewport, (double)viewport->left + x),
                   in_world(viewport, (double)viewport->top + y)};
}

/* In pixels from the near edge, the short way round. */
static int32_t pixels_in(const Viewport *viewport, int64_t ticks, double scale) {
    const int64_t behind = (SPACE_SPAN - viewport->span) / 2;
    ticks = viewport->wraps ? ((ticks + behind) & (SPACE_SPAN - 1)) - behind : ticks;
    return (int32_t)floor((double)ticks * scale / 2);
}

bool viewport_near(const Viewport *viewport, Place place, HalfCell *at) {
    const Rect field = viewport->field;
    const int32_t x = pixels_in(viewport, place.x - viewport->left, viewport->scale_x);
    const int32_t y = pixels_in(viewport, place.y - viewport->top, viewport->scale_y);
    *at = (HalfCell){field.x + x, 2 * field.y + y};
    return x > -SPRITE_MARGIN && x < field.width + SPRITE_MARGIN && y > -SPRITE_MARGIN &&
           y < 2 * field.height + SPRITE_MARGIN;
}

Place viewport_dot_place(const Viewport *viewport, int32_t dot_x, int32_t dot_y) {
    return place_in_view(viewport, (dot_x - 2 * viewport->field.x) / viewport->scale_x,
                         (dot_y - 4 * viewport->field.y) / viewport->scale_y);
}

Place viewport_place(const Viewport *viewport, int32_t x, int32_t y) {
    return viewport_dot_place(viewport, 2 * x + 1, 4 * y + 2);
}

/* From the near edge to the new centre. Where the view will move by whole cells, the anchor is
 * aimed at the middle of its cell, so that rounding leaves it there. */
static double zoomed_middle(int64_t span, double anchor, double shrink, int32_t cells) {
    const int64_t after = (int64_t)((double)span * shrink);
    double share = anchor / (double)span;
    if (moves_by_cells(after) && cells > 1) {
        share = (floor(share * cells) + 0.5) / cells;
    }
    return anchor - share * (double)after + middle_of(after, cells);
}

void camera_zoom(Camera *camera, const Viewport *viewport, double zoom, Place anchor) {
    zoom = CLAMP(zoom, 1, ZOOM_MAX);
    const double x = in_world(viewport, (double)(anchor.x - viewport->left));
    const double y = in_world(viewport, (double)(anchor.y - viewport->top));
    const double shrink = camera->zoom / zoom;
    camera->centre =
        place_in_view(viewport, zoomed_middle(viewport->span, x, shrink, viewport->field.width),
                      zoomed_middle(viewport->span, y, shrink, viewport->field.height));
    camera->zoom = zoom;
}

void camera_pan(Camera *camera, const Viewport *viewport, int32_t columns, int32_t rows) {
    camera->centre = place_in_view(
        viewport,
        middle_of(viewport->span, viewport->field.width) + 2 * columns / viewport->scale_x,
        middle_of(viewport->span, viewport->field.height) + 4 * rows / viewport->scale_y);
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
