/* Measures speed and memory against their targets. It runs apart from the tests, because a busy
 * machine can miss a target with nothing wrong. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "base/base.h"

#include <sys/types.h>

/* The built program, and another build to compare it with, or NULL. */
const char *program(void);
const char *baseline(void);

double wall_seconds(void);
double cpu_seconds(void);

/* Prints a figure; with a target, also whether it is met. */
void figure(const char *what, double value, const char *unit);
void figure_at_most(const char *what, double value, const char *unit, double target);
void figure_at_least(const char *what, double value, const char *unit, double target);

typedef struct {
    double wall, cpu; /* seconds */
    double megabytes; /* resident, at its peak */
} Cost;

/* A command's words are separated by single blanks. As the first, "termarium" stands for program()
 * and "baseline" for baseline(). */
_Noreturn void exec_command(const char *command);

typedef struct {
    pid_t id;
    double started;
} Child;

/* Its output is dropped. */
Child start_command(const char *pattern, ...) PRINTF_LIKE(1, 2);
Cost await_child(Child child); /* which must succeed */
#define run_command(...) await_child(start_command(__VA_ARGS__))

/* A few flocks in much room, with nothing else: the world on which simulators are compared. */
#define SPARSE                                                                                     \
    "--set world.width=1000 --set world.height=1000 --set food.sites=0 "                           \
    "--set predator.start=0 --set prey.start=200 --set prey.flock_radius=50 --set prey.burn=0"

/* Writes `name`.save: seed 1 after a minute, by when flocks have formed and steps cost more. */
Child start_warming(const char *build, const char *world, const char *name);

/* Unlike a time, this does not depend on what else the machine is doing. `build` is a path. */
double count_instructions(const char *build, const char *words);

void save_text(const char *path, const char *text);

enum { ROUNDS_MAX = 31 };

/* The median of each cost of each command. They take turns, so that a change in the machine's load
 * falls on all. */
void run_by_turns(const char *const *commands, size_t count, size_t rounds, Cost *costs);
Cost median_cost(const char *command, size_t rounds);

double median(double *values, size_t count);

void bench_bodies(void);
void bench_day(void);
void bench_pictures(void);
void bench_plot(void);
void bench_record(void);
void bench_rules(void);
void bench_steps(void);
void bench_sweep(void);
void bench_terminal(void);

#endif
