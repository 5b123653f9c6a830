/* Each part becomes a net of triangles a few dots across, so the cost follows the picture's size
 * and not the body's detail. In view space x is right, y is down and z is towards the eye. */
#include "render.h"

#include <stdlib.h>
#include <string.h>

enum { MERIDIANS_MIN = 6, MERIDIANS_MAX = 160 };

#define DOTS_A_TRIANGLE 2.2F
#define FAR (-1e9F)

typedef struct {
    const Picture *picture;
    float *depths;
    Point rows[3]; /* from the body to the view */
    float scale;
} View;

static Point in_view(const View *view, Point point) {
    return (Point){point_dot(view->rows[0], point), point_dot(view->rows[1], point),
                   point_dot(view->rows[2], point)};
}

/* Outgrowths are paler than the trunk, and what is nearer is brighter. */
static uint8_t shade_of(const View *view, Point normal, float depth, uint32_t level) {
    const Point key = {-0.48F, -0.6F, 0.64F};
    const float lit = MAX(point_dot(normal, key), 0);
    const float gleam = lit * lit * lit * lit;
    const float shade =
        (0.14F + 0.2F * normal.z + 0.42F * lit + 0.14F * gleam * gleam + 0.035F * (float)level) *
        (1 + 0.22F * depth / view->scale);
    return (uint8_t)(1 + 254 * CLAMP(shade, 0, 1));
}

static void fill_triangle(const View *view, Point a, Point b, Point c, uint32_t level) {
    const Picture *picture = view->picture;
    const Point normal = point_cross(point_subtract(b, a), point_subtract(c, a));
    if (normal.z < 1e-6F) { /* it faces away */
        return;
    }
    const int32_t left = (int32_t)ceilf(fmaxf(MIN(a.x, MIN(b.x, c.x)), 0));
    const int32_t top = (int32_t)ceilf(fmaxf(MIN(a.y, MIN(b.y, c.y)), 0));
    const float right = fminf(MAX(a.x, MAX(b.x, c.x)), (float)picture->width - 1);
    const float bottom = fminf(MAX(a.y, MAX(b.y, c.y)), (float)picture->height - 1);
    uint8_t shade = 0;
    for (int32_t y = top; (float)y <= bottom; y++) {
        for (int32_t x = left; (float)x <= right; x++) {
            const float dx = (float)x - a.x;
            const float dy = (float)y - a.y;
            const float to_b = (dx * (c.y - a.y) - dy * (c.x - a.x)) / normal.z;
            const float to_c = (dy * (b.x - a.x) - dx * (b.y - a.y)) / normal.z;
            const float depth = a.z + to_b * (b.z - a.z) + to_c * (c.z - a.z);
            const int32_t at = y * picture->width + x;
            if (to_b >= -1e-4F && to_c >= -1e-4F && to_b + to_c <= 1.0001F &&
                depth > view->depths[at]) {
                shade = shade ? shade : shade_of(view, point_unit(normal), depth, level);
                view->depths[at] = depth;
                picture->shades[at] = shade;
            }
        }
    }
}

