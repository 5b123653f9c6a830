/* What must not depend on the host's locales or terminfo. `make empty-root` runs these where there
 * are none. */
#include "support/pty.h"
#include "support/scratch.h"
#include "support/screencast.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#define WORLD "[scenario]\nmodel = web\n[bruyère]\nlike = food\n[野兎]\nlike = prey\nglyph = λ\n"

/* Without a locale, ncurses takes only ASCII. */
static bool has_locale(void) {
    return !getenv("STATIC");
}

static void names_in_any_script_are_drawn_at_their_width(void **state UNUSED) {
    pty_write_file("moor.ini", WORLD);
    Pty *pty = pty_await_frame(pty_start("moor.ini --paused --seed 1"));
    if (!has_locale()) {
        pty_await(pty, pty_shows(pty, "^ ????") && pty_shows(pty, "bruy?re"));
        return;
    }
    pty_await(pty, pty_shows(pty, "λ 野兎") && pty_shows(pty, "bruyère"));
    pty_type(pty, ":caption a池のe\u0301z" PTY_ENTER);
    pty_await(pty, pty_shows(pty, "a池の") && !pty_shows(pty, "caption"));
    const PtySpot start = pty_find(pty, "a池の");
    assert_int_equal(pty_cell(pty, start.x + 3, start.y).glyph, U'の');
    assert_int_equal(pty_cell(pty, start.x + 6, start.y).glyph, 'z');
    assert_int_equal(start.x, (80 - 7) / 2);
}

static void an_unknown_terminal_draws(void **state UNUSED) {
    Pty *pty = pty_start("--paused", .term = "unheard-of", .before = "export TERMINFO=/nowhere");
    pty_await_text(pty, has_locale() ? "◆ predators" : "X predators");
    pty_type(pty, "ж");
    pty_await_text(pty, has_locale() ? "'ж' does nothing" : "'?' does nothing");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void a_script_in_utf8_is_filmed(void **state UNUSED) {
    pty_write_file("étang.script", "seed 1\ncaption Ça va, 池の魚\nrun 1\n");
    Pty *pty = pty_start("record étang.script -o film.cast", .before = "unset LANG TERM");
    assert_int_equal(pty_await_exit(pty), 0);
    Screencast cast = screencast_read(scratch_drain(open(pty_path("film.cast"), O_RDONLY)));
    assert_non_null(strstr(cast.output.bytes, "Ça va, 池の魚"));
    assert_non_null(strstr(cast.output.bytes, "◆"));
    screencast_free(&cast);
}

static void a_message_keeps_its_letters(void **state UNUSED) {
    Pty *pty = pty_start("run 池\xff.ini --for 1");
    assert_int_not_equal(pty_await_exit(pty), 0);
    assert_int_equal(pty_count(pty, "池?.ini"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(names_in_any_script_are_drawn_at_their_width),
        pty_test(an_unknown_terminal_draws),
        pty_test(a_script_in_utf8_is_filmed),
        pty_test(a_message_keeps_its_letters),
    };
    return cmocka_run_group_tests(tests, scratch_open, scratch_close);
}
