#include "play/player.h"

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
    world->model->engine->measure(world, columns);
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

void player_start(Player *player, const Script *script, const Overrides *overrides, Duration limit,
                  bool outlasts_script) {
    *player = (Player){.script = script,
                       .overrides = overrides,
                       .limit = limit,
                       .outlasts_script = outlasts_script,
                       .lines = {.input = &script->input, .keeps_spaces = true}};
}

static void doubt(Player *player, DoubtKind kind, uint32_t subject, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

static void doubt(Player *player, DoubtKind kind, uint32_t subject, const char *pattern, ...) {
    const uint32_t known = player->doubts.count;
    Doubt fresh = {
        .kind = kind, .subject = subject, .line = kind <= DOUBT_REMOVAL ? player->lines.number : 0};
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(fresh.text, sizeof fresh.text, pattern, arguments);
    va_end(arguments);
    const bool room = *fresh.text && doubts_add(&player->doubts, &fresh);
    if (*fresh.text && !player->quiet && (!room || player->doubts.count > known)) {
        doubt_warn(&fresh, player->script->input.name);
    }
}

static void doubt_settings(Player *player, const World *world) {
    const SettingTable *table = &world->model->settings;
    for (uint32_t i = 0; !player->settings_checked && i < table->count; i++) {
        if (table->rows[i].ceiling) {
            doubt(player, DOUBT_CEILING, i, "%s",
                  ceiling_doubt(table, world->settings.values, i).text);
        }
    }
    player->settings_checked = true;
}

static void doubt_removal(Player *player, const World *world, const Removal *removal) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const uint32_t count = world->populations[s].count;
        if ((removal->species == s || removal->species == NONE) && removal->percent > 0 &&
            count > 0 && removal_count(removal, count) == 0) {
            doubt(player, DOUBT_REMOVAL, s, "%s%% of %u %s rounds to 0, so none are removed",
                  number_text(removal->percent).text, count, world->model->species[s].plural);
        }
    }
}

