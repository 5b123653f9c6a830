/* Settings files as people type them, and files that have to be refused. */
#include "support/program.h"

#include <string.h>

#define HEAD "[scenario]\ntitle = Lab 3\n"
#define CLEAN HEAD "[prey]\nstart = 60\nburn = 0.5\n"

static const char *config_of(const char *text) {
    scratch_write("lab.ini", text);
    return program_output("config lab.ini");
}

static Outcome outcome_of(const char *text) {
    scratch_write("lab.ini", text);
    return program_run("config lab.ini");
}

static void untidy_files_mean_the_same(void **state) {
    (void)state;
    const char *const cases[] = {
        "\xef\xbb\xbf" CLEAN,
        "[scenario]\r\ntitle = Lab 3\r\n[prey]\r\nstart = 60\r\nburn = 0.5\r\n",
        "[scenario]\rtitle = Lab 3\r[prey]\rstart = 60\rburn = 0.5",
        " [ scenario ] \n\ttitle\t=\tLab 3\t\n\n  [prey]\n  start=60\n    burn : 0.5  \n",
        "[SCENARIO]\nTitle = Lab 3\n[Prey]\nSTART = 60\nBurn = 0.5\n",
        "# a = 1\n[scenario] ; [b]\ntitle = Lab 3 # it's\n[prey]#c\nstart = 60;d\nburn = 0.5#e\n",
        "[scenario]\ntitle = \"Lab 3\" ; \"a\"\n[prey]\nstart = '60'#b\nburn = \"0.5\"\n",
        HEAD "[prey]\nstart = +6e1\nburn = .50\n",
        "prey.start = 60\n" HEAD "[prey]\n[food]\n[prey]\nburn = 0.5\n",
        "[scenario]\ntitle\u00a0=\u00a0Lab\u00a03\n[prey]\n\u3000start = 60\u3000\nburn = 0.5\n",
        scratch_print(CLEAN "; %s cap = 70\n", scratch_repeat("魚", 1300)),
        scratch_print(HEAD "[prey]\nstart = 60 # %s\nburn = 0.5\n", scratch_repeat("é", 300)),
    };
    const char *clean = config_of(CLEAN);
    assert_string_equal(config_value(clean, "prey.start"), "60");
    assert_string_equal(config_value(clean, "prey.burn"), "0.5");
    for (size_t i = 0; i < COUNT(cases); i++) {
        const Outcome outcome = outcome_of(cases[i]);
        if (strcmp(outcome.out, clean) != 0) {
            fail_msg("misread:\n%s\n%s", cases[i], outcome.err);
        }
    }
    assert_string_equal(program_shell("cat lab.ini | termarium config /dev/stdin").out, clean);
}

static void text_keeps_what_is_not_a_comment(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"= \"a ; b # c\" ; d", "\"a ; b # c\""},
        {"= C#;x=#1 ; d", "\"C#;x=#1\""},
        {"= 'It''s'", "It's"},
        {"= Kim's 5\" pond: a=b", "Kim's 5\" pond: a=b"},
        {"= \"Big\" pond", "\"\"\"Big\"\" pond\""},
        {"= Étang 池", "Étang 池"},
        {":; none", "\"\""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *config = config_of(scratch_print("[scenario]\ntitle %s\n", cases[i][0]));
        assert_string_equal(config_value(config, "scenario.title"), cases[i][1]);
    }
}

static void choices_take_any_case_and_switches_their_synonyms(void **state) {
    (void)state;
    const char *config = config_of("[world]\nedges = WALLS\n[display]\ntrails = Yes\nmouse = 0\n");
    assert_string_equal(config_value(config, "world.edges"), "walls");
    assert_string_equal(config_value(config, "display.trails"), "on");
    assert_string_equal(config_value(config, "display.mouse"), "off");
}

