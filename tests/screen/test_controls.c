/* The opening screen, and the keys and panels that control the run. */
#include "support/pty.h"

#include <string.h>

#define PAUSED "--paused --seed 7 --fps 120 "

static void opening_screen(void **state) {
    (void)state;
    static const char picture[] =
        " Ecosystem seed 7                                                  0:00  paused\n"
        "               ·                                    ·            ·\n"
        "·   ◀               ·▲ ·           ·          ◆ ·                  ▶      ▶\n"
        "           ·           ▲            ▲                 ·   ◀·          ·\n"
        " ·                  ◆        ◀                       ·    ◆\n"
        "                                 ·                 ·  ◆                 ▼\n"
        " ·                ◀                               ·      ·▶  ▲\n"
        "                                ◀\n"
        "       ·                     ·            ▲                                    ▼\n"
        "  ·                ◀        ▲              ▶    ▼▲         ◆▲         ·\n"
        "           ▼           ·                ◀                    ·               ◆\n"
        "                                               ·           ·  ▶             ·\n"
        "   ▶    ·   ·  ▶  ◀                           ·        ·\n"
        "           ▶                ·             ·                    ◀·\n"
        "·        ·                     ·           ◆◆◀      ▶      ▼\n"
        "        ▼   ▲   ·        ·       ·        ·            ·  ·              ·  ·\n"
        "   ··        ·    ·                ▶           ◀  ▼        ·   ·\n"
        "  ·  ·                         ▼        ·                            · ·\n"
        " ──────────────────── 0:00 ────────────────────────────────────────────────────\n"
        " ▲ prey         40   50┤▲\n"
        " ◆ predators     8     │\n"
        " · food         60     │\n"
        "                      0┤◆\n"
        " space pause  n worlds  b build  p paint  s settings  ? help  q quit\n";
    Pty *pty = pty_await_frame(
        pty_start(PAUSED "--set food.sites=60 --set prey.start=40 --set display.ground=off"));
    assert_string_equal(pty_screen(pty), picture);
}

static void space_pauses_and_goes_on(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED "--speed 16"));
    pty_type(pty, " ");
    pty_await(pty, pty_shows(pty, "16×") && !pty_shows(pty, " 0:00 "));
    pty_type(pty, " ");
    pty_await_text(pty, "paused");
}

static void a_dot_takes_one_step(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED "--for 3steps"));
    pty_type(pty, "..?");
    pty_await_text(pty, "Keys");
    pty_type(pty, ".");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void speed_doubles_and_halves_within_its_range(void **state) {
    (void)state;
    static const char *const steps[][2] = {
        {"+", "Speed 2×"},
        {"+++++++", "Speed 64×"},
        {"-", "Speed 32×"},
        {"---------", "Speed 0.25×"},
    };
    Pty *pty = pty_start(PAUSED);
    for (size_t i = 0; i < COUNT(steps); i++) {
        pty_type(pty_await_frame(pty), steps[i][0]);
        pty_await_text(pty, steps[i][1]);
    }
}

static void restart_keeps_or_changes_the_seed(void **state) {
    (void)state;
    char field[512];
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    print_to(field, sizeof field, "%s", pty_row(pty, 5));
    pty_type(pty, "..............................");
    pty_await(pty, pty_shows(pty, "0:01  paused") && !pty_shows(pty, field));
    pty_type(pty, "r");
    pty_await(pty, pty_shows(pty, "0:00  paused") && pty_shows(pty, field));
    pty_type(pty, "R");
    pty_await(pty, !pty_shows(pty, "seed 7 ") && !pty_shows(pty, field));
}

static void scenarios_are_chosen_by_key_or_click(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "nfora" PTY_ENTER);
    pty_await_text(pty, "Foraging seed");
    pty_type(pty, "n");
    pty_await_text(pty, "Scarce food");
    const PtySpot name = pty_find(pty, "Scarce food");
    pty_click(pty, PTY_LEFT_BUTTON, name.x, name.y);
    pty_await_text(pty, "termarium scarce-food");
    pty_click(pty, PTY_LEFT_BUTTON, name.x, name.y);
    pty_await(pty, pty_shows(pty, "Scarce food seed") && !pty_shows(pty, " Worlds "));
}

static void walls_are_drawn_and_a_wrapping_edge_is_not(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED "--walls"));
    assert_int_equal(pty_cell(pty, 0, 1).glyph, U'┏');
    assert_int_equal(pty_cell(pty, 79, 9).glyph, U'┃');
    pty_type(pty, "w");
    pty_await(pty, !pty_shows(pty, "┃") && !pty_shows(pty, "━"));
}

