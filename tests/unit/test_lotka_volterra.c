/* The fit gives back the rates that made a series, and says when it cannot. */
#include "model/check.h"
#include "sim/dice.h"
#include "stats/lotka_volterra.h"
#include "support/noise.h"

enum { SAMPLES_MAX = 50000 };

static const LotkaVolterra HARES = {0.6, 0.03, 0.9, 0.02, 1900, 30, 5, 1};
static const LotkaVolterra SPIKES = {2, 0.5, 0.4, 0.001, -3, 2500, 1, 1};
static const LotkaVolterra TINY = {1e-4, 1e3, 3e-4, 5e4, 0, 9e-9, 2e-7, 1};

static double times[SAMPLES_MAX];
static double counts[2][SAMPLES_MAX];

/* By leapfrog steps, which the fit does not use. Noise is a deviation of the logarithm. */
static void simulate(const LotkaVolterra *truth, double span, uint32_t count, double noise,
                     uint64_t seed) {
    const double gap = span / (count - 1);
    const uint32_t steps = (uint32_t)ceil(gap * (truth->prey_growth + truth->predator_death) * 50);
    const double step = gap / steps;
    double prey = truth->prey;
    double predators = truth->predators;
    Dice dice = {.key = scramble(seed)};
    for (uint32_t i = 0; i < count; i++) {
        times[i] = truth->start + i * gap;
        counts[0][i] = prey * exp(noise * gauss(&dice));
        counts[1][i] = predators * exp(noise * gauss(&dice));
        for (uint32_t k = 0; k < steps; k++) {
            prey *= exp((truth->prey_growth - truth->predation * predators) * step / 2);
            predators *= exp((truth->conversion * prey - truth->predator_death) * step);
            prey *= exp((truth->prey_growth - truth->predation * predators) * step / 2);
        }
    }
}

static bool fit_to(LotkaVolterra *fit, uint32_t count, Error *error) {
    return lotka_volterra_fit(fit, &(Samples){times, counts[0], count},
                              &(Samples){times, counts[1], count}, error);
}

static void assert_rates(const LotkaVolterra *fit, const LotkaVolterra *truth, double margin) {
    assert_near(fit->prey_growth / truth->prey_growth, 1, margin);
    assert_near(fit->predation / truth->predation, 1, margin);
    assert_near(fit->predator_death / truth->predator_death, 1, margin);
    assert_near(fit->conversion / truth->conversion, 1, margin);
}

static void assert_refused(uint32_t count, const char *words) {
    LotkaVolterra fit;
    Error error = {0};
    assert_false(fit_to(&fit, count, &error));
    if (!strstr(error.text, words)) {
        fail_msg("\"%s\" lacks \"%s\"", error.text, words);
    }
}

TEST(exact_counts_give_the_rates_and_the_start) {
    static const struct {
        const LotkaVolterra *truth;
        double span;
    } cases[] = {{&HARES, 7}, {&HARES, 30}, {&SPIKES, 40}, {&TINY, 1e5}};
    FOR_EACH(row, cases) {
        simulate(row->truth, row->span, 60, 0, 1);
        LotkaVolterra fit;
        assert_true(fit_to(&fit, 60, &(Error){0}));
        assert_rates(&fit, row->truth, 0.002);
        assert_near(fit.start, row->truth->start, 0);
        assert_near(fit.prey / row->truth->prey, 1, 0.002);
        assert_near(fit.predators / row->truth->predators, 1, 0.002);
        assert_near(fit.explained, 1, 1e-5);
    }
}

TEST(noisy_counts_give_the_rates_over_few_rounds_or_thousands) {
    static const struct {
        const LotkaVolterra *truth;
        double span;
        uint32_t count;
        double noise, margin;
    } cases[] = {{&HARES, 20, 41, 0.1, 0.1},
                 {&HARES, 900, 900, 0.3, 0.06},
                 {&SPIKES, 100, 300, 0.3, 0.1},
                 {&HARES, 20000, SAMPLES_MAX, 0.3, 0.02}};
    FOR_EACH(row, cases) {
        for (uint64_t seed = 1; seed <= (row->count < 1000 ? 4 : 1); seed++) {
            simulate(row->truth, row->span, row->count, row->noise, seed);
            LotkaVolterra fit;
            assert_true(fit_to(&fit, row->count, &(Error){0}));
            assert_rates(&fit, row->truth, row->margin);
        }
    }
}

