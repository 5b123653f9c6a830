/* What `run X.save --hash` costs, loading included, in worlds that are a minute old. */
#include "bench.h"
#include "play/session/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS = 20, CROWD_SECONDS = 5, CROWD_ROUNDS = 3 };

/* The default ecosystem, with everything in proportion to a start of 100,000 animals. */
#define CROWD                                                                                      \
    "--set world.width=26833 --set world.height=13416 --set food.sites=351563 "                    \
    "--set prey.start=93750 --set prey.cap=281250 --set predator.start=6250 "                      \
    "--set predator.cap=46875"

typedef struct {
    const char *name, *world;
    size_t rounds;
    double instructions; /* the target, for each animal and step, with AVX2 */
    bool compared;       /* every release has this world */
} Scenario;

static const Scenario scenarios[] = {{"ecosystem", "ecosystem", ROUNDS_MAX, 850, true},
                                     {"murmuration", "murmuration", 5, 3000, true},
                                     {"sparse", SPARSE, ROUNDS_MAX, 600, true},
                                     {"lajfi", "lajfi", ROUNDS_MAX, 1100, true},
                                     {"valley", "valley", 15, 2400, false}};

static void load(Session *session, const char *name) {
    char path[NAME_TEXT];
    Error error;
    print_to(path, sizeof path, "%s.save", name);
    if (!session_load_file(session, path, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
}

static double animal_steps(const char *name, double seconds) {
    Session session;
    load(&session, name);
    double sum = 0;
    for (uint32_t left = world_steps(session.world, seconds); left > 0; left--) {
        sum += (double)world_animals(session.world);
        world_step(session.world);
    }
    session_close(&session);
    return sum;
}

/* Gives this build's cost, and then the baseline's if it is `compared`. */
static void time_save(const char *name, int32_t seconds, size_t rounds, bool compared,
                      Cost costs[2]) {
    char ours[2 * NAME_TEXT];
    char theirs[2 * NAME_TEXT];
    print_to(ours, sizeof ours, "termarium run %s.save --for %d --hash", name, seconds);
    print_to(theirs, sizeof theirs, "baseline run %s.save --for %d --hash", name, seconds);
    run_by_turns((const char *[]){ours, theirs}, compared ? 2 : 1, rounds, costs);
}

static void show_speed_up(const Cost costs[2]) {
    figure_at_least("speed, against the baseline's", costs[1].cpu / costs[0].cpu, "times", 1);
}

/* In a comparison both builds run the baseline's save, as it may not open a later one. */
static void time_scenario(const Scenario *scenario, double counted) {
    const bool compared = baseline() && scenario->compared;
    const double steps = animal_steps(scenario->name, SECONDS);
    Cost costs[2];
    if (compared) {
        await_child(start_warming("baseline", scenario->world, scenario->name));
    }
    time_save(scenario->name, SECONDS, scenario->rounds, compared, costs);
    printf(" %s\n", scenario->name);
    figure_at_most("instructions for each animal and step", counted / steps, "",
                   scenario->instructions);
    figure("time for each", 1e9 * costs[0].cpu / steps, "ns");
    if (compared) {
        show_speed_up(costs);
    }
}

static void time_crowd(void) {
    Cost costs[2];
    time_save("crowd", CROWD_SECONDS, CROWD_ROUNDS, baseline() != NULL, costs);
    puts(" ecosystem from 100,000 animals");
    figure_at_least("speed, against real time", CROWD_SECONDS / costs[0].cpu, "times", 1);
    figure_at_most("resident", costs[0].megabytes, "MB", 64);
    if (baseline()) {
        show_speed_up(costs);
    }
}

/* The crowd takes about a minute to warm, which it does while instructions are counted. */
void bench_steps(void) {
    const Child crowd = start_warming(baseline() ? "baseline" : "termarium", CROWD, "crowd");
    double counts[COUNT(scenarios)];
    for (size_t i = 0; i < COUNT(scenarios); i++) {
        await_child(start_warming("termarium", scenarios[i].world, scenarios[i].name));
        char words[NAME_TEXT];
        print_to(words, sizeof words, "run %s.save --for %d --hash", scenarios[i].name, SECONDS);
        counts[i] = count_instructions(program(), words);
    }
    await_child(crowd);
    for (size_t i = 0; i < COUNT(scenarios); i++) {
        time_scenario(&scenarios[i], counts[i]);
    }
    time_crowd();
}
