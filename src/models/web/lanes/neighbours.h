/* What a batch of animals senses of its own kind. */
#ifndef MODELS_WEB_LANES_NEIGHBOURS_H
#define MODELS_WEB_LANES_NEIGHBOURS_H

#include "models/web/rules/rules.h"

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
    Search search; /* as far as the larger of the two radii */
    Flockmates flockmates;
    float personal_square, flock_square;
    float crowding_scale, centre_scale;
    bool sifts;            /* a grid of one row leaves many in a scan that are far above or below */
    uint32_t coarse_reach; /* the search's, as a place from coarse() */
} Senses;

/* Rounded up, and at most half of the way round. */
static inline uint32_t coarse_length(float length, float unit) {
    return (uint32_t)MIN(length / unit / 0x1p16F + 2, (float)INT16_MAX);
}

static inline Senses senses_make(const Grid *grid, const Space *space, Flockmates mates,
                                 float personal_space, float flock_radius) {
    /* Radii beyond the world's size see no more, and would only cost the terms their precision. */
    const float across = (float)(space->width + space->height);
    const float personal = MAX(personal_space, 1e-3F);
    const float radius = MAX(personal_space, flock_radius);
    const uint32_t reach_x = coarse_length(radius, space->unit.x);
    const uint32_t reach_y = coarse_length(radius, space->unit.y);
    return (Senses){
        .sifts = grid->rows == 1 && grid->columns > 1 && MAX(reach_x, reach_y) < INT16_MAX,
        .coarse_reach = reach_x | reach_y << 16,
        .search = grid_search(grid, space, radius, NULL),
        .flockmates = mates,
        .personal_square = personal_space * personal_space,
        .flock_square = flock_radius * flock_radius,
        .crowding_scale = TERM_UNIT / (personal * personal * MIN(personal, across)),
        .centre_scale = TERM_UNIT / CLAMP(flock_radius, 1e-3F, across),
    };
}

enum { CROWDING_X, CROWDING_Y, HEADING_X, HEADING_Y, CENTRE_X, CENTRE_Y, SUMS };

static inline Places places_of(const Senses *senses, const Batch *batch) {
    return (Places){lanes_load(senses->flockmates.x + batch->first),
                    lanes_load(senses->flockmates.y + batch->first)};
}

static inline Vecs offset_to(const Senses *senses, Places from, size_t index) {
    const Flockmates *mates = &senses->flockmates;
    const Vec unit = senses->search.space.unit;
    return (Vecs){lanes_floats((IntLanes)((uint32_t)mates->x[index] - (UintLanes)from.x)) * unit.x,
                  lanes_floats((IntLanes)((uint32_t)mates->y[index] - (UintLanes)from.y)) * unit.y};
}

static inline void add_offset(const Senses *senses, Vecs offset, size_t index,
                              IntLanes sums[SUMS]) {
    const Flockmates *mates = &senses->flockmates;
    const FloatLanes square = vecs_square(offset);
    const FloatLanes weight =
        (FloatLanes)lanes_max((IntLanes)(senses->personal_square - square), (IntLanes){0}) *
        senses->crowding_scale;
    sums[CROWDING_X] += lanes_truncate(offset.x * weight);
    sums[CROWDING_Y] += lanes_truncate(offset.y * weight);

    const IntLanes near = square < senses->flock_square;
    const FloatLanes pull = lanes_keep(near, lanes_all(senses->centre_scale));
    sums[HEADING_X] += near & mates->heading_x[index];
    sums[HEADING_Y] += near & mates->heading_y[index];
    sums[CENTRE_X] += lanes_truncate(offset.x * pull);
    sums[CENTRE_Y] += lanes_truncate(offset.y * pull);
}

static inline void add_neighbour(const Senses *senses, Places from, size_t index,
                                 IntLanes sums[SUMS]) {
    add_offset(senses, offset_to(senses, from, index), index, sums);
}

static inline Vecs vecs_of_sums(IntLanes x, IntLanes y) {
    return (Vecs){lanes_floats(x), lanes_floats(y)};
}

/* Each animal meets itself in the scan, where only its heading counts: this takes that out. */
static inline void start_sums(const Senses *senses, const Batch *batch, IntLanes sums[SUMS]) {
    const IntLanes near = lanes_all(0) < senses->flock_square;
    sums[HEADING_X] = -(near & lanes_load(senses->flockmates.heading_x + batch->first));
    sums[HEADING_Y] = -(near & lanes_load(senses->flockmates.heading_y + batch->first));
}

