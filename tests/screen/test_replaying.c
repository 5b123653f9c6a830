/* --replay on screen. */
#include "support/pty.h"

#include <stdio.h>
#include <string.h>

static void it_waits_at_the_save_with_the_same_hash(void **state) {
    (void)state;
    pty_write_file("a.script",
                   "seed 1\nrun 0.2\nadd predator 7\npaint water at 300,200\nrun 0.2\n");
    Pty *pty = pty_start("run --script a.script --save a.save --hash");
    assert_int_equal(pty_await_exit(pty), 0);
    char hash[20];
    snprintf(hash, sizeof hash, "%s", pty_row(pty, 0));
    assert_int_equal(strlen(hash), 16);

    pty = pty_start("a.save --replay --hash");
    pty_await_text(pty, "any key goes on");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_shows(pty, hash));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(it_waits_at_the_save_with_the_same_hash),
    };
    return cmocka_run_group_tests_name("replaying", tests, NULL, NULL);
}
