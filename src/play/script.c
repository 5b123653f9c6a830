#include "play/script.h"

#include "formats/builtin.h"
#include "formats/envelope.h"
#include "formats/paths.h"
#include "play/session/save.h"

#include <stdlib.h>
#include <string.h>

bool script_open(Script *script, const char *name, Error *error) {
    const Input *builtin = builtin_find(builtin_scripts, name);
    *script = (Script){.input = builtin ? *builtin : (Input){0}};
    if (strncmp(name, "/dev/", 5) != 0) {
        print_to(script->folder, sizeof script->folder, "%.*s", (int)(path_name(name) - name),
                 name);
    }
    return builtin ||
           (input_open(&script->input, name, error) &&
            (!is_save(&script->input) || refuse(error, "%s is a save, not a script", name)));
}

void script_close(Script *script) {
    input_close(&script->input);
    free(script->files.bytes);
}

enum { SIDES = WORLD_HEIGHT + 1 }; /* the first settings are the width and the height */

/* The settings as they will be at each line, with no world to run. */
typedef struct {
    Script *script;
    const Overrides *overrides;
    Setup *first;
    Setup setup;
    double in_force[SIDES];
    double largest[SIDES]; /* that a rewind might bring back */
    bool opening;
} Rehearsal;

static void take_up_size(Rehearsal *rehearsal, const double *settings) {
    memcpy(rehearsal->in_force, settings, sizeof rehearsal->in_force);
}

static void note_size(Rehearsal *rehearsal) {
    for (uint32_t i = 0; i < SIDES; i++) {
        const double size = MAX(rehearsal->in_force[i], rehearsal->setup.settings[i]);
        rehearsal->largest[i] = MAX(rehearsal->largest[i], size);
    }
}

static void override_until_run(Rehearsal *rehearsal) {
    if (!rehearsal->script->runs) {
        overrides_fit(rehearsal->overrides, &rehearsal->setup);
    }
}

/* Settings that do not go together are blamed on the opening's last line, unless it is the flags
 * that spoil them. */
static bool end_opening(Rehearsal *rehearsal, Error *error) {
    const Script *script = rehearsal->script;
    if (!rehearsal->opening) {
        return true;
    }
    rehearsal->opening = false;
    *rehearsal->first = rehearsal->setup;
    override_until_run(rehearsal);
    take_up_size(rehearsal, rehearsal->setup.settings);
    Error without_flags;
    return rehearsal->overrides->partial || setup_check(&rehearsal->setup, error) ||
           (script->opening > 0 && !setup_check(rehearsal->first, &without_flags) &&
            blame_line(error, script->input.name, script->opening));
}

static bool rehearse_load(Rehearsal *rehearsal, const Action *action, Error *error) {
    Session saved;
    if (!session_load_file(&saved, action->text, error)) {
        return false;
    }
    rehearsal->script->loads_first |= !rehearsal->script->runs;
    rehearsal->setup = saved.setup;
    take_up_size(rehearsal, saved.world->settings);
    override_until_run(rehearsal);
    const bool resumes = setup_check_resumes(&rehearsal->setup, &saved.setup, error);
    session_close(&saved);
    return resumes;
}

static void note_model(Script *script, const Model *model, uint32_t line) {
    script->model = script->runs ? script->model : model;
    if (model != script->model && !script->model_change) {
        script->model_change = line;
    }
}

static void rehearse_run(Script *script, const Model *model, Duration time) {
    script->runs = true;
    script->seconds += time.amount / (time.in_steps ? model->steps_per_second : 1);
}

/* After a rewind it is not known which settings hold, so only the run can check them together. */
static bool rehearse_setup(Rehearsal *rehearsal, const Action *action, Error *error) {
    Script *script = rehearsal->script;
    const bool rewound = script->rewinds;
    if (!action_change_setup(action, &rehearsal->setup, error)) {
        return false;
    }
    if (rehearsal->opening) {
        return true;
    }
    override_until_run(rehearsal);
    setup_follow_cap(&rehearsal->setup, action->setting);
    note_size(rehearsal);
    if (action_restarts(action)) {
        take_up_size(rehearsal, rewound ? rehearsal->largest : rehearsal->setup.settings);
    } else if (!script->runs) { /* the player may restart by itself */
        take_up_size(rehearsal, rehearsal->largest);
    }
    const bool seeds =
        action->type == ACTION_SEED || action->setting == setup_row(&rehearsal->setup, WORLD_SEED);
    script->reseeds |= seeds && script->runs;
    if (seeds && !script->runs && !rehearsal->first->seeded) { /* so that none need be drawn */
        setup_store(rehearsal->first, WORLD_SEED, action->amount);
    }
    return rewound || rehearsal->overrides->partial || setup_check(&rehearsal->setup, error);
}

static bool rehearse(Rehearsal *rehearsal, const Action *action, uint32_t line, Error *error) {
    Script *script = rehearsal->script;
    const Scope scope = action_scope(action);
    if ((action->type == ACTION_LOAD || action->type == ACTION_GENOME) && *action->text) {
        const size_t size = strlen(action->text) + 1;
        memcpy(buffer_extend(&script->files, size), action->text, size);
    }
    if (rehearsal->opening) {
        script->opening = line;
    } else {
        note_size(rehearsal);
    }
    script->rewinds |= action->type == ACTION_REWIND;
    if (action->type == ACTION_RUN) {
        rehearse_run(script, rehearsal->setup.model, action->time);
    } else if (action->type == ACTION_LOAD) {
        return rehearse_load(rehearsal, action, error);
    } else if (scope == SCOPE_SETUP) {
        return rehearse_setup(rehearsal, action, error);
    }
    return rehearsal->opening || action_check_place(action, rehearsal->in_force, error);
}

static bool check_line(Rehearsal *rehearsal, const char *line, uint32_t number, Error *error) {
    const Script *script = rehearsal->script;
    Action action;
    if (!action_parse(&action, line, &rehearsal->setup, script->folder, error)) {
        return blame_line(error, script->input.name, number);
    }
    const Scope scope = action_scope(&action);
    return (scope == SCOPE_SETUP || scope == SCOPE_PICTURE || end_opening(rehearsal, error)) &&
           (rehearse(rehearsal, &action, number, error) ||
            blame_line(error, script->input.name, number));
}

static bool check_overrides(const Rehearsal *rehearsal, Error *error) {
    Setup setup;
    setup_reset(&setup, rehearsal->script->model);
    return overrides_apply(rehearsal->overrides, &setup, error);
}

bool script_check(Script *script, Setup *setup, const World *world, const Overrides *overrides,
                  Error *error) {
    Rehearsal rehearsal = {.script = script,
                           .overrides = overrides,
                           .first = setup,
                           .setup = *setup,
                           .opening = !world};
    Lines lines = {.input = &script->input, .keeps_spaces = true};
    script->model = setup->model;
    take_up_size(&rehearsal, world ? world->settings : setup->settings);
    for (const char *line; (line = lines_next(&lines, error));) {
        if (!line_is_blank(line) && !check_line(&rehearsal, line, lines.number, error)) {
            return false;
        }
        note_model(script, rehearsal.setup.model, lines.number);
    }
    return !lines.failed && check_overrides(&rehearsal, error) && end_opening(&rehearsal, error);
}
