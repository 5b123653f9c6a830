/* A solid, as the union of its parts. The picture and the mesh are both made from this. z is up. */
#ifndef BODY_BODY_H
#define BODY_BODY_H

#include "base/base.h"

#include <math.h>

typedef struct {
    float x, y, z;
} Point;

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Point point_scale(Point p, float factor) {
    return (Point){p.x * factor, p.y * factor, p.z * factor};
}

static inline float point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Point point_cross(Point a, Point b) {
    return (Point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float point_length(Point p) {
    return sqrtf(point_dot(p, p));
}

static inline Point point_unit(Point p) {
    return point_scale(p, 1 / MAX(point_length(p), 1e-20F));
}

/* The direction at angle `around` the z axis and `down` from it. */
static inline Point point_towards(float around, float down) {
    return (Point){sinf(down) * cosf(around), sinf(down) * sinf(around), cosf(down)};
}

enum { PROFILE_STEPS = 64, SHAPES_MAX = 3, PARTS_MAX = 160 };

/* A radius, at most 1, for each angle. A full turn runs through the samples `sweeps` times,
 * forwards and backwards in turn. */
typedef struct {
    float samples[PROFILE_STEPS + 2]; /* the last one twice */
    float sweeps;
    float least;
} Profile;

static inline float profile_at(const Profile *profile, float angle) {
    const float pairs = angle * profile->sweeps * (float)(0.25 / PI);
    const float at = (1 - fabsf(2 * (pairs - floorf(pairs)) - 1)) * PROFILE_STEPS;
    const int32_t below = (int32_t)at;
    const float *sample = profile->samples + below;
    return sample[0] + (sample[1] - sample[0]) * (at - (float)below);
}

/* Its radius in a direction is the product of its two profiles at that direction's angles. */
typedef struct {
    Profile around, down;
} Shape;

static inline float shape_radius(const Shape *shape, float around, float down) {
    return profile_at(&shape->around, around) * profile_at(&shape->down, down);
}

typedef struct {
    Point centre;
    Point axes[3]; /* the shape's x, y and z, at right angles; z is the longest */
    uint32_t shape;
    uint32_t level; /* 0 for the trunk, and 1 more than what it grows on */
} Part;

static inline Point part_direction(const Part *part, Point own) {
    return point_add(
        point_add(point_scale(part->axes[0], own.x), point_scale(part->axes[1], own.y)),
        point_scale(part->axes[2], own.z));
}

static inline float part_reach(const Part *part) {
    return point_length(part->axes[2]);
}

/* It lies within 1 of the origin, and its first part overlaps all that follow, or one that does. */
typedef struct {
    Shape shapes[SHAPES_MAX];
    Part parts[PARTS_MAX];
    uint32_t part_count;
    float tilt; /* radians from above by which it is best seen, beyond the usual */
} Body;

#endif
