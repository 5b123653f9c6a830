/* `termarium sweep`: its rows, their order, and how they are shared out. */
#include "support/program.h"
#include "support/waves.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Quick lives, so that three seconds hold births, deaths and for some seeds an extinction. */
#define BRISK                                                                                      \
    "--for 3 --set food.sites=60 --set prey.start=15 --set prey.maturity=0 "                       \
    "--set prey.breed_energy=50 --set prey.birth_rate=1 --set predator.start=2 "                   \
    "--set predator.burn=38 "
#define GRID "sweep " BRISK "--seeds 4..6 --vary prey.burn=5,25 --vary world.edges=wrap,walls "

/* One column of a CSV, with a blank after each value. */
static const char *column(const char *csv, const char *name) {
    const char *values = "";
    for (int32_t row = 1; row < line_total(csv); row++) {
        values = scratch_print("%s%s ", values, csv_text(csv, row, name));
    }
    return values;
}

static void assert_field(const char *csv, int32_t row, const char *stem, const char *ending,
                         double value) {
    const char *name = scratch_print("%s%s", stem, ending);
    const char *text = csv_text(csv, row, name);
    if (isnan(value) ? *text != '\0' : fabs(csv_value(csv, row, name) - value) > 0.0012) {
        fail_msg("%s in row %d is '%s', not %g", name, row, text, value);
    }
}

/* Three prey last 50 / 20 or 50 / 12.5 seconds: 75 of 91 counts, or all of them. */
static void a_row_tells_what_became_of_each_species(void **state) {
    (void)state;
    const Outcome outcome =
        program_run("sweep --for 3 --seeds 7..8 --set food.sites=0 --set predator.start=0 "
                    "--set prey.start=3 --set prey.energy_max=50 --vary prey.burn=20,12.5 "
                    "--column prey_starved --column PREY_ENERGY");
    assert_string_equal(outcome.err, "");
    assert_string_equal(
        outcome.out,
        "run,seed,prey.burn,prey_final,prey_mean,prey_min,prey_max,prey_extinct_at,"
        "predators_final,predators_mean,predators_min,predators_max,"
        "predators_extinct_at,period,lag,prey_starved,prey_energy,prey_capped,predators_capped,"
        "food_mean,food_min,food_max\n"
        "1,7,20,0,2.473,0,3,2.5,0,0,0,0,0,,,3,0,0,0,0,0,0\n"
        "2,8,20,0,2.473,0,3,2.5,0,0,0,0,0,,,3,0,0,0,0,0,0\n"
        "3,7,12.5,3,3,3,3,,0,0,0,0,0,,,0,37.5,0,0,0,0,0\n"
        "4,8,12.5,3,3,3,3,,0,0,0,0,0,,,0,37.5,0,0,0,0,0\n");
    assert_string_equal(program_output("sweep lajfi --for 0 --seed 9 --set plants.count=25"),
                        "run,seed,creatures_final,creatures_mean,creatures_min,creatures_max,"
                        "creatures_extinct_at,creatures_capped,plants_mean,plants_min,plants_max\n"
                        "1,9,40,40,40,40,,0,25,25,25\n");
}

static void the_seed_changes_fastest_and_the_first_key_slowest(void **state) {
    (void)state;
    const char *csv = program_output(
        "sweep --for 0 --seeds 0..1 --vary prey.start=9,3 --vary predator.start=1:3:1");
    assert_string_equal(column(csv, "run"), "1 2 3 4 5 6 7 8 9 10 11 12 ");
    assert_string_equal(column(csv, "seed"), "0 1 0 1 0 1 0 1 0 1 0 1 ");
    assert_string_equal(column(csv, "prey.start"), "9 9 9 9 9 9 3 3 3 3 3 3 ");
    assert_string_equal(column(csv, "predator.start"), "1 1 2 2 3 3 1 1 2 2 3 3 ");
    assert_string_equal(column(csv, "prey_final"), column(csv, "prey.start"));
    assert_string_equal(column(csv, "predators_final"), column(csv, "predator.start"));
    assert_string_equal(
        column(program_output("sweep --for 0 --seeds 9007199254740990..9007199254740991"), "seed"),
        "9007199254740990 9007199254740991 ");
}

