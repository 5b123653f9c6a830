/* Input and results that may mislead: each keeps its result, and is warned of once. */
#include "support/program.h"

#include <math.h>
#include <string.h>

/* Ten prey, and nothing that changes their number. */
#define STILL "bounce --set prey.start=10 --set predator.start=0 "

/* It succeeded with one warning, which holds `words`. Returns its output. */
static const char *warned(Outcome outcome, const char *words) {
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "termarium: warning: ");
    assert_contains(outcome.err, words);
    assert_int_equal(line_total(outcome.err), 1);
    return outcome.out;
}

static void assert_silent(Outcome outcome) {
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
}

/* Of 91 counts, those of steps 30 to 59 are at the cap. */
static void a_sweep_gives_the_share_of_steps_at_the_cap(void **state) {
    (void)state;
    static const char *const openings[] = {"run 1\n",
                                           "run 1\nadd prey 2\nrun 4\nrewind 4.5\nrun 0.5\n",
                                           "run 1\nadd prey 2\nrun 1\nrestart\nrun 1\n"};
    for (size_t i = 0; i < COUNT(openings); i++) {
        scratch_write("a.script",
                      scratch_print("%sadd prey 2\nrun 1\nremove prey 1\nrun 1\n", openings[i]));
        const char *sweep = "sweep " STILL "--script a.script --seeds 1..3 --vary prey.cap=20,12";
        const char *words = "prey were at prey.cap for 33% of the steps";
        const Outcome outcome = program_run("%s", sweep);
        assert_contains(outcome.err, "(run 4, and likewise 2 more)");
        assert_true(csv_value(warned(outcome, words), 3, "prey_capped") == 0);
        assert_true(fabs(csv_value(outcome.out, 4, "prey_capped") - 30.0 / 91) < 1e-5);
        const char *summary = warned(program_run("%s --summary", sweep), words);
        assert_true(fabs(csv_value(summary, 2, "prey_capped") - 30.0 / 91) < 1e-5);
        assert_true(csv_value(summary, 2, "predators_capped") == 0);
        warned(program_run("run " STILL "--script a.script --seed 1 --set prey.cap=12"), words);
    }
    warned(program_run("sweep --for 0 --seeds 1..9 --set prey.cap=120 --set predator.cap=8"),
           "of the steps and predators at predator.cap for 100%");
    assert_silent(program_run("sweep " STILL "--for 1 --seeds 1 --set predator.cap=0"));
}

/* The prey's energy falls from 500 by 10 a second. */
#define FADING                                                                                     \
    STILL "--set prey.energy_min=50 --set prey.energy_max=50 --set prey.burn=1 --script a.script "

static void a_condition_that_never_held_gives_its_line_and_the_nearest_value(void **state) {
    (void)state;
    scratch_write("a.script", "run 1\nrun 2 until prey_energy < 100\nrewind 2\nrun 1\n");
    const char *words = "a.script:2: 'until prey_energy < 100' never held; the nearest value was";
    warned(program_run("run " FADING "--seed 1"), scratch_print("%s 470\n", words));
    warned(program_run("run " FADING "--seed 1 --for 2"), scratch_print("%s 480\n", words));
    warned(program_run("sweep " FADING "--seeds 1..50"), "470 (run 1, and likewise 49 more)");
    scratch_write("a.script", "run 1\nrun 2 until prey_energy > 600\n");
    warned(program_run("run " FADING "--seed 1"), "nearest value was 490\n");
    scratch_write("a.script", "run 2 until prey_energy <= 480\nrun 1\nrun 0 until prey = 10\n");
    assert_silent(program_run("run " FADING "--seed 1"));
    scratch_write("a.script", "seed 1\nrun 0.2 until prey = 0\n");
    warned(program_run("record a.script -o a.cast"), "a.script:2: 'until prey = 0' never held");
}

static void a_sweep_tells_when_its_condition_was_met(void **state) {
    (void)state;
    scratch_write("a.script", "run 9 until prey_energy <= 475\n");
    const char *sweep = "sweep " FADING "--seeds 1..2 --column time --column STEP";
    const char *csv = program_output("%s", sweep);
    assert_contains(csv, ",time,step,prey_capped,predators_capped,");
    assert_string_equal(csv_text(csv, 2, "time"), "2.5");
    assert_string_equal(csv_text(csv, 2, "step"), "75");
    assert_string_equal(csv_text(program_output("%s --summary", sweep), 1, "time_mean"), "2.5");
}

