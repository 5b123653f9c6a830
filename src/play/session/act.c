/* Taking an action: those that replace the world, and the records that are kept of all. */
#include "session_parts.h"

#include "play/session/log.h"
#include "play/session/save.h"

/* Once it is certain that the action replaces the world. */
static void leave_world(Session *session, const Action *action) {
    const bool played_with = session_was_played_with(session);
    if (played_with && session->keeper.keep) {
        session->keeper.keep(session->keeper.context);
    }
    session->totals.worlds +=
        played_with || action->type == ACTION_SCENARIO || action->type == ACTION_LOAD;
}

/* Takes over `next`, which the session's own counts, log and keeper outlive. */
static void replace(Session *session, Session *next) {
    next->skips_keyframes = session->skips_keyframes;
    next->log = session->log;
    next->keeper = session->keeper;
    next->totals = session->totals;
    session_close(session);
    *session = *next;
}

/* A painting is kept only on the map that it was made on. */
static bool restart(Session *session, const Action *action, Error *error) {
    Setup setup = session->setup;
    if (!action_change_setup(action, &setup, error) || !setup_check(&setup, error)) {
        return false;
    }
    leave_world(session, action);
    const bool painted =
        action->type == ACTION_RESTART && action->keeps_painting && session_is_painted(session);
    const uint64_t map = session->world->map.hash;
    Terrain painting = painted ? terrain_copy(&session->world->terrain) : (Terrain){0};
    Session next;
    world_destroy(session->world); /* first, so that two large worlds are never held at once */
    session->world = NULL;
    begin_session(&next, &setup);
    if (painted && next.world->map.hash == map) {
        world_repaint(next.world, &painting);
        census_observe(&next.census, next.world);
    }
    terrain_free(&painting);
    if (setup.model == session->setup.model) {
        Track *last =
            session->history.whole.count > 1 ? &session->history.whole : &session->previous;
        next.previous = *last;
        *last = (Track){0};
        next.genome = session->genome;
        next.has_genome = session->has_genome;
    }
    keep_keyframe(&next, !session_is_painted(&next));
    replace(session, &next);
    return true;
}

static bool load(Session *session, const Action *action, Error *error) {
    Session next;
    const double seed = session->setup.settings.values[WORLD_SEED];
    if (!session_open_file(&next, action->path.text, seed, error)) {
        return false;
    }
    leave_world(session, action);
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
    const Model *model = session->world->model;
    session->turned_away = 0;
    if (!action_check_place(action, session->world->settings.values, error) ||
        !(action_jumps(action) ? jump : take_effect)(session, action, error)) {
        return false;
    }
    if (action->type == ACTION_ADD) {
        const uint64_t added = world_animals(session->world) - animals;
        session->turned_away = action->add.count - (uint32_t)added;
    }
    session->totals.jumps += action_jumps(action) || action_changes_kinds(action);
    if (session->world->model != model && !action_restarts(action) && action->type != ACTION_LOAD) {
        history_change_model(&session->history, model, session->world->model);
        track_free(&session->previous);
    }
    history_record(&session->history, session->world);
    if (session_journals(session, action)) {
        note_in_journal(session, action, step);
        session->altered |= step > 0 || action->type != ACTION_SET; /* settings outlive a restart */
    }
    if (session->log) {
        log_action(session->log, action, step);
    }
    return true;
}
