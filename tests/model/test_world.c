/* What can be done to a world between steps: changing it, searching it, saving it. */
#include "stage.h"

#include <stdlib.h>

static uint64_t hash_after_a_while(World *world) {
    run(world, 2 * SECOND);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

TEST(one_seed_gives_one_run) {
    const uint64_t hash = hash_after_a_while(world_with("world.seed=7"));
    assert_int_equal(hash_after_a_while(world_with("world.seed=7")), hash);
    assert_int_equal(hash_after_a_while(world_with("world.seed=7 prey.cap=9000")), hash);
    assert_int_not_equal(hash_after_a_while(world_with("world.seed=8")), hash);
}

TEST(a_setting_acts_at_once_unless_it_waits_for_a_restart) {
    World *world = world_with("world.seed=7");
    assert_true(change(world, "world.seed=8 world.width=99 prey.start=1 food.sites=2 prey.burn=3"));
    assert_int_equal(hash_after_a_while(world),
                     hash_after_a_while(world_with("world.seed=7 prey.burn=3")));
}

TEST(a_lowered_cap_kills_none) {
    World *world = world_with("predator.start=0");
    assert_true(change(world, "prey.cap=10"));
    run(world, SECOND);
    assert_int_equal(count_of(world, PREY), 120);
    assert_int_equal(world_add(world, PREY, 1, NULL), 0);
    world_destroy(world);
}

TEST(brushes_act_around_a_place_and_across_the_seam) {
    World *world = world_with(EMPTY);
    const Place corner = at(world, 0, 0);
    const uint64_t far = put(world, PREY, at(world, 41, 0), (Vec){0, 0}, 50)->item.id;
    assert_int_equal(world_add(world, PREY, 15, &corner), 15);
    assert_int_equal(world_remove_near(world, PREDATOR, corner, 40), 0);
    assert_int_equal(world_remove_near(world, PREY, corner, 40), 15);
    assert_int_equal(animal_at(world, PREY, 0)->item.id, far);
    assert_int_equal(world_remove(world, PREY, 99), 1);
    assert_int_equal(world->populations[PREY].deaths[FATE_REMOVED], 16);
    world_destroy(world);
}

TEST(the_food_brush_ripens_only_the_sites_under_it) {
    static Snapshot before;
    World *world = world_with("world.seed=1");
    run(world, 10 * SECOND);
    snapshot_take(&before, world);
    const uint32_t ripe_before = world->foods[0].ripe;
    uint32_t ripened = 0;
    web_engine.feed(world, 0, at(world, 0, 0), 150);
    for (uint32_t i = 0; i < 450; i++) {
        const bool under = distance(world, at(world, 0, 0), world->foods[0].sites[i].place) <= 150;
        assert_int_equal(world->foods[0].growth[i], under ? 0 : before.growth[0][i]);
        ripened += under && before.growth[0][i];
    }
    assert_true(ripened > 0);
    assert_int_equal(world->foods[0].ripe, ripe_before + ripened);
    world_destroy(world);
}

TEST(animals_are_found_by_id_by_place_and_in_turn) {
    World *world = world_with(EMPTY);
    assert_null(world_nearest(world, at(world, 0, 0), NONE).animal);
    for (uint32_t id = 1; id <= 4; id++) {
        put(world, id % 2, at(world, 100 * id, 0), (Vec){0, 0}, 50);
    }
    world_remove_near(world, PREY, at(world, 200, 0), 1);
    assert_null(world_find(world, 2).animal);
    assert_int_equal(world_find(world, 3).species, PREDATOR);
    assert_ptr_equal(world_nearest(world, at(world, 950, 0), NONE).animal, find(world, 1));
    assert_ptr_equal(world_next(world, 1, false).animal, find(world, 3));
    assert_ptr_equal(world_next(world, 4, false).animal, find(world, 1));
    assert_ptr_equal(world_next(world, 2, true).animal, find(world, 1));
    assert_ptr_equal(world_next(world, 1, true).animal, find(world, 4));
    world_destroy(world);
}

static Codec bytes_of(const World *world) {
    Codec codec = codec_writer();
    world_write(world, NULL, &codec);
    return codec;
}

static World *world_of(const uint8_t *bytes, size_t size) {
    Codec codec = codec_reader(bytes, size, SAVE_VERSION);
    return world_read(flock_model(), NULL, &codec);
}

TEST(writing_and_reading_change_nothing) {
    static const struct {
        const char *start, *later;
        uint32_t steps;
    } cases[] = {
        {"world.seed=1", "", 0},
        {"world.seed=9007199254740991", "", 30 * SECOND},
        {"world.width=333.3", "world.edges=walls prey.cap=5 food.regrow=0.7", 15 * SECOND},
        {EMPTY, "", 1},
    };
    FOR_EACH(row, cases) {
        World *world = world_with("%s", row->start);
        run(world, row->steps);
        assert_true(change(world, row->later));
        const uint64_t hash = world_hash(world);
        const Codec first = bytes_of(world);
        assert_int_equal(world_hash(world), hash);

        World *copy = world_of(first.output, first.at);
        assert_non_null(copy);
        assert_int_equal(world_hash(copy), hash);
        const Codec second = bytes_of(copy);
        assert_int_equal(second.at, first.at);
        assert_memory_equal(second.output, first.output, first.at);
        assert_int_equal(hash_after_a_while(copy), hash_after_a_while(world));
        free(first.output);
        free(second.output);
    }
}

static Codec small_save(void) {
    World *world = world_with("prey.start=6 predator.start=2 food.sites=20 world.width=99");
    run(world, SECOND);
    const Codec codec = bytes_of(world);
    world_destroy(world);
    return codec;
}

TEST(a_world_cut_short_is_refused) {
    const Codec save = small_save();
    for (size_t size = 0; size < save.at; size++) {
        assert_null(world_of(save.output, size));
    }
    free(save.output);
}

TEST(a_damaged_world_is_refused_or_runs_on) {
    const Codec save = small_save();
    uint32_t refused = 0;
    for (size_t i = 0; i < save.at; i++) {
        const uint8_t bit = (uint8_t)(1 << stir(0, i) % 8);
        save.output[i] ^= bit;
        World *world = world_of(save.output, save.at);
        save.output[i] ^= bit;
        refused += !world;
        if (world) {
            run(world, 2);
            assert_true(isfinite(column(world, "prey_energy")));
            world_destroy(world);
        }
    }
    assert_in_range(refused, 1, save.at - 1);
    free(save.output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_seed_gives_one_run),
        cmocka_unit_test(a_setting_acts_at_once_unless_it_waits_for_a_restart),
        cmocka_unit_test(a_lowered_cap_kills_none),
        cmocka_unit_test(brushes_act_around_a_place_and_across_the_seam),
        cmocka_unit_test(the_food_brush_ripens_only_the_sites_under_it),
        cmocka_unit_test(animals_are_found_by_id_by_place_and_in_turn),
        cmocka_unit_test(writing_and_reading_change_nothing),
        cmocka_unit_test(a_world_cut_short_is_refused),
        cmocka_unit_test(a_damaged_world_is_refused_or_runs_on),
    };
    return cmocka_run_group_tests_name("world", tests, NULL, NULL);
}
