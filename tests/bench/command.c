/* Running programs, and what that costs. */
#define _DEFAULT_SOURCE /* wait4 */

#include "bench.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MESSAGES "messages.log" /* shown only after a failure */

const char *program(void) {
    const char *path = getenv("TERMARIUM");
    return path ? path : "termarium";
}

const char *baseline(void) {
    const char *path = getenv("BASELINE");
    return path && *path ? path : NULL;
}

static const char *path_of(const char *name) {
    const char *other = baseline();
    if (other && strcmp(name, "baseline") == 0) {
        return other;
    }
    return strcmp(name, "termarium") == 0 ? program() : name;
}

_Noreturn void exec_command(const char *command) {
    char *words[64] = {strtok(duplicate(command), " ")};
    for (size_t i = 1; i + 1 < COUNT(words) && words[i - 1]; i++) {
        words[i] = strtok(NULL, " ");
    }
    if (words[0]) {
        execvp(path_of(words[0]), words);
        perror(path_of(words[0]));
        fflush(stderr);
    }
    _exit(127);
}

Child start_command(const char *pattern, ...) {
    char command[1024];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(command, sizeof command, pattern, arguments);
    va_end(arguments);
    const double started = wall_seconds();
    const pid_t child = fork();
    if (child == 0) {
        exec_command(freopen("/dev/null", "w", stdout) && freopen(MESSAGES, "w", stderr) ? command
                                                                                         : "");
    }
    return (Child){child, started};
}

_Noreturn static void give_up(int status) {
    FILE *file = fopen(MESSAGES, "r");
    for (char line[512]; file && fgets(line, sizeof line, file);) {
        fputs(line, stderr);
    }
    fprintf(stderr, "a measured program failed, with status %#x\n", (unsigned)status);
    exit(EXIT_FAILURE);
}

Cost await_child(Child child) {
    struct rusage usage = {0};
    int status = 0;
    if (child.id < 0 || wait4(child.id, &status, 0, &usage) < 0 || status != 0) {
        give_up(status);
    }
    return (Cost){wall_seconds() - child.started,
                  (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6,
                  (double)usage.ru_maxrss * 1024 / 1e6};
}

Child start_warming(const char *build, const char *world, const char *name) {
    return start_command("%s run %s --seed 1 --for 60 --hash --save %s.save", build, world, name);
}

void run_by_turns(const char *const *commands, size_t count, size_t rounds, Cost *costs) {
    struct {
        double wall[ROUNDS_MAX], cpu[ROUNDS_MAX], megabytes[ROUNDS_MAX];
    } *all = allocate(count, sizeof *all);
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            const Cost cost = run_command("%s", commands[i]);
            all[i].wall[round] = cost.wall;
            all[i].cpu[round] = cost.cpu;
            all[i].megabytes[round] = cost.megabytes;
        }
    }
    for (size_t i = 0; i < count; i++) {
        costs[i] = (Cost){median(all[i].wall, rounds), median(all[i].cpu, rounds),
                          median(all[i].megabytes, rounds)};
    }
    free(all);
}

Cost median_cost(const char *command, size_t rounds) {
    Cost cost;
    run_by_turns(&command, 1, rounds, &cost);
    return cost;
}

double count_instructions(const char *build, const char *words) {
    run_command("valgrind --tool=cachegrind --cache-sim=no --log-file=valgrind.log "
                "--cachegrind-out-file=counts %s %s",
                build, words);
    double count = (double)NAN;
    FILE *file = fopen("counts", "r");
    for (char line[1024]; file && fgets(line, sizeof line, file);) {
        count = strncmp(line, "summary:", 8) == 0 ? strtod(line + 8, NULL) : count;
    }
    if (file) {
        fclose(file);
    }
    return count;
}

void save_text(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}
