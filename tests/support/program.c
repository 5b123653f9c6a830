#include "program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HUNG_AFTER_SECONDS = 120 };

static void become_shell(const char *line, char *const *environment, int out, int err) {
    /* A job in the background inherits some of these as ignored. */
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < COUNT(signals); i++) {
        signal(signals[i], SIG_DFL);
    }
    alarm(HUNG_AFTER_SECONDS);
    if (dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
        dup2(out, STDOUT_FILENO) >= 0 && dup2(err, STDERR_FILENO) >= 0 &&
        chdir(scratch_path("")) == 0) {
        execle("/bin/sh", "sh", "-c", line, (char *)NULL, environment);
    }
    _exit(127);
}

static Process start(const char *line) {
    const char *program = getenv("TERMARIUM");
    const char *slash = program && *program == '/' ? strrchr(program, '/') : NULL;
    if (!slash) {
        fail_msg("%s", "TERMARIUM must be the program's absolute path; 'make test' sets it");
    }
    char *const environment[] = {
        scratch_print("PATH=%.*s:%s", (int)(slash - program), program, getenv("PATH")),
        scratch_print("HOME=%s", scratch_path("")), NULL};
    char *messages = scratch_print("%s", scratch_path(".stderr-XXXXXX"));
    int out[2];
    assert_int_equal(pipe(out), 0);
    Process process = {.command = line, .out = out[0], .err = mkstemp(messages)};
    assert_int_equal(unlink(messages), 0);
    fcntl(out[0], F_SETFD, FD_CLOEXEC);
    fcntl(out[1], F_SETFD, FD_CLOEXEC);
    process.id = fork();
    assert_true(process.id >= 0);
    if (process.id == 0) {
        become_shell(line, environment, out[1], process.err);
    }
    close(out[1]);
    return process;
}

static Process start_program(const char *pattern, va_list arguments) {
    return start(scratch_print("exec termarium %s", scratch_vprint(pattern, arguments)));
}

Process program_start(const char *arguments, ...) {
    va_list values;
    va_start(values, arguments);
    const Process process = start_program(arguments, values);
    va_end(values);
    return process;
}

Outcome program_wait(Process process) {
    Outcome outcome = {.command = process.command, .out = scratch_drain(process.out)};
    int status = 0;
    assert_int_equal(waitpid(process.id, &status, 0), process.id);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    lseek(process.err, 0, SEEK_SET);
    outcome.err = scratch_drain(process.err);
    return outcome;
}

Outcome program_run(const char *arguments, ...) {
    va_list values;
    va_start(values, arguments);
    const Process process = start_program(arguments, values);
    va_end(values);
    return program_wait(process);
}

const char *program_output(const char *arguments, ...) {
    va_list values;
    va_start(values, arguments);
    const Outcome outcome = program_wait(start_program(arguments, values));
    va_end(values);
    if (outcome.status != 0) {
        fail_msg("%s\nended with %d: %s", outcome.command, outcome.status, outcome.err);
    }
    return outcome.out;
}

Outcome program_shell(const char *line, ...) {
    va_list values;
    va_start(values, line);
    const Process process = start(scratch_vprint(line, values));
    va_end(values);
    return program_wait(process);
}

void assert_failure(Outcome outcome, int status, const char *words) {
    const size_t length = strlen(outcome.err);
    const bool caret = length > 2 && strcmp(outcome.err + length - 2, "^\n") == 0;
    const char *message = length ? line_at(outcome.err, caret ? -3 : -1) : "";
    if (outcome.status != status || *outcome.out || strstr(message, "termarium: ") != message ||
        !strstr(message, words)) {
        fail_msg("%s\nexpected %d: %s\n     got %d: %s%.200s", outcome.command, status, words,
                 outcome.status, outcome.err, outcome.out);
    }
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("'%s' is not in:\n%.800s", part, text);
    }
}

static const char *after(const char *text, const char *separator) {
    text += strcspn(text, separator);
    return text + (*text != '\0');
}

static const char *up_to(const char *text, const char *separator) {
    return scratch_print("%.*s", (int)strcspn(text, separator), text);
}

int32_t line_total(const char *text) {
    int32_t count = 0;
    for (; *text; text = after(text, "\n")) {
        count++;
    }
    return count;
}

const char *line_at(const char *text, int32_t index) {
    for (index += index < 0 ? line_total(text) : 0; index > 0; index--) {
        text = after(text, "\n");
    }
    assert_true(index == 0 && *text);
    return up_to(text, "\n");
}

const char *csv_text(const char *csv, int32_t row, const char *column) {
    const char *names = line_at(csv, 0);
    const char *fields = line_at(csv, row);
    for (; *names && strcmp(up_to(names, ","), column) != 0; names = after(names, ",")) {
        fields = after(fields, ",");
    }
    if (!*names) {
        fail_msg("there is no column %s in %s", column, line_at(csv, 0));
    }
    return up_to(fields, ",");
}

double csv_value(const char *csv, int32_t row, const char *column) {
    const char *text = csv_text(csv, row, column);
    if (!*text || text[strspn(text, "-.0123456789")]) {
        fail_msg("%s in row %d is '%s', not a plain number", column, row, text);
    }
    return strtod(text, NULL);
}

const char *config_value(const char *config, const char *name) {
    const char *section = strstr(config, scratch_print("\n[%s]\n", up_to(name, ".")));
    const char *key = scratch_print("\n%s = ", after(name, "."));
    const char *line = section ? strstr(section, key) : NULL;
    const char *next_section = section ? strstr(section + 1, "\n[") : NULL;
    if (!line || (next_section && next_section < line)) {
        return NULL;
    }
    const char *value = line + strlen(key);
    size_t length = strcspn(value, *value == '"' ? "\n" : ";\n");
    while (length > 0 && value[length - 1] == ' ') {
        length--;
    }
    return scratch_print("%.*s", (int)length, value);
}
