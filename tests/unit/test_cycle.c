/* Cycles are found in waves of known period and lag, and in nothing else. */
#include "model/check.h"
#include "sim/dice.h"
#include "stats/cycle.h"
#include "support/noise.h"

#include <stdlib.h>

enum { SAMPLES_MAX = 1024 };

/* Two sine waves about 80 and 30. Noise (a deviation) and drift are in amplitudes. */
typedef struct {
    uint32_t count;
    double period, lag;
    double noise, drift;
} Waves;

typedef struct {
    double rows[SAMPLES_MAX][2];
} Counts;

/* The seed also chooses the phase. */
static Counts counts_of(Waves waves, uint64_t seed) {
    Counts counts = {0};
    Dice dice = {.key = scramble(seed)};
    const double start = dice_unit(&dice) * waves.period;
    for (uint32_t i = 0; i < waves.count; i++) {
        const double drift = waves.drift * i / waves.count;
        const double leader = sin(2 * PI * (start + i) / waves.period);
        const double follower = sin(2 * PI * (start + i - waves.lag) / waves.period);
        counts.rows[i][0] = 80 + 30 * (leader + drift + waves.noise * gauss(&dice));
        counts.rows[i][1] = 30 + 8 * (follower - drift + waves.noise * gauss(&dice));
    }
    return counts;
}

static Cycle cycle_in(const Counts *counts, uint32_t count) {
    return cycle_find(&counts->rows[0][0], &counts->rows[0][1], 2, count);
}

static void assert_no_cycle(const Counts *counts, uint32_t count) {
    const Cycle cycle = cycle_in(counts, count);
    if (!isnan(cycle.period) || !isnan(cycle.lag)) {
        fail_msg("%u samples show a period of %g and a lag of %g", count, cycle.period, cycle.lag);
    }
}

TEST(period_and_lag_are_those_of_the_waves) {
    static const struct {
        Waves waves;
        double margin; /* a share of the period */
    } cases[] = {
        {{40, 8, 2, 0, 0}, 0.01},          {{64, 5.5, 1, 0.1, 0}, 0.02},
        {{128, 40, 10, 0.1, 0}, 0.03},     {{200, 23.7, 3.3, 0.3, 0}, 0.03},
        {{512, 100, 25, 0.5, 0}, 0.03},    {{512, 60, 45, 0.3, 0}, 0.02},
        {{600, 150, 60, 0.3, 5}, 0.03},    {{900, 170, 30, 1, 0}, 0.05},
        {{1024, 31.4, 15.7, 1, -2}, 0.05}, {{1024, 330, 120, 0.2, 1}, 0.03},
    };
    FOR_EACH(row, cases) {
        const Waves waves = row->waves;
        for (uint64_t seed = 1; seed <= 5; seed++) {
            const Counts counts = counts_of(waves, seed);
            const Cycle cycle = cycle_in(&counts, waves.count);
            assert_near(cycle.period, waves.period, row->margin * waves.period);
            assert_near(cycle.lag, waves.lag, row->margin * waves.period);
        }
    }
}

TEST(a_slow_rise_and_a_crash_give_their_period_and_not_an_overtone) {
    Counts counts = {0};
    for (uint32_t i = 0; i < 500; i++) {
        counts.rows[i][0] = i % 80;
        counts.rows[i][1] = (i + 80 - 20) % 80;
    }
    assert_near(cycle_in(&counts, 500).period, 80, 2);
    assert_near(cycle_in(&counts, 500).lag, 20, 2);
}

TEST(a_wave_that_dies_down_to_a_tenth_still_counts) {
    Counts counts = {0};
    for (uint32_t i = 0; i < 400; i++) {
        const double amplitude = 20 * pow(0.1, i / 400.0);
        counts.rows[i][0] = 80 + amplitude * sin(2 * PI * i / 70);
        counts.rows[i][1] = 30 + amplitude * sin(2 * PI * (i - 14.0) / 70);
    }
    assert_near(cycle_in(&counts, 400).period, 70, 2);
    assert_near(cycle_in(&counts, 400).lag, 14, 2);
}

TEST(flat_series_and_straight_lines_have_none) {
    static const double lines[][2] = {{0, 0}, {120, 0}, {1e6, 0}, {0, 1}, {500, -0.3}, {0.1, 977}};
    static const uint32_t lengths[] = {0, 1, 2, 10, 11, 100, 500};
    FOR_EACH(line, lines) {
        Counts counts = {0};
        for (uint32_t i = 0; i < SAMPLES_MAX; i++) {
            counts.rows[i][0] = counts.rows[i][1] = (*line)[0] + (*line)[1] * i;
        }
        FOR_EACH(length, lengths) {
            assert_no_cycle(&counts, *length);
        }
    }
}

