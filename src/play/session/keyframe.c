/* The state of a session at one step, as bytes. */
#include "session_parts.h"

#include "formats/map.h"
#include "play/setup/edit.h"

#include <stdlib.h>
#include <string.h>

static const Model *transfer_statements(const Model *model, Declaration *all, Codec *codec) {
    const bool reading = codec->mode == CODEC_READ;
    codec_u32(codec, &all->statement_count, STATEMENTS_MAX);
    for (uint32_t i = 0; i < all->statement_count; i++) {
        Statement *statement = &all->statements[i];
        char texts[2][KIND_NAME];
        uint32_t type = statement->type;
        Error unfit;
        print_to(texts[0], KIND_NAME, "%s", reading ? "" : statement->section);
        print_to(texts[1], KIND_NAME, "%s", reading ? "" : statement->name);
        codec_text(codec, texts[0], KIND_NAME);
        codec_text(codec, texts[1], KIND_NAME);
        codec_u32(codec, &type, STATEMENT_TYPES - 1);
        codec_reals(codec, &statement->standard, 1, NUMBER_MAX);
        codec_reals(codec, &statement->low, 1, NUMBER_MAX);
        codec_reals(codec, &statement->high, 1, NUMBER_MAX);
        statement->section = text_keep(texts[0]);
        statement->name = text_keep(texts[1]);
        statement->type = type;
        if (reading && !catalogue_check_statement(model, all->statements, i, statement, &unfit)) {
            return NULL;
        }
    }
    return reading ? catalogue_restate(model, all->statements, all->statement_count) : model;
}

/* Reading gives NULL, and breaks the codec, if there can be no such model. */
const Model *transfer_model(const Model *model, Codec *codec) {
    Declaration declaration = model ? model->declaration : (Declaration){0};
    char name[NAME_TEXT];
    Error unknown;
    print_to(name, sizeof name, "%s", model ? model->name : "");
    codec_text(codec, name, sizeof name);
    codec_u32(codec, &declaration.count, KINDS_MAX);
    const bool reading = codec->mode == CODEC_READ;
    model = reading ? model_find(name, &unknown) : model;
    for (uint32_t i = 0; model && i < declaration.count; i++) {
        DeclaredKind kind = reading ? (DeclaredKind){0} : declaration.kinds[i];
        codec_text(codec, kind.name, sizeof kind.name);
        codec_text(codec, kind.plural, sizeof kind.plural);
        codec_u32(codec, &kind.like, LIKENESSES - 1);
        if (reading) {
            model = catalogue_check_kind(model, &kind, &unknown) ? catalogue_add_kind(model, &kind)
                                                                 : NULL;
        }
    }
    if (model && codec->version >= 3) {
        model = transfer_statements(model, &declaration, codec);
    }
    return codec_require(codec, model) ? model : NULL;
}

/* What is read passes the checks of a user's file. */
static void transfer_grid(const char **grid, Codec *codec) {
    uint32_t size = *grid ? (uint32_t)strlen(*grid) : 0;
    codec_count(codec, &size, (GRID_SIDE_MAX + 1) * GRID_SIDE_MAX, 1);
    if (size == 0 || codec->broken) {
        return;
    }
    const bool reading = codec->mode == CODEC_READ;
    char *bytes = reading ? allocate(size + 1, 1) : duplicate(*grid);
    codec_bytes(codec, bytes, size);
    if (reading) {
        Error invalid;
        *grid = grid_read(&(Input){"", (const uint8_t *)bytes, .size = size}, &invalid);
        codec_require(codec, *grid);
    }
    free(bytes);
}

