/* Each part becomes a net whose meshes are a few dots across, or wider if the body would have too
 * many, so the cost is bounded. In view space x is right, y is down and z is towards the eye. */
#include "body/raster.h"

#include "base/sort.h"

#include <stdlib.h>
#include <string.h>

enum { LINES_MIN = 5, LINES_MAX = 160 }; /* of a net, each way */

#define FINEST_MESH 2.0F /* dots */
#define MESHES_A_BODY 12000.0F
#define FINEST_LOBE 5.0F /* dots; narrower ones would shade as speckles */
#define FAR (-1e9F)

typedef struct {
    const Picture *picture;
    float *depths;
    Point rows[3]; /* from the body to the view */
    float scale;   /* dots in one unit of the body */
} Focus;

/* Where two lines of a net cross. */
typedef struct {
    Point at;
    float shade;         /* 1 to 255 */
    int32_t column, row; /* of the next dot to the right and below, held to the picture's edges */
} Vertex;

/* The last vertex repeats the first. */
typedef struct {
    Vertex vertices[LINES_MAX + 1];
    float sine, cosine; /* of its angle from the pole */
} Ring;

typedef struct {
    const Shape *shape;
    Point centre, pole;
    Point spokes[LINES_MAX]; /* at the equator, one for each meridian */
    float radii[LINES_MAX];
    int32_t meridians, parallels;
    float girth;     /* a spoke's length */
    float roundness; /* how far it is shaded as if it had no lobes, from 0 to 1 */
    float paleness;
} Net;

static Point in_view(const Focus *focus, Point point) {
    return (Point){point_dot(focus->rows[0], point), point_dot(focus->rows[1], point),
                   point_dot(focus->rows[2], point)};
}

/* What is nearer is brighter. The margins keep a blend of shades within 1 to 255. */
static float shade_of(const Focus *focus, Point normal, float depth, float paleness) {
    const Point key = {-0.48F, -0.6F, 0.64F};
    const float facing = point_dot(normal, key);
    const float lit = (facing + fabsf(facing)) / 2;
    const float gleam = lit * lit * lit * lit;
    const float shade = (0.14F + 0.2F * normal.z + 0.42F * lit + 0.14F * gleam * gleam + paleness) *
                        (1 + 0.22F * depth / focus->scale);
    return 1.5F + 253 * CLAMP(shade, 0.02F, 0.98F);
}

static void fill_triangle(const Focus *focus, const Vertex *a, const Vertex *b, const Vertex *c) {
    const Point ab = point_subtract(b->at, a->at);
    const Point ac = point_subtract(c->at, a->at);
    const float area = ab.x * ac.y - ab.y * ac.x;
    if (area < 1e-6F) { /* it faces away */
        return;
    }
    const int32_t left = MIN(a->column, MIN(b->column, c->column));
    const int32_t right = MAX(a->column, MAX(b->column, c->column));
    const int32_t top = MIN(a->row, MIN(b->row, c->row));
    const int32_t bottom = MAX(a->row, MAX(b->row, c->row));
    /* At a dot's offset from a: how far it is towards b, towards c, and towards the eye. */
    const float inverse = 1 / area;
    const Point by_x = point_scale((Point){ac.y, -ab.y, ac.y * ab.z - ab.y * ac.z}, inverse);
    const Point by_y = point_scale((Point){-ac.x, ab.x, ab.x * ac.z - ac.x * ab.z}, inverse);
    Point start = point_add(point_scale(by_x, (float)left - a->at.x),
                            point_scale(by_y, (float)top - a->at.y));
    start.z += a->at.z;
    const ptrdiff_t width = focus->picture->width;
    for (int32_t y = top; y < bottom; y++, start = point_add(start, by_y)) {
        float *depths = focus->depths + y * width;
        Point to = start;
        for (int32_t x = left; x < right; x++, to = point_add(to, by_x)) {
            if (to.z > depths[x] && MIN(MIN(to.x, to.y), 1 - to.x - to.y) > -1e-4F) {
                depths[x] = to.z;
                focus->picture->shades[y * width + x] =
                    (uint8_t)(a->shade + to.x * (b->shade - a->shade) +
                              to.y * (c->shade - a->shade));
            }
        }
    }
}

static int32_t next_dot(float position, int32_t dots) {
    const int32_t next = (int32_t)(position + 1);
    return CLAMP(next, 0, dots);
}

