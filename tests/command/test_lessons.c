/* Every command of termarium-lessons(7), cut to a second of simulated time and two seeds.
 * `make lessons` runs them whole and compares the tables. */
#include "support/program.h"

#include <string.h>

enum { LESSONS = 11 };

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
    if (value_of(arguments, "--seeds")) {
        program_output("%s --for 1 --seeds 1..2", arguments);
        assert_true(csv_value(scratch_read(table), -1, "runs") == 2);
    } else {
        assert_non_null(value_of(arguments, "--seed"));
        program_output("%s --for 1", arguments);
    }
    assert_true(line_total(scratch_read(table)) > 2);
}

static void try_run(const char *arguments) {
    const char *table = value_of(arguments, "-o");
    assert_non_null(table);
    assert_non_null(value_of(arguments, "--for"));
    assert_non_null(value_of(arguments, "--seed"));
    program_output("%s --for 1", arguments);
    assert_true(csv_value(scratch_read(table), -1, "time") == 1);
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Whether it drew a figure. */
static bool try_command(const char *arguments) {
    const char *figure = value_of(arguments, "--plot");
    if (starts_with(arguments, "sweep ")) {
        try_sweep(arguments);
    } else if (starts_with(arguments, "run ")) {
        try_run(arguments);
    } else {
        assert_true(starts_with(arguments, "plot "));
        program_output("%s", arguments);
        figure = value_of(arguments, "-o");
    }
    if (figure) {
        assert_string_equal(line_at(scratch_read(figure), -1), "</svg>");
    }
    return figure != NULL;
}

static const char *next_command(const char *text) {
    const char *at = strstr(text, "\ntermarium ");
    return at ? at + strlen("\ntermarium ") : NULL;
}

static void every_lesson_opens_a_world_and_draws_a_figure(void **state) {
    (void)state;
    int32_t lessons = 0;
    scratch_write("field.csv", "year,hares,lynx\n1,30,4\n2,70,9\n3,40,50\n");
    for (const char *at = lessons_text(); (at = strstr(at, "\n.Bd ")); at++) {
        const char *block = scratch_print("%.*s", (int)(strstr(at, "\n.Ed") - at), at);
        const char *command = next_command(block);
        int32_t figures = 0;
        try_screen(line_at(command, 0));
        while ((command = next_command(command))) {
            figures += try_command(line_at(command, 0));
        }
        assert_true(figures > 0);
        lessons++;
    }
    assert_int_equal(lessons, LESSONS);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_lesson_opens_a_world_and_draws_a_figure)};
    return cmocka_run_group_tests_name("lessons", tests, NULL, NULL);
}
