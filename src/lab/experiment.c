#include "lab/experiment.h"

#include "formats/warning.h"

#include <stdlib.h>
#include <string.h>

Overrides experiment_overrides(const Experiment *experiment, uint32_t run) {
    const Design *design = &experiment->design;
    const Overrides *flags = experiment->director->overrides;
    Overrides all = {.list = allocate(flags->count + design->axis_count + 1, sizeof(Override)),
                     .count = flags->count};
    for (uint32_t i = 0; i < flags->count; i++) {
        all.list[i] = flags->list[i];
    }
    for (uint32_t i = 0; i <= design->axis_count; i++) {
        const bool varied = i < design->axis_count;
        const Setting *setting =
            &design->model->settings.rows[varied ? design->axes[i].index : WORLD_SEED];
        const Value value = varied ? design_value(design, run / design->seeds, i)
                                   : (Value){.number = design_seed(design, run)};
        Override *override = &all.list[all.count++];
        override->option = varied ? axis_option(&design->axes[i]) : "seeds";
        print_to(override->name, sizeof override->name, "%s", setting->name);
        print_to(override->text, sizeof override->text, "%s", value_text(setting, value).text);
    }
    return all;
}

/* The design would silently win over a flag for one of its own settings. */
static bool check_flag(const Design *design, const Override *flag, Error *error) {
    const uint32_t index = settings_find(&design->model->settings, flag->name);
    for (uint32_t i = 0; i < design->axis_count; i++) {
        if (design->axes[i].index == index) {
            return refuse(error, "%s is given by both --%s and --%s", flag->name, flag->option,
                          axis_option(&design->axes[i]));
        }
    }
    return index != WORLD_SEED || strcmp(flag->option, "seed") == 0 ||
           refuse(error, "%s is given by both --%s and --seeds", flag->name, flag->option);
}

static bool check_seeding(const Script *script, Error *error) {
    if (script->reseeds && !script->loads_first) {
        return refuse(
            error,
            "%s sets its own seed after time has passed, so the rows would not be those of --seeds",
            script->input.name);
    }
    return !script->loads_first ||
           refuse(error,
                  "%s starts from a save, which has its own seed, so every run would be the same",
                  script->input.name);
}

/* `last` are the settings with which the script ends. */
static void warn_of_undoing(const Experiment *experiment, uint32_t combination,
                            const Settings *last) {
    const Design *design = &experiment->design;
    for (uint32_t i = 0; i < design->axis_count; i++) {
        const Axis *axis = &design->axes[i];
        if (!value_equal(settings_get(&design->model->settings, last, axis->index),
                         design_value(design, combination, i))) {
            warn("--%s: %s changes %s once time has passed, so the rows give only its first value",
                 axis_option(axis), experiment->director->script->input.name, axis->setting->name);
        }
    }
}

static bool check_script(Experiment *experiment, uint32_t combination, Error *error) {
    const Script *given = experiment->director->script;
    Setup setup = *experiment->source;
    Script script = {
        .input = given->input, .replay = given->replay, .columns = experiment->columns};
    memcpy(script.folder, given->folder, sizeof script.folder);
    const Overrides overrides =
        experiment_overrides(experiment, combination * experiment->design.seeds);
    const bool valid = script_check(&script, &setup, NULL, &overrides, error);
    experiment->columns = script.columns;
    if (valid && !script.rewinds) {
        warn_of_undoing(experiment, combination, &script.last_settings);
    }
    free(script.files.bytes);
    free(overrides.list);
    return valid;
}

/* `idle` has for each axis why it has had no effect so far, or NULL once it has. */
static bool check_combination(Experiment *experiment, uint32_t combination, const char **idle,
                              Error *error) {
    const Design *design = &experiment->design;
    Setup setup = *experiment->setup;
    if (setup.model != design->model) { /* the script chooses it later */
        setup_reset(&setup, design->model);
    }
    for (uint32_t i = 0; i < design->axis_count; i++) {
        setup_store(&setup, design->axes[i].index, design_value(design, combination, i));
    }
    for (uint32_t i = 0; i < design->axis_count; i++) {
        if (combination == 0 || idle[i]) {
            idle[i] = model_idle(design->model, &setup.settings, design->axes[i].index);
        }
    }
    model_want_columns(design->model, &setup.settings, &experiment->columns);
    return experiment->director->script->input.size ? check_script(experiment, combination, error)
                                                    : setup_check(&setup, error);
}

/* Whether it may bring a setting into play after its opening. */
static bool changes_rules(const Script *script) {
    Lines lines = {.input = &script->input};
    Error checked;
    for (const char *line; (line = lines_next(&lines, &checked));) {
        const ActionType type = action_named(line);
        if (lines.number > script->opening && (type == ACTION_SET || type == ACTION_SCENARIO ||
                                               type == ACTION_LOAD || type == ACTION_PAINT)) {
            return true;
        }
    }
    return false;
}

bool experiment_check(Experiment *experiment, int (*stopped)(void), Error *error) {
    const Design *design = &experiment->design;
    const Director *director = experiment->director;
    const char *idle[SETTINGS_MAX] = {0};
    if (!check_seeding(director->script, error)) {
        return false;
    }
    for (uint32_t i = 0; i < director->overrides->count; i++) {
        if (!check_flag(design, &director->overrides->list[i], error)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < design->combinations; i++) {
        if (stopped() || !check_combination(experiment, i, idle, error)) {
            return design_blame(design, i, error);
        }
    }
    for (uint32_t i = 0; i < design->axis_count; i++) {
        if (idle[i] && !changes_rules(director->script)) {
            warn("--%s: %s has no effect in any combination, as %s", axis_option(&design->axes[i]),
                 design->axes[i].setting->name, idle[i]);
        }
    }
    return true;
}