static void settings_are_adjusted_typed_marked_and_reset(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "s\t\t\t" PTY_DOWN);
    pty_await_text(pty, "Animals at the start");
    assert_false(pty_shows(pty, "•"));
    pty_type(pty, PTY_RIGHT PTY_RIGHT PTY_LEFT);
    pty_await(pty, pty_number_after(pty, "• Animals at the start") == 130);
    pty_type(pty, "77" PTY_ENTER);
    pty_await(pty, pty_number_after(pty, "• Animals at the start") == 77 &&
                       pty_shows(pty, "press r to apply"));
    pty_type(pty, "r");
    pty_await(pty, pty_number_after(pty, "▲ prey") == 77);
    pty_type(pty, "d");
    pty_await(pty, pty_number_after(pty, "  Animals at the start") == 120 && !pty_shows(pty, "•"));
    pty_type(pty, PTY_LEFT PTY_DOWN PTY_LEFT);
    pty_await(pty, pty_shows(pty, "• Animals at the start") && pty_shows(pty, "• Most there"));
    pty_type(pty, "D");
    pty_await(pty, !pty_shows(pty, "•"));
}

static void a_wrong_value_is_refused_and_a_pasted_one_taken(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "s\t\t\t" PTY_DOWN "1x" PTY_ENTER);
    pty_await_text(pty, "prey.start");
    assert_false(pty_shows(pty, "•"));
    pty_type(pty, "\177\177");
    pty_paste(pty, "55");
    pty_type(pty, PTY_ENTER);
    pty_await(pty, pty_number_after(pty, "• Animals at the start") == 55);
}

static void charts_come_round_in_turn(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "c");
    pty_await_text(pty, "last 3 minutes");
    pty_type(pty, "c");
    pty_await_text(pty, "whole run");
    pty_type(pty, "c");
    pty_await_text(pty, "predators ↑ against prey →");
    pty_type(pty, "cc");
    pty_await_text(pty, "160┤");
}

static void panels_open_and_close_at_every_size(void **state) {
    (void)state;
    static const PtySpot sizes[] = {{40, 12}, {80, 24}, {200, 50}};
    static const char *const panels[][3] = {
        {"?", " Keys ", "pause or go on"},
        {"s", " Settings ", "food.regrow"},
        {"n", " Worlds ", "Murmuration"},
        {"i", " Inspector ", "energy"},
    };
    for (size_t s = 0; s < COUNT(sizes); s++) {
        Pty *pty = pty_await_frame(pty_start(PAUSED, .width = sizes[s].x, .height = sizes[s].y));
        for (size_t i = 0; i < COUNT(panels); i++) {
            pty_type(pty, panels[i][0]);
            pty_await(pty, pty_shows(pty, panels[i][1]) && pty_shows(pty, panels[i][2]));
            pty_type(pty, PTY_ESCAPE);
            pty_await(pty, !pty_shows(pty, panels[i][1]));
        }
    }
}

static void extinction_is_announced(void **state) {
    (void)state;
    Pty *pty = pty_start(PAUSED "--set predator.burn=100000");
    pty_type(pty_await_frame(pty), ".");
    pty_await_text(pty, "The predators died out at 0:00");
    pty_await_text(pty, "gone");
}

static void a_reached_cap_is_announced(void **state) {
    (void)state;
    Pty *pty = pty_start(PAUSED "--set prey.start=9 --set prey.cap=10");
    pty_type(pty_await_frame(pty), "2" PTY_ENTER PTY_ENTER);
    pty_await_text(pty, "The prey are at their cap of 10");
    pty_await_text(pty, "cap 10");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(opening_screen),
        pty_test(space_pauses_and_goes_on),
        pty_test(a_dot_takes_one_step),
        pty_test(speed_doubles_and_halves_within_its_range),
        pty_test(restart_keeps_or_changes_the_seed),
        pty_test(scenarios_are_chosen_by_key_or_click),
        pty_test(walls_are_drawn_and_a_wrapping_edge_is_not),
        pty_test(settings_are_adjusted_typed_marked_and_reset),
        pty_test(a_wrong_value_is_refused_and_a_pasted_one_taken),
        pty_test(charts_come_round_in_turn),
        pty_test(panels_open_and_close_at_every_size),
        pty_test(extinction_is_announced),
        pty_test(a_reached_cap_is_announced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
