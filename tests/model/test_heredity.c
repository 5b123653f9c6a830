/* The flock model's multipliers: how they are handed on, what they do, and what they cost. */
#include "stage.h"
#include "traits.h"

#include <stdlib.h>

#define CALM EMPTY NO_URGES NO_BIRTHS
#define FERTILE                                                                                    \
    "prey.birth_rate=30 prey.maturity=0 prey.cap=2000 predator.birth_rate=30 predator.maturity=0 " \
    "predator.cap=2000 predator.reach=0 "
#define MUTATION(most)                                                                             \
    "prey.speed_mutation=" #most " prey.vigilance_mutation=" #most                                 \
    " prey.flocking_mutation=" #most " predator.speed_mutation=" #most " "
#define COSTS                                                                                      \
    "prey.speed_cost=0.4 prey.vigilance_cost=0.3 prey.flocking_cost=0.1 predator.speed_cost=0.8 "
#define BRISK                                                                                      \
    "prey.start=60 prey.maturity=0.5 prey.cooldown=0.5 prey.breed_energy=25 prey.birth_rate=1 "    \
    "prey.cap=150 predator.maturity=0.5 predator.breed_energy=50 predator.birth_rate=1 "

enum { PARENTS = 1000 };

static const char *const trait_columns[FLOCK_TRAITS] = {"prey_speed", "prey_vigilance",
                                                        "prey_flocking", "predator_speed"};

static uint32_t bearer_of(uint32_t trait) {
    return trait == PREDATOR_SPEED_TRAIT ? PREDATOR : PREY;
}

static uint64_t put_endowed(World *world, uint32_t species, Place place, Vec velocity,
                            Traits traits) {
    return endow(world, put(world, species, place, velocity, 150), traits);
}

typedef struct {
    double least, most, mean;
    uint32_t near; /* within 0.1 of the parents' value */
} Brood;

/* Parents with `value` for every multiplier have one child each. */
static Brood brood_of(const char *words, uint32_t trait, double value) {
    const uint32_t species = bearer_of(trait);
    World *world = world_with(EMPTY FERTILE "world.width=4000 world.height=4000 %s", words);
    for (uint32_t i = 0; i < PARENTS; i++) {
        put_endowed(world, species, at(world, 4 * i, 4 * i), (Vec){0, 0},
                    (Traits){value, value, value});
    }
    run(world, 1);
    assert_int_equal(count_of(world, species), 2 * PARENTS);
    Brood brood = {.least = HUGE_VAL};
    for (uint32_t i = 0; i < 2 * PARENTS; i++) {
        const Animal *animal = animal_at(world, species, i);
        const double own = trait_of_animal(animal, &flock_model()->traits[trait]);
        if (animal->item.id <= PARENTS) {
            assert_near(own, value, 0);
        } else {
            brood = (Brood){MIN(brood.least, own), MAX(brood.most, own), brood.mean + own / PARENTS,
                            brood.near + (fabs(own - value) < 0.1)};
        }
    }
    assert_near(column(world, trait_columns[trait]), (value + brood.mean) / 2, 1e-9);
    world_destroy(world);
    return brood;
}

/* Changes have a triangular distribution, so three in four are within half the most. */
TEST(a_child_differs_from_its_parent_by_at_most_the_mutation) {
    for (uint32_t trait = 0; trait < FLOCK_TRAITS; trait++) {
        const Brood brood = brood_of(MUTATION(0.2), trait, 1.5);
        assert_between(brood.least, 1.3, 1.33);
        assert_between(brood.most, 1.67, 1.7);
        assert_near(brood.mean, 1.5, 4 * 0.2 / sqrt(6 * PARENTS));
        assert_chance(brood.near, PARENTS, 0.75);
    }
}

