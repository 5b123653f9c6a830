/* The first half of a step, in eight lanes. */
#include "base/avx2.h"
#include "sim/space.h"

#ifdef __x86_64__
AVX2_BEGIN
#define LANES 8
#include "choose.h"

__attribute__((flatten)) void lajfi_choose_avx2(Lajfi *lajfi) {
    choose_all(lajfi);
}
AVX2_END
#endif
