#define _DEFAULT_SOURCE /* wait4 */

#include "bench.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Those that start the program come first: a child's peak memory counts its parent's. */
static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {{"terminal", bench_terminal}, {"evolution", bench_evolution},
             {"record", bench_record},     {"pictures", bench_pictures},
             {"sweep", bench_sweep},       {"plot", bench_plot},
             {"bodies", bench_bodies},     {"instructions", bench_instructions},
             {"steps", bench_steps}};

const char *program(void) {
    const char *path = getenv("TERMARIUM");
    return path ? path : "termarium";
}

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
    printf("  %-52s %9.*f %-6s", what, value < 10 ? 2 : 1, value, unit);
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

_Noreturn void become(const char *command) {
    char *words[64] = {strtok(duplicate(command), " ")};
    for (size_t i = 1; i + 1 < COUNT(words) && words[i - 1]; i++) {
        words[i] = strtok(NULL, " ");
    }
    if (words[0]) {
        execvp(strcmp(words[0], "termarium") == 0 ? program() : words[0], words);
    }
    _exit(127);
}

Cost await_child(pid_t child, double started) {
    struct rusage usage = {0};
    int status = 0;
    wait4(child, &status, 0, &usage);
    if (status != 0) {
        fprintf(stderr, "a measured program failed, with status %#x\n", (unsigned)status);
        exit(EXIT_FAILURE);
    }
    return (Cost){wall_seconds() - started,
                  (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6,
                  (double)usage.ru_maxrss * 1024 / 1e6};
}

Cost run_program(const char *pattern, ...) {
    char command[1024] = "termarium ";
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), pattern, arguments);
    va_end(arguments);
    const double started = wall_seconds();
    const pid_t child = fork();
    if (child == 0 && freopen("/dev/null", "w", stdout)) {
        become(command);
    }
    return await_child(child, started);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double least(const double *values, size_t count) {
    double lowest = values[0];
    for (size_t i = 1; i < count; i++) {
        lowest = MIN(lowest, values[i]);
    }
    return lowest;
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

int main(int count, char **words) {
    setlocale(LC_CTYPE, "C.UTF-8");
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < COUNT(parts); i++) {
        if (count < 2 || strcmp(words[1], parts[i].name) == 0) {
            printf("%s\n", parts[i].name);
            parts[i].run();
        }
    }
    return EXIT_SUCCESS;
}
