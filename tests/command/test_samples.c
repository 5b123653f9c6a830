/* A save of each format version, beside the script that made it. Never remake one to make this
 * pass: users have such files. */
#include "support/program.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *hash;
    const char *settings; /* the file that its script starts from, if any */
    bool outdated;        /* a rule has been corrected since, so its script gives another run */
} samples[] = {
    {"flock-1", "5f33540063a8ae89\n", NULL, false},
    {"lajfi-1", "eb56c660a34a6a92\n", NULL, false},
    {"web-2", "18ffbf8f890e858f\n", "moor", true},
    {"radiation-2", "41ecbe0e2c325974\n", NULL, false},
    {"kinds-3", "ca1ce42860419c69\n", NULL, false},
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
        if (samples[i / COUNT(sequels)].outdated) {
            continue;
        }
        const char *name = samples[i / COUNT(sequels)].name;
        const char *settings = samples[i / COUNT(sequels)].settings;
        const char *source = settings ? scratch_print("'%s'", path_of(settings, "ini")) : "";
        const char *sequel = sequels[i % COUNT(sequels)];
        const char *script = project_read(scratch_print("tests/samples/%s.script", name));
        scratch_write("sequel.script", sequel);
        scratch_write("whole.script", scratch_print("%s%s\n", script, sequel));
        const char *resumed =
            program_output("run '%s' --script sequel.script --hash --plot a.svg --animals a.csv",
                           path_of(name, "save"));
        const char *whole = program_output(
            "run %s --script whole.script --hash --plot b.svg --animals b.csv", source);
        if (!strstr(scratch_read("b.csv"), "parent_1")) { /* lineages were kept otherwise then */
            assert_string_equal(resumed, whole);
        }
        for (int32_t row = 1; row < line_total(scratch_read("b.csv")); row++) {
            assert_string_equal(csv_text(scratch_read("a.csv"), row, "x"),
                                csv_text(scratch_read("b.csv"), row, "x"));
        }
        assert_string_equal(scratch_read("a.svg"), scratch_read("b.svg"));
    }
}

/* The row is the one that 2.0.0 gave. Its migrants would land elsewhere today. */
static void a_web_goes_on_as_it_did_and_keeps_the_caps_that_it_had(void **state) {
    (void)state;
    const char *save = path_of("web-2", "save");
    scratch_write("on.script", "set trout.migrants 0\nset hare.start 30\nrun 20\n");
    assert_contains(
        program_output("run '%s' --script on.script", save),
        "\n6600,220,29,2,0,7,23,13,77,0,1,47,30,0,1888.785,0.4462,1.0366,1,1,16,16,2,22,"
        "14,0,155.061,0.7226,1,1,1,3,0,0,6,0,0,0,,,,,8,2,0,0,4,0,984.995,0.3767,1,1,1,"
        "1271,331,3,2,19,8,213");
    scratch_write("back.script", "rewind 195\n");
    assert_contains(program_output("run '%s' --script back.script --every 1m", save), "\n150,5,");
    assert_contains(program_output("config '%s'", save), "\ncap = 360 ");
    assert_contains(program_output("config '%s'", save), "\ncap = 60 ");
    assert_null(strstr(program_output("config '%s'", save), "cap = none"));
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
        scratch_test(a_web_goes_on_as_it_did_and_keeps_the_caps_that_it_had),
        scratch_test(the_species_and_ancestors_are_in_it),
    };
    return cmocka_run_group_tests_name("samples", tests, NULL, NULL);
}
