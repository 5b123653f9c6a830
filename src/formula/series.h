/* The series of exact.c on vectors. Each lane takes the same steps, and so gets the same bits. A
 * function here returns false, and writes nothing, if a lane is beyond it. */
#ifndef FORMULA_SERIES_H
#define FORMULA_SERIES_H

#include "columns.h"
#include "terms.h"

typedef int32_t Wholes __attribute__((vector_size(WIDTH * sizeof(int32_t))));

static inline bool are_within(Reals x, double limit) {
    const Bits within = (Reals)((Bits)x & INT64_MAX) < limit;
    int64_t each = -1;
#pragma GCC unroll 4
    for (size_t k = 0; k < WIDTH; k++) {
        each &= within[k];
    }
    return each;
}

static inline bool sines(Reals *out, Reals degrees, int32_t quarters) {
    if (!are_within(degrees, SINE_REACH)) {
        return false;
    }
    const Wholes turns =
        __builtin_convertvector(degrees / 90 + choose(degrees < 0, all(-0.5), all(0.5)), Wholes);
    const Reals x = (degrees - 90.0 * __builtin_convertvector(turns, Reals)) * RADIANS;
    const Bits odd = __builtin_convertvector((turns + quarters) & 1, Reals) > 0;
    const Bits below = __builtin_convertvector((turns + quarters) & 2, Reals) > 0;
    Reals sum = all(1);
#pragma GCC unroll 8
    for (size_t i = 0; i < COUNT(*sine_terms); i++) {
        sum = 1 - sum * (x * x * choose(odd, all(sine_terms[1][i]), all(sine_terms[0][i])));
    }
    sum *= choose(odd, all(1), x);
    *out = choose(below, 0 - sum, sum);
    return true;
}

static inline bool exponentials(Reals *out, Reals x) {
    if (!are_within(x, EXP_REACH)) {
        return false;
    }
    const Reals rough = x / (LOG_2_HIGH + LOG_2_LOW) + 0.5;
    const Reals cut = __builtin_convertvector(__builtin_convertvector(rough, Wholes), Reals);
    const Reals twos = cut - keep(cut > rough, all(1));
    const Reals rest = x - twos * LOG_2_HIGH - twos * LOG_2_LOW;
    Reals sum = {0};
#pragma GCC unroll 14
    for (size_t i = 0; i < COUNT(exp_terms); i++) {
        sum = sum * rest + exp_terms[i];
    }
    /* Adding 2^52 leaves a whole number in the lowest bits, whence it becomes an exponent. */
    *out = sum * (Reals)(((Bits)(twos + (0x1p52 + 1023)) & 0x7ff) << 52);
    return true;
}

static inline bool squares(Reals *out, Reals base, Reals exponent) {
    if (!are_within(base, 1e150) || !are_within(exponent - 2, 1e-300)) {
        return false;
    }
    *out = base * base;
    return true;
}

static inline bool apply_series(Opcode code, Reals *out, const double *a, const double *b,
                                size_t i) {
    switch (code) {
    case OP_SIN:
    case OP_COS:
        return sines(out, A, code == OP_COS);
    case OP_EXP:
        return exponentials(out, A);
    case OP_POWER:
        return b && squares(out, A, B);
    default:
        return false;
    }
}

/* For the operations that apply_to_vectors() declines. */
static inline void apply_by_series(Opcode code, double *out, const double *a, const double *b,
                                   size_t count) {
    for (size_t i = 0; i < count; i += WIDTH) {
        if (i + WIDTH > count || !apply_series(code, (Reals *)(out + i), a, b, i)) {
            apply_singly(code, out, a, b, i, MIN(i + WIDTH, count));
        }
    }
}

#endif
