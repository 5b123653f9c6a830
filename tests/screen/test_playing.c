/* Scripts on screen, the prompt, and the log of what a person did. */
#include "formats/input.h"
#include "support/pty.h"
#include "support/screencast.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PAUSED "--paused --seed 7 --fps 120 "
#define BACKSPACE "\x7f"

typedef struct {
    char text[17];
} Hash;

static Hash hash_at_exit(Pty *pty) {
    Hash hash;
    assert_int_equal(pty_await_exit(pty), 0);
    assert_int_equal(strspn(pty_row(pty, 0), "0123456789abcdef"), 16);
    print_to(hash.text, sizeof hash.text, "%s", pty_row(pty, 0));
    return hash;
}

static void assert_log_replays(Pty *pty) {
    pty_type(pty, "q");
    const Hash live = hash_at_exit(pty);
    assert_string_equal(hash_at_exit(pty_start("run --script a.log --hash")).text, live.text);
}

/* Wherever the clock happens to stop it. */
static void run_freely(Pty *pty) {
    pty_type(pty, " ");
    pty_await(pty, !pty_shows(pty, "paused"));
    const double second = pty_number_after(pty, " 0:");
    pty_await(pty, pty_number_after(pty, " 0:") != second);
    pty_type(pty, " ");
    pty_await_text(pty, "paused");
}

static void a_logged_run_replays_to_the_same_state(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("scarce-food --paused --fps 120 --speed 8 --hash "
                                         "--set prey.fear=3.5 --log a.log"));
    pty_type(pty, "...Rs\t\t" PTY_RIGHT PTY_DOWN PTY_LEFT "s3");
    pty_await(pty, pty_highlights(pty, "predator"));
    pty_click(pty, PTY_LEFT_BUTTON, 20, 5);
    run_freely(pty);
    pty_type(pty, "w2zl");
    pty_drag(pty, 10, 3, 40, 9);
    run_freely(pty);
    pty_type(pty, ",:set food.sites 99\r..r4\r\tf\t:add prey 9 at 1,1\r:nonsense\r:caption # #\r");
    run_freely(pty);
    pty_type(pty, ":remove prey 10%\r....:rewind 2steps\r.");
    assert_log_replays(pty);
}

static void a_log_follows_other_models_and_keeps_what_was_loaded(void **state) {
    (void)state;
    assert_int_equal(pty_await_exit(pty_start("run --seed 1 --for 3 --save a.save")), 0);
    assert_int_equal(pty_await_exit(pty_start("run lajfi --seed 2 --for 3 --save b.save")), 0);
    Pty *pty = pty_await_frame(pty_start("a.save --paused --walls --hash --log a.log"));
    pty_type(pty, "..,:load b.save\r,:genome coral\r2\r:scenario triad\r...\r.:caption Done\r");
    pty_await(pty, pty_shows(pty, "Triad") && pty_shows(pty, "Done"));
    assert_int_equal(remove(pty_path("a.save")), 0);
    assert_int_equal(remove(pty_path("b.save")), 0);
    assert_log_replays(pty);
}

static void a_log_keeps_a_skip_apart_from_what_was_watched(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--seed 4 --paused --hash --log a.log"));
    pty_type(pty, "..:skip 20s\r");
    pty_await_text(pty, "0:20  paused");
    pty_type(pty, "...");
    assert_log_replays(pty);
    pty = pty_start("--version", .after = "tail -n 3 a.log | tr '\\n' ,");
    pty_await_text(pty, "run 2steps,skip 20s,run 3steps,");
}

static void a_long_skip_says_so(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--seed 4"));
    pty_type(pty, ":skip 1000h\r");
    pty_await_text(pty, "  skipping");
}

static void a_live_script_gives_the_state_that_run_does(void **state) {
    (void)state;
    pty_write_file("a.script", "seed 7\nspeed 64\nrun 2s\nadd predator 3\nhold 0.05\nrun 3s\n"
                               "rewind 1s\nfollow\nrun 9s until prey_eaten > 2\nquit\n");
    const Hash live = hash_at_exit(pty_start("--script a.script --hash"));
    assert_string_equal(hash_at_exit(pty_start("run --script a.script --hash")).text, live.text);
}

static void await_prompt(Pty *pty, const char *keys, const char *line) {
    pty_type(pty, keys);
    pty_await(pty, strcmp(pty_row(pty, 23), line) == 0);
}

static void the_prompt_completes_and_remembers(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    await_prompt(pty, ":ad\tp\t", " :add pre");
    pty_await(pty, pty_shows(pty, "prey predator") && pty_shows(pty, "add KIND [COUNT]"));
    await_prompt(pty, "d\t5", " :add predator 5");
    pty_type(pty, "\r:remove pray\r");
    pty_await_text(pty, "did you mean 'prey'?");
    pty_await(pty, pty_number_after(pty, "◆ predators") == 13);
    await_prompt(pty, ":fe" PTY_UP, " :remove pray");
    await_prompt(pty, PTY_UP PTY_UP, " :add predator 5");
    await_prompt(pty, PTY_DOWN PTY_DOWN, " :fe");
    pty_type(pty, PTY_UP PTY_UP BACKSPACE "7\r");
    pty_await(pty, pty_number_after(pty, "◆ predators") == 20);
}

static void run_at_the_prompt_pauses_when_it_is_over(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED "--speed 64"));
    pty_type(pty, ":run 4s\r");
    pty_await_text(pty, "0:04  paused");
}

