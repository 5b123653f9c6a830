/* Going back: a keyframe is opened, and the steps and actions since it are taken again. */
#include "session_parts.h"

static bool open_keyframe(Session *session, const TimelineEntry *keyframe) {
    Session past = {.setup = session->setup};
    Codec codec = codec_reader(keyframe->bytes, keyframe->size, keyframe->version);
    transfer_state(&past, false, &codec);
    if (codec.broken || past.world->step != keyframe->step) {
        session_close(&past);
        return false;
    }
    world_destroy(session->world);
    session->world = past.world;
    session->setup = past.setup;
    session->genome = past.genome;
    session->has_genome = past.has_genome;
    session->census = past.census;
    return true;
}

/* The journal may come from a file, so only what belongs in one is obeyed. */
static void take_again(Session *session, const TimelineEntry *entry) {
    Action action;
    Error ignored;
    if (action_parse(&action, (const char *)entry->bytes, &session->setup, NULL, &ignored) &&
        (action_scope(&action) == SCOPE_WORLD || action.type == ACTION_SET)) {
        take_effect(session, &action, &ignored);
    }
}

static void replay(Session *session, uint64_t target) {
    const TimelineEntries *journal = &session->timeline.journal;
    const World *world = session->world;
    for (uint32_t next = 0;; take_step(session)) {
        for (; next < journal->count && journal->entries[next].step <= world->step; next++) {
            if (journal->entries[next].step == world->step) {
                take_again(session, &journal->entries[next]);
            }
        }
        if (world->step == target) {
            return;
        }
    }
}

static uint64_t target_of(const Session *session, Duration time) {
    const World *world = session->world;
    const TimelineEntry *first = timeline_keyframe(&session->timeline, 0);
    const uint64_t back = duration_steps(time, world->model->steps_per_second);
    return world->step - MIN(back, first ? world->step - first->step : 0);
}

uint64_t session_rewind_cost(const Session *session, Duration time) {
    const uint64_t target = target_of(session, time);
    return target == session->world->step
               ? 0
               : target - timeline_keyframe(&session->timeline, target)->step;
}

bool rewind_session(Session *session, const Action *action, Error *error) {
    const uint64_t target = target_of(session, action->time);
    if (target == session->world->step) {
        return true;
    }
    if (!open_keyframe(session, timeline_keyframe(&session->timeline, target))) {
        return refuse(error, "cannot rewind: the save's record of its past is damaged");
    }
    timeline_cut(&session->timeline, target);
    replay(session, target);
    return true;
}