static void seeds_may_be_listed(void **state) {
    (void)state;
    const char *csv = program_output("sweep " BRISK "--seeds '7, 3,11..13' --vary prey.burn=5,25");
    assert_string_equal(column(csv, "seed"), "7 3 11 12 13 7 3 11 12 13 ");
    const char *alone = program_output("sweep " BRISK "--seeds 12 --vary prey.burn=25");
    assert_string_equal(strchr(line_at(csv, 9), ','), strchr(line_at(alone, 1), ','));
    assert_contains(program_run("sweep --for 0 --seeds 1,000").err, "000 is a seed of its own");
}

#define STILL "sweep bounce --seeds 1 --set prey.start=10 --set predator.start=0 --script a.script "

/* Steps 30 to 59 have 16 prey, and 60 to 90 have 14, however the script gets there. */
static void the_skipped_start_is_left_out_of_means_and_extremes(void **state) {
    (void)state;
    static const char *const openings[] = {"run 1\n",
                                           "run 1\nadd prey 9\nrun 4\nrewind 4.5\nrun 0.5\n",
                                           "run 1\nadd prey 9\nrun 1\nrestart\nrun 1\n"};
    for (size_t i = 0; i < COUNT(openings); i++) {
        scratch_write("a.script",
                      scratch_print("%sadd prey 6\nrun 1\nremove prey 2\nrun 1\n", openings[i]));
        const char *csv = program_output(STILL "--skip 1");
        assert_field(csv, 1, "prey", "_mean", (30 * 16 + 31 * 14) / 61.0);
        assert_field(csv, 1, "prey", "_min", 14);
        assert_field(csv, 1, "prey", "_max", 16);
        assert_field(program_output(STILL "--skip 2 --summary"), 1, "prey", "_mean", 14);
        csv = program_output(STILL "--skip 91steps");
        assert_field(csv, 1, "prey", "_mean", (double)NAN);
        assert_field(csv, 1, "prey", "_final", 14);
    }
}

static void a_cycle_within_the_skipped_start_is_not_reported(void **state) {
    (void)state;
    scratch_write("a.script", WAVES "run 200\n");
    const char *sweep = "sweep --script a.script --seeds 1 --column time";
    const double end = csv_value(program_output("%s", sweep), 1, "time");
    assert_string_equal(column(program_output("%s --skip %g", sweep, end - 200), "period"), " ");
    assert_string_equal(column(program_output("%s --skip 12 --for %g", sweep, end - 200), "period"),
                        "12 ");
}

static void a_varied_setting_without_effect_is_warned_of(void **state) {
    (void)state;
    const char *sweep = "sweep --for 0 --seeds 1 --vary season.strength=0,0.5";
    const char *words = "season.strength has no effect in any combination, as there are no seasons";
    assert_contains(program_run("%s", sweep).err, words);
    assert_string_equal(program_run("%s --vary season.length=0,60", sweep).err, "");
    scratch_write("a.script", "set prey.start 5\nrun 1\nadd prey 1\n");
    assert_contains(program_run("%s --script a.script", sweep).err, words);
    scratch_write("a.script", "run 1\nset season.length 60\nrun 1\n");
    assert_string_equal(program_run("%s --script a.script", sweep).err, "");
}

