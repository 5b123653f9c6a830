/* What a step costs for each animal, over the first 10 simulated seconds of a world. */
#include "bench.h"
#include "play/setup/scenario.h"
#include "sim/world.h"

enum { STEPS = 300, ANIMAL_STEPS = 3000000, TRIES = 5 };

static void set(Setup *setup, const char *name, double value) {
    Error error;
    setup_store(setup, setup_find(setup, name, &error), (Value){.number = value});
}

static Setup flocking_alone(double prey) {
    Setup setup;
    scenario_open(&setup, DEFAULT_SCENARIO);
    set(&setup, "world.width", sqrt(prey * 5000));
    set(&setup, "world.height", sqrt(prey * 5000));
    set(&setup, "food.sites", 0);
    set(&setup, "prey.start", prey);
    set(&setup, "prey.cap", prey);
    set(&setup, "prey.flock_radius", 50);
    set(&setup, "predator.start", 0);
    return setup;
}

/* The default ecosystem, with everything in proportion. */
static Setup ecosystem_of(double animals) {
    static const char *const counts[] = {"food.sites", "prey.start", "prey.cap", "predator.start",
                                         "predator.cap"};
    Setup setup;
    Error error;
    scenario_open(&setup, DEFAULT_SCENARIO);
    const double scale = animals / 128;
    for (size_t i = 0; i < COUNT(counts); i++) {
        set(&setup, counts[i],
            round(scale * setup_value(&setup, setup_find(&setup, counts[i], &error)).number));
    }
    setup.settings.values[WORLD_WIDTH] *= sqrt(scale);
    setup.settings.values[WORLD_HEIGHT] *= sqrt(scale);
    return setup;
}

/* Small worlds are run on many seeds, so that each figure rests on as many animal-steps. */
static double nanoseconds_once(Setup setup) {
    double animal_steps = 0;
    double seconds = 0;
    while (animal_steps < ANIMAL_STEPS) {
        setup.settings.values[WORLD_SEED]++;
        World *world = world_create(setup.model, &setup.settings);
        const double started = cpu_seconds();
        for (uint32_t i = 0; i < STEPS; i++) {
            animal_steps += world->populations[0].count + world->populations[1].count;
            world_step(world);
        }
        seconds += cpu_seconds() - started;
        world_destroy(world);
    }
    return 1e9 * seconds / animal_steps;
}

static double nanoseconds(Setup setup) {
    double tries[TRIES];
    for (size_t i = 0; i < TRIES; i++) {
        tries[i] = nanoseconds_once(setup);
    }
    return least(tries, TRIES);
}

static void bench_real_time(void) {
    const Setup setup = ecosystem_of(100000);
    char flags[1024] = "";
    for (uint32_t i = 0; i < setup.model->settings.count; i++) {
        const Setting *row = &setup.model->settings.rows[i];
        if (setup.settings.values[i] != row->standard) {
            append_to(flags, sizeof flags, " --set %s=%.0f", row->name, setup.settings.values[i]);
        }
    }
    Cost cost = {.cpu = HUGE_VAL};
    for (int32_t i = 0; i < 3; i++) {
        const Cost one = run_program("run --seed 1 --for 20 --hash%s", flags);
        cost = one.cpu < cost.cpu ? one : cost;
    }
    figure_at_least("100,000 animals for 20 s, against real time", 20 / cost.cpu, "times", 1);
    figure_at_most("100,000 animals, resident", cost.megabytes, "MB", 64);
}

void bench_steps(void) {
    bench_real_time();
    figure_at_most("flocking alone, 200 prey, for each", nanoseconds(flocking_alone(200)), "ns",
                   60);
    figure_at_most("flocking alone, 10,000 prey", nanoseconds(flocking_alone(10000)), "ns", 60);
    figure_at_most("flocking alone, 100,000 prey", nanoseconds(flocking_alone(100000)), "ns", 60);
    const double few = nanoseconds(ecosystem_of(1000));
    figure("full step, 1,000 animals, for each", few, "ns");
    figure_at_most("full step, 100,000 animals", nanoseconds(ecosystem_of(100000)), "ns",
                   1.5 * few);
}
