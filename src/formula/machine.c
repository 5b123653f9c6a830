#include "formula/machine.h"

#include "base/avx2.h"

#define WIDTH 2
#include "columns.h"
#include "series.h"

#include <math.h>
#include <string.h>

#define NOTHING_THERE UINT64_C(0x7ff8000000000001)

const Operation operations[OPCODES] = {
#define OPERATION(id, function, arguments, help) [id] = {function, arguments, help},
#include "formula/operations.def"
#undef OPERATION
};

double nothing_there(void) {
    double value = 0;
    memcpy(&value, &(uint64_t){NOTHING_THERE}, sizeof value);
    return value;
}

bool is_nothing_there(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return (bits & INT64_MAX) == NOTHING_THERE;
}

static double modulo(double a, double b) {
    const double rest = fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest + 0;
}

static double apply_to_one(Opcode code, double a, double b) {
    switch (code) {
    case OP_POWER:
        return exact_power(a, b);
    case OP_MOD:
        return modulo(a, b);
    case OP_FLOOR:
        return floor(a);
    case OP_ROUND:
        return round(a) + 0;
    case OP_SQRT:
        return sqrt(a);
    case OP_EXP:
        return exact_exp(a);
    case OP_LOG:
        return exact_log(a);
    case OP_SIN:
        return exact_sin(a);
    default:
        return exact_cos(a);
    }
}

void apply_singly(Opcode code, double *out, const double *a, const double *b, size_t first,
                  size_t end) {
    for (size_t i = first; i < end; i++) {
        const double second = operations[code].arguments > 1 ? b[i] : 0;
        const double result =
            isfinite(a[i] + second) ? apply_to_one(code, a[i], second) : a[i] + second;
        out[i] = isinf(result) ? (double)NAN : result;
    }
}

void machine_apply(Opcode code, double *out, const double *a, const double *b, const double *c,
                   uint32_t count) {
    if (!WIDEST(apply_to_vectors, apply_avx2)(code, out, a, b, c, count)) {
        WIDEST(apply_by_series, series_avx2)(code, out, a, b, count);
    }
}

double machine_tally(const double *mask, const double *values, uint32_t count) {
    return WIDEST(tally_vectors, tally_avx2)(mask, values, count);
}

void machine_fill(double *out, double value, uint32_t count) {
    for (size_t first = 0; first < count; first += COLUMN_SLACK) {
#pragma GCC unroll 8
        for (size_t k = 0; k < COLUMN_SLACK; k += WIDTH) {
            *(Reals *)(out + first + k) = all(value);
        }
    }
}