static void ranges_include_their_end_and_give_the_values_one_would_type(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"0:1:0.1", "0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1 "},
        {"0.1:0.7:0.2", "0.1 0.3 0.5 0.7 "},
        {"1:2:0.35", "1 1.35 1.7 "},
        {"1:2:0.45", "1 1.45 1.9 "},
        {"5:5:1", "5 "},
        {"5:6:1e300", "5 "},
        {"999999.7:1e6:0.1", "999999.7 999999.8 999999.9 1000000 "},
        {"100000.3:100000.302:0.001", "100000.3 100000.301 100000.302 "},
        {"1:1.000000000002:1e-12", "1 1.000000000001 1.000000000002 "},
        {" 1 : 3 : 2 ", "1 3 "},
        {"3, 1e1 ,.50", "3 10 0.5 "},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *csv =
            program_output("sweep bounce --for 0 --seeds 1 --vary 'Food.Regrow=%s'", cases[i][0]);
        assert_string_equal(column(csv, "food.regrow"), cases[i][1]);
    }
}

/* The first run is slow, so that the others finish out of turn and fill all the room they have. */
static void the_bytes_do_not_depend_on_the_jobs(void **state) {
    (void)state;
    static const char *const sweeps[] = {
        GRID, GRID "--summary", "sweep lajfi --for 2 --seeds 1..5 --column mean_speed",
        "sweep bounce --for 1 --seeds 1 --set prey.cap=2000 --vary prey.start=2000"};
    for (size_t i = 0; i < COUNT(sweeps); i++) {
        const char *sweep =
            scratch_print("%s%s", sweeps[i], i == 3 ? scratch_repeat(",1,2", 60) : "");
        const char *alone = program_output("%s --jobs 1", sweep);
        assert_string_equal(program_output("%s -j 2", sweep), alone);
        assert_string_equal(program_output("%s --jobs 7 -o runs.csv", sweep), "");
        assert_string_equal(scratch_read("runs.csv"), alone);
    }
}

static void shards_are_even_and_add_up_to_the_whole(void **state) {
    (void)state;
    static const struct {
        const char *flags;
        int32_t rows, shards;
    } cases[] = {{"", 12, 1}, {"", 12, 5}, {"", 12, 14}, {"--summary", 4, 3}, {"--summary", 4, 6}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const int32_t shards = cases[i].shards;
        const char *whole = program_output(GRID "%s", cases[i].flags);
        const char *joined = scratch_print("%s\n", line_at(whole, 0));
        for (int32_t shard = 1; shard <= shards; shard++) {
            const char *part =
                program_output(GRID "%s --shard %d/%d", cases[i].flags, shard, shards);
            assert_string_equal(line_at(part, 0), line_at(whole, 0));
            assert_in_range(line_total(part) - 1, cases[i].rows / shards,
                            cases[i].rows / shards + 1);
            joined = scratch_print("%s%s", joined, strchr(part, '\n') + 1);
        }
        assert_int_equal(line_total(whole), 1 + cases[i].rows);
        assert_string_equal(joined, whole);
    }
    assert_string_equal(
        column(program_output("sweep --for 0 --seeds 1..10000000 --shard 5000000/5000000"), "run"),
        "9999999 10000000 ");
}

/* `steps` has a row for every step of the run. */
static void assert_row_tells(const char *csv, int32_t row, const char *steps, const char *species) {
    const int32_t count = line_total(steps) - 1;
    double sum = 0;
    double least = HUGE_VAL;
    double most = 0;
    double extinct_at = (double)NAN;
    for (int32_t i = count; i > 0; i--) {
        const double value = csv_value(steps, i, species);
        sum += value;
        least = MIN(least, value);
        most = MAX(most, value);
        extinct_at = most == 0 ? csv_value(steps, i, "time") : extinct_at;
    }
    assert_field(csv, row, species, "_final", csv_value(steps, -1, species));
    assert_field(csv, row, species, "_mean", sum / count);
    assert_field(csv, row, species, "_min", least);
    assert_field(csv, row, species, "_max", most);
    assert_field(csv, row, species, "_extinct_at", extinct_at);
}