TEST(the_two_series_may_have_different_times) {
    simulate(&HARES, 40, 100, 0, 1);
    LotkaVolterra fit;
    assert_true(lotka_volterra_fit(&fit, &(Samples){times + 20, counts[0] + 20, 80},
                                   &(Samples){times, counts[1], 70}, &(Error){0}));
    assert_rates(&fit, &HARES, 0.002);
    assert_near(fit.prey, HARES.prey, 0.1);
}

TEST(a_zero_is_half_the_least_count) {
    simulate(&HARES, 40, 100, 0, 1);
    for (uint32_t i = 0; i < 100; i++) {
        counts[1][i] = counts[1][i] < 6 ? 0 : MAX(counts[1][i], 10);
    }
    LotkaVolterra with_zeros;
    assert_true(fit_to(&with_zeros, 100, &(Error){0}));
    for (uint32_t i = 0; i < 100; i++) {
        counts[1][i] = MAX(counts[1][i], 5);
    }
    LotkaVolterra with_fives;
    assert_true(fit_to(&with_fives, 100, &(Error){0}));
    assert_rates(&with_zeros, &with_fives, 0.001);
}

TEST(a_trace_follows_the_equations) {
    simulate(&SPIKES, 50, 200, 0, 1);
    double traced[2][200];
    lotka_volterra_trace(&SPIKES, SPIKES.start + 50, 200, traced[0], traced[1]);
    for (uint32_t i = 0; i < 200; i++) {
        assert_near(traced[0][i] / counts[0][i], 1, 0.01);
        assert_near(traced[1][i] / counts[1][i], 1, 0.01);
    }
    lotka_volterra_trace(&(LotkaVolterra){1, 0.25, 2, 0.125, 0, 16, 4, 1}, 9, 2, traced[0],
                         traced[1]);
    assert_near(traced[0][1], 16, 1e-6);
    assert_near(traced[1][1], 4, 1e-6);
}

TEST(counts_that_cannot_be_fitted_are_refused) {
    simulate(&HARES, 40, 100, 0.05, 1);
    assert_refused(0, "6 times or more");
    assert_refused(5, "the prey have 5");
    Error error = {0};
    assert_false(lotka_volterra_fit(&(LotkaVolterra){0}, &(Samples){times, counts[1], 100},
                                    &(Samples){times, counts[0], 100}, &error));
    assert_non_null(strstr(error.text, "prey named first"));
    counts[1][0] = -2;
    assert_refused(100, "the predators are -2 at time 1900");
    memset(counts[1], 0, sizeof counts[1]);
    assert_refused(100, "the predators never do");
    simulate(&HARES, 40, 100, 3, 1);
    assert_refused(100, "too little");
}

TEST(steady_growth_does_not_determine_the_rates) {
    Dice dice = {.key = 1};
    for (uint32_t i = 0; i < 40; i++) {
        times[i] = i;
        counts[0][i] = exp(0.1 * i + 0.05 * gauss(&dice));
        counts[1][i] = exp(-0.1 * i + 0.05 * gauss(&dice));
    }
    assert_refused(40, "do not determine");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_counts_give_the_rates_and_the_start),
        cmocka_unit_test(noisy_counts_give_the_rates_over_few_rounds_or_thousands),
        cmocka_unit_test(the_two_series_may_have_different_times),
        cmocka_unit_test(a_zero_is_half_the_least_count),
        cmocka_unit_test(a_trace_follows_the_equations),
        cmocka_unit_test(counts_that_cannot_be_fitted_are_refused),
        cmocka_unit_test(steady_growth_does_not_determine_the_rates),
    };
    return cmocka_run_group_tests_name("lotka_volterra", tests, NULL, NULL);
}
