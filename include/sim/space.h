/* The world's rectangle and its edges. x grows to the right and y downwards. */
#ifndef SIM_SPACE_H
#define SIM_SPACE_H

#include "base/base.h"

#include <math.h>

/* A length or a velocity, in world units. */
typedef struct {
    float x, y;
} Vec;

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_scale(Vec v, float factor) {
    return (Vec){v.x * factor, v.y * factor};
}

static inline float vec_square(Vec v) {
    return v.x * v.x + v.y * v.y;
}

#define SHORTEST_SQUARE 1e-24F

/* `v` at the given length; zero if `v` is too short to have a direction. */
static inline Vec vec_resize(Vec v, float length) {
    const float square = vec_square(v);
    return square > SHORTEST_SQUARE ? vec_scale(v, length / sqrtf(square)) : (Vec){0, 0};
}

static inline Vec vec_unit(Vec v) {
    return vec_resize(v, 1);
}

/* A position, in ticks: each side of the world is SPACE_SPAN ticks long. With whole numbers the
 * seam of a wrapping world is like any other line in it, and precision is the same everywhere. */
enum { SPACE_BITS = 30, SPACE_SPAN = 1 << SPACE_BITS };

typedef struct {
    int32_t x, y; /* 0 to SPACE_SPAN, both included */
} Place;

typedef enum { EDGES_WRAP, EDGES_WALLS } Edges;

typedef struct {
    double width, height;
    double ticks_x, ticks_y; /* in one world unit */
    Edges edges;
    uint32_t shift; /* a difference shifted left by this overflows into the short way round */
    Vec unit;       /* world units in one shifted tick */
} Space;

Space space_make(double width, double height, Edges edges);

/* The place of a point in world units. A point outside is moved to the nearest edge. */
Place space_place(const Space *space, double x, double y);

/* The same, but that a wrapping world goes on for ever. */
Place space_reach(const Space *space, double x, double y);

static inline double space_x(const Space *space, Place place) {
    return place.x / space->ticks_x;
}

static inline double space_y(const Space *space, Place place) {
    return place.y / space->ticks_y;
}

/* The shortest way between two places: across the seam if the world wraps, never through walls. */
static inline Vec space_offset(const Space *space, Place from, Place to) {
    const int32_t x = (int32_t)((uint32_t)(to.x - from.x) << space->shift);
    const int32_t y = (int32_t)((uint32_t)(to.y - from.y) << space->shift);
    return (Vec){(float)x * space->unit.x, (float)y * space->unit.y};
}

static inline int32_t space_move_axis(Edges edges, int32_t from, double ticks, float *velocity) {
    const int64_t to = from + (int64_t)ticks;
    if (edges == EDGES_WRAP) {
        return (int32_t)((uint64_t)to & (SPACE_SPAN - 1));
    }
    if (to < 0 || to > SPACE_SPAN) {
        *velocity = -*velocity;
        return to < 0 ? 0 : SPACE_SPAN;
    }
    return (int32_t)to;
}

/* Moves for `seconds`. What passes a wall is put on it, and its velocity is reflected. */
static inline void space_move(const Space *space, Place *place, Vec *velocity, double seconds) {
    const double x = (double)velocity->x * seconds * space->ticks_x;
    const double y = (double)velocity->y * seconds * space->ticks_y;
    place->x = space_move_axis(space->edges, place->x, x, &velocity->x);
    place->y = space_move_axis(space->edges, place->y, y, &velocity->y);
}

static inline Place space_shifted(const Space *space, Place place, Vec offset) {
    space_move(space, &place, &offset, 1);
    return place;
}

/* The share of the world, 0 to 1, in the square that holds a circle of this radius. */
double space_share(const Space *space, double radius);

/* Whole degrees from 0 to 359: 0 is up and 90 is right. For display, not for a step. */
int32_t heading_degrees(Vec velocity);

#endif
