/* Food webs from a settings file, through each command. */
#include "support/program.h"

#include <string.h>

/* Six lines. */
#define MEADOW "[scenario]\nmodel = web\n[grass]\nlike = food\n[hare]\nlike = prey\n"
#define FOX "[fox]\nlike = predator\nplural = foxes\n"

static void copy_moor(void) {
    scratch_write("moor.ini", project_read("tests/samples/moor.ini"));
    scratch_write("moor.map", project_read("tests/samples/moor.map"));
}

static const char *hash_of(const char *arguments) {
    return program_output("run %s --seed 3 --for 10 --hash", arguments);
}

static void assert_config_reloads(const char *source) {
    const char *config = program_output("config %s", source);
    scratch_write("again.ini", config);
    assert_string_equal(hash_of("again.ini"), hash_of(source));
    assert_string_equal(program_output("config again.ini"), config);
}

static void a_web_of_three_kinds_is_the_ecosystem(void **state) {
    (void)state;
    static const char *const pairs[][2] = {{"hare", "prey"},
                                           {"fox", "predators"},
                                           {"grass", "food"},
                                           {"fox_born", "predators_born"},
                                           {"hare_eaten", "prey_eaten"},
                                           {"fox_energy", "predator_energy"}};
    scratch_write("a.ini", MEADOW FOX);
    const char *web = program_output("run a.ini --seed 1 --for 60 --every 10");
    const char *flock = program_output("run ecosystem --seed 1 --for 60 --every 10");
    for (size_t i = 0; i < 7 * COUNT(pairs); i++) {
        const int32_t row = 1 + (int32_t)(i % 7);
        assert_string_equal(csv_text(web, row, pairs[i / 7][0]),
                            csv_text(flock, row, pairs[i / 7][1]));
    }
    assert_string_equal(hash_of("a.ini --walls"), hash_of("ecosystem --walls"));
}

static void like_gives_the_values_of_a_kind_above(void **state) {
    (void)state;
    scratch_write("a.ini", MEADOW FOX "speed = 55\nburn = 3\neats = hare:12, eagle\ncolour = red\n"
                                      "[eagle]\nburn = 2\nlike = fox ; may stand anywhere\n"
                                      "[owl]\nlike = eagle\n[stoat]\nlike = predator\n");
    static const char *const expected[][2] = {
        {"eagle.speed", "55"}, {"eagle.burn", "2"},    {"eagle.eats", "hare:12"},
        {"owl.speed", "55"},   {"owl.burn", "2"},      {"owl.colour", "auto"},
        {"stoat.speed", "40"}, {"stoat.eats", "hare"}, {"owl.plural", "owls"}};
    const char *config = program_output("config a.ini");
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_string_equal(config_value(config, expected[i][0]), expected[i][1]);
    }
    assert_string_equal(config_value(program_output("config a.ini --set fox.speed=9"), "owl.speed"),
                        "55");
}

static void a_cap_passes_to_a_like_kind_only_if_the_file_gave_it(void **state) {
    (void)state;
    scratch_write("a.ini", "[scenario]\nmodel = flock\n[predator]\ncap = 70\n"
                           "[vole]\nlike = prey\n[owl]\nlike = predator\n");
    scratch_write("a.script", "add prey 900\nadd vole 900\nadd owl 900\n");
    const char *table = program_output("run a.ini --script a.script");
    const int32_t last = line_total(table) - 1;
    assert_string_equal(csv_text(table, last, "prey"), "360");
    assert_string_equal(csv_text(table, last, "vole"), "1020");
    assert_string_equal(csv_text(table, last, "owl"), "70");
    assert_config_reloads("a.ini");
}

static void what_config_prints_is_the_same_world(void **state) {
    (void)state;
    static const char *const files[] = {
        MEADOW "colour = #12aB56 ; a comment\nglyph = #\n" FOX
               "glyph = \";\"\n[moss]\nlike = food\n",
        "[prey]\nmeal = 3\nspeed = 60\n[vole]\nlike = prey\nmeal = 40\n[owl]\nlike = predator\n",
        "[scenario]\nbase = arms-race\n[owl]\nlike = predator\neats = prey, predator:5\n",
    };
    for (size_t i = 0; i < COUNT(files); i++) {
        scratch_write("a.ini", files[i]);
        assert_config_reloads("a.ini");
    }
    copy_moor();
    assert_config_reloads("moor.ini");
}

