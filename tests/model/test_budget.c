/* The default values of the flock model's energy budget, each seen in what animals do. */
#include "stage.h"

#define ALONE EMPTY STILL NO_BURN
#define EAGER "prey.birth_rate=30 predator.birth_rate=30 " /* a birth whenever one is allowed */

static const Vec at_rest = {0, 0};
static const Place middle = {SPACE_SPAN / 2, SPACE_SPAN / 2};

static const struct {
    uint32_t species, start, cap;
    double energy_min, energy_max, burn, breed_energy, birth_rate;
} kinds[] = {
    {PREY, 120, 360, 50, 80, 1, 90, 0.22},
    {PREDATOR, 8, 60, 80, 120, 1.7, 135, 0.035},
};

static uint64_t put_adult(World *world, uint32_t species, double energy) {
    Animal *animal = put(world, species, middle, at_rest, energy);
    animal->age = 10 * SECOND;
    return animal->item.id;
}

/* Steps until a column changes, and counts the steps; 0 if a minute is not enough. */
static uint32_t steps_until(World *world, const char *name) {
    const double before = column(world, name);
    for (uint32_t steps = 1; steps <= 60 * SECOND; steps++) {
        world_step(world);
        if (column(world, name) != before) {
            return steps;
        }
    }
    return 0;
}

static const char *const counts[] = {"prey", "predators"};

TEST(a_world_starts_with_120_prey_and_8_predators) {
    World *world = world_with("world.seed=1");
    FOR_EACH(kind, kinds) {
        assert_int_equal(count_of(world, kind->species), kind->start);
        for (uint32_t i = 0; i < kind->start; i++) {
            const Animal *animal = animal_at(world, kind->species, i);
            assert_between(energy_amount(animal->energy), kind->energy_min, kind->energy_max);
            assert_int_equal(animal->age, 0);
        }
    }
    world_destroy(world);
}

TEST(food_starts_ripe_at_450_sites_spread_evenly) {
    World *world = world_with("world.seed=1");
    assert_int_equal(world->foods[0].count, 450);
    assert_near(column(world, "food"), 450, 0);
    uint32_t quarters[4] = {0};
    for (uint32_t i = 0; i < 450; i++) {
        const Place place = world->foods[0].sites[i].place;
        quarters[(place.x < middle.x) * 2 + (place.y < middle.y)]++;
    }
    FOR_EACH(quarter, quarters) {
        assert_chance(*quarter, 450, 0.25);
    }
    world_destroy(world);
}

TEST(a_morsel_gives_9_and_is_back_after_18_seconds) {
    World *world = world_with(ALONE NO_BIRTHS "food.sites=1");
    const uint64_t id = put(world, PREY, world->foods[0].sites[0].place, at_rest, 50)->item.id;
    assert_int_equal(steps_until(world, "food_eaten"), 1);
    assert_near(energy_of(world, id), 59, 0);
    assert_near(column(world, "food"), 0, 0);
    assert_int_equal(steps_until(world, "food_eaten"), 18 * SECOND);
    assert_near(energy_of(world, id), 68, 0);
    world_destroy(world);
}

TEST(a_capture_gives_40_and_takes_5_seconds_to_digest) {
    World *world = world_with(ALONE NO_BIRTHS);
    const uint64_t id = put_adult(world, PREDATOR, 50);
    put_adult(world, PREY, 1);
    put_adult(world, PREY, 500);
    assert_int_equal(steps_until(world, "prey_eaten"), 1);
    assert_near(energy_of(world, id), 90, 0);
    assert_int_equal(steps_until(world, "prey_eaten"), 5 * SECOND);
    assert_near(energy_of(world, id), 130, 0);
    assert_int_equal(world->event_count, 2);
    assert_memory_equal(&world->events[1].place, &middle, sizeof middle);
    world_destroy(world);
}

TEST(a_meal_needs_hunger_and_reach_and_is_never_clipped) {
    static const struct {
        uint32_t species;
        float gap;
        double before, after;
    } cases[] = {
        {PREY, 7.99F, 130, 139},     {PREY, 8.01F, 50, 50},     {PREY, 0, 130.5, 130.5},
        {PREDATOR, 6.99F, 200, 240}, {PREDATOR, 7.01F, 50, 50}, {PREDATOR, 0, 200.5, 200.5},
    };
    FOR_EACH(row, cases) {
        World *world = world_with(ALONE "food.sites=1");
        const Place site = world->foods[0].sites[0].place;
        if (row->species == PREDATOR) {
            put(world, PREY, site, at_rest, 50);
        }
        const Place place = space_shifted(&world->space, site, (Vec){row->gap, 0});
        const uint64_t id = put(world, row->species, place, at_rest, row->before)->item.id;
        world_step(world);
        assert_near(energy_of(world, id), row->after, 0);
        world_destroy(world);
    }
}

