/* Pointing at the field, with the mouse and with keys: brushes, zoom and the inspector. */
#include "support/pty.h"

#define EMPTY "--paused --seed 7 --set prey.start=0 --set predator.start=0 --set food.sites=0"

static void await_counts(Pty *pty, int prey, int predators) {
    pty_await(pty, pty_number_after(pty, "▲ prey") == prey &&
                       pty_number_after(pty, "◆ predators") == predators);
}

static void clicks_add_and_remove(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(EMPTY));
    pty_type(pty, "2");
    pty_click(pty, PTY_LEFT_BUTTON, 10, 5);
    pty_type(pty, "3");
    pty_click(pty, PTY_LEFT_BUTTON, 60, 12);
    pty_click(pty, PTY_LEFT_BUTTON, 60, 18); /* on the chart */
    pty_click(pty, PTY_LEFT_BUTTON, 30, 8);
    await_counts(pty, 1, 2);
    assert_int_equal(pty_cell(pty, 60, 12).glyph, U'◆');
    pty_type(pty, "4");
    pty_click(pty, PTY_LEFT_BUTTON, 60, 12);
    await_counts(pty, 1, 1);
    assert_int_equal(pty_cell(pty, 30, 8).glyph, U'◆');
}

static void the_food_brush_ripens_food(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("foraging --seed 7 --speed 16 --set food.regrow=3600"));
    pty_await(pty, pty_number_after(pty, "· food") < 200);
    pty_type(pty, " 1");
    pty_await(pty, pty_shows(pty, "paused") && pty_shows(pty, "enter paint"));
    const double before = pty_number_after(pty, "· food");
    pty_drag(pty, 5, 8, 75, 8);
    pty_await(pty, pty_number_after(pty, "· food") > before);
}

static void a_drag_paints_every_cell_on_its_way(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(EMPTY));
    pty_type(pty, "3");
    pty_drag(pty, 20, 6, 29, 6);
    await_counts(pty, 0, 10);
    assert_int_equal(pty_find(pty, "◆◆◆◆◆◆◆◆◆◆").x, 20);
}

static void keys_move_the_cursor_and_use_the_brush(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(EMPTY));
    pty_type(pty, "3");
    pty_await(pty, pty_highlights(pty, "predator"));
    const PtySpot start = pty_find(pty, "  +");
    assert_true(pty_cell(pty, start.x + 2, start.y).reverse);
    pty_type(pty, PTY_RIGHT PTY_RIGHT PTY_RIGHT PTY_LEFT PTY_UP PTY_ENTER "hhhljjjk" PTY_ENTER);
    await_counts(pty, 0, 2);
    assert_int_equal(pty_cell(pty, start.x + 4, start.y - 1).glyph, U'◆');
    assert_int_equal(pty_cell(pty, start.x + 2, start.y + 1).glyph, U'◆');
}

/* The old mouse protocol ends at column 223. */
static void a_click_far_to_the_right_lands_there(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(EMPTY, .term = "xterm-256color", .width = 300));
    pty_type(pty, "3");
    pty_click(pty, PTY_LEFT_BUTTON, 271, 9);
    await_counts(pty, 0, 1);
    assert_int_equal(pty_find(pty, "◆").x, 271);
    assert_int_equal(pty_find(pty, "◆").y, 9);
}

static void zoom_spreads_the_field_around_the_pointer(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(EMPTY));
    pty_type(pty, "3");
    pty_click(pty, PTY_LEFT_BUTTON, 35, 8);
    pty_click(pty, PTY_LEFT_BUTTON, 30, 8);
    pty_await_text(pty, "◆    ◆");
    pty_click(pty, PTY_WHEEL_UP, 30, 8);
    pty_type(pty, "z");
    pty_await(pty, pty_shows(pty, "zoom 2×") && pty_find(pty, "◆         ◆").x == 30);
    pty_click(pty, PTY_WHEEL_DOWN, 30, 8);
    pty_type(pty, "Z");
    pty_await(pty, !pty_shows(pty, "zoom 2×") && pty_find(pty, "◆    ◆").x == 30);
}

static void the_inspector_describes_and_follows(void **state) {
    (void)state;
    static const char *const facts[] = {"[◆]", "│ doing", "│ energy", "│ age", "│ heading"};
    Pty *pty = pty_await_frame(pty_start(EMPTY));
    pty_type(pty, "i");
    pty_await_text(pty, "There is no such animal");
    pty_type(pty, "2" PTY_ENTER "3");
    pty_click(pty, PTY_LEFT_BUTTON, 10, 5);
    pty_click(pty, PTY_RIGHT_BUTTON, 11, 5);
    pty_await_text(pty, "│ ◆ predator");
    pty_type(pty, "jj"); /* so that the cursor covers no bracket */
    for (size_t i = 0; i < COUNT(facts); i++) {
        pty_await_text(pty, facts[i]);
    }
    pty_type(pty, "\t");
    pty_await_text(pty, "│ ▲ prey");
    pty_type(pty, "f");
    pty_await_text(pty, "following");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(clicks_add_and_remove),
        pty_test(the_food_brush_ripens_food),
        pty_test(a_drag_paints_every_cell_on_its_way),
        pty_test(keys_move_the_cursor_and_use_the_brush),
        pty_test(a_click_far_to_the_right_lands_there),
        pty_test(zoom_spreads_the_field_around_the_pointer),
        pty_test(the_inspector_describes_and_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
