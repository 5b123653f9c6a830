/* The model of engines.c, through everything that needs no terminal. */
#include "support/program.h"

#include <string.h>

#define ZOO "zoo.ini --seed 1 "

static int open_zoo(void **state) {
    scratch_open(state);
    scratch_write("zoo.ini", "[scenario]\nmodel = zoo\n[eel]\nstart = 4\n[display]\nfood = on\n");
    return 0;
}

static void its_kinds_are_counted_and_plotted(void **state) {
    (void)state;
    const char *csv = program_output("run " ZOO "--for 6 --plot zoo.svg");
    assert_contains(scratch_read("zoo.svg"), ">minimum 40, mean 42.6, maximum 46<");
    assert_contains(strstr(scratch_read("zoo.svg"), ">eels<"), ">kelp<");
    assert_string_equal(line_at(csv, 0), "step,time,ant,bee,cat,dog,eel,moss,kelp");
    assert_string_equal(line_at(csv, -1), "60,6,16,26,36,46,0,70,65");
}

static void a_sweep_has_every_species_and_link(void **state) {
    (void)state;
    const char *csv = program_output("sweep zoo.ini --for 4 --seeds 1..2 --vary dog.start=1,7");
    assert_string_equal(csv_text(csv, 1, "dog_final"), "5");
    assert_string_equal(csv_text(csv, 4, "dog_max"), "11");
    assert_string_equal(csv_text(csv, 4, "eel_extinct_at"), "4");
    assert_contains(line_at(csv, 0), ",cat_period,cat_lag,dog_period,dog_lag,");
}

static void it_is_saved_and_rewound(void **state) {
    (void)state;
    scratch_write("a.script", "run 12\nadd dog 3\nfeed kelp\nrun 1\n");
    scratch_write("b.script", "run 9\nremove bees\nrewind 8s\n");
    program_output("run " ZOO "--script a.script --save a.save");
    assert_string_equal(line_at(program_output("run a.save --script b.script"), -1),
                        "140,14,24,34,44,57,0,70,69");
    assert_string_equal(program_output("run a.save --script b.script --hash"),
                        program_output("run " ZOO "--script a.script --for 14 --hash"));
}

#define zoo_test(test) cmocka_unit_test_setup_teardown(test, open_zoo, scratch_close)

int main(void) {
    const struct CMUnitTest tests[] = {
        zoo_test(its_kinds_are_counted_and_plotted),
        zoo_test(a_sweep_has_every_species_and_link),
        zoo_test(it_is_saved_and_rewound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
