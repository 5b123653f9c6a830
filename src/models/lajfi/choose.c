/* The first half of a step, in four lanes unless the processor has eight. */
#include "choose.h"
#include "base/avx2.h"

__attribute__((flatten)) static void choose_in_four_lanes(Lajfi *lajfi) {
    choose_all(lajfi);
}

void lajfi_choose(Lajfi *lajfi) {
    WIDEST(choose_in_four_lanes, lajfi_choose_avx2)(lajfi);
}
