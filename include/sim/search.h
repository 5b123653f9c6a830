/* Searching a grid many times over. This is most of the cost of a step, so it is inline, and what
 * does not change between searches is worked out once. */
#ifndef SIM_SEARCH_H
#define SIM_SEARCH_H

#include "sim/grid.h"
#include "sim/lanes.h"

typedef struct {
    const Grid *grid;
    Space space;
    const int32_t *hidden;    /* if given: non-zero for records to pass over; padded for lanes */
    int32_t hiding;           /* the bits of `hidden` that count */
    float square;             /* of the radius */
    int64_t reach_x, reach_y; /* ticks */
} Search;

/* The margin outweighs the rounding of a distance in single precision. */
static inline int64_t reach_in_ticks(double ticks) {
    return (int64_t)MIN(ticks * 1.00001, (double)SPACE_SPAN) + 2;
}

static inline Search grid_search(const Grid *grid, const Space *space, float radius,
                                 const int32_t *hidden) {
    return (Search){grid,
                    *space,
                    hidden,
                    -1,
                    radius * radius,
                    reach_in_ticks((double)radius * space->ticks_x),
                    reach_in_ticks((double)radius * space->ticks_y)};
}

static inline bool search_hides(const Search *search, size_t index) {
    return search->hidden && (search->hidden[index] & search->hiding);
}

/* The cells of one axis that a search covers: `count` of them from `first`, going round. */
typedef struct {
    int32_t first, count;
} CellRange;

static inline CellRange cell_range(int64_t from, int64_t to, int32_t cells, Edges edges) {
    const int32_t low = (int32_t)((from * cells) >> SPACE_BITS);
    const int32_t high = (int32_t)((to * cells) >> SPACE_BITS);
    if (low >= 0 && high < cells) {
        return (CellRange){low, high - low + 1};
    }
    if (edges == EDGES_WALLS) {
        const int32_t first = MAX(low, 0);
        return (CellRange){first, MIN(high, cells - 1) - first + 1};
    }
    if (high - low + 1 >= cells) {
        return (CellRange){0, cells};
    }
    return (CellRange){low < 0 ? low + cells : low, high - low + 1};
}

/* Visits, once each, every record within the radius of a box, and some beyond it:
 *     for (Scan scan = search_around(...); scan_next(&scan);) use records scan.first to scan.end */
typedef struct {
    uint32_t first, end;
    const uint32_t *row, *first_row, *past_last_row; /* in Grid.starts */
    int32_t columns, left, right, rows_to_go;
    bool at_seam; /* the rest of this row lies across the seam */
} Scan;

static inline Scan search_around(const Search *search, Place low, Place high) {
    const Grid *grid = search->grid;
    if (grid->columns * grid->rows == 1) {
        return (Scan){.row = grid->starts, .columns = 1, .right = 1, .rows_to_go = 1};
    }
    const Edges edges = search->space.edges;
    const int64_t reach_x = search->reach_x + grid->drift_x;
    const int64_t reach_y = search->reach_y + grid->drift_y;
    const CellRange across = cell_range(low.x - reach_x, high.x + reach_x, grid->columns, edges);
    const CellRange down = cell_range(low.y - reach_y, high.y + reach_y, grid->rows, edges);
    return (Scan){
        .row = grid->starts + (ptrdiff_t)down.first * grid->columns,
        .first_row = grid->starts,
        .past_last_row = grid->starts + (ptrdiff_t)grid->rows * grid->columns,
        .columns = grid->columns,
        .left = across.first,
        .right = across.first + across.count,
        .rows_to_go = down.count,
    };
}

static inline bool scan_next(Scan *scan) {
    if (scan->rows_to_go == 0) {
        return false;
    }
    if (__builtin_expect(scan->right <= scan->columns, true)) {
        scan->first = scan->row[scan->left];
        scan->end = scan->row[scan->right];
    } else {
        scan->first = scan->row[scan->at_seam ? 0 : scan->left];
        scan->end = scan->row[scan->at_seam ? scan->right - scan->columns : scan->columns];
        scan->at_seam = !scan->at_seam;
        if (scan->at_seam) {
            return true;
        }
    }
    scan->row += scan->columns;
    scan->row = scan->row == scan->past_last_row ? scan->first_row : scan->row;
    scan->rows_to_go--;
    return true;
}

static inline Places grid_places(const Grid *grid, size_t first) {
    return (Places){lanes_load(grid->x + first), lanes_load(grid->y + first)};
}

/* Among the records at exactly this squared distance, the one with the lowest lot. */
uint32_t grid_break_tie(const Search *search, Place from, float square, uint64_t lot_key);

/* The nearest record within the radius, edge included. An exact tie goes to the lowest
 * stir(lot_key, id). Squares are compared by their bits, which for positive reals keep their
 * order. */