/* Like any time, the limit is taken to the nearest step. */
static Cue step_within_limit(const Player *player, const Session *session) {
    const Duration limit = player->limit;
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
static bool next_override(Player *player, const Setup *setup, Action *action) {
    if (player->overrides_left > 0) {
        Setup wanted = *setup;
        overrides_win(player->overrides, player->time_passed, &wanted);
        const uint32_t index = next_difference(setup, &wanted);
        player->overrides_left = index == NONE ? 0 : player->overrides_left - 1;
        if (index != NONE) {
            *action = action_set(setup_row(setup, index), setup_value(&wanted, index));
            player->restart_due |= player->restarted;
            return true;
        }
    }
    const bool due = player->restart_due;
    if (due) {
        *action = (Action){.type = ACTION_RESTART, .keeps_painting = false};
    }
    player->restart_due = false;
    return due;
}

/* An overridden value is never set, as it might not fit with the other overrides. */
static void overrule(Player *player, const Setup *setup, Action *action) {
    Setup wanted = *setup;
    Error other_model;
    if (action->type == ACTION_SET && action_change_setup(action, &wanted, &other_model)) {
        overrides_win(player->overrides, player->time_passed, &wanted);
        action->set.value =
            setup_value(&wanted, setup_find(setup, action->set.setting->name, &other_model));
    } else if (action_jumps(action)) {
        player->overrides_left = player->overrides->count;
    }
}

/* Until something happens in a world, a setting that waits for a restart gets one. */
static void note_action(Player *player, const World *world, const Action *action) {
    player->restarted = action_restarts(action);
    player->touched = !player->restarted && (player->touched || action->type == ACTION_LOAD ||
                                             action_scope(action) == SCOPE_WORLD);
    player->restart_due = action->type == ACTION_SET && action->set.setting->at_restart &&
                          !player->has_run && !player->touched && world->step == 0;
}

/* The settings of the opening are in the first setup already, and what it says about the picture
 * may be about a world that it has replaced. */
static Cue next_line(Player *player, const Setup *setup, Action *action, Error *error) {
    for (const char *line; (line = lines_next(&player->lines, error));) {
        if (line_is_blank(line)) {
            continue;
        }
        const bool parsed = action_parse(action, line, setup, player->script->folder, error);
        if (parsed && *action->doubt.text) {
            doubt(player, DOUBT_NUMBER, player->lines.number, "%s", action->doubt.text);
        }
        if (player->lines.number > player->script->opening) {
            return parsed || player_blame(player, error) ? CUE_ACTION : CUE_FAILED;
        }
        if (parsed && action_scope(action) == SCOPE_PICTURE) {
            return CUE_ACTION;
        }
    }
    return CUE_END;
}

/* Whether the last `run` has more steps to take. */
static bool follow_run(Player *player, const Session *session) {
    const bool over = !run_limit_goes_on(&player->run_limit, session);
    if (over || step_within_limit(player, session) == CUE_END) {
        doubt(player, DOUBT_UNTIL, player->lines.number, "%s",
              run_limit_shortfall(&player->run_limit, session->setup.model).text);
    }
    if (over) {
        player->run_limit = (RunLimit){0};
    }
    return !over;
}

static Cue next_cue(Player *player, const Session *session, Action *action, Error *error) {
    while (!player->has_quit) {
        if (follow_run(player, session)) {
            player->time_passed = true;
            return step_within_limit(player, session);
        }
        if (next_override(player, &session->setup, action)) {
            return CUE_ACTION;
        }
        const Cue cue = next_line(player, &session->setup, action, error);
        if (cue != CUE_ACTION) {
            return cue == CUE_END && player->outlasts_script ? step_within_limit(player, session)
                                                             : cue;
        }
        player->has_quit = action->type == ACTION_QUIT;
        if (action->type == ACTION_RUN) {
            player->run_limit = run_limit_begin(session, action);
            player->has_run = true;
        } else if (!player->has_quit) {
            overrule(player, &session->setup, action);
            note_action(player, session->world, action);
            return CUE_ACTION;
        }
    }
    return CUE_END;
}

Cue player_next(Player *player, const Session *session, Action *action, Error *error) {
    const Cue cue = next_cue(player, session, action, error);
    if (cue != CUE_ACTION) {
        doubt_settings(player, session->world);
        return cue;
    }
    player->settings_checked = false;
    if (action->type == ACTION_REMOVE && action->remove.by_share && !action->at.placed) {
        doubt_removal(player, session->world, &action->remove);
    }
    return cue;
}

bool player_blame(const Player *player, Error *error) {
    return blame_line(error, player->script->input.name, player->lines.number);
}

double player_progress(const Player *player, const Session *session) {
    const Duration limit = player->limit;
    const double of_limit = session_played(session, limit.in_steps) / limit.amount;
    return player->outlasts_script
               ? of_limit
               : fmax(of_limit, session_played(session, false) / player->script->seconds);
}

bool leaves_step(const Action *action, bool *stepped) {
    const bool leaves = !action || (action_jumps(action) && *stepped);
    *stepped = !action || (*stepped && !leaves);
    return leaves;
}

static bool play_cues(Player *player, Session *session, Observer observer, Error *error) {
    Action action;
    for (Cue cue; (cue = player_next(player, session, &action, error)) != CUE_END;) {
        if (cue == CUE_FAILED ||
            !observer.before(observer.context, cue == CUE_ACTION ? &action : NULL, error)) {
            return false;
        }
        if (cue == CUE_STEP) {
            caps_count(&player->caps, session->world);
            session_step(session);
        } else if (action_needs_no_screen(&action) && !session_act(session, &action, error)) {
            return player_blame(player, error);
        } else if (action_jumps(&action) && action.type != ACTION_REWIND) {
            caps_reset(&player->caps);
        }
    }
    return true;
}

static void doubt_result(Player *player, const Session *session) {
    for (uint32_t i = 0; i < setup_size(&session->setup); i++) {
        if (session_waits(session, i)) {
            doubt(player, DOUBT_WAITING, i, "%s acts only at a restart, and none has followed",
                  setup_row(&session->setup, i)->name);
        }
    }
    caps_count(&player->caps, session->world);
    const RangeText capped = caps_text(&player->caps, session->world);
    if (*capped.text) {
        doubt(player, DOUBT_CAP, 0, "%s, so the counts may show that limit and not the ecology",
              capped.text);
    }
}

bool player_play(Player *player, Session *session, Observer observer, Error *error) {
    player->caps.rewinds = player->script->rewinds;
    const bool played = play_cues(player, session, observer, error);
    if (played) {
        doubt_result(player, session);
    }
    free(player->caps.marks.bytes);
    player->caps.marks = (Buffer){0};
    return played;
}
