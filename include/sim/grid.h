/* Finds what is near a place. Records are sorted by cell, row after row, so that the cells around
 * a place are a few contiguous runs. The grid only narrows a search: no result depends on it. */
#ifndef SIM_GRID_H
#define SIM_GRID_H

#include "sim/space.h"

/* The first member of every record that a grid sorts. */
typedef struct {
    uint64_t id;
    Place place;
} Item;

typedef struct {
    int32_t *x, *y;   /* the places, padded for lanes */
    uint32_t *starts; /* each cell's first record, then the record count */
    uint32_t *cells;  /* scratch for sorting */
    uint32_t *ranks;  /* likewise: how many records came before each in its cell */
    uint32_t cell_limit;
    int64_t drift_x, drift_y; /* ticks: how far x and y may have moved since they were sorted */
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

/* Indexes a few records where they are. */
void grid_of_one_cell(Grid *grid, const void *records, size_t stride, uint32_t count);

typedef struct {
    uint32_t index; /* NONE if there was nothing */
    Vec offset;
} Nearest;

static inline Place grid_place(const Grid *grid, size_t index) {
    return (Place){grid->x[index], grid->y[index]};
}

static inline uint32_t grid_count(const Grid *grid) {
    return grid->starts[(ptrdiff_t)grid->columns * grid->rows];
}

#endif