static void any_row_replays_with_run(void **state) {
    (void)state;
    const char *csv = program_output(GRID "--column prey_energy");
    for (int32_t row = 1; row <= 12; row++) {
        const char *steps = program_output(
            "run " BRISK "--every 1steps --seed %s --set prey.burn=%s --set world.edges=%s",
            csv_text(csv, row, "seed"), csv_text(csv, row, "prey.burn"),
            csv_text(csv, row, "world.edges"));
        assert_row_tells(csv, row, steps, "prey");
        assert_row_tells(csv, row, steps, "predators");
        assert_string_equal(csv_text(csv, row, "prey_energy"), csv_text(steps, -1, "prey_energy"));
    }
    csv = program_output("sweep lajfi --for 10 --seeds 1..2 --vary creature.start=60");
    for (int32_t row = 1; row <= 2; row++) {
        const char *steps = program_output(
            "run lajfi --for 10 --every 1steps --seed %d --set creature.start=60", row);
        assert_row_tells(csv, row, steps, "creatures");
        assert_true(csv_value(csv, row, "creatures_min") < csv_value(csv, row, "creatures_max"));
    }
}

/* Of the three runs behind a row of the summary. */
static void assert_averages(const char *summary, int32_t row, const char *stem, const char *runs,
                            const char *name) {
    const double a = csv_value(runs, 3 * row - 2, name);
    const double b = csv_value(runs, 3 * row - 1, name);
    const double c = csv_value(runs, 3 * row, name);
    assert_field(summary, row, stem, "_mean", (a + b + c) / 3);
    assert_field(summary, row, stem, "_sd",
                 sqrt(((a - b) * (a - b) + (b - c) * (b - c) + (c - a) * (c - a)) / 6));
}

static void a_summary_averages_the_rows_of_each_combination(void **state) {
    (void)state;
    static const char *const species[] = {"prey", "predators"};
    const char *runs = program_output(GRID "--column food_eaten");
    const char *summary = program_output(GRID "--column food_eaten --summary");
    assert_string_equal(column(summary, "prey.burn"), "5 5 25 25 ");
    assert_string_equal(column(summary, "world.edges"), "wrap walls wrap walls ");
    assert_string_equal(column(summary, "runs"), "3 3 3 3 ");
    assert_contains(column(summary, "predators_survived"), "0."); /* some did and some did not */
    for (int32_t row = 1; row <= 4; row++) {
        for (size_t s = 0; s < COUNT(species); s++) {
            const char *final = scratch_print("%s_final", species[s]);
            double survivors = 0;
            for (int32_t i = 0; i < 3; i++) {
                survivors += csv_value(runs, 3 * row - i, final) > 0;
            }
            assert_averages(summary, row, species[s], runs, scratch_print("%s_mean", species[s]));
            assert_averages(summary, row, final, runs, final);
            assert_field(summary, row, species[s], "_survived", survivors / 3);
        }
        assert_averages(summary, row, "food_eaten", runs, "food_eaten");
    }
    assert_string_equal(program_output("sweep lajfi --for 0 --seeds 1 --summary"),
                        "runs,creatures_mean,creatures_sd,creatures_final_mean,creatures_final_sd,"
                        "creatures_survived,creatures_capped,plants_mean,plants_sd,plants_final_"
                        "mean,plants_final_sd\n"
                        "1,40,,40,,1,0,120,,120,\n");
}

/* With a cap of 1 the predators have no wave. */
static void period_and_lag_are_given_in_seconds_where_there_is_a_cycle(void **state) {
    (void)state;
    scratch_write("a.script", WAVES);
    const char *sweep = "sweep --script a.script --seeds 1..2 --vary predator.cap=9,1";
    const char *csv = program_output("%s", sweep);
    assert_string_equal(column(csv, "period"), "12 12   ");
    assert_string_equal(column(csv, "lag"), "3 3   ");
    csv = program_output("%s --summary", sweep);
    assert_string_equal(column(csv, "cycled"), "1 0 ");
    assert_string_equal(column(csv, "lag_sd"), "0  ");
    assert_true(fabs(csv_value(csv, 1, "period_mean") - 12) < 0.1);
    assert_true(fabs(csv_value(csv, 1, "lag_mean") - 3) < 0.1);
}

