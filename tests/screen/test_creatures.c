/* Creatures on screen: portrait, gallery, feed, traits, export and the brush. */
#include "gfx/tint.h"
#include "support/pty.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* The first founder of this seed is Suvel, whose genes are in tests/samples/genome.ini. */
#define PAUSED "lajfi --paused --seed 7 --fps 120 "
#define ALONE PAUSED "--set creature.start=1 "

typedef struct {
    char text[1 << 14];
} Text;

static Text screen_of(Pty *pty) {
    Text screen;
    print_to(screen.text, sizeof screen.text, "%s", pty_screen(pty));
    return screen;
}

static Text file_start(const char *name) {
    Text start = {""};
    FILE *file = fopen(pty_path(name), "rb");
    assert_non_null(file);
    assert_true(fread(start.text, 1, sizeof start.text - 1, file) > 0);
    fclose(file);
    return start;
}

/* -1 if there is no such file. */
static int64_t file_size(const char *name) {
    struct stat status;
    return stat(pty_path(name), &status) == 0 ? status.st_size : -1;
}

static bool shows_braille(Pty *pty) {
    return pty_shows(pty, "\xE2\xA3"); /* U+28C0 to U+28FF, the cells with both lowest dots */
}

static void a_portrait_has_a_body_a_name_kin_and_genes(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED, .width = 100, .height = 30));
    pty_type(pty, "\t");
    pty_await(pty, pty_shows(pty, " Portrait ") && pty_shows(pty, "tab next"));
    assert_true(pty_shows(pty, "▄▄▄") && pty_shows(pty, "Suvel") && pty_shows(pty, "generation 0"));
    assert_true(pty_shows(pty, "parents   none") && pty_number_after(pty, "children  ") == 0);
    assert_true(pty_number_after(pty, "energy") == 40 && !pty_shows(pty, "m1 "));
    pty_type(pty, "G");
    pty_await(pty, pty_shows(pty, "m1           4     8    12") &&
                       pty_number_after(pty, "speed") == 0.34);
    pty_type(pty, "\t");
    pty_await(pty, !pty_shows(pty, "Suvel") && pty_number_after(pty, "speed") == 0.48);
}

static void genes_have_short_labels_where_space_is_short(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("creature coral", .width = 40, .height = 12));
    assert_false(pty_shows(pty, "depth"));
    pty_type(pty, "G");
    pty_await(pty,
              pty_shows(pty, "depth   3  limbs   3") && pty_shows(pty, "scale .70  speed .30"));
    pty_await(pty,
              pty_shows(pty, "red  1.00  green .40") && pty_shows(pty, "blue 0.40  fight .10"));
    pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "\tG");
    pty_await(pty, pty_shows(pty, "limbs") && pty_number_after(pty, "children") == 0);
}

/* The row runs through the body and the genes, and the genes never change. */
static void a_portrait_turns_while_the_world_runs(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(ALONE "--speed 0.25"));
    pty_type(pty, "\tG");
    pty_await_text(pty, "m1 ");
    const int32_t y = pty_find(pty, "m1 ").y;
    Text row;
    print_to(row.text, sizeof row.text, "%s", pty_row(pty, y));
    pty_type(pty, " ");
    pty_await(pty, strcmp(pty_row(pty, y), row.text) != 0 && !pty_shows(pty, " 0.0 s"));
    assert_true(pty_shows(pty, "Suvel") && pty_find(pty, "m1 ").y == y);
}

/* The notice of an export shows that the keys before it have been drawn. */
static void keys_turn_tilt_and_zoom_a_held_body_and_back(void **state) {
    (void)state;
    static const char *const moves[][2] = {{PTY_LEFT, PTY_RIGHT}, {"j", "k"}, {"z", "Z"}};
    Pty *pty = pty_await_frame(pty_start("creature coral --fps 120 --glyphs ascii"));
    pty_type(pty, "ae");
    pty_await_text(pty, "coral.stl");
    pty_type(pty, PTY_ENTER);
    pty_await_text(pty, "q quit");
    const Text held = screen_of(pty);
    for (size_t i = 0; i < COUNT(moves); i++) {
        pty_type(pty, moves[i][0]);
        pty_await(pty, !pty_shows(pty, held.text));
        pty_type(pty, moves[i][1]);
        pty_await(pty, pty_shows(pty, held.text));
    }
    pty_type(pty, "a");
    pty_await(pty, !pty_shows(pty, held.text));
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_termios_restored(pty));
}

static void bodies_are_shaded_in_what_the_terminal_has(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("creature sphere"));
    assert_true(pty_shows(pty, "▄") && !shows_braille(pty));
    pty = pty_await_frame(pty_start("creature sphere --theme mono"));
    assert_true(shows_braille(pty) && !pty_shows(pty, "▄"));
    pty = pty_await_frame(pty_start("creature sphere", .term = "vt100"));
    assert_true(pty_shows(pty, "@@@") && pty_shows(pty, "===") && !pty_shows(pty, "\xE2"));
}

