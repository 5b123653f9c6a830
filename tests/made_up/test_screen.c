/* The model of engines.c, on screen. */
#include "support/pty.h"

static void every_kind_has_a_count_and_a_brush(void **state) {
    (void)state;
    pty_write_file("zoo.ini", "[scenario]\nmodel = zoo\n[eel]\nstart = 1\n");
    Pty *pty = pty_await_frame(pty_start("zoo.ini --seed 1 --paused"));
    assert_true(pty_number_after(pty, " ants") == 10 && pty_number_after(pty, " dogs") == 40);
    pty_type(pty, "6\r\r");
    pty_await(pty, pty_highlights(pty, "dog") && pty_number_after(pty, " dogs") == 42);
    pty_type(pty, "8");
    pty_await(pty, pty_highlights(pty, "kelp"));
    pty_type(pty, "..........");
    pty_await_text(pty, "The eels died out at 0:01; most of the last ones drowned");
    pty_type(pty, ",ccccc\t");
    pty_await(pty, pty_shows(pty, "standing") && pty_number_after(pty, " eels") == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {pty_test(every_kind_has_a_count_and_a_brush)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