static void mistakes_are_named_with_their_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"[prey]\r\n\r\nbrith_rate = 1",
         "3: unknown setting 'prey.brith_rate'; did you mean 'prey.birth_rate'?"},
        {"[pray]\rstart = 1", "2: unknown setting 'pray.start'; did you mean 'prey.start'?"},
        {"regrow = 1", "1: unknown setting 'regrow'; did you mean 'food.regrow'?"},
        {"[prey]\ncap = 1\n[PREY]\nCap = 1", "4: prey.cap is repeated; it was set on line 2"},
        {"[prey]\nbirth_rate = 31", "2: prey.birth_rate must be from 0 to 30, not 31"},
        {"[prey]\nstart = 1.5", "2: prey.start must be a whole number"},
        {"[prey]\nburn = 0,3", "2: prey.burn has a comma in '0,3'"},
        {"[food]\nregrow = 18 kg", "2: food.regrow: 'kg' does not belong here"},
        {"[food]\nregrow = \"18", "2: food.regrow: this text has no closing quote"},
        {"[prey]\nstart=\"120;5\"", "2: prey.start: ';' means nothing in a formula"},
        {"[world]\nedges = 'wrap#' ; a", "2: world.edges must be wrap or walls, not 'wrap#'"},
        {"[food]\nregrow = ; later", "2: food.regrow needs a value"},
        {"[world]\nedges = wall", "2: world.edges must be wrap or walls, not 'wall'; did you"},
        {"[prey]\nstart = 1\n  20", "3: expected 'key = value' or '[section]', not '20'"},
        {"[prey]\n= 1", "2: expected 'key = value'"},
        {"[prey", "1: expected a section"},
        {"[prey] start = 1", "1: expected a section"},
        {"[scenario]\nbase = bonce", "2: unknown scenario 'bonce'; did you mean 'bounce'?"},
        {"[scenario]\nmodel = flok", "2: unknown model 'flok'; did you mean 'flock'?"},
        {"[scenario]\nbsae = bounce", "2: unknown setting 'scenario.bsae'; did you mean"},
        {"\n; caf\xe9 au lait", "2: this is not UTF-8 text"},
        {"; \xe6\xb1", "1: this is not UTF-8 text"},
        {"[scenario]\ntitle = \33[2J", "2: the text holds the control character U+001B"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(outcome_of(cases[i][0]), 2, scratch_print("lab.ini:%s", cases[i][1]));
    }
    static const char utf16[] = "\0[\0p\0r\0e\0y\0]\0\n";
    scratch_write_bytes("lab.ini", utf16, sizeof utf16 - 1);
    assert_failure(program_run("config lab.ini"), 2, "lab.ini:1: this is not UTF-8 text");
}

static void lines_and_values_have_limits(void **state) {
    (void)state;
    config_of(scratch_print("\n%s\r\n", scratch_repeat("#", 4096)));
    assert_failure(outcome_of(scratch_print("\n%s\r\n", scratch_repeat("#", 4097))), 2,
                   "lab.ini:2: the line is longer than 4 KiB");
    assert_failure(outcome_of(scratch_print("[scenario]\ntitle = %s", scratch_repeat("é", 100))), 2,
                   "lab.ini:2: the value of scenario.title is longer than 199 bytes");
    assert_failure(outcome_of(scratch_print("%s = 1", scratch_repeat("k", 300))), 2,
                   "lab.ini:1: the name is longer than");
}

static void a_file_may_have_16_mib_and_no_more(void **state) {
    (void)state;
    enum { LIMIT = 16 * 1024 * 1024 };
    char *text = scratch_repeat(scratch_print("%s\n", scratch_repeat("#", 1023)), 16 * 1024 + 1);

    /* Its first line is reached, and spares the test the reading of the others. */
    *text = '[';
    scratch_write_bytes("big.ini", text, LIMIT);
    assert_failure(program_run("config big.ini"), 2, "big.ini:1: expected a section");
    scratch_write_bytes("big.ini", text, LIMIT + 1);
    assert_failure(program_run("config big.ini"), 2, "big.ini: the file is larger than 16 MiB");
    assert_failure(program_run("config /dev/zero"), 2, "larger than 16 MiB");
}

static void a_start_above_its_cap_is_blamed_on_its_line(void **state) {
    (void)state;
    assert_failure(outcome_of(HEAD "[prey]\ncap = 50\n"), 2,
                   "lab.ini:4: prey.start (120) cannot be more than prey.cap (50)");
    assert_failure(outcome_of(HEAD "[prey]\nstart = 9\n[predator]\ncap = 5\nstart = 6\n"), 2,
                   "lab.ini:7: predator.start (6) cannot be more than predator.cap (5)");
    assert_string_equal(
        config_value(program_output("config lab.ini --set predator.cap=6"), "predator.start"), "6");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(untidy_files_mean_the_same),
        scratch_test(text_keeps_what_is_not_a_comment),
        scratch_test(choices_take_any_case_and_switches_their_synonyms),
        scratch_test(mistakes_are_named_with_their_line),
        scratch_test(lines_and_values_have_limits),
        scratch_test(a_file_may_have_16_mib_and_no_more),
        scratch_test(a_start_above_its_cap_is_blamed_on_its_line),
    };
    return cmocka_run_group_tests_name("files", tests, NULL, NULL);
}
