/* Follows termarium-rules(7) as a reader would, and holds its reference to the language's tables.
 */
#include "support/program.h"

#include <string.h>

#define PAGE "man/termarium-rules.7"
#define DISPLAY "\n.Bd -literal -offset indent\n"

/* The text of the next display before `limit`, or NULL. */
static const char *next_display(const char **page, const char *limit) {
    const char *start = strstr(*page, DISPLAY);
    if (!start || start > limit) {
        return NULL;
    }
    start += strlen(DISPLAY);
    *page = strstr(start, "\n.Ed");
    return scratch_print("%.*s\n", (int)(*page - start), start);
}

static const char *run_quietly(const char *settings, int32_t seconds) {
    scratch_write("meadow.ini", settings);
    const Outcome outcome = program_run("run meadow.ini --seed 1 --for %d", seconds);
    assert_null(strstr(outcome.err, "meadow.ini"));
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

/* `run` stands in for the screen, and all is cut short: the later of two options wins. */
static void try_command(const char *line) {
    const char *arguments = line + strlen("termarium ");
    const char *command = strncmp(arguments, "meadow", strlen("meadow")) == 0 ? "run" : "";
    assert_true(line_total(program_output("%s %s --for 1", command, arguments)) > 2);
}

static const char *build_meadow(const char **page) {
    const char *recipes = strstr(*page, "\n.Sh RECIPES");
    const char *settings = "";
    for (const char *text; (text = next_display(page, recipes));) {
        for (int32_t i = 0; *text != '[' && i < line_total(text); i++) {
            try_command(line_at(text, i));
        }
        if (*text == '[') {
            settings = scratch_print("%s%s", settings, text);
            assert_true(csv_value(run_quietly(settings, 1), -1, "snail") > 0);
        }
    }
    return settings;
}

static void the_meadow_does_what_the_page_says(void **state) {
    (void)state;
    const char *page = project_read(PAGE);
    const char *csv = run_quietly(build_meadow(&page), 120);
    assert_true(csv_value(csv, -1, "snail_shade") > csv_value(csv, 1, "snail_shade") + 0.1);
    assert_true(csv_value(csv, -1, "slime") > 0);
    assert_true(csv_value(csv, -1, "snail_follow") > 0);
    assert_true(csv_value(csv, -1, "cold") == 1);
    assert_true(csv_value(csv, -1, "thrush") > 0);
}

static void every_recipe_works_in_the_meadow(void **state) {
    (void)state;
    static const char *const signs_of_life[][3] = {{"egg_born", "frog_arrived"},
                                                   {"snail_sicken", "snail_jab", "recovered"},
                                                   {"snail_born", "allele"},
                                                   {"wood_burn"}};
    const char *page = project_read(PAGE);
    const char *end = page + strlen(page);
    const char *meadow = build_meadow(&page);
    for (size_t i = 0; i < COUNT(signs_of_life); i++) {
        const char *csv = run_quietly(scratch_print("%s%s", meadow, next_display(&page, end)), 20);
        for (size_t k = 0; k < COUNT(*signs_of_life) && signs_of_life[i][k]; k++) {
            assert_true(csv_value(csv, -1, signs_of_life[i][k]) > 0);
        }
    }
    assert_null(next_display(&page, end));
}

static const char *in_roff(const char *form) {
    const char *text = "";
    for (const char *at = form; *at; at++) {
        text = *at == '"'
                   ? scratch_print("%s\\(dq", text)
                   : scratch_print("%s%s%c", text, *at == '|' && at[1] == ' ' ? "\\&" : "", *at);
    }
    return text;
}

static void every_word_and_action_is_there(void **state) {
    (void)state;
    static const char *const entries[][2] = {
#define WORD(name, least, most, owners, bind, variant, form, help) {form, help},
#define DEED(word, owners, type, read, variant, form, help) {form, help},
#include "../../src/models/web/rulebook/actions.def"
#include "../../src/models/web/rulebook/words.def"
    };
    static const char *const functions[][2] = {
#define OPERATION(id, function, arguments, help) {function, help},
#include "formula/operations.def"
    };
    const char *page = project_read(PAGE);
    for (size_t i = 0; i < COUNT(entries); i++) {
        assert_contains(page,
                        scratch_print("\n.It Li %s\n%s\n", in_roff(entries[i][0]), entries[i][1]));
    }
    for (size_t i = 0; i < COUNT(functions); i++) {
        if (functions[i][0]) {
            const char *entry = strstr(page, scratch_print("\n.It Li %s(", functions[i][0]));
            assert_non_null(entry);
            assert_string_equal(line_at(entry, 2), functions[i][1]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_meadow_does_what_the_page_says),
                                       scratch_test(every_recipe_works_in_the_meadow),
                                       scratch_test(every_word_and_action_is_there)};
    return cmocka_run_group_tests_name("rules page", tests, NULL, NULL);
}