static void draw_part(const View *view, const Shape *shape, const Part *part) {
    const Point middle = {(float)(view->picture->width - 1) / 2,
                          (float)(view->picture->height - 1) / 2, 0};
    const Point centre = point_add(in_view(view, part->centre), middle);
    const float reach = part_reach(part) * view->scale;
    if (fabsf(centre.x - middle.x) > middle.x + reach ||
        fabsf(centre.y - middle.y) > middle.y + reach) {
        return;
    }
    const Point axes[3] = {in_view(view, part->axes[0]), in_view(view, part->axes[1]),
                           in_view(view, part->axes[2])};
    const float around = (float)(2 * PI) * point_length(axes[0]) / DOTS_A_TRIANGLE;
    const int32_t meridians = (int32_t)CLAMP(around, MERIDIANS_MIN, MERIDIANS_MAX);
    const int32_t parallels = (int32_t)CLAMP((float)PI * reach / DOTS_A_TRIANGLE, 4, MERIDIANS_MAX);

    Point spokes[MERIDIANS_MAX + 1];
    float radii[MERIDIANS_MAX + 1];
    for (int32_t i = 0; i <= meridians; i++) {
        const float angle = (float)(2 * PI) * (float)(i % meridians) / (float)meridians;
        spokes[i] = point_add(point_scale(axes[0], cosf(angle)), point_scale(axes[1], sinf(angle)));
        radii[i] = profile_at(&shape->around, angle);
    }
    Point rings[2][MERIDIANS_MAX + 1];
    for (int32_t j = 0; j <= parallels; j++) {
        const float down = (float)PI * (float)j / (float)parallels;
        const float radius = profile_at(&shape->down, down);
        const float out = sinf(down);
        const Point up = point_scale(axes[2], cosf(down));
        Point *ring = rings[j % 2];
        const Point *above = rings[1 - j % 2];
        for (int32_t i = 0; i <= meridians; i++) {
            ring[i] = point_add(
                centre, point_scale(point_add(point_scale(spokes[i], out), up), radius * radii[i]));
            if (i > 0 && j > 0) {
                fill_triangle(view, above[i - 1], above[i], ring[i], part->level);
                fill_triangle(view, above[i - 1], ring[i], ring[i - 1], part->level);
            }
        }
    }
}

/* A dot that lies well behind a neighbour towards the light is in its shadow. That outlines parts.
 */
static void add_shadows(const View *view) {
    const Picture *picture = view->picture;
    const int32_t gap = 1 + (int32_t)(view->scale / 45);
    for (int32_t y = gap; y < picture->height; y++) {
        for (int32_t x = gap; x < picture->width; x++) {
            const int32_t at = y * picture->width + x;
            const float *depth = &view->depths[at];
            const float nearer = fmaxf(depth[-gap], depth[-(ptrdiff_t)gap * picture->width]);
            if (picture->shades[at] && nearer - *depth > 3.5F * (float)gap) {
                picture->shades[at] = (uint8_t)(1 + picture->shades[at] * 11 / 20);
            }
        }
    }
}

/* Dots in one unit of the body. A part seldom fills the whole of its reach. */
static float fitting_scale(const Body *body, Pose pose, const Picture *picture) {
    float across = 0;
    float upright = 0;
    for (const Part *part = body->parts; part < body->parts + body->part_count; part++) {
        const float out = hypotf(part->centre.x, part->centre.y);
        const float reach = part_reach(part) * (body->part_count > 1 ? 0.7F : 1);
        across = MAX(across, out + reach);
        upright = MAX(upright, fabsf(part->centre.z * (float)cos(pose.tilt)) +
                                   fabsf(out * (float)sin(pose.tilt)) + reach);
    }
    return (float)pose.zoom *
           MIN((float)picture->width / across, (float)picture->height / upright) / 2;
}

void render_body(const Body *body, Pose pose, const Picture *picture) {
    const size_t dots = (size_t)picture->width * (size_t)picture->height;
    pose.tilt += body->part_count == 1 ? 0.55 : 0; /* a lone shape shows its lobes from above */
    const float scale = fitting_scale(body, pose, picture);
    const float level = (float)cos(pose.tilt);
    const float raised = (float)sin(pose.tilt);
    const Point right = {(float)cos(pose.turn) * scale, (float)sin(pose.turn) * scale, 0};
    const Point forward = {right.y, -right.x, 0};
    const Point up = {0, 0, scale};
    const View view = {
        picture,
        reallocate(NULL, dots, sizeof(float)),
        {right, point_subtract(point_scale(forward, raised), point_scale(up, level)),
         point_add(point_scale(forward, level), point_scale(up, raised))},
        scale,
    };
    memset(picture->shades, 0, dots);
    for (size_t i = 0; i < dots; i++) {
        view.depths[i] = FAR;
    }
    for (const Part *part = body->parts; part < body->parts + body->part_count; part++) {
        draw_part(&view, &body->shapes[part->shape], part);
    }
    add_shadows(&view);
    free(view.depths);
}
