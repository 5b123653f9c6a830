#include "play/script.h"

#include "formats/builtin.h"
#include "formats/envelope.h"
#include "formats/paths.h"
#include "formats/warning.h"
#include "play/session/save.h"

#include <stdlib.h>
#include <string.h>

bool script_open(Script *script, const char *name, Error *error) {
    const Input *builtin = builtin_find(builtin_scripts, name);
    *script = (Script){.input = builtin ? *builtin : (Input){0}};
    path_folder(name, script->folder);
    return builtin ||
           (input_open(&script->input, name, error) &&
            (!is_save(&script->input) || refuse(error, "%s is a save, not a script", name)));
}

void script_of_replay(Script *script, const Replay *replay, const char *name) {
    *script =
        (Script){.input = {name, (const uint8_t *)replay->text.bytes, .size = replay->text.size},
                 .replay = replay};
}

bool script_parse(const Script *script, uint32_t number, Action *action, const char *line,
                  const Setup *setup, Error *error) {
    return script->replay ? replay_parse(script->replay, number, action, line, setup, error)
                          : action_parse(action, line, setup, script->folder, error);
}

/* No one can look up a line of a replay. */
bool script_blame(const Script *script, uint32_t line, Error *error) {
    if (script->replay) {
        error_prefix(error, "%s: ", script->input.name);
        return false;
    }
    return blame_line(error, script->input.name, line);
}

void script_close(Script *script) {
    input_close(&script->input);
    free(script->files.bytes);
}

void script_note_file(Script *script, const char *path) {
    memcpy(buffer_extend(&script->files, strlen(path) + 1), path, strlen(path) + 1);
}

enum { SIDES = WORLD_HEIGHT + 1 }; /* the first settings are the width and the height */

/* What a rewind to before a `declare` or `drop` brings back. */
typedef struct {
    uint64_t step;
    const Model *model;
    Settings settings;
} FormerKinds;

/* The settings as they will be at each line, with no world to run. */
typedef struct {
    Script *script;
    const Overrides *overrides;
    Setup *first;
    Setup setup;
    double in_force[SIDES];
    double largest[SIDES]; /* that a rewind might bring back */
    uint64_t step;
    FormerKinds *former; /* the oldest first */
    uint32_t former_count;
    bool opening;
    bool painted;
} ScriptCheck;

static void take_up_size(ScriptCheck *check, const double *settings) {
    memcpy(check->in_force, settings, sizeof check->in_force);
}

static void note_size(ScriptCheck *check) {
    for (uint32_t i = 0; i < SIDES; i++) {
        const double size = MAX(check->in_force[i], check->setup.settings.values[i]);
        check->largest[i] = MAX(check->largest[i], size);
    }
}

/* Settings that do not go together are blamed on the opening's last line, unless it is the flags
 * that spoil them. */
static bool end_opening(ScriptCheck *check, Error *error) {
    const Script *script = check->script;
    if (!check->opening) {
        return true;
    }
    check->opening = false;
    *check->first = check->setup;
    overrides_win(check->overrides, check->script->takes_time, &check->setup);
    take_up_size(check, check->setup.settings.values);
    Error without_flags;
    return check->overrides->partial || setup_check(&check->setup, error) ||
           (script->opening > 0 && !setup_check(check->first, &without_flags) &&
            blame_line(error, script->input.name, script->opening));
}

static bool check_load(ScriptCheck *check, const Action *action, Error *error) {
    Session saved;
    if (!session_load_file(&saved, action->path.text, error)) {
        return false;
    }
    check->script->loads_first |= !check->script->takes_time;
    check->script->reseeds |= check->script->takes_time;
    check->setup = saved.setup;
    check->step = saved.world->step;
    take_up_size(check, saved.world->settings.values);
    overrides_win(check->overrides, check->script->takes_time, &check->setup);
    const bool resumes = setup_check_resumes(&check->setup, &saved.setup, error);
    session_close(&saved);
    return resumes;
}

static void note_model(Script *script, const Model *model, uint32_t line) {
    const bool settled = script->replay ? script->takes_time : script->runs;
    script->model = settled ? script->model : model;
    if (!model_alike(model, script->model) && !script->model_change) {
        script->model_change = line;
    }
}

static void count_run(Script *script, const Setup *setup, const Action *action) {
    const double seconds = duration_seconds(action->run.time, setup->model->steps_per_second);
    script->runs = true;
    script->takes_time |= duration_steps(action->run.time, setup->model->steps_per_second) > 0;
    script->seconds += seconds;
    script->playback += action->run.off_camera ? 0 : seconds / setup->display[DISPLAY_SPEED];
}

/* After a rewind it is not known which settings hold, nor after painting which terrain, so only the
 * run can check them together. */
