/* The rules of a lajfi step, on staged scenes and in whole worlds. */
#include "creatures.h"
#include "support/lineages.h"

#include <stdlib.h>

enum { IDS_MAX = 1024 };

/* The creature is as aggressive as can be. A peaceful neighbour is to its right, and a plant to its
 * left; a distance of 0 means that there is none. */
TEST(a_creature_chooses_in_order_and_pays_by_the_table) {
    static const struct {
        double energy, plant, neighbour, neighbours_energy, neighbours_age;
        const char *activity;
        double gain, stride;
    } scenes[] = {
        {50, 0, 0, 0, 0, "wandering", -0.2 - 0.3, 0.2},
        {50, 12.1, 0, 0, 0, "wandering", -0.5, 0.2},
        {50, 11.9, 0, 0, 0, "seeking a plant", -0.2 - 0.6, 0.4},
        {50, 2.1, 0, 0, 0, "seeking a plant", -0.8, 0.4},
        {50, 1.9, 0, 0, 0, "eating", 25 - 0.2, 0},
        {125, 1, 0, 0, 0, "eating", 24.8, 0},
        {125.1, 1, 0, 0, 0, "wandering", -0.5, 0.2},

        {60, 1, 2.9, 60, ADULT, "mating", -30 - 0.2, 0},
        {60, 0, 2.9, 60, ADULT, "mating", -30.2, 0},
        {59.9, 1, 2.9, 60, ADULT, "eating", 24.8, 0},
        {80, 1, 2.9, 59.9, ADULT, "eating", 24.8, 0},
        {80, 1, 2.9, 60, ADULT - 1, "eating", 24.8, 0},
        {70, 1, 3.1, 60, ADULT, "courting", -0.8, 0.4},
        {70, 1, 11.9, 60, ADULT, "courting", -0.8, 0.4},
        {70, 1, 12.1, 60, ADULT, "eating", 24.8, 0},
        {69.9, 1, 3.1, 60, ADULT, "eating", 24.8, 0},

        {50, 5, 2.9, 1000, ADULT, "attacking", -8 - 0.2, 0},
        {69.9, 0, 2.9, 10, ADULT, "attacking", 6.5 - 8 - 0.2, 0},
        {69.9, 1.9, 1, 10, ADULT, "attacking", -1.7, 0},
        {70, 0, 2.9, 10, ADULT, "wandering", -0.5, 0.2},
        {50, 2.8, 2.9, 10, ADULT, "seeking a plant", -0.8, 0.4},
        {50, 5, 3.1, 10, ADULT, "seeking a plant", -0.8, 0.4},
        {50, 5, 2.9, 10, ADULT - 1, "seeking a plant", -0.8, 0.4},
    };
    FOR_EACH(scene, scenes) {
        World *world = lajfi_with(BARE "plants.count=%d", scene->plant > 0);
        put_creature(world, 0, scene->energy, 1);
        lajfi_engine.feed(world, 0, at(world, 40 - scene->plant, 20), 1);
        if (scene->neighbour > 0) {
            put_creature(world, scene->neighbour, scene->neighbours_energy, 0)->age =
                (uint32_t)scene->neighbours_age;
        }
        world_step(world);
        const Animal *self = find(world, 1);
        assert_string_equal(lajfi_engine.activities[self->activity], scene->activity);
        assert_near(energy_of(world, 1), scene->energy + scene->gain, 1e-9);
        assert_near(distance(world, at(world, 40, 20), self->item.place), scene->stride, 1e-5);
        const double east = space_x(&world->space, self->item.place) - 40;
        assert_true(!is_doing(self, "courting") || east > 0.39);
        assert_true(!is_doing(self, "seeking a plant") || east < -0.39);
        world_destroy(world);
    }
}

TEST(with_costs_twice_the_founders_speed_costs_four_times_as_much) {
    World *world = lajfi_with(BARE "creature.speed_cost=on");
    set_gene(put_creature(world, 0, 50, 0), SPEED, 0.7);
    world_step(world);
    assert_near(energy_of(world, 1), 50 - 0.2 - 4 * 0.3, 1e-9);
    world_destroy(world);
}

TEST(a_child_starts_between_its_parents_who_then_rest_for_five_seconds) {
    World *world = lajfi_with(BARE FREE "creature.lifespan=1e3");
    put_creature(world, -1, 200, 0);
    put_creature(world, 1, 200, 0);
    world_step(world);
    assert_near(energy_of(world, 3), 40, 0);
    assert_near(energy_of(world, 2), 170, 0);
    assert_near(distance(world, find(world, 3)->item.place, at(world, 40, 20)), 0, 1e-5);
    assert_true(change(world, "creature.contact=100"));
    run(world, 49);
    assert_int_equal(GENETICS->kin_of(find(world, 1)).children, 1);
    world_step(world);
    assert_int_equal(GENETICS->kin_of(find(world, 1)).children, 2);
    world_destroy(world);
}

