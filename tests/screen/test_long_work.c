/* Work that takes long can be seen, and ended. */
#include "support/pty.h"

#include <glob.h>
#include <signal.h>

enum { ALTERNATE_SCREEN = 1049 };

/* A crowd in one cell of the grid: a step compares 9e10 pairs, which takes minutes. */
#define VAST "--seed 1 --set world.width=1e6 --set world.height=1e6 --set prey.cap=400000 "
#define CROWD "add prey 300000 at 5000,5000"

static void a_long_step_shows_itself_and_gives_way_to_any_ending(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        int signal, status;
    } endings[] = {
        {"q", 0, 0}, {":\33q", 0, 0}, {"\3", 0, 128 + SIGINT}, {NULL, SIGTERM, 128 + SIGTERM}};
    for (size_t i = 0; i < COUNT(endings); i++) {
        Pty *pty = pty_await_frame(pty_start(VAST));
        pty_type(pty, ":" CROWD "\r");
        pty_await_text(pty, "working; q quits");
        if (endings[i].keys) {
            pty_type(pty, endings[i].keys);
        } else {
            pty_signal(pty, endings[i].signal);
        }
        assert_int_equal(pty_await_exit(pty), endings[i].status);
        assert_true(pty_termios_restored(pty));
        assert_false(pty_mode(pty, ALTERNATE_SCREEN));
    }
    assert_int_equal(pty_await_exit(pty_start("--resume --for 0")), 0);
}

/* A q would end it before the spinner is drawn six more times. */
static void the_q_in_the_code_of_f2_ends_nothing(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(VAST));
    pty_type(pty, ":" CROWD "\r");
    pty_await_text(pty, "working; q quits");
    pty_mark(pty);
    pty_type(pty, "\33OQ");
    pty_await(pty, pty_count(pty, "working") > 10);
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void a_run_in_a_long_step_shows_itself_and_leaves_no_part_of_a_file(void **state) {
    (void)state;
    pty_write_file("a.script", CROWD "\nrun 1\n");
    Pty *pty = pty_start("run " VAST "--script a.script -o a.csv --save a.save");
    pty_await_text(pty, "working");
    pty_type(pty, "\3");
    assert_int_equal(pty_await_exit(pty), 128 + SIGINT);
    glob_t found = {0};
    assert_int_equal(glob(pty_path("a.save*"), 0, NULL, &found), GLOB_NOMATCH);
    globfree(&found);
}

static void queued_presses_of_the_comma_are_one_rewind(void **state) {
    (void)state;
    assert_int_equal(pty_await_exit(pty_start("run --seed 7 --for 9 --save a.save")), 0);
    Pty *pty = pty_await_frame(pty_start("a.save --paused --log a.log"));
    pty_type(pty, ",,,,,");
    pty_await_text(pty, "0:04  paused");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty = pty_start("--version", .after = "grep rewind a.log");
    pty_await_text(pty, "rewind 5s");
    assert_false(pty_shows(pty, "rewind 1s"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_long_step_shows_itself_and_gives_way_to_any_ending),
        pty_test(the_q_in_the_code_of_f2_ends_nothing),
        pty_test(a_run_in_a_long_step_shows_itself_and_leaves_no_part_of_a_file),
        pty_test(queued_presses_of_the_comma_are_one_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