static void flags_win_over_a_scripts_opening_and_the_rest_of_it_plays(void **state) {
    (void)state;
    scratch_write("a.script", "scenario bounce\nseed 99\nset prey.start 50\nset predator.start 9\n"
                              "run 1\nadd prey 5\nrun 2\nrewind 1\nremove prey 1\n");
    const char *flags = "--script a.script --set predator.start=1 --set predator.reach=0 ";
    const char *csv =
        program_output("sweep %s --seeds 1..2 --vary prey.start=10,20 --column prey_energy", flags);
    assert_string_equal(column(csv, "prey_min"), "10 10 20 20 ");
    assert_string_equal(column(csv, "prey_final"), "14 14 24 24 ");
    assert_string_equal(column(csv, "predators_max"), "1 1 1 1 ");
    assert_string_equal(
        csv_text(csv, 4, "prey_energy"),
        csv_text(program_output("run %s --seed 2 --set prey.start=20", flags), -1, "prey_energy"));
    assert_string_not_equal(csv_text(csv, 3, "prey_energy"), csv_text(csv, 4, "prey_energy"));
    assert_string_equal(column(program_output("sweep %s --seeds 1 --for 0.5", flags), "prey_max"),
                        "50 ");
}

static void only_the_settings_that_are_run_have_to_fit_together(void **state) {
    (void)state;
    const char *csv =
        program_output("sweep --for 0 --seeds 1 --set prey.cap=50 --vary prey.start=10,20");
    assert_string_equal(csv_text(csv, 1, "prey_final"), "10");
    assert_string_equal(csv_text(csv, 2, "prey_final"), "20");
}

static void a_script_that_starts_from_a_save_has_no_seeds_to_sweep(void **state) {
    (void)state;
    program_output("run --seed 1 --for 0 --save a.save");
    scratch_write("a.script", "load a.save\nrun 1\n");
    assert_failure(program_run("sweep --seeds 1..2 --script a.script"), 2, "has its own seed");
}

