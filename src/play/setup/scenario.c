#include "play/setup/scenario.h"

#include "formats/paths.h"
#include "kinds.h"
#include "statements.h"

#include <assert.h>
#include <string.h>
#include <unistd.h>

enum { KEY_BASE, KEY_MODEL, KEY_TITLE, KEY_DESCRIPTION, KEY_GROUP, KEY_RANK };

enum { USUAL_RANK = 100 };

static const char *const header_keys[] = {"scenario.base",  "scenario.model",
                                          "scenario.title", "scenario.description",
                                          "scenario.group", "scenario.rank"};

static bool in_section(const IniEntry *entry, const char *section) {
    return strncmp(entry->name, section, strlen(section)) == 0;
}

const Input *scenario_find(const char *name, Error *error) {
    const Input *scenario = builtin_find(builtin_scenarios, name);
    if (!scenario) {
        Suggestion suggestion = {.word = name};
        builtin_offer(builtin_scenarios, &suggestion);
        error_set_unknown(error, "scenario", &suggestion, "'termarium scenarios' lists them");
    }
    return scenario;
}

static bool check_header_key(const IniEntry *entry, Error *error) {
    Suggestion suggestion = {.word = entry->name};
    for (size_t i = 0; i < COUNT(header_keys); i++) {
        if (strcmp(entry->name, header_keys[i]) == 0) {
            return true;
        }
        suggestion_offer(&suggestion, header_keys[i]);
    }
    return refuse_unknown(error, "setting", &suggestion,
                          "[scenario] takes base, model, title, description, group and rank");
}

/* Checked before any setting, because a misspelt `base` would make those look wrong instead. */
static bool check_header(const Ini *ini, Error *error) {
    for (uint32_t i = 0; i < ini->count; i++) {
        const IniEntry *entry = &ini->entries[i];
        Suggestion header = {.word = entry->name};
        suggestion_offer(&header, header_keys[KEY_BASE]);
        suggestion_offer(&header, header_keys[KEY_MODEL]);
        suggestion_offer(&header, header_keys[KEY_TITLE]);
        const bool misspelt = header.best && strcmp(entry->name, "world.tile") != 0 && /* "title" */
                              settings_find(&display_table, entry->name) == NONE;
        if ((misspelt || in_section(entry, "scenario.")) && !check_header_key(entry, error)) {
            return blame_line(error, ini->name, entry->line);
        }
    }
    return true;
}

static bool has_section(const Setup *setup, const IniEntry *entry) {
    for (uint32_t i = 0; i < setup_size(setup); i++) {
        if (setting_same_section(setup_row(setup, i), &(Setting){.name = entry->name})) {
            return true;
        }
    }
    return false;
}

static bool read_entry(Setup *setup, const Ini *ini, const IniEntry *entry, Error *error) {
    if (is_statement(entry)) {
        return statement_read(setup, ini, entry, error);
    }
    const uint32_t index = setup_find(setup, entry->name, error);
    char folder[PATH_TEXT];
    Value value;
    if (index == NONE) {
        if (setup->model->engine->web && entry->section_line && !has_section(setup, entry)) {
            const bool asks = error->text[strlen(error->text) - 1] == '?';
            append_to(error->text, sizeof error->text,
                      "%s A new kind needs 'like = food', 'prey', 'predator', 'animal' or 'layer'",
                      asks ? "" : ".");
        }
        return blame_line(error, ini->name, entry->line);
    }
    const Setting *row = setup_row(setup, index);
    path_folder(ini->name, folder);
    if (!ini_value(ini, entry, row, &value, error)) {
        return false;
    }
    if (row->names_file && !value_read(row, entry->value, folder, &value, error)) {
        return blame_line(error, ini->name, entry->line);
    }
    setup_store_entry(setup, index, value, entry);
    return !row->takes_name || check_colouring(setup->model, setup->colour_variable, error) ||
           blame_line(error, ini->name, entry->line);
}

/* Those of the kind that `like` declares, or with NULL all that belong to no such kind. */
static bool read_entries(Setup *setup, const Ini *ini, const IniEntry *like, Error *error) {
    for (uint32_t i = 0; i < ini->count; i++) {
        const IniEntry *entry = &ini->entries[i];
        const bool declares = like && (entry == like || path_ends_in(entry->name, ".plural"));
        const bool own = like ? setting_same_section(&(Setting){.name = like->name},
                                                     &(Setting){.name = entry->name})
                              : !in_section(entry, "scenario.") && !kinds_like_of(ini, entry);
        if (own && !declares && !read_entry(setup, ini, entry, error)) {
            return false;
        }
    }
    return true;
}

