#include "voxels.h"

#include <stdlib.h>
#include <string.h>

enum { RESOLUTION = 90, BORDER = 3 };

typedef struct {
    Voxels voxels;
    Point origin; /* of the lattice, in the body */
    float scale;  /* lattice steps in one unit of the body */
} Lattice;

static Lattice lattice_around(const Body *body, int32_t border) {
    Point low = {1, 1, 1};
    Point high = {-1, -1, -1};
    for (const Part *part = body->parts; part < body->parts + body->part_count; part++) {
        const Point at = part->centre;
        const float reach = part_reach(part);
        low = (Point){MIN(low.x, at.x - reach), MIN(low.y, at.y - reach), MIN(low.z, at.z - reach)};
        high = (Point){MAX(high.x, at.x + reach), MAX(high.y, at.y + reach),
                       MAX(high.z, at.z + reach)};
    }
    const Point sides = point_subtract(high, low);
    const float scale = RESOLUTION / fmaxf(sides.x, fmaxf(sides.y, sides.z));
    const float margin = (float)border / scale;
    Lattice lattice = {
        .voxels.size = {(int32_t)(sides.x * scale) + 2 * border + 2,
                        (int32_t)(sides.y * scale) + 2 * border + 2,
                        (int32_t)(sides.z * scale) + 2 * border + 2},
        .origin = point_subtract(low, (Point){margin, margin, margin}),
        .scale = scale,
    };
    const int32_t *size = lattice.voxels.size;
    const size_t count = (size_t)size[0] * (size_t)size[1] * (size_t)size[2];
    lattice.voxels.depths = memset(allocate(count, 1), -DEEPEST, count);
    return lattice;
}

/* A part in lattice steps. */
typedef struct {
    const Shape *shape;
    Point inverse[3]; /* dotted with an offset, these give the shape's own coordinates */
    float girth;      /* its shortest axis */
    float core; /* the radius, in its own units, within which it is solid in every direction */
} Solid;

/* Along the ray from its centre. Even a shape that is all needles has a core that the lattice sees.
 */
static float depth_in(const Solid *solid, Point offset) {
    const Point own = {point_dot(offset, solid->inverse[0]), point_dot(offset, solid->inverse[1]),
                       point_dot(offset, solid->inverse[2])};
    const float distance = point_length(own);
    if ((distance - 1) * solid->girth > SKIN || (solid->core - distance) * solid->girth > SKIN) {
        return distance > 1 ? -SKIN : SKIN;
    }
    const float around = atan2f(-own.y, -own.x) + (float)PI;
    const float down = acosf(own.z / MAX(distance, fabsf(own.z) + 1e-12F));
    return (fmaxf(shape_radius(solid->shape, around, down), solid->core) - distance) * solid->girth;
}

static void add_part(const Lattice *lattice, const Shape *shape, const Part *part) {
    Solid solid = {.shape = shape, .girth = point_length(part->axes[0]) * lattice->scale};
    solid.core = MAX(shape->around.least * shape->down.least, MIN(1.2F / solid.girth, 1));
    for (size_t i = 0; i < COUNT(solid.inverse); i++) {
        solid.inverse[i] = point_scale(
            part->axes[i], 1 / (point_dot(part->axes[i], part->axes[i]) * lattice->scale));
    }
    const Point centre = point_scale(point_subtract(part->centre, lattice->origin), lattice->scale);
    const float reach = part_reach(part) * lattice->scale + BORDER - 1;
    for (int32_t z = (int32_t)ceilf(centre.z - reach); (float)z < centre.z + reach; z++) {
        for (int32_t y = (int32_t)ceilf(centre.y - reach); (float)y < centre.y + reach; y++) {
            int8_t *row = voxel_row(&lattice->voxels, y, z);
            for (int32_t x = (int32_t)ceilf(centre.x - reach); (float)x < centre.x + reach; x++) {
                const Point offset = point_subtract((Point){(float)x, (float)y, (float)z}, centre);
                const float depth = row[x] == DEEPEST ? SKIN : depth_in(&solid, offset);
                const int32_t level = (int32_t)(CLAMP(depth, -SKIN, SKIN) * (DEEPEST / SKIN));
                row[x] = (int8_t)MAX(row[x], level | 1);
            }
        }
    }
}

