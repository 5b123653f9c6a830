/* The first half of a step, in eight lanes. */
#include "base/avx2.h"
#include "sim/space.h"

#ifdef __x86_64__
AVX2_BEGIN
#define LANES 8
#include "lanes/move.h"

__attribute__((flatten)) void web_move_avx2(Web *web) {
    move_all(web);
}
AVX2_END
#endif
