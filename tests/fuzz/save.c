/* The input is read as a save, and then as the contents of one, in a valid envelope. A session that
 * loads can be saved again, stepped, drawn and rewound. */
#include "play/session/save.h"
#include "formats/envelope.h"
#include "formats/newick.h"
#include "fuzz.h"
#include "play/session/session_parts.h"
#include "ui/playback.h"

#include <stdlib.h>

enum { REWIND_STEPS_MAX = 20, FEW_ANIMALS = 30 };

static void save_and_load(Session *session) {
    Sink sink;
    Session again;
    Error error;
    sink_open(&sink);
    session_save(session, sink.file);
    const Input written = sink_close(&sink);
    require(session_load(&again, &written, &error), "a written save loads");
    require(world_hash(again.world) == world_hash(session->world), "the same world");
    session_close(&again);
    free(sink.bytes);
}

/* A keyframe starts with its settings. */
static bool has_small_past(const Session *session) {
    const TimelineEntries *keyframes = &session->timeline.keyframes;
    bool small = true;
    for (uint32_t i = 0; i < keyframes->count; i++) {
        Setup setup = session->setup;
        Codec codec = codec_reader(keyframes->entries[i].bytes, keyframes->entries[i].size,
                                   keyframes->entries[i].version);
        transfer_settings(&setup, &codec);
        small &= is_small(setup.model, setup.settings.values);
    }
    return small;
}

/* Shows all that is remembered, and steps as far as the next census. */
static void show_lineage(App *app, Session *session) {
    static const PanelName panels[] = {PANEL_TREE, PANEL_FAMILY, PANEL_GALLERY};
    Error error;
    Sink sink;
    sink_open(&sink);
    newick_write(sink.file, session->world);
    sink_close(&sink);
    free(sink.bytes);
    for (size_t i = 0; i < COUNT(panels); i++) {
        playback_try_by_hand(app, &(Action){.type = ACTION_SHOW, .panel = panels[i]}, &error);
        draw_screen(app, 40, 12);
    }
    app_ui(app)->type->handle(app_ui(app), (Gesture){.key = 'd'});
    draw_screen(app, 40, 12);
    while (world_animals(session->world) <= FEW_ANIMALS &&
           session->world->step % world_steps(session->world, CENSUS_SECONDS) != 0) {
        session_step(session);
    }
}

static void play(Session *session) {
    const Action rewind = {.type = ACTION_REWIND, .rewind = {.amount = 2, .in_steps = true}};
    const Action inspect = action_pick(ACTION_INSPECT, 0);
    App *app = open_screen(session);
    Error error;
    playback_step(app);
    draw_screen(app, 80, 24);
    if (has_small_past(session) &&
        session_rewind_cost(session, rewind.rewind) <= REWIND_STEPS_MAX) {
        playback_try_by_hand(app, &rewind, &error);
    }
    if (session->world->lineage) {
        show_lineage(app, session);
    }
    playback_try_by_hand(app, &inspect, &error);
    draw_screen(app, 40, 12);
    app_destroy(app);
}

static void load(const Input *input) {
    Session session;
    Error error;
    if (session_load(&session, input, &error) &&
        is_small(session.setup.model, session.world->settings.values)) {
        save_and_load(&session);
        play(&session);
    }
    session_close(&session);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    clear_up();
    load(&(Input){.name = "fuzz.save", .bytes = bytes, .size = size});
    Sink sink;
    sink_open(&sink);
    envelope_write(sink.file, bytes, size);
    const Input wrapped = sink_close(&sink);
    load(&wrapped);
    free(sink.bytes);
    return 0;
}