static void a_share_that_rounds_to_no_animal_is_told_once(void **state) {
    (void)state;
    scratch_write("a.script",
                  scratch_print("%srewind 2\n", scratch_repeat("run 0.1\nremove prey 2%\n", 30)));
    const char *csv = warned(program_run("run bounce --seed 1 --script a.script --set "
                                         "predator.start=0 --set prey.start=24"),
                             "a.script:2: 2% of 24 prey rounds to 0");
    assert_true(csv_value(csv, -1, "prey") == 24);
    scratch_write("a.script", "remove prey 5%\nremove prey 0%\nremove predators 2%\nrun 1\n");
    assert_silent(program_run("run " STILL "--seed 1 --script a.script"));
}

static void a_point_that_may_mark_thousands_is_doubted_wherever_it_is_typed(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"config a.ini", "a.ini:2: 2.000 is read as 2 for food.sites"},
        {"config --set world.width=1.024", "write 1024"},
        {"run --seed 1 --for 1.000steps", "for --for"},
        {"run --seed 1 --script a.script", "a.script:2: 1.000 is read as 1 for the count"},
        {"sweep --for 0 --seeds 1..1.000", "write 1000"},
        {"sweep --for 0 --seeds 1..30 --vary food.sites=500,2.000", "write 2000"},
        {"sweep --for 0 --seeds 1 --vary prey.burn=0,5,1,5", "has the value 5 more than once"},
        {"sweep --for 0 --seeds 1 --vary food.sites=1,000", "has 000 as a value of its own"},
    };
    scratch_write("a.ini", "[food]\nsites = 2.000\n");
    scratch_write("a.script", "run 1\nadd prey 1.000\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        warned(program_run("%s", cases[i][0]), cases[i][1]);
    }
    assert_string_equal(config_value(program_output("config a.ini"), "food.sites"), "2");
    assert_silent(program_run("config --set prey.burn=1.125 --set prey.fear=2.500 "
                              "--set food.regrow=0.500 --set food.sites=2.0"));
}

static void settings_at_odds_or_never_in_force_are_told(void **state) {
    (void)state;
    const char *words = "prey.energy_min (90) is above prey.energy_max (80)";
    warned(program_run("config --set prey.energy_min=90"), words);
    warned(program_run("run --seed 1 --for 0 --set prey.energy_min=90"), words);
    warned(program_run("sweep --seeds 1 --for 0 --vary prey.energy_min=70:99:20"), words);
    warned(program_run("config lajfi --set creature.minimum=201"), "above creature.cap (200)");
    scratch_write("a.script", "run 1\nset prey.energy_min 90\nset prey.energy_max 95\nrun 1\n");
    assert_silent(program_run("run --seed 1 --script a.script"));
    scratch_write("a.script", "run 0.1\nset food.sites 9\nrun 0.1\n");
    warned(program_run("sweep --seeds 1..2 --script a.script"), "acts only at a restart");
}

static void curly_quotes_are_quotes(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"“Pond #2”", "\"Pond #2\""},       {"„Pond #2“ ; note", "\"Pond #2\""},
        {"«Pond #2»", "\"Pond #2\""},       {"\"Pond #2”", "\"Pond #2\""},
        {"‘Jo’s #2’", "\"Jo’s #2\""},       {"“The “Big” #2”", "\"The “Big” #2\""},
        {"“A” and “B”", "\"“A” and “B”\""}, {"\"“Pond”\"", "\"“Pond”\""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.ini",
                      scratch_print("[scenario]\ntitle = %s\n[prey]\ncap = “400”\n", cases[i][0]));
        const char *config = program_output("config a.ini");
        assert_string_equal(config_value(config, "scenario.title"), cases[i][1]);
        assert_string_equal(config_value(config, "prey.cap"), "400");
        scratch_write("b.ini", config);
        assert_string_equal(program_output("config b.ini"), config);
    }
}

static void warnings_do_not_flood(void **state) {
    (void)state;
    scratch_write("a.script", scratch_repeat("run 1steps until prey = 0\n", 100));
    const Outcome outcome = program_run("run " STILL "--seed 1 --script a.script");
    assert_int_equal(line_total(outcome.err), 21);
    assert_contains(line_at(outcome.err, -1), "there are more warnings");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_sweep_gives_the_share_of_steps_at_the_cap),
        scratch_test(a_condition_that_never_held_gives_its_line_and_the_nearest_value),
        scratch_test(a_sweep_tells_when_its_condition_was_met),
        scratch_test(a_share_that_rounds_to_no_animal_is_told_once),
        scratch_test(a_point_that_may_mark_thousands_is_doubted_wherever_it_is_typed),
        scratch_test(settings_at_odds_or_never_in_force_are_told),
        scratch_test(curly_quotes_are_quotes),
        scratch_test(warnings_do_not_flood),
    };
    return cmocka_run_group_tests_name("warnings", tests, NULL, NULL);
}
