/* Kinds come and go in a running world. */
#include "support/program.h"

#include <stdlib.h>
#include <string.h>

static const char *hash_after(const char *source, const char *script) {
    scratch_write("a.script", script);
    return program_output("run %s --script a.script --hash --save a.save", source);
}

/* The world as it stands after a script, from the columns that it has by then. */
static const char *cell_after(const char *source, const char *script, const char *column) {
    hash_after(source, script);
    return csv_text(program_output("run a.save --for 0"), 1, column);
}

static void a_new_species_arrives_with_the_values_of_its_like(void **state UNUSED) {
    static const char script[] = "run 2\ndeclare owl like fox start=5 eats=hare,fox:9\n";
    assert_string_equal(cell_after("chain --seed 1", script, "owl"), "5");
    const char *config = strstr(program_output("config a.save"), "[owl]");
    assert_contains(config, "plural = owls\n");
    assert_contains(config, "eats = hare, fox:9 ");
    assert_contains(config, "burn = 1.5 ");
}

static void a_kind_that_touches_nothing_changes_nothing(void **state UNUSED) {
    const char *plain = cell_after("chain --seed 1", "run 9\n", "hare_energy");
    assert_string_equal(cell_after("chain --seed 1",
                                   "run 3\ndeclare moss like food\ndeclare ant like prey start=0\n"
                                   "run 3\ndrop moss\ndrop ants\nrun 3\n",
                                   "hare_energy"),
                        plain);
}

static void a_dropped_kind_leaves_every_list(void **state UNUSED) {
    hash_after("valley --seed 1 --set disease.host=hare", "run 1\ndrop hare\ndrop grass\nrun 1\n");
    const char *config = program_output("config a.save");
    assert_contains(config, "eats = goose ");
    assert_contains(config, "host = none ");
    assert_null(strstr(config, "[hare]"));
}

static void flock_without_its_predator_is_a_web_with_the_same_cap(void **state UNUSED) {
    assert_string_equal(cell_after("--seed 1", "run 1\ndrop predator\nadd prey 900\n", "prey"),
                        "360");
    assert_contains(program_output("config a.save"), "model = web");
}

static void saves_and_rewinds_cross_a_change(void **state UNUSED) {
    static const char first[] = "run 4\ndrop grass\nrun 9\npaint water at 99,99 radius 90\n"
                                "declare weed like algae\ndeclare eel like fish eats=weed\nrun 3\n";
    const char *whole = hash_after("valley --seed 1", scratch_print("%srun 5\n", first));
    assert_string_equal(hash_after("valley --seed 1", scratch_print("%srun 9\nrewind 4\n", first)),
                        whole);
    hash_after("valley --seed 1", first);
    scratch_write("b.script", "run 5\n");
    assert_string_equal(program_output("run a.save --script b.script --hash"), whole);
    scratch_write("b.script", "rewind 14\n");
    assert_string_equal(program_output("run a.save --script b.script --hash"),
                        program_output("run valley --seed 1 --for 2 --hash"));
}

static void a_script_has_the_kinds_that_a_rewind_brings_back(void **state UNUSED) {
    assert_string_equal(
        hash_after("chain --seed 1",
                   "run 2\ndrop hare\nrun 1\ndeclare ant like fox\nrun 1\nrewind 3\n"
                   "add hare 3\ndeclare ant like hare\nrun 1\nrewind 1\nadd ant\n"),
        hash_after("chain --seed 1", "run 1\nadd hare 3\ndeclare ant like hare\nadd ant\n"));
}

static void an_old_save_can_gain_a_kind_and_be_rewound(void **state UNUSED) {
    const char *save = scratch_print("%s/tests/samples/web-2.save", getenv("PWD"));
    assert_string_equal(hash_after(save, "declare ant like hare\nrun 1\nrewind 51\n"),
                        hash_after(save, "rewind 50\n"));
}

static void a_new_kind_needs_a_place_on_the_terrain_as_it_is(void **state UNUSED) {
    scratch_write("a.script", "run 1\npaint ground at 1,1 radius 5000\ndeclare weed like algae\n");
    assert_failure(program_run("run valley --script a.script --hash"), 2,
                   "the terrain of this world is ground;");
}

static void mistakes_are_refused(void **state UNUSED) {
    static const char *const cases[][2] = {
        {"declare prey like prey", "there is a kind called 'prey' already"},
        {"declare owl like predatr", "did you mean 'predator'?"},
        {"declare owl like predator sped=3", "did you mean 'owl.speed'?"},
        {"declare owl like predator eats=prey, food", "'food' should be KEY=VALUE"},
        {"drop prey\ndrop predator", "a web needs a species"},
        {"rename prey hare\nrun 1", "one CSV cannot hold the columns of both"},
        {"write world measure m = 1\nrun 1", "one CSV cannot hold the columns of both"},
        {"declare owl like predator\nrun 1", "one CSV cannot hold the columns of both"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.script", scratch_print("run 1\n%s\n", cases[i][0]));
        assert_failure(program_run("run --script a.script"), 2, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_species_arrives_with_the_values_of_its_like),
        scratch_test(a_kind_that_touches_nothing_changes_nothing),
        scratch_test(a_dropped_kind_leaves_every_list),
        scratch_test(flock_without_its_predator_is_a_web_with_the_same_cap),
        scratch_test(saves_and_rewinds_cross_a_change),
        scratch_test(a_script_has_the_kinds_that_a_rewind_brings_back),
        scratch_test(an_old_save_can_gain_a_kind_and_be_rewound),
        scratch_test(a_new_kind_needs_a_place_on_the_terrain_as_it_is),
        scratch_test(mistakes_are_refused),
    };
    return cmocka_run_group_tests_name("kinds", tests, NULL, NULL);
}
