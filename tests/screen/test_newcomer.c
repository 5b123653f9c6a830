/* What a person finds with only the screen to go by. */
#include "support/pty.h"

#include <string.h>

#define PAUSED "--paused --seed 7 --fps 120 "
#define EMPTY PAUSED "--set prey.start=0 --set predator.start=0 --set food.sites=0 "

static void click_on(Pty *pty, const char *text) {
    pty_await_text(pty, text);
    const PtySpot spot = pty_find(pty, text);
    pty_click(pty, PTY_LEFT_BUTTON, spot.x, spot.y);
}

static void quit(Pty *pty) {
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void a_hint_gives_way_once_it_is_followed_and_a_script_has_none(void **state UNUSED) {
    pty_write_file("a.script", "seed 7\n");
    Pty *scripted = pty_await_frame(pty_start("--script a.script"));
    Pty *bare = pty_start("--seed 7 --bare");
    Pty *pty = pty_start("--seed 7");
    pty_await_text(pty, "Click an animal");
    pty_type(pty, "p" PTY_ESCAPE);
    pty_await(pty, !pty_shows(pty, "Click an animal") && pty_shows(pty, "n worlds"));
    pty_type(pty, ":inspect\r:inspect off\r");
    pty_await_text(pty, "Press n for more worlds");
    assert_false(pty_shows(scripted, "Click") || pty_shows(bare, "Click"));
}

static void a_click_inspects_an_animal_and_feeds_the_ground(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start(EMPTY "--log a.log", .after = "cat a.log"));
    pty_type(pty, ":add predator at 200,100\r");
    pty_await(pty, pty_number_after(pty, "◆ predators") == 1);
    const PtySpot animal = pty_find(pty, "◆");
    pty_click(pty, PTY_LEFT_BUTTON, animal.x + 9, animal.y);
    pty_click(pty, PTY_LEFT_BUTTON, animal.x + 1, animal.y + 1);
    pty_await_text(pty, "energy");
    pty_type(pty, "q");
    pty_await(pty, pty_shows(pty, "inspect 1"));
    const char *fed = strstr(pty_screen(pty), "\nfeed ");
    assert_true(fed && !strstr(fed + 1, "\nfeed "));
}

/* Beside a glyph, and close up on the edge of a sprite. The skip takes it far out of reach. */
static void a_click_finds_the_animal_that_was_just_there(void **state UNUSED) {
    static const char *const views[] = {":zoom 1\r", ":zoom 8 at 200,100\r"};
    for (int32_t close = 0; close < 2; close++) {
        Pty *pty = pty_await_frame(pty_start(EMPTY));
        pty_type(pty, ":add predator at 200,100\r");
        pty_await(pty, pty_number_after(pty, "◆ predators") == 1);
        const PtySpot spot = close ? (PtySpot){44, 10} : pty_find(pty, "◆");
        pty_type(pty, views[close]);
        pty_type(pty, ":skip 4s\r");
        pty_await_text(pty, "0:04");
        pty_click(pty, PTY_LEFT_BUTTON, spot.x + 1, spot.y);
        pty_await_text(pty, " Inspector ");
    }
}

static void the_console_tells_prey_from_thickets_and_shows_fish_brightly(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start("valley " PAUSED, .term = "linux"));
    const PtySpot thicket = pty_find(pty, "♣");
    const PtySpot hare = pty_find(pty, "▲ hares");
    const PtySpot fish = pty_find(pty, ") fish");
    assert_int_not_equal(pty_cell(pty, thicket.x, thicket.y).colour,
                         pty_cell(pty, hare.x, hare.y).colour);
    assert_true(pty_cell(pty, fish.x, fish.y).bold);
}

static void following_leaves_the_inspector_until_it_is_asked_for(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "f\t");
    pty_await_text(pty, "tab next  i details  z/Z zoom  space pause  esc back");
    pty_type(pty, "i");
    pty_await_text(pty, " Inspector ");
}

