#include "play/director.h"

#include "formats/csv.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

RunLimit run_limit_begin(const Session *session, const Action *action) {
    const uint64_t steps = duration_steps(action->run.time, session->setup.model->steps_per_second);
    RunLimit limit = {.end = session->totals.steps + steps,
                      .until = action->run.until,
                      .skips = action->run.off_camera};
    for (uint32_t i = 0; i < COMPARISONS_MAX; i++) {
        limit.nearest[i] = (double)NAN;
    }
    return limit;
}

static bool compare(RunLimit *run_limit, uint32_t index, const double *columns) {
    const Comparison *part = &run_limit->until.parts[index];
    const double value = columns[part->column];
    double *nearest = &run_limit->nearest[index];
    if (isnan(*nearest) || fabs(value - part->limit) < fabs(*nearest - part->limit)) {
        *nearest = value;
    }
    const bool holds = (part->below && value < part->limit) ||
                       (part->equal && value == part->limit) ||
                       (part->above && value > part->limit);
    run_limit->met[index] |= holds;
    return holds;
}

static bool condition_holds(RunLimit *run_limit, const World *world) {
    double columns[COLUMNS_MAX] = {0};
    world_measure(world, columns);
    bool earlier = false; /* any of the alternatives before this one */
    bool all = true;
    for (uint32_t i = 0; i < run_limit->until.count; i++) {
        if (run_limit->until.parts[i].after_or) {
            earlier |= all;
            all = true;
        }
        all &= compare(run_limit, i, columns);
    }
    return earlier || all;
}

bool run_limit_goes_on(RunLimit *run_limit, const Session *session) {
    run_limit->held = run_limit->until.count > 0 && condition_holds(run_limit, session->world);
    return !run_limit->held && session->totals.steps < run_limit->end;
}

static void add_nearest(RangeText *text, const Column *column, double value, bool alone) {
    const NumberText nearest = csv_number(value, column->decimals);
    if (isnan(value)) {
        append_to(text->text, sizeof text->text, "; %s had no value", alone ? "it" : column->name);
    } else {
        append_to(text->text, sizeof text->text, "; the nearest %s was %s",
                  alone ? "value" : column->name, nearest.text);
    }
}

RangeText run_limit_shortfall(const RunLimit *run_limit, const Model *model) {
    const Condition *until = &run_limit->until;
    RangeText text = {""};
    bool known = until->count > 0; /* a viewer may have chosen another model meanwhile */
    bool each_met = true;
    for (uint32_t i = 0; i < until->count; i++) {
        known &= until->parts[i].column < model->column_count;
        each_met &= run_limit->met[i];
    }
    if (!known || run_limit->held) {
        return text;
    }
    const ActionLine line =
        action_format(&(Action){.type = ACTION_RUN, .run.until = *until}, model);
    const char *words = strstr(line.text, "until");
    print_to(text.text, sizeof text.text, "'%.100s%s' never held%s", words,
             strlen(words) > 100 ? "..." : "",
             each_met ? "; its parts held only at different times" : "");
    for (uint32_t i = 0; i < until->count; i++) {
        if (!run_limit->met[i]) {
            add_nearest(&text, &model->columns[until->parts[i].column], run_limit->nearest[i],
                        until->count == 1);
        }
    }
    return text;
}

void director_start(Director *director, const Script *script, const Overrides *overrides,
                    Duration limit, bool outlasts_script) {
    *director = (Director){.script = script,
                           .overrides = overrides,
                           .limit = limit,
                           .outlasts_script = outlasts_script,
                           .lines = {.input = &script->input, .keeps_spaces = true}};
}

static void doubt(Director *director, DoubtKind kind, uint32_t subject, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

static void doubt(Director *director, DoubtKind kind, uint32_t subject, const char *pattern, ...) {
    const uint32_t known = director->doubts.count;
    Doubt fresh = {
        .kind = kind,
        .subject = subject,
        .line = kind <= DOUBT_REMOVAL && !director->script->replay ? director->lines.number : 0};
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(fresh.text, sizeof fresh.text, pattern, arguments);
    va_end(arguments);
    const bool room = *fresh.text && doubts_add(&director->doubts, &fresh);
    if (*fresh.text && !director->quiet && (!room || director->doubts.count > known)) {
        doubt_warn(&fresh, director->script->input.name);
    }
}

static void doubt_settings(Director *director, const World *world) {
    const SettingTable *table = &world->model->settings;
    for (uint32_t i = 0; !director->settings_checked && i < table->count; i++) {
        if (table->rows[i].ceiling) {
            doubt(director, DOUBT_CEILING, i, "%s",
                  ceiling_doubt(table, world->settings.values, i).text);
        }
    }
    director->settings_checked = true;
}

static void doubt_removal(Director *director, const World *world, const Removal *removal) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const uint32_t count = world->populations[s].count;
        if ((removal->species == s || removal->species == NONE) && removal->percent > 0 &&
            count > 0 && removal_count(removal, count) == 0) {
            doubt(director, DOUBT_REMOVAL, s, "%s%% of %u %s rounds to 0, so none are removed",
                  number_text(removal->percent).text, count, world->model->species[s].plural);
        }
    }
}

