/* Glyphs and colours that suit the terminal, the locale and the user's wishes. */
#include "support/pty.h"

#include <string.h>

#define PAUSED "--paused --seed 7 --fps 120 "

/* Of prey, in the dark, light and colorblind themes, among 8 colours, and among none. */
enum { MINT = 122, PINE = 29, SKY = 81, GREEN = 2, PLAIN = PTY_DEFAULT_COLOUR };

typedef struct {
    PtyOptions options;
    const char *predator; /* its line of the legend */
    int32_t prey_colour;
} Case;

static bool is_ascii(const char *text) {
    while (*text && (uint8_t)*text < 0x80) {
        text++;
    }
    return !*text;
}

static bool has_prey_colour(Pty *pty, int32_t colour) {
    const PtySpot legend = pty_find(pty, "prey");
    return legend.x >= 0 && pty_cell(pty, legend.x, legend.y).colour == colour;
}

static void check(const Case *cases, size_t count) {
    for (const Case *each = cases; each < cases + count; each++) {
        Pty *pty = pty_await_frame(pty_launch(each->options));
        pty_await(pty, pty_shows(pty, each->predator) && has_prey_colour(pty, each->prey_colour));
        pty_type(pty, "nforaging" PTY_ENTER);
        pty_await_text(pty, "Foraging");
        pty_type(pty, "q");
        assert_int_equal(pty_await_exit(pty), 0);
    }
}

static void each_terminal_gets_what_it_can_show(void **state) {
    (void)state;
    static const Case cases[] = {
        {{PAUSED, .term = "xterm-256color"}, "◆ predators", MINT},
        {{PAUSED, .term = "tmux-256color"}, "◆ predators", MINT},
        {{PAUSED, .term = "xterm"}, "◆ predators", GREEN},
        {{PAUSED, .term = "screen"}, "◆ predators", GREEN},
        {{PAUSED, .term = "linux"}, "X predators", GREEN},
        {{PAUSED, .term = "vt100"}, "X predators", PLAIN},
        {{PAUSED, .term = "unheard-of"}, "◆ predators", MINT},
        {{PAUSED, .term = ""}, "◆ predators", MINT},
        {{PAUSED, .before = "unset TERM"}, "◆ predators", MINT},
    };
    check(cases, COUNT(cases));
}

/* One key's sequence is the start of another's. Debian has these in ncurses-term. */
static void terminals_with_ambiguous_keys_work(void **state) {
    (void)state;
    static const char *const types[] = {"att4426", "hp2392", "p8gl"};
    for (size_t i = 0; i < COUNT(types); i++) {
        Pty *pty = pty_start(PAUSED, .term = types[i]);
        pty_await(pty, pty_count(pty, "predators") > 0);
        pty_type(pty, "q");
        assert_int_equal(pty_await_exit(pty), 0);
    }
}

static void a_terminal_that_is_not_ansi_gets_no_ansi(void **state) {
    (void)state;
    Pty *pty = pty_start(PAUSED, .term = "vt52");
    pty_await(pty, pty_count(pty, "predators") > 0);
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_count(pty, "\33Y") > 0);
    assert_int_equal(pty_count(pty, "\33["), 0);
}

/* More colours than the description has make the renderer take another. */
static void the_terminal_is_left_as_it_was_entered(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED "--set display.colours=256", .term = "linux"));
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_int_equal(pty_count(pty, "\33[?1c"), 1); /* hides the console's cursor */
    assert_int_equal(pty_count(pty, "\33[?0c"), 1);
    assert_int_equal(pty_count(pty, "\33[?1049l"), 0);
}

static void the_palette_and_the_scrolling_region_are_left_alone(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    assert_int_equal(pty_count(pty, "\33]104"), 0);
    assert_int_equal(pty_count(pty, "\33[1;24r"), 0);
}

static void a_description_of_the_users_own_is_kept_in_24_bits(void **state) {
    (void)state;
    pty_write_file("own.terminfo", "own|private,\n\tsmcup=\\E[?47h, use=xterm-256color,\n");
    Pty *pty = pty_start(PAUSED, .term = "own",
                         .before = "tic -o db own.terminfo; export TERMINFO=db COLORTERM=24bit");
    assert_int_equal(pty_count(pty_await_frame(pty), "\33[?47h"), 1);
}

static void the_name_of_the_locale_decides(void **state) {
    (void)state;
    static const Case cases[] = {
        {{PAUSED, .before = "unset LANG"}, "X predators", MINT},
        {{PAUSED, .before = "export LC_ALL=C"}, "X predators", MINT},
        {{PAUSED, .before = "LANG=xx_XX.ISO-8859-1"}, "X predators", MINT},
        {{PAUSED, .before = "LANG=xx_XX.UTF-8"}, "◆ predators", MINT},
        {{PAUSED, .before = "export LC_TIME=xx_XX"}, "◆ predators", MINT},
    };
    check(cases, COUNT(cases));
}

