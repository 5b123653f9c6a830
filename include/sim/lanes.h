/* Four numbers at a time. The compiler maps these to SSE2 or NEON, which every x86-64 and ARM64
 * processor has, and each lane rounds exactly as the scalar operation does. */
#ifndef SIM_LANES_H
#define SIM_LANES_H

#include "sim/space.h"

#include <string.h>

enum { LANES = 4 };

typedef float FloatLanes __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t IntLanes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t UintLanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* An array read this way needs LANES spare items at its end. */
static inline IntLanes lanes_load(const int32_t *items) {
    IntLanes lanes;
    memcpy(&lanes, items, sizeof lanes);
    return lanes;
}

static inline void lanes_store(int32_t *items, IntLanes lanes) {
    memcpy(items, &lanes, sizeof lanes);
}

static inline FloatLanes lanes_all(float value) {
    return (FloatLanes){value, value, value, value};
}

static inline IntLanes lanes_counting_from(uint32_t first) {
    return (IntLanes){0, 1, 2, 3} + (int32_t)first;
}

/* Rounds towards zero, which favours no direction. */
static inline IntLanes lanes_truncate(FloatLanes lanes) {
    return __builtin_convertvector(lanes, IntLanes);
}

/* A comparison gives a mask: all ones where it holds, and zero elsewhere. */
static inline FloatLanes lanes_keep(IntLanes mask, FloatLanes lanes) {
    return (FloatLanes)(mask & (IntLanes)lanes);
}

static inline IntLanes lanes_choose(IntLanes mask, IntLanes yes, IntLanes no) {
    return (mask & yes) | (~mask & no);
}

static inline FloatLanes lanes_choose_floats(IntLanes mask, FloatLanes yes, FloatLanes no) {
    return (FloatLanes)lanes_choose(mask, (IntLanes)yes, (IntLanes)no);
}

static inline FloatLanes lanes_root(FloatLanes lanes) {
    return (FloatLanes){sqrtf(lanes[0]), sqrtf(lanes[1]), sqrtf(lanes[2]), sqrtf(lanes[3])};
}

static inline int32_t lanes_sum(IntLanes lanes) {
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

/* Four of Vec and of Place. Each function gives the same bits as its namesake in space.h. */
typedef struct {
    FloatLanes x, y;
} Vecs;

typedef struct {
    IntLanes x, y;
} Places;

static inline Places places_all(Place place) {
    return (Places){(IntLanes){0} + place.x, (IntLanes){0} + place.y};
}

static inline Vecs vecs_add(Vecs a, Vecs b) {
    return (Vecs){a.x + b.x, a.y + b.y};
}

static inline Vecs vecs_scale(Vecs v, FloatLanes factor) {
    return (Vecs){v.x * factor, v.y * factor};
}

static inline FloatLanes vecs_square(Vecs v) {
    return v.x * v.x + v.y * v.y;
}

static inline Vecs vecs_resize(Vecs v, FloatLanes length) {
    const FloatLanes square = vecs_square(v);
    const IntLanes directed = square > SHORTEST_SQUARE;
    v = vecs_scale(v, length / lanes_root(square));
    return (Vecs){lanes_keep(directed, v.x), lanes_keep(directed, v.y)};
}

static inline void vecs_set(Vecs *v, uint32_t lane, Vec value) {
    v->x[lane] = value.x;
    v->y[lane] = value.y;
}

static inline Vecs space_offsets(const Space *space, Places from, Places to) {
    const IntLanes x = (IntLanes)((UintLanes)(to.x - from.x) << space->shift);
    const IntLanes y = (IntLanes)((UintLanes)(to.y - from.y) << space->shift);
    return (Vecs){__builtin_convertvector(x, FloatLanes) * space->unit.x,
                  __builtin_convertvector(y, FloatLanes) * space->unit.y};
}

#endif
