/* Layers and shaded animals in the field: their looks, their legend and their brushes. */
#include "support/pty.h"

#define PLAIN "--paused --theme mono --glyphs ascii"

/* At 80 columns, a cell is one tile wide. */
static Pty *start_world(const char *sections, const char *options) {
    char text[1024];
    char arguments[256];
    print_to(text, sizeof text, "[scenario]\nmodel = web\n[world]\ntile = 12\n%s", sections);
    pty_write_file("world.ini", text);
    print_to(arguments, sizeof arguments, "world.ini --seed 1 %s", options);
    return pty_await_frame(pty_start(arguments));
}

static uint32_t glyph_at(Pty *pty, int32_t x) {
    return pty_cell(pty, x, 5).glyph;
}

static void a_list_has_sharp_edges_and_a_legend(void **state) {
    (void)state;
    Pty *pty = start_world("[wood]\nlike = layer\ncolour = black, white\n"
                           "start = if x < 240 then 1 else if x < 480 then 2 else 0\n",
                           PLAIN);
    assert_true(pty_shows(pty, " wood :1 #2"));
    for (int32_t x = 0; x < 80; x++) {
        assert_int_equal(glyph_at(pty, x), x < 20 ? ':' : x < 40 ? '#' : ' ');
    }
}

static void values_below_zero_look_different(void **state) {
    (void)state;
    Pty *pty = start_world("[heat]\nlike = layer\nstart = (x - 480) / 100\n", PLAIN);
    assert_true(pty_shows(pty, " heat -5 =- :# 5"));
    assert_int_equal(glyph_at(pty, 0), '=');
    assert_int_equal(glyph_at(pty, 40), ' ');
    assert_int_equal(glyph_at(pty, 79), '#');
}

static void a_line_thinner_than_a_cell_shows(void **state) {
    (void)state;
    Pty *pty = start_world("[wood]\nlike = layer\ncolour = black, white\n"
                           "start = if x > 120 and x < 123 then 2 else 1\n",
                           PLAIN " --set world.tile=3");
    assert_int_equal(pty_find(pty, ":#:").x, 9);
}

static void the_ground_takes_a_colour_exactly(void **state) {
    (void)state;
    Pty *pty = start_world("[wood]\nlike = layer\ncolour = #123456, #fedcba\nstart = 2\n",
                           "--paused --colours 24bit --theme dark");
    assert_true(pty_count(pty, "48;2;254;220;186") + pty_count(pty, "48:2::254:220:186") > 0);
}

static void the_brush_paints_and_then_erases(void **state) {
    (void)state;
    Pty *pty = start_world("[cell]\nlike = layer\n", PLAIN);
    pty_type(pty, "1");
    pty_await_text(pty, "sets cell to 1");
    pty_click(pty, PTY_LEFT_BUTTON, 20, 5);
    pty_await(pty, glyph_at(pty, 21) == '#');
    assert_int_equal(glyph_at(pty, 30), ' ');
    pty_type(pty, "1");
    pty_await_text(pty, "sets cell to 0");
    pty_click(pty, PTY_LEFT_BUTTON, 20, 5);
    pty_await(pty, glyph_at(pty, 21) == ' ');
}

static void a_command_paints_and_the_range_follows(void **state) {
    (void)state;
    Pty *pty = start_world("[heat]\nlike = layer\n", PLAIN);
    pty_type(pty, ":paint heat 47.5 at 120,150 radius 60" PTY_ENTER);
    pty_await(pty, glyph_at(pty, 10) == '#' && pty_shows(pty, "# 50"));
    assert_int_equal(glyph_at(pty, 16), ' ');
    pty_type(pty, ":paint hot at 1,1" PTY_ENTER);
    pty_await_text(pty, "layer: heat");
}

static void each_animal_has_its_shade(void **state) {
    (void)state;
    Pty *pty = start_world("[moth]\nlike = animal\nstart = 200\nglyph = Q\n"
                           "colour = red to green by x > 480\n",
                           "--paused --colours 8");
    enum { RED = 1, GREEN = 2 };
    uint32_t seen = 0;
    for (int32_t i = 0; i < 80 * 12; i++) {
        const PtyCell cell = pty_cell(pty, i % 80, 1 + i / 80);
        if (cell.glyph == 'Q') {
            assert_int_equal(cell.colour, i % 80 < 40 ? RED : GREEN);
            seen++;
        }
    }
    assert_true(seen > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_list_has_sharp_edges_and_a_legend),
        pty_test(values_below_zero_look_different),
        pty_test(a_line_thinner_than_a_cell_shows),
        pty_test(the_ground_takes_a_colour_exactly),
        pty_test(the_brush_paints_and_then_erases),
        pty_test(a_command_paints_and_the_range_follows),
        pty_test(each_animal_has_its_shade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
