/* `termarium sweep --design`: combinations from a table. */
#include "support/program.h"

#include <string.h>

#define SWEEP "sweep --for 0 --design plan.csv "

static void assert_rows_start(const char *csv, const char *const *starts, size_t count) {
    assert_int_equal(line_total(csv), count);
    for (size_t row = 0; row < count; row++) {
        assert_string_equal(
            scratch_print("%.*s", (int)strlen(starts[row]), line_at(csv, (int32_t)row)),
            starts[row]);
    }
}

static void rows_are_crossed_with_varied_settings_in_the_order_given(void **state) {
    (void)state;
    static const char *const starts[] = {"run,seed,predator.start,prey.start,world.edges,prey.cap,",
                                         "1,4,1,9,walls,20,9,",
                                         "2,4,1,9,walls,30,9,",
                                         "3,4,1,3,wrap,20,3,",
                                         "4,4,1,3,wrap,30,3,",
                                         "5,4,2,9,walls,20,9,",
                                         "6,4,2,9,walls,30,9,",
                                         "7,4,2,3,wrap,20,3,",
                                         "8,4,2,3,wrap,30,3,"};
    scratch_write("plan.csv", "prey.start,World.Edges\n9,walls\n3,wrap\n");
    assert_rows_start(program_output("sweep --for 0 --seeds 4 --vary predator.start=1,2 "
                                     "--design plan.csv --vary prey.cap=20,30"),
                      starts, COUNT(starts));
    assert_string_equal(
        csv_text(program_output(SWEEP "--seeds 1..2 --set prey.cap=9"), 3, "prey_final"), "3");
}

/* As write.csv() and write.csv2() of R save it. */
static void a_hypercube_has_its_whole_numbers_rounded(void **state) {
    (void)state;
    static const char *const files[] = {
        "\"\",\"prey.start\",\"prey.burn\"\n\"1\",10.49,0.25\n\"2\",20.5,1.5e-1\n",
        "\"\";\"prey.start\";\"prey.burn\"\r\n\"1\";10,49;0,25\r\n\"2\";20,5;1,5e-1\r\n"};
    static const char *const starts[] = {"run,seed,prey.start,prey.burn,", "1,1,10,0.25,10,",
                                         "2,1,21,0.15,21,"};
    for (size_t i = 0; i < COUNT(files); i++) {
        scratch_write("plan.csv", files[i]);
        const Outcome outcome = program_run(SWEEP "--seeds 1");
        assert_rows_start(outcome.out, starts, COUNT(starts));
        assert_string_equal(outcome.err,
                            "termarium: warning: plan.csv:2: prey.start takes whole numbers, so "
                            "its column is rounded: 10.49 becomes 10\n");
    }
}

static void lists_are_quoted_and_maps_lie_beside_the_design(void **state) {
    (void)state;
    static const char *const starts[] = {"run,seed,world.map,prey.lives_on,",
                                         "1,1,lab/a.map,\"ground, sand\",", "2,1,valley,ground,"};
    scratch_write("lab/a.map", "....\n....\n");
    scratch_write("lab/plan.csv",
                  "world.map,prey.lives_on\na.map,\"ground,sand\"\nvalley,ground\n");
    assert_rows_start(program_output("sweep --for 0 --seeds 1 --design lab/plan.csv"), starts,
                      COUNT(starts));
}

static void remarks_are_left_out_with_a_warning(void **state) {
    (void)state;
    static const char *const starts[] = {"run,seed,prey.start,prey.burn,", "1,1,9,1,9,",
                                         "2,1,3,2,3,"};
    scratch_write("plan.csv", "id,prey.start,why we try it,prey.burn\n1,9,,1\n2,3,as in May,2\n");
    const Outcome outcome = program_run(SWEEP "--seeds 1");
    assert_rows_start(outcome.out, starts, COUNT(starts));
    assert_contains(outcome.err, "plan.csv:1: 'why we try it' is no setting, so its column is");
}

static void a_fault_is_given_with_its_file_and_line(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"# Plan\nprey.strat,prey.burn\n1,2\n", "", "plan.csv:2: unknown setting 'prey.strat'"},
        {"prey.start,prey.burn\n1,2\n3,\n", "", "plan.csv:3: prey.burn has no value"},
        {"prey.start,prey.burn\n1,2\nNA,2\n", "", "plan.csv:3: prey.start has no value"},
        {"prey.start,prey.fear\n1,2\n\n3,1001\n", "", "plan.csv:4: prey.fear must be from 0 to"},
        {"prey.start,prey.fear\n1,2\n3,lots\n", "", "plan.csv:3: prey.fear: unknown name 'lots'"},
        {"prey.start,world.edges\n1,wrap\n2,wals\n", "", "plan.csv:3: "},
        {"prey.start,prey.cap\n1,2\n3,2\n", "", "plan.csv:3: prey.start (3) cannot be more"},
        {"prey.start,prey.start\n1,2\n", "", "plan.csv:1: prey.start is varied twice"},
        {"prey.start,world_edgs\n1,wrap\n", "", "plan.csv:1: unknown setting 'world_edgs'"},
        {"prey.start,edges\n1,wrap\n", "", "plan.csv:1: unknown setting 'edges'"},
        {"prey.start,humidity\n1,5\n", "", "plan.csv:1: unknown setting 'humidity'"},
        {"note\nfirst\n", "", "plan.csv:1: this header names no setting"},
        {"world.seed\n1\n", "", "plan.csv:1: world.seed is varied by --seeds"},
        {"1,2\n3,4\n", "", "plan.csv:1: a design starts with a header"},
        {"prey.start,prey.burn\n", "", "plan.csv:1: no rows"},
        {"prey.burn\n2024-01-02\n2024-01-03\n", "",
         "plan.csv:2: the column of prey.burn holds dates"},
        {"prey.start\n1\n", "--vary prey.start=2", "prey.start is varied twice"},
        {"prey.start\n1\n", "--set prey.start=2", "given by both --set and --design"},
        {"prey.start\n1\n", "-o plan.csv", "would overwrite the input"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("plan.csv", cases[i][0]);
        assert_failure(program_run(SWEEP "--seeds 1 -o a.csv %s", cases[i][1]), 2, cases[i][2]);
        assert_string_equal(scratch_list(), "plan.csv");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(rows_are_crossed_with_varied_settings_in_the_order_given),
        scratch_test(a_hypercube_has_its_whole_numbers_rounded),
        scratch_test(lists_are_quoted_and_maps_lie_beside_the_design),
        scratch_test(remarks_are_left_out_with_a_warning),
        scratch_test(a_fault_is_given_with_its_file_and_line),
    };
    return cmocka_run_group_tests_name("sweep --design", tests, NULL, NULL);
}