TEST(each_mutation_touches_its_own_trait_and_the_others_are_copied) {
    static const char *const mutations[FLOCK_TRAITS] = {
        "prey.speed_mutation=0.2", "prey.vigilance_mutation=0.2", "prey.flocking_mutation=0.2",
        "predator.speed_mutation=0.2"};
    for (uint32_t mutated = 0; mutated < FLOCK_TRAITS; mutated++) {
        for (uint32_t trait = 0; trait < FLOCK_TRAITS; trait++) {
            const Brood brood = brood_of(mutations[mutated], trait, 0.7001);
            assert_int_equal(brood.least == 0.7001, trait != mutated);
            assert_int_equal(brood.most == 0.7001, trait != mutated);
        }
    }
}

TEST(no_mutation_leaves_the_range) {
    static const double lowest[FLOCK_TRAITS] = {0.25, 0, 0, 0.25};
    for (uint32_t trait = 0; trait < FLOCK_TRAITS; trait++) {
        assert_near(brood_of(MUTATION(1), trait, 0.3).least, lowest[trait], 0);
        assert_near(brood_of(MUTATION(1), trait, 2.9).most, 3, 0);
    }
}

/* An animal keeps between half its top speed and its top speed. */
TEST(speed_multiplies_every_limit_on_speed) {
    static const struct {
        uint32_t species;
        bool meets_other;
        double multiplier;
        float from;
        double to;
    } cases[] = {
        {PREY, false, 1.5, 500, 72},    {PREY, false, 1.5, 1, 36},
        {PREY, false, 0.25, 48, 12},    {PREY, true, 2, 500, 172},
        {PREY, false, 3, 0, 72},        {PREDATOR, false, 1.25, 500, 50},
        {PREDATOR, true, 0.5, 500, 33}, {PREDATOR, true, 3, 1, 99},
    };
    FOR_EACH(row, cases) {
        World *world = world_with(CALM "prey.fear=1e-6");
        const uint64_t id = put_endowed(world, row->species, at(world, 100, 100),
                                        (Vec){row->from, 0}, (Traits){row->multiplier, 1, 1});
        if (row->meets_other) {
            put(world, !row->species, at(world, 100, 140), (Vec){0, 0}, 100);
        }
        run(world, 1);
        assert_near(length_of(find(world, id)->velocity), row->to, 1e-3);
        assert_near(distance(world, at(world, 100, 100), find(world, id)->item.place),
                    row->to / SECOND, 1e-3);
        world_destroy(world);
    }
}

/* The plain radius is 60. A step of fear is worth 2.3 × 90 / 30 units a second. */
TEST(vigilance_multiplies_the_fear_radius) {
    static const struct {
        double vigilance, distance;
        bool flees;
    } cases[] = {{1, 59, true},  {1, 61, false},  {0.5, 29, true}, {0.5, 31, false},
                 {3, 179, true}, {3, 181, false}, {0, 1, false}};
    FOR_EACH(row, cases) {
        World *world = world_with(CALM "prey.fear=2.3 predator.reach=0");
        const uint64_t id = put_endowed(world, PREY, at(world, 100, 470), (Vec){45, 0},
                                        (Traits){1, row->vigilance, 1});
        put(world, PREDATOR, at(world, 100, row->distance - 10), (Vec){0, 0}, 100); /* wrapped */
        run(world, 1);
        assert_near(find(world, id)->velocity.y, row->flees ? -6.9 : 0, 1e-3);
        world_destroy(world);
    }
}

/* The neighbour is ahead, and heads down. A step of an urge is worth three times its weight. */
TEST(flocking_multiplies_alignment_and_cohesion) {
    static const double multipliers[] = {0, 0.5, 1, 3};
    FOR_EACH(multiplier, multipliers) {
        World *world = world_with(CALM "prey.flocking=1");
        const uint64_t id = put_endowed(world, PREY, at(world, 100, 100), (Vec){30, 0},
                                        (Traits){1, 1, *multiplier});
        put(world, PREY, at(world, 130, 100), (Vec){0, 30}, 100);
        run(world, 1);
        assert_near(find(world, id)->velocity.x, 30 + 1.8 * *multiplier, 1e-3);
        assert_near(find(world, id)->velocity.y, 3 * *multiplier, 1e-3);
        world_destroy(world);
    }
}

