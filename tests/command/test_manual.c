/* The manual against the program's tables. A failure names the line that the page needs. */
#include "models/presets.h"
#include "play/script/action.h"
#include "play/setup/scenario.h"
#include "support/program.h"
#include "ui/key_help.h"

#include <string.h>

#define COMMANDS_PAGE "man/termarium.1"
#define SETTINGS_PAGE "man/termarium.5"
#define SCREEN_PAGE "man/termarium-screen.7"
#define SCRIPTS_PAGE "man/termarium-scripts.7"

/* Without the escapes that a key's label or a range needs. */
static const char *page_text(const char *path) {
    static const char *const escapes[][2] = {{"\\&", ""},    {"\\ ", " "},   {"\\(<-", "←"},
                                             {"\\(ua", "↑"}, {"\\(da", "↓"}, {"\\(->", "→"}};
    const char *text = project_read(path);
    for (size_t i = 0; i < COUNT(escapes); i++) {
        for (const char *at = NULL; (at = strstr(text, escapes[i][0]));) {
            text = scratch_print("%.*s%s%s", (int)(at - text), text, escapes[i][1],
                                 at + strlen(escapes[i][0]));
        }
    }
    return text;
}

/* Some line of `text` has to start with these whole words. */
static void assert_line(const char *text, const char *words) {
    if (!strstr(text, scratch_print("\n%s ", words)) &&
        !strstr(text, scratch_print("\n%s\n", words))) {
        fail_msg("the manual lacks: %s", words);
    }
}

static const char *first_word(const char *text) {
    return scratch_print("%.*s", (int)strcspn(text, " \n"), text);
}

/* The table under each subheading that ends in `title`. */
static const char *tables_under(const char *page, const char *title) {
    const char *heading = scratch_print(" %s\n", title);
    const char *text = "";
    for (const char *at = strstr(page, heading); at; at = strstr(at + 1, heading)) {
        const char *end = strstr(at, "\n.El");
        text = scratch_print("%s%.*s\n", text, end ? (int)(end - at) : 0, at);
    }
    return text;
}

/* What the page has in brackets: nothing for the usual range, or for one that it gives in words. */
static const char *range_of(const Setting *row) {
    const char *key = scratch_print(" %s ", setting_key(row));
    if (strstr(" start_in mates ", key)) {
        return "[a condition]";
    }
    const char *range = scratch_print("[%s]", setting_range(row).text);
    const bool in_words = strstr(" map eats lives_on grows_on host glyph colour sprite ", key);
    return in_words || strcmp(range, "[0 to 1000000]") == 0 ? "" : range;
}

static const char *default_of(const Setting *row) {
    return strcmp(row->name, "world.seed") == 0
               ? "drawn"
               : scratch_print("%s", value_text(row, value_standard(row)).text);
}

static void assert_row(const char *page, const char *title, const Setting *row,
                       const char *defaults) {
    const char *tables = tables_under(page, title);
    const char *start = scratch_print(".It Cm %s%s Ta %s Ta", setting_key(row),
                                      row->at_restart ? " No *" : "", defaults);
    assert_line(tables, start);
    const char *line = line_at(strstr(tables, start), 0);
    const char *range = strchr(line, '[');
    if (strcmp(range ? range : "", range_of(row)) != 0) {
        fail_msg("the range should be '%s' in: %s", range_of(row), line);
    }
}

static void assert_species_row(const char *page, const Setting *prey, const Setting *predator) {
    const char *defaults = scratch_print("%s Ta %s", default_of(prey), default_of(predator));
    if (strcmp(setting_key(prey), "lives_on") == 0) {
        assert_line(page, scratch_print("By default %s for prey, and %s for predators,",
                                        default_of(prey), default_of(predator)));
        defaults = "below Ta below";
    }
    assert_row(page, "every species", prey, defaults);
    assert_row(page, "every species", predator, defaults);
}

static void assert_table(const char *page, const SettingTable *table) {
    for (const Setting *row = table->rows; row < table->rows + table->count; row++) {
        const char *section = scratch_print("[%.*s]", (int)strcspn(row->name, "."), row->name);
        if (strcmp(section, "[prey]") == 0) {
            const char *twin = scratch_print("predator.%s", setting_key(row));
            assert_species_row(page, row, &table->rows[settings_find(table, twin)]);
        } else if (strcmp(section, "[predator]") != 0) {
            assert_row(page, strcmp(section, "[food]") == 0 ? "every food" : section, row,
                       default_of(row));
        }
    }
}

