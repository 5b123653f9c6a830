/* Every command of termarium-lessons(7), cut to a second of simulated time and two seeds. */
#include "support/program.h"

#include <string.h>

enum { LESSONS = 5 };

/* The lines of the page, with those that end in a backslash joined to the next. */
static const char *lessons_text(void) {
    char *text = scratch_print("%s", project_read("man/termarium-lessons.7"));
    for (char *at = text; (at = strstr(at, "\\e\n"));) {
        memset(at, ' ', strlen("\\e\n"));
    }
    return text;
}

/* The word after an option, or NULL if the line lacks it. */
static const char *value_of(const char *line, const char *option) {
    const char *at = strstr(line, scratch_print(" %s ", option));
    if (!at) {
        return NULL;
    }
    at += 1 + strlen(option);
    at += strspn(at, " ");
    return scratch_print("%.*s", (int)strcspn(at, " "), at);
}

/* `config` checks what the screen would be given, and `run` plays it. */
static void try_screen(const char *arguments) {
    scratch_write("screen.ini", program_output("config %s", arguments));
    assert_true(csv_value(program_output("run screen.ini --for 1"), -1, "time") == 1);
}

/* In this and the next, the later of two options wins. */
static void try_sweep(const char *arguments) {
    const char *table = value_of(arguments, "-o");
    assert_non_null(table);
    assert_non_null(value_of(arguments, "--for"));
    assert_non_null(value_of(arguments, "--seeds"));
    program_output("%s --for 1 --seeds 1..2", arguments);
    assert_true(line_total(scratch_read(table)) > 2);
    assert_true(csv_value(scratch_read(table), -1, "runs") == 2);
}

static void try_run(const char *arguments) {
    const char *table = value_of(arguments, "-o");
    const char *plot = value_of(arguments, "--plot");
    assert_non_null(table);
    assert_non_null(plot);
    assert_non_null(value_of(arguments, "--for"));
    program_output("%s --for 1", arguments);
    assert_true(csv_value(scratch_read(table), -1, "time") == 1);
    assert_string_equal(line_at(scratch_read(plot), -1), "</svg>");
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void every_command_works_and_writes_its_files(void **state) {
    (void)state;
    int32_t screens = 0;
    int32_t sweeps = 0;
    int32_t plots = 0;
    for (const char *at = lessons_text(); (at = strstr(at, "\ntermarium "));) {
        at += strlen("\ntermarium ");
        const char *arguments = line_at(at, 0);
        if (starts_with(arguments, "sweep ")) {
            try_sweep(arguments);
            sweeps++;
        } else if (starts_with(arguments, "run ")) {
            try_run(arguments);
            plots++;
        } else {
            try_screen(arguments);
            screens++;
        }
    }
    assert_int_equal(screens, LESSONS);
    assert_int_equal(plots, LESSONS);
    assert_true(sweeps >= LESSONS);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_command_works_and_writes_its_files)};
    return cmocka_run_group_tests_name("lessons", tests, NULL, NULL);
}
