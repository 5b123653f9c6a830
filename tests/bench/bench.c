/* The parts of the benchmark, and how a figure is printed. */
#include "bench.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Those that start the program come first: a child's peak memory counts its parent's. */
static const struct {
    const char *name;
    void (*run)(void);
    bool only_if_named;
} parts[] = {{"terminal", bench_terminal, false}, {"record", bench_record, false},
             {"pictures", bench_pictures, false}, {"sweep", bench_sweep, false},
             {"plot", bench_plot, false},         {"day", bench_day, true},
             {"rules", bench_rules, false},       {"bodies", bench_bodies, false},
             {"steps", bench_steps, false}};

static double seconds_on(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double wall_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double cpu_seconds(void) {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

static void print_figure(const char *what, double value, const char *unit) {
    printf("  %-52s %9.*f %-6s", what, (value < 10) + (value < 500), value, unit);
}

void figure(const char *what, double value, const char *unit) {
    print_figure(what, value, unit);
    putchar('\n');
}

void figure_at_most(const char *what, double value, const char *unit, double target) {
    print_figure(what, value, unit);
    printf(" at most %-6.4g %s\n", target, value <= target ? "met" : "MISSED");
}

void figure_at_least(const char *what, double value, const char *unit, double target) {
    print_figure(what, value, unit);
    printf(" at least %-5.3g %s\n", target, value >= target ? "met" : "MISSED");
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

int main(int count, char **words) {
    setlocale(LC_CTYPE, "C.UTF-8");
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool any = false;
    for (size_t i = 0; i < COUNT(parts); i++) {
        if (count < 2 ? !parts[i].only_if_named : strcmp(words[1], parts[i].name) == 0) {
            printf("%s\n", parts[i].name);
            parts[i].run();
            any = true;
        }
    }
    if (!any) {
        fprintf(stderr, "no part is called %s\n", words[1]);
    }
    return any ? EXIT_SUCCESS : EXIT_FAILURE;
}