/* Declared kinds have the rows of food, prey or predator. */
static void every_setting_has_its_default_and_range(void **state) {
    (void)state;
    const char *page = page_text(SETTINGS_PAGE);
    assert_table(page, &display_table);
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        Setup setup;
        scenario_open(&setup, scenario);
        if (setup.model->declaration.count == 0) {
            assert_table(page, &setup.model->settings);
        }
    }
}

/* A gene's column is not listed, since it is named after the gene. */
static bool is_gene(const char *column) {
    const Model *model = model_with_genomes();
    for (uint32_t i = 0; i < model->trait_count; i++) {
        if (strcmp(model->traits[i].name, column) == 0) {
            return true;
        }
    }
    return false;
}

/* The page writes NAME for a kind's name or plural at the start of a column's. */
static const char *general_name(const Model *model, const char *column) {
    for (uint32_t i = 0; i < 2 * model_kinds(model); i++) {
        const char *kind = (i % 2 ? model_kind_plural : model_kind_name)(model, i / 2);
        const size_t length = strlen(kind);
        if (strncmp(column, kind, length) == 0 && strchr("_", column[length])) {
            return scratch_print("%s%s", i / 2 < model->species_count ? "NAME" : "FOOD",
                                 column + length);
        }
    }
    return column;
}

/* Two columns may share a row. */
static bool has_column(const char *page, const char *name) {
    return strstr(page, scratch_print("\n.It Li %s ", name)) ||
           strstr(page, scratch_print(" , %s Ta ", name));
}

/* A bare NAME is a count, which the page describes in words. */
static void assert_columns(const char *page, const Model *model, const char *csv) {
    char *rest = NULL;
    for (char *name = strtok_r(scratch_print("%s", line_at(csv, 0)), ",", &rest); name;
         name = strtok_r(NULL, ",", &rest)) {
        const char *general = general_name(model, name);
        if (!is_gene(name) && strcmp(general, "NAME") != 0 && !has_column(page, name)) {
            assert_line(page, scratch_print(".It Li %s", general));
        }
    }
}

static const Model *model_of(const char *scenario) {
    Setup setup;
    scenario_open(&setup, builtin_find(builtin_scenarios, scenario));
    return setup.model;
}

static void assert_run_columns(const char *page, const char *scenario, const char *options) {
    const char *counts = program_output("run %s --for 0 --animals a.csv %s", scenario, options);
    assert_columns(page, model_of(scenario), counts);
    assert_columns(page, model_of(scenario), scratch_read("a.csv"));
}

static void every_scenario_and_its_columns_are_there(void **state) {
    (void)state;
    const char *commands = page_text(COMMANDS_PAGE);
    const char *settings = page_text(SETTINGS_PAGE);
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        assert_line(commands, scratch_print(".It Cm %s", scenario->name));
        /* A world with rules names columns of its own. */
        if (model_of(scenario->name)->declaration.statement_count == 0) {
            assert_run_columns(settings, scenario->name, "");
        }
    }
    assert_run_columns(settings, "ecosystem", "--set prey.alleles=2 --set disease.host=prey");
}

static void every_column_has_its_help(void **state) {
    (void)state;
    const char *page = page_text(SETTINGS_PAGE);
    for (const Preset *const *preset = presets; *preset; preset++) {
        for (const Column *row = (*preset)->engine->columns; row->name; row++) {
            static const char *const words[] = {
                [OF_WORLD] = "", [OF_SPECIES] = "NAME", [OF_FOOD] = "FOOD", [OF_LAYER] = "LAYER"};
            const char *name = scratch_print(row->name, words[row->scope]);
            assert_line(page, scratch_print(".It Li %s Ta %s", name, row->help));
        }
    }
}

/* The page lists several columns to a row. */
static void assert_sweep_columns(const char *page, const char *scenario, const char *options) {
    const char *csv = program_output("sweep %s --for 0 --seeds 1 %s", scenario, options);
    char *rest = NULL;
    for (char *name = strtok_r(scratch_print("%s", line_at(csv, 0)), ",", &rest); name;
         name = strtok_r(NULL, ",", &rest)) {
        const char *general = general_name(model_of(scenario), name);
        if (!strstr(page, scratch_print(" %s\n", general))) {
            assert_contains(page, scratch_print(" %s ", general));
        }
    }
}

