/* The state of a session at one step, as bytes. */
#include "session_parts.h"

#include <stdlib.h>

/* A map from a file is stored, as the file may change or go. */
void transfer_settings(Setup *setup, Codec *codec) {
    Settings *settings = &setup->settings;
    settings_transfer(&setup->model->settings, settings, codec);
    Terrain map = settings->contents ? *(const Terrain *)settings->contents : (Terrain){0};
    if (codec->version > 1) {
        terrain_transfer(&map, codec);
    }
    if (codec->mode == CODEC_READ) {
        settings->contents = maps_keep(map);
    }
    Error invalid;
    codec_require(codec, setup_check(setup, &invalid));
}

void transfer_state(Session *session, bool fresh, Codec *codec) {
    Setup *setup = &session->setup;
    const Genetics *genetics = setup->model->genetics;
    const bool reading = codec->mode == CODEC_READ;
    transfer_settings(setup, codec);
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
    /* A lineage makes a keyframe large, but not slow to replay. */
    session->timeline.most_memory =
        session->world->lineage && world_animals(session->world) < MANY_ANIMALS ? SMALL_WORLD_MEMORY
                                                                                : 0;
    timeline_add_keyframe(&session->timeline, session->world->step, codec.output, codec.at);
    free(codec.output);
}
