/* Arithmetic on columns of numbers, which gives the same bits on every processor. "No number" is a
 * NaN. True is any number but 0. */
#ifndef FORMULA_MACHINE_H
#define FORMULA_MACHINE_H

#include "base/base.h"

typedef enum {
#define OPERATION(id, ...) id,
#include "formula/operations.def"
#undef OPERATION
    OPCODES
} Opcode;

typedef struct {
    const char *function;
    uint32_t arguments;
    const char *help;
} Operation;

extern const Operation operations[OPCODES];

/* A column is read and written in whole strides, so it needs COLUMN_SLACK spare items. */
enum { BATCH = 256, COLUMN_SLACK = 16 };

/* The largest size of a number that is kept, or summed. */
#define NUMBER_MAX 1e12

/* `out` may be one of the operands. Those that are not used may be NULL. */
void machine_apply(Opcode code, double *out, const double *a, const double *b, const double *c,
                   uint32_t count);

/* The sum of `mask`, whose items are 0 or 1; no number if a value is none where the mask is 1. */
double machine_tally(const double *mask, const double *values, uint32_t count);

void machine_fill(double *out, double value, uint32_t count);

/* No number, for a cause that is no mistake: nothing was there to measure. Arithmetic hands the
 * difference on. */
double nothing_there(void);
bool is_nothing_there(double value);

/* By the four operations alone. Angles are in degrees. */
double exact_exp(double x);
double exact_log(double x);
double exact_power(double base, double exponent);
double exact_sin(double degrees);
double exact_cos(double degrees);
double exact_heading(double x, double y); /* clockwise from the top, where y is least; 0 to 360 */

/* A sum that no order of adding can change. Each term is held to NUMBER_MAX and cut to 2^-32, and
 * there may be two million. Start from a zeroed one. */
typedef struct {
    int64_t whole, fraction;
} FixedSum;

static inline void fixed_add(FixedSum *sum, double term) {
    const double held = CLAMP(term, -NUMBER_MAX, NUMBER_MAX);
    const int64_t whole = (int64_t)held;
    sum->whole += whole;
    sum->fraction += (int64_t)((held - (double)whole) * 0x1p32);
}

static inline double fixed_total(FixedSum sum) {
    return (double)sum.whole + (double)sum.fraction * 0x1p-32;
}

#endif