/* The same result as below, for a crowd of any size. */
__attribute__((noinline)) static Neighbours sense_multitude(const Senses *senses, Batch batch) {
    int64_t totals[SUMS][LANES] = {{0}};
    FloatLanes reals[SUMS] = {{0}};
    IntLanes sums[SUMS] = {{0}};
    start_sums(senses, &batch, sums);
    for (Scan scan = search_around(&senses->search, batch.low, batch.high); scan_next(&scan);) {
        for (size_t i = scan.first; i < scan.end; i++) {
            add_neighbour(senses, places_of(senses, &batch), i, sums);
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

enum { SIFTED_MAX = 64 };

/* The upper halves of a place's two numbers, side by side. */
typedef uint16_t HalfLanes __attribute__((vector_size(sizeof(IntLanes))));
typedef int16_t SignedHalfLanes __attribute__((vector_size(sizeof(IntLanes))));

static inline UintLanes coarse(Places places) {
    return (UintLanes)places.x >> 16 | ((UintLanes)places.y & 0xffff0000);
}

/* A bit for each of `count` flockmates, set if it may be within reach of any of the batch. */
static inline uint64_t sift(const Senses *senses, Places from, uint32_t first, uint32_t count) {
    const HalfLanes reach = (HalfLanes)((UintLanes){0} + senses->coarse_reach);
    /* The 0x8000s make a signed comparison do for an unsigned one. */
    const UintLanes corners = (UintLanes)(((HalfLanes)coarse(from) - reach) ^ 0x8000);
    const SignedHalfLanes span = (SignedHalfLanes)((reach + reach) ^ 0x8000);
    uint64_t kept = 0;
    for (uint32_t i = 0; i < count; i += LANES) {
        const HalfLanes others =
            (HalfLanes)coarse((Places){lanes_load(senses->flockmates.x + first + i),
                                       lanes_load(senses->flockmates.y + first + i)});
        IntLanes near = {0};
        EACH_LANE (lane) {
            const HalfLanes corner = (HalfLanes)((UintLanes){0} + corners[lane]);
            near |= (IntLanes)((SignedHalfLanes)(others - corner) > span) == 0;
        }
        kept |= (uint64_t)lanes_bits(near) << i;
    }
    return kept & ((UINT64_C(1) << count) - 1);
}

/* Each offset is worked out a turn early, which shortens the wait for it. */
static inline void add_sifted(const Senses *senses, Places from, size_t first, uint64_t kept,
                              IntLanes sums[SUMS]) {
    if (kept == 0) {
        return;
    }
    size_t index = first + (uint32_t)__builtin_ctzll(kept);
    Vecs offset = offset_to(senses, from, index);
    for (kept &= kept - 1; kept; kept &= kept - 1) {
        const size_t next = first + (uint32_t)__builtin_ctzll(kept);
        const Vecs next_offset = offset_to(senses, from, next);
        add_offset(senses, offset, index, sums);
        index = next;
        offset = next_offset;
    }
    add_offset(senses, offset, index, sums);
}

static inline Neighbours sense_neighbours(const Senses *senses, const Batch *batch) {
    IntLanes sums[SUMS] = {{0}};
    const Places from = places_of(senses, batch);
    uint32_t terms = 1;
    start_sums(senses, batch, sums);
    for (Scan scan = search_around(&senses->search, batch->low, batch->high); scan_next(&scan);) {
        terms += scan.end - scan.first;
        if (terms > TERMS_MAX) {
            return sense_multitude(senses, *batch);
        }
        if (senses->sifts && scan.end - scan.first < SIFTED_MAX) {
            add_sifted(senses, from, scan.first,
                       sift(senses, from, scan.first, scan.end - scan.first), sums);
            continue;
        }
        for (size_t i = scan.first; i < scan.end; i++) {
            add_neighbour(senses, from, i, sums);
        }
    }
    return (Neighbours){vecs_of_sums(sums[CROWDING_X], sums[CROWDING_Y]),
                        vecs_of_sums(sums[HEADING_X], sums[HEADING_Y]),
                        vecs_of_sums(sums[CENTRE_X], sums[CENTRE_Y])};
}

#endif
