/* Lengths are in steps of the lattice, which are about 0.6 mm at the default size. */
#include "voxels.h"

#define THICKENING 0.45F /* on every side, so that nothing is thinner than a nozzle of 0.4 mm */
#define PLINTH_HEIGHT 4.0F
#define SUNK 1.5F /* how far the body's lowest point lies within the plinth */
#define STEM_RADIUS 4.0F
#define PLINTH_SHARE 0.3F /* its radius, to the body's longest side */

typedef struct {
    Point centre; /* of mass */
    Point low, high;
} Extent;

static Extent thicken(const Voxels *voxels) {
    Extent extent = {.low = {INFINITY, INFINITY, INFINITY}};
    double sums[3] = {0};
    for (int32_t row = 0; row < voxels->size[1] * voxels->size[2]; row++) {
        int8_t *depths = voxel_row(voxels, row, 0);
        const int32_t z = row / voxels->size[1];
        for (int32_t x = 0; x < voxels->size[0]; x++) {
            const Point at = {(float)x, (float)(row % voxels->size[1]), (float)z};
            depths[x] =
                (int8_t)(MIN(depths[x] + (int32_t)(THICKENING * DEEPEST / SKIN), DEEPEST) | 1);
            if (depths[x] > 0) {
                extent.low = (Point){fminf(extent.low.x, at.x), fminf(extent.low.y, at.y),
                                     fminf(extent.low.z, at.z)};
                extent.high = (Point){fmaxf(extent.high.x, at.x), fmaxf(extent.high.y, at.y),
                                      fmaxf(extent.high.z, at.z)};
                sums[0] += (double)at.x;
                sums[1] += (double)at.y;
                sums[2]++;
            }
        }
    }
    extent.centre = (Point){(float)(sums[0] / sums[2]), (float)(sums[1] / sums[2]), 0};
    return extent;
}

/* The stem flares towards its foot. */
static float depth_in_stem(Point at, Point foot, Point heart) {
    const Point axis = point_subtract(heart, foot);
    const float along =
        CLAMP(point_dot(point_subtract(at, foot), axis) / fmaxf(point_dot(axis, axis), 1), 0, 1);
    const float flare = fmaxf(1 - along * point_length(axis) / (2 * STEM_RADIUS), 0);
    return STEM_RADIUS * (1 + flare * flare) -
           point_length(point_subtract(at, point_add(foot, point_scale(axis, along))));
}

/* The underside lies half way between two layers, and is cut after all else, so it is exactly flat.
 */
void voxels_add_plinth(const Voxels *voxels, Point heart) {
    const Extent extent = thicken(voxels);
    const Point sides = point_subtract(extent.high, extent.low);
    const Point foot = {extent.centre.x, extent.centre.y, extent.low.z + SUNK};
    const float room = fminf(fminf(foot.x, (float)voxels->size[0] - 1 - foot.x),
                             fminf(foot.y, (float)voxels->size[1] - 1 - foot.y)) -
                       3;
    const float radius =
        fminf(fmaxf(PLINTH_SHARE * fmaxf(sides.x, fmaxf(sides.y, sides.z)), 3 * STEM_RADIUS), room);
    const float bottom = foot.z - PLINTH_HEIGHT;
    for (int32_t row = 0; row < voxels->size[1] * voxels->size[2]; row++) {
        int8_t *depths = voxel_row(voxels, row, 0);
        const int32_t z = row / voxels->size[1];
        for (int32_t x = 0; x < voxels->size[0]; x++) {
            const Point at = {(float)x, (float)(row % voxels->size[1]), (float)z};
            const float in_disc =
                fminf(radius - hypotf(at.x - foot.x, at.y - foot.y), foot.z - at.z);
            const float depth = fmaxf(in_disc, depth_in_stem(at, foot, heart));
            const int32_t level =
                MAX(depths[x], (int32_t)(CLAMP(depth, -SKIN, SKIN) * (DEEPEST / SKIN)) | 1);
            if (at.z < bottom + 1) {
                depths[x] = (int8_t)(at.z > bottom && in_disc > 0 ? DEEPEST : -DEEPEST);
            } else {
                depths[x] = (int8_t)level;
            }
        }
    }
}
