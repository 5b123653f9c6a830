/* What `termarium plot` measures: --cycle and --fit. */
#include "support/figure.h"
#include "support/waves.h"

#include <stdlib.h>

static void only_the_cycle_of_a_run_is_said_to_be_in_seconds(void **state) {
    (void)state;
    Buffer run = {0};
    Buffer field = {0};
    buffer_add(&run, "step,time,prey,predators,food,prey_born,predators_born\n");
    buffer_add(&field, "time,prey,predators\n");
    for (int32_t t = 0; t < 2000; t += 10) {
        const char *row = scratch_print("%d,%.2f,%.2f", t, 50 + 30 * cos(t * M_PI / 200),
                                        20 + 9 * sin(t * M_PI / 200));
        buffer_add(&run, scratch_print("%d,%s,0,0,0\n", 30 * t, row));
        buffer_add(&field, scratch_print("%s\n", row));
    }
    scratch_write("run.csv", text_from(run));
    scratch_write("field.csv", text_from(field));
    const char *svg = program_output("plot run.csv --cycle -o -");
    assert_contains(svg, "Time (minutes)");
    assert_contains(svg, " s, in which predators lag");
    assert_contains(svg, " s, lag ");
    svg = program_output("plot field.csv --cycle -o -");
    assert_near(number_after(svg, "a period of "), 400, 4);
    assert_null(strstr(svg, " s, "));
}

static void cycle_prints_period_and_lag_in_the_units_of_x(void **state) {
    (void)state;
    scratch_write("a.csv", waves());
    const char *csv = program_output("plot a.csv --cycle -o a.svg");
    assert_string_equal(line_at(csv, 0), "period,lag");
    assert_int_equal(line_total(csv), 2);
    assert_near(csv_value(csv, 1, "period"), 8, 0.1);
    assert_near(csv_value(csv, 1, "lag"), 2, 0.1);
    assert_near(number_after(scratch_read("a.svg"), "in which rotifers lag by "), 2, 0.1);
    const Axis days = panel_of(scratch_read("a.svg"), 0).x;
    const char *span = element(scratch_read("a.svg"), "stroke=\"#222\" stroke-dasharray");
    assert_near(number_after(span, "x2=\"") - number_after(span, "x1=\""),
                place_of(days, 8) - place_of(days, 0), 2);
    assert_near(csv_value(program_output("plot a.csv --cycle --y rot,alg"), 1, "lag"), 6, 0.1);
    scratch_write("a.csv", FIELD);
    assert_string_equal(program_output("plot a.csv --cycle"), "period,lag\n,\n");
}

/* H' = 0.6 H - 0.03 H L and L' = 0.02 H L - 0.8 L, by very small steps. */
static const char *lotka_volterra(void) {
    Buffer csv = {0};
    double hares = 30;
    double lynx = 8;
    for (int32_t i = 0; i < 300000; i++) {
        if (i % 5000 == 0) {
            buffer_add(&csv, scratch_print("%.1f,%.3f,%.3f\n", 1900 + i / 1e4, hares, lynx));
        }
        hares += 1e-4 * hares * (0.6 - 0.03 * lynx);
        lynx += 1e-4 * lynx * (0.02 * hares - 0.8);
    }
    return text_from(csv);
}

static void fit_prints_the_rates_and_draws_their_curves(void **state) {
    (void)state;
    scratch_write("a.csv", lotka_volterra());
    const char *csv = program_output("plot a.csv --fit -o a.svg");
    assert_string_equal(line_at(csv, 0),
                        "prey_growth,predation,predator_death,conversion,explained");
    assert_near(csv_value(csv, 1, "prey_growth"), 0.6, 0.006);
    assert_near(csv_value(csv, 1, "predation"), 0.03, 0.0003);
    assert_near(csv_value(csv, 1, "predator_death"), 0.8, 0.008);
    assert_near(csv_value(csv, 1, "conversion"), 0.02, 0.0002);
    assert_near(csv_value(csv, 1, "explained"), 1, 0.001);
    const Panel panel = panel_of(scratch_read("a.svg"), 0);
    for (uint32_t i = 0; i < 2; i++) {
        const char *at = find_nth(panel.text, "points=\"", i);
        assert_place(panel, take_point(&at), (Point){1900, i ? 8 : 30});
    }
    const char *both = program_output("plot a.csv --fit --cycle");
    assert_string_equal(line_at(both, 0), scratch_print("period,lag,%s", line_at(csv, 0)));
    assert_contains(line_at(both, 1), line_at(csv, 1));
    assert_contains(words_of(program_output("plot a.csv --fit -o -")), "column 2, fitted");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_the_cycle_of_a_run_is_said_to_be_in_seconds),
        scratch_test(cycle_prints_period_and_lag_in_the_units_of_x),
        scratch_test(fit_prints_the_rates_and_draws_their_curves),
    };
    return cmocka_run_group_tests_name("findings", tests, NULL, NULL);
}
