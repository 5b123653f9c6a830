/* A save of each format version, beside the script that made it. Never remake one to make this
 * pass: users have such files. */
#include "support/program.h"

#include <stdlib.h>

static const struct {
    const char *name, *hash;
    const char *settings; /* the file that its script starts from, if any */
} samples[] = {
    {"flock-1", "3329aeb556fe06e8\n", NULL},
    {"lajfi-1", "aac861d35905d039\n", NULL},
    {"web-2", "233a89ba55e739de\n", "moor"},
    {"radiation-2", "05c6fa95c846fc96\n", NULL},
};

/* Absolute, as the program runs elsewhere. */
static const char *path_of(const char *name, const char *extension) {
    char *path = realpath(scratch_print("tests/samples/%s.%s", name, extension), NULL);
    assert_non_null(path);
    const char *kept = scratch_print("%s", path);
    free(path);
    return kept;
}

static void each_holds_the_state_that_was_saved(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(samples); i++) {
        assert_string_equal(
            program_output("run '%s' --for 0 --hash", path_of(samples[i].name, "save")),
            samples[i].hash);
    }
}

/* The plot shows its settings, history, census and interventions. */
static void each_goes_on_as_its_script_does(void **state) {
    (void)state;
    static const char *const sequels[] = {"run 3", "rewind 7\nrun 2", "rewind 195",
                                          "restart\nrun 1"};
    for (size_t i = 0; i < COUNT(samples) * COUNT(sequels); i++) {
        const char *name = samples[i / COUNT(sequels)].name;
        const char *settings = samples[i / COUNT(sequels)].settings;
        const char *source = settings ? scratch_print("'%s'", path_of(settings, "ini")) : "";
        const char *sequel = sequels[i % COUNT(sequels)];
        const char *script = project_read(scratch_print("tests/samples/%s.script", name));
        scratch_write("sequel.script", sequel);
        scratch_write("whole.script", scratch_print("%s%s\n", script, sequel));
        assert_string_equal(
            program_output("run '%s' --script sequel.script --hash --plot a.svg",
                           path_of(name, "save")),
            program_output("run %s --script whole.script --hash --plot b.svg", source));
        assert_string_equal(scratch_read("a.svg"), scratch_read("b.svg"));
    }
}

static void the_species_and_ancestors_are_in_it(void **state) {
    (void)state;
    program_output("run '%s' --for 0 --tree a.nwk --animals a.csv", path_of("radiation-2", "save"));
    program_output("run --script '%s' --animals b.csv", path_of("radiation-2", "script"));
    assert_string_equal(scratch_read("a.nwk"), "(Metadus:12,Dusamix:12):90;\n");
    assert_string_equal(scratch_read("a.csv"), scratch_read("b.csv"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_holds_the_state_that_was_saved),
        scratch_test(each_goes_on_as_its_script_does),
        scratch_test(the_species_and_ancestors_are_in_it),
    };
    return cmocka_run_group_tests_name("samples", tests, NULL, NULL);
}
