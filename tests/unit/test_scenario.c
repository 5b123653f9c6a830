/* Choosing another scenario in the middle of a session. */
#include "play/setup/scenario.h"
#include "support/scratch.h"

static const Input *named(const char *name) {
    const Input *scenario = builtin_find(builtin_scenarios, name);
    assert_non_null(scenario);
    return scenario;
}

static void set(Setup *setup, const char *name, const char *text) {
    Error error;
    Override override = {.option = "set"};
    print_to(override.name, sizeof override.name, "%s", name);
    print_to(override.text, sizeof override.text, "%s", text);
    assert_true(overrides_apply(&(Overrides){.list = &override, .count = 1}, setup, &error));
}

static void assert_setting(const Setup *setup, const char *name, const char *text) {
    Error error;
    const uint32_t index = setup_find(setup, name, &error);
    assert_int_not_equal(index, NONE);
    assert_string_equal(value_text(setup_row(setup, index), setup_value(setup, index)).text, text);
}

static void a_switch_keeps_what_neither_scenario_names(void **state) {
    (void)state;
    Setup setup;
    scenario_open(&setup, named("ecosystem"));
    set(&setup, "world.seed", "7");
    set(&setup, "world.edges", "walls");
    set(&setup, "prey.speed", "70");
    set(&setup, "display.speed", "4");
    set(&setup, "food.regrow", "5");
    scenario_switch(&setup, named("scarce-food"));
    assert_string_equal(setup.title, "Scarce food");
    assert_true(setup.seeded);
    assert_setting(&setup, "world.seed", "7");
    assert_setting(&setup, "world.edges", "walls");
    assert_setting(&setup, "prey.speed", "70");
    assert_setting(&setup, "display.speed", "4");
    assert_setting(&setup, "food.regrow", "45");
    assert_setting(&setup, "predator.start", "12");

    const Setup baseline = scenario_baseline(&setup);
    assert_setting(&baseline, "world.seed", "7");
    assert_setting(&baseline, "prey.speed", "48");
    assert_setting(&baseline, "food.regrow", "45");
}

static void no_scenario_leaves_a_trace_in_the_next(void **state) {
    (void)state;
    for (const Input *from = builtin_scenarios; from->name; from++) {
        for (const Input *to = builtin_scenarios; to->name; to++) {
            Setup switched;
            Setup fresh;
            scenario_open(&switched, from);
            scenario_switch(&switched, to);
            scenario_open(&fresh, to);
            assert_ptr_equal(switched.model, fresh.model);
            assert_false(switched.seeded);
            for (uint32_t i = 0; i < setup_size(&fresh); i++) {
                if (setup_differs(&switched, &fresh, i)) {
                    fail_msg("%s leaves its %s in %s", from->name, setup_row(&fresh, i)->name,
                             to->name);
                }
            }
        }
    }
}

static void chosen_glyphs_outlast_every_scenario(void **state) {
    (void)state;
    Setup setup;
    scenario_open(&setup, DEFAULT_SCENARIO);
    set(&setup, "display.glyphs", "ascii");
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        scenario_switch(&setup, scenario);
        assert_setting(&setup, "display.glyphs", "ascii");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_keeps_what_neither_scenario_names),
        cmocka_unit_test(no_scenario_leaves_a_trace_in_the_next),
        cmocka_unit_test(chosen_glyphs_outlast_every_scenario),
    };
    return cmocka_run_group_tests_name("scenario", tests, NULL, NULL);
}
