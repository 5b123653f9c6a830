/* Searching a grid many times over. This is most of the cost of a step, so it is inline, and what
 * does not change between searches is worked out once. */
#ifndef SIM_SEARCH_H
#define SIM_SEARCH_H

#include "sim/grid.h"
#include "sim/lanes.h"

typedef struct {
    const Grid *grid;
    Space space;
    const int32_t *hidden;    /* as for grid_nearest() */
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

static inline bool search_hides(const Search *search, uint32_t index) {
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
    const Edges edges = search->space.edges;
    const CellRange across =
        cell_range(low.x - search->reach_x, high.x + search->reach_x, grid->columns, edges);
    const CellRange down =
        cell_range(low.y - search->reach_y, high.y + search->reach_y, grid->rows, edges);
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

static inline Places grid_places(const Grid *grid, uint32_t first) {
    return (Places){lanes_load(grid->x + first), lanes_load(grid->y + first)};
}

/* Among the records at exactly this squared distance, the one with the lowest lot. */
uint32_t grid_break_tie(const Search *search, Place from, float square, uint64_t lot_key);

/* See grid_nearest(). Squares are compared by their bits, which for positive reals keep their
 * order. */
static inline Nearest search_nearest(const Search *search, Place from, uint64_t lot_key) {
    const Grid *grid = search->grid;
    const IntLanes too_far = (IntLanes)lanes_all(search->square) + 1;
    IntLanes best = too_far;
    IntLanes second = too_far;
    IntLanes index = {0};
    for (Scan scan = search_around(search, from, from); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i += LANES) {
            const Vecs offsets =
                space_offsets(&search->space, places_all(from), grid_places(grid, i));
            const IntLanes slots = lanes_counting_from(i);
            IntLanes present = slots < (int32_t)scan.end;
            if (search->hidden) {
                present &= (lanes_load(search->hidden + i) & search->hiding) == 0;
            }
            const IntLanes square = lanes_choose(present, (IntLanes)vecs_square(offsets), too_far);
            index = lanes_choose(square < best, slots, index);
            second = lanes_choose(square == best, square, second);
            best = lanes_choose(square < best, square, best);
        }
    }
    const int32_t least = MIN(MIN(best[0], best[1]), MIN(best[2], best[3]));
    if (least == too_far[0]) {
        return (Nearest){.index = NONE};
    }
    const IntLanes nearest = best == least;
    uint32_t winner = (uint32_t)lanes_sum(nearest & index);
    if (lanes_sum(nearest + (second == least)) != -1) {
        winner = grid_break_tie(search, from, ((FloatLanes)((IntLanes){0} + least))[0], lot_key);
    }
    return (Nearest){winner, space_offset(&search->space, from, grid_place(grid, winner))};
}

/* The records within the radius that are not hidden. */
uint32_t search_count(const Search *search, Place from);

/* Up to LANES records in a row of cells. They are close enough to share one scan, each in a lane
 * of its own; the lanes past `count` hold nothing of use. */
typedef struct {
    uint32_t first, count;
    Places places;
    Place low, high; /* the corners of the box around them */
} Batch;

/* Visits every record: for (Batch batch = {0}; grid_next_batch(grid, &batch);) */
static inline bool grid_next_batch(const Grid *grid, Batch *batch) {
    const uint32_t first = batch->first + batch->count;
    if (first == grid->starts[(ptrdiff_t)grid->columns * grid->rows]) {
        return false;
    }
    Place low = grid_place(grid, first);
    Place high = low;
    const int64_t row = ((int64_t)MIN(low.y, SPACE_SPAN - 1) * grid->rows) >> SPACE_BITS;
    const uint32_t left = grid->starts[(row + 1) * grid->columns] - first;
    for (uint32_t lane = 1; lane < LANES; lane++) {
        const Place place = grid_place(grid, first + MIN(lane, left - 1));
        low = (Place){MIN(low.x, place.x), MIN(low.y, place.y)};
        high = (Place){MAX(high.x, place.x), MAX(high.y, place.y)};
    }
    *batch = (Batch){first, MIN(left, LANES), grid_places(grid, first), low, high};
    return true;
}

/* A mask of the lanes of a batch, from any grid, that have a record of this one in reach. */
static inline IntLanes search_any(const Search *search, const Batch *batch) {
    IntLanes found = {0};
    for (Scan scan = search_around(search, batch->low, batch->high); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i++) {
            const Places other = places_all(grid_place(search->grid, i));
            found |=
                vecs_square(space_offsets(&search->space, batch->places, other)) <= search->square;
        }
    }
    return found;
}

typedef struct {
    Vecs offsets;
    IntLanes found, tied; /* masks; a tie is for search_nearest() to settle */
} Nearests;

/* The nearest record to each lane of a batch from any grid. It pays where records are few. */
static inline Nearests search_nearests(const Search *search, const Batch *batch) {
    const IntLanes too_far = (IntLanes)lanes_all(search->square) + 1;
    IntLanes best = too_far;
    IntLanes tied = {0};
    Vecs nearest = {0};
    for (Scan scan = search_around(search, batch->low, batch->high); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i++) {
            const Places other = places_all(grid_place(search->grid, i));
            const Vecs offsets = space_offsets(&search->space, batch->places, other);
            const int32_t hiding = search_hides(search, i) ? INT32_MAX : 0;
            const IntLanes square = (IntLanes)vecs_square(offsets) | hiding;
            const IntLanes closer = square < best;
            tied = ~closer & (tied | (square == best));
            best = lanes_choose(closer, square, best);
            nearest.x = lanes_choose_floats(closer, offsets.x, nearest.x);
            nearest.y = lanes_choose_floats(closer, offsets.y, nearest.y);
        }
    }
    const IntLanes found = best != too_far;
    return (Nearests){nearest, found, tied & found};
}

#endif