bool scenario_read_values(Setup *setup, const Ini *ini, Error *error) {
    const IniEntry *title = ini_find(ini, header_keys[KEY_TITLE]);
    const char *file_name = path_name(ini->name);
    if (title || (text_check(file_name, error) && strlen(file_name) < NAME_TEXT)) {
        print_to(setup->title, sizeof setup->title, "%s", title ? title->value : file_name);
    }
    const IniEntry *description = ini_find(ini, header_keys[KEY_DESCRIPTION]);
    if (description || !ini_find(ini, header_keys[KEY_BASE])) {
        setup->description =
            description && *description->value ? text_keep(description->value) : NULL;
    }
    setup_take_file(setup, ini->name);
    bool read = kinds_declare(setup, ini, error) && statements_declare(setup, ini, error) &&
                read_entries(setup, ini, NULL, error);
    for (uint32_t i = 0; read && i < ini->count; i++) {
        const IniEntry *entry = &ini->entries[i];
        if (kinds_like_of(ini, entry) == entry) {
            kinds_inherit(setup, entry);
            read = read_entries(setup, ini, entry, error);
        }
    }
    return read;
}

bool scenario_read_preferences(Setup *setup, const Ini *ini, Error *error) {
    for (uint32_t i = 0; i < ini->count; i++) {
        const IniEntry *entry = &ini->entries[i];
        if (settings_find(&display_table, entry->name) == NONE) {
            Suggestion suggestion = {.word = entry->name};
            settings_offer(&display_table, &suggestion);
            error_set_unknown(error, "display setting", &suggestion,
                              "this file holds only [display], so that it cannot change a run");
            return blame_line(error, ini->name, entry->line);
        }
        if (!read_entry(setup, ini, entry, error)) {
            return false;
        }
    }
    return true;
}

/* The tests load every built-in scenario, so a failure here is a broken build. */
static Ini builtin_ini(const Input *scenario) {
    Ini ini;
    Error error;
    const bool valid = ini_read(&ini, scenario, &error);
    assert(valid);
    (void)valid;
    return ini;
}

void scenario_open(Setup *setup, const Input *scenario) {
    Ini ini = builtin_ini(scenario);
    Error error;
    setup_reset(setup, model_find(ini_find(&ini, header_keys[KEY_MODEL])->value, &error));
    const bool valid = scenario_read_values(setup, &ini, &error);
    assert(valid);
    (void)valid;
    print_to(setup->scenario, sizeof setup->scenario, "%s", scenario->name);
    setup->glyphs_chosen = false;
    setup->file = NULL;
    *setup->name = '\0';
    memset(setup->lines, 0, sizeof setup->lines); /* no one can look them up */
    ini_free(&ini);
}

static const char *header_text(const Ini *ini, size_t key, const char *otherwise) {
    const IniEntry *entry = ini_find(ini, header_keys[key]);
    return entry ? entry->value : otherwise;
}

ScenarioCard scenario_card_of(const Ini *ini) {
    ScenarioCard card;
    Error no_number;
    print_to(card.title, sizeof card.title, "%s", header_text(ini, KEY_TITLE, ini->name));
    print_to(card.description, sizeof card.description, "%s",
             header_text(ini, KEY_DESCRIPTION, ""));
    print_to(card.group, sizeof card.group, "%s", header_text(ini, KEY_GROUP, "More worlds"));
    if (!number_parse(header_text(ini, KEY_RANK, ""), "rank", &card.rank, &no_number)) {
        card.rank = USUAL_RANK;
    }
    return card;
}

ScenarioCard scenario_card(const Input *scenario) {
    Ini ini = builtin_ini(scenario);
    const ScenarioCard card = scenario_card_of(&ini);
    ini_free(&ini);
    return card;
}

/* As the model's first scenario, if it has one. */
static void open_standard(Setup *setup, const Model *model) {
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        scenario_open(setup, scenario);
        if (setup->model == model) {
            return;
        }
    }
    setup_reset(setup, model);
}

/* The files that lead to a base, from the one that the user named. */
typedef struct {
    const char *paths[BASES_MAX + 1];
    uint32_t count;
} Chain;

/* NOLINTBEGIN(misc-no-recursion): at most BASES_MAX deep */
static bool read_base(Setup *setup, const Ini *ini, Chain chain, Error *error);

