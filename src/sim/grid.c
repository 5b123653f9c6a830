#include "sim/grid.h"

#include "sim/dice.h"
#include "sim/search.h"

#include <stdlib.h>

enum { USUAL_STRIDE = 64 }; /* a copy of known size needs no call */
enum { STRIP_RECORDS_MAX = 32 };

void grid_reserve(Grid *grid, uint32_t capacity) {
    grid_free(grid);
    grid->x = allocate(capacity + LANES_MAX, sizeof *grid->x);
    grid->y = allocate(capacity + LANES_MAX, sizeof *grid->y);
    grid->cells = allocate(capacity, sizeof *grid->cells);
    grid->ranks = allocate(capacity, sizeof *grid->ranks);
    grid->cell_limit = 2 * capacity + 1;
    grid->starts = allocate(grid->cell_limit + 2, sizeof *grid->starts);
    grid->columns = grid->rows = 1;
}

void grid_free(Grid *grid) {
    free(grid->x);
    free(grid->y);
    free(grid->cells);
    free(grid->ranks);
    free(grid->starts);
    *grid = (Grid){0};
}

/* Cells are as high as the radius, unless that would leave most of them empty. Where each would
 * hold several records, they are narrower. If few records are within the radius along the width
 * alone, there is one row: its batches are full, and a search is a single run. */
static void choose_cells(Grid *grid, const Space *space, float radius, uint32_t count) {
    const int32_t most = (int32_t)MIN(2 * count + 1, grid->cell_limit);
    const double side = MAX((double)radius, sqrt(space->width * space->height / most));
    if (count * 2 * side <= STRIP_RECORDS_MAX * space->width) {
        grid->columns = (int32_t)CLAMP(8 * space->width / side, 1, most / 2.0 + 0.5);
        grid->rows = 1;
        return;
    }
    const double narrow = CLAMP(2 * space->width * space->height / most / side, side / 4, side);
    grid->columns = (int32_t)CLAMP(space->width / narrow, 1, most);
    const int32_t most_rows = most / grid->columns;
    grid->rows = (int32_t)CLAMP(space->height / side, 1, most_rows);
}

static uint32_t cell_of(Place place, uint64_t columns, uint64_t rows) {
    const uint64_t x = (uint32_t)MIN(place.x, SPACE_SPAN - 1);
    const uint64_t y = (uint32_t)MIN(place.y, SPACE_SPAN - 1);
    return (uint32_t)(((y * rows) >> SPACE_BITS) * columns + ((x * columns) >> SPACE_BITS));
}

static const Item *item_at(const void *records, size_t stride, uint32_t index) {
    return (const void *)((const unsigned char *)records + index * stride);
}

void grid_of_one_cell(Grid *grid, const void *records, size_t stride, uint32_t count) {
    int32_t *x = grid->x;
    int32_t *y = grid->y;
    for (uint32_t i = 0; i < count; i++) {
        const Place place = item_at(records, stride, i)->place;
        x[i] = place.x;
        y[i] = place.y;
    }
    grid->starts[0] = 0;
    grid->starts[1] = count;
    grid->columns = grid->rows = 1;
    grid->drift_x = grid->drift_y = 0;
    grid->records = records;
    grid->stride = stride;
}

static inline void deal_out(Grid grid, const void *records, unsigned char *sorted, size_t stride,
                            uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const Item *item = item_at(records, stride, i);
        const Place place = item->place;
        const size_t slot = grid.starts[grid.cells[i]] + grid.ranks[i];
        prefetch_ahead(item);
        prefetch_ahead(sorted + slot * stride);
        memcpy(sorted + slot * stride, item, stride);
        grid.x[slot] = place.x;
        grid.y[slot] = place.y;
    }
}

void grid_sort(Grid *grid, const Space *space, float radius, const void *records, void *sorted,
               size_t stride, uint32_t count) {
    choose_cells(grid, space, radius, count);
    const Grid fixed = *grid; /* which the stores below cannot be taken to change */
    const uint32_t cells = (uint32_t)(fixed.columns * fixed.rows);

    /* A counting sort. Each cell is counted one entry up, so that the totals are the starts. */
    uint32_t *counts = fixed.starts + 1;
    memset(fixed.starts, 0, (cells + 1) * sizeof *fixed.starts);
    for (uint32_t i = 0; i < count; i++) {
        const Place place = item_at(records, stride, i)->place;
        prefetch_ahead(item_at(records, stride, i));
        const uint32_t cell = cell_of(place, (uint32_t)fixed.columns, (uint32_t)fixed.rows);
        fixed.cells[i] = cell;
        fixed.ranks[i] = counts[cell]++;
    }
    for (uint32_t cell = 0, total = 0; cell < cells; cell++) {
        total += counts[cell];
        counts[cell] = total;
    }
    if (stride == USUAL_STRIDE) {
        deal_out(fixed, records, sorted, USUAL_STRIDE, count);
    } else {
        deal_out(fixed, records, sorted, stride, count);
    }
    grid->drift_x = grid->drift_y = 0;
    grid->records = sorted;
    grid->stride = stride;
}

uint32_t grid_break_tie(const Search *search, Place from, float square, uint64_t lot_key) {
    const Grid *grid = search->grid;
    uint32_t winner = NONE;
    uint64_t lowest = UINT64_MAX;
    for (Scan scan = search_around(search, from, from); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i++) {
            const uint64_t lot = stir(lot_key, item_at(grid->records, grid->stride, i)->id);
            if (lot <= lowest && !search_hides(search, i) &&
                vec_square(space_offset(&search->space, from, grid_place(grid, i))) == square) {
                lowest = lot;
                winner = i;
            }
        }
    }
    return winner;
}

uint32_t search_count(const Search *search, Place from) {
    IntLanes counts = {0};
    for (Scan scan = search_around(search, from, from); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i += LANES) {
            const Vecs offsets =
                space_offsets(&search->space, places_all(from), grid_places(search->grid, i));
            IntLanes found = (lanes_counting_from(i) < (int32_t)scan.end) &
                             (vecs_square(offsets) <= search->square);
            if (search->hidden) {
                found &= (lanes_load(search->hidden + i) & search->hiding) == 0;
            }
            counts -= found;
        }
    }
    return (uint32_t)lanes_sum(counts);
}
