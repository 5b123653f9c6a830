/* Four numbers at a time. The compiler maps these to SSE2 or NEON, which every x86-64 and ARM64
 * processor has, and each lane rounds exactly as the scalar operation does. */
#ifndef CORE_LANES_H
#define CORE_LANES_H

#include "core/space.h"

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

static inline int64_t lanes_sum(Wholes lanes) {
    return (int64_t)lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

/* One axis of space_offset(). */
static inline Reals lanes_offset(const int32_t *to, int32_t from, uint32_t shift, float unit) {
    const Wholes ticks = (Wholes)((Bits)(lanes_load(to) - from) << shift);
    return __builtin_convertvector(ticks, Reals) * unit;
}

#endif