static bool read_base_file(Setup *setup, const char *path, Chain chain, Error *error) {
    for (uint32_t i = 0; i < chain.count; i++) {
        if (same_file(path, chain.paths[i])) {
            return refuse(error, "the bases go in a circle, back to %s", path);
        }
    }
    if (chain.count > BASES_MAX) {
        return refuse(error, "a world can build on at most %d files", BASES_MAX);
    }
    Input input;
    Ini ini = {0};
    const bool read = input_open(&input, path, error) && ini_read(&ini, &input, error) &&
                      read_base(setup, &ini, chain, error) &&
                      scenario_read_values(setup, &ini, error);
    if (read) {
        setup->bases[chain.count - 1] = setup->file;
        memset(setup->lines, 0, sizeof setup->lines); /* they would be taken for the next file's */
    }
    ini_free(&ini);
    input_close(&input);
    return read;
}

/* A scenario's name wins over a file of that name, as on the command line. */
static bool open_base(Setup *setup, const Ini *ini, const char *name, Chain chain, Error *error) {
    char path[PATH_TEXT];
    path_folder(*name == '/' ? "" : ini->name, path);
    append_to(path, sizeof path, "%s", name);
    const Input *scenario = scenario_find(name, error);
    if (scenario) {
        scenario_open(setup, scenario);
        return true;
    }
    chain.paths[chain.count++] = ini->name;
    return *name && (strpbrk(name, "./") || access(path, F_OK) == 0) &&
           read_base_file(setup, path, chain, error);
}

static bool read_base(Setup *setup, const Ini *ini, Chain chain, Error *error) {
    if (!check_header(ini, error)) {
        return false;
    }
    const IniEntry *base = ini_find(ini, header_keys[KEY_BASE]);
    if (!base) {
        scenario_open(setup, DEFAULT_SCENARIO);
    } else if (!open_base(setup, ini, base->value, chain, error)) {
        return blame_line(error, ini->name, base->line);
    }

    const IniEntry *named = ini_find(ini, header_keys[KEY_MODEL]);
    if (!named) {
        return true;
    }
    const Model *model = model_find(named->value, error);
    if (!model) {
        return blame_line(error, ini->name, named->line);
    }
    if (!base) {
        open_standard(setup, model);
    }
    return model->declaration.preset == setup->model->declaration.preset ||
           refuse(error, "%s:%u: the base '%s' uses the %s model, not %s", ini->name, named->line,
                  setup_name(setup), setup->model->name, model->name);
}

/* NOLINTEND(misc-no-recursion) */

bool scenario_read_base(Setup *setup, const Ini *ini, Error *error) {
    return read_base(setup, ini, (Chain){0}, error);
}

Setup scenario_baseline(const Setup *setup) {
    Setup baseline;
    const Input *scenario = builtin_find(builtin_scenarios, setup->scenario);
    if (scenario) {
        scenario_open(&baseline, scenario);
    }
    if (scenario && model_extends(setup->model, baseline.model)) {
        setup_extend(&baseline, setup->model);
    } else {
        setup_reset(&baseline, setup->model);
    }
    baseline.settings.values[WORLD_SEED] = setup->settings.values[WORLD_SEED];
    return baseline;
}

void scenario_switch(Setup *setup, const Input *scenario) {
    const Setup old = *setup;
    const Input *old_scenario = builtin_find(builtin_scenarios, old.scenario);
    Ini old_names = old_scenario ? builtin_ini(old_scenario) : (Ini){0};
    Ini new_names = builtin_ini(scenario);
    scenario_open(setup, scenario);
    for (uint32_t i = 0; i < setup_size(&old); i++) {
        const Setting *row = setup_row(&old, i);
        const bool named = ini_find(&old_names, row->name) || ini_find(&new_names, row->name);
        const bool changed = !value_equal(setup_value(&old, i), value_standard(row));
        const bool insisted = row == &display_table.rows[DISPLAY_GLYPHS] && old.glyphs_chosen;
        const bool of_model = i < old.model->settings.count && i != WORLD_EDGES && i != WORLD_SEED;
        const bool other_scale = setup->model != old.model && of_model;
        Error absent;
        const uint32_t index = setup_find(setup, row->name, &absent);
        if (index != NONE && ((changed && !named && !other_scale) || insisted)) {
            setup_store(setup, index, setup_value(&old, i));
        }
    }
    setup->seeded = old.seeded;
    ini_free(&old_names);
    ini_free(&new_names);
}
