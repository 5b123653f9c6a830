/* What the scenarios come to. By default over two seeds and at most 240 s; TERMARIUM_SEEDS=50
 * takes that many at full length, and prints the figures that termarium-models(7) quotes. */
#include "stage.h"

static uint32_t seeds;
static bool in_full;

/* Means are over every seed, and every step. */
typedef struct {
    uint32_t both_alive, predators_alive, capped; /* seeds */
    double means[2];                              /* of each species */
    double late_means[2];                         /* the same, in the second half of the run */
    double least_late_prey, most_late_prey;       /* of any one seed */
} Outcome;

static void add_run(Outcome *outcome, World *world, uint32_t seconds) {
    double sums[2][2] = {{0}}; /* by half, then species */
    bool capped = false;
    for (uint32_t step = 0; step < seconds * SECOND; step++) {
        world_step(world);
        for (uint32_t s = PREY; s <= PREDATOR; s++) {
            capped |= population_room(&world->populations[s]) == 0;
            sums[2 * step / (seconds * SECOND)][s] += 2.0 * count_of(world, s) / (seconds * SECOND);
        }
    }
    for (uint32_t s = PREY; s <= PREDATOR; s++) {
        outcome->means[s] += (sums[0][s] + sums[1][s]) / 2 / seeds;
        outcome->late_means[s] += sums[1][s] / seeds;
    }
    outcome->least_late_prey = fmin(outcome->least_late_prey, sums[1][PREY]);
    outcome->most_late_prey = fmax(outcome->most_late_prey, sums[1][PREY]);
    outcome->both_alive += count_of(world, PREY) && count_of(world, PREDATOR);
    outcome->predators_alive += count_of(world, PREDATOR) > 0;
    outcome->capped += capped;
}

static Outcome outcome_of(const char *title, const char *words, uint32_t seconds) {
    seconds = in_full ? seconds : MIN(seconds, 240);
    Outcome outcome = {.least_late_prey = HUGE_VAL};
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        World *world = world_with("world.seed=%u %s", seed, words);
        add_run(&outcome, world, seconds);
        world_destroy(world);
    }
    if (in_full) {
        print_message("%s, %u s, %u seeds: both alive in %u, predators in %u, a cap reached in %u\n"
                      "    mean %.1f prey, %.1f predators\n"
                      "    second half %.1f prey (%.1f to %.1f by seed), %.1f predators\n",
                      title, seconds, seeds, outcome.both_alive, outcome.predators_alive,
                      outcome.capped, outcome.means[PREY], outcome.means[PREDATOR],
                      outcome.late_means[PREY], outcome.least_late_prey, outcome.most_late_prey,
                      outcome.late_means[PREDATOR]);
    }
    return outcome;
}

/* Measured once, for the two tests that need it. */
static const Outcome *ecosystem(void) {
    static Outcome outcome;
    if (outcome.means[PREY] == 0) {
        outcome = outcome_of("ecosystem", "", 600);
    }
    return &outcome;
}

TEST(in_the_ecosystem_both_species_last_below_their_caps) {
    assert_between(ecosystem()->both_alive, 0.9 * seeds, seeds);
    assert_true(2 * ecosystem()->capped < seeds);
}

TEST(between_walls_they_mostly_last_too) {
    assert_between(outcome_of("walls", "world.edges=walls", 600).both_alive, 0.8 * seeds, seeds);
}

/* 450 sites that give 9 every 18 s can feed 225 prey that burn 1 a second. */
TEST(foraging_prey_level_off_at_what_the_food_can_feed) {
    const Outcome foraging = outcome_of("foraging", "predator.start=0", 300);
    assert_between(foraging.least_late_prey, 150, 225);
    assert_between(foraging.most_late_prey, 150, 225);
}

/* Predators take minutes to starve, and the prey recover somewhat once they have. */
TEST(scarce_food_leaves_clearly_fewer_of_both) {
    const Outcome scarce = outcome_of("scarce-food", "food.regrow=45 predator.start=12", 600);
    assert_between(scarce.means[PREY], 1, 0.7 * ecosystem()->means[PREY]);
    assert_between(scarce.late_means[PREDATOR], 0, 0.7 * ecosystem()->late_means[PREDATOR]);
}

/* The cosine between a prey's heading and the mean heading of the prey within 48 units, averaged
 * over those that have any. */
static double alignment_in(const World *world) {
    double sum = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < count_of(world, PREY); i++) {
        const Animal *self = animal_at(world, PREY, i);
        Vec around = {0, 0};
        for (uint32_t j = 0; j < count_of(world, PREY); j++) {
            const Animal *other = animal_at(world, PREY, j);
            const Vec offset = space_offset(&world->space, self->item.place, other->item.place);
            if (j != i && vec_square(offset) < 48 * 48) {
                around = vec_add(around, vec_unit(other->velocity));
            }
        }
        const Vec own = vec_unit(self->velocity);
        around = vec_unit(around);
        sum += (double)(own.x * around.x + own.y * around.y);
        count += vec_square(around) > 0;
    }
    return sum / count;
}

/* Sampled once a second, from 21 s to 60 s of the ecosystem. */
static double mean_alignment(double flocking) {
    enum { SAMPLES = 40 };
    double mean = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        World *world = world_with("world.seed=%u prey.flocking=%g", seed, flocking);
        run(world, 20 * SECOND);
        for (uint32_t sample = 0; sample < SAMPLES; sample++) {
            run(world, SECOND);
            mean += alignment_in(world) / SAMPLES / seeds;
        }
        world_destroy(world);
    }
    if (in_full) {
        print_message("flocking %g, %u seeds: mean cosine %.3f\n", flocking, seeds, mean);
    }
    return mean;
}

TEST(flocking_lines_prey_up_with_their_neighbours) {
    assert_between(mean_alignment(1), 0.8, 1);
    assert_between(mean_alignment(0), -1, 0.6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_ecosystem_both_species_last_below_their_caps),
        cmocka_unit_test(between_walls_they_mostly_last_too),
        cmocka_unit_test(foraging_prey_level_off_at_what_the_food_can_feed),
        cmocka_unit_test(scarce_food_leaves_clearly_fewer_of_both),
        cmocka_unit_test(flocking_lines_prey_up_with_their_neighbours),
    };
    seeds = seeds_wanted(2, &in_full);
    return cmocka_run_group_tests_name("outcomes", tests, NULL, NULL);
}
