/* A body sampled on a lattice. Two points are neighbours if they differ by 0 or 1 on every axis,
 * all in the same direction: these are the edges of the tetrahedra that the mesh is cut from. */
#ifndef BODY_VOXELS_H
#define BODY_VOXELS_H

#include "body/body.h"

typedef struct {
    int32_t size[3];
    int8_t *depths; /* about how far below the surface, up to DEEPEST; negative outside; never 0 */
} Voxels;

enum { DEEPEST = 127, PLINTH_ROOM = 9 };
#define SKIN 2.5F /* the depth, in lattice steps, that DEEPEST stands for */

static inline int8_t *voxel_row(const Voxels *voxels, int32_t y, int32_t z) {
    return voxels->depths + ((ptrdiff_t)z * voxels->size[1] + y) * voxels->size[0];
}

/* The inside is in one piece, and so is the outside, which takes in the whole border. */
Voxels voxels_of(const Body *body, bool based);

/* Thickens a body, and stands it on a plinth with a stem up to `heart`, a point of the lattice
 * within it. The lattice must be PLINTH_ROOM larger than the body on every side. */
void voxels_add_plinth(const Voxels *voxels, Point heart);

#endif