static void a_value_without_effect_is_not_lost_to_a_kind_called_prey(void **state) {
    (void)state;
    scratch_write("a.ini",
                  MEADOW "[prey]\nlike = prey\nmeal = 3\n[vole]\nlike = prey\nmeal = 40\n");
    scratch_write("b.ini", program_output("config a.ini"));
    assert_string_equal(
        config_value(program_output("config b.ini --set vole.eats=hare"), "vole.meal"), "40");
}

static void a_script_may_load_a_save_that_has_other_plurals(void **state) {
    (void)state;
    scratch_write("a.ini", MEADOW "[sheep]\nlike = hare\nplural = sheeps\n");
    const char *saved = program_output("run a.ini --seed 1 --for 2 --save a.save");
    scratch_write("a.ini", MEADOW "[sheep]\nlike = hare\n");
    scratch_write("a.script", "run 1\nload a.save\n");
    assert_string_equal(line_at(program_output("run a.ini --script a.script"), -1),
                        line_at(saved, -1));
}

static void a_colour_may_be_written_in_hex(void **state) {
    (void)state;
    scratch_write("a.ini", MEADOW "color = #12aB56 # green\n" FOX "colour=#ffd75f\n");
    const char *config = program_output("config a.ini");
    assert_contains(config_value(config, "hare.colour"), "#12ab56");
    assert_string_equal(config_value(config, "fox.colour"), "gold");
    assert_contains(program_output("config a.ini --set 'grass.colour=#010203'"), "#010203");
}

/* The same world as with the English names, whatever is done to it. */
static void try_names(const char *food, const char *prey, const char *hunter) {
    scratch_write("a.ini",
                  scratch_print("[scenario]\nmodel = web\n[%s]\nlike = food\n[%s]\nlike = prey\n"
                                "eats = %s\n[%s]\nlike = predator\neats = %s:30\n"
                                "[disease]\nhost = %s\n",
                                food, prey, food, hunter, prey, prey));
    scratch_write("a.script",
                  scratch_print("run 1\nadd %s 5 at 9,9\nfeed %s\nset %s.vigilance_mutation 0.5\n"
                                "remove %s 10\nrun 20 until %s_eaten > 9\n",
                                hunter, food, prey, prey, prey));
    const char *csv = program_output("run a.ini --seed 1 --set %s.chase_speed=90 --script a.script "
                                     "--save a.save --animals a.csv",
                                     hunter);
    assert_in_range(csv_value(csv, -1, scratch_print("%s_eaten", prey)), 10, 12);
    assert_true(csv_value(csv, -1, scratch_print("%s_arrived", hunter)) == 5);
    assert_string_equal(csv_text(scratch_read("a.csv"), 1, "kind"), prey);
    assert_string_equal(line_at(program_output("run a.save --for 0"), -1), line_at(csv, -1));
    assert_string_equal(
        config_value(program_output("config a.save"), scratch_print("%s.chase_speed", hunter)),
        "90");
    assert_config_reloads("a.ini");

    const char *sweep = program_output("sweep a.ini --seeds 1..1 --for 1 --vary %s.start=2,4 "
                                       "--column %s_vigilance",
                                       hunter, prey);
    assert_string_equal(csv_text(sweep, 2, scratch_print("%s.start", hunter)), "4");
    assert_string_equal(csv_text(sweep, 2, scratch_print("%s_final", hunter)), "4");
    assert_contains(line_at(sweep, 0), scratch_print(",%s_vigilance", prey));
    assert_contains(line_at(sweep, 0), scratch_print(",%s_lag,", hunter));
}

static void names_may_be_in_any_script(void **state) {
    (void)state;
    try_names("трава", "Заяц", "орёл_2");
    try_names("घास", "खरगोश", "ثعلب");
    try_names(scratch_repeat("草", 24), scratch_repeat("兎", 24), scratch_repeat("狐", 24));
    try_names(scratch_repeat("𠀋", 24), scratch_repeat("𠀌", 24), scratch_repeat("𠀍", 24));
}

