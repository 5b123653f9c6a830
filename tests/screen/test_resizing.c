/* The terminal's size, and whatever else only changes the picture, never disturbs the world. */
#include "sim/dice.h"
#include "support/pty.h"

#include <string.h>

/* What a full repaint starts with, under xterm. */
#define CLEAR "\33[H\33[2J"

static void a_small_terminal_gets_a_notice_while_the_world_runs_on(void **state) {
    (void)state;
    Pty *pty = pty_start("--seed 7 --speed 16 --for 2s", .width = 39, .height = 12);
    assert_int_equal(pty_await_exit(pty), 0);

    pty = pty_start("--paused --seed 7", .width = 39, .height = 12);
    pty_await_text(pty, "Too small");
    pty_resize(pty, 40, 12);
    pty_await_text(pty, "Ecosystem");
    pty_resize(pty, 40, 11);
    pty_await_text(pty, "Too small");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void exported_sizes_are_ignored(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--paused", .before = "export LINES=15 COLUMNS=50"));
    pty_resize(pty, 120, 40);
    pty_await(pty, pty_find(pty, "paused").x == 113 && pty_find(pty, "q quit").y == 39);
}

static void a_watched_run_ends_as_a_plain_one_does(void **state) {
    (void)state;
    static const char *const views[][2] = {
        {"s", " Settings "},  {"?", " Keys "},          {"n", " Worlds "}, {"i", " Inspector "},
        {"fzt", "Trails on"}, {"cg", "Glyphs: narrow"}, {"..", "paused"},
    };
    Pty *plain = pty_start("run --seed 7 --for 30 --hash");
    Pty *pty = pty_await_frame(pty_start("--seed 7 --for 30 --hash"));
    for (int32_t i = 0; i < (int32_t)COUNT(views); i++) {
        pty_type(pty, views[i][0]);
        pty_await_text(pty, views[i][1]);
        pty_resize(pty, 40 + 20 * i, 45 - 4 * i);
        if (*views[i][0] == 'n') { /* it would take the next keys as text */
            pty_type(pty, PTY_ESCAPE);
            pty_await(pty, !pty_shows(pty, views[i][1]));
        }
    }
    pty_type(pty, "++++++ ");
    assert_int_equal(pty_await_exit(plain), 0);
    assert_int_equal(pty_await_exit(pty), 0);
    assert_int_equal(strlen(pty_row(plain, 0)), 16);
    assert_true(pty_shows(pty, pty_row(plain, 0)));
}

/* Half are near the smallest size that works, where the layout is tightest. */
static int32_t random_side(Dice *dice, uint32_t tight, uint32_t largest) {
    return 1 + (int32_t)dice_below(dice, dice_below(dice, 2) ? tight : largest);
}

static void act_at_random(Pty *pty, Dice *dice) {
    static const char letters[] = " .,+--rnws1234hjklifzZcgtvdD?:09\t\r\177\f";
    static const char *const sequences[] = {PTY_UP,
                                            PTY_DOWN,
                                            PTY_LEFT,
                                            PTY_RIGHT,
                                            PTY_ESCAPE,
                                            "\33[Z",
                                            "\33[5~",
                                            "\33[6~",
                                            "\33[F",
                                            "語",
                                            "\33[15~",
                                            ":add predator 99\r",
                                            ":add prey 400\r",
                                            ":rewind 1steps\r"};
    static const PtyButton buttons[] = {PTY_LEFT_BUTTON, PTY_RIGHT_BUTTON, PTY_WHEEL_UP,
                                        PTY_WHEEL_DOWN};
    const int32_t x = (int32_t)dice_below(dice, (uint32_t)pty_options(pty)->width);
    const int32_t y = (int32_t)dice_below(dice, (uint32_t)pty_options(pty)->height);
    const uint32_t kind = dice_below(dice, 10);
    if (kind < 6) {
        pty_type(pty, (char[]){letters[dice_below(dice, sizeof letters - 1)], '\0'});
    } else if (kind < 8) {
        pty_type(pty, sequences[dice_below(dice, COUNT(sequences))]);
    } else if (kind < 9) {
        pty_click(pty, buttons[dice_below(dice, COUNT(buttons))], x, y);
    } else {
        pty_drag(pty, x, y, x / 2, y / 2);
    }
}

static void resize_at_random(Pty *pty, Dice *dice) {
    const int32_t width = random_side(dice, 90, 400);
    const int32_t height = random_side(dice, 28, 120);
    const bool same = width == pty_options(pty)->width && height == pty_options(pty)->height;
    pty_resize(pty, width, same ? height % 120 + 1 : height);
}

/* 500 sizes, each of them drawn. Several launches share them, since each must wait for a frame. */
static void random_sizes_and_keys_break_nothing(void **state) {
    (void)state;
    static const PtySpot starts[] = {{1, 1}, {400, 1}, {1, 120}, {400, 120}};
    Dice dice = {.key = 1};
    Pty *ptys[COUNT(starts)];
    for (size_t i = 0; i < COUNT(starts); i++) {
        ptys[i] = pty_start("--seed 7 --fps 120 --set food.sites=60", .width = starts[i].x,
                            .height = starts[i].y);
    }
    for (size_t i = 0; i < 500 + COUNT(starts); i++) {
        Pty *pty = ptys[i % COUNT(starts)];
        pty_await(pty, strstr(pty_bytes(pty), CLEAR));
        for (int32_t keys = 0; keys < 4; keys++) {
            act_at_random(pty, &dice);
        }
        pty_mark(pty);
        resize_at_random(pty, &dice);
    }
    for (size_t i = 0; i < COUNT(starts); i++) {
        pty_type(ptys[i], PTY_ESCAPE PTY_ESCAPE "q");
        assert_int_equal(pty_await_exit(ptys[i]), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_small_terminal_gets_a_notice_while_the_world_runs_on),
        pty_test(exported_sizes_are_ignored),
        pty_test(a_watched_run_ends_as_a_plain_one_does),
        pty_test(random_sizes_and_keys_break_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
