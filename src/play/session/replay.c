#include "play/session/replay.h"

#include "formats/warning.h"
#include "session_parts.h"

#include <stdlib.h>

typedef struct {
    Replay *replay;
    Session past; /* its setup and `step` are as of the last line, and its world as of the first */
    uint64_t step;
} Retelling;

static void add_line(Retelling *retelling, const Action *action) {
    Replay *replay = retelling->replay;
    buffer_add(&replay->text, action_format(action, retelling->past.setup.model).text);
    buffer_add(&replay->text, "\n");
    replay->line_count++;
    if (action_sets_map(action)) {
        replay->enclosures =
            reallocate(replay->enclosures, replay->enclosure_count + 1, sizeof(Enclosure));
        replay->enclosures[replay->enclosure_count++] = (Enclosure){replay->line_count, *action};
    }
}

/* The first line is always a `run`, so that no action is taken for a part of the first setup. */
static void run_to(Retelling *retelling, uint64_t step) {
    if (step > retelling->step || retelling->replay->line_count == 0) {
        const Duration time = {(double)(step - retelling->step), .in_steps = true};
        add_line(retelling, &(Action){.type = ACTION_RUN, .run.time = time});
    }
    retelling->step = step;
}

static bool add_maps(Retelling *retelling, const TimelineEntry *entry) {
    Setup *setup = &retelling->past.setup;
    Setup next = *setup;
    Codec codec = codec_reader(entry->bytes + 1, entry->size - 1, entry->version);
    transfer_settings(&next, &codec);
    if (codec.broken || next.model != setup->model) {
        return false;
    }
    for (uint32_t i = 0; i < next.model->settings.count; i++) {
        const Action set = action_set(setup_row(&next, i), setup_value(&next, i));
        if (action_sets_map(&set) && setup_differs(&next, setup, i)) {
            add_line(retelling, &set);
        }
    }
    *setup = next;
    return true;
}

/* The journal comes from a file, so only what belongs in one is let through. A seed that waits for
 * the next restart is left out, as a sweep would take it for the run's own. */
static bool add_entry(Retelling *retelling, const TimelineEntry *entry) {
    Setup *setup = &retelling->past.setup;
    Action action;
    Error ignored;
    run_to(retelling, entry->step);
    if (entry->size > 0 && entry->bytes[0] == '\0') {
        return add_maps(retelling, entry);
    }
    if (!action_parse(&action, (const char *)entry->bytes, setup, NULL, &ignored) ||
        !session_journals(&retelling->past, &action)) {
        return false;
    }
    if (action.type != ACTION_SET || action.set.setting != setup_row(setup, WORLD_SEED)) {
        add_line(retelling, &action);
    }
    return action_change_setup(&action, setup, &ignored);
}

static bool retell(Retelling *retelling, const Session *saved) {
    const Session *past = &retelling->past;
    const TimelineEntries *journal = &saved->timeline.journal;
    if (session_is_painted(past)) {
        retelling->replay->painting = terrain_copy(&past->world->terrain);
        retelling->replay->map = past->world->map.hash;
    }
    run_to(retelling, 0);
    if (past->has_genome) {
        add_line(retelling, &(Action){.type = ACTION_GENOME, .genome.chosen = past->genome});
    }
    for (uint32_t i = 0; i < journal->count; i++) {
        if (!add_entry(retelling, &journal->entries[i])) {
            return false;
        }
    }
    run_to(retelling, saved->world->step);
    return true;
}

bool replay_make(Replay *replay, Setup *first, const Session *saved, bool waits, Error *error) {
    const TimelineEntry *start = timeline_keyframe(&saved->timeline, 0);
    if (!start || start->step > 0) {
        return refuse(error, "its start is out of reach, as too much has been done since; it can "
                             "still be opened without --replay");
    }
    if (start->version < SAVE_VERSION) {
        warn("this run was begun by an earlier version, so its replay may take another course");
    }
    Retelling retelling = {replay, .past.setup = saved->setup};
    Codec codec = codec_reader(start->bytes, start->size, start->version);
    transfer_state(&retelling.past, false, &codec);
    *first = retelling.past.setup;
    const bool whole = !codec.broken && retell(&retelling, saved);
    if (whole && waits) {
        add_line(&retelling, &(Action){.type = ACTION_WAIT});
    }
    session_close(&retelling.past);
    return whole || refuse(error, "the save's record of its past is damaged");
}

void replay_free(Replay *replay) {
    free(replay->text.bytes);
    free(replay->enclosures);
    terrain_free(&replay->painting);
    *replay = (Replay){0};
}

bool replay_parse(const Replay *replay, uint32_t number, Action *action, const char *line,
                  const Setup *setup, Error *error) {
    for (uint32_t i = 0; i < replay->enclosure_count; i++) {
        if (replay->enclosures[i].line == number) {
            *action = replay->enclosures[i].action;
            return true;
        }
    }
    return action_parse(action, line, setup, NULL, error);
}

void replay_begin(const Replay *replay, Session *session, const Setup *setup) {
    begin_session(session, setup);
    if (replay && replay->painting.tiles && replay->map == session->world->map.hash) {
        world_repaint(session->world, &replay->painting);
        census_observe(&session->census, session->world);
    }
}

void replay_open(const Replay *replay, Session *session, const Setup *setup) {
    replay_begin(replay, session, setup);
    keep_keyframe(session, !session_is_painted(session));
}