static Colour palette_colour(int32_t index) {
    static const double levels[] = {0, 95, 135, 175, 215, 255};
    const double grey = 8 + 10 * (index - 232);
    index -= 16;
    return index < 216 ? (Colour){levels[index / 36], levels[index / 6 % 6], levels[index % 6]}
                       : (Colour){grey, grey, grey};
}

static double degrees_between_hues(Colour a, Colour b) {
    const double turn = atan2(sqrt(3) * (a.green - a.blue), 2 * a.red - a.green - a.blue) -
                        atan2(sqrt(3) * (b.green - b.blue), 2 * b.red - b.green - b.blue);
    return fabs(remainder(turn, 2 * PI)) * 180 / PI;
}

static void shades_keep_to_one_hue_and_grow_brighter(void **state) {
    (void)state;
    for (int32_t i = 0; i < 2000; i++) {
        const int32_t ninths[] = {i % 10, i / 10 % 10, i / 100 % 10};
        const Colour own = {ninths[0] / 9.0, ninths[1] / 9.0, ninths[2] / 9.0};
        int16_t ramp[RAMP_STEPS];
        tint_ramp(&(Look){.colours = 256, .light = i >= 1000}, own, ramp);
        for (int32_t k = 1; k < RAMP_STEPS; k++) {
            const Colour last = palette_colour(ramp[k - 1]);
            const Colour next = palette_colour(ramp[k]);
            assert_true(ramp[k] != ramp[k - 1] && next.red >= last.red &&
                        next.green >= last.green && next.blue >= last.blue);
            assert_true(degrees_between_hues(next, palette_colour(ramp[0])) < 15);
            assert_true(degrees_between_hues(next, own) < 25);
        }
    }
}

static void the_field_opens_on_bodies_unless_they_are_shrunk(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(ALONE));
    assert_true(pty_shows(pty, "▄") && pty_shows(pty, "Suvel"));
    pty = pty_await_frame(pty_start(ALONE "--set display.body_size=0.9"));
    assert_false(pty_shows(pty, "Suvel"));
    pty_type(pty, "fzzzz");
    pty_await(pty, pty_shows(pty, "▄▄") && !pty_shows(pty, " Portrait "));
    pty = pty_await_frame(pty_start("radiation --paused --seed 7"));
    assert_true(pty_shows(pty, "▄▄") && pty_shows(pty, "species so far"));
}

/* A name has one capital, so any other marks where two have met. */
static void names_in_a_crowd_stand_apart(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(
        pty_start("triad --paused --seed 7 --set creature.start=100", .width = 200, .height = 50));
    assert_true(pty_shows(pty, "Suvel"));
    for (const char *at = pty_screen(pty); *at; at++) {
        assert_false(isalpha((unsigned char)at[0]) && isupper((unsigned char)at[1]));
    }
}

static void the_gallery_shows_the_living_in_order(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED, .width = 120, .height = 40));
    pty_type(pty, "v");
    pty_await(pty, pty_shows(pty, "newest generation first") && pty_shows(pty, "o order"));
    assert_true(pty_number_after(pty, "first · 1-") >= 24 && pty_shows(pty, " of 40 "));
    pty_type(pty, ".........................");
    pty_await_text(pty, " g1 ");
    pty_type(pty, "o");
    pty_await(pty, pty_shows(pty, "oldest line first") && pty_shows(pty, "Suvel g0") &&
                       !pty_shows(pty, " g1 "));
    pty_type(pty, "oooo" PTY_ENTER);
    pty_await(pty, pty_shows(pty, " Portrait ") && pty_shows(pty, "generation 1"));
    assert_false(pty_shows(pty, "parents   none"));
}

/* The founders die together, long before the next sitting, and newcomers follow them. */
static void the_gallery_keeps_no_dead_but_the_one_pointed_at(void **state) {
    (void)state;
    for (int32_t pointed = 0; pointed <= 1; pointed++) {
        Pty *pty = pty_await_frame(pty_start(
            PAUSED "--set creature.start=4 --set creature.lifespan=0.3 --set creature.minimum=4"));
        pty_type(pty, pointed ? "voh" : "vo");
        pty_await(pty, pty_shows(pty, "oldest line first") && pty_shows(pty, "Suvel g0"));
        pty_type(pty, " ");
        pty_await(pty,
                  !pty_shows(pty, "Suvel g0") && pty_shows(pty, pointed ? " of 5 " : " of 4 "));
        pty_await(pty, pty_shows(pty, "†") == pointed && pty_shows(pty, "Suvel †g0") == pointed);
    }
}

static void a_click_in_the_gallery_opens_that_portrait(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED "--set creature.start=4"));
    pty_type(pty, "v");
    pty_await_text(pty, "Suvel g0");
    const PtySpot label = pty_find(pty, "Suvel g0");
    pty_click(pty, PTY_LEFT_BUTTON, label.x, label.y - 2);
    pty_type(pty, "G");
    pty_await(pty, pty_shows(pty, " Portrait ") && pty_shows(pty, "Suvel") &&
                       pty_number_after(pty, "speed") == 0.34);
}