TEST(prey_burn_1_and_predators_1_7_a_second_and_die_at_zero) {
    FOR_EACH(kind, kinds) {
        World *world = world_with(EMPTY);
        const uint64_t id = put_adult(world, kind->species, 10 * kind->burn);
        run(world, SECOND);
        assert_near(energy_of(world, id), 9 * kind->burn, 1e-9);
        assert_int_equal(steps_until(world, counts[kind->species]), 9 * SECOND);
        assert_int_equal(world->populations[kind->species].deaths[FATE_STARVED], 1);
        assert_int_equal(steps_until(world, counts[kind->species]), 0); /* none comes back */
        world_destroy(world);
    }
}

TEST(breeding_takes_more_than_90_or_135_and_halves_it) {
    FOR_EACH(kind, kinds) {
        World *world = world_with(ALONE EAGER);
        put_adult(world, kind->species, kind->breed_energy);
        assert_int_equal(steps_until(world, counts[kind->species]), 0);

        const uint64_t parent = put_adult(world, kind->species, kind->breed_energy + 0.002);
        assert_int_equal(steps_until(world, counts[kind->species]), 1);
        assert_near(energy_of(world, parent), kind->breed_energy / 2 + 0.001, 1e-9);
        assert_near(energy_of(world, parent + 1), kind->breed_energy / 2 + 0.001, 1e-9);
        const Animal *child = find(world, parent + 1);
        assert_int_equal(child->age, 0);
        assert_between(distance(world, middle, child->item.place), 1, 10);
        world_destroy(world);
    }
}

TEST(breeding_waits_for_age_10_and_then_for_12_seconds) {
    FOR_EACH(kind, kinds) {
        World *world = world_with(ALONE EAGER);
        const uint64_t parent = put(world, kind->species, middle, at_rest, 1000)->item.id;
        assert_int_equal(steps_until(world, counts[kind->species]), 10 * SECOND);
        const Place child = find(world, parent + 1)->item.place;
        assert_int_equal(world_remove_near(world, kind->species, child, 1), 1);
        assert_int_equal(steps_until(world, counts[kind->species]), 12 * SECOND);
        world_destroy(world);
    }
}

/* With every animal able at every step, and each child taken away again. */
TEST(the_able_breed_at_0_22_and_0_035_a_second) {
    enum { PARENTS = 2000, STEPS = 20 * SECOND };
    FOR_EACH(kind, kinds) {
        World *world = world_with(ALONE "prey.cap=4000 predator.cap=4000 prey.cooldown=0 "
                                        "predator.cooldown=0 world.width=1e5 world.height=1e5");
        Population *population = &world->populations[kind->species];
        world_add(world, kind->species, PARENTS, NULL);
        for (uint32_t step = 0; step < STEPS; step++) {
            for (uint32_t i = 0; i < population->count; i++) {
                Animal *animal = population_at(population, i);
                animal->energy = energy_from(150);
                animal->age = 10 * SECOND;
                animal->fate = animal->item.id > PARENTS ? FATE_REMOVED : FATE_ALIVE;
            }
            population_bury(population);
            world_step(world);
        }
        assert_chance(population->born, PARENTS * STEPS, kind->birth_rate / SECOND);
        world_destroy(world);
    }
}

TEST(births_and_additions_stop_at_360_and_60) {
    FOR_EACH(kind, kinds) {
        World *world = world_with(ALONE EAGER);
        for (uint32_t i = 0; i < kind->cap - 5; i++) {
            put_adult(world, kind->species, 1000);
        }
        run(world, 3);
        assert_int_equal(count_of(world, kind->species), kind->cap);
        assert_int_equal(world_add(world, kind->species, 1, NULL), 0);
        assert_int_equal(world_remove(world, kind->species, 7), 7);
        assert_int_equal(world_add(world, kind->species, 100, NULL), 7);
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_starts_with_120_prey_and_8_predators),
        cmocka_unit_test(food_starts_ripe_at_450_sites_spread_evenly),
        cmocka_unit_test(a_morsel_gives_9_and_is_back_after_18_seconds),
        cmocka_unit_test(a_capture_gives_40_and_takes_5_seconds_to_digest),
        cmocka_unit_test(a_meal_needs_hunger_and_reach_and_is_never_clipped),
        cmocka_unit_test(prey_burn_1_and_predators_1_7_a_second_and_die_at_zero),
        cmocka_unit_test(breeding_takes_more_than_90_or_135_and_halves_it),
        cmocka_unit_test(breeding_waits_for_age_10_and_then_for_12_seconds),
        cmocka_unit_test(the_able_breed_at_0_22_and_0_035_a_second),
        cmocka_unit_test(births_and_additions_stop_at_360_and_60),
    };
    return cmocka_run_group_tests_name("budget", tests, NULL, NULL);
}
