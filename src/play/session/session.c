#include "session_parts.h"

enum { MOMENTS_PER_SECOND = 600, KEYFRAME_SECONDS = 10 };

void begin_session(Session *session, const Setup *setup) {
    *session = (Session){.setup = *setup, .world = world_create(setup->model, &setup->settings)};
    census_open(&session->census, session->world);
    history_open(&session->history, session->world);
}

void session_open(Session *session, const Setup *setup) {
    begin_session(session, setup);
    keep_keyframe(session, true);
}

void session_close(Session *session) {
    world_destroy(session->world);
    history_close(&session->history);
    track_free(&session->previous);
    timeline_clear(&session->timeline);
    *session = (Session){0};
}

/* Many animals are slow to replay, so they get a keyframe every second. */
void take_step(Session *session, World *stepped) {
    census_close_step(&session->census, session->world);
    if (stepped) {
        world_destroy(session->world);
        session->world = stepped;
    } else {
        world_step(session->world);
    }
    const World *world = session->world;
    census_observe(&session->census, world);
    const double interval = world_animals(world) > MANY_ANIMALS ? 1 : KEYFRAME_SECONDS;
    const bool due =
        world->step % world_steps(world, interval) == 0 || session->timeline.keyframes.count == 0;
    if (due && !session->skips_keyframes) {
        keep_keyframe(session, false);
    }
}

void session_step_to(Session *session, World *stepped) {
    take_step(session, stepped);
    history_record(&session->history, session->world);
    session->totals.steps++;
    session->totals.moments += MOMENTS_PER_SECOND / session->world->model->steps_per_second;
}

double session_played(const Session *session, bool in_steps) {
    return in_steps ? (double)session->totals.steps
                    : (double)session->totals.moments / MOMENTS_PER_SECOND;
}

bool session_waits(const Session *session, uint32_t setting) {
    const SettingTable *table = &session->setup.model->settings;
    const Terrain *map = session->setup.settings.contents;
    const bool in_force = setting == session->setup.model->map && map &&
                          session_is_painted(session) && map->hash == session->world->terrain.hash;
    return setting < table->count && !in_force &&
           !settings_agree(&session->setup.settings, &session->world->settings, setting);
}

bool session_journals(const Session *session, const Action *action) {
    return action_scope(action) == SCOPE_WORLD || action_changes_kinds(action) ||
           (action->type == ACTION_SET &&
            settings_find(&session->setup.model->settings, action->set.setting->name) != NONE);
}
