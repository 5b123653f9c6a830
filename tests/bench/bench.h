/* Measures speed and memory against their targets. It runs apart from the tests, because a busy
 * machine can miss a target with nothing wrong. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "base/base.h"

#include <sys/types.h>

/* The built program. */
const char *program(void);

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

/* Runs the program with these words, separated by single blanks, and drops its output. */
Cost run_program(const char *pattern, ...) PRINTF_LIKE(1, 2);

/* Runs a command that ends by itself on a pty. */
Cost run_on_screen(const char *command, uint16_t columns, uint16_t rows);

/* Replaces this process with `command`, whose words are separated by single blanks. */
_Noreturn void become(const char *command);
Cost await_child(pid_t child, double started);

double median(double *values, size_t count);

void bench_bodies(void);
void bench_evolution(void);
void bench_instructions(void);
void bench_pictures(void);
void bench_plot(void);
void bench_record(void);
void bench_steps(void);
void bench_sweep(void);
void bench_terminal(void);

/* For times of pure computing, which other work on the machine can only lengthen. */
double least(const double *values, size_t count);

#endif