/* The strengths are 20 + 15 + 8 and 25 + 10 + 4. Any blow lies within the range of the guard, so
 * the mean blow wins with the chance of a win. */
TEST(aggression_and_strength_set_the_odds) {
    enum { TRIALS = 6000 };
    uint32_t attacks = 0;
    uint32_t wins = 0;
    World *world = lajfi_with(BARE);
    for (uint32_t i = 0; i < TRIALS; i++) {
        Animal *attacker = put_creature(world, 0, 40, 0.7);
        const uint64_t id = attacker->item.id;
        set_gene(attacker, LEVELS, 3);
        set_gene(attacker, CHILDREN, 4);
        put_creature(world, 1, 50, 0);
        world_step(world);
        attacks += is_doing(find(world, id), "attacking");
        wins += world_remove(world, 0, 2) == 1;
    }
    assert_chance(attacks, TRIALS, 0.7);
    assert_chance(wins, attacks, (43.0 / 39 - 0.6) / 0.8);
    world_destroy(world);
}

TEST(a_creature_attacks_at_most_once_a_second) {
    World *world = lajfi_with(BARE FREE "creature.contact=100");
    put_creature(world, 0, 50, 1);
    put_creature(world, 1, 1000, 0);
    for (uint32_t step = 0; step < 35; step++) {
        world_step(world);
        assert_int_equal(is_doing(find(world, 1), "attacking"), step % 10 == 0);
    }
    world_destroy(world);
}

/* A lone founder wanders, at 0.5 a step. */
TEST(death_comes_at_no_energy_or_at_a_minute) {
    static const struct {
        const char *words, *cause;
        uint32_t steps;
    } cases[] = {{"", "starved", 80}, {FREE, "aged", 600}};
    FOR_EACH(row, cases) {
        World *world = lajfi_with(BARE "creature.start=1 %s", row->words);
        run(world, row->steps - 1);
        assert_int_equal(count_of(world, 0), 1);
        world_step(world);
        assert_int_equal(count_of(world, 0), 0);
        assert_near(column(world, row->cause), 1, 0);
        world_destroy(world);
    }
}

TEST(a_plant_feeds_the_nearest_and_is_back_elsewhere_in_three_seconds) {
    World *world = lajfi_with(BARE FREE "plants.count=1");
    lajfi_engine.feed(world, 0, at(world, 40, 20), 1);
    put_creature(world, 1.5, 10, 0);
    put_creature(world, -1, 10, 0);
    world_step(world);
    assert_near(energy_of(world, 1), 10, 0);
    assert_near(energy_of(world, 2), 35, 0);
    world_remove(world, 0, 2);
    run(world, 29);
    assert_int_equal(world->foods[0].ripe, 0);
    world_step(world);
    assert_int_equal(world->foods[0].ripe, 1);
    assert_true(distance(world, world->foods[0].sites[0].place, at(world, 40, 20)) > 1);
    world_destroy(world);
}

TEST(the_count_keeps_between_the_minimum_and_the_cap) {
    static const struct {
        const char *words;
        uint32_t least, most;
    } cases[] = {
        {"creature.start=5 creature.minimum=3 plants.count=0", 3, 5},
        {"creature.start=0 creature.minimum=9 creature.cap=4", 4, 4},
        {"creature.cap=45 creature.minimum=45", 45, 45},
        {"creature.cap=45 creature.hungry=0 " FREE, 40, 45},
    };
    FOR_EACH(row, cases) {
        World *world = lajfi_with("%s", row->words);
        uint32_t least = UINT32_MAX;
        uint32_t most = 0;
        while (world->step < 200) {
            world_step(world);
            least = MIN(least, count_of(world, 0));
            most = MAX(most, count_of(world, 0));
        }
        assert_int_equal(least, row->least);
        assert_int_equal(most, row->most);
        world_destroy(world);
    }
}

/* What each creature should have, by id, going by the events that the world reports. */
typedef struct {
    double energy;
    Kin kin;
} Account;

static void enter_event(Account *accounts, const Event *event) {
    const char *text = lajfi_engine.genetics->event_texts[event->kind];
    Account *first = &accounts[event->ids[0]];
    Account *second = &accounts[event->ids[1]];
    Account *third = &accounts[event->ids[2]];
    if (strstr(text, "born")) {
        const uint32_t generation = 1 + MAX(second->kin.generation, third->kin.generation);
        *first = (Account){40, {{event->ids[1], event->ids[2]}, .generation = generation}};
        second->energy -= 30;
        third->energy -= 30;
        second->kin.children++;
        third->kin.children++;
    } else if (strstr(text, " ate ") || strstr(text, "fought")) {
        second->energy += (event->flash ? 0.65 * fmax(first->energy, 0) : 0) - 8;
        second->kin.kills += event->flash;
    }
}

