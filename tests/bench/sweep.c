/* What a short run costs in a sweep, what a second job gains, and that more runs take no more
 * memory. */
#include "bench.h"

enum { ROUNDS = 5 };

#define SHORT_RUNS " sweep " SPARSE " --for 100steps --seeds 1..200 --jobs 1"

static void time_short_runs(void) {
    static const char *const builds[] = {"termarium" SHORT_RUNS, "baseline" SHORT_RUNS};
    Cost costs[2];
    run_by_turns(builds, baseline() ? 2 : 1, 3 * (size_t)ROUNDS, costs);
    figure("200 sparse runs of 100 steps", 1e3 * costs[0].cpu, "ms");
    if (baseline()) {
        figure_at_least("speed, against the baseline's", costs[1].cpu / costs[0].cpu, "times", 1);
    }
}

void bench_sweep(void) {
    static const char *const jobs[] = {"termarium sweep --for 1m --seeds 1..16 --jobs 1",
                                       "termarium sweep --for 1m --seeds 1..16 --jobs 2"};
    static const char *const runs[] = {"termarium sweep --for 1step --seeds 1..100 --jobs 2",
                                       "termarium sweep --for 1step --seeds 1..20000 --jobs 2"};
    Cost costs[2];
    time_short_runs();
    run_by_turns(jobs, COUNT(jobs), ROUNDS, costs);
    figure_at_least("two jobs, against one", costs[0].wall / costs[1].wall, "times", 1.7);
    run_by_turns(runs, COUNT(runs), 3, costs);
    figure("resident, for 100 runs", costs[0].megabytes, "MB");
    figure_at_most("resident, for 20,000 runs", costs[1].megabytes, "MB", 1.1 * costs[0].megabytes);
}
