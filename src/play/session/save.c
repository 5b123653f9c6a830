#include "play/session/save.h"

#include "formats/envelope.h"
#include "formats/output.h"
#include "play/setup/scenario.h"
#include "session_parts.h"

#include <stdlib.h>

/* The scenario gives the model. */
static bool transfer_names(Setup *setup, Codec *codec) {
    codec_text(codec, setup->scenario, sizeof setup->scenario);
    const Input *scenario = builtin_find(builtin_scenarios, setup->scenario);
    if (!codec_require(codec, scenario) || !scenario) {
        return false;
    }
    if (codec->mode == CODEC_READ) {
        scenario_open(setup, scenario);
        settings_reset(&setup->model->settings, setup->settings);
        setup->seeded = true;
    }
    Error not_text;
    codec_text(codec, setup->title, sizeof setup->title);
    settings_transfer(&display_table, setup->display, codec);
    return codec_require(codec, text_check(setup->title, &not_text));
}

static void transfer(Session *session, Codec *codec) {
    if (transfer_names(&session->setup, codec)) {
        transfer_state(session, false, codec);
    }
    const World *world = session->world;
    if (codec->broken || !world) {
        return;
    }
    const uint64_t reach = MIN(world_steps(world, RECENT_SECONDS), world->step);
    history_transfer(&session->history, &session->previous, world, codec);
    timeline_transfer(&session->timeline, world->step - reach, world->step, codec);
    codec_require(codec, codec->at == codec->size);
}

void session_save(Session *session, FILE *file) {
    Codec codec = {.mode = CODEC_WRITE};
    transfer(session, &codec);
    envelope_write(file, codec.output, codec.at);
    free(codec.output);
}

bool session_save_file(Session *session, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, OUTPUT_REPLACE, error)) {
        return false;
    }
    session_save(session, output.file);
    return output_close(&output, error);
}

bool session_load(Session *session, const Input *input, Error *error) {
    Codec codec;
    *session = (Session){0};
    if (!envelope_open(input, &codec, error)) {
        return false;
    }
    transfer(session, &codec);
    if (codec.broken) {
        session_close(session);
        return refuse(error, "%s: the save is damaged: it holds values that no world can have",
                      input->name);
    }
    return true;
}

bool session_load_file(Session *session, const char *path, Error *error) {
    Input input;
    *session = (Session){0};
    const bool loaded = input_open(&input, path, error) && session_load(session, &input, error);
    input_close(&input);
    return loaded;
}