static void a_word_of_scripts_may_be_a_name(void **state) {
    (void)state;
    try_names("rock", "until", "add");
    try_names("seed", "and", "radius");
    try_names("water", "speed", "set");
}

static void a_kind_called_seed_leaves_that_column_to_sweeps(void **state) {
    (void)state;
    scratch_write("a.ini", MEADOW "[seed]\nlike = hare\nstart = 5\n");
    const char *csv = program_output("sweep a.ini --seeds 7..7 --for 1 --every 1");
    assert_string_equal(csv_text(csv, 1, "seed"), "7");
    assert_string_equal(csv_text(csv, 1, "seed_count"), "5");
    assert_string_equal(csv_text(csv, 1, "seed_born"), "0");
}

static void a_guessed_plural_gives_way_to_the_names_in_the_file(void **state) {
    (void)state;
    scratch_write("a.ini",
                  MEADOW "[sheep]\nlike = hare\n[goose]\nlike = hare\n[wolf]\nlike = predator\n"
                         "[wolves]\nlike = wolf\n[pup]\nlike = wolf\nplural = hares\n");
    static const char *const expected[][2] = {{"sheep.plural", "sheep"},
                                              {"goose.plural", "geese"},
                                              {"wolf.plural", "wolf"},
                                              {"hare.plural", "hare"},
                                              {"grass.plural", "grass"}};
    const char *config = program_output("config a.ini");
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_string_equal(config_value(config, expected[i][0]), expected[i][1]);
    }
}

static void a_script_may_use_any_plural(void **state) {
    (void)state;
    scratch_write("a.ini",
                  MEADOW "[berry]\nlike = food\n[sheep]\nlike = hare\n[goose]\nlike = hare\n"
                         "[wolf]\nlike = predator\nplural = pack\n");
    scratch_write("a.script", "run 1\nadd wolves 1\nadd wolfs 2\nadd 4 Pack\nadd sheeps 3\n"
                              "add gooses 5\nremove geese 2\nfeed berries at 1,1\nrun 1\n");
    const char *csv = program_output("run a.ini --seed 1 --script a.script");
    assert_string_equal(csv_text(csv, -1, "wolf_arrived"), "7");
    assert_string_equal(csv_text(csv, -1, "sheep_arrived"), "3");
    assert_string_equal(csv_text(csv, -1, "goose_arrived"), "5");
    assert_string_equal(csv_text(csv, -1, "goose_removed"), "2");
    scratch_write("a.script", "add berries\n");
    assert_failure(program_run("run a.ini --script a.script"), 2, "unknown kind of animal");
}

#define OWN(s)                                                                                     \
    s "_born," s "_arrived," s "_starved," s "_eaten," s "_died," s "_removed," s "_energy," s     \
      "_order," s "_speed," s "_vigilance," s "_flocking,"

static void the_columns_follow_the_kinds(void **state) {
    (void)state;
    const char *plain = "step,time,hare,fox,grass," OWN("hare") OWN("fox") "grass_eaten";
    scratch_write("a.ini", MEADOW FOX);
    assert_string_equal(line_at(program_output("run a.ini --for 0"), 0), plain);
    assert_string_equal(
        line_at(program_output("run a.ini --for 0 --set fox.alleles=2 --set disease.host=hare"), 0),
        scratch_print("%s,fox_alleles,susceptible,infected,recovered,infections", plain));
    scratch_write("b.ini", "[owl]\nlike = predator\n");
    const char *flock = program_output("run b.ini --for 0");
    assert_contains(flock, "step,time,prey,predators,food,prey_born,prey_starved,prey_eaten,");
    assert_contains(flock, ",predator_speed,owl,prey_arrived,");
}

