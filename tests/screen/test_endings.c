/* However the program ends, the shell gets its terminal back. */
#include "support/pty.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { CURSOR = 25, MOUSE = 1002, MOUSE_ENCODING = 1006, ALTERNATE_SCREEN = 1049, PASTE = 2004 };

/* A round trip of several frames, so that answers are always on their way. */
#define DELAY 0.08

/* AddressSanitizer would turn the signal into a report and status 1. */
#define PROMPT "echo 'the shell'; export ASAN_OPTIONS=handle_segv=0"

/* How many entries of the palette are not the terminal's own, by all that it has been sent. */
static int32_t changed_entries(const Pty *pty) {
    bool changed[256] = {0};
    int32_t count = 0;
    for (const char *at = pty_bytes(pty); (at = strstr(at, "\33]")); at++) {
        char *end = NULL;
        const long code = strtol(at + 2, &end, 10);
        if (code == 4 || code == 104) {
            const long entry = strtol(end + 1, NULL, 10);
            assert_in_range(entry, 16, 255);
            count += (code == 4) - changed[entry];
            changed[entry] = code == 4;
        }
    }
    return count;
}

static void assert_taken(const Pty *pty, bool taken) {
    assert_int_equal(changed_entries(pty) > 0, taken);
    assert_int_equal(pty_mode(pty, CURSOR), !taken);
    assert_int_equal(pty_mode(pty, MOUSE), taken);
    assert_int_equal(pty_mode(pty, MOUSE_ENCODING), taken);
    assert_int_equal(pty_mode(pty, ALTERNATE_SCREEN), taken);
    assert_int_equal(pty_mode(pty, PASTE), taken);
    assert_int_equal(pty_termios_restored(pty), !taken);
}

static void assert_given_back(Pty *pty) {
    assert_string_equal(pty_await_line(pty), "");
    assert_taken(pty, false);
    assert_string_equal(pty_row(pty, 0), "the shell");
    assert_string_equal(pty_row(pty, 1), "");
}

static void each_ending_gives_everything_back(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        int signal, status;
    } endings[] = {
        {"q", 0, 0},
        {"\3", 0, 128 + SIGINT},
        {NULL, SIGINT, 128 + SIGINT},
        {NULL, SIGTERM, 128 + SIGTERM},
        {NULL, SIGHUP, 128 + SIGHUP},
        {NULL, SIGSEGV, 128 + SIGSEGV},
        {NULL, SIGABRT, 128 + SIGABRT},
    };
    Pty *ptys[COUNT(endings)];
    for (size_t i = 0; i < COUNT(endings); i++) {
        ptys[i] = pty_start("--seed 7", .before = PROMPT, .delay = DELAY);
    }
    for (size_t i = 0; i < COUNT(endings); i++) {
        assert_taken(pty_await_frame(ptys[i]), true);
        if (endings[i].keys) {
            pty_type(ptys[i], endings[i].keys);
        } else {
            pty_signal(ptys[i], endings[i].signal);
        }
    }
    for (size_t i = 0; i < COUNT(endings); i++) {
        assert_int_equal(pty_await_exit(ptys[i]), endings[i].status);
        assert_given_back(ptys[i]);
    }
}

static void an_ending_before_the_first_answer_waits_for_it(void **state) {
    (void)state;
    Pty *pty = pty_start("--for 0", .before = PROMPT, .delay = DELAY, .background = "0/0/0");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_given_back(pty);
}

static void a_suspended_job_gives_everything_back_until_fg(void **state) {
    (void)state;
    for (int32_t by_key = 0; by_key < 2; by_key++) {
        Pty *pty = pty_start("--seed 7", .delay = DELAY,
                             .after = "echo 'your turn'; read -r line; test \"$line\" = fg && fg");
        pty_await_frame(pty);
        if (by_key) {
            pty_type(pty, "\32");
        } else {
            pty_signal(pty, SIGTSTP);
        }
        pty_await_text(pty, "your turn");
        assert_taken(pty, false);
        pty_resize(pty, 100, 30);
        pty_type(pty, "fg" PTY_ENTER);
        assert_taken(pty_await_frame(pty), true);
        pty_type(pty, "q");
        assert_int_equal(pty_await_exit(pty), 0);
        assert_taken(pty, false);
    }
}

static void it_does_not_outlive_its_terminal(void **state) {
    (void)state;
    static const PtyOptions cases[] = {
        {.arguments = ""},
        {.arguments = "--paused"},
        {"", .before = "trap '' HUP"},
        {"--paused", .before = "trap '' HUP"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Pty *pty = pty_await_frame(pty_launch(cases[i]));
        pty_hang_up(pty);
        assert_int_equal(pty_await_exit(pty), 128 + SIGHUP);
    }
}

static void pasted_text_and_stray_bytes_trigger_nothing(void **state) {
    (void)state;
    static const char *const strays[] = {
        "\33[1;2;3;4+q", "\33]0;quit now\7", "\33P1$rq\33\\", "\33[?62;4c",
        "\33[<0;12;",    "\33[0n",           "\xff\xc3\x80",  "\33[24;80R",
    };
    char before[8192];
    Pty *pty = pty_await_frame(pty_start("--paused --seed 7"));
    print_to(before, sizeof before, "%s", pty_screen(pty));
    pty_paste(pty, "R2\r wq\3\32\n\33[A");
    for (size_t i = 0; i < COUNT(strays); i++) {
        pty_type(pty, strays[i]);
    }
    pty_type(pty, "?");
    pty_await_text(pty, " Keys ");
    pty_type(pty, "?");
    pty_await_text(pty, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(each_ending_gives_everything_back),
        pty_test(an_ending_before_the_first_answer_waits_for_it),
        pty_test(a_suspended_job_gives_everything_back_until_fg),
        pty_test(it_does_not_outlive_its_terminal),
        pty_test(pasted_text_and_stray_bytes_trigger_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