static void bad_input_is_refused_before_anything_is_written(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--vary prey.brith_rate=1", "did you mean 'prey.birth_rate'?"},
        {"--vary creature.start=1", "creature.start is a setting of the lajfi model"},
        {"--vary prey.fear", "--vary: expected KEY=VALUES"},
        {"--vary prey.fear=", "prey.fear needs a value"},
        {"--vary prey.fear=1,,2", "prey.fear needs a value"},
        {"--vary prey.fear=1:2", "a range is three numbers"},
        {"--vary prey.fear=1:2:1:1", "a range is three numbers"},
        {"--vary world.edges=wrap:walls:1", "a range is three numbers"},
        {"--vary prey.fear=2:1:1", "the range from 2 to 1 runs backwards"},
        {"--vary prey.fear=1:2:0", "the step must be a number above 0"},
        {"--vary prey.fear=1:2:-1", "the step must be a number above 0"},
        {"--vary prey.start=1:5:0.5", "the step must be a whole number"},
        {"--vary prey.fear=1:1.00000000000001:1e-15", "too small to tell the values apart"},
        {"--vary prey.fear=1,1001", "prey.fear must be from 0 to 1000, not 1001"},
        {"--vary prey.fear=1:1001:7", "prey.fear must be from 0 to 1000, not 1001"},
        {"--vary prey.fear=nan", "must be a number"},
        {"--vary world.seed=1", "world.seed is varied by --seeds"},
        {"--vary display.speed=1", "does not change a run"},
        {"--vary prey.fear=1 --vary PREY.FEAR=2", "prey.fear is varied twice"},
        {"--vary world.edges=wrap --walls", "given by both --walls and --vary"},
        {"--set world.seed=4", "world.seed is given by both --set and --seeds"},
        {"--seed 4", "needs one range of seeds"},
        {"--vary prey.start=9,200 --vary prey.cap=300,150", "prey.start (200) cannot be more"},
        {"--vary prey.start=9,400 --script a.script", "prey.start (400) cannot be more"},
        {"--vary world.width=960,400 --script a.script", "a.script:2: 500,1 is outside the world"},
        {"--seeds 5..1", "--seeds: the range 5..1 runs backwards"},
        {"--seeds 1..", "needs a value"},
        {"--seeds 1,,2", "needs a value"},
        {"--seeds 7,1..4,4..5", "the seed 4 is given twice"},
        {"--seeds 1..6000000,7000000..13000000", "at most 10 million runs"},
        {"--every 0", "--every must be at least one step"},
        {"--every 1 --column food", "has all the columns of 'run' already"},
        {"--skip 1001h", "--skip is longer than --for"},
        {"--seeds 1..2.5", "must be a whole number"},
        {"--shard 0/2", "--shard: I in I/N must be a whole number from 1 to 2, not 0"},
        {"--shard 3/2", "from 1 to 2, not 3"},
        {"--shard 1/0", "N in I/N"},
        {"--shard 2", "expected I/N"},
        {"--jobs 0", "--jobs must be"},
        {"--column prey_sped", "did you mean 'prey_speed'?"},
        {"--column food --column food", "the table has food already"},
        {"--seeds 0..10000000", "at most 10 million runs"},
        {"--seeds 0..9007199254740991", "at most 10 million runs"},
        {"--vary prey.start=1:5:1 --vary prey.cap=0:1e6:1", "at most 10 million runs"},
        {"--seeds 1 --vary prey.fear=0:1000:1e-9", "at most 10 million runs"},
    };
    scratch_write("a.script", "run 1\nadd prey at 500,1\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(program_run("sweep --for 1000h --seeds 1..2 -o a.csv %s", cases[i][0]), 2,
                       cases[i][1]);
        assert_string_equal(scratch_list(), "a.script");
    }
    assert_failure(program_run("sweep --for 1"), 2, "--seeds 1..20");
    assert_failure(program_run("sweep --seeds 1"), 2, "needs to know how long");
    assert_failure(program_run("sweep --seeds 1 --script a.script -o a.script"), 2, "overwrite");
}

/* After a rewind, only the run itself can tell that two settings clash. */
static void a_run_that_fails_is_named_and_the_rows_before_it_are_kept(void **state) {
    (void)state;
    scratch_write("a.script", "scenario bounce\nrun 1\nrewind 1\nset prey.start 50\n");
    const Outcome outcome =
        program_run("sweep --script a.script --seeds 1..2 --vary prey.cap=60,40,70 --jobs 4");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(column(outcome.out, "run"), "1 2 ");
    assert_contains(outcome.err, "run 3: a.script:4: prey.start (50) cannot be more");
}

static const char *read_lines(int descriptor, int32_t count) {
    char text[4096] = "";
    for (size_t size = 0; count > 0 && size + 1 < sizeof text; size++) {
        assert_int_equal(read(descriptor, text + size, 1), 1);
        count -= text[size] == '\n';
    }
    return scratch_print("%s", text);
}

static void an_interruption_keeps_whole_rows(void **state) {
    (void)state;
    const Process process = program_start("sweep bounce --for 1 --seeds 1..10000000 --jobs 3");
    const char *head = read_lines(process.out, 20);
    kill(process.id, SIGINT);
    const Outcome outcome = program_wait(process);
    assert_int_equal(outcome.status, -SIGINT);
    const char *csv = scratch_print("%s%s", head, outcome.out);
    assert_string_equal(csv,
                        program_output("sweep bounce --for 1 --seeds 1..%d", line_total(csv) - 1));
}

