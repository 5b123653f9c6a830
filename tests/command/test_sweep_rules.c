/* Sweeps of worlds with sliders, rules and measures. */
#include "support/program.h"

/* `ticks` is the number of steps so far, times `pace`. A second has 30 steps. */
static const char world[] = "[scenario]\nmodel = web\n[dust]\nlike = layer\n[world]\n"
                            "slider pace = 1, 0 to 5\n"
                            "let bonus = 0\n"
                            "own ticks = 0\n"
                            "rule tick = ticks += pace\n"
                            "measure level = ticks + bonus\n"
                            "measure late = if ticks > 20 then ticks else 0 / 0\n";

static const char *sweep(const char *options) {
    scratch_write("w.ini", world);
    return program_run("sweep w.ini --seeds 1..2 %s", options).out;
}

static void a_measure_has_its_last_value_and_its_mean(void **state) {
    (void)state;
    const char *table = sweep("--for 1 --vary world.pace=0,1,2");
    assert_string_equal(csv_text(table, 3, "level_final"), "30");
    assert_string_equal(csv_text(table, 3, "level_mean"), "15");
    assert_string_equal(csv_text(table, 5, "level_mean"), "30");
    assert_string_equal(csv_text(table, 3, "late_mean"), "25.5"); /* 21 to 30 */
    assert_string_equal(csv_text(table, 1, "late_mean"), "");
    assert_string_equal(csv_text(table, 1, "late_final"), "");

    table = sweep("--for 1 --skip 10steps --summary");
    assert_string_equal(csv_text(table, 1, "level_mean"), "20");
    assert_string_equal(csv_text(table, 1, "level_sd"), "0");
    assert_string_equal(csv_text(table, 1, "level_final_mean"), "30");
}

static void steps_that_are_rewound_do_not_count(void **state) {
    (void)state;
    scratch_write("a.script", "run 3\nrewind 2\n");
    assert_string_equal(csv_text(sweep("--script a.script"), 1, "level_mean"), "15");
}

static void rules_and_formulas_are_varied(void **state) {
    (void)state;
    const char *table = sweep("--for 1 --vary world.tick=on,off,'(ticks+=1,ticks+=2)'");
    assert_string_equal(csv_text(table, 1, "world.tick"), "on");
    assert_string_equal(csv_text(table, 1, "level_final"), "30");
    assert_string_equal(csv_text(table, 3, "level_final"), "0");
    assert_contains(table, "5,1,\"ticks+=1,ticks+=2\",90,45,");

    assert_contains(sweep("--for 1 --vary world.bonus='max(7,pace)',1"),
                    "1,1,\"max(7,pace)\",37,22,");
    assert_string_equal(csv_text(sweep("--for 1 --vary world.bonus=0:1:0.5"), 3, "level_final"),
                        "30.5");
    assert_failure(program_run("sweep w.ini --for 1 --seeds 1 --vary world.bonus=1,paec"), 2,
                   "pace");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_measure_has_its_last_value_and_its_mean),
        scratch_test(steps_that_are_rewound_do_not_count),
        scratch_test(rules_and_formulas_are_varied),
    };
    return cmocka_run_group_tests_name("sweep rules", tests, NULL, NULL);
}