static void place_ring(const Focus *focus, const Net *net, int32_t parallel, Ring *ring) {
    const float down = (float)PI * (float)parallel / (float)net->parallels;
    const float radius = profile_at(&net->shape->down, down);
    ring->sine = sinf(down);
    ring->cosine = cosf(down);
    const float out = radius * ring->sine;
    const Point up = point_scale(net->pole, radius * ring->cosine);
    for (int32_t i = 0; i < net->meridians; i++) {
        const Point ray = point_add(point_scale(net->spokes[i], out), up);
        const Point at = point_add(net->centre, point_scale(ray, net->radii[i]));
        ring->vertices[i] = (Vertex){at, 0, next_dot(at.x, focus->picture->width),
                                     next_dot(at.y, focus->picture->height)};
    }
    ring->vertices[net->meridians] = ring->vertices[0];
}

/* A vertex faces as its four neighbours do, which smooths the net. */
static void shade_ring(const Focus *focus, const Net *net, const Ring *above, Ring *ring,
                       const Ring *below) {
    const Point up = point_scale(point_unit(net->pole), net->roundness * ring->cosine);
    const float out = net->roundness * ring->sine / net->girth;
    Point before = ring->vertices[net->meridians - 1].at;
    for (int32_t i = 0; i < net->meridians; i++) {
        Vertex *vertex = &ring->vertices[i];
        const Point normal =
            point_cross(point_subtract(vertex[1].at, before),
                        point_subtract(below->vertices[i].at, above->vertices[i].at));
        const Point eased = point_add(point_scale(point_unit(normal), 1 - net->roundness),
                                      point_add(point_scale(net->spokes[i], out), up));
        vertex->shade = shade_of(focus, point_unit(eased), vertex->at.z, net->paleness);
        before = vertex->at;
    }
    ring->vertices[net->meridians].shade = ring->vertices[0].shade;
}

/* A pole has no width to tell which way it faces. */
static void shade_pole(const Net *net, Ring *pole, const Ring *next) {
    for (int32_t i = 0; i <= net->meridians; i++) {
        pole->vertices[i].shade = next->vertices[i].shade;
    }
}

static void fill_band(const Focus *focus, const Net *net, const Ring *above, const Ring *below) {
    for (int32_t i = 0; i < net->meridians; i++) {
        fill_triangle(focus, &above->vertices[i], &above->vertices[i + 1], &below->vertices[i + 1]);
        fill_triangle(focus, &above->vertices[i], &below->vertices[i + 1], &below->vertices[i]);
    }
}

static void draw_net(const Focus *focus, const Net *net) {
    Ring rings[3];
    place_ring(focus, net, 0, &rings[0]);
    place_ring(focus, net, 1, &rings[1]);
    for (int32_t j = 1; j <= net->parallels; j++) {
        Ring *above = &rings[(j - 1) % 3];
        Ring *ring = &rings[j % 3];
        Ring *below = &rings[(j + 1) % 3];
        if (j < net->parallels) {
            place_ring(focus, net, j + 1, below);
            shade_ring(focus, net, above, ring, below);
        } else {
            shade_pole(net, ring, above);
        }
        if (j == 1) {
            shade_pole(net, above, ring);
        }
        fill_band(focus, net, above, ring);
    }
}

/* Where there are enough lines, one runs along each ridge and each furrow, so lobes are even. */
static int32_t line_count(float wanted, float ridges_and_furrows) {
    const int32_t lines = (int32_t)CLAMP(wanted, LINES_MIN, LINES_MAX);
    const int32_t unit = MAX((int32_t)ridges_and_furrows, 1);
    const int32_t even = MIN((lines + unit / 2) / unit, LINES_MAX / unit) * unit;
    return even >= LINES_MIN ? even : lines;
}

static Point middle_of(const Picture *picture) {
    return (Point){(float)(picture->width - 1) / 2, (float)(picture->height - 1) / 2, 0};
}

static bool in_picture(const Focus *focus, const Part *part) {
    const Point middle = middle_of(focus->picture);
    const Point centre = in_view(focus, part->centre);
    const Point x = in_view(focus, part->axes[0]);
    const Point y = in_view(focus, part->axes[1]);
    const Point z = in_view(focus, part->axes[2]);
    return fabsf(centre.x) <= middle.x + point_length((Point){x.x, y.x, z.x}) &&
           fabsf(centre.y) <= middle.y + point_length((Point){x.y, y.y, z.y});
}

/* Lengths in dots. */
static float equator_of(const Focus *focus, const Part *part) {
    return (float)(2 * PI) * point_length(part->axes[0]) * focus->scale;
}

