/* Taking an action: those that replace the world, and the records that are kept of all. */
#include "session_parts.h"

#include "play/session/log.h"
#include "play/session/save.h"

/* Takes over `next`, which the session's own counts and log outlive. */
static void replace(Session *session, Session *next) {
    next->skips_keyframes = session->skips_keyframes;
    next->log = session->log;
    next->totals = session->totals;
    session_close(session);
    *session = *next;
}

static bool restart(Session *session, const Action *action, Error *error) {
    Setup setup = session->setup;
    if (!action_change_setup(action, &setup, error) || !setup_check(&setup, error)) {
        return false;
    }
    Session next;
    world_destroy(session->world); /* first, so that two large worlds are never held at once */
    session->world = NULL;
    begin_session(&next, &setup);
    if (setup.model == session->setup.model) {
        Track *last =
            session->history.whole.count > 1 ? &session->history.whole : &session->previous;
        next.previous = *last;
        *last = (Track){0};
        next.genome = session->genome;
        next.has_genome = session->has_genome;
    }
    keep_keyframe(&next, true);
    replace(session, &next);
    return true;
}

static bool load(Session *session, const Action *action, Error *error) {
    Session next;
    if (!session_load_file(&next, action->text, error)) {
        return false;
    }
    setup_keep_terminal(&next.setup, &session->setup);
    replace(session, &next);
    return true;
}

static bool jump(Session *session, const Action *action, Error *error) {
    if (action_restarts(action)) {
        return restart(session, action, error);
    }
    return (action->type == ACTION_LOAD ? load : rewind_session)(session, action, error);
}

bool session_act(Session *session, const Action *action, Error *error) {
    const uint64_t step = session->world->step;
    const uint64_t animals = world_animals(session->world);
    session->turned_away = 0;
    if (!action_check_place(action, session->world->settings.values, error) ||
        !(action_jumps(action) ? jump : take_effect)(session, action, error)) {
        return false;
    }
    if (action->type == ACTION_ADD) {
        const uint64_t added = world_animals(session->world) - animals;
        session->turned_away = (uint32_t)action->amount - (uint32_t)added;
    }
    session->totals.jumps += action_jumps(action);
    session->totals.worlds += action->type == ACTION_SCENARIO || action->type == ACTION_LOAD;
    history_record(&session->history, session->world);
    if (action_scope(action) == SCOPE_WORLD || sets_model(session, action)) {
        note_in_journal(session, action, step);
    }
    if (session->log) {
        log_action(session->log, action, step);
    }
    return true;
}
