#include "core/grid.h"

#include "core/dice.h"
#include "core/lanes.h"

#include <stdlib.h>

void grid_reserve(Grid *grid, uint32_t capacity) {
    grid_free(grid);
    grid->x = allocate(capacity + LANES, sizeof *grid->x);
    grid->y = allocate(capacity + LANES, sizeof *grid->y);
    grid->cell_limit = 2 * capacity + 1;
    grid->starts = allocate(grid->cell_limit + 2, sizeof *grid->starts);
    grid->columns = grid->rows = 1;
}

void grid_free(Grid *grid) {
    free(grid->x);
    free(grid->y);
    free(grid->starts);
    *grid = (Grid){0};
}

/* Cells are as wide as the radius, unless that would leave most of them empty. */
static void choose_cells(Grid *grid, const Space *space, float radius, uint32_t count) {
    const int32_t most = (int32_t)MIN(2 * count + 1, grid->cell_limit);
    const double side = MAX((double)radius, sqrt(space->width * space->height / most));
    grid->columns = (int32_t)CLAMP(space->width / side, 1, most);
    const int32_t most_rows = most / grid->columns;
    grid->rows = (int32_t)CLAMP(space->height / side, 1, most_rows);
}

static uint32_t cell_of(const Grid *grid, Place place) {
    const int64_t column = ((int64_t)MIN(place.x, SPACE_SPAN - 1) * grid->columns) >> SPACE_BITS;
    const int64_t row = ((int64_t)MIN(place.y, SPACE_SPAN - 1) * grid->rows) >> SPACE_BITS;
    return (uint32_t)(row * grid->columns + column);
}

static const Item *item_at(const void *records, size_t stride, uint32_t index) {
    return (const void *)((const unsigned char *)records + index * stride);
}

void grid_sort(Grid *grid, const Space *space, float radius, const void *records, void *sorted,
               size_t stride, uint32_t count) {
    choose_cells(grid, space, radius, count);
    const uint32_t cells = (uint32_t)(grid->columns * grid->rows);

    /* A counting sort. Each cell's cursor lives one entry up, and ends as the next cell's start. */
    uint32_t *cursors = grid->starts + 1;
    memset(grid->starts, 0, (cells + 2) * sizeof *grid->starts);
    for (uint32_t i = 0; i < count; i++) {
        cursors[cell_of(grid, item_at(records, stride, i)->place) + 1]++;
    }
    for (uint32_t cell = 0, total = 0; cell < cells; cell++) {
        total += cursors[cell];
        cursors[cell] = total;
    }
    for (uint32_t i = 0; i < count; i++) {
        const Item *item = item_at(records, stride, i);
        const uint32_t slot = cursors[cell_of(grid, item->place)]++;
        grid->x[slot] = item->place.x;
        grid->y[slot] = item->place.y;
        memcpy((unsigned char *)sorted + slot * stride, item, stride);
    }
    grid->records = sorted;
    grid->stride = stride;
}

static Vec offset_to(const Grid *grid, const Space *space, Place from, uint32_t index) {
    return space_offset(space, from, (Place){grid->x[index], grid->y[index]});
}

/* Among the records at exactly this squared distance, the one with the lowest lot. */
static uint32_t draw_among_equals(Scan scan, const Space *space, Place from, float square,
                                  const int32_t *hidden, uint64_t lot_key) {
    uint32_t winner = NONE;
    uint64_t lowest = UINT64_MAX;
    while (scan_next(&scan)) {
        for (uint32_t i = scan.first; i < scan.end; i++) {
            if ((hidden && hidden[i]) ||
                vec_square(offset_to(scan.grid, space, from, i)) != square) {
                continue;
            }
            const uint64_t lot =
                stir(lot_key, item_at(scan.grid->records, scan.grid->stride, i)->id);
            if (lot <= lowest) {
                lowest = lot;
                winner = i;
            }
        }
    }
    return winner;
}

/* Squared distances are compared by their bits, which for positive reals keep their order. */
static int32_t bits_of(float real) {
    int32_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

Nearest grid_nearest(const Grid *grid, const Space *space, Place from, float radius,
                     const int32_t *hidden, uint64_t lot_key) {
    const int32_t too_far = bits_of(radius * radius) + 1;
    Wholes best = (Wholes){0} + too_far;
    Wholes index = {0};
    Wholes tied = {0};
    const Scan start = grid_scan(grid, space, from, radius);
    for (Scan scan = start; scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i += LANES) {
            const Reals x = lanes_offset(grid->x + i, from.x, space->shift, space->unit.x);
            const Reals y = lanes_offset(grid->y + i, from.y, space->shift, space->unit.y);
            const Wholes square = (Wholes)(x * x + y * y);
            const Wholes slots = lanes_counting_from(i);
            Wholes present = slots < (int32_t)scan.end;
            if (hidden) {
                present &= lanes_load(hidden + i) == 0;
            }
            const Wholes nearer = present & (square < best);
            tied = (tied & ~nearer) | (present & (square == best));
            best = lanes_choose(nearer, square, best);
            index = lanes_choose(nearer, slots, index);
        }
    }

    const int32_t least = MIN(MIN(best[0], best[1]), MIN(best[2], best[3]));
    if (least == too_far) {
        return (Nearest){.index = NONE};
    }
    const Wholes nearest = best == least;
    const bool alone = lanes_sum(nearest + (nearest & tied)) == -1;
    uint32_t winner = (uint32_t)lanes_sum(nearest & index);
    if (!alone) {
        float square = 0;
        memcpy(&square, &least, sizeof square);
        winner = draw_among_equals(start, space, from, square, hidden, lot_key);
    }
    return (Nearest){winner, offset_to(grid, space, from, winner)};
}
