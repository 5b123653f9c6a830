/* Counts the allocations of the whole process, so that those made inside libc count too. */
#include "webs.h"

#include <stdlib.h>

static volatile size_t allocations;

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||                               \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CAN_COUNT true
void __sanitizer_malloc_hook(const volatile void *block, size_t size);

void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    (void)block;
    (void)size;
    allocations++;
}
#elif defined(__GLIBC__)
#define CAN_COUNT true
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved
void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    allocations++;
    return __libc_realloc(block, size);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#else
#define CAN_COUNT false
#endif

/* When no population can outgrow its memory. */
static size_t allocations_in(World *world, uint32_t steps) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        world_reserve(world, s, POPULATION_MAX);
    }
    const size_t before = allocations;
    run(world, steps);
    return allocations - before;
}

TEST(a_step_allocates_nothing) {
    if (!CAN_COUNT) {
        skip();
    }
    const size_t at_first = allocations;
    World *world = world_with(
        "prey.birth_rate=30 prey.breed_energy=1 prey.maturity=1 prey.cooldown=1 prey.burn=3");
    assert_true(allocations > at_first); /* the counting works */

    assert_int_equal(allocations_in(world, 5 * SECOND), 0);
    assert_true(change(world, "prey.cap=1000 world.edges=walls prey.flock_radius=5"));
    assert_int_equal(allocations_in(world, 5 * SECOND), 0);
    assert_true(column(world, "prey_born") > 360);
    assert_true(column(world, "prey_eaten") > 0 && column(world, "prey_starved") > 0);
    world_destroy(world);
}

TEST(nor_does_a_step_with_heredity) {
    if (!CAN_COUNT) {
        skip();
    }
    World *world = world_with("prey.birth_rate=30 prey.breed_energy=1 prey.maturity=1 "
                              "prey.speed_mutation=1 prey.vigilance_mutation=1 prey.speed_cost=1");
    assert_int_equal(allocations_in(world, 4 * SECOND), 0);
    assert_true(column(world, "prey_speed") != 1 && column(world, "prey_vigilance") != 1);
    world_destroy(world);
}

TEST(nor_does_a_step_of_any_web) {
    if (!CAN_COUNT) {
        skip();
    }
    for (uint32_t seed = 0; seed < 30; seed++) {
        World *world = random_web(seed, 150);
        Dice dice = {.key = seed};
        for (uint32_t i = 0; i < 4; i++) {
            assert_int_equal(allocations_in(world, SECOND), 0);
            meddle_at_random(world, &dice);
        }
        world_destroy(world);
    }
}

TEST(nor_does_a_step_of_lajfi) {
    if (!CAN_COUNT) {
        skip();
    }
    World *world = lajfi_with("creature.cap=50 creature.choosiness=0.8 creature.form=on "
                              "plants.kinds=2 plants.tolerance=9");
    assert_int_equal(allocations_in(world, 300), 0);
    assert_true(change(world, "creature.cap=400 creature.minimum=300 creature.contact=1"));
    assert_int_equal(allocations_in(world, 100), 0);
    assert_true(column(world, "born") > 0 && column(world, "killed") > 0);
    world_destroy(world);
}

/* From 10 animals to over 1000, where the crowding limit is 28,284. */
TEST(memory_follows_the_animals_and_changes_no_run) {
    static const char boom[] = "s0.start=10 s0.birth_rate=2 s0.breed_energy=0 s0.maturity=0 "
                               "s0.cooldown=0.5 s0.burn=0 s0.migrants=600";
    World *grown = world_of_model(web_model(2, 1), boom);
    World *roomy = world_of_model(web_model(2, 1), boom);
    world_reserve(roomy, 0, POPULATION_MAX);
    assert_int_equal(roomy->populations[0].capacity, 28284);
    while (count_of(grown, 0) < 1000) {
        assert_in_range(grown->populations[0].capacity, 0, MAX(2 * count_of(grown, 0), 64));
        world_step(grown);
        world_step(roomy);
        assert_int_equal(world_hash(grown), world_hash(roomy));
    }
    world_destroy(grown);
    world_destroy(roomy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_allocates_nothing),
        cmocka_unit_test(nor_does_a_step_with_heredity),
        cmocka_unit_test(nor_does_a_step_of_any_web),
        cmocka_unit_test(nor_does_a_step_of_lajfi),
        cmocka_unit_test(memory_follows_the_animals_and_changes_no_run),
    };
    return cmocka_run_group_tests_name("allocation", tests, NULL, NULL);
}