/* Each step keeps `memory` of the last value, and the two share `common` of their shocks. */
static Counts chance_counts(uint32_t count, double memory, double common, uint64_t seed) {
    Counts counts = {0};
    Dice dice = {.key = scramble(seed)};
    for (uint32_t i = 0; i < count; i++) {
        const double shock = gauss(&dice);
        const double shocks[] = {shock, common * shock + sqrt(1 - common * common) * gauss(&dice)};
        for (uint32_t s = 0; s < 2; s++) {
            counts.rows[i][s] = shocks[s] + (i ? memory * counts.rows[i - 1][s] : 0);
        }
    }
    return counts;
}

TEST(noise_and_random_walks_seldom_pass) {
    static const struct {
        double memory, common;
        uint32_t most; /* in 1000 */
    } kinds[] = {{0, 0, 20}, {1, 0, 20}, {0.7, 0, 20}, {1, 0.8, 60}};
    static const uint32_t lengths[] = {20, 50, 250};
    FOR_EACH(kind, kinds) {
        FOR_EACH(length, lengths) {
            uint32_t passed = 0;
            for (uint64_t seed = 1; seed <= 1000; seed++) {
                const Counts counts = chance_counts(*length, kind->memory, kind->common, seed);
                passed += isnan(cycle_in(&counts, *length).period) ? 0U : 1U;
            }
            assert_between(passed, 0, kind->most);
        }
    }
}

TEST(a_cycle_that_wanders_in_pace_gives_its_mean_period) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Counts counts = {0};
        Dice dice = {.key = scramble(seed)};
        double rounds = 0;
        double haste = 0;
        for (uint32_t i = 0; i < 400; i++) {
            haste = 0.9 * haste + 0.07 * gauss(&dice);
            rounds += (1 + haste) / 12;
            counts.rows[i][0] = exp(sin(2 * PI * rounds) + 0.3 * gauss(&dice));
            counts.rows[i][1] = exp(sin(2 * PI * (rounds - 0.2)) + 0.3 * gauss(&dice));
        }
        const Cycle cycle = cycle_in(&counts, 400);
        assert_near(cycle.period, 400 / rounds, 1);
        assert_near(cycle.lag / cycle.period, 0.2, 0.03);
    }
}

typedef double TimeOf(uint32_t index, Dice *dice);

static double evenly(uint32_t index, UNUSED Dice *dice) {
    return index;
}

static double unevenly(uint32_t index, Dice *dice) {
    return index + dice_unit(dice);
}

static double in_threes(uint32_t index, UNUSED Dice *dice) {
    return index - index % 3;
}

static double with_a_long_gap(uint32_t index, UNUSED Dice *dice) {
    return index < 120 ? index : index + 1e6;
}

static double in_summers(uint32_t index, UNUSED Dice *dice) {
    const uint32_t year = index / 10;
    return 365 * year + index % 10;
}

typedef struct {
    TimeOf *time_of;
    uint32_t count;
    double period;
    double time_unit, unit, mean; /* the mean is in amplitudes */
} Survey;

/* The eater is a fifth of a period behind, and has times of its own. */
static void assert_found(Survey survey) {
    double *numbers = allocate(4 * (size_t)survey.count, sizeof *numbers);
    Samples series[2];
    Dice dice = {.key = 1};
    for (size_t s = 0; s < 2; s++) {
        double *times = numbers + 2 * s * survey.count;
        double *values = times + survey.count;
        for (uint32_t i = 0; i < survey.count; i++) {
            const double time = survey.time_of(i, &dice);
            const double wave = sin(2 * PI * (time / survey.period - 0.2 * (double)s));
            times[i] = (1900 + time) * survey.time_unit;
            values[i] = (survey.mean + wave) * survey.unit;
        }
        series[s] = (Samples){times, values, survey.count};
    }
    const Cycle cycle = cycle_of_samples(&series[0], &series[1]);
    free(numbers);
    assert_near(cycle.period / survey.time_unit / survey.period, 1, 0.002);
    assert_near(cycle.lag / cycle.period, 0.2, 0.002);
}

