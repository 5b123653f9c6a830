/* What exact.c and series.h share. */
#ifndef FORMULA_TERMS_H
#define FORMULA_TERMS_H

#include "formula/machine.h"

/* The first has so few bits that its multiples are exact. */
#define LOG_2_HIGH 0x1.62e42feep-1
#define LOG_2_LOW 0x1.a39ef35793c76p-33
#define RADIANS (PI / 180)

#define EXP_REACH 700
#define SINE_REACH 1e6 /* degrees; a larger angle first loses its whole turns */

static const double exp_terms[] = {1.0 / 6227020800,
                                   1.0 / 479001600,
                                   1.0 / 39916800,
                                   1.0 / 3628800,
                                   1.0 / 362880,
                                   1.0 / 40320,
                                   1.0 / 5040,
                                   1.0 / 720,
                                   1.0 / 120,
                                   1.0 / 24,
                                   1.0 / 6,
                                   0.5,
                                   1,
                                   1};

/* Of the sine, and of the cosine. */
static const double sine_terms[2][8] = {
    {1.0 / 272, 1.0 / 210, 1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6},
    {1.0 / 240, 1.0 / 182, 1.0 / 132, 1.0 / 90, 1.0 / 56, 1.0 / 30, 1.0 / 12, 1.0 / 2}};

/* The items from `first` up to `end`. `b` is NULL for an operation on one number. */
void apply_singly(Opcode code, double *out, const double *a, const double *b, size_t first,
                  size_t end);

#endif