static void each_count_is_its_start_plus_gains_less_losses(void **state) {
    (void)state;
    static const char *const species[] = {"hare", "trout", "fox", "eagle"};
    static const char *const flows[] = {"born", "arrived", "starved", "eaten", "died", "removed"};
    bool seen[COUNT(flows)] = {0};
    copy_moor();
    scratch_write("a.script",
                  "run 20\nadd fox 3\nremove hare 5\nset hare.start 2\nrun 20\n"
                  "set fox.burn 30\npaint rock at 0,0 radius 60\nrun 20\nrewind 5\nrun 10\n");
    const char *csv = program_output("run moor.ini --seed 1 --script a.script --every 5");
    for (int32_t i = 0; i < 4 * (line_total(csv) - 1); i++) {
        const char *name = species[i % 4];
        double count = csv_value(csv, 1, name);
        for (size_t k = 0; k < COUNT(flows); k++) {
            const double flow = csv_value(csv, 1 + i / 4, scratch_print("%s_%s", name, flows[k]));
            count += k < 2 ? flow : -flow;
            seen[k] |= flow > 0;
        }
        assert_int_equal(count, csv_value(csv, 1 + i / 4, name));
    }
    assert_null(memchr(seen, false, sizeof seen));
}

static void animals_have_an_allele_and_health_where_they_apply(void **state) {
    (void)state;
    scratch_write("a.ini", MEADOW "start = 3\n" FOX "start = 1\n");
    program_output("run a.ini --for 0 --animals a.csv");
    assert_null(strstr(scratch_read("a.csv"), "allele"));
    assert_null(strstr(scratch_read("a.csv"), "health"));
    program_output("run a.ini --for 0 --animals a.csv --set hare.alleles=2 --set disease.host=fox");
    const char *csv = scratch_read("a.csv");
    for (int32_t row = 1; row <= 4; row++) {
        assert_string_equal(csv_text(csv, row, "allele"),
                            ((const char *[]){"1", "2", "1", ""})[row - 1]);
        assert_string_equal(csv_text(csv, row, "health"), row == 4 ? "infected" : "");
    }
}

static void infect_takes_the_nearest_that_can_catch_it(void **state) {
    (void)state;
    scratch_write("a.ini", MEADOW "start = 0\n[disease]\nhost = hare\nrate = 0\n");
    scratch_write("a.script",
                  "run 1\nadd hare at 100,100\nadd hare at 300,100\nadd hare at 500,100\n"
                  "infect at 490,90\ninfect 1 at 490,90\nrun 1\n");
    const char *csv = program_output("run a.ini --script a.script --animals a.csv");
    assert_string_equal(csv_text(csv, -1, "infections"), "2");
    for (int32_t row = 1; row <= 3; row++) {
        assert_string_equal(csv_text(scratch_read("a.csv"), row, "health"),
                            row == 1 ? "susceptible" : "infected");
    }
    scratch_write("a.script", "run 1\ninfect 3\n");
    assert_failure(program_run("run --script a.script"), 2, "a.script:2: ");
    assert_failure(program_run("run --script a.script"), 2, "disease.host");
}

static void a_mistake_is_told_with_its_line_and_the_nearest_name(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"[fox]\nlike = predatr", ":8: unknown kind 'predatr'; did you mean 'predator'?"},
        {"[vole]\nlike = har", ":8: unknown kind 'har'; did you mean 'hare'?"},
        {"[owl]\nlike = fox\n" FOX, ":8: unknown kind 'fox'"},
        {FOX "eats = haer",
         ":10: fox.eats must be hare, fox or grass, not 'haer'; did you mean 'hare'?"},
        {"eats = grass, hare", ":7: hare.eats: a species cannot eat its own kind"},
        {"[fox]\neats = hare", "A new kind needs 'like = food', 'prey', 'predator'"},
        {"[world]\nlike = prey", ":7: 'world' cannot name a kind: that section holds other"},
        {"[all]\nlike = prey", ":7: 'all' cannot name a kind: all, at, hunt, none and off have"},
        {"[time]\nlike = food", ":7: 'time' cannot name a kind: tables have a column of that"},
        {"[run]\nlike = prey", ":7: 'run' cannot name a kind: tables have a column of that"},
        {"[hare_born]\nlike = prey",
         ":7: 'hare_born' cannot name a kind: its columns would be mixed up with those of hare"},
        {"[seed]\nlike = food\n[seed_count]\nlike = food", "mixed up with those of seed"},
        {"[fox]\nlike = predator\nplural = hare", ":9: there is a kind called 'hare' already"},
        {FOX "[foxes]\nlike = fox", ":10: 'foxes' is the plural of fox already"},
        {"[prey]\nlike = predator", ":7: a kind that is called 'prey' must be like prey"},
        {"[red fox]\nlike = predator", ":7: 'red fox' cannot be a name"},
        {"[abcdefghijklmnopqrstuvwxy]\nlike = prey", "cannot be a name: use up to 24 letters"},
        {"colour = gld",
         ":7: hare.colour must be auto, a name such as gold, or #rrggbb, not 'gld'; did"},
        {"colour = #12345", ":7: hare.colour must be"},
        {"glyph = 兎", ":7: hare.glyph must be auto or one narrow character"},
        {"[disease]\nhost = hair", ":8: disease.host must be none or hare, not 'hair'; did you"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.ini", scratch_print(MEADOW "%s\n", cases[i][0]));
        const Outcome outcome = program_run("run a.ini --for 1");
        assert_failure(outcome, 2, cases[i][1]);
        assert_contains(outcome.err, "termarium: a.ini:");
    }
}