/* Like any time, the limit is taken to the nearest step. */
static Cue step_within_limit(const Director *director, const Session *session) {
    const Duration limit = director->limit;
    const double half_step = 0.5 / (limit.in_steps ? 1 : session->setup.model->steps_per_second);
    return session_played(session, limit.in_steps) + half_step > limit.amount + 1e-9 ? CUE_END
                                                                                     : CUE_STEP;
}

/* A setting that differs, and for choice one that can change before the others; or NONE. */
static uint32_t next_difference(const Setup *setup, const Setup *wanted) {
    uint32_t blocked = NONE;
    for (uint32_t i = 0; i < setup_size(setup); i++) {
        if (!setup_differs(setup, wanted, i)) {
            continue;
        }
        Setup changed = *setup;
        Error too_soon;
        setup_store(&changed, i, setup_value(wanted, i));
        if (setup_check(&changed, &too_soon)) {
            return i;
        }
        blocked = i;
    }
    return blocked;
}

/* Whatever a scenario or a save has done to an overridden setting is undone.
 */
static bool next_override(Director *director, const Setup *setup, Action *action) {
    if (director->overrides_left > 0) {
        Setup wanted = *setup;
        overrides_win(director->overrides, director->time_passed, &wanted);
        const uint32_t index = next_difference(setup, &wanted);
        director->overrides_left = index == NONE ? 0 : director->overrides_left - 1;
        if (index != NONE) {
            *action = action_set(setup_row(setup, index), setup_value(&wanted, index));
            director->restart_due |= director->restarted;
            return true;
        }
    }
    const bool due = director->restart_due;
    if (due) {
        *action = (Action){.type = ACTION_RESTART, .keeps_painting = false};
    }
    director->restart_due = false;
    return due;
}

/* An overridden value is never set, as it might not fit with the other overrides. */
static void overrule(Director *director, const Setup *setup, Action *action) {
    Setup wanted = *setup;
    Error other_model;
    if (action->type == ACTION_SET && action_change_setup(action, &wanted, &other_model)) {
        overrides_win(director->overrides, director->time_passed, &wanted);
        action->set.value =
            setup_value(&wanted, setup_find(setup, action->set.setting->name, &other_model));
    } else if (action_jumps(action)) {
        director->overrides_left = director->overrides->count;
    }
}

/* Until something happens in a world, a setting that waits for a restart gets one. */
static void note_action(Director *director, const World *world, const Action *action) {
    director->restarted = action_restarts(action);
    director->touched = !director->restarted && (director->touched || action->type == ACTION_LOAD ||
                                                 action_scope(action) == SCOPE_WORLD);
    director->restart_due = action->type == ACTION_SET && action->set.setting->at_restart &&
                            !director->has_run && !director->touched && world->step == 0;
}

/* The settings of the opening are in the first setup already, and what it says about the picture
 * may be about a world that it has replaced. */
static Cue next_line(Director *director, const Setup *setup, Action *action, Error *error) {
    for (const char *line; (line = lines_next(&director->lines, error));) {
        if (line_is_blank(line)) {
            continue;
        }
        const bool parsed =
            script_parse(director->script, director->lines.number, action, line, setup, error);
        if (parsed && *action->doubt.text) {
            doubt(director, DOUBT_NUMBER, director->lines.number, "%s", action->doubt.text);
        }
        if (director->lines.number > director->script->opening) {
            return parsed || director_blame(director, error) ? CUE_ACTION : CUE_FAILED;
        }
        if (parsed && action_scope(action) == SCOPE_PICTURE) {
            return CUE_ACTION;
        }
    }
    return CUE_END;
}

/* Whether the last `run` has more steps to take. */
static bool follow_run(Director *director, const Session *session) {
    const bool over = !run_limit_goes_on(&director->run_limit, session);
    if (over || step_within_limit(director, session) == CUE_END) {
        doubt(director, DOUBT_UNTIL, director->lines.number, "%s",
              run_limit_shortfall(&director->run_limit, session->setup.model).text);
    }
    if (over) {
        director->run_limit = (RunLimit){0};
    }
    return !over;
}

