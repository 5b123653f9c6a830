/* A script that passes its check plays on a screen, with each `run` cut to a step. Each of its
 * actions can be written as a line that reads back. */
#include "fuzz.h"
#include "play/setup/scenario.h"
#include "ui/playback.h"

#include <stdlib.h>
#include <string.h>

enum { CUES_MAX = 40 };

/* Without these, a script can name no file outside the working folder. */
static bool names_other_folders(const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '/' || (i > 0 && bytes[i] == '.' && bytes[i - 1] == '.')) {
            return true;
        }
    }
    return false;
}

static void complete_first_line(const Input *input, const Setup *setup) {
    Lines lines = {.input = input};
    Buffer offers = {0};
    Error error;
    const char *line = lines_next(&lines, &error);
    action_complete(line ? line : "", setup, &offers);
    free(offers.bytes);
}

static void write_and_read(const Action *action, const Setup *setup) {
    const ActionLine line = action_format(action, setup->model);
    Action again;
    Error error;
    require(action_parse(&again, line.text, setup, "", &error), line.text);
    require(strcmp(action_format(&again, setup->model).text, line.text) == 0, line.text);
    require(action->type != ACTION_CAPTION || strcmp(again.caption.text, action->caption.text) == 0,
            line.text);
}

static bool stays_small(Setup setup, const Action *action) {
    Error error;
    action_change_setup(action, &setup, &error);
    return is_small(setup.model, setup.settings.values);
}

static void play(const Script *script, const Overrides *overrides, Session *session) {
    App *app = open_screen(session);
    Director director;
    director_start(&director, script, overrides, NO_LIMIT, false);
    for (uint32_t i = 0; i < CUES_MAX; i++) {
        Action action;
        Error error;
        const Cue cue = director_next(&director, session, &action, &error);
        if (cue == CUE_STEP) {
            playback_step(app);
            director.run_limit.end = 0;
        } else if (cue == CUE_ACTION && stays_small(session->setup, &action)) {
            write_and_read(&action, &session->setup);
            playback_try_by_hand(app, &action, &error);
        } else {
            break;
        }
    }
    draw_screen(app, 60, 16);
    app_destroy(app);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    clear_up();
    if (names_other_folders(bytes, size)) {
        return 0;
    }
    Script script = {.input = {.name = "fuzz.script", .bytes = bytes, .size = size}};
    Override seed = {"seed", "world.seed", "1"};
    const Overrides overrides = {.list = &seed, .count = size % 2};
    Setup setup;
    Error error;
    scenario_open(&setup, DEFAULT_SCENARIO);
    setup.settings.values[setup.model->foods[0].sites] =
        setup.settings.values[setup.model->species[0].start] = 8;
    complete_first_line(&script.input, &setup);
    if (script_check(&script, &setup, NULL, &overrides, &error) &&
        is_small(setup.model, setup.settings.values)) {
        Session session;
        overrides_win(&overrides, false, &setup);
        session_open(&session, &setup);
        play(&script, &overrides, &session);
        session_close(&session);
    }
    script_close(&script);
    return 0;
}
