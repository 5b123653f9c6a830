/* Four numbers at a time. The compiler maps these to SSE2 or NEON, which every x86-64 and ARM64
 * processor has, and each lane rounds exactly as the scalar operation does. */
#ifndef SIM_LANES_H
#define SIM_LANES_H

#include "sim/space.h"

#include <string.h>

enum { LANES = 4 };

typedef float Reals __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t Wholes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t Bits __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* An array read this way needs LANES spare items at its end. */
static inline Wholes lanes_load(const int32_t *items) {
    Wholes lanes;
    memcpy(&lanes, items, sizeof lanes);
    return lanes;
}

static inline void lanes_store(int32_t *items, Wholes lanes) {
    memcpy(items, &lanes, sizeof lanes);
}

static inline Reals lanes_all(float value) {
    return (Reals){value, value, value, value};
}

static inline Wholes lanes_counting_from(uint32_t first) {
    return (Wholes){0, 1, 2, 3} + (int32_t)first;
}

/* Rounds towards zero, which favours no direction. */
static inline Wholes lanes_truncate(Reals lanes) {
    return __builtin_convertvector(lanes, Wholes);
}

/* A comparison gives a mask: all ones where it holds, and zero elsewhere. */
static inline Reals lanes_keep(Wholes mask, Reals lanes) {
    return (Reals)(mask & (Wholes)lanes);
}

static inline Wholes lanes_choose(Wholes mask, Wholes yes, Wholes no) {
    return (mask & yes) | (~mask & no);
}

static inline Reals lanes_choose_reals(Wholes mask, Reals yes, Reals no) {
    return (Reals)lanes_choose(mask, (Wholes)yes, (Wholes)no);
}

static inline Reals lanes_root(Reals lanes) {
    return (Reals){sqrtf(lanes[0]), sqrtf(lanes[1]), sqrtf(lanes[2]), sqrtf(lanes[3])};
}

static inline int32_t lanes_sum(Wholes lanes) {
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

/* Four of Vec and of Place. Each function gives the same bits as its namesake in space.h. */
typedef struct {
    Reals x, y;
} Vecs;

typedef struct {
    Wholes x, y;
} Places;

static inline Places places_all(Place place) {
    return (Places){(Wholes){0} + place.x, (Wholes){0} + place.y};
}

static inline Vecs vecs_add(Vecs a, Vecs b) {
    return (Vecs){a.x + b.x, a.y + b.y};
}

static inline Vecs vecs_scale(Vecs v, Reals factor) {
    return (Vecs){v.x * factor, v.y * factor};
}

static inline Reals vecs_square(Vecs v) {
    return v.x * v.x + v.y * v.y;
}

static inline Vecs vecs_resize(Vecs v, Reals length) {
    const Reals square = vecs_square(v);
    const Wholes directed = square > SHORTEST_SQUARE;
    v = vecs_scale(v, length / lanes_root(square));
    return (Vecs){lanes_keep(directed, v.x), lanes_keep(directed, v.y)};
}

static inline void vecs_set(Vecs *v, uint32_t lane, Vec value) {
    v->x[lane] = value.x;
    v->y[lane] = value.y;
}

static inline Vecs space_offsets(const Space *space, Places from, Places to) {
    const Wholes x = (Wholes)((Bits)(to.x - from.x) << space->shift);
    const Wholes y = (Wholes)((Bits)(to.y - from.y) << space->shift);
    return (Vecs){__builtin_convertvector(x, Reals) * space->unit.x,
                  __builtin_convertvector(y, Reals) * space->unit.y};
}

#endif