static void flocks_have_no_gallery(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--paused"));
    pty_type(pty, "v");
    pty_await_text(pty, "no bodies to show");
    assert_false(pty_shows(pty, " Gallery "));
}

/* In the last case, a fight is all that can happen to Suvel. */
static void the_feed_tells_of_births_fights_and_deaths_by_name(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {ALONE "--set creature.idle_cost=100", "Suvel starved"},
        {ALONE "--set creature.lifespan=0.1", "Suvel died of old age"},
        {PAUSED "--set creature.start=2 --set creature.maturity=0 --set creature.contact=100 "
                "--set creature.start_energy=100",
         " born to "},
        {PAUSED "--set creature.start=2 --set creature.maturity=0 --set creature.contact=100 "
                "--set plants.count=0 --set creature.attack_cost=0 --set display.body_size=0",
         "Suvel"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Pty *pty = pty_await_frame(pty_start(cases[i][0], .width = 100));
        assert_false(pty_shows(pty, cases[i][1]));
        pty_type(pty, "...............................");
        pty_await_text(pty, cases[i][1]);
    }
}

static void the_traits_chart_goes_through_the_genes(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(ALONE, .width = 100, .height = 30));
    pty_type(pty, "cccc");
    pty_await(pty, pty_shows(pty, "─ speed ─") && pty_shows(pty, " now"));
    assert_true(pty_number_after(pty, "mean") == 0.34 && pty_shows(pty, "±0.00"));
    assert_true(pty_shows(pty, "▆ 1"));
    pty_type(pty, "]");
    pty_await(pty, pty_shows(pty, "─ red ─") && pty_number_after(pty, "mean") == 0.28);
    pty_type(pty, "[[");
    pty_await(pty, pty_shows(pty, "─ scale_factor ─") && pty_number_after(pty, "mean") == 0.49);
}

static void export_writes_both_files_and_overwrites_nothing(void **state) {
    (void)state;
    pty_write_file("Suvel-2.ini", "mine");
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, "\te");
    pty_await_text(pty, "Suvel.stl and Suvel.ini");
    assert_true(file_size("Suvel.stl") > (int64_t)50 * 40000);
    assert_non_null(strstr(file_start("Suvel.ini").text, "\nspeed = 0.3383 "));
    pty_type(pty, "e");
    pty_await_text(pty, "Suvel-3.stl and Suvel-3.ini");
    assert_int_equal(file_size("Suvel-3.stl"), file_size("Suvel.stl"));
    assert_string_equal(file_start("Suvel-3.ini").text, file_start("Suvel.ini").text);
    assert_string_equal(file_start("Suvel-2.ini").text, "mine");
    assert_int_equal(file_size("Suvel-2.stl"), -1);
}

static void the_brush_releases_a_genome_until_it_is_chosen_again(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(
        pty_start(PAUSED "--set creature.start=0 --genome starfish", .width = 100, .height = 30));
    pty_type(pty, PTY_ENTER);
    pty_await(pty, pty_number_after(pty, "creatures") == 1 && pty_shows(pty, "chosen genome"));
    pty_type(pty, "2" PTY_ENTER "\tG");
    pty_await_text(pty, "m1           5     5     5");
    pty_type(pty, "\t");
    pty_await(pty, pty_number_after(pty, "fractal_levels") >= 2);
}

static void b_puts_a_living_creature_on_the_brush(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(ALONE, .width = 100, .height = 30));
    pty_type(pty, "\tb");
    pty_await_text(pty, "copies of Suvel");
    pty_type(pty, PTY_ENTER PTY_ENTER "cccc");
    pty_await(pty, pty_number_after(pty, "creatures") == 3 && pty_shows(pty, "±0.00") &&
                       pty_shows(pty, "▆ 3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_portrait_has_a_body_a_name_kin_and_genes),
        pty_test(genes_have_short_labels_where_space_is_short),
        pty_test(a_portrait_turns_while_the_world_runs),
        pty_test(keys_turn_tilt_and_zoom_a_held_body_and_back),
        pty_test(bodies_are_shaded_in_what_the_terminal_has),
        cmocka_unit_test(shades_keep_to_one_hue_and_grow_brighter),
        pty_test(the_field_opens_on_bodies_unless_they_are_shrunk),
        pty_test(names_in_a_crowd_stand_apart),
        pty_test(the_gallery_shows_the_living_in_order),
        pty_test(the_gallery_keeps_no_dead_but_the_one_pointed_at),
        pty_test(a_click_in_the_gallery_opens_that_portrait),
        pty_test(flocks_have_no_gallery),
        pty_test(the_feed_tells_of_births_fights_and_deaths_by_name),
        pty_test(the_traits_chart_goes_through_the_genes),
        pty_test(export_writes_both_files_and_overwrites_nothing),
        pty_test(the_brush_releases_a_genome_until_it_is_chosen_again),
        pty_test(b_puts_a_living_creature_on_the_brush),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