TEST(speed_costs_by_its_square_and_the_others_in_proportion) {
    static const struct {
        uint32_t species;
        Traits traits;
        double burn; /* a second */
    } cases[] = {
        {PREY, {1, 1, 1}, 1},       {PREY, {1.5, 1, 1}, 1.5},   /* 1 + 0.4 × 1.25 */
        {PREY, {0.5, 1, 1}, 0.7},                               /* 1 - 0.4 × 0.75 */
        {PREY, {1, 3, 1}, 1.6},                                 /* 1 + 0.3 × 2 */
        {PREY, {1, 1, 0}, 0.9},                                 /* 1 - 0.1 */
        {PREY, {2, 0.5, 2}, 2.15},                              /* 1 + 1.2 - 0.15 + 0.1 */
        {PREDATOR, {1, 1, 1}, 1.7}, {PREDATOR, {2, 1, 1}, 4.1}, /* 1.7 + 0.8 × 3 */
    };
    FOR_EACH(row, cases) {
        World *world = world_with(CALM COSTS);
        const uint64_t id =
            put_endowed(world, row->species, at(world, 1, 1), (Vec){0, 0}, row->traits);
        run(world, 2 * SECOND);
        assert_near(energy_of(world, id), 150 - 2 * row->burn, 1e-9);
        world_destroy(world);
    }
}

TEST(savings_never_become_an_income) {
    World *world = world_with(CALM "prey.speed_cost=5 prey.vigilance_cost=5");
    const uint64_t id = put_endowed(world, PREY, at(world, 1, 1), (Vec){0, 0}, (Traits){0.5, 0, 1});
    run(world, SECOND);
    assert_near(energy_of(world, id), 150, 0);
    world_destroy(world);
}

/* What a species will burn in the next step, at COSTS. */
static double burn_of(const World *world, uint32_t species) {
    double sum = 0;
    for (uint32_t i = 0; i < count_of(world, species); i++) {
        const Animal *animal = animal_at(world, species, i);
        if (species == PREY) {
            sum += 0.2 +
                   0.4 * pow(trait_of_animal(animal, &flock_model()->traits[PREY_SPEED_TRAIT]), 2) +
                   0.3 * trait_of_animal(animal, &flock_model()->traits[VIGILANCE_TRAIT]) +
                   0.1 * trait_of_animal(animal, &flock_model()->traits[FLOCKING_TRAIT]);
        } else {
            sum +=
                0.9 +
                0.8 * pow(trait_of_animal(animal, &flock_model()->traits[PREDATOR_SPEED_TRAIT]), 2);
        }
    }
    return sum / SECOND;
}

/* None dies in this time. Each animal's burn is rounded to a 30,000th. */
TEST(energy_balances_with_the_costs_at_every_step) {
    World *world = world_with(BRISK MUTATION(0.5) COSTS "predator.reach=0");
    while (world_seconds(world) < 4) {
        const double prey =
            column(world, "prey_energy") - 9 * column(world, "food_eaten") - burn_of(world, PREY);
        const double predators = column(world, "predator_energy") - burn_of(world, PREDATOR);
        world_step(world);
        assert_near(column(world, "prey_energy") - 9 * column(world, "food_eaten"), prey,
                    count_of(world, PREY) / 60000.0);
        assert_near(column(world, "predator_energy"), predators,
                    count_of(world, PREDATOR) / 60000.0);
    }
    assert_true(column(world, "prey_born") > 50 && column(world, "predators_born") > 5);
    world_destroy(world);
}

