#include "play/session/save.h"

#include "formats/envelope.h"
#include "formats/output.h"
#include "play/setup/scenario.h"
#include "session_parts.h"

#include <stdlib.h>
#include <string.h>

/* In format 1, the scenario gives the model. */
static const Model *model_of_scenario(const char *scenario) {
    const Input *builtin = builtin_find(builtin_scenarios, scenario);
    Setup opened = {0};
    if (builtin) {
        scenario_open(&opened, builtin);
    }
    return opened.model;
}

/* The scenario's name goes into the names of files, so it has to be one that the program gave. */
static bool transfer_names(Setup *setup, Codec *codec) {
    char scenario[NAME_TEXT];
    memcpy(scenario, setup->scenario, sizeof scenario);
    codec_text(codec, scenario, sizeof scenario);
    const Model *model =
        codec->version == 1 ? model_of_scenario(scenario) : transfer_model(setup->model, codec);
    if (!codec_require(codec, model) || !model) {
        return false;
    }
    if (codec->mode == CODEC_READ) {
        setup_reset(setup, model);
        setup->seeded = true;
        if (builtin_find(builtin_scenarios, scenario)) {
            memcpy(setup->scenario, scenario, sizeof scenario);
        }
    }
    Error not_text;
    codec_text(codec, setup->title, sizeof setup->title);
    numbers_transfer(&display_table, setup->display, codec);
    return codec_require(codec, text_check(setup->title, &not_text));
}

/* These come last, and only for a world from a file. The name goes into the names of files. */
static void transfer_card(Setup *setup, Codec *codec) {
    const bool reading = codec->mode == CODEC_READ;
    const char *usual = scenario_baseline(setup).description;
    if (reading ? codec->at == codec->size : !*setup->name && setup->description == usual) {
        setup->description = usual;
        return;
    }
    char description[VALUE_TEXT];
    Error not_text;
    print_to(description, sizeof description, "%s", setup->description ? setup->description : "");
    codec_text(codec, setup->name, sizeof setup->name);
    codec_text(codec, description, sizeof description);
    if (codec_require(codec, !strchr(setup->name, '/') && text_check(setup->name, &not_text) &&
                                 text_check(description, &not_text))) {
        setup->description = *description ? text_keep(description) : NULL;
    }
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
    transfer_card(&session->setup, codec);
    codec_require(codec, codec->at == codec->size);
}

void session_save(Session *session, FILE *file) {
    Codec codec = codec_writer();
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
    session->altered = true;
    return true;
}

bool session_load_file(Session *session, const char *path, Error *error) {
    Input input;
    *session = (Session){0};
    const bool loaded = input_open(&input, path, error) && session_load(session, &input, error);
    input_close(&input);
    return loaded;
}

static bool check_settings(const Setup *setup, const Ini *ini, Error *error) {
    if (setup_check(setup, error)) {
        return true;
    }
    const IniEntry *blamed = error->setting ? setup_find_entry(setup, ini, error->setting) : NULL;
    return blamed && blame_line(error, ini->name, blamed->line);
}

static bool open_settings(Session *session, const Input *input, double seed, Error *error) {
    Ini ini = {0};
    Setup setup;
    const bool read = ini_read(&ini, input, error) && scenario_read_base(&setup, &ini, error) &&
                      scenario_read_values(&setup, &ini, error) &&
                      check_settings(&setup, &ini, error);
    ini_free(&ini);
    if (read) {
        setup_seed(&setup, setup.seeded ? setup.settings.values[WORLD_SEED] : seed);
        session_open(session, &setup);
    }
    return read;
}

bool session_open_file(Session *session, const char *path, double seed, Error *error) {
    Input input;
    *session = (Session){0};
    const bool opened = input_open(&input, path, error) &&
                        (is_save(&input) ? session_load(session, &input, error)
                                         : open_settings(session, &input, seed, error));
    input_close(&input);
    return opened;
}
