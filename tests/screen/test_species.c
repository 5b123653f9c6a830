/* Species and kin on screen. What is expected comes from the same world, read from its save. */
#include "play/creature_info.h"
#include "play/session/save.h"
#include "support/pty.h"

#include <stdlib.h>

#define SAMPLE "tests/samples/radiation-2.save"

static Session sample;

static Pty *open_sample(int32_t width, int32_t height) {
    static char arguments[4096];
    char *path = realpath(SAMPLE, NULL);
    assert_non_null(path);
    print_to(arguments, sizeof arguments, "'%s' --paused --fps 120", path);
    free(path);
    return pty_await_frame(pty_start(arguments, .width = width, .height = height));
}

static const char *words(const char *pattern, const char *name, uint64_t number) {
    static char text[128];
    print_to(text, sizeof text, pattern, name, (double)number);
    return text;
}

static Individual living(uint32_t index) {
    return individual_of(sample.world, population_at(&sample.world->populations[0], index));
}

/* Of equals, the latest born. */
static Individual best_alive(Fame fame) {
    Individual best = living(0);
    for (uint32_t i = 1; i < sample.world->populations[0].count; i++) {
        const Individual one = living(i);
        const int64_t lead = (int64_t)fame_of(&one, fame) - fame_of(&best, fame);
        best = lead > 0 || (lead == 0 && one.id > best.id) ? one : best;
    }
    return best;
}

/* Dusamix split from Metadus at 1:30. */
static void the_chart_and_the_tree_show_each_species(void **state UNUSED) {
    const Taxon *taxa = sample.world->lineage->taxa;
    Pty *pty = open_sample(120, 40);
    assert_int_equal(pty_number_after(pty, "■ Metadus"), taxa[0].count);
    assert_int_equal(pty_number_after(pty, "■ Dusamix"), taxa[1].count);
    pty_type(pty, "T");
    pty_await(pty, pty_shows(pty, " 2 of 2 living ") && pty_shows(pty, "enter meet one"));
    assert_true(pty_shows(pty, words("%s  %.0f alive", "Dusamix", taxa[1].count)));
    assert_true(pty_shows(pty, "from 1:30") && pty_shows(pty, "▄▄"));
    assert_int_equal(pty_find(pty, "┳").x, pty_find(pty, "┗").x);
    pty_type(pty, PTY_DOWN PTY_ENTER);
    pty_await(pty, pty_shows(pty, " Portrait ") && pty_shows(pty, "Of the species Dusamix. "));
    pty_type(pty, PTY_ESCAPE);
    pty_await_text(pty, " 2 of 2 living ");
    pty_type(pty, ":remove creature" PTY_ENTER ":run 5" PTY_ENTER);
    pty_await(pty, pty_shows(pty, " 0 of 2 living ") && pty_shows(pty, "from 1:30 to 1:45") &&
                       pty_shows(pty, "†"));
}

static void a_family_leads_back_to_a_founder(void **state UNUSED) {
    const World *world = sample.world;
    const Individual one = best_alive(FAME_CHILDREN);
    Individual founder = one;
    while (founder.kin.parents[0]) {
        founder = lineage_find(world, founder.kin.parents[0]);
    }
    Pty *pty = open_sample(120, 40);
    pty_type(pty, words(":inspect %s%.0f" PTY_ENTER "A", "", one.id));
    pty_await(pty, pty_shows(pty, words("From a founder to %s,", name_of(world, one.id).text, 0)) &&
                       pty_shows(pty, "enter portrait"));
    assert_true(pty_shows(pty, words("%s †g%.0f", name_of(world, founder.id).text, 0)));
    assert_true(pty_shows(pty, "Parents") && pty_shows(pty, "Children"));
    for (size_t i = 0; i < 2; i++) {
        assert_true(pty_shows(pty, name_of(world, one.kin.parents[i]).text));
    }
    pty_type(pty, "hhhhhhhh" PTY_ENTER);
    pty_await(pty, pty_shows(pty, "generation 0") && pty_shows(pty, "It has died.") &&
                       pty_shows(pty, name_of(world, founder.id).text));
}

