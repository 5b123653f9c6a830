/* What a run costs by valgrind's count, which other work on the machine does not change. */
#include "bench.h"
#include "play/setup/scenario.h"
#include "sim/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS = 60 };

/* Of this run of `ecosystem` in version 1.0.0, built for x86-64 by gcc 12 at -O2. */
#define RELEASE_INSTRUCTIONS 360.2e6

static double instructions(const char *scenario) {
    char line[1024];
    print_to(line, sizeof line,
             "valgrind --tool=cachegrind --cache-sim=no --log-file=valgrind.log "
             "--cachegrind-out-file=counts %s run %s --seed 1 --for %d --hash",
             program(), scenario, SECONDS);
    const pid_t child = fork();
    if (child == 0 && freopen("/dev/null", "w", stdout)) {
        become(line);
    }
    await_child(child, 0);
    double count = (double)NAN;
    FILE *file = fopen("counts", "r");
    while (file && fgets(line, sizeof line, file)) {
        count = strncmp(line, "summary:", 8) == 0 ? strtod(line + 8, NULL) : count;
    }
    if (file) {
        fclose(file);
    }
    return count;
}

static double animal_steps(const char *scenario) {
    Setup setup;
    scenario_open(&setup, builtin_find(builtin_scenarios, scenario));
    setup_seed(&setup, 1);
    World *world = world_create(setup.model, &setup.settings);
    double sum = 0;
    while (world->step < world_steps(world, SECONDS)) {
        sum += (double)world_animals(world);
        world_step(world);
    }
    world_destroy(world);
    return sum;
}

void bench_instructions(void) {
    const double steps = animal_steps("ecosystem");
    const double most = 1.05 * RELEASE_INSTRUCTIONS / steps;
    figure("ecosystem in 1.0.0, for each animal and step", RELEASE_INSTRUCTIONS / steps, "");
    figure_at_most("ecosystem", instructions("ecosystem") / steps, "", most);
    figure_at_most("valley", instructions("valley") / animal_steps("valley"), "", 2 * most);
}
