/* Runs the built program as a user would, from sh, without a terminal. The scratch folder is its
 * working directory and its HOME, and of the tester's environment it gets only PATH. */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include "scratch.h"

#include <sys/types.h>

typedef struct {
    const char *command;
    int status; /* the exit code, or minus the signal that ended it */
    const char *out, *err;
} Outcome;

/* program_run("run --for %d >/dev/full", 2) */
Outcome program_run(const char *arguments, ...) PRINTF_LIKE(1, 2);

/* The standard output of a run that has to succeed. */
const char *program_output(const char *arguments, ...) PRINTF_LIKE(1, 2);

/* program_shell("LANG=C termarium config | sort") */
Outcome program_shell(const char *line, ...) PRINTF_LIKE(1, 2);

/* For acting while it runs. What is read from the pipe `out` is not in the outcome. */
typedef struct {
    const char *command;
    pid_t id;
    int out, err;
} Process;

Process program_start(const char *arguments, ...) PRINTF_LIKE(1, 2);
Outcome program_wait(Process process);

/* It ended with `status`, wrote no data, and its last message holds `words`. */
void assert_failure(Outcome outcome, int status, const char *words);

void assert_contains(const char *text, const char *part);

/* Lines count from 0, and the last is also -1. The line comes without its end. */
int32_t line_total(const char *text);
const char *line_at(const char *text, int32_t index);

/* The field in the named column of a CSV text. Row 0 is the header, and the last is also -1. */
const char *csv_text(const char *csv, int32_t row, const char *column);
double csv_value(const char *csv, int32_t row, const char *column);

/* The value of "section.key" in what `termarium config` prints, or NULL. */
const char *config_value(const char *config, const char *name);

#endif
