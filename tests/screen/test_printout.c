/* `termarium plot` on a terminal: a chart that stays, with the prompt under it. */
#include "support/pty.h"

#include <string.h>

#define FIELD "day,hares,lynx\n0,2,6\n10,10,4\n"

static Pty *finished(Pty *pty, int status) {
    assert_int_equal(pty_await_exit(pty), status);
    return pty;
}

static void the_chart_fills_the_terminal_and_leaves_it_as_it_was(void **state) {
    (void)state;
    pty_write_file("a.csv", FIELD);
    Pty *pty = finished(pty_start("plot a.csv 2>/dev/null", .width = 100, .height = 30), 0);
    assert_string_equal(pty_row(pty, 0), "a.csv");
    assert_in_range(pty_find(pty, "● hares   ◆ lynx").y, 26, 28);
    assert_int_equal(pty_find(pty, "●").y, pty_find(pty, "10┤").y);
    assert_in_range(pty_find(pty, "●").x, 94, 99);
    assert_int_equal(pty_find(pty, "◆").y, pty_find(pty, " 6┤").y);
    assert_int_equal(pty_count(pty, "\33[?"), 0);
    assert_true(pty_termios_restored(pty));
}

static int32_t colour_of(Pty *pty, const char *text) {
    const PtySpot spot = pty_find(pty, text);
    return pty_cell(pty, spot.x, spot.y).colour;
}

static void curves_have_the_colours_of_the_legend(void **state) {
    (void)state;
    pty_write_file("a.csv", FIELD);
    Pty *pty = finished(pty_start("plot a.csv", .after = "echo next"), 0);
    pty_await_text(pty, "next");
    assert_int_equal(colour_of(pty, "●"), colour_of(pty, "● hares"));
    assert_int_equal(colour_of(pty, "◆"), colour_of(pty, "◆ lynx"));
    assert_int_not_equal(colour_of(pty, "●"), colour_of(pty, "◆"));
    assert_int_equal(colour_of(pty, "next"), PTY_DEFAULT_COLOUR);
    pty = finished(pty_start("plot a.csv", .before = "export NO_COLOR=1"), 0);
    assert_int_equal(colour_of(pty, "●"), PTY_DEFAULT_COLOUR);
}

static void a_dumb_terminal_gets_plain_text(void **state) {
    (void)state;
    pty_write_file("a.csv", FIELD);
    Pty *pty = finished(pty_start("plot a.csv", .term = "dumb"), 0);
    assert_true(pty_shows(pty, "hares, lynx"));
    assert_int_equal(pty_count(pty, "\33"), 0);
}

static void no_header_or_name_reaches_the_terminal_as_a_command(void **state) {
    (void)state;
    pty_write_file("a.csv", "t,\33]0;title\a\n1,2\n");
    Pty *pty = finished(pty_start("plot a.csv"), 2);
    assert_true(pty_shows(pty, "a.csv:1: the text holds the control character U+001B"));
    assert_int_equal(pty_count(pty, "\33]"), 0);
    pty_write_file("\33]0;b\a.csv", FIELD);
    pty = finished(pty_start("plot *b*.csv"), 0);
    assert_true(pty_shows(pty, "]0;b"));
    assert_int_equal(pty_count(pty, "\33]"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(the_chart_fills_the_terminal_and_leaves_it_as_it_was),
        pty_test(curves_have_the_colours_of_the_legend),
        pty_test(a_dumb_terminal_gets_plain_text),
        pty_test(no_header_or_name_reaches_the_terminal_as_a_command),
    };
    return cmocka_run_group_tests_name("printout", tests, NULL, NULL);
}