/* A stretch of one row that is all on one side, in a forest of those that are joined. */
typedef struct {
    int32_t first, end;
    uint32_t parent;
    uint32_t weight; /* at a root, the number of points in its piece */
} Run;

typedef struct {
    Run *runs;
    uint32_t count, capacity;
    uint32_t *row_starts;
} Pieces;

static uint32_t root_of(Run *runs, uint32_t run) {
    while (runs[run].parent != run) {
        run = runs[run].parent = runs[runs[run].parent].parent;
    }
    return run;
}

static void find_runs(Pieces *pieces, const int8_t *row, int32_t length, bool inside) {
    for (int32_t x = 0; x < length; x++) {
        const int32_t first = x;
        while (x < length && (row[x] > 0) == inside) {
            x++;
        }
        if (x > first && pieces->count == pieces->capacity) {
            pieces->capacity *= 2;
            pieces->runs = reallocate(pieces->runs, pieces->capacity, sizeof(Run));
        }
        if (x > first) {
            pieces->runs[pieces->count] = (Run){first, x, pieces->count, (uint32_t)(x - first)};
            pieces->count++;
        }
    }
}

static void join_rows(const Pieces *pieces, int32_t earlier, int32_t later) {
    Run *runs = pieces->runs;
    for (uint32_t a = pieces->row_starts[earlier]; a < pieces->row_starts[earlier + 1]; a++) {
        for (uint32_t b = pieces->row_starts[later]; b < pieces->row_starts[later + 1]; b++) {
            if (runs[a].first >= runs[b].end || runs[b].first > runs[a].end) {
                continue;
            }
            const uint32_t kept = root_of(runs, a);
            const uint32_t joined = root_of(runs, b);
            runs[kept].weight += joined == kept ? 0 : runs[joined].weight;
            runs[joined].parent = kept;
        }
    }
}

static Pieces find_pieces(const Voxels *voxels, bool inside) {
    const int32_t across = voxels->size[1];
    const int32_t rows = across * voxels->size[2];
    Pieces pieces = {allocate((size_t)rows, sizeof(Run)), 0, (uint32_t)rows,
                     allocate((size_t)rows + 1, sizeof(uint32_t))};
    for (int32_t row = 0; row < rows; row++) {
        find_runs(&pieces, voxel_row(voxels, row, 0), voxels->size[0], inside);
        pieces.row_starts[row + 1] = pieces.count;
        /* Rows that wrap round in y are both on the border, so joining them does no harm. */
        const int32_t earlier[] = {row - 1, row - across, row - across - 1};
        for (size_t i = 0; i < COUNT(earlier) && earlier[i] >= 0; i++) {
            join_rows(&pieces, earlier[i], row);
        }
    }
    return pieces;
}

/* Moves all but the largest piece of one side over to the other. */
static void keep_largest(const Voxels *voxels, bool inside) {
    const Pieces pieces = find_pieces(voxels, inside);
    uint32_t largest = 0;
    for (uint32_t run = 0; run < pieces.count; run++) {
        largest = pieces.runs[run].weight > pieces.runs[largest].weight ? run : largest;
    }
    for (int32_t row = 0; row < voxels->size[1] * voxels->size[2]; row++) {
        for (uint32_t i = pieces.row_starts[row]; i < pieces.row_starts[row + 1]; i++) {
            const Run *run = &pieces.runs[i];
            if (root_of(pieces.runs, i) != largest) {
                memset(voxel_row(voxels, row, 0) + run->first, inside ? -DEEPEST : DEEPEST,
                       (size_t)(run->end - run->first));
            }
        }
    }
    free(pieces.runs);
    free(pieces.row_starts);
}

Voxels voxels_of(const Body *body, bool based) {
    const Lattice lattice = lattice_around(body, based ? PLINTH_ROOM : BORDER);
    for (const Part *part = body->parts; part < body->parts + body->part_count; part++) {
        add_part(&lattice, &body->shapes[part->shape], part);
    }
    keep_largest(&lattice.voxels, true);
    if (based) {
        voxels_add_plinth(
            &lattice.voxels,
            point_scale(point_subtract(body->parts->centre, lattice.origin), lattice.scale));
        keep_largest(&lattice.voxels, true);
    }
    keep_largest(&lattice.voxels, false);
    return lattice.voxels;
}