/* A mutation too small to count takes the same code as a real one. */
TEST(it_is_off_by_default_and_costs_alone_change_nothing) {
    World *plain = world_with(BRISK);
    World *costly = world_with(BRISK COSTS);
    World *barely = world_with(BRISK COSTS MUTATION(0.00001));
    run(plain, 4 * SECOND);
    run(costly, 4 * SECOND);
    run(barely, 4 * SECOND);
    assert_true(column(plain, "prey_born") > 50);
    assert_false(world_has_traits(plain) || world_has_traits(costly));
    assert_true(world_has_traits(barely));
    assert_int_equal(world_hash(costly), world_hash(plain));
    assert_int_equal(world_hash(barely), world_hash(plain));
    world_destroy(plain);
    world_destroy(costly);
    world_destroy(barely);
}

TEST(the_means_of_no_animals_are_one_without_heredity_and_missing_with_it) {
    World *world = world_with(EMPTY);
    FOR_EACH(name, trait_columns) {
        assert_near(column(world, *name), 1, 0);
    }
    assert_true(change(world, MUTATION(0.1)));
    FOR_EACH(name, trait_columns) {
        assert_true(isnan(column(world, *name)));
    }
    world_destroy(world);
}

TEST(every_multiplier_is_in_the_hash) {
    static const Traits kinds[] = {{1, 1, 1}, {1.0001, 1, 1}, {1, 1.0001, 1}, {1, 1, 1.0001}};
    uint64_t hashes[COUNT(kinds)];
    World *world = world_with(EMPTY);
    Animal *animal = put(world, PREY, at(world, 1, 1), (Vec){0, 0}, 50);
    for (size_t i = 0; i < COUNT(kinds); i++) {
        endow(world, animal, kinds[i]);
        hashes[i] = world_hash(world);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(hashes[i], hashes[earlier]);
        }
    }
    world_destroy(world);
}

static World *copy_of(const World *world) {
    Codec writer = codec_writer();
    world_write(world, NULL, &writer);
    Codec reader = codec_reader(writer.output, writer.at, SAVE_VERSION);
    World *copy = world_read(flock_model(), NULL, &reader);
    free(writer.output);
    assert_non_null(copy);
    return copy;
}

/* Traits go on acting after their mutations are turned off. */
TEST(a_saved_world_goes_on_with_its_traits) {
    static const char *const changes[] = {"", MUTATION(0)};
    FOR_EACH(words, changes) {
        World *world = world_with(BRISK MUTATION(1) COSTS);
        run(world, 3 * SECOND);
        assert_true(change(world, *words));
        World *copy = copy_of(world);
        FOR_EACH(name, trait_columns) {
            assert_true(column(world, *name) != 1);
            assert_near(column(copy, *name), column(world, *name), 1e-12);
        }
        run(world, 2 * SECOND);
        run(copy, 2 * SECOND);
        assert_int_equal(world_hash(copy), world_hash(world));
        world_destroy(world);
        world_destroy(copy);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_differs_from_its_parent_by_at_most_the_mutation),
        cmocka_unit_test(each_mutation_touches_its_own_trait_and_the_others_are_copied),
        cmocka_unit_test(no_mutation_leaves_the_range),
        cmocka_unit_test(speed_multiplies_every_limit_on_speed),
        cmocka_unit_test(vigilance_multiplies_the_fear_radius),
        cmocka_unit_test(flocking_multiplies_alignment_and_cohesion),
        cmocka_unit_test(speed_costs_by_its_square_and_the_others_in_proportion),
        cmocka_unit_test(savings_never_become_an_income),
        cmocka_unit_test(energy_balances_with_the_costs_at_every_step),
        cmocka_unit_test(it_is_off_by_default_and_costs_alone_change_nothing),
        cmocka_unit_test(the_means_of_no_animals_are_one_without_heredity_and_missing_with_it),
        cmocka_unit_test(every_multiplier_is_in_the_hash),
        cmocka_unit_test(a_saved_world_goes_on_with_its_traits),
    };
    return cmocka_run_group_tests_name("heredity", tests, NULL, NULL);
}
