/* Cycles are found in waves of known period and lag, and in nothing else. */
#include "model/check.h"
#include "sim/dice.h"
#include "stats/cycle.h"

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

static double gauss(Dice *dice) {
    const double radius = sqrt(-2 * log(1 - dice_unit(dice)));
    return radius * cos(2 * PI * dice_unit(dice));
}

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

TEST(white_noise_has_none) {
    static const uint32_t lengths_and_seeds[][2] = {{12, 500}, {32, 500}, {128, 200}, {512, 20}};
    FOR_EACH(row, lengths_and_seeds) {
        for (uint64_t seed = 1; seed <= (*row)[1]; seed++) {
            const Counts counts =
                counts_of((Waves){.count = (*row)[0], .period = 1, .noise = 1}, seed);
            assert_no_cycle(&counts, (*row)[0]); /* a period of one sample is a constant */
        }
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

TEST(two_rounds_are_too_few_and_three_are_enough) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        const Counts counts = counts_of((Waves){300, 100, 25, 0.1, 0}, seed);
        for (uint32_t count = 50; count <= 225; count += 25) {
            assert_no_cycle(&counts, count);
        }
        assert_near(cycle_in(&counts, 300).period, 100, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(period_and_lag_are_those_of_the_waves),
        cmocka_unit_test(a_slow_rise_and_a_crash_give_their_period_and_not_an_overtone),
        cmocka_unit_test(a_wave_that_dies_down_to_a_tenth_still_counts),
        cmocka_unit_test(flat_series_and_straight_lines_have_none),
        cmocka_unit_test(white_noise_has_none),
        cmocka_unit_test(a_wave_in_one_series_alone_is_none),
        cmocka_unit_test(a_single_hump_is_none),
        cmocka_unit_test(two_rounds_are_too_few_and_three_are_enough),
    };
    return cmocka_run_group_tests_name("cycle", tests, NULL, NULL);
}