TEST(units_zeros_and_negative_values_make_no_difference) {
    static const double units[] = {1e-200, 1e-6, 1, 1e200};
    static const double means[] = {-5, 0, 1, 1e6};
    FOR_EACH(unit, units) {
        FOR_EACH(mean, means) {
            assert_found((Survey){evenly, 100, 12, 1, *unit, *mean});
            assert_found((Survey){evenly, 100, 12, *unit, 1, *mean});
        }
    }
}

TEST(times_may_be_uneven_repeated_or_far_apart) {
    assert_found((Survey){unevenly, 100, 9.3, 1, 1, 2});
    assert_found((Survey){in_threes, 150, 20, 1, 1, 2});
    assert_found((Survey){with_a_long_gap, 200, 17, 1, 1, 2});
    assert_found((Survey){in_summers, 300, 4.6 * 365, 1, 1, 2});
}

TEST(short_and_long_periods_are_found_in_long_series) {
    assert_found((Survey){evenly, 200000, 3.7, 1, 1, 2});
    assert_found((Survey){evenly, 200000, 61000, 1, 1, 2});
}

TEST(samples_without_a_common_time_have_none) {
    double times[60];
    double values[60];
    const double same[60] = {0};
    for (uint32_t i = 0; i < 60; i++) {
        times[i] = i;
        values[i] = sin(i);
    }
    const Samples early = {times, values, 30};
    const Samples others[] = {{times + 30, values + 30, 30}, {same, values, 60}, {0}};
    assert_near(cycle_of_samples(&early, &early).period, 2 * PI, 0.01);
    assert_near(cycle_of_samples(&early, &early).lag, 0, 1e-6);
    FOR_EACH(other, others) {
        assert_true(isnan(cycle_of_samples(&early, other).period));
        assert_true(isnan(cycle_of_samples(other, &early).period));
    }
}

TEST(a_wave_in_one_series_alone_is_none) {
    for (uint32_t plain = 0; plain < 4; plain++) {
        Counts counts = counts_of((Waves){300, 50, 10, 0.1, 0}, plain);
        Dice dice = {.key = plain};
        for (uint32_t i = 0; i < 300; i++) {
            counts.rows[i][plain % 2] = plain < 2 ? 8 : 8 + gauss(&dice);
        }
        assert_no_cycle(&counts, 300);
    }
}

TEST(a_single_hump_is_none) {
    static const double widths[] = {3, 12, 20, 40, 80};
    FOR_EACH(width, widths) {
        for (uint32_t peak = 0; peak <= 300; peak += 30) {
            Counts counts = {0};
            for (uint32_t i = 0; i < 300; i++) {
                const double from_peak = ((double)i - peak) / *width;
                counts.rows[i][0] = 50 + 100 * exp(-from_peak * from_peak);
                counts.rows[i][1] = 10 + 30 * exp(-(from_peak - 0.5) * (from_peak - 0.5));
            }
            assert_no_cycle(&counts, 300);
        }
    }
}

TEST(one_and_a_half_rounds_are_too_few_and_two_are_enough) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        const Counts counts = counts_of((Waves){300, 100, 25, 0.1, 0}, seed);
        for (uint32_t count = 50; count <= 150; count += 25) {
            assert_no_cycle(&counts, count);
        }
        assert_near(cycle_in(&counts, 200).period, 100, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(period_and_lag_are_those_of_the_waves),
        cmocka_unit_test(a_slow_rise_and_a_crash_give_their_period_and_not_an_overtone),
        cmocka_unit_test(a_wave_that_dies_down_to_a_tenth_still_counts),
        cmocka_unit_test(flat_series_and_straight_lines_have_none),
        cmocka_unit_test(noise_and_random_walks_seldom_pass),
        cmocka_unit_test(a_cycle_that_wanders_in_pace_gives_its_mean_period),
        cmocka_unit_test(units_zeros_and_negative_values_make_no_difference),
        cmocka_unit_test(times_may_be_uneven_repeated_or_far_apart),
        cmocka_unit_test(short_and_long_periods_are_found_in_long_series),
        cmocka_unit_test(samples_without_a_common_time_have_none),
        cmocka_unit_test(a_wave_in_one_series_alone_is_none),
        cmocka_unit_test(a_single_hump_is_none),
        cmocka_unit_test(one_and_a_half_rounds_are_too_few_and_two_are_enough),
    };
    return cmocka_run_group_tests_name("cycle", tests, NULL, NULL);
}