/* The second run would never end. */
static void a_row_is_written_at_once_and_a_run_under_way_can_be_interrupted(void **state) {
    (void)state;
    scratch_write("a.script", "scenario bounce\nrun 100000h until prey < 2\n");
    const Process process =
        program_start("sweep --script a.script --seeds 1 --vary prey.start=1,2");
    assert_string_equal(column(read_lines(process.out, 2), "prey_final"), "1 ");
    kill(process.id, SIGINT);
    const Outcome outcome = program_wait(process);
    assert_int_equal(outcome.status, -SIGINT);
    assert_string_equal(outcome.out, "");
}

static void a_failed_write_ends_the_sweep(void **state) {
    (void)state;
    assert_failure(
        program_shell(
            "ulimit -f 1; exec termarium sweep bounce --for 0 --seeds 1..9999999 -o a.csv"),
        1, "cannot write a.csv: File too large");
}

static void flags_win_over_a_script_until_time_has_passed(void **state) {
    (void)state;
    static const char *const openings[] = {"run 0s\n", "skip 0.001\nseed 9\n",
                                           "run 0\nscenario ecosystem\n", "run 9 until prey > 0\n"};
    const char *sweep = "sweep --seeds 1..2 --vary prey.burn=1,9 --column prey_energy";
    const char *plain = program_output("%s --for 1", sweep);
    for (size_t i = 0; i < COUNT(openings); i++) {
        scratch_write("a.script", scratch_print("%sset prey.burn 3\nrun 1\n", openings[i]));
        assert_string_equal(program_output("%s --script a.script", sweep), plain);
        const char *row = program_output("run --seed 1 --set prey.burn=9 --script a.script");
        assert_string_equal(csv_text(row, -1, "prey_energy"), csv_text(plain, 3, "prey_energy"));
    }
    scratch_write("a.script", "run 1step\nset prey.burn 3\nrun 29steps\n");
    const Outcome later = program_run("%s --script a.script", sweep);
    assert_string_not_equal(later.out, plain);
    assert_contains(later.err, "a.script changes prey.burn once time has passed");
    program_output("run --for 0 --save a.save");
    scratch_write("a.script", "run 1\nload a.save\nrun 1\n");
    assert_failure(program_run("%s --script a.script", sweep), 2, "sets its own seed");
}

static void a_painted_save_keeps_its_terrain(void **state) {
    (void)state;
    scratch_write("a.script", "paint thicket at 0,0 radius 1000\n");
    scratch_write("wood.map", scratch_repeat(scratch_print("%s\n", scratch_repeat("*", 256)), 128));
    program_output("run --script a.script --save wood.save");
    const char *options = "--for 3 --seeds 1..2 --set predator.start=0 --set food.grows_on=thicket";
    const char *painted = program_output("sweep wood.save %s", options);
    assert_string_equal(painted, program_output("sweep --set world.map=wood.map %s", options));
    assert_field(painted, 1, "food", "_max", 450);
    assert_contains(program_run("config wood.save").err, "painted terrain of wood.save");
}

static void foods_are_averaged_over_the_steps_of_a_run(void **state) {
    (void)state;
    const char *steps = program_output("run chain --seed 2 --for 2 --every 1step");
    double sum = 0;
    double least = HUGE_VAL;
    for (int32_t step = 30; step <= 60; step++) {
        sum += csv_value(steps, step + 1, "grass");
        least = fmin(least, csv_value(steps, step + 1, "grass"));
    }
    const char *sweep = "sweep chain --seeds 2 --for 2 --skip 1";
    const double last = csv_value(steps, -1, "grass");
    assert_field(program_output("%s", sweep), 1, "grass", "_mean", sum / 31);
    assert_field(program_output("%s", sweep), 1, "grass", "_min", least);
    assert_field(program_output("%s --summary", sweep), 1, "grass", "_mean", sum / 31);
    assert_field(program_output("%s --summary", sweep), 1, "grass", "_final_mean", last);
    assert_field(program_output("%s --summary --column grass", sweep), 1, "grass", "_mean", last);
}

