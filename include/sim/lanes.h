/* Several numbers at a time. Each lane rounds exactly as the scalar operation does, so no result
 * depends on how many there are. Four map to SSE2 or NEON, which every x86-64 and ARM64 processor
 * has; a file that is compiled for wider ones defines LANES first. */
#ifndef SIM_LANES_H
#define SIM_LANES_H

#include "sim/space.h"

#include <string.h>

#ifndef LANES
#define LANES 4
#endif

enum { LANES_MAX = 8 };

typedef float FloatLanes __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t IntLanes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef double DoubleLanes __attribute__((vector_size(LANES * sizeof(double))));
typedef uint32_t UintLanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* Written so, the compiler makes one instruction of what it can. */
#define EACH_LANE(i) _Pragma("GCC unroll 8") for (uint32_t i = 0; (i) < LANES; (i)++)

/* An array read this way needs LANES_MAX spare items at its end. */
static inline IntLanes lanes_load(const int32_t *items) {
    IntLanes lanes;
    memcpy(&lanes, items, sizeof lanes);
    return lanes;
}

static inline void lanes_store(int32_t *items, IntLanes lanes) {
    memcpy(items, &lanes, sizeof lanes);
}

static inline FloatLanes lanes_all(float value) {
    return value - (FloatLanes){0}; /* which, unlike adding, keeps the sign of a zero */
}

static inline IntLanes lanes_counting_from(uint32_t first) {
    static const int32_t counting[LANES_MAX] = {0, 1, 2, 3, 4, 5, 6, 7};
    return lanes_load(counting) + (int32_t)first;
}

/* Rounds towards zero, which favours no direction. */
static inline IntLanes lanes_truncate(FloatLanes lanes) {
    return __builtin_convertvector(lanes, IntLanes);
}

static inline FloatLanes lanes_floats(IntLanes lanes) {
    return __builtin_convertvector(lanes, FloatLanes);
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

/* Of the bits of reals, which keep their order unless both are negative. */
static inline IntLanes lanes_min(IntLanes a, IntLanes b) {
#if LANES == 8
    return (IntLanes)__builtin_ia32_minps256((FloatLanes)a, (FloatLanes)b);
#elif defined __SSE2__
    return (IntLanes)__builtin_ia32_minps((FloatLanes)a, (FloatLanes)b);
#else
    return lanes_choose(a < b, a, b);
#endif
}

static inline IntLanes lanes_max(IntLanes a, IntLanes b) {
#if LANES == 8
    return (IntLanes)__builtin_ia32_maxps256((FloatLanes)a, (FloatLanes)b);
#elif defined __SSE2__
    return (IntLanes)__builtin_ia32_maxps((FloatLanes)a, (FloatLanes)b);
#else
    return lanes_choose(a > b, a, b);
#endif
}

static inline FloatLanes lanes_root(FloatLanes lanes) {
    EACH_LANE (i) {
        lanes[i] = sqrtf(lanes[i]);
    }
    return lanes;
}

static inline int32_t lanes_sum(IntLanes lanes) {
    int32_t sum = 0;
    EACH_LANE (i) {
        sum += lanes[i];
    }
    return sum;
}

static inline int32_t lanes_least(IntLanes lanes) {
    int32_t least = lanes[0];
    EACH_LANE (i) {
        least = MIN(least, lanes[i]);
    }
    return least;
}

/* A bit for each lane of a mask. */
static inline uint32_t lanes_bits(IntLanes mask) {
#if LANES == 8
    return (uint32_t)__builtin_ia32_movmskps256((FloatLanes)mask);
#elif defined __SSE2__
    return (uint32_t)__builtin_ia32_movmskps((FloatLanes)mask);
#else
    return (uint32_t)lanes_sum(mask & ((IntLanes){0} + 1) << lanes_counting_from(0));
#endif
}

/* Takes the lowest of some such bits, and returns its lane. */
static inline uint32_t next_lane(uint32_t *bits) {
    const uint32_t lane = (uint32_t)__builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lane;
}

/* Lanes of Vec and of Place. Each function gives the same bits as its namesake in space.h. */
typedef struct {
    FloatLanes x, y;
} Vecs;

typedef struct {
    IntLanes x, y;
} Places;

static inline Places places_all(Place place) {
    return (Places){(IntLanes){0} + place.x, (IntLanes){0} + place.y};
}

/* From and to arrays of the bits of reals. */
static inline Vecs vecs_load(const int32_t *x, const int32_t *y) {
    return (Vecs){(FloatLanes)lanes_load(x), (FloatLanes)lanes_load(y)};
}

static inline void vecs_store(int32_t *x, int32_t *y, Vecs v) {
    lanes_store(x, (IntLanes)v.x);
    lanes_store(y, (IntLanes)v.y);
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
    return (Vecs){lanes_floats(x) * space->unit.x, lanes_floats(y) * space->unit.y};
}

#endif
