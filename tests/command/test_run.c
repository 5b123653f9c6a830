/* What `termarium run` writes. */
#include "support/program.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Three prey with 50 energy each, which burn 1.5 a second and never eat. */
#define FASTING                                                                                    \
    "bounce --seed 1 --set prey.start=3 --set prey.energy_min=50 --set prey.energy_max=50 "        \
    "--set prey.burn=1.5"

static void rows_hold_counts_and_totals(void **state) {
    (void)state;
    const Outcome outcome = program_run("run " FASTING " --for 40 --every 12.5");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    const char *const starts[] = {
        ("step,time,prey,predators,food,prey_born,prey_starved,prey_eaten,"
         "predators_born,predators_starved,food_eaten,prey_energy,predator_energy,"
         "prey_speed,prey_vigilance,prey_flocking,predator_speed,prey_arrived,"),
        "0,0,3,0,0,0,0,0,0,0,0,150,0,1,1,1,1,",
        "375,12.5,3,0,0,0,0,0,0,0,0,93.75,0,1,1,1,1,",
        "750,25,3,0,0,0,0,0,0,0,0,37.5,0,1,1,1,1,",
        "1125,37.5,0,0,0,0,3,0,0,0,0,0,0,1,1,1,1,",
        "1200,40,0,0,0,0,3,0,0,0,0,0,0,1,1,1,1,"};
    assert_int_equal(line_total(outcome.out), COUNT(starts));
    for (int32_t i = 0; i < line_total(outcome.out); i++) {
        assert_memory_equal(line_at(outcome.out, i), starts[i], strlen(starts[i]));
    }
}

static void rows_come_at_the_start_each_interval_and_the_end(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--for 3", "0=0 30=1 60=2 90=3 "},
        {"--for 0", "0=0 "},
        {"--for 31steps", "0=0 30=1 31=1.033 "},
        {"--for=2steps --every=1step", "0=0 1=0.033 2=0.067 "},
        {"--for 1.5m --every 1m", "0=0 1800=60 2700=90 "},
        {"--for 2s --every 2h", "0=0 60=2 "},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *csv = program_output("run bounce %s", cases[i][0]);
        const char *rows = "";
        for (int32_t row = 1; row < line_total(csv); row++) {
            rows = scratch_print("%s%s=%s ", rows, csv_text(csv, row, "step"),
                                 csv_text(csv, row, "time"));
        }
        assert_string_equal(rows, cases[i][1]);
    }
}

static void totals_explain_the_counts(void **state) {
    (void)state;
    const char *csv = program_output("run --seed 3 --for 30 --every 10");
    for (int32_t row = 1; row <= 4; row++) {
        assert_int_equal(csv_value(csv, row, "prey"), 120 + csv_value(csv, row, "prey_born") -
                                                          csv_value(csv, row, "prey_starved") -
                                                          csv_value(csv, row, "prey_eaten"));
        assert_int_equal(csv_value(csv, row, "predators"),
                         8 + csv_value(csv, row, "predators_born") -
                             csv_value(csv, row, "predators_starved"));
    }
    assert_true(csv_value(csv, -1, "prey_born") > 0 && csv_value(csv, -1, "prey_eaten") > 0);
}

static void the_interval_does_not_change_the_run(void **state) {
    (void)state;
    assert_string_equal(line_at(program_output("run --seed 3 --for 2 --every 7steps"), -1),
                        line_at(program_output("run --seed 3 --for 2"), -1));
}

static void animals_agree_with_the_last_row(void **state) {
    (void)state;
    const char *csv = program_output("run --seed 3 --for 5 --animals animals.csv");
    const char *animals = scratch_read("animals.csv");
    assert_string_equal(line_at(animals, 0), "id,kind,x,y,vx,vy,energy,age");
    double prey = 0;
    double energy = 0;
    for (int32_t row = 1; row < line_total(animals); row++) {
        const bool is_prey = strcmp(csv_text(animals, row, "kind"), "prey") == 0;
        assert_true(is_prey || strcmp(csv_text(animals, row, "kind"), "predator") == 0);
        assert_true(row == 1 || csv_value(animals, row, "id") > csv_value(animals, row - 1, "id"));
        assert_true(fabs(csv_value(animals, row, "x") - 480) <= 480);
        assert_true(fabs(csv_value(animals, row, "y") - 240) <= 240);
        assert_string_equal(csv_text(animals, row, "age"), "5"); /* none breeds before 10 s */
        prey += is_prey;
        energy += is_prey ? csv_value(animals, row, "energy") : 0;
    }
    assert_int_equal(prey, csv_value(csv, -1, "prey"));
    assert_int_equal(line_total(animals) - 1, prey + csv_value(csv, -1, "predators"));
    assert_true(fabs(energy - csv_value(csv, -1, "prey_energy")) < 0.001);
}