static inline Nearest search_nearest(const Search *search, Place from, uint64_t lot_key) {
    const Grid *grid = search->grid;
    const IntLanes too_far = (IntLanes)lanes_all(search->square) + 1;
    IntLanes best = too_far;
    IntLanes second = too_far;
    IntLanes index = {0};
    for (Scan scan = search_around(search, from, from); scan_next(&scan);) {
        IntLanes slots = lanes_counting_from(scan.first);
        for (size_t i = scan.first; i < scan.end; i += LANES, slots += LANES) {
            const Vecs offsets =
                space_offsets(&search->space, places_all(from), grid_places(grid, i));
            IntLanes present = slots < (int32_t)scan.end;
            if (search->hidden) {
                present &= (lanes_load(search->hidden + i) & search->hiding) == 0;
            }
            const IntLanes square = lanes_choose(present, (IntLanes)vecs_square(offsets), too_far);
            index = lanes_choose(square < best, slots, index);
            second = lanes_min(second, lanes_max(best, square));
            best = lanes_min(best, square);
        }
    }
    const int32_t least = lanes_least(best);
    if (least == too_far[0]) {
        return (Nearest){.index = NONE};
    }
    uint32_t nearest = lanes_bits(best == least);
    uint32_t winner = (uint32_t)index[next_lane(&nearest)];
    if (nearest | lanes_bits(second == least)) {
        winner = grid_break_tie(search, from, ((FloatLanes)((IntLanes){0} + least))[0], lot_key);
    }
    return (Nearest){winner, space_offset(&search->space, from, grid_place(grid, winner))};
}

/* The records within the radius that are not hidden. */
uint32_t search_count(const Search *search, Place from);

/* Up to LANES records in a row of cells. They are close enough to share one scan, each in a lane
 * of its own; the lanes past `count` repeat the first. */
typedef struct {
    IntLanes present; /* a mask */
    Places places;
    uint32_t first, count;
    int32_t next_row;
    uint32_t row_end;
    Place low, high; /* the corners of the box around them */
} Batch;

/* Visits every record: for (Batch batch = {0}; grid_next_batch(grid, &batch);) */
static inline bool grid_next_batch(const Grid *grid, Batch *batch) {
    batch->first += batch->count;
    while (batch->first == batch->row_end) {
        if (batch->next_row == grid->rows) {
            return false;
        }
        batch->row_end = grid->starts[(ptrdiff_t)++batch->next_row * grid->columns];
    }
    batch->count = MIN(batch->row_end - batch->first, LANES);
    batch->present = lanes_counting_from(0) < (int32_t)batch->count;
    const Places own = grid_places(grid, batch->first);
    const Places first = places_all(grid_place(grid, batch->first));
    const Places places = batch->places = (Places){lanes_choose(batch->present, own.x, first.x),
                                                   lanes_choose(batch->present, own.y, first.y)};
    batch->low = (Place){lanes_least(places.x), lanes_least(places.y)};
    batch->high = (Place){-lanes_least(-places.x), -lanes_least(-places.y)};
    return true;
}

typedef struct {
    Vecs offsets;
    IntLanes found, tied; /* masks; a tie is for search_nearest() to settle */
    FloatLanes least; /* no record is at a lower squared distance, be it hidden or out of range */
} Nearests;

/* The nearest record to each lane of a batch from any grid. It pays where records are few. */
static inline Nearests search_nearests(const Search *search, const Batch *batch) {
    const IntLanes too_far = (IntLanes)lanes_all(search->square) + 1;
    IntLanes best = too_far;
    IntLanes second = too_far;
    IntLanes least_hidden = too_far;
    Vecs nearest = {0};
    for (Scan scan = search_around(search, batch->low, batch->high); scan_next(&scan);) {
        for (size_t i = scan.first; i < scan.end; i++) {
            const Places other = places_all(grid_place(search->grid, i));
            const Vecs offsets = space_offsets(&search->space, batch->places, other);
            const IntLanes square = (IntLanes)vecs_square(offsets);
            if (__builtin_expect(search_hides(search, i), false)) {
                least_hidden = lanes_min(least_hidden, square);
                continue;
            }
            const IntLanes closer = square < best;
            second = lanes_min(second, lanes_max(best, square));
            best = lanes_min(best, square);
            nearest.x = lanes_choose_floats(closer, offsets.x, nearest.x);
            nearest.y = lanes_choose_floats(closer, offsets.y, nearest.y);
        }
    }
    const IntLanes found = (best != too_far) & batch->present;
    return (Nearests){nearest, found, (second == best) & found,
                      (FloatLanes)lanes_min(best, least_hidden)};
}

#endif