static bool check_setup_action(ScriptCheck *check, const Action *action, Error *error) {
    Script *script = check->script;
    const Setting *setting = action->type == ACTION_SET ? action->set.setting : NULL;
    const bool rewound = script->rewinds;
    if (!action_change_setup(action, &check->setup, error)) {
        return false;
    }
    if (check->opening) {
        return true;
    }
    overrides_win(check->overrides, check->script->takes_time, &check->setup);
    setup_follow_cap(&check->setup, setting);
    note_size(check);
    if (action_restarts(action)) {
        take_up_size(check, rewound ? check->largest : check->setup.settings.values);
    } else if (!script->runs) { /* the director may restart by itself */
        take_up_size(check, check->largest);
    }
    const bool seeds =
        action->type == ACTION_SEED || setting == setup_row(&check->setup, WORLD_SEED);
    script->reseeds |= seeds && script->takes_time;
    if (seeds && !script->runs && !check->first->seeded) { /* so that none need be drawn */
        setup_seed(check->first, setting ? action->set.value.number : (double)action->seed);
    }
    return rewound || check->painted || check->overrides->partial ||
           setup_check(&check->setup, error);
}

static void follow_kinds(ScriptCheck *check, const Action *action) {
    Setup *setup = &check->setup;
    if (action_changes_kinds(action)) {
        check->former = reallocate(check->former, check->former_count + 1, sizeof *check->former);
        check->former[check->former_count++] =
            (FormerKinds){check->step, setup->model, setup->settings};
    } else if (action->type == ACTION_RUN) {
        check->step += duration_steps(action->run.time, setup->model->steps_per_second);
    } else if (action->type == ACTION_REWIND) {
        const uint64_t back = duration_steps(action->rewind, setup->model->steps_per_second);
        check->step -= MIN(back, check->step);
    } else if (action_jumps(action)) {
        check->step = check->former_count = 0;
    }
    while (check->former_count > 0 && check->former[check->former_count - 1].step > check->step) {
        const FormerKinds *former = &check->former[--check->former_count];
        setup->model = former->model;
        setup->settings = former->settings;
    }
}

static bool check_action(ScriptCheck *check, const Action *action, uint32_t line, Error *error) {
    Script *script = check->script;
    const Scope scope = action_scope(action);
    if (action->type == ACTION_LOAD) {
        script_note_file(script, action->path.text);
    } else if (action->type == ACTION_GENOME && *action->genome.path.text) {
        script_note_file(script, action->genome.path.text);
    } else if (action_sets_map(action) && !script->replay) {
        script_note_file(script, action->set.value.text);
    }
    if (check->opening) {
        script->opening = line;
    } else {
        note_size(check);
    }
    follow_kinds(check, action);
    check->painted |= action->type == ACTION_PAINT;
    script->rewinds |= action->type == ACTION_REWIND;
    if (action->type == ACTION_INFECT && !script->rewinds &&
        !action_check_host(&check->setup, error) && !check->overrides->partial) {
        return false;
    }
    if (action->type == ACTION_RUN) {
        model_want_columns(check->setup.model, &check->setup.settings, &script->columns);
        count_run(script, &check->setup, action);
    } else if (action->type == ACTION_HOLD) {
        script->playback += action->hold_seconds;
    } else if (action->type == ACTION_LOAD) {
        return check_load(check, action, error);
    } else if (scope == SCOPE_SETUP) {
        return check_setup_action(check, action, error);
    }
    return check->opening || action_check_place(action, check->in_force, error);
}

static bool check_line(ScriptCheck *check, const char *line, uint32_t number, Error *error) {
    const Script *script = check->script;
    Setup flagged = check->setup; /* a flag may give the length of a year */
    const ActionType type = action_named(line);
    if (type == ACTION_RUN || type == ACTION_SKIP || type == ACTION_REWIND) {
        overrides_win(check->overrides, !check->opening, &flagged);
    }
    Action action;
    if (!script_parse(script, number, &action, line, &flagged, error)) {
        return script_blame(script, number, error);
    }
    const Scope scope = action_scope(&action);
    return (scope == SCOPE_SETUP || scope == SCOPE_PICTURE || end_opening(check, error)) &&
           (check_action(check, &action, number, error) || script_blame(script, number, error));
}

static bool check_overrides(const ScriptCheck *check, Error *error) {
    Setup setup;
    setup_reset(&setup, check->script->model);
    return overrides_apply(check->overrides, &setup, error);
}

bool script_check(Script *script, Setup *setup, const World *world, const Overrides *overrides,
                  Error *error) {
    ScriptCheck check = {.script = script,
                         .overrides = overrides,
                         .first = setup,
                         .setup = *setup,
                         .step = world ? world->step : 0,
                         .opening = !world,
                         .painted = script->replay && script->replay->painting.tiles};
    Lines lines = {.input = &script->input, .keeps_spaces = true};
    script->model = setup->model;
    take_up_size(&check, world ? world->settings.values : setup->settings.values);
    bool empty = script->input.name;
    for (const char *line; (line = lines_next(&lines, error));) {
        empty &= line_is_blank(line);
        if (!line_is_blank(line) && !check_line(&check, line, lines.number, error)) {
            free(check.former);
            return false;
        }
        note_model(script, check.setup.model, lines.number);
    }
    free(check.former);
    if (empty && !lines.failed) {
        warn("%s holds no commands", script->input.name);
    }
    script->last_speed = check.setup.display[DISPLAY_SPEED];
    const bool valid =
        !lines.failed && check_overrides(&check, error) && end_opening(&check, error);
    script->last_settings = check.setup.settings;
    return valid;
}
