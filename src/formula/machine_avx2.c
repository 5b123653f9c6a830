#include "base/avx2.h"
#include "formula/machine.h"

#ifdef __x86_64__
AVX2_BEGIN
#define WIDTH 4
#include "columns.h"
#include "series.h"

bool apply_avx2(Opcode code, double *out, const double *a, const double *b, const double *c,
                size_t count) {
    return apply_to_vectors(code, out, a, b, c, count);
}

void series_avx2(Opcode code, double *out, const double *a, const double *b, size_t count) {
    apply_by_series(code, out, a, b, count);
}

double tally_avx2(const double *mask, const double *values, size_t count) {
    return tally_vectors(mask, values, count);
}
AVX2_END
#endif