static void every_column_of_a_sweep_is_there(void **state) {
    (void)state;
    const char *page = strstr(page_text(SETTINGS_PAGE), ".Ss Sweeps");
    assert_non_null(page);
    assert_sweep_columns(page, "ecosystem", "");
    assert_sweep_columns(page, "ecosystem", "--summary");
    assert_sweep_columns(page, "chain", "");
    assert_sweep_columns(page, "chain", "--summary");
}

/* Keys that share their ranges share a row, with " , " between them. */
static void every_gene_has_its_ranges(void **state) {
    (void)state;
    const Model *model = model_with_genomes();
    const char *page = strstr(page_text(SETTINGS_PAGE), ".Sh GENOME FILES");
    assert_non_null(page);
    for (uint32_t i = 0; i < model->trait_count; i++) {
        const Setting *row = &model->genetics->table.rows[i];
        const Trait *trait = &model->traits[i];
        const char *natural = scratch_print("%g to %g", trait->low, trait->high);
        const char *allowed = scratch_print("%g to %g", row->min, row->max);
        const char *key = strstr(page, scratch_print(" %s ", setting_key(row)));
        assert_contains(key ? line_at(key, 0) : setting_key(row),
                        scratch_print(" Ta %s Ta %s Ta ", natural,
                                      strcmp(natural, allowed) == 0 ? "the same" : allowed));
    }
}

/* The lines of a list in a command's help, from its heading to the next empty line. */
static const char *list_in(const char *help, const char *heading) {
    const char *start = strstr(help, heading);
    const char *end = start ? strstr(start, "\n\n") : NULL;
    assert_non_null(end);
    return scratch_print("%.*s", (int)(end - start), start);
}

static void assert_options(const char *page, const char *command) {
    const char *list = list_in(program_output("%s --help", command), "Options:");
    for (int32_t i = 1; i < line_total(list); i++) {
        const char *label = line_at(list, i) + 2;
        const char *letter = label[1] == '-' ? "" : scratch_print("Fl %c , ", label[1]);
        assert_line(page,
                    scratch_print(".It %sFl %s", letter, first_word(strstr(label, "--") + 1)));
    }
}

static void every_command_and_option_is_there(void **state) {
    (void)state;
    const char *page = page_text(COMMANDS_PAGE);
    const char *list = list_in(program_output("--help"), "Commands");
    assert_options(page, "");
    for (int32_t i = 1; i < line_total(list); i++) {
        const char *command = first_word(line_at(list, i) + 2);
        assert_line(page, scratch_print(".It Cm %s", command));
        assert_options(page, command);
    }
}

static void every_key_is_there(void **state) {
    (void)state;
    const char *page = page_text(SCREEN_PAGE);
    for (uint32_t i = 0; i < key_help_count; i++) {
        assert_line(page, scratch_print(".It Ic %s", key_help[i].label));
    }
}

static void every_chart_is_there(void **state) {
    (void)state;
    const char *page = page_text(SCREEN_PAGE);
    for (const char *const *name = display_table.rows[DISPLAY_CHART].choices; *name; name++) {
        assert_line(page, scratch_print(".It Cm %s", *name));
    }
}

static void every_script_command_and_built_in_script_is_there(void **state) {
    (void)state;
    const char *page = page_text(SCRIPTS_PAGE);
    for (const Verb *verb = verbs; verb < verbs + ACTION_TYPES; verb++) {
        assert_line(page, scratch_print(".It Ic %s", verb->name));
    }
    for (const Input *script = builtin_scripts; script->name; script++) {
        assert_line(page, scratch_print(".It Cm %s", script->name));
    }
}

static void the_example_script_runs(void **state) {
    (void)state;
    const char *start = strstr(page_text(SCRIPTS_PAGE), "\nscenario ");
    const char *end = start ? strstr(start, "\n.Ed") : NULL;
    assert_non_null(end);
    scratch_write("talk.script", scratch_print("%.*s", (int)(end - start), start));
    assert_true(csv_value(program_output("run --script talk.script"), -1, "prey") < 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_setting_has_its_default_and_range),
        scratch_test(every_scenario_and_its_columns_are_there),
        scratch_test(every_column_has_its_help),
        scratch_test(every_column_of_a_sweep_is_there),
        scratch_test(every_gene_has_its_ranges),
        scratch_test(every_command_and_option_is_there),
        scratch_test(every_key_is_there),
        scratch_test(every_chart_is_there),
        scratch_test(every_script_command_and_built_in_script_is_there),
        scratch_test(the_example_script_runs),
    };
    return cmocka_run_group_tests_name("manual", tests, NULL, NULL);
}