static float meridian_of(const Focus *focus, const Part *part) {
    return (float)PI * part_reach(part) * focus->scale;
}

/* Outgrowths are paler than the trunk. */
static void draw_part(const Focus *focus, const Shape *shape, const Part *part, float mesh) {
    const float lobes = MAX(shape->around.sweeps, shape->down.sweeps);
    Net net = {
        .shape = shape,
        .centre = point_add(in_view(focus, part->centre), middle_of(focus->picture)),
        .pole = in_view(focus, part->axes[2]),
        .meridians = line_count(equator_of(focus, part) / mesh, 2 * shape->around.sweeps),
        .parallels = line_count(meridian_of(focus, part) / mesh, shape->down.sweeps),
        .girth = point_length(part->axes[0]) * focus->scale,
        .roundness = MIN(FINEST_LOBE * lobes / equator_of(focus, part), 0.7F),
        .paleness = 0.035F * (float)part->level,
    };
    const Point x = in_view(focus, part->axes[0]);
    const Point y = in_view(focus, part->axes[1]);
    for (int32_t i = 0; i < net.meridians; i++) {
        const float angle = (float)(2 * PI) * (float)i / (float)net.meridians;
        net.spokes[i] = point_add(point_scale(x, cosf(angle)), point_scale(y, sinf(angle)));
        net.radii[i] = profile_at(&shape->around, angle);
    }
    draw_net(focus, &net);
}

/* The nearest first, so that most hidden dots fail at their first test. */
static void draw_parts(const Focus *focus, const Body *body) {
    SortKey order[PARTS_MAX];
    uint32_t count = 0;
    float area = 0;
    for (uint32_t i = 0; i < body->part_count; i++) {
        const Part *part = &body->parts[i];
        if (in_picture(focus, part)) {
            order[count++] =
                (SortKey){(uint64_t)(2 * focus->scale - in_view(focus, part->centre).z), i};
            area += equator_of(focus, part) * meridian_of(focus, part);
        }
    }
    sort_by_key(order, count);
    const float mesh = MAX(sqrtf(area / MESHES_A_BODY), FINEST_MESH);
    for (uint32_t i = 0; i < count; i++) {
        const Part *part = &body->parts[order[i].index];
        draw_part(focus, &body->shapes[part->shape], part, mesh);
    }
}

/* A dot well behind a neighbour towards the light is in its shadow. That outlines parts. */
static void add_shadows(const Focus *focus) {
    const Picture *picture = focus->picture;
    const int32_t gap = 1 + (int32_t)(focus->scale / 45);
    for (int32_t y = gap; y < picture->height; y++) {
        for (int32_t x = gap; x < picture->width; x++) {
            const int32_t at = y * picture->width + x;
            const float *depth = &focus->depths[at];
            const float nearer = MAX(depth[-gap], depth[-(ptrdiff_t)gap * picture->width]);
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
        const float reach = part_reach(part) * (body->part_count > 1 ? 0.8F : 1);
        across = MAX(across, out + reach);
        upright = MAX(upright, fabsf(part->centre.z * (float)cos(pose.tilt)) +
                                   fabsf(out * (float)sin(pose.tilt)) + reach);
    }
    return (float)pose.zoom *
           MIN((float)picture->width / across, (float)picture->height / upright) / 2;
}

void render_body(const Body *body, Pose pose, const Picture *picture) {
    pose.tilt += (double)body->tilt;
    const size_t dots = (size_t)picture->width * (size_t)picture->height;
    pose.tilt += body->part_count == 1 ? 0.55 : 0; /* a lone shape shows its lobes from above */
    const float scale = fitting_scale(body, pose, picture);
    const float level = (float)cos(pose.tilt);
    const float raised = (float)sin(pose.tilt);
    const Point right = {(float)cos(pose.turn) * scale, (float)sin(pose.turn) * scale, 0};
    const Point forward = {right.y, -right.x, 0};
    const Point up = {0, 0, scale};
    const Focus focus = {
        picture,
        reallocate(NULL, dots, sizeof(float)),
        {right, point_subtract(point_scale(forward, raised), point_scale(up, level)),
         point_add(point_scale(forward, level), point_scale(up, raised))},
        scale,
    };
    memset(picture->shades, 0, dots);
    for (size_t i = 0; i < dots; i++) {
        focus.depths[i] = FAR;
    }
    draw_parts(&focus, body);
    add_shadows(&focus);
    free(focus.depths);
}
