/* `and` and `or` in `until`. */
#include "support/program.h"

/* Ten prey, whose energy together falls from 500 by 10 a second. */
#define FADING                                                                                     \
    "bounce --seed 1 --script a.script --set prey.start=10 --set predator.start=0 "                \
    "--set prey.energy_max=50 --set prey.energy_min=50 --set prey.burn=1 --set food.sites=0 "

static Outcome run_until(const char *condition) {
    scratch_write("a.script", scratch_print("run 9 until %s\n", condition));
    return program_run("run " FADING "--save a.save");
}

static void and_binds_tighter_than_or(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"prey_energy < 490.1 or prey_energy < 470.1", "1"},
        {"prey_energy < 490.1 and prey_energy < 470.1", "3"},
        {"prey_energy < 480.1 or prey_energy < 490.1 and prey = 0", "2"},
        {"prey = 0 and prey = 10 or prey_energy < 460.1", "4"},
        {"prey = 0 or prey = 10 and prey_energy < 450.1 or predators > 0", "5"},
        {"(prey = 0) or (prey = 10)", "0"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const Outcome outcome = run_until(cases[i][0]);
        assert_string_equal(outcome.err, "");
        assert_string_equal(csv_text(outcome.out, -1, "time"), cases[i][1]);
        assert_string_equal(csv_text(program_output("run a.save --for 0"), 1, "time"), cases[i][1]);
    }
}

static void a_warning_names_the_parts_that_never_held(void **state) {
    (void)state;
    assert_contains(run_until("prey = 10 and predators > 3 or prey < 2").err,
                    "'until prey = 10 and predators > 3 or prey < 2' never held; the nearest "
                    "predators was 0; the nearest prey was 10\n");
    assert_contains(run_until("prey_energy > 490 and prey_energy < 480").err,
                    "never held; its parts held only at different times\n");
}

static void what_could_be_misread_is_refused(void **state) {
    (void)state;
    assert_failure(run_until("(prey < 1 or prey > 9) and food < 1"), 2, "takes no brackets");
    assert_failure(run_until("prey < 1 and"), 2, "a.script:1: run needs more");
    assert_failure(run_until("prey < 1 or > 9"), 2, "unknown column");
    assert_failure(run_until(scratch_print("prey < 1%s", scratch_repeat(" or prey < 1", 8))), 2,
                   "at most 8 comparisons");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(and_binds_tighter_than_or),
        scratch_test(a_warning_names_the_parts_that_never_held),
        scratch_test(what_could_be_misread_is_refused),
    };
    return cmocka_run_group_tests_name("until", tests, NULL, NULL);
}
