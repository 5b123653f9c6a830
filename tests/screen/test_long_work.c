/* Work that takes long can be seen, and ended. */
#include "support/pty.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { ALTERNATE_SCREEN = 1049 };

/* A crowd in one cell of the grid: a step compares 9e10 pairs, which takes minutes. */
#define VAST "--seed 1 --set world.width=1e6 --set world.height=1e6 --set prey.cap=400000 "
#define CROWD "add prey 300000 at 5000,5000"

/* Its first step takes a few seconds. */
#define SMALL_CROWD "add prey 30000 at 5000,5000"

/* A launch that prints a hash, which is good until the next call. */
static const char *hash_of(const char *arguments) {
    static char hash[17];
    Pty *pty = pty_start(arguments);
    assert_int_equal(pty_await_exit(pty), 0);
    for (int32_t y = 0; y < 24; y++) {
        if (sscanf(pty_row(pty, y), "%16[0-9a-f]", hash) == 1 && strlen(hash) == 16) {
            return hash;
        }
    }
    fail_msg("no hash in:\n%s", pty_screen(pty));
    return "";
}

/* The last automatic save must hold what a script gives without a screen. */
static void assert_resumes_as(const char *script) {
    char expected[17];
    pty_write_file("expected.script", script);
    print_to(expected, sizeof expected, "%s",
             hash_of("run " VAST "--script expected.script --hash"));
    assert_string_equal(hash_of("--resume --for 0 --hash"), expected);
}

/* The last keys start the work. */
static Pty *start_work(const char *keys) {
    Pty *pty = pty_await_frame(pty_start(VAST "--paused"));
    pty_type(pty, keys);
    pty_await_text(pty, "working for");
    return pty;
}

static void assert_ends(Pty *pty, const char *keys, int signal, int status) {
    const double since = pty_clock();
    if (keys) {
        pty_type(pty, keys);
    } else {
        pty_signal(pty, signal);
    }
    assert_int_equal(pty_await_exit(pty), status);
#ifndef __SANITIZE_ADDRESS__
    assert_true(pty_clock() - since < 1);
#endif
    (void)since;
    assert_true(pty_termios_restored(pty));
    assert_false(pty_mode(pty, ALTERNATE_SCREEN));
}

static void any_ending_stops_a_long_step_and_saves_the_world_as_it_stood(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        int signal, status;
    } endings[] = {{"q", 0, 0},
                   {"\3", 0, 128 + SIGINT},
                   {NULL, SIGTERM, 128 + SIGTERM},
                   {NULL, SIGHUP, 128 + SIGHUP}};
    for (size_t i = 0; i < COUNT(endings); i++) {
        char keys[99];
        char script[99];
        print_to(keys, sizeof keys, ":add predator %zu\r:" CROWD "\r%s", i, i % 2 ? " " : ".");
        print_to(script, sizeof script, "add predator %zu\n" CROWD "\n", i);
        assert_ends(start_work(keys), endings[i].keys, endings[i].signal, endings[i].status);
        assert_resumes_as(script);
    }
}

static void a_q_in_a_text_field_or_in_the_code_of_f2_ends_nothing(void **state) {
    (void)state;
    Pty *pty = start_work(":" CROWD "\r ");
    pty_type(pty, "\33OQ:title quiq\r");
    pty_await(pty, strstr(pty_row(pty, 0), "quiq"));
    pty_await_text(pty, "working for");
    assert_ends(pty, "q", 0, 0);
}

static void an_action_takes_effect_before_the_step_that_it_interrupts(void **state) {
    (void)state;
    Pty *pty = start_work(":" CROWD "\r.");
    pty_type(pty, ":remove prey 99%\r");
    pty_await(pty, !pty_shows(pty, "working for"));
    pty_type(pty, ":skip 29steps\r");
    pty_await_text(pty, "0:01  paused");
    assert_ends(pty, "q", 0, 0);
    assert_resumes_as(CROWD "\nremove prey 99%\nrun 1\n");
}

static void a_long_step_and_a_long_rewind_give_what_quick_ones_would(void **state) {
    (void)state;
    pty_write_file("a.script",
                   SMALL_CROWD "\nrun 1steps\nremove prey 100%\nrun 59steps\nrewind 1\nquit\n");
    assert_int_equal(pty_await_exit(pty_start(VAST "--speed 8 --script a.script")), 0);
    assert_resumes_as(SMALL_CROWD "\nrun 1steps\nremove prey 100%\nrun 29steps\n");
}

static void a_long_rewind_refuses_changes_and_can_be_left(void **state) {
    (void)state;
    const char *script = SMALL_CROWD "\nrun 2steps\nremove prey 100%\nrun 58steps\n";
    pty_write_file("a.script", script);
    assert_int_equal(pty_await_exit(pty_start("run " VAST "--script a.script --save a.save")), 0);
    Pty *pty = pty_await_frame(pty_start("a.save --paused"));
    pty_type(pty, ",:add prey 5\r");
    pty_await_text(pty, "Still working on 'rewind 30steps'");
    assert_ends(pty, "q", 0, 0);
    assert_resumes_as(script);
}

static void escape_gives_up_the_search_for_a_hunter(void **state) {
    (void)state;
    Pty *pty = start_work(":" CROWD "\r:follow hunt\r");
    pty_type(pty, PTY_ESCAPE);
    pty_await(pty, !pty_shows(pty, "working for"));
    assert_ends(pty, "q", 0, 0);
}

static void long_work_can_be_suspended(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(VAST, .after = "echo stopped; read line; fg"));
    pty_type(pty, ":" CROWD "\r");
    pty_await_text(pty, "working for");
    pty_type(pty, "\32");
    pty_await_text(pty, "stopped");
    assert_false(pty_mode(pty, ALTERNATE_SCREEN));
    pty_type(pty, "\r");
    pty_await_text(pty, "working for");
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
        pty_test(any_ending_stops_a_long_step_and_saves_the_world_as_it_stood),
        pty_test(a_q_in_a_text_field_or_in_the_code_of_f2_ends_nothing),
        pty_test(an_action_takes_effect_before_the_step_that_it_interrupts),
        pty_test(a_long_step_and_a_long_rewind_give_what_quick_ones_would),
        pty_test(a_long_rewind_refuses_changes_and_can_be_left),
        pty_test(escape_gives_up_the_search_for_a_hunter),
        pty_test(long_work_can_be_suspended),
        pty_test(a_run_in_a_long_step_shows_itself_and_leaves_no_part_of_a_file),
        pty_test(queued_presses_of_the_comma_are_one_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
