/* What selection does in 10,000 steps. By default over two seeds; TERMARIUM_SEEDS=30 takes that
 * many, and prints the figures that termarium-models(7) quotes. */
#include "genes.h"

static uint32_t seeds;
static bool in_full;

/* At the end, over the seeds that are still alive. */
typedef struct {
    uint32_t alive, evolved; /* seeds; the evolved are past generation 80 */
    uint32_t moderate;       /* seeds with a mean speed from 0.25 to 0.65 */
    double creatures, generation, speed;
    double least_generation, least_speed, most_speed;
    double slowest_ever, fastest_ever; /* of any creature, sampled each second */
} Outcome;

static void add_run(Outcome *outcome, World *world) {
    while (world->step < 10000) {
        run(world, 10);
        for (uint32_t i = 0; i < count_of(world, 0); i++) {
            const double speed =
                trait_of_animal(animal_at(world, 0, i), &lajfi_model()->traits[SPEED]);
            outcome->slowest_ever = fmin(outcome->slowest_ever, speed);
            outcome->fastest_ever = fmax(outcome->fastest_ever, speed);
        }
    }
    assert_near(world->last_id, 40 + column(world, "born"), 0); /* no newcomers */
    if (count_of(world, 0) > 0) {
        outcome->alive++;
        outcome->evolved += column(world, "generation") > 80;
        outcome->moderate += fabs(column(world, "mean_speed") - 0.45) <= 0.2;
        outcome->creatures += count_of(world, 0);
        outcome->generation += column(world, "generation");
        outcome->speed += column(world, "mean_speed");
        outcome->least_generation = fmin(outcome->least_generation, column(world, "generation"));
        outcome->least_speed = fmin(outcome->least_speed, column(world, "mean_speed"));
        outcome->most_speed = fmax(outcome->most_speed, column(world, "mean_speed"));
    }
}

static Outcome outcome_of(const char *title, const char *words) {
    Outcome outcome = {.least_generation = HUGE_VAL, .least_speed = 1, .slowest_ever = 1};
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        World *world = lajfi_with("world.seed=%u %s", seed, words);
        add_run(&outcome, world);
        world_destroy(world);
    }
    if (in_full) {
        print_message("%s, %u seeds: %u alive, %u past generation 80, %u of moderate speed\n"
                      "    mean %.1f creatures, generation %.1f (at least %.0f)\n"
                      "    mean speed %.3f (%.3f to %.3f by seed), %.4f to %.4f in any creature\n",
                      title, seeds, outcome.alive, outcome.evolved, outcome.moderate,
                      outcome.creatures / outcome.alive, outcome.generation / outcome.alive,
                      outcome.least_generation, outcome.speed / outcome.alive, outcome.least_speed,
                      outcome.most_speed, outcome.slowest_ever, outcome.fastest_ever);
    }
    return outcome;
}

TEST(free_speed_rises) {
    const Outcome outcome = outcome_of("lajfi", "");
    assert_between(outcome.evolved, 0.9 * seeds, seeds);
    assert_between(outcome.least_speed, 0.7, 1);
}

/* Some 40 creatures are few enough for chance to carry the odd seed out of the band. */
TEST(costly_speed_settles) {
    const Outcome outcome = outcome_of("lajfi-costs", "creature.speed_cost=on plants.regrow=2");
    assert_between(outcome.evolved, 0.9 * seeds, seeds);
    assert_between(outcome.speed / outcome.alive, 0.25, 0.65);
    assert_between(outcome.moderate, 0.9 * seeds, seeds);
}

TEST(without_mutation_speed_keeps_to_the_founders_range) {
    const Outcome outcome = outcome_of("no mutation", "genes.mutation_rate=0");
    assert_true(outcome.alive > 0);
    assert_between(outcome.slowest_ever, 0.2, 0.5);
    assert_between(outcome.fastest_ever, 0.2, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_speed_rises),
        cmocka_unit_test(costly_speed_settles),
        cmocka_unit_test(without_mutation_speed_keeps_to_the_founders_range),
    };
    seeds = seeds_wanted(2, &in_full);
    return cmocka_run_group_tests_name("evolution", tests, NULL, NULL);
}
