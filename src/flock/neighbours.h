/* What an animal senses of its own kind. */
#ifndef FLOCK_NEIGHBOURS_H
#define FLOCK_NEIGHBOURS_H

#include "core/grid.h"
#include "core/lanes.h"
#include "core/population.h"

/* Each neighbour's term is cut to a whole number of at most TERM_UNIT before it is added, so that
 * the order of adding cannot matter. A lane takes a quarter of the terms, and cannot overflow. */
enum { TERM_UNIT = 8192 };
_Static_assert((int64_t)(POPULATION_MAX / LANES + 8192) * TERM_UNIT < INT32_MAX, "sums overflow");

/* Directions, of no particular length. */
typedef struct {
    Vec crowding; /* towards those in its personal space, the nearer counting more */
    Vec heading;  /* the way that those in the flock radius are going */
    Vec centre;   /* towards their middle */
} Neighbours;

typedef struct {
    const Grid *grid;
    const Space *space;
    const int32_t *heading_x, *heading_y; /* NULL for a species that does not flock */
    float radius;                         /* the larger of the two */
    float personal_square, flock_square;
    float crowding_scale, centre_scale;
} Senses;

static inline Senses senses_make(const Grid *grid, const Space *space, float personal_space,
                                 float flock_radius) {
    /* Radii beyond the world's size see no more, and would only cost the terms their precision. */
    const float across = (float)(space->width + space->height);
    const float personal = MAX(personal_space, 1e-3F);
    return (Senses){
        .grid = grid,
        .space = space,
        .radius = MAX(personal_space, flock_radius),
        .personal_square = personal_space * personal_space,
        .flock_square = flock_radius * flock_radius,
        .crowding_scale = TERM_UNIT / (personal * personal * MIN(personal, across)),
        .centre_scale = TERM_UNIT / CLAMP(flock_radius, 1e-3F, across),
    };
}

static inline Vec vec_of_sums(Wholes x, Wholes y) {
    return (Vec){(float)lanes_sum(x), (float)lanes_sum(y)};
}

static inline Neighbours sense_neighbours(const Senses *senses, uint32_t self) {
    const Grid *grid = senses->grid;
    const Space *space = senses->space;
    const Place from = {grid->x[self], grid->y[self]};
    Wholes crowding_x = {0};
    Wholes crowding_y = {0};
    Wholes heading_x = {0};
    Wholes heading_y = {0};
    Wholes centre_x = {0};
    Wholes centre_y = {0};
    for (Scan scan = grid_scan(grid, space, from, senses->radius); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i += LANES) {
            const Reals x = lanes_offset(grid->x + i, from.x, space->shift, space->unit.x);
            const Reals y = lanes_offset(grid->y + i, from.y, space->shift, space->unit.y);
            const Reals square = x * x + y * y;
            const Wholes slots = lanes_counting_from(i);
            const Wholes other = (slots < (int32_t)scan.end) & (slots != (int32_t)self);

            const Wholes close = other & (square < senses->personal_square);
            const Reals weight =
                lanes_keep(close, (senses->personal_square - square) * senses->crowding_scale);
            crowding_x += lanes_truncate(x * weight);
            crowding_y += lanes_truncate(y * weight);

            if (senses->heading_x) {
                const Wholes near = other & (square < senses->flock_square);
                heading_x += near & lanes_load(senses->heading_x + i);
                heading_y += near & lanes_load(senses->heading_y + i);
                centre_x += lanes_truncate(lanes_keep(near, x * senses->centre_scale));
                centre_y += lanes_truncate(lanes_keep(near, y * senses->centre_scale));
            }
        }
    }
    return (Neighbours){vec_of_sums(crowding_x, crowding_y), vec_of_sums(heading_x, heading_y),
                        vec_of_sums(centre_x, centre_y)};
}

#endif
