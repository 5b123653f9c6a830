/* The machine's loops, which are compiled once for any processor and once for AVX2. The file that
 * includes this defines WIDTH, the doubles in a vector. */
#ifndef FORMULA_COLUMNS_H
#define FORMULA_COLUMNS_H

typedef double Reals __attribute__((vector_size(WIDTH * sizeof(double)), aligned(8), may_alias));
typedef int64_t Bits __attribute__((vector_size(WIDTH * sizeof(double))));

static inline Reals all(double value) {
    return value - (Reals){0};
}

static inline Reals keep(Bits mask, Reals x) {
    return (Reals)(mask & (Bits)x);
}

static inline Reals choose(Bits mask, Reals yes, Reals no) {
    return (Reals)((mask & (Bits)yes) | (~mask & (Bits)no));
}

static inline Bits is_true(Reals x) {
    return (Reals)((Bits)x & INT64_MAX) > 0;
}

/* 0, or no number if `x` is none. Infinity counts as none. */
static inline Reals doubt(Reals x) {
    return x - x; // NOLINT(misc-redundant-expression)
}

static inline Reals truth(Bits mask, Reals operands) {
    return keep(mask, all(1)) + doubt(operands);
}

static inline Reals least(Reals x, Reals y) {
    return choose(x < y, x, y) + doubt(x + y);
}

static inline Reals most(Reals x, Reals y) {
    return choose(x > y, x, y) + doubt(x + y);
}

static inline Reals quotient(Reals x, Reals y) {
    return x / y + doubt(x / y);
}

static inline Reals held(Reals x) {
    const Reals low = choose(x < -NUMBER_MAX, all(-NUMBER_MAX), x);
    return choose(low > NUMBER_MAX, all(NUMBER_MAX), low);
}

#define A (*(const Reals *)(a + i))
#define B (*(const Reals *)(b + i))
#define C (*(const Reals *)(c + i))
#define EACH(value)                                                                                \
    for (size_t first = 0; first < count; first += COLUMN_SLACK) {                                 \
        _Pragma("GCC unroll 8") for (size_t k = 0; k < COLUMN_SLACK; k += WIDTH) {                 \
            const size_t i = first + k;                                                            \
            *(Reals *)(out + i) = (value);                                                         \
        }                                                                                          \
    }                                                                                              \
    return true

/* False for an operation that is not done on vectors. */
static inline bool apply_to_vectors(Opcode code, double *out, const double *a, const double *b,
                                    const double *c, size_t count) {
    // clang-format off
    switch (code) {
    case OP_ADD: EACH(A + B);
    case OP_SUBTRACT: EACH(A - B);
    case OP_MULTIPLY: EACH(A * B);
    case OP_DIVIDE: EACH(quotient(A, B));
    case OP_NEGATE: EACH(0 - A);
    case OP_LESS: EACH(truth(A < B, A + B));
    case OP_AT_MOST: EACH(truth(A <= B, A + B));
    case OP_EQUAL: EACH(truth(A == B, A + B));
    case OP_UNEQUAL: EACH(truth(A != B, A + B));
    case OP_AND: EACH(keep((A != 0) & (B != 0), 1 + doubt(A + B)));
    case OP_OR: EACH(choose(is_true(A) | is_true(B), all(1), doubt(A + B)));
    case OP_NOT: EACH(truth(A == 0, A));
    case OP_CHOOSE: EACH(choose(is_true(A), B, C));
    case OP_ABS: EACH((Reals)((Bits)A & INT64_MAX));
    case OP_MIN: EACH(least(A, B));
    case OP_MAX: EACH(most(A, B));
    case OP_CLAMP: EACH(least(most(A, B), C));
    case OP_MASK: EACH(keep(is_true(A), B));
    case OP_STORE: EACH(choose((A != 0) & (doubt(B) == 0), held(B), C));
    default: return false;
    }
    // clang-format on
}

static inline double tally_vectors(const double *a, const double *b, size_t count) {
    Reals sums = {0};
    size_t i = 0;
#pragma GCC unroll 4
    for (; i + WIDTH <= count; i += WIDTH) {
        sums += keep(A != 0, A + doubt(B));
    }
    double sum = 0;
    for (size_t k = 0; k < WIDTH; k++, i++) {
        sum += sums[k] + (i < count && a[i] != 0 ? a[i] + 0 * b[i] : 0);
    }
    return sum;
}

bool apply_avx2(Opcode code, double *out, const double *a, const double *b, const double *c,
                size_t count);
void series_avx2(Opcode code, double *out, const double *a, const double *b, size_t count);
double tally_avx2(const double *mask, const double *values, size_t count);

#endif
