/* What a batch of animals senses of its own kind. */
#ifndef MODELS_FLOCK_NEIGHBOURS_H
#define MODELS_FLOCK_NEIGHBOURS_H

#include "sim/search.h"

/* Each neighbour's term is cut to a whole number of at most TERM_UNIT before it is added, so that
 * the order of adding cannot matter. Sums move to 64 bits before they can overflow. */
enum { TERM_UNIT = 8192, TERMS_MAX = INT32_MAX / (TERM_UNIT + 1) };

/* Directions, of no particular length. */
typedef struct {
    Vecs crowding; /* towards those in its personal space, the nearer counting more */
    Vecs heading;  /* the way that those in the flock radius are going */
    Vecs centre;   /* towards their middle */
} Neighbours;

typedef struct {
    Search search;                        /* as far as the larger of the two radii */
    const int32_t *heading_x, *heading_y; /* of each, in units of TERM_UNIT */
    float personal_square, flock_square;
    float crowding_scale, centre_scale;
} Senses;

static inline Senses senses_make(const Grid *grid, const Space *space, float personal_space,
                                 float flock_radius) {
    /* Radii beyond the world's size see no more, and would only cost the terms their precision. */
    const float across = (float)(space->width + space->height);
    const float personal = MAX(personal_space, 1e-3F);
    return (Senses){
        .search = grid_search(grid, space, MAX(personal_space, flock_radius), NULL),
        .personal_square = personal_space * personal_space,
        .flock_square = flock_radius * flock_radius,
        .crowding_scale = TERM_UNIT / (personal * personal * MIN(personal, across)),
        .centre_scale = TERM_UNIT / CLAMP(flock_radius, 1e-3F, across),
    };
}

enum { CROWDING_X, CROWDING_Y, HEADING_X, HEADING_Y, CENTRE_X, CENTRE_Y, SUMS };

static inline void add_neighbour(const Senses *senses, const Batch *batch, uint32_t index,
                                 IntLanes sums[SUMS]) {
    const Vecs offset = space_offsets(&senses->search.space, batch->places,
                                      places_all(grid_place(senses->search.grid, index)));
    const FloatLanes square = vecs_square(offset);
    const FloatLanes weight =
        lanes_keep(square < senses->personal_square,
                   (senses->personal_square - square) * senses->crowding_scale);
    sums[CROWDING_X] += lanes_truncate(offset.x * weight);
    sums[CROWDING_Y] += lanes_truncate(offset.y * weight);

    const IntLanes near = square < senses->flock_square;
    const FloatLanes pull = lanes_keep(near, lanes_all(senses->centre_scale));
    sums[HEADING_X] += near & senses->heading_x[index];
    sums[HEADING_Y] += near & senses->heading_y[index];
    sums[CENTRE_X] += lanes_truncate(offset.x * pull);
    sums[CENTRE_Y] += lanes_truncate(offset.y * pull);
}

static inline Vecs vecs_of_sums(IntLanes x, IntLanes y) {
    return (Vecs){__builtin_convertvector(x, FloatLanes), __builtin_convertvector(y, FloatLanes)};
}

/* Each animal meets itself in the scan, where only its heading counts: this takes that out. */
static inline void start_sums(const Senses *senses, const Batch *batch, IntLanes sums[SUMS]) {
    const IntLanes near = lanes_all(0) < senses->flock_square;
    sums[HEADING_X] = -(near & lanes_load(senses->heading_x + batch->first));
    sums[HEADING_Y] = -(near & lanes_load(senses->heading_y + batch->first));
}

/* The same result as below, for a crowd of any size. */
__attribute__((noinline)) static Neighbours sense_multitude(const Senses *senses, Batch batch) {
    int64_t totals[SUMS][LANES] = {{0}};
    FloatLanes reals[SUMS] = {{0}};
    IntLanes sums[SUMS] = {{0}};
    start_sums(senses, &batch, sums);
    for (Scan scan = search_around(&senses->search, batch.low, batch.high); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i++) {
            add_neighbour(senses, &batch, i, sums);
            for (uint32_t k = 0; k < SUMS * LANES; k++) {
                totals[k / LANES][k % LANES] += sums[k / LANES][k % LANES];
                sums[k / LANES][k % LANES] = 0;
                reals[k / LANES][k % LANES] = (float)totals[k / LANES][k % LANES];
            }
        }
    }
    return (Neighbours){{reals[CROWDING_X], reals[CROWDING_Y]},
                        {reals[HEADING_X], reals[HEADING_Y]},
                        {reals[CENTRE_X], reals[CENTRE_Y]}};
}

static inline Neighbours sense_neighbours(const Senses *senses, const Batch *batch) {
    IntLanes sums[SUMS] = {{0}};
    uint32_t terms = 1;
    start_sums(senses, batch, sums);
    for (Scan scan = search_around(&senses->search, batch->low, batch->high); scan_next(&scan);) {
        terms += scan.end - scan.first;
        if (terms > TERMS_MAX) {
            return sense_multitude(senses, *batch);
        }
        for (uint32_t i = scan.first; i < scan.end; i++) {
            add_neighbour(senses, batch, i, sums);
        }
    }
    return (Neighbours){vecs_of_sums(sums[CROWDING_X], sums[CROWDING_Y]),
                        vecs_of_sums(sums[HEADING_X], sums[HEADING_Y]),
                        vecs_of_sums(sums[CENTRE_X], sums[CENTRE_Y])};
}

#endif
