/* Finds what is near a place. Records are sorted by cell, row after row, so that the cells around
 * a place are a few contiguous runs. The grid only narrows a search: no result depends on it. */
#ifndef CORE_GRID_H
#define CORE_GRID_H

#include "core/space.h"

/* The first member of every record that a grid sorts. */
typedef struct {
    uint64_t id;
    Place place;
} Item;

typedef struct {
    int32_t *x, *y;   /* the places when last sorted, padded for lanes */
    uint32_t *starts; /* each cell's first record, then the record count */
    uint32_t cell_limit;
    int32_t columns, rows;
    const unsigned char *records;
    size_t stride;
} Grid;

void grid_reserve(Grid *grid, uint32_t capacity);
void grid_free(Grid *grid);

/* Copies `count` records of `stride` bytes to `sorted`, in cell order, and indexes them there.
 * `radius` is that of the commonest search; any other works too. */
void grid_sort(Grid *grid, const Space *space, float radius, const void *records, void *sorted,
               size_t stride, uint32_t count);

typedef struct {
    uint32_t index; /* NONE if there was nothing */
    Vec offset;
} Nearest;

/* The nearest record within `radius`, edge included. `hidden`, if given, is non-zero for records
 * to pass over, and padded for lanes. An exact tie goes to the lowest stir(lot_key, id). */
Nearest grid_nearest(const Grid *grid, const Space *space, Place from, float radius,
                     const int32_t *hidden, uint64_t lot_key);

/* The cells of one axis that a search covers: `count` of them from `first`, going round. */
typedef struct {
    int32_t first, count;
} CellRange;

static inline CellRange grid_range(int32_t centre, double ticks, int32_t cells, Edges edges) {
    /* The margin outweighs the rounding of a distance in single precision. */
    const int64_t reach = (int64_t)MIN(ticks * 1.00001, (double)SPACE_SPAN) + 2;
    const int32_t low = (int32_t)(((centre - reach) * cells) >> SPACE_BITS);
    const int32_t high = (int32_t)(((centre + reach) * cells) >> SPACE_BITS);
    if (edges == EDGES_WALLS) {
        const int32_t first = MAX(low, 0);
        return (CellRange){first, MIN(high, cells - 1) - first + 1};
    }
    if (high - low + 1 >= cells) {
        return (CellRange){0, cells};
    }
    return (CellRange){low < 0 ? low + cells : low, high - low + 1};
}

/* Visits, once each, every record within a radius and some beyond it:
 *     for (Scan scan = grid_scan(...); scan_next(&scan);) use records scan.first to scan.end */
typedef struct {
    uint32_t first, end;
    const Grid *grid;
    CellRange columns, rows;
    bool at_seam; /* the rest of this row lies across the seam */
} Scan;

static inline Scan grid_scan(const Grid *grid, const Space *space, Place centre, float radius) {
    const double reach = (double)radius;
    return (Scan){
        .grid = grid,
        .columns = grid_range(centre.x, reach * space->ticks_x, grid->columns, space->edges),
        .rows = grid_range(centre.y, reach * space->ticks_y, grid->rows, space->edges),
    };
}

static inline bool scan_next(Scan *scan) {
    if (scan->rows.count == 0) {
        return false;
    }
    const int32_t columns = scan->grid->columns;
    const uint32_t *row = scan->grid->starts + (ptrdiff_t)scan->rows.first * columns;
    const int32_t end = scan->columns.first + scan->columns.count;
    scan->first = row[scan->at_seam ? 0 : scan->columns.first];
    scan->end = row[scan->at_seam ? end - columns : MIN(end, columns)];
    scan->at_seam = !scan->at_seam && end > columns;
    if (!scan->at_seam) {
        scan->rows.first = scan->rows.first + 1 == scan->grid->rows ? 0 : scan->rows.first + 1;
        scan->rows.count--;
    }
    return true;
}

#endif
