/* What must hold of any rules. TERMARIUM_SEEDS asks for more worlds. */
#include "plain.h"
#include "stage.h"

static uint32_t worlds(uint32_t usually) {
    return seeds_wanted(usually, &(bool){false});
}

TEST(random_rules_agree_with_the_plain_evaluator) {
    uint64_t done[ACT_TYPES] = {0};
    for (uint32_t seed = 0; seed < worlds(26); seed++) {
        assert_true(plain_agrees(seed, 5, done, &(uint64_t){0}));
    }
    for (ActType type = 0; type < A_BEGIN; type++) {
        assert_in_range(done[type], 1, UINT32_MAX);
    }
}

static void shuffle(World *world, Dice *dice) {
    for (uint32_t s = 0; s < RULED_SPECIES; s++) {
        Population *population = &world->populations[s];
        for (uint32_t i = population->count; i > 1; i--) {
            Animal *other = population_at(population, dice_below(dice, i));
            memcpy(population->spare, other, population->stride);
            memmove(other, population_at(population, i - 1), population->stride);
            memcpy(population_at(population, i - 1), population->spare, population->stride);
        }
    }
    world->changes++;
}

static void assert_same_columns(const World *world, const World *other) {
    for (uint32_t i = 0; i < world->model->column_count; i++) {
        const char *name = world->model->columns[i].name;
        const double wanted = world_column(world, i);
        const double got = world_column(other, model_find_column(other->model, name));
        if (got != wanted && !(isnan(got) && isnan(wanted))) {
            fail_msg("%s is %.17g, not %.17g", name, got, wanted);
        }
    }
}

TEST(neither_a_save_nor_the_order_in_memory_changes_a_run) {
    for (uint32_t seed = 0; seed < worlds(10); seed++) {
        RuleWorld *drawn = rule_world_draw(1000 + seed, 0);
        World *world = world_create(drawn->model, &drawn->settings);
        World *shuffled = world_create(drawn->model, &drawn->settings);
        Dice dice = {.key = seed};
        for (uint32_t part = 0; part < 3; part++) {
            World *loaded = world_copied(world);
            assert_non_null(loaded);
            for (uint32_t i = 0; i < 6; i++) {
                shuffle(shuffled, &dice);
                world_step(world);
                world_step(shuffled);
                world_step(loaded);
            }
            assert_int_equal(world_hash(shuffled), world_hash(world));
            assert_int_equal(world_hash(loaded), world_hash(world));
            assert_same_columns(world, shuffled);
            assert_same_columns(world, loaded);
            world_destroy(loaded);
        }
        world_destroy(shuffled);
        world_destroy(world);
        rule_world_free(drawn);
    }
}

TEST(measures_change_no_run_however_often_they_are_read) {
    for (uint32_t seed = 0; seed < worlds(10); seed++) {
        RuleWorld *drawn[] = {rule_world_draw(2000 + seed, 0), rule_world_draw(2000 + seed, 5)};
        World *world = world_create(drawn[0]->model, &drawn[0]->settings);
        World *watched = world_create(drawn[1]->model, &drawn[1]->settings);
        for (uint32_t i = 0; i < 12; i++) {
            world_measure(watched, (double[COLUMNS_MAX]){0});
            world_step(watched);
            world_step(world);
        }
        assert_int_equal(world_hash(watched), world_hash(world));
        assert_same_columns(world, watched);
        world_destroy(watched);
        world_destroy(world);
        rule_world_free(drawn[0]);
        rule_world_free(drawn[1]);
    }
}

static double total(const World *world, uint32_t species, const char *ending) {
    char name[NAME_TEXT];
    print_to(name, sizeof name, "%s_%s", section_names[species], ending);
    return world_column(world, model_find_column(world->model, name));
}

/* Each id is born or arrives once, so what has arrived beyond that has become another. */
TEST(counts_add_up) {
    double changed = 0;
    for (uint32_t seed = 0; seed < worlds(10); seed++) {
        RuleWorld *drawn = rule_world_draw(3000 + seed, 0);
        World *world = world_create(drawn->model, &drawn->settings);
        uint32_t founders[RULED_SPECIES];
        for (uint32_t s = 0; s < RULED_SPECIES; s++) {
            founders[s] = count_of(world, s);
        }
        double entered = 0;
        while (world->step < 15) {
            world_step(world);
            entered = 0;
            for (uint32_t s = 0; s < RULED_SPECIES; s++) {
                const double came =
                    founders[s] + total(world, s, "born") + total(world, s, "arrived");
                const double went = total(world, s, "starved") + total(world, s, "eaten") +
                                    total(world, s, "died") + total(world, s, "removed");
                assert_near(count_of(world, s), came - went, 0);
                assert_in_range(count_of(world, s), 0, world->populations[s].limit);
                entered += came;
            }
            assert_true(entered >= (double)world->last_id);
        }
        changed += entered - (double)world->last_id;
        world_destroy(world);
        rule_world_free(drawn);
    }
    assert_true(changed > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rules_agree_with_the_plain_evaluator),
        cmocka_unit_test(neither_a_save_nor_the_order_in_memory_changes_a_run),
        cmocka_unit_test(measures_change_no_run_however_often_they_are_read),
        cmocka_unit_test(counts_add_up),
    };
    return cmocka_run_group_tests_name("random rules", tests, NULL, NULL);
}
