/* The command line: help, and the answer to each kind of mistake. */
#include "support/program.h"

#include <string.h>

static void every_command_has_help_with_examples(void **state) {
    (void)state;
    const char *help = program_output("--help");
    assert_contains(help, "Usage: termarium [SOURCE]");
    assert_contains(help, "Examples:\n  termarium\n");
    assert_string_equal(program_output("-h"), help);
    assert_contains(help, "\nCommands");
    const char *list = strstr(help, "\nCommands") + 1;
    int32_t line = 1;
    for (; *line_at(list, line); line++) {
        const char *name = line_at(list, line) + 2;
        name = scratch_print("%.*s", (int)strcspn(name, " "), name);
        const char *own = program_output("%s --help", name);
        assert_contains(own, scratch_print("Usage: termarium %s", name));
        assert_contains(own, scratch_print("Examples:\n  termarium %s", name));
        assert_string_equal(program_output("help %s", name), own);
    }
    assert_true(line > 3);
}

static void the_version_is_one_line(void **state) {
    (void)state;
    assert_string_equal(program_output("--version"), "termarium " VERSION "\n");
    assert_string_equal(program_output("run -V"), "termarium " VERSION "\n");
}

static void a_value_may_be_joined_to_its_option(void **state UNUSED) {
    static const char *const spellings[] = {"-j 0", "-j0", "-j=0", "--jobs 0", "--jobs=0"};
    for (size_t i = 0; i < COUNT(spellings); i++) {
        assert_failure(program_run("sweep %s bounce --seeds 1 --for 1", spellings[i]), 2, "not 0");
    }
}

static void assert_refused(const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_failure(program_run("%s", cases[i][0]), 2, cases[i][1]);
    }
}

static void wrong_words_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--sed 1", "unknown option '--sed'; did you mean '--seed'?"},
        {"run --anim=a.csv", "unknown option '--anim'; did you mean '--animals'?"},
        {"run --anim a.csv", "unknown option '--anim'"},
        {"run -output a.csv", "unknown option '-output'; did you mean '--output'?"},
        {"run -o", "-o needs a value: -o FILE"},
        {"run -j2", "'termarium run' takes no -j"},
        {"run -x", "unknown option '-x'; 'termarium run --help' lists them"},
        {"--every 1", "'termarium' takes no --every; it is an option of 'termarium run'"},
        {"run --for", "--for needs a value"},
        {"run --seed --for 1", "--seed needs a value"},
        {"--walls=yes", "--walls takes no value"},
        {"run", "add --for"},
        {"--seed 1 run", "the command comes first"},
        {"config bounce foraging", "one SOURCE, not both 'bounce' and 'foraging'"},
        {"scenarios bounce", "takes only options, not 'bounce'"},
        {"confg", "did you mean 'config'?"},
        {"config forraging", "unknown scenario or file 'forraging'; did you mean 'foraging'?"},
        {"config -- --walls", "unknown scenario or file '--walls'"},
        {"config lost.ini", "cannot read lost.ini: No such file"},
        {"config .", "cannot read .: Is a directory"},
        {"config 'a\33[2J\377.ini'", "cannot read a?[2J?.ini"},
        {"", "is not a terminal; 'termarium run"},
    };
    assert_refused(cases, COUNT(cases));
}

static void wrong_values_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"run --for soon", "--for must be a time such as 90"},
        {"--for -1", "--for must be a time such as 90"},
        {"run --for 1 --every 0.01", "--every must be at least one step"},
        {"--seed 1.5", "--seed: world.seed must be a whole number from 0 to 9007199254740991"},
        {"--seed 9007199254740992", "not 9007199254740992"},
        {"--speed 65", "--speed: display.speed must be from 0.25 to 64, not 65"},
        {"--fps 0", "--fps: display.fps must be a whole number from 1 to 120, not 0"},
        {"--glyphs asci", "not 'asci'; did you mean 'ascii'?"},
        {"--theme pink", "must be auto, dark, light, colorblind or mono, not 'pink'"},
        {"--set prey.start", "--set: expected SECTION.KEY=VALUE"},
        {"--set prey.start=", "prey.start needs a value: 0 to 1000000"},
        {"--set prey.brith_rate=1", "'prey.brith_rate'; did you mean 'prey.birth_rate'?"},
        {"--set regrow=1", "did you mean 'food.regrow'?"},
        {"--set weather.rain=1", "'termarium config' lists them all"},
        {"--set prey.burn=0,3", "prey.burn has a comma in '0,3'"},
        {"--set prey.burn=nan", "prey.burn must be a number, not 'nan'"},
        {"--set prey.burn=1e999", "must be a number, not '1e999'"},
        {"--set prey.burn=0x10", "must be a number, not '0x10'"},
        {"--set prey.start=361", "prey.start (361) cannot be more than prey.cap (360)"},
        {"--set prey.start=1e6 --set prey.cap=1e6", "too crowded: 1000000 prey"},
    };
    assert_refused(cases, COUNT(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_command_has_help_with_examples),
        scratch_test(the_version_is_one_line),
        scratch_test(a_value_may_be_joined_to_its_option),
        scratch_test(wrong_words_are_named),
        scratch_test(wrong_values_are_named),
    };
    return cmocka_run_group_tests_name("usage", tests, NULL, NULL);
}
