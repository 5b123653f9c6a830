/* The screen explains itself. */
#include "support/pty.h"

#include <string.h>

static void a_key_without_a_meaning_gets_a_hint(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"й", "'й' does nothing: switch the keyboard from Cyrillic to Latin"},
        {"σ", "from Greek to Latin"},
        {"y", "'y' does nothing here"},
    };
    static const char *const commands[] = {"--paused", "creature starfish"};
    for (size_t c = 0; c < COUNT(commands); c++) {
        Pty *pty = pty_await_frame(pty_start(commands[c]));
        for (size_t i = 0; i < COUNT(cases); i++) {
            pty_type(pty, cases[i][0]);
            pty_await_text(pty, cases[i][1]);
        }
    }
}

static void a_notice_spares_the_portrait(void **state) {
    (void)state;
    char before[8192];
    Pty *pty = pty_await_frame(pty_start("lajfi --paused --seed 1"));
    pty_type(pty, "\t");
    pty_await(pty, pty_shows(pty, "╯"));
    print_to(before, sizeof before, "%s", pty_screen(pty));
    *strstr(before, "╰") = '\0';
    pty_type(pty, "e");
    pty_await(pty, pty_shows(pty, "Wrote ") && pty_shows(pty, before));
}

static void an_extinction_says_what_to_press(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--paused --seed 1", .width = 120));
    pty_type(pty, ":remove predators\r");
    pty_await_text(pty, "Press r to restart, or 3 and Enter to add some");
    pty_type(pty, "3\r");
    pty_await(pty, pty_number_after(pty, "◆ predators") == 1);
}

static void a_warning_is_a_notice_and_is_told_again_at_the_end(void **state) {
    (void)state;
    pty_write_file("a.script", "run 1 until prey > 9999\nwait\n");
    Pty *pty = pty_start("--script a.script --seed 1 --speed 16", .width = 120);
    pty_await_text(pty, "a.script:1: 'until prey > 9999' never held");
    pty_type(pty, " :run 1steps until predators < 2\r");
    pty_await_text(pty, "'until predators < 2' never held; the nearest value was 8");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_shows(pty, "termarium: warning:"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_key_without_a_meaning_gets_a_hint),
        pty_test(a_notice_spares_the_portrait),
        pty_test(an_extinction_says_what_to_press),
        pty_test(a_warning_is_a_notice_and_is_told_again_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
