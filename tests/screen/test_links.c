/* Frames go as the link takes them: a slow link, a mute terminal, and one that falls silent. */
#include "support/pty.h"

#include <math.h>
#include <string.h>

#define STATUS_QUERY "\33[5n"
#define POSITION_QUERY "\33[6n"

/* Lets time pass: as much as another launch takes to draw a few frames. */
static void assert_nothing_is_sent(Pty *pty) {
    Pty *other = pty_await_frame(pty_start("--seed 7"));
    pty_mark(pty);
    pty_mark(other);
    pty_await(other, pty_count(other, STATUS_QUERY) >= 8);
    assert_string_equal(pty_bytes(pty), "");
}

static void paused_it_sends_nothing(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--seed 7"));
    pty_type(pty, " ?");
    pty_await_text(pty, "esc close");
    assert_nothing_is_sent(pty);
}

static void a_mute_terminal_still_gets_frames(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--seed 7 --speed 16", .mute = true));
    pty_mark(pty);
    pty_await(pty, pty_number_after(pty, " 0:") != 0 && strlen(pty_bytes(pty)) > 10000);
    assert_int_equal(pty_count(pty, STATUS_QUERY), 0);
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void await_check(Pty *pty) {
    pty_await(pty, pty_count(pty, POSITION_QUERY "\0338") > 0);
}

/* Both at once, because each takes a long silence. */
static void frames_stop_with_the_answers_and_go_on_after_late_or_lost_ones(void **state) {
    (void)state;
    Pty *late = pty_await_frame(pty_start("--seed 7"));
    Pty *lost = pty_await_frame(pty_start("--seed 7 --paused"));
    pty_options(late)->delay = INFINITY;
    pty_options(lost)->mute = true;
    pty_mark(lost);
    pty_type(lost, "w");
    pty_await(lost, pty_count(lost, STATUS_QUERY) > 0);
    pty_options(lost)->mute = false;
    pty_options(lost)->delay = INFINITY;

    await_check(late);
    await_check(lost);
    assert_nothing_is_sent(late);
    pty_options(late)->delay = pty_options(lost)->delay = 0;
    pty_type(late, "?");
    pty_type(lost, "?");
    pty_await_text(late, " Keys ");
    pty_await_text(lost, " Keys ");
}

/* A whole frame of this size is over 10 kB. */
static void on_a_slow_link_q_does_not_wait_for_the_rest_of_a_frame(void **state) {
    (void)state;
    Pty *pty = pty_start("--seed 7", .rate = 4000, .width = 200, .height = 50);
    pty_await_text(pty, "Ecosystem");
    pty_mark(pty);
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_in_range(strlen(pty_bytes(pty)), 1, 4000);
    assert_string_equal(pty_await_line(pty), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(paused_it_sends_nothing),
        pty_test(a_mute_terminal_still_gets_frames),
        pty_test(frames_stop_with_the_answers_and_go_on_after_late_or_lost_ones),
        pty_test(on_a_slow_link_q_does_not_wait_for_the_rest_of_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
