/* `termarium sweep --every`: time series over seeds. */
#include "support/program.h"

#include <math.h>
#include <string.h>

#define BRISK                                                                                      \
    "--set food.sites=60 --set prey.start=15 --set prey.maturity=0 --set prey.breed_energy=50 "    \
    "--set prey.birth_rate=1 --set predator.start=2 --set predator.burn=38 "

static void assert_rows_of_run(const char *options) {
    const char *expected = "";
    for (int32_t run = 1; run <= 4; run++) {
        const int32_t seed = run % 2 ? 7 : 3;
        const int32_t burn = run <= 2 ? 5 : 25;
        const char *csv =
            program_output("run " BRISK "%s --seed %d --set prey.burn=%d", options, seed, burn);
        expected = run == 1 ? scratch_print("run,seed,prey.burn,%s\n", line_at(csv, 0)) : expected;
        for (int32_t row = 1; row < line_total(csv); row++) {
            expected =
                scratch_print("%s%d,%d,%d,%s\n", expected, run, seed, burn, line_at(csv, row));
        }
    }
    assert_string_equal(
        program_output("sweep " BRISK "%s --seeds 7,3 --vary prey.burn=5,25 -j3", options),
        expected);
}

static void each_run_has_the_rows_that_run_writes(void **state) {
    (void)state;
    assert_rows_of_run("--for 2.5 --every 1");
    assert_rows_of_run("--for 0 --every 1");
    scratch_write("a.script", "run 1\nadd prey 3\nrun 1\nrewind 1.5\nrun 1\nrestart\nrun 9 until "
                              "predators < 2\n");
    assert_rows_of_run("--script a.script --every 0.5");
}

static void the_columns_are_those_that_any_combination_needs(void **state) {
    (void)state;
    const char *sweep = "sweep lajfi --for 0 --seeds 1 --every 1 --vary creature.form=";
    assert_string_equal(strstr(line_at(program_output("%s0", sweep), 0), "step"),
                        line_at(program_output("run lajfi --for 0"), 0));
    assert_string_equal(strstr(line_at(program_output("%s0,1", sweep), 0), "step"),
                        line_at(program_output("run lajfi --for 0 --set creature.form=1"), 0));
}

/* Of the rows of `runs` at that row's step. */
static void assert_pooled(const char *summary, int32_t row, const char *runs) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    const double step = csv_value(summary, row, "step");
    for (int32_t i = 1; i < line_total(runs); i++) {
        const double weight = csv_value(runs, i, "step") == step;
        const double value = csv_value(runs, i, "prey");
        count += weight;
        sum += weight * value;
        squares += weight * value * value;
    }
    assert_true(csv_value(summary, row, "runs") == count);
    assert_true(fabs(csv_value(summary, row, "prey_mean") - sum / count) < 0.001);
    if (count > 1) {
        const double deviation = sqrt((squares - sum * sum / count) / (count - 1));
        assert_true(fabs(csv_value(summary, row, "prey_sd") - deviation) < 0.001);
    } else {
        assert_string_equal(csv_text(summary, row, "prey_sd"), "");
    }
}

static void a_summary_counts_each_run_while_it_lasts(void **state) {
    (void)state;
    scratch_write("a.script", "run 9 until predators < 2\n");
    const char *sweep = "sweep " BRISK "--script a.script --seeds 1..6 --every 0.5";
    const char *runs = program_output("%s", sweep);
    const char *summary = program_output("%s --summary", sweep);
    assert_ptr_equal(strstr(summary, "runs,step,time,"), summary);
    assert_true(csv_value(summary, -1, "runs") < csv_value(summary, 1, "runs"));
    for (int32_t row = 1; row < line_total(summary); row++) {
        assert_true(csv_value(summary, row, "step") == 15 * (row - 1));
        assert_pooled(summary, row, runs);
    }
}

static void a_summary_starts_after_the_skip_and_ends_where_all_runs_do(void **state) {
    (void)state;
    const char *csv = program_output("sweep bounce --for 2.5 --skip 0.5 --every 1 --seeds 1..3 "
                                     "--vary prey.start=4,9 --set predator.start=0 --summary");
    static const char *const starts[] = {"prey.start,runs,step,time,",
                                         "4,3,30,1,",
                                         "4,3,60,2,",
                                         "4,3,75,2.5,",
                                         "9,3,30,1,",
                                         "9,3,60,2,",
                                         "9,3,75,2.5,"};
    assert_int_equal(line_total(csv), COUNT(starts));
    for (int32_t row = 0; row < line_total(csv); row++) {
        assert_memory_equal(line_at(csv, row), starts[row], strlen(starts[row]));
    }
    assert_string_equal(csv_text(csv, 4, "prey_mean"), "9");
    assert_string_equal(csv_text(csv, 4, "prey_sd"), "0");
}

#define LONG "bounce --for 40 --every 1steps --set prey.start=5 "

/* Each run's rows fill many blocks of the temporary file. */
static void long_series_wait_on_disk(void **state) {
    (void)state;
    program_output("sweep " LONG "--seeds 1..6 -j4 -o all.csv");
    program_output("run " LONG "--seed 5 -o 5.csv");
    assert_string_equal(program_shell("sed -n 's/^5,5,//p' all.csv").out,
                        strchr(scratch_read("5.csv"), '\n') + 1);
    const char *summary = program_output("sweep " LONG "--seeds 1..6 -j4 --summary");
    assert_int_equal(line_total(summary), 1202);
    assert_pooled(summary, 1000, program_shell("grep -E '^(run|.,.,999),' all.csv").out);
    const Outcome outcome = program_shell("TMPDIR=gone termarium sweep " LONG "--seeds 1");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cannot make a temporary file in gone");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_run_has_the_rows_that_run_writes),
        scratch_test(the_columns_are_those_that_any_combination_needs),
        scratch_test(a_summary_counts_each_run_while_it_lasts),
        scratch_test(a_summary_starts_after_the_skip_and_ends_where_all_runs_do),
        scratch_test(long_series_wait_on_disk),
    };
    return cmocka_run_group_tests_name("sweep --every", tests, NULL, NULL);
}