static void the_skipped_start_is_left_out_of_the_share_at_the_cap(void **state) {
    (void)state;
    scratch_write("a.script", "run 2\nremove prey 1\nrun 1\n");
    assert_field(program_output(STILL "--set prey.cap=10"), 1, "prey", "_capped", 60 / 91.0);
    assert_field(program_output(STILL "--set prey.cap=10 --skip 1"), 1, "prey", "_capped",
                 30 / 61.0);
}

static void events_in_the_skipped_start_are_not_counted(void **state) {
    (void)state;
    static const struct {
        const char *world, *column;
        bool counts_events;
    } cases[] = {{"ecosystem", "prey_eaten", true},
                 {"ecosystem", "food_eaten", true},
                 {"ecosystem", "prey_energy", false},
                 {"chain", "hare_born", true},
                 {"outbreak", "infections", true},
                 {"outbreak", "infected", false},
                 {"lajfi", "born", true},
                 {"lajfi", "generation", false}};
    scratch_write("a.script", "run 25\nrewind 10\nrun 15\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *name = cases[i].column;
        const char *run = program_output("run %s --seed 1 --for 30 --every 20", cases[i].world);
        const double skipped = csv_value(run, 2, name);
        const double expected = csv_value(run, 3, name) - (cases[i].counts_events ? skipped : 0);
        const char *sweep = scratch_print("sweep %s --seeds 1 --column %s", cases[i].world, name);
        assert_true(skipped > 0);
        assert_field(program_output("%s --skip 20 --for 30", sweep), 1, name, "", expected);
        assert_field(program_output("%s --skip 20 --script a.script --summary", sweep), 1, name,
                     "_mean", expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_row_tells_what_became_of_each_species),
        scratch_test(the_seed_changes_fastest_and_the_first_key_slowest),
        scratch_test(seeds_may_be_listed),
        scratch_test(the_skipped_start_is_left_out_of_means_and_extremes),
        scratch_test(a_cycle_within_the_skipped_start_is_not_reported),
        scratch_test(a_varied_setting_without_effect_is_warned_of),
        scratch_test(ranges_include_their_end_and_give_the_values_one_would_type),
        scratch_test(the_bytes_do_not_depend_on_the_jobs),
        scratch_test(shards_are_even_and_add_up_to_the_whole),
        scratch_test(any_row_replays_with_run),
        scratch_test(a_summary_averages_the_rows_of_each_combination),
        scratch_test(period_and_lag_are_given_in_seconds_where_there_is_a_cycle),
        scratch_test(flags_win_over_a_scripts_opening_and_the_rest_of_it_plays),
        scratch_test(only_the_settings_that_are_run_have_to_fit_together),
        scratch_test(a_script_that_starts_from_a_save_has_no_seeds_to_sweep),
        scratch_test(bad_input_is_refused_before_anything_is_written),
        scratch_test(a_run_that_fails_is_named_and_the_rows_before_it_are_kept),
        scratch_test(an_interruption_keeps_whole_rows),
        scratch_test(a_row_is_written_at_once_and_a_run_under_way_can_be_interrupted),
        scratch_test(a_failed_write_ends_the_sweep),
        scratch_test(flags_win_over_a_script_until_time_has_passed),
        scratch_test(a_painted_save_keeps_its_terrain),
        scratch_test(foods_are_averaged_over_the_steps_of_a_run),
        scratch_test(the_skipped_start_is_left_out_of_the_share_at_the_cap),
        scratch_test(events_in_the_skipped_start_are_not_counted),
    };
    return cmocka_run_group_tests_name("sweep", tests, NULL, NULL);
}
