/* What a second job gains in a sweep, and that more runs take no more memory. */
#include "bench.h"

enum { ROUNDS = 9 };

static double seconds_with(uint32_t jobs) {
    return run_program("sweep --for 1m --seeds 1..16 --jobs %u", jobs).wall;
}

static double megabytes_for(uint32_t runs) {
    double megabytes[3];
    for (size_t i = 0; i < COUNT(megabytes); i++) {
        megabytes[i] = run_program("sweep --for 1step --seeds 1..%u --jobs 2", runs).megabytes;
    }
    return median(megabytes, COUNT(megabytes));
}

/* The two take turns, so that a change in the machine's load falls on both. */
void bench_sweep(void) {
    double one[ROUNDS];
    double two[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++) {
        one[i] = seconds_with(1);
        two[i] = seconds_with(2);
    }
    figure("16 runs of a minute, with one job", least(one, ROUNDS), "s");
    figure("the same, with two", least(two, ROUNDS), "s");
    figure_at_least("speed-up", least(one, ROUNDS) / least(two, ROUNDS), "times", 1.7);

    const double few = megabytes_for(100);
    const double many = megabytes_for(20000);
    figure("resident, for 100 runs", few, "MB");
    figure_at_most("resident, for 20,000 runs", many, "MB", 1.1 * few);
}