/* A map from a file is stored, as the file may change or go. */
void transfer_settings(Setup *setup, Codec *codec) {
    Settings *settings = &setup->settings;
    const Model *model = codec->version >= 3 ? transfer_model(setup->model, codec) : NULL;
    setup->model = model ? model : setup->model;
    model_transfer_settings(setup->model, settings, NULL, codec);
    Terrain map = settings->contents ? *(const Terrain *)settings->contents : (Terrain){0};
    if (codec->version > 1) {
        terrain_transfer(&map, codec);
    }
    if (codec->mode == CODEC_READ) {
        settings->contents = maps_keep(map);
    }
    for (uint32_t i = 0; i < setup->model->layer_count; i++) {
        transfer_grid(&settings->grids[i], codec);
    }
    Error invalid;
    codec_require(codec, setup_check(setup, &invalid));
}

void transfer_state(Session *session, bool fresh, Codec *codec) {
    Setup *setup = &session->setup;
    const bool reading = codec->mode == CODEC_READ;
    transfer_settings(setup, codec);
    const Genetics *genetics = setup->model->genetics;
    codec_bool(codec, &session->has_genome);
    if (session->has_genome && codec_require(codec, genetics) && genetics) {
        if (reading) { /* a gene that the input lacks must still be in its range */
            numbers_reset(&genetics->table, session->genome.genes);
        }
        numbers_transfer(&genetics->table, session->genome.genes, codec);
    }
    codec_bool(codec, &fresh);
    if (reading && !codec->broken) {
        session->world = fresh ? world_create(setup->model, &setup->settings)
                               : world_read(setup->model, &setup->settings, codec);
    } else if (!reading && !fresh) {
        world_write(session->world, &setup->settings, codec);
    }
    if (session->world && !fresh) {
        census_transfer(&session->census, session->world, codec);
    } else if (session->world && reading) {
        census_open(&session->census, session->world);
    }
}

Setup session_first_setup(const Session *session) {
    const TimelineEntry *keyframe = timeline_keyframe(&session->timeline, 0);
    Setup setup = session->setup;
    if (keyframe) {
        Codec codec = codec_reader(keyframe->bytes, keyframe->size, keyframe->version);
        transfer_settings(&setup, &codec);
    }
    return setup;
}

/* Those of a save before format 3 do not say which model they are of. */
static void renew_keyframes(Session *session) {
    TimelineEntries *keyframes = &session->timeline.keyframes;
    for (TimelineEntry *old = keyframes->entries; old < keyframes->entries + keyframes->count;
         old++) {
        Session past = {.setup = session->setup};
        Codec reader = codec_reader(old->bytes, old->size, old->version);
        Codec writer = codec_writer();
        if (old->version < 3 && (transfer_state(&past, false, &reader), !reader.broken)) {
            transfer_state(&past, false, &writer);
            keyframes->memory += writer.at - old->size;
            free(old->bytes);
            *old = (TimelineEntry){old->step, writer.output, (uint32_t)writer.at, writer.version};
        }
        world_destroy(past.world);
    }
}

bool change_kinds(Session *session, const Setup *setup, bool renamed, Error *error) {
    const Model *model = setup->model;
    const Model *old = renamed ? model : session->world->model;
    const Census census = session->census;
    Settings before = session->world->settings;
    Settings in_force = setup->settings;
    if (renamed && !settings_rename(&before, session->world->model, model, error)) {
        return false;
    }
    settings_carry(&model->settings, &in_force, &old->settings, &before);
    for (uint32_t i = 0; i < model->settings.count; i++) {
        if (!model->rows[i].at_restart) {
            settings_put(&model->settings, &in_force, i, setup_value(setup, i));
        }
    }
    model_resolve(model, &in_force, true);
    if (!model->engine->web->check(model, &in_force, error) ||
        (!renamed && !world_check_change(session->world, model, &in_force, error))) {
        return false;
    }
    renew_keyframes(session);
    session->world->model = old; /* so that a renamed kind is known */
    session->world = world_change_model(session->world, model, &in_force);
    for (uint32_t s = 0; s < model->species_count; s++) {
        const uint32_t from = model_kind_named(old, model->species[s].name);
        session->census.tallies[s] = from == NONE ? (Tally){0} : census.tallies[from];
    }
    return true;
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
