#include "source.h"

#include "formats/envelope.h"
#include "formats/paths.h"
#include "formats/warning.h"
#include "play/session/save.h"
#include "play/setup/scenario.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool read_preferences(Setup *setup, const Arguments *arguments, Error *error) {
    char path[PATH_TEXT];
    if (!(arguments->command->bit & HAS_PREFERENCES) || !config_path(path) ||
        access(path, F_OK) != 0) {
        return true;
    }
    Input input;
    Ini ini = {0};
    const bool read = input_open(&input, path, error) && ini_read(&ini, &input, error) &&
                      scenario_read_preferences(setup, &ini, error);
    ini_free(&ini);
    input_close(&input);
    return read;
}

/* Its first line is a command, and no setting. */
static bool check_no_script(const Input *input, Error *error) {
    Lines lines = {.input = input};
    const char *line = lines_next(&lines, error);
    while (line && line_is_blank(line)) {
        line = lines_next(&lines, error);
    }
    return !line || strpbrk(line, "=:") || action_named(line) == ACTION_TYPES ||
           refuse(error, "%s:%u: this is a script, not settings; give it as --script %s",
                  input->name, lines.number, input->name);
}

/* A genome, given as settings by mistake, would be refused for a reason that helps no one. */
static bool check_no_genome(const Ini *ini, Error *error) {
    return ini->count == 0 ||
           settings_find(&model_with_genomes()->genetics->table, ini->entries[0].name) == NONE ||
           refuse(error, "%s:%u: this is a genome; see it with: termarium creature %s", ini->name,
                  ini->entries[0].line, ini->name);
}

/* Settings that cannot go together are blamed on the line that sets the one at fault, or else its
 * cap, or else declares its kind. A script may yet change them, so then they are left for its
 * check. */
static bool check_starts(Setup setup, const Ini *ini, const Arguments *arguments, Error *error) {
    overrides_win(&arguments->overrides, false, &setup);
    if (arguments->last[OPTION_SCRIPT] || arguments->overrides.partial ||
        setup_check(&setup, error)) {
        return true;
    }
    const IniEntry *blamed = error->setting ? setup_find_entry(&setup, ini, error->setting) : NULL;
    for (uint32_t s = 0; !blamed && s < setup.model->species_count; s++) {
        const Species *species = &setup.model->species[s];
        const bool starts = error->setting == setup_row(&setup, species->start)->name;
        blamed = starts ? ini_find(ini, setup_row(&setup, species->cap)->name) : NULL;
    }
    for (uint32_t i = 0; !blamed && error->setting && i < ini->count; i++) {
        const Setting entry = {.name = ini->entries[i].name};
        blamed = path_ends_in(entry.name, ".like") &&
                         setting_same_section(&entry, &(Setting){.name = error->setting})
                     ? &ini->entries[i]
                     : NULL;
    }
    return !blamed || blame_line(error, ini->name, blamed->line);
}

static bool read_settings(Setup *setup, const Input *input, const Arguments *arguments,
                          Error *error) {
    Ini ini = {0};
    const bool read = check_no_script(input, error) && ini_read(&ini, input, error) &&
                      check_no_genome(&ini, error) && scenario_read_base(setup, &ini, error) &&
                      read_preferences(setup, arguments, error) &&
                      scenario_read_values(setup, &ini, error) &&
                      check_starts(*setup, &ini, arguments, error);
    if (read && ini.count == 0) {
        warn("%s holds no settings, so this is the default world", input->name);
    }
    if (read && setup->model->declaration.count > 1 && !ini_find(&ini, "scenario.base") &&
        !ini_find(&ini, "scenario.model")) {
        warn("%s adds its kinds to the usual prey and predators; for a world of them alone, put "
             "'model = web' under [scenario]",
             input->name);
    }
    ini_free(&ini);
    return read;
}

/* A save knows how its run was shown, but the preferences know this terminal. */
static bool read_save(Setup *setup, Session *saved, const Input *input, const Arguments *arguments,
                      Error *error) {
    if (!session_load(saved, input, error)) {
        return false;
    }
    Setup preferred = *setup = saved->setup;
    const bool read = read_preferences(&preferred, arguments, error);
    setup_keep_terminal(setup, &preferred);
    return read;
}

static bool read_file(Setup *setup, Session *saved, const char *path, const Arguments *arguments,
                      Error *error) {
    Input input;
    const bool read = input_open(&input, path, error) &&
                      (is_save(&input) ? read_save(setup, saved, &input, arguments, error)
                                       : read_settings(setup, &input, arguments, error));
    input_close(&input);
    return read;
}

static bool read_latest(Setup *setup, Session *saved, Autosave *slot, const Arguments *arguments,
                        Error *error) {
    if (arguments->operand) {
        return refuse(error, "--resume opens the world last played, so it takes no SOURCE");
    }
    if (!autosave_resume(slot, error)) {
        return false;
    }
    const bool read = read_file(setup, saved, slot->path, arguments, error);
    if (!read && !saved->world) {
        append_to(error->text, sizeof error->text, "; the key n lists the others");
    }
    return read;
}

static bool refuse_name(const Arguments *arguments, Error *error) {
    const char *name = arguments->operand;
    if (builtin_find(builtin_genomes, name)) {
        return refuse(error, "'%s' is a genome; see it with: termarium creature %s", name, name);
    }
    if (builtin_find(builtin_scripts, name)) {
        return refuse(error, "'%s' is a script; play it with: termarium --script %s", name, name);
    }
    Suggestion suggestion = {.word = name};
    builtin_offer(builtin_scenarios, &suggestion);
    for (const Command *const *command = arguments->commands + 1;
         arguments->command->bit == WATCH && *command; command++) {
        suggestion_offer(&suggestion, (*command)->name);
    }
    return refuse_unknown(error, "scenario or file", &suggestion,
                          "'termarium scenarios' lists the scenarios");
}

static const Input *first_scenario(const Arguments *arguments) {
    return arguments->command->bit == AMBIENT ? builtin_find(builtin_scenarios, "valley")
                                              : DEFAULT_SCENARIO;
}

/* A scenario's name wins over a file of that name, so that a command means the same anywhere. */
bool source_read(Setup *setup, Session *saved, Autosave *slot, const Arguments *arguments,
                 Error *error) {
    const char *name = operand_is_script(arguments) ? NULL : arguments->operand;
    const Input *scenario =
        name ? builtin_find(builtin_scenarios, name) : first_scenario(arguments);
    if (arguments->last[OPTION_RESUME]) {
        return read_latest(setup, saved, slot, arguments, error);
    }
    if (scenario || !name) {
        scenario_open(setup, scenario);
        return read_preferences(setup, arguments, error);
    }
    return strpbrk(name, "./") || access(name, F_OK) == 0
               ? read_file(setup, saved, name, arguments, error)
               : refuse_name(arguments, error);
}

bool source_adjust(Setup *setup, const Arguments *arguments, Error *error) {
    return read_preferences(setup, arguments, error) &&
           overrides_apply(&arguments->overrides, setup, error);
}

bool source_seed(Setup *setup) {
    const bool drawn = !setup->seeded;
    if (drawn) {
        setup_seed(setup, fresh_seed());
    }
    return drawn;
}
