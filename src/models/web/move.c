/* The first half of a step, in four lanes unless the processor has eight. */
#include "lanes/move.h"
#include "base/avx2.h"

__attribute__((flatten)) static void move_in_four_lanes(Web *web) {
    move_all(web);
}

void web_move(Web *web) {
    WIDEST(move_in_four_lanes, web_move_avx2)(web);
}