/* Returns whether it has eaten a plant. */
static bool settle(Account *account, const Animal *animal) {
    const bool walked = is_doing(animal, "courting") || is_doing(animal, "seeking a plant");
    const double cost = 0.2 + 0.6 * walked + 0.3 * is_doing(animal, "wandering");
    const double expected = account->energy - (animal->age > 0 ? cost : 0);
    const bool ate = is_doing(animal, "eating") && energy_amount(animal->energy) > expected + 1;
    const Kin kin = GENETICS->kin_of(animal);
    account->energy = energy_amount(animal->energy);
    assert_near(account->energy, expected + 25 * ate, 1e-4);
    assert_memory_equal(&kin, &account->kin, offsetof(Kin, taxon));
    return ate;
}

TEST(energy_kin_and_counts_balance_at_every_step) {
    static Account accounts[IDS_MAX];
    World *world = lajfi_with("world.seed=3 creature.lifespan=1e3");
    for (uint32_t id = 1; id <= 40; id++) {
        accounts[id].energy = 40;
    }
    uint64_t seen = 0;
    uint64_t meals = 0;
    uint32_t top = 0;
    while (world->step < 1500) {
        world_step(world);
        assert_true(world->last_id < IDS_MAX && world->event_count - seen <= EVENTS_KEPT);
        for (; seen < world->event_count; seen++) {
            enter_event(accounts, &world->events[seen % EVENTS_KEPT]);
        }
        for (uint32_t i = 0; i < count_of(world, 0); i++) {
            Account *account = &accounts[animal_at(world, 0, i)->item.id];
            meals += settle(account, animal_at(world, 0, i));
            top = MAX(top, account->kin.generation);
        }
        assert_int_equal(world->foods[0].eaten, meals);
        assert_near(column(world, "generation"), top, 0);
        assert_near(column(world, "creatures"),
                    40 + column(world, "born") - column(world, "starved") - column(world, "killed"),
                    0);
    }
    assert_true(top > 5 && column(world, "killed") > 50 && column(world, "starved") > 50);
    world_destroy(world);
}

static void shuffle(const Population *population, Dice *dice) {
    for (uint32_t i = population->count; i > 1; i--) {
        Animal *last = population_at(population, i - 1);
        Animal *drawn = population_at(population, dice_below(dice, i));
        memcpy(population->spare, last, population->stride);
        memmove(last, drawn, population->stride);
        memcpy(drawn, population->spare, population->stride);
    }
}

static World *written_and_read(World *world) {
    Codec out = codec_writer();
    world_write(world, NULL, &out);
    Codec in = codec_reader(out.output, out.at, SAVE_VERSION);
    World *copy = world_read(lajfi_model(), NULL, &in);
    assert_non_null(copy);
    free(out.output);
    world_destroy(world);
    return copy;
}

/* Those that start on one spot are all equally near each other. */
TEST(neither_shuffling_nor_saving_changes_a_run) {
    static const char *const cases[] = {
        "world.seed=1",
        "world.edges=walls creature.cap=60 creature.minimum=50 creature.speed_cost=on",
        "world.width=9 world.height=5 creature.maturity=0 creature.start_energy=65",
        RADIATION
        "creature.founders=random creature.choosiness=0.6 plants.energy=60 creature.cap=150",
    };
    FOR_EACH(words, cases) {
        World *worlds[] = {lajfi_with("%s", *words), lajfi_with("%s", *words)};
        Dice dice = {.key = 1};
        for (uint32_t i = 0; i < 20; i++) {
            world_add(worlds[i % 2], 0, 1, &(Place){0, 0});
        }
        while (worlds[0]->step < 300) {
            shuffle(&worlds[1]->populations[0], &dice);
            worlds[1] = worlds[1]->step % 10 ? worlds[1] : written_and_read(worlds[1]);
            world_step(worlds[0]);
            world_step(worlds[1]);
            assert_int_equal(world_hash(worlds[1]), world_hash(worlds[0]));
            assert_same_lineage(worlds[1], worlds[0]);
        }
        assert_true(column(worlds[1], "born") > 0);
        world_destroy(worlds[0]);
        world_destroy(worlds[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_creature_chooses_in_order_and_pays_by_the_table),
        cmocka_unit_test(with_costs_twice_the_founders_speed_costs_four_times_as_much),
        cmocka_unit_test(a_child_starts_between_its_parents_who_then_rest_for_five_seconds),
        cmocka_unit_test(aggression_and_strength_set_the_odds),
        cmocka_unit_test(a_creature_attacks_at_most_once_a_second),
        cmocka_unit_test(death_comes_at_no_energy_or_at_a_minute),
        cmocka_unit_test(a_plant_feeds_the_nearest_and_is_back_elsewhere_in_three_seconds),
        cmocka_unit_test(the_count_keeps_between_the_minimum_and_the_cap),
        cmocka_unit_test(energy_kin_and_counts_balance_at_every_step),
        cmocka_unit_test(neither_shuffling_nor_saving_changes_a_run),
    };
    return cmocka_run_group_tests_name("creatures", tests, NULL, NULL);
}