static void there_is_room_for_sixteen_species_and_eight_foods(void **state) {
    (void)state;
    const char *text = MEADOW;
    for (uint32_t i = 0; i < 22; i++) {
        text = scratch_print("%s[k%u]\nlike = %s\n", text, i, i < 15 ? "hare" : "grass");
    }
    scratch_write("a.ini", text);
    assert_string_equal(csv_text(program_output("run a.ini --for 0"), 1, "k14"), "120");
    scratch_write("a.ini", scratch_print("%s" FOX, text));
    assert_failure(program_run("config a.ini"), 2,
                   "a.ini:51: no room for 'fox': a world has at most 16 species");
    scratch_write("a.ini", scratch_print("%s[moss]\nlike = food\n", text));
    assert_failure(program_run("config a.ini"), 2,
                   "a.ini:51: no room for 'moss': a world has at most 8 foods");
}

static void a_species_that_nothing_can_feed_gets_a_warning(void **state) {
    (void)state;
    static const char *const unfed[] = {"hare.eats=none", "hare.eats=grass:0", "grass.sites=0",
                                        "hare.lives_on=water --set world.map=moor.map"};
    copy_moor();
    scratch_write("a.ini", MEADOW);
    assert_string_equal(program_run("run a.ini --seed 1 --for 0").err, "");
    assert_string_equal(program_run("run moor.ini --seed 1 --for 0").err, "");
    for (size_t i = 0; i < COUNT(unfed); i++) {
        const Outcome outcome = program_run("run a.ini --seed 1 --for 0 --set %s", unfed[i]);
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.err, "warning: nothing can feed the hares");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_web_of_three_kinds_is_the_ecosystem),
        scratch_test(like_gives_the_values_of_a_kind_above),
        scratch_test(a_cap_passes_to_a_like_kind_only_if_the_file_gave_it),
        scratch_test(what_config_prints_is_the_same_world),
        scratch_test(a_value_without_effect_is_not_lost_to_a_kind_called_prey),
        scratch_test(a_script_may_load_a_save_that_has_other_plurals),
        scratch_test(a_colour_may_be_written_in_hex),
        scratch_test(names_may_be_in_any_script),
        scratch_test(a_word_of_scripts_may_be_a_name),
        scratch_test(a_kind_called_seed_leaves_that_column_to_sweeps),
        scratch_test(a_guessed_plural_gives_way_to_the_names_in_the_file),
        scratch_test(a_script_may_use_any_plural),
        scratch_test(the_columns_follow_the_kinds),
        scratch_test(each_count_is_its_start_plus_gains_less_losses),
        scratch_test(animals_have_an_allele_and_health_where_they_apply),
        scratch_test(infect_takes_the_nearest_that_can_catch_it),
        scratch_test(a_mistake_is_told_with_its_line_and_the_nearest_name),
        scratch_test(there_is_room_for_sixteen_species_and_eight_foods),
        scratch_test(a_species_that_nothing_can_feed_gets_a_warning),
    };
    return cmocka_run_group_tests_name("webs", tests, NULL, NULL);
}