static void velocity_is_per_second(void **state) {
    (void)state;
    const char *run = "run " FASTING " --set world.edges=wrap -o /dev/null --animals - --for";
    const char *before = program_output("%s 0", run);
    const char *later = program_output("%s 1", run);
    for (int32_t row = 1; row <= 3; row++) {
        const double vx = csv_value(before, row, "vx");
        const double moved = csv_value(later, row, "x") - csv_value(before, row, "x");
        assert_true(fabs(hypot(vx, csv_value(before, row, "vy")) - 48) < 0.001);
        assert_true(fabs(remainder(moved - vx, 960)) < 0.01);
    }
}

static void the_hash_follows_the_state_alone(void **state) {
    (void)state;
    static const struct {
        const char *change;
        bool same;
    } cases[] = {
        {"", true},
        {"--every 1step", true},
        {"--set display.speed=8", true},
        {"--set prey.cap=500", true},
        {"--seed 8", false},
        {"--for 31steps", false},
        {"--set prey.burn=1.01", false},
    };
    const char *hash = program_output("run --seed 7 --for 1 --hash");
    assert_string_equal(hash + strspn(hash, "0123456789abcdef"), "\n");
    assert_int_equal(strlen(hash), 17);
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *other = program_output("run --seed 7 --for 1 --hash %s", cases[i].change);
        if ((strcmp(hash, other) == 0) != cases[i].same) {
            fail_msg("'%s' turned %s into %s", cases[i].change, hash, other);
        }
    }
}

static void a_drawn_seed_is_shown_and_repeats_the_run(void **state) {
    (void)state;
    static const char prefix[] = "termarium: seed ";
    const Outcome first = program_run("run --for 1");
    assert_memory_equal(first.err, prefix, strlen(prefix));
    const char *seed = line_at(first.err, 0) + strlen(prefix);
    assert_string_equal(program_output("run --for 1 --seed %s", seed), first.out);

    /* Two draws agree about once in a million; three, never. */
    assert_true(strcmp(program_run("run --for 0").err, first.err) != 0 ||
                strcmp(program_run("run --for 0").err, first.err) != 0);
}

/* Few machines have a locale with a decimal comma installed, so this builds one where it can. */
static void numbers_are_plain_in_any_locale(void **state) {
    (void)state;
    scratch_write("comma.def", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\n"
                               "grouping 3\nEND LC_NUMERIC\n");
    program_shell("localedef -c -i comma.def ./comma");
    const char *locale = "LOCPATH=$HOME LC_NUMERIC=comma";
    if (strcmp(program_shell("%s locale decimal_point", locale).out, ",\n") != 0) {
        locale = "LC_ALL=de_DE.UTF-8";
    }
    static const char *const commands[] = {"run --seed 1 --for 0.5 --animals -",
                                           "config --set prey.burn=1234.5"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        assert_string_equal(program_shell("%s termarium %s", locale, commands[i]).out,
                            program_output("%s", commands[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(rows_hold_counts_and_totals),
        scratch_test(rows_come_at_the_start_each_interval_and_the_end),
        scratch_test(totals_explain_the_counts),
        scratch_test(the_interval_does_not_change_the_run),
        scratch_test(animals_agree_with_the_last_row),
        scratch_test(velocity_is_per_second),
        scratch_test(the_hash_follows_the_state_alone),
        scratch_test(a_drawn_seed_is_shown_and_repeats_the_run),
        scratch_test(numbers_are_plain_in_any_locale),
    };
    return cmocka_run_group_tests_name("run", tests, NULL, NULL);
}
