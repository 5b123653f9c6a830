/* Going back: a keyframe is opened, and the steps and actions since it are taken again. */
#include "session_parts.h"

#include <stdlib.h>

void transfer_state(Session *session, bool fresh, Codec *codec) {
    Setup *setup = &session->setup;
    const Genetics *genetics = setup->model->genetics;
    const bool reading = codec->mode == CODEC_READ;
    Error invalid;
    settings_transfer(&setup->model->settings, &setup->settings, codec);
    codec_require(codec, setup_check(setup, &invalid));
    codec_bool(codec, &session->has_genome);
    if (session->has_genome && codec_require(codec, genetics) && genetics) {
        if (reading) { /* a gene that the input lacks must still be in its range */
            numbers_reset(&genetics->table, session->genome.genes);
        }
        numbers_transfer(&genetics->table, session->genome.genes, codec);
    }
    codec_bool(codec, &fresh);
    if (reading && !codec->broken) {
        session->world =
            fresh ? world_create(setup->model, &setup->settings) : world_read(setup->model, codec);
    } else if (!reading && !fresh) {
        world_write(session->world, codec);
    }
    if (session->world && !fresh) {
        census_transfer(&session->census, session->world, codec);
    } else if (session->world && reading) {
        census_open(&session->census, session->world);
    }
}

void keep_keyframe(Session *session, bool fresh) {
    Codec codec = codec_writer();
    transfer_state(session, fresh, &codec);
    timeline_add_keyframe(&session->timeline, session->world->step, codec.output, codec.at);
    free(codec.output);
}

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
