/* A model that gains a cause of death keeps its hashes, and opens what was saved before. */
#include "models/flock/flock.h"
#include "sim/world.h"
#include "support/scratch.h"

#include <stdlib.h>

static void describe_with_another_fate(Model *model) {
    flock_engine.describe(model);
    model->fates[model->fate_count++] = (Fate){"struck", "were struck by lightning"};
}

static World *after_a_minute(const Model *model) {
    Settings settings;
    settings_reset(&model->settings, &settings);
    settings.values[WORLD_SEED] = 1;
    World *world = world_create(model, &settings);
    while (world_seconds(world) < 60) {
        world_step(world);
    }
    return world;
}

static void another_fate_changes_nothing_until_it_strikes(void **state) {
    (void)state;
    const uint64_t pinned = UINT64_C(0x73353ff6f023328d); /* in samples/pinned.txt */
    Engine engine = flock_engine;
    engine.describe = describe_with_another_fate;
    Model *before = model_create(&flock_engine, &(Declaration){.engine = "flock"});
    Model *after = model_create(&engine, &before->declaration);
    World *old = after_a_minute(before);
    Codec writer = codec_writer();
    world_write(old, &writer);
    Codec reader = codec_reader(writer.output, writer.at, SAVE_VERSION);
    World *read = world_read(after, &reader);
    assert_non_null(read);
    assert_int_equal(world_hash(read), pinned);
    read->populations[0].deaths[after->fate_count - 1]++;
    assert_int_not_equal(world_hash(read), pinned);
    free(writer.output);
    world_destroy(read);
    world_destroy(old);
    model_destroy(after);
    model_destroy(before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_fate_changes_nothing_until_it_strikes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
