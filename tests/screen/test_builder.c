/* Building a world on the screen, at 80 by 24. */
#include "support/pty.h"

#define BACK PTY_ESCAPE
#define TO_FISH "a" PTY_DOWN PTY_DOWN PTY_DOWN "\r"
#define TO_BIRD "a" PTY_DOWN PTY_DOWN PTY_DOWN PTY_DOWN "\r"

static Pty *open_builder(const char *arguments) {
    Pty *pty = pty_await_frame(pty_start(arguments));
    pty_type(pty, "b");
    pty_await_text(pty, "a add a kind");
    return pty;
}

static Pty *open_ecosystem(void) {
    return open_builder("ecosystem --paused --seed 1");
}

static void an_eagle_and_a_lake_with_fish_are_saved_and_opened_again(void **state) {
    (void)state;
    Pty *pty = open_ecosystem();
    pty_type(pty, TO_BIRD "eagle\r");
    pty_await_text(pty, "← eagles →");
    pty_type(pty, "\r");
    pty_await(pty, pty_shows(pty, "[x] prey") && pty_shows(pty, "[ ] predator"));
    pty_click(pty, PTY_LEFT_BUTTON, pty_find(pty, "[ ] predator").x,
              pty_find(pty, "[ ] predator").y);
    pty_await_text(pty, "[x] predator");
    pty_type(pty, BACK);
    pty_await_text(pty, "prey, predator");
    pty_type(pty, TO_FISH);
    pty_await_text(pty, "Paint a lake first");
    pty_type(pty, "\rb" TO_FISH "trout\rS");
    pty_await_text(pty, "ecosystem.ini");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);

    pty = open_builder("ecosystem.ini --paused");
    pty_type(pty, PTY_RIGHT PTY_RIGHT);
    pty_await(pty, pty_shows(pty, "← eagles →") && pty_shows(pty, "prey, predator"));
    pty_type(pty, PTY_RIGHT);
    pty_await(pty, pty_shows(pty, "← trout") && pty_shows(pty, "Lives on  water"));
}

static void a_kind_is_coloured_renamed_and_removed(void **state) {
    (void)state;
    Pty *pty = open_ecosystem();
    pty_type(pty, TO_BIRD "owl\rjj\rj\rj\rj\r");
    pty_await(pty, pty_shows(pty, "Sprite    ant") && pty_shows(pty, "Colour    red"));
    pty_type(pty, "\33[H\ret\r");
    pty_await(pty, pty_shows(pty, "← owlets →") && pty_shows(pty, "Colour    red"));
    pty_type(pty, ":skip 2\r");
    pty_await_text(pty, "0:02");
    pty_type(pty, "x\r");
    pty_await(pty, pty_shows(pty, "← prey →") && !pty_shows(pty, "owlet"));
    pty_type(pty, ",");
    pty_await_text(pty, "owlets");
}

static void a_refused_name_stays_and_pasted_text_is_text(void **state) {
    (void)state;
    Pty *pty = open_ecosystem();
    pty_type(pty, TO_BIRD);
    pty_paste(pty, "sea qx\n");
    pty_type(pty, "\r");
    pty_await(pty, pty_shows(pty, "A name is one word") && pty_shows(pty, "sea qx"));
}

static void the_ready_measure_is_of_the_kind_on_the_card(void **state) {
    (void)state;
    Pty *pty = open_ecosystem();
    pty_type(pty, PTY_RIGHT "m\r");
    pty_await_text(pty, "measure hungry_predator");
}

static void a_dying_kind_says_why(void **state) {
    (void)state;
    pty_write_file("a.ini", "[scenario]\nmodel = web\n[vole]\nlike = prey\neats = none\n"
                            "start = 10\nburn = 100\n");
    Pty *pty = open_builder("a.ini --paused --seed 1");
    assert_false(pty_shows(pty, "starved"));
    pty_type(pty, ":skip 3\r");
    pty_await(pty, pty_shows(pty, "10 of 10 starved") && pty_shows(pty, "Energy to stay alive"));
    pty_type(pty, "s");
    pty_await_text(pty, "vole.eats");
}

static void an_unknown_kind_points_to_the_builder(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("ecosystem --paused"));
    pty_type(pty, ":add wolf\r");
    pty_await_text(pty, "b adds");
    pty = pty_await_frame(pty_start("ecosystem --paused"));
    pty_type(pty, ":drop wolf\r");
    pty_await_text(pty, "b adds");
}

static void creatures_are_not_built(void **state) {
    (void)state;
    Pty *pty = open_ecosystem();
    pty_type(pty, ":scenario lajfi\rax\r");
    pty_await_text(pty, "Creatures evolve");
    pty_type(pty, "b");
    pty_await(pty, pty_shows(pty, "v gallery") && !pty_shows(pty, "b build"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(an_eagle_and_a_lake_with_fish_are_saved_and_opened_again),
        pty_test(a_kind_is_coloured_renamed_and_removed),
        pty_test(a_refused_name_stays_and_pasted_text_is_text),
        pty_test(the_ready_measure_is_of_the_kind_on_the_card),
        pty_test(a_dying_kind_says_why),
        pty_test(an_unknown_kind_points_to_the_builder),
        pty_test(creatures_are_not_built),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
