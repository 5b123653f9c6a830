/* The menu of worlds, and the names in the settings panel. */
#include "play/setup/scenario.h"
#include "support/pty.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PAUSED "--paused --seed 7 --fps 120 "

static Pty *open_menu(const char *arguments) {
    Pty *pty = pty_await_frame(pty_start(arguments));
    pty_type(pty, "n");
    pty_await_text(pty, "termarium valley");
    return pty;
}

static void the_best_worlds_lead_and_typing_filters(void **state) {
    (void)state;
    Pty *pty = open_menu(PAUSED);
    assert_int_equal(pty_find(pty, "Start here").y + 3, pty_find(pty, "Murmuration").y);
    pty_type(pty, "qq");
    pty_await_text(pty, "Nothing matches");
    pty_type(pty, PTY_ENTER "\t" PTY_DOWN "\177\177EPIDEMIC");
    pty_await(pty, pty_shows(pty, "termarium outbreak") && !pty_shows(pty, "Murmuration"));
    pty_type(pty, PTY_ENTER);
    pty_await(pty, strstr(pty_row(pty, 0), "Outbreak") && !pty_shows(pty, " Worlds "));
}

static void the_preview_moves_and_changes_no_run(void **state) {
    (void)state;
    char row[1024];
    Pty *plain = pty_start("run --seed 7 --for 2 --hash");
    Pty *pty = open_menu("--seed 7 --for 2 --hash");
    print_to(row, sizeof row, "%s", pty_row(pty, 10));
    pty_await(pty, pty_shows(pty, " Worlds ") && strcmp(row, pty_row(pty, 10)) != 0);
    assert_int_equal(pty_await_exit(plain), 0);
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_shows(pty, pty_row(plain, 0)));
}

static void the_folders_files_are_shown_or_explained(void **state) {
    (void)state;
    assert_int_equal(pty_await_exit(pty_start("run --seed 5 --for 3 --save kept.save")), 0);
    pty_write_file("pond.ini", "[scenario]\ndescription = Where I keep newts\n");
    pty_write_file("typo.ini", "[prey]\nsped = 3\n");
    pty_write_file("vast.save", "");
    assert_int_equal(truncate(pty_path("vast.save"), 1 << 29), 0);
    assert_int_equal(mkfifo(pty_path("pipe.ini"), S_IRUSR | S_IWUSR), 0);
    Pty *pty = open_menu(PAUSED);
    pty_type(pty, "folder");
    pty_await_text(pty, "Ecosystem at 0:03, seed 5");
    assert_false(pty_shows(pty, "pipe.ini"));
    static const char *const next[] = {"Where I keep newts", "typo.ini:2:", "Too large"};
    for (size_t i = 0; i < COUNT(next); i++) {
        pty_type(pty, PTY_DOWN);
        pty_await_text(pty, next[i]);
    }
    pty_type(pty, PTY_UP PTY_UP PTY_UP PTY_ENTER);
    pty_await(pty, pty_shows(pty, "0:03  paused") && !pty_shows(pty, " Worlds "));
    pty_type(pty, "npond" PTY_ENTER);
    pty_await(pty, strstr(pty_row(pty, 0), "pond.ini"));
}

static void the_preview_moves_in_a_pause(void **state) {
    (void)state;
    char row[1024];
    Pty *pty = open_menu(PAUSED);
    for (int32_t i = 0; i < 3; i++) { /* the first change may be the rest of a frame */
        print_to(row, sizeof row, "%s", pty_row(pty, 10));
        pty_await(pty, strcmp(row, pty_row(pty, 10)) != 0);
    }
    assert_true(pty_shows(pty, "0:00  paused"));
}

static void breeding_and_the_tour_lead_back_to_the_world(void **state) {
    (void)state;
    Pty *pty = open_menu(PAUSED "rivals");
    pty_type(pty, "breed" PTY_ENTER);
    pty_await_text(pty, "generation 0");
    pty_type(pty, "q");
    pty_await_text(pty, "Rivals seed 7");
    pty_type(pty, "ntour" PTY_ENTER);
    pty_await_text(pty, "Ecosystem seed");
    pty_type(pty, "q");
    pty_await_text(pty, "Rivals seed 7");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void every_setting_has_a_name_that_fits(void **state) {
    (void)state;
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        Setup setup;
        scenario_open(&setup, scenario);
        for (uint32_t i = 0; i < setup_size(&setup); i++) {
            const Setting *row = setup_row(&setup, i);
            if (strlen(row->label ? row->label : row->help) > 24) {
                fail_msg("%s needs a shorter .label", row->name);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(the_best_worlds_lead_and_typing_filters),
        pty_test(the_preview_moves_and_changes_no_run),
        pty_test(the_folders_files_are_shown_or_explained),
        pty_test(the_preview_moves_in_a_pause),
        pty_test(breeding_and_the_tour_lead_back_to_the_world),
        cmocka_unit_test(every_setting_has_a_name_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