static void glyphs_are_chosen_or_measured(void **state) {
    (void)state;
    static const Case cases[] = {
        {{PAUSED "--glyphs unicode", .before = "unset LANG"}, "◆ predators", MINT},
        {{.arguments = PAUSED "--glyphs narrow"}, "◊ predators", MINT},
        {{.arguments = PAUSED "--glyphs ascii"}, "X predators", MINT},
        {{PAUSED, .wide = true}, "◊ predators", MINT},
    };
    check(cases, COUNT(cases));
}

static void themes_are_chosen_or_suit_the_background(void **state) {
    (void)state;
    static const Case cases[] = {
        {{PAUSED, .background = "ffff/ffff/dddd"}, "◆ predators", PINE},
        {{PAUSED, .background = "1c1c/1c1c/1c1c"}, "◆ predators", MINT},
        {{PAUSED "--theme dark", .background = "ffff/ffff/ffff"}, "◆ predators", MINT},
        {{.arguments = PAUSED "--theme light"}, "◆ predators", PINE},
        {{.arguments = PAUSED "--theme colorblind"}, "◆ predators", SKY},
        {{.arguments = PAUSED "--theme mono"}, "◆ predators", PLAIN},
        {{PAUSED, .before = "export NO_COLOR=1"}, "◆ predators", PLAIN},
        {{PAUSED, .before = "export NO_COLOR="}, "◆ predators", MINT},
        {{PAUSED "--theme dark", .before = "export NO_COLOR=1"}, "◆ predators", MINT},
    };
    check(cases, COUNT(cases));
}

static void preferences_give_way_to_flags(void **state) {
    (void)state;
    static const Case cases[] = {
        {{.arguments = PAUSED}, "X predators", PINE},
        {{.arguments = PAUSED "--glyphs narrow"}, "◊ predators", PINE},
    };
    pty_write_file("config/termarium/config.ini", "[display]\nglyphs = ascii\ntheme = light\n");
    check(cases, COUNT(cases));
}

static bool has_braille_field(Pty *pty) {
    return strstr(pty_row(pty, 5), "\xe2\xa0") || strstr(pty_row(pty, 5), "\xe2\xa1");
}

static void g_goes_through_the_glyph_sets(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "g");
    pty_await(pty, pty_shows(pty, "◊ predators") && !has_braille_field(pty));
    pty_type(pty, "g");
    pty_await(pty, has_braille_field(pty));
    pty_type(pty, "g");
    pty_await(pty, is_ascii(pty_screen(pty)));
    pty_type(pty, "g");
    pty_await_text(pty, "◆ predators");
}

static void a_plain_terminal_is_sent_only_ascii_without_colour(void **state) {
    (void)state;
    static const char *const views[][2] = {
        {"ws", "Settings"}, {"?", "Keys"}, {"?ci", "last 3 minutes"}, {"n", "Worlds"}};
    Pty *pty = pty_await_frame(pty_start(PAUSED, .before = "unset LANG; export NO_COLOR=1"));
    for (size_t i = 0; i < COUNT(views); i++) {
        pty_type(pty, views[i][0]);
        pty_await_text(pty, views[i][1]);
    }
    assert_true(is_ascii(pty_bytes(pty)));
    assert_int_equal(pty_count(pty, "38;5;"), 0);
}

static void no_mouse_leaves_the_mouse_alone(void **state) {
    (void)state;
    assert_true(pty_mode(pty_await_frame(pty_start(PAUSED)), 1002));
    Pty *pty = pty_await_frame(pty_start(PAUSED "--no-mouse"));
    assert_int_equal(pty_count(pty, "\33[?100"), 0);
}

static void without_a_screen_the_message_points_to_run(void **state) {
    (void)state;
    static const PtyOptions cases[] = {
        {"", .term = "dumb"},
        {.arguments = "</dev/null"},
        {.arguments = ">output"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Pty *pty = pty_launch(cases[i]);
        assert_int_equal(pty_await_exit(pty), 2);
        assert_int_equal(pty_count(pty, "'termarium run"), 1);
        assert_int_equal(pty_count(pty, "\33"), 0);
    }
}

static void wrong_input_is_refused_before_the_screen_is_touched(void **state) {
    (void)state;
    Pty *pty = pty_start("--set prey.brith_rate=1");
    assert_int_equal(pty_await_exit(pty), 2);
    assert_int_equal(pty_count(pty, "prey.birth_rate"), 1);
    assert_int_equal(pty_count(pty, "\33"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(each_terminal_gets_what_it_can_show),
        pty_test(terminals_with_ambiguous_keys_work),
        pty_test(a_terminal_that_is_not_ansi_gets_no_ansi),
        pty_test(the_terminal_is_left_as_it_was_entered),
        pty_test(the_palette_and_the_scrolling_region_are_left_alone),
        pty_test(a_description_of_the_users_own_is_kept_in_24_bits),
        pty_test(the_name_of_the_locale_decides),
        pty_test(glyphs_are_chosen_or_measured),
        pty_test(themes_are_chosen_or_suit_the_background),
        pty_test(preferences_give_way_to_flags),
        pty_test(g_goes_through_the_glyph_sets),
        pty_test(a_plain_terminal_is_sent_only_ascii_without_colour),
        pty_test(no_mouse_leaves_the_mouse_alone),
        pty_test(without_a_screen_the_message_points_to_run),
        pty_test(wrong_input_is_refused_before_the_screen_is_touched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
