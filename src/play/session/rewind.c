/* Going back: a keyframe is opened, and the steps and actions since it are taken again. */
#include "session_parts.h"

#include <stdlib.h>
#include <string.h>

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

/* No line can hold a map's tiles, so a new map is noted as a NUL and then all the settings. */
void note_in_journal(Session *session, const Action *action, uint64_t step) {
    if (!action_sets_map(action)) {
        const ActionLine line = action_format(action, session->setup.model);
        timeline_add_action(&session->timeline, step, line.text, strlen(line.text));
        return;
    }
    Codec codec = codec_writer();
    codec_bytes(&codec, &(char){0}, 1);
    transfer_settings(&session->setup, &codec);
    timeline_add_action(&session->timeline, step, codec.output, codec.at);
    free(codec.output);
}

static void take_settings_again(Session *session, const TimelineEntry *entry) {
    Setup setup = session->setup;
    Codec codec = codec_reader(entry->bytes + 1, entry->size - 1, entry->version);
    Error ignored;
    transfer_settings(&setup, &codec);
    if (!codec.broken && world_configure(session->world, &setup.settings, &ignored)) {
        session->setup = setup;
    }
}

/* The journal may come from a file, so only what belongs in one is obeyed. */
static void take_again(Session *session, const TimelineEntry *entry) {
    Action action;
    Error ignored;
    if (entry->size > 0 && entry->bytes[0] == '\0') {
        take_settings_again(session, entry);
    } else if (action_parse(&action, (const char *)entry->bytes, &session->setup, NULL, &ignored) &&
               session_journals(session, &action)) {
        take_effect(session, &action, &ignored);
    }
}

static void take_actions_again(Session *session) {
    const TimelineEntries *journal = &session->timeline.journal;
    for (uint32_t i = 0; i < journal->count; i++) {
        if (journal->entries[i].step == session->world->step) {
            take_again(session, &journal->entries[i]);
        }
    }
}

/* To just before the actions at `target`. */
static bool go_back(Session *session, uint64_t target) {
    if (!open_keyframe(session, timeline_keyframe(&session->timeline, target))) {
        return false;
    }
    timeline_cut(&session->timeline, target);
    while (session->world->step < target) {
        take_actions_again(session);
        take_step(session, NULL);
    }
    return true;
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
    const uint64_t target = target_of(session, action->rewind);
    if (target == session->world->step) {
        return true;
    }
    if (!go_back(session, target)) {
        return refuse(error, "cannot rewind: the save's record of its past is damaged");
    }
    take_actions_again(session);
    return true;
}

void session_write_past(Session *copy, Duration time, Codec *codec) {
    if (go_back(copy, target_of(copy, time))) {
        transfer_state(copy, false, codec);
    }
}

void session_read_past(Session *session, Duration time, Codec *codec) {
    const uint64_t target = target_of(session, time);
    Session past = {.setup = session->setup};
    transfer_state(&past, false, codec);
    session_close(&past);
    if (!codec->broken) {
        timeline_cut(&session->timeline, target);
        timeline_add_keyframe(&session->timeline, target, codec->input, codec->size);
    }
}