static void await_first_tile(Pty *pty, const char *title, const char *pattern, Individual one,
                             uint64_t feat) {
    const char *label = words(pattern, name_of(sample.world, one.id).text, feat);
    pty_await(pty, pty_shows(pty, title) && pty_shows(pty, label) && pty_find(pty, label).x < 12 &&
                       pty_find(pty, label).y < 15);
}

static void the_gallery_sorts_and_has_a_hall_of_fame(void **state UNUSED) {
    const Individual famous = sample.world->lineage->famous[FAME_CHILDREN][0];
    Pty *pty = open_sample(120, 40);
    pty_type(pty, "voo");
    await_first_tile(pty, "most children first", "%s had %.0f", best_alive(FAME_CHILDREN),
                     best_alive(FAME_CHILDREN).kin.children);
    pty_type(pty, "o");
    await_first_tile(pty, "most kills first", "%s ate %.0f", best_alive(FAME_KILLS),
                     best_alive(FAME_KILLS).kin.kills);
    pty_type(pty, "o");
    await_first_tile(pty, "oldest first", "%s %.0f s", best_alive(FAME_AGE),
                     best_alive(FAME_AGE).age / 10);
    pty_type(pty, "o");
    pty_await(pty, pty_shows(pty, "by species") && pty_shows(pty, "Metadus g") &&
                       pty_find(pty, "Dusamix g").y == pty_find(pty, "Metadus g").y);
    pty_type(pty, "d");
    await_first_tile(pty, "hall of fame · ", "%s had %.0f", famous, famous.kin.children);
    pty_type(pty, PTY_ENTER);
    pty_await(pty, pty_shows(pty, "It has died.") &&
                       pty_number_after(pty, "children") == famous.kin.children);
}

/* Among those with most children, the verb would leave no room for a name of six letters. */
static void the_hall_of_fame_has_whole_names_at_80_columns(void **state UNUSED) {
    Pty *pty = open_sample(80, 24);
    pty_type(pty, "vd");
    pty_await(pty, pty_shows(pty, "by children, kills and age") && pty_shows(pty, "d hall of"));
    for (size_t i = 0; i < FAMOUS_EACH; i++) {
        const uint64_t id = sample.world->lineage->famous[FAME_CHILDREN][i].id;
        const PtySpot spot = pty_find(pty, name_of(sample.world, id).text);
        assert_in_range(spot.y, 2, 8);
    }
}

static void following_shows_the_body_and_its_name(void **state UNUSED) {
    const Individual one = best_alive(FAME_CHILDREN);
    Pty *pty = open_sample(80, 24);
    pty_type(pty, words(":follow %s%.0f" PTY_ENTER, "", one.id));
    pty_await(pty, pty_shows(pty, "zoom 8× · following") &&
                       pty_shows(pty, name_of(sample.world, one.id).text));
}

/* The names of this seed's second and fourth species both start with F. */
static void lettered_bands_tell_species_apart(void **state UNUSED) {
    assert_int_equal(
        pty_await_exit(pty_start("run radiation --seed 3 --for 430 --hash --save a.save")), 0);
    Pty *pty = pty_await_frame(pty_start("a.save --paused --glyphs ascii"));
    pty_await(pty, pty_shows(pty, "F Firomix") && pty_shows(pty, "f Fimebia"));
}

static void the_panels_fit_the_smallest_screen(void **state UNUSED) {
    static const char *const cases[][2] = {
        {"T", " Species "}, {"A", " Family "}, {"vd", " Gallery "}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Pty *pty = open_sample(40, 12);
        pty_type(pty, cases[i][0]);
        pty_await_text(pty, cases[i][1]);
        pty_type(pty, "jjll" PTY_ENTER);
        pty_await_text(pty, " Portrait ");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(the_chart_and_the_tree_show_each_species),
        pty_test(a_family_leads_back_to_a_founder),
        pty_test(the_gallery_sorts_and_has_a_hall_of_fame),
        pty_test(the_hall_of_fame_has_whole_names_at_80_columns),
        pty_test(following_shows_the_body_and_its_name),
        pty_test(lettered_bands_tell_species_apart),
        pty_test(the_panels_fit_the_smallest_screen),
    };
    Error error;
    const int failed =
        session_load_file(&sample, SAMPLE, &error) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    session_close(&sample);
    return failed;
}