static void the_palette_is_clicked_and_put_away(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start(EMPTY));
    pty_type(pty, "p");
    pty_await(pty, pty_highlights(pty, "water") && pty_shows(pty, "esc done"));
    click_on(pty, "3 ◆");
    pty_click(pty, PTY_LEFT_BUTTON, 20, 5);
    pty_click(pty, PTY_LEFT_BUTTON, 20, 5);
    pty_await(pty, pty_number_after(pty, "◆ predators") == 2);
    pty_type(pty, PTY_ESCAPE);
    pty_await(pty, !pty_shows(pty, "Brushes"));
    pty_type(pty, PTY_ENTER);
    pty_await_text(pty, "Press p for a brush");
    assert_true(pty_number_after(pty, "◆ predators") == 2);
}

static void the_palette_shows_every_brush_of_a_large_web(void **state UNUSED) {
    char web[2048] = "[scenario]\nmodel = web\n";
    for (int32_t i = 0; i < 16; i++) {
        append_to(web, sizeof web, "[animal%c]\nlike = prey\nstart = 1\neats = planta\n", 'a' + i);
    }
    for (int32_t i = 0; i < 8; i++) {
        append_to(web, sizeof web, "[plant%c]\nlike = food\n", 'a' + i);
    }
    pty_write_file("a.ini", web);
    Pty *pty = pty_await_frame(pty_start("a.ini " PAUSED));
    pty_type(pty, "p");
    pty_await(pty, pty_shows(pty, "1 · planta") && pty_shows(pty, "thicket"));
    click_on(pty, "thicket");
    pty_await(pty, pty_highlights(pty, "thicket"));
}

static void help_fits_and_has_only_the_keys_that_apply(void **state UNUSED) {
    static const char *const worlds[] = {"valley " PAUSED, "lajfi " PAUSED};
    for (size_t i = 0; i < COUNT(worlds); i++) {
        Pty *pty = pty_await_frame(pty_start(worlds[i]));
        pty_type(pty, ":help\r");
        pty_await(pty, pty_shows(pty, "man termarium-screen") && pty_shows(pty, "esc close"));
        assert_int_equal(pty_shows(pty, "gallery"), i == 1);
    }
}

static void the_prompt_saves_and_loads_settings(void **state UNUSED) {
    pty_write_file("wrong.ini", "[prey]\nstrat = 3\n");
    Pty *pty = pty_await_frame(pty_start(PAUSED "--set prey.start=33"));
    pty_type(pty, ":save\r");
    pty_await_text(pty, "Saved as ecosystem-7.save");
    pty_type(pty, ":save mine.ini\r:save mine.ini\r");
    pty_await_text(pty, "mine.ini exists already");
    pty_type(pty, ":scenario valley\r:load wrong.ini\r");
    pty_await(pty, pty_shows(pty, "wrong.ini:2:") && pty_shows(pty, "Valley"));
    pty_type(pty, ":load mine.ini\r");
    pty_await(pty, pty_shows(pty, "Ecosystem seed 7") && pty_number_after(pty, "▲ prey") == 33);
}

static void quitting_tells_the_way_back_to_a_world_that_was_played_with(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    quit(pty);
    assert_false(pty_shows(pty, "--resume"));
    pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "3\r");
    quit(pty);
    assert_true(pty_shows(pty, "termarium --resume"));
    pty = pty_start("--resume --paused");
    pty_await(pty, pty_number_after(pty, "◆ predators") == 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_hint_gives_way_once_it_is_followed_and_a_script_has_none),
        pty_test(a_click_inspects_an_animal_and_feeds_the_ground),
        pty_test(a_click_finds_the_animal_that_was_just_there),
        pty_test(the_console_tells_prey_from_thickets_and_shows_fish_brightly),
        pty_test(following_leaves_the_inspector_until_it_is_asked_for),
        pty_test(the_palette_is_clicked_and_put_away),
        pty_test(the_palette_shows_every_brush_of_a_large_web),
        pty_test(help_fits_and_has_only_the_keys_that_apply),
        pty_test(the_prompt_saves_and_loads_settings),
        pty_test(quitting_tells_the_way_back_to_a_world_that_was_played_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
