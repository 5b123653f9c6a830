/* A body as one closed surface, fit to print. */
#ifndef BODY_MESH_H
#define BODY_MESH_H

#include "body/body.h"

/* Anticlockwise, seen from outside. */
typedef struct {
    Point corners[3];
} Triangle;

typedef struct {
    Triangle *triangles; /* the caller frees them */
    uint32_t count, capacity;
} Mesh;

/* It stands on z = 0, centred on the z axis, and its longest side is `size`. Every edge is shared
 * by two triangles, and there is no loose piece or inner void. If `based`, it stands on a plinth
 * under its centre of mass, and its thinnest parts are thickened. */
Mesh mesh_body(const Body *body, double size, bool based);

#endif
