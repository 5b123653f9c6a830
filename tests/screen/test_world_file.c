/* A world's own file: editing it, reading it again, and what is named after it. */
#include "support/pty.h"

#include <unistd.h>

#define POND "[scenario]\ntitle = Pond\ndescription = Count the ducks\n"

static void a_built_in_world_is_edited_and_played(void **state) {
    (void)state;
    pty_write_file("ed", "printf '[heron]\\nlike = predator\\n' >>\"$1\"\n");
    Pty *pty = pty_await_frame(pty_start("--paused", .before = "export VISUAL='sh ed' EDITOR=no"));
    pty_type(pty, "E");
    pty_await_text(pty, "Read ecosystem.ini again");
    pty_type(pty, "?");
    pty_await_text(pty, "heron");
}

static void a_missing_editor_gets_a_message(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--paused", .before = "unset VISUAL EDITOR"));
    pty_type(pty, "E");
    pty_await_text(pty, "No editor");
    pty = pty_await_frame(pty_start("--paused", .before = "export VISUAL=./absent"));
    pty_type(pty, "E");
    pty_await_text(pty, "The editor './absent' cannot be run");
}

static void a_changed_file_is_read_again_unless_it_is_wrong(void **state) {
    (void)state;
    pty_write_file("pond.ini", POND);
    Pty *pty = pty_await_frame(pty_start("pond.ini --paused"));
    pty_write_file("pond.ini", "[scenario]\ntitle = Lake\n[prey]\nmeasure m = nonsense\n");
    pty_type(pty, "r");
    pty_await_text(pty, "pond.ini:4: ");
    assert_true(pty_shows(pty, "Pond"));
    pty_write_file("pond.ini", "[scenario]\ntitle = Lake\n");
    pty_type(pty, "r");
    pty_await_text(pty, "Lake");
}

static void what_was_built_outlives_a_reading(void **state) {
    (void)state;
    pty_write_file("pond.ini", POND);
    Pty *pty = pty_await_frame(pty_start("pond.ini --paused"));
    pty_type(pty, ":declare heron like bird\r");
    pty_await_text(pty, "herons");
    pty_write_file("pond.ini", "[scenario]\ntitle = Lake\n");
    pty_type(pty, "r");
    pty_await_text(pty, "what you built is in pond-unsaved.ini");
    pty_write_file("pond.ini", "[scenario]\ntitle = Lagoon\n");
    pty_type(pty, "r");
    pty_await_text(pty, "Lagoon");
    assert_int_not_equal(access(pty_path("pond-unsaved-2.ini"), F_OK), 0);
    pty = pty_start("pond-unsaved.ini --paused");
    pty_await_text(pty, "herons");
}

static void a_save_keeps_the_name_and_the_description(void **state) {
    (void)state;
    pty_write_file("pond.ini", POND);
    Pty *pty = pty_start("pond.ini --paused --seed 7");
    pty_await_text(pty, "Count the ducks");
    pty_type(pty, "S");
    pty_await_text(pty, "pond-7.save");
    assert_int_equal(unlink(pty_path("pond.ini")), 0);
    pty = pty_await_frame(pty_start("pond-7.save --paused"));
    pty_type(pty, "e");
    pty_await_text(pty, "pond-7.csv");
    pty_type(pty, "?");
    pty_await_text(pty, "Anywhere");
    assert_true(pty_shows(pty, "Count the ducks"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_built_in_world_is_edited_and_played),
        pty_test(a_missing_editor_gets_a_message),
        pty_test(a_changed_file_is_read_again_unless_it_is_wrong),
        pty_test(what_was_built_outlives_a_reading),
        pty_test(a_save_keeps_the_name_and_the_description),
    };
    return cmocka_run_group_tests_name("world file", tests, NULL, NULL);
}
