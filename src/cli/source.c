#include "source.h"

#include "formats/output.h"
#include "formats/places.h"
#include "play/scenario.h"

#include <string.h>
#include <unistd.h>

static bool read_preferences(Setup *setup, const Arguments *arguments, Error *error) {
    char path[PATH_TEXT];
    if (!(arguments->command->bit & SHOWS) || !config_path(path) || access(path, F_OK) != 0) {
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

static bool read_file(Setup *setup, const Arguments *arguments, Error *error) {
    Input input;
    Ini ini = {0};
    const bool read = input_open(&input, arguments->operand, error) &&
                      ini_read(&ini, &input, error) && scenario_read_base(setup, &ini, error) &&
                      read_preferences(setup, arguments, error) &&
                      scenario_read_values(setup, &ini, error);
    ini_free(&ini);
    input_close(&input);
    return read;
}

static bool refuse_name(const Arguments *arguments, Error *error) {
    Suggestion suggestion = {.word = arguments->operand};
    builtin_offer(builtin_scenarios, &suggestion);
    for (const Command *const *command = commands + 1;
         arguments->command == commands[0] && *command; command++) {
        suggestion_offer(&suggestion, (*command)->name);
    }
    return refuse_unknown(error, "scenario or file", &suggestion,
                          "'termarium scenarios' lists the scenarios");
}

/* A scenario's name wins over a file of that name, so that a command means the same in any folder.
 */
static bool read_source(Setup *setup, const Arguments *arguments, Error *error) {
    const char *name = arguments->operand;
    const Input *scenario = name ? builtin_find(builtin_scenarios, name) : DEFAULT_SCENARIO;
    if (scenario) {
        scenario_open(setup, scenario);
        return read_preferences(setup, arguments, error);
    }
    return strpbrk(name, "./") || access(name, F_OK) == 0 ? read_file(setup, arguments, error)
                                                          : refuse_name(arguments, error);
}

static bool apply_assignment(Setup *setup, const char *assignment, Error *error) {
    char name[TEXT_LINE_MAX];
    print_to(name, sizeof name, "%s", assignment);
    char *equals = strchr(name, '=');
    if (!equals) {
        return refuse(error, "expected SECTION.KEY=VALUE, such as prey.start=200, not '%.60s'",
                      name);
    }
    *equals = '\0';
    return setup_assign(setup, text_trim(name), text_trim(equals + 1), error);
}

static bool apply_flags(Setup *setup, const Arguments *arguments, Error *error) {
    for (uint32_t i = 0; i < arguments->count; i++) {
        const Given *given = &arguments->given[i];
        const Option *option = &options[given->option];
        const char *text = option->value ? option->value : given->text;
        if ((given->option == OPTION_SET && !apply_assignment(setup, text, error)) ||
            (option->setting && !setup_assign(setup, option->setting, text, error))) {
            error_prefix(error, "--%s: ", option->name);
            return false;
        }
    }
    return true;
}

bool source_read(Setup *setup, const Arguments *arguments, Error *error) {
    return read_source(setup, arguments, error) && apply_flags(setup, arguments, error) &&
           setup_check(setup, error);
}

bool source_adjust(Setup *setup, const Arguments *arguments, Error *error) {
    return read_preferences(setup, arguments, error) && apply_flags(setup, arguments, error);
}

bool source_seed(Setup *setup) {
    const bool drawn = !setup->seeded;
    if (drawn) {
        setup_store(setup, WORLD_SEED, fresh_seed());
    }
    return drawn;
}

bool option_steps(const Arguments *arguments, OptionId option, const Model *model, uint64_t *steps,
                  Error *error) {
    char name[NAME_TEXT];
    print_to(name, sizeof name, "--%s", options[option].name);
    Duration duration;
    if (!arguments->last[option]) {
        return true;
    }
    if (!duration_parse(arguments->last[option], name, &duration, error)) {
        return false;
    }
    *steps = duration_steps(duration, model->steps_per_second);
    return true;
}

static bool is_output(const Given *given) {
    return given->option == OPTION_OUTPUT || given->option == OPTION_ANIMALS;
}

static bool is_input(const Given *given) {
    return given->option == OPTION_MATE || given->option == OPTION_GENOME;
}

static bool check_spares(const Given *output, const char *input, Error *error) {
    return !input || access(input, F_OK) != 0 || !same_file(output->text, input) ||
           refuse(error, "--%s would overwrite the input %s", options[output->option].name,
                  output->text);
}

bool check_files(const Arguments *arguments, Error *error) {
    const Given *end = arguments->given + arguments->count;
    for (const Given *output = arguments->given; output != end; output++) {
        for (const Given *other = arguments->given; is_output(output) && other != end; other++) {
            if (!check_spares(output, is_input(other) ? other->text : arguments->operand, error)) {
                return false;
            }
            if (is_output(other) && other->option < output->option &&
                same_file(output->text, other->text)) {
                return refuse(error, "--%s and --%s would both write %s",
                              options[other->option].name, options[output->option].name,
                              output->text);
            }
        }
    }
    return true;
}