static Cue next_cue(Director *director, const Session *session, Action *action, Error *error) {
    while (!director->has_quit) {
        if (follow_run(director, session)) {
            director->time_passed = true;
            return step_within_limit(director, session);
        }
        if (next_override(director, &session->setup, action)) {
            return CUE_ACTION;
        }
        const Cue cue = next_line(director, &session->setup, action, error);
        if (cue != CUE_ACTION) {
            return cue == CUE_END && director->outlasts_script
                       ? step_within_limit(director, session)
                       : cue;
        }
        director->has_quit = action->type == ACTION_QUIT;
        if (action->type == ACTION_RUN) {
            director->run_limit = run_limit_begin(session, action);
            director->has_run = true;
        } else if (!director->has_quit) {
            overrule(director, &session->setup, action);
            note_action(director, session->world, action);
            return CUE_ACTION;
        }
    }
    return CUE_END;
}

Cue director_next(Director *director, const Session *session, Action *action, Error *error) {
    const Cue cue = next_cue(director, session, action, error);
    if (cue != CUE_ACTION) {
        doubt_settings(director, session->world);
        return cue;
    }
    director->settings_checked = false;
    if (action->type == ACTION_REMOVE && action->remove.by_share && !action->at.placed) {
        doubt_removal(director, session->world, &action->remove);
    }
    return cue;
}

bool director_blame(const Director *director, Error *error) {
    return script_blame(director->script, director->lines.number, error);
}

double director_progress(const Director *director, const Session *session) {
    const Duration limit = director->limit;
    const double of_limit = session_played(session, limit.in_steps) / limit.amount;
    return director->outlasts_script
               ? of_limit
               : fmax(of_limit, session_played(session, false) / director->script->seconds);
}

bool leaves_step(const Action *action, bool *stepped) {
    const bool leaves = !action || (action_jumps(action) && *stepped);
    *stepped = !action || (*stepped && !leaves);
    return leaves;
}

static void doubt_faults(Director *director, const Session *session) {
    const World *world = session->world;
    for (; director->faults_told < world->fault_count; director->faults_told++) {
        const Fault *fault = &world->faults[director->faults_told];
        doubt(director, DOUBT_FAULT, fault->setting,
              "%s%s first gave no number at %s, as after a division by zero",
              setup_origin(&session->setup, fault->setting).text,
              world->model->rows[fault->setting].name,
              clock_text((double)fault->step / world->model->steps_per_second).text);
    }
}

static bool play_cues(Director *director, Session *session, Observer observer, Error *error) {
    Action action;
    for (Cue cue; (cue = director_next(director, session, &action, error)) != CUE_END;) {
        if (cue == CUE_FAILED ||
            !observer.before(observer.context, cue == CUE_ACTION ? &action : NULL, error)) {
            return false;
        }
        doubt_faults(director, session);
        director->faults_told = cue == CUE_STEP ? director->faults_told : 0;
        if (cue == CUE_STEP) {
            caps_count(&director->caps, session->world);
            session_step(session);
        } else if (action_needs_no_screen(&action) && !session_act(session, &action, error)) {
            return director_blame(director, error);
        } else if (action_jumps(&action) && action.type != ACTION_REWIND) {
            caps_reset(&director->caps);
        }
    }
    return true;
}

static void doubt_result(Director *director, const Session *session) {
    double columns[COLUMNS_MAX];
    world_measure(session->world, columns); /* as a measure fails only when it is taken */
    doubt_faults(director, session);
    for (uint32_t i = 0; i < setup_size(&session->setup); i++) {
        if (session_waits(session, i)) {
            doubt(director, DOUBT_WAITING, i, "%s acts only at a restart, and none has followed",
                  setup_row(&session->setup, i)->name);
        }
    }
    caps_count(&director->caps, session->world);
    const RangeText capped = caps_text(&director->caps, session->world);
    if (*capped.text) {
        doubt(director, DOUBT_CAP, 0, "%s, so the counts may show that limit and not the ecology",
              capped.text);
    }
}

bool director_play(Director *director, Session *session, Observer observer, Error *error) {
    director->caps.rewinds = director->script->rewinds;
    const bool played = play_cues(director, session, observer, error);
    if (played) {
        doubt_result(director, session);
    }
    free(director->caps.marks.bytes);
    director->caps.marks = (Buffer){0};
    return played;
}
