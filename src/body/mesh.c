/* Marching tetrahedra. Each cube is cut into six round its diagonal, the same way in every cube, so
 * the surface has no ambiguous case and always closes. */
#include "body/mesh.h"

#include "voxels.h"

#include <stdlib.h>

/* A corner of a cube is a number with one bit for each axis. All six have the same handedness. */
static const uint8_t tetrahedra[6][4] = {{0, 1, 3, 7}, {0, 3, 2, 7}, {0, 2, 6, 7},
                                         {0, 6, 4, 7}, {0, 4, 5, 7}, {0, 5, 1, 7}};

/* Crossings keep this far from the lattice points, so that no triangle is without area. */
#define CLEARANCE 0.04F

typedef struct {
    Point origin;
    int32_t depths[8];
} Cube;

static Point corner_of(const Cube *cube, uint32_t corner) {
    return point_add(cube->origin,
                     (Point){(float)(corner & 1), (float)(corner >> 1 & 1), (float)(corner >> 2)});
}

/* Always from the inside, so every tetrahedron on an edge finds the same point. */
static Point crossing(const Cube *cube, uint32_t in, uint32_t out) {
    const float share = (float)cube->depths[in] / (float)(cube->depths[in] - cube->depths[out]);
    const Point start = corner_of(cube, in);
    return point_add(start, point_scale(point_subtract(corner_of(cube, out), start),
                                        CLAMP(share, CLEARANCE, 1 - CLEARANCE)));
}

static void add_triangle(Mesh *mesh, bool mirrored, Point a, Point b, Point c) {
    if (mesh->count == mesh->capacity) {
        mesh->capacity = mesh->capacity * 3 / 2 + 4096;
        mesh->triangles = reallocate(mesh->triangles, mesh->capacity, sizeof(Triangle));
    }
    mesh->triangles[mesh->count++] = mirrored ? (Triangle){{a, c, b}} : (Triangle){{a, b, c}};
}

static void cut_tetrahedron(Mesh *mesh, const Cube *cube, const uint8_t corners[4]) {
    /* The inside corners go first. Each swap turns the tetrahedron into its mirror image. */
    uint32_t at[4] = {corners[0], corners[1], corners[2], corners[3]};
    uint32_t inside = 0;
    bool mirrored = false;
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t corner = at[i];
        if (cube->depths[corner] > 0) {
            mirrored ^= i != inside;
            at[i] = at[inside];
            at[inside++] = corner;
        }
    }
    if (inside == 1) {
        add_triangle(mesh, mirrored, crossing(cube, at[0], at[1]), crossing(cube, at[0], at[2]),
                     crossing(cube, at[0], at[3]));
    } else if (inside == 3) {
        add_triangle(mesh, mirrored, crossing(cube, at[0], at[3]), crossing(cube, at[1], at[3]),
                     crossing(cube, at[2], at[3]));
    } else if (inside == 2) {
        const Point from = crossing(cube, at[0], at[2]);
        const Point to = crossing(cube, at[1], at[3]);
        add_triangle(mesh, mirrored, from, crossing(cube, at[0], at[3]), to);
        add_triangle(mesh, mirrored, from, to, crossing(cube, at[1], at[2]));
    }
}

static void cut_row(Mesh *mesh, const Voxels *voxels, int32_t y, int32_t z) {
    const int8_t *rows[4] = {voxel_row(voxels, y, z), voxel_row(voxels, y + 1, z),
                             voxel_row(voxels, y, z + 1), voxel_row(voxels, y + 1, z + 1)};
    int32_t before = 0; /* how many of the four corners on the cube's low side are inside */
    for (int32_t x = 1; x < voxels->size[0]; x++) {
        const int32_t after =
            (rows[0][x] > 0) + (rows[1][x] > 0) + (rows[2][x] > 0) + (rows[3][x] > 0);
        if ((before + after) % 8 != 0) {
            Cube cube = {.origin = {(float)(x - 1), (float)y, (float)z}};
            for (int32_t corner = 0; corner < 8; corner++) {
                cube.depths[corner] = (int32_t)rows[corner / 2][x - 1 + corner % 2];
            }
            for (size_t i = 0; i < COUNT(tetrahedra); i++) {
                cut_tetrahedron(mesh, &cube, tetrahedra[i]);
            }
        }
        before = after;
    }
}

static void stand(const Mesh *mesh, double size) {
    Point low = {INFINITY, INFINITY, INFINITY};
    Point high = {0, 0, 0};
    for (uint32_t i = 0; i < 3 * mesh->count; i++) {
        const Point at = mesh->triangles[i / 3].corners[i % 3];
        low = (Point){MIN(low.x, at.x), MIN(low.y, at.y), MIN(low.z, at.z)};
        high = (Point){MAX(high.x, at.x), MAX(high.y, at.y), MAX(high.z, at.z)};
    }
    const Point sides = point_subtract(high, low);
    const float scale = (float)size / fmaxf(sides.x, fmaxf(sides.y, sides.z));
    const Point foot = {(low.x + high.x) / 2, (low.y + high.y) / 2, low.z};
    for (uint32_t i = 0; i < 3 * mesh->count; i++) {
        Point *at = &mesh->triangles[i / 3].corners[i % 3];
        *at = point_scale(point_subtract(*at, foot), scale);
    }
}

Mesh mesh_body(const Body *body, double size, bool based) {
    const Voxels voxels = voxels_of(body, based);
    Mesh mesh = {0};
    for (int32_t z = 0; z + 1 < voxels.size[2]; z++) {
        for (int32_t y = 0; y + 1 < voxels.size[1]; y++) {
            cut_row(&mesh, &voxels, y, z);
        }
    }
    free(voxels.depths);
    stand(&mesh, size);
    return mesh;
}
