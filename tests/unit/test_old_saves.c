/* A save opens and goes on the same when the program has changed around it. */
#include "models/web/web.h"
#include "play/session/save.h"
#include "support/scratch.h"

#include <stdlib.h>

static void describe_with_another_fate(Model *model) {
    web_engine.describe(model);
    model->fates[model->fate_count++] = (Fate){"struck", "were struck by lightning"};
}

static void a_model_may_gain_a_cause_of_death(void **state UNUSED) {
    Engine engine = web_engine;
    Preset preset = flock_preset;
    engine.describe = describe_with_another_fate;
    preset.engine = &engine;
    Model *before = model_create(&(Declaration){.preset = &flock_preset});
    Model *after = model_create(&(Declaration){.preset = &preset});
    Settings settings;
    settings_reset(&before->settings, &settings);
    settings.values[WORLD_SEED] = 1;
    World *old = world_create(before, &settings);
    Codec writer = codec_writer();
    world_write(old, NULL, &writer);
    Codec reader = codec_reader(writer.output, writer.at, SAVE_VERSION);
    World *read = world_read(after, NULL, &reader);
    while (world_seconds(read) < 60) {
        world_step(read);
    }
    assert_int_equal(read->populations[0].count, 202); /* as in samples/pinned.txt */
    free(writer.output);
    world_destroy(read);
    world_destroy(old);
    model_destroy(after);
    model_destroy(before);
}

/* Back to the first keyframe, and on from there. */
static uint64_t hash_of_sequel(const char *name, const Model **model) {
    Session session;
    Error error;
    assert_true(session_load_file(&session, scratch_print("tests/samples/%s.save", name), &error));
    uint64_t hash = 0;
    for (uint32_t round = 0; round < 2; round++) {
        for (uint32_t i = 0; i < 60; i++) {
            session_step(&session);
        }
        hash = stir(hash, world_hash(session.world));
        assert_true(session_act(
            &session, &(Action){.type = ACTION_REWIND, .rewind = {.amount = 1e4}}, &error));
    }
    *model = session.setup.model;
    session_close(&session);
    return hash;
}

static void every_default_may_change(void **state UNUSED) {
    static const char *const samples[] = {"flock-1", "lajfi-1", "web-2", "radiation-2", "kinds-3"};
    for (size_t i = 0; i < COUNT(samples); i++) {
        const Model *model = NULL;
        const uint64_t before = hash_of_sequel(samples[i], &model);
        for (Setting *row = model->rows; row < model->rows + model->settings.count; row++) {
            row->standard = row->type <= SETTING_WHOLE && !row->syntax ? 1 : row->standard;
        }
        assert_int_equal(hash_of_sequel(samples[i], &model), before);
        catalogue_clear();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_model_may_gain_a_cause_of_death),
                                       cmocka_unit_test(every_default_may_change)};
    return cmocka_run_group_tests(tests, scratch_open, scratch_close);
}
