/* A world's own rules, measures and variables on the screen. */
#include "support/pty.h"

#include <string.h>

#define WORLD "[scenario]\nmodel = web\n[world]\n"
#define TILES "[wood]\nlike = layer\nstart = 3\n"
#define WALKERS                                                                                    \
    "[ant]\nlike = animal\nstart = 5\nown load_carried = 7\nown rank = 2\nrule wiggle = turn 1\n"

static Pty *open_world(const char *text) {
    pty_write_file("a.ini", text);
    return pty_await_frame(pty_start("a.ini --paused --seed 1"));
}

static void every_key_works_without_animals_or_food(void **state) {
    (void)state;
    static const char *const worlds[] = {
        WORLD TILES, WORLD WALKERS, WORLD "measure m = count(wood where wood > 5) / 0\n" TILES};
    static const char *const charts[] = {"large",   "whole",   "phase",    "traits",
                                         "disease", "species", "measures", "sparkline"};
    for (size_t i = 0; i < COUNT(worlds); i++) {
        Pty *pty = open_world(worlds[i]);
        for (size_t c = 0; c < COUNT(charts); c++) {
            char keys[64];
            print_to(keys, sizeof keys, ":set display.chart %s\r.[]{}", charts[c]);
            pty_type(pty, keys);
        }
        pty_type(pty, "...,cccccccciff\tWWvATwwtCCCCFzzzzzZZZZZ1\r2\r3\r4\r0\rp\rp\rHH??"
                      "rRs\t\t\t\ts:title Alive\r");
        pty_await(pty, pty_shows(pty, "Alive seed"));
    }
}

static void a_slider_comes_first_and_a_measure_follows_it(void **state) {
    (void)state;
    Pty *pty = open_world(WORLD "slider wind = 3, 0 to 40\nmeasure twice = 2 * wind\n" TILES);
    assert_true(pty_number_after(pty, " twice") == 6);
    pty_type(pty, "sls");
    pty_await(pty, pty_number_after(pty, " twice") == 8);
    pty_type(pty, "c");
    pty_await(pty, pty_shows(pty, "whole run") && pty_number_after(pty, " twice") == 8);
}

static void a_rule_is_edited_and_a_mistake_keeps_the_text(void **state) {
    (void)state;
    Pty *pty = open_world(WORLD TILES "rule grow = wood += 1\n");
    pty_type(pty, "s\t\t");
    pty_await_text(pty, "rule grow = wood += 1");
    pty_type(pty, "\r + wod\r");
    pty_await(pty, pty_shows(pty, "wood += 1 + wod") && pty_shows(pty, "'wod'"));
    pty_type(pty, "\33[F\177od\rs.");
    pty_await(pty, pty_number_after(pty, "■ wood") == 7);
    pty_type(pty, ":set wood.grow off\r.:set wood.grow wood = wood * 2\r.");
    pty_await(pty, pty_number_after(pty, "■ wood") == 14);
}

static void variables_go_where_traits_go(void **state) {
    (void)state;
    Pty *pty = open_world(WORLD WALKERS);
    pty_type(pty, ":set display.chart traits\r");
    pty_await(pty, pty_shows(pty, "ant_load_carried") && pty_number_after(pty, "mean") == 7);
    pty_type(pty, "]");
    pty_await(pty, pty_shows(pty, "ant_rank") && pty_number_after(pty, "mean") == 2);
    pty_type(pty, ":set display.colour_by variable\r");
    pty_await_text(pty, "load_carried 7");
    pty_type(pty, "C");
    pty_await_text(pty, "Coloured by rank");
    pty_type(pty, ":set display.colour_by load_carried\r");
    pty_await_text(pty, "load_carried 7");
    pty_type(pty, ":set display.colour_by rank\r");
    pty_await_text(pty, "rank 2");
    pty_type(pty, ":set display.chart sparkline\r.\t");
    pty_await(pty, pty_shows(pty, "load_carried 7") && pty_shows(pty, "rules     wiggle"));
}

static void speech_follows_the_worlds_time(void **state) {
    (void)state;
    Pty *pty = open_world(WORLD "rule news = if at(2) then say \"Fire ahead\"\n" TILES);
    pty_type(pty, ":skip 4\r");
    pty_await(pty, pty_shows(pty, "0:04") && pty_shows(pty, "Fire ahead"));
    pty_type(pty, ":rewind 3\r");
    pty_await(pty, pty_shows(pty, "0:01") && !pty_shows(pty, "Fire ahead"));
    pty_type(pty, ":skip 2\r");
    pty_await(pty, pty_shows(pty, "0:03") && pty_shows(pty, "Fire ahead"));
    pty_type(pty, ":skip 9\r");
    pty_await(pty, pty_shows(pty, "0:12") && !pty_shows(pty, "Fire ahead"));
}

static void an_eaten_layer_is_in_the_food_web(void **state) {
    (void)state;
    Pty *pty = open_world(WORLD TILES
                          "energy = 5\n[smell]\nlike = layer\n[elk]\nlike = prey\neats = wood\n");
    pty_type(pty, "W");
    pty_await(pty, pty_shows(pty, "ate     0 wood") && pty_shows(pty, "▲"));
}

static void a_formula_without_a_number_is_told_of_once(void **state) {
    (void)state;
    Pty *pty = open_world(WORLD "own a = 0\nrule split = if time > 1 then a = 1 / a\n" TILES);
    pty_type(pty, ":skip 2\r");
    pty_await_text(pty, "world.split gave no number at 0:01");
    pty_type(pty, ":rewind 2\r:skip 3\r");
    pty_await(pty, pty_shows(pty, "0:03") && !pty_shows(pty, "no number"));
}

static void a_doubtful_rule_is_told_of(void **state) {
    (void)state;
    pty_await_text(open_world(WORLD "rule flood = if time > 9 then add ant 1\n" WALKERS), "flood");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(every_key_works_without_animals_or_food),
        pty_test(a_slider_comes_first_and_a_measure_follows_it),
        pty_test(a_rule_is_edited_and_a_mistake_keeps_the_text),
        pty_test(variables_go_where_traits_go),
        pty_test(speech_follows_the_worlds_time),
        pty_test(a_formula_without_a_number_is_told_of_once),
        pty_test(a_doubtful_rule_is_told_of),
        pty_test(an_eaten_layer_is_in_the_food_web),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
