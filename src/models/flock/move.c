/* The first half of a step, in four lanes unless the processor has eight. */
#include "lanes/move.h"
#include "sim/avx2.h"

__attribute__((flatten)) static void move_in_four_lanes(Flock *flock) {
    move_all(flock);
}

void flock_move(Flock *flock) {
    WIDEST(move_in_four_lanes, flock_move_avx2)(flock);
}
