#include "play/player.h"

Stretch stretch_begin(const Session *session, const Action *run) {
    const uint64_t steps = duration_steps(run->time, session->setup.model->steps_per_second);
    return (Stretch){session->mileage.steps + steps, run->until};
}

static bool holds(const Condition *condition, const World *world) {
    if (!condition->below && !condition->equal && !condition->above) {
        return false;
    }
    double columns[COLUMNS_MAX] = {0};
    world->model->measure(world, columns);
    const double value = columns[condition->column];
    return (condition->below && value < condition->limit) ||
           (condition->equal && value == condition->limit) ||
           (condition->above && value > condition->limit);
}

bool stretch_is_over(const Stretch *stretch, const Session *session) {
    return session->mileage.steps >= stretch->end || holds(&stretch->until, session->world);
}

void player_start(Player *player, const Script *script, const Overrides *overrides, Duration limit,
                  bool outlasts_script) {
    *player = (Player){.script = script,
                       .overrides = overrides,
                       .limit = limit,
                       .outlasts_script = outlasts_script,
                       .lines = {.input = &script->input, .keeps_spaces = true}};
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
        if (setup_value(setup, i) == setup_value(wanted, i)) {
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

/* Until the first `run`, whatever a scenario or a save has done to an overridden setting is undone.
 */
static bool next_override(Player *player, const Setup *setup, Action *action) {
    if (player->overrides_left > 0) {
        Setup wanted = *setup;
        overrides_fit(player->overrides, &wanted);
        const uint32_t index = next_difference(setup, &wanted);
        player->overrides_left = index == NONE ? 0 : player->overrides_left - 1;
        if (index != NONE) {
            *action = (Action){.type = ACTION_SET,
                               .setting = setup_row(setup, index),
                               .amount = setup_value(&wanted, index)};
            player->restart_due |= player->restarted;
            return true;
        }
    }
    const bool due = player->restart_due;
    if (due) {
        *action = (Action){.type = ACTION_RESTART};
    }
    player->restart_due = false;
    return due;
}

/* An overridden value is never set, as it might not fit with the other overrides. */
static void overrule(Player *player, const Setup *setup, Action *action) {
    Setup wanted = *setup;
    Error other_model;
    if (player->has_run) {
        return;
    }
    if (action->type == ACTION_SET && action_change_setup(action, &wanted, &other_model)) {
        overrides_fit(player->overrides, &wanted);
        action->amount =
            setup_value(&wanted, setup_find(setup, action->setting->name, &other_model));
    } else if (action_jumps(action)) {
        player->overrides_left = player->overrides->count;
    }
}

/* Until something happens in a world, a setting that waits for a restart gets one. */
static void note_action(Player *player, const World *world, const Action *action) {
    player->restarted = action_restarts(action);
    player->touched = !player->restarted && (player->touched || action->type == ACTION_LOAD ||
                                             action_scope(action) == SCOPE_WORLD);
    player->restart_due = action->type == ACTION_SET && action->setting->at_restart &&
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
        if (player->lines.number > player->script->opening) {
            return parsed || player_blame(player, error) ? CUE_ACTION : CUE_FAILED;
        }
        if (parsed && action_scope(action) == SCOPE_PICTURE) {
            return CUE_ACTION;
        }
    }
    return CUE_END;
}

Cue player_next(Player *player, const Session *session, Action *action, Error *error) {
    while (!player->has_quit) {
        if (!stretch_is_over(&player->stretch, session)) {
            return step_within_limit(player, session);
        }
        player->stretch.end = 0;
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
            player->stretch = stretch_begin(session, action);
            player->has_run = true;
        } else if (!player->has_quit) {
            overrule(player, &session->setup, action);
            note_action(player, session->world, action);
            return CUE_ACTION;
        }
    }
    return CUE_END;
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

bool player_play(Player *player, Session *session, Witness witness, Error *error) {
    Action action;
    for (Cue cue; (cue = player_next(player, session, &action, error)) != CUE_END;) {
        if (cue == CUE_FAILED ||
            !witness.before(witness.context, cue == CUE_ACTION ? &action : NULL, error)) {
            return false;
        }
        if (cue == CUE_STEP) {
            session_step(session);
        } else if (action_needs_no_screen(&action) && !session_act(session, &action, error)) {
            return player_blame(player, error);
        }
    }
    return true;
}