static void a_japanese_caption_is_laid_out_by_its_width(void **state) {
    (void)state;
    pty_write_file("a.script", "caption 群れが餌を探す\n");
    Pty *pty = pty_await_frame(pty_start(PAUSED "--script a.script"));
    const PtySpot start = pty_find(pty, "群");
    assert_int_equal(start.x, (80 - 14) / 2);
    assert_int_equal(pty_cell(pty, start.x + 12, start.y).glyph, U'す');

    /* The 36 cells between the margins hold 18 of them. */
    pty_resize(pty, 40, 20);
    pty_type(pty, ":caption あいうえおかきくけこさしすせそたちつてとなにぬ\r");
    pty_await(pty, pty_shows(pty, "ぬ") && pty_shows(pty, "quit"));
    const PtySpot first = pty_find(pty, "あ");
    assert_int_equal(first.x, 2);
    assert_int_equal(pty_cell(pty, 36, first.y).glyph, U'つ');
    assert_int_equal(pty_cell(pty, (40 - 10) / 2, first.y + 1).glyph, U'て');
}

static void wait_takes_one_key_and_the_world_outlasts_the_script(void **state) {
    (void)state;
    pty_write_file("a.script", "speed 64\nrun 2s\nwait\nadd predator 20\nwait\n");
    Pty *pty = pty_start("--seed 7 --script a.script");
    pty_await(pty, pty_shows(pty, "0:02  paused") && pty_shows(pty, "any key goes on"));
    assert_true(pty_number_after(pty, "◆ predators") == 8);
    pty_type(pty, "r");
    pty_await(pty, pty_number_after(pty, "◆ predators") == 28 && pty_shows(pty, "0:02  paused"));
    pty_type(pty, " ");
    pty_await(pty, !pty_shows(pty, "paused") && !pty_shows(pty, " 0:02 "));
}

static bool look_alike(Pty *a, Pty *b) {
    bool alike = true;
    for (int32_t y = 0; y < pty_options(a)->height; y++) {
        for (int32_t x = 0; x < pty_options(a)->width; x++) {
            const PtyCell one = pty_cell(a, x, y);
            const PtyCell other = pty_cell(b, x, y);
            /* The right half of a wide character keeps the colour of what was there before. */
            const bool blank = one.glyph == UINT32_MAX || (one.glyph == ' ' && !one.reverse);
            alike &= one.glyph == other.glyph && one.reverse == other.reverse &&
                     (blank || (one.colour == other.colour && one.bold == other.bold));
        }
    }
    return alike;
}

/* The terminal that a player has written all of a cast to. */
static Pty *played_cast(void) {
    Input input;
    Error error;
    Buffer text = {0};
    assert_true(input_open(&input, pty_path("a.cast"), &error));
    memcpy(buffer_extend(&text, input.size), input.bytes, input.size);
    Screencast cast = screencast_read(text.bytes);
    pty_write_file("frames", cast.output.bytes);
    Pty *pty = pty_start("--version >/dev/null", .before = "stty -opost; cat frames",
                         .width = (int32_t)cast.width, .height = (int32_t)cast.height);
    screencast_free(&cast);
    input_close(&input);
    free(text.bytes);
    assert_int_equal(pty_await_exit(pty), 0);
    return pty;
}

static void the_last_frame_of_a_cast_is_the_live_screen(void **state) {
    (void)state;
    static const char *const scripts[] = {
        "seed 7\nspeed 16\ntrails\nrun 2s\nadd predator 5 at 480,240\nset world.edges walls\n"
        "caption 群れ and hunters\nrun 2s\nchart large\nzoom 2 at 480,240\ninspect\nhold 10m\n",
        "scenario lajfi\nseed 7\nspeed 16\nrun 5s\nrewind 1s\nchart traits\nhold 10m\n"};
    for (size_t i = 0; i < COUNT(scripts); i++) {
        pty_write_file("a.script", scripts[i]);
        Pty *live = pty_start("--script a.script --colours 24bit", .width = 100, .height = 30);
        assert_int_equal(
            pty_await_exit(pty_start("record a.script -o a.cast --size 100x30 --fps 10")), 0);
        Pty *cast = played_cast();
        assert_true(pty_shows(cast, " 0:04  16×"));
        pty_await(live, look_alike(live, cast));
    }
}

static void escape_ends_a_hold(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--seed 7 --paused --speed 64 --for 1"));
    pty_type(pty, ":hold 10m" PTY_ENTER);
    pty_await_text(pty, "Holding for 600 s");
    pty_type(pty, " " PTY_ESCAPE);
    assert_int_equal(pty_await_exit(pty), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_logged_run_replays_to_the_same_state),
        pty_test(a_log_follows_other_models_and_keeps_what_was_loaded),
        pty_test(a_log_keeps_a_skip_apart_from_what_was_watched),
        pty_test(a_long_skip_says_so),
        pty_test(a_live_script_gives_the_state_that_run_does),
        pty_test(the_prompt_completes_and_remembers),
        pty_test(run_at_the_prompt_pauses_when_it_is_over),
        pty_test(a_japanese_caption_is_laid_out_by_its_width),
        pty_test(wait_takes_one_key_and_the_world_outlasts_the_script),
        pty_test(the_last_frame_of_a_cast_is_the_live_screen),
        pty_test(escape_ends_a_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
