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

void machine_apply(Opcode code, double *out, const double *a, const double *b, const double *c,
                   uint32_t count) {
    if (!WIDEST(apply_to_vectors, apply_avx2)(code, out, a, b, c, count)) {
        WIDEST(apply_by_series, series_avx2)
        (code, out, a, operations[code].arguments > 1 ? b : NULL, count);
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
