/* Between places in the world and cells on the screen. Unzoomed, a cell here is 12 by 24 units. */
#include "support/scratch.h"
#include "ui/field/camera.h"

enum { LEFT = 3, TOP = 1, COLUMNS = 80, ROWS = 20, UNSEEN = -1 };

typedef struct {
    Space space;
    Camera camera;
} Focus;

static Focus view_of(Edges edges, double zoom, double x, double y) {
    const Space space = space_make(960, 480, edges);
    return (Focus){space, {zoom, space_place(&space, x, y)}};
}

static Viewport lens_of(const Focus *focus) {
    return camera_viewport(&focus->camera, &focus->space, (Rect){LEFT, TOP, COLUMNS, ROWS});
}

static void assert_cell(const Focus *focus, Place place, int32_t column, int32_t row) {
    const Viewport viewport = lens_of(focus);
    Dot dot;
    const bool seen = viewport_project(&viewport, place, &dot);
    assert_int_equal(seen ? dot.x / 2 - LEFT : UNSEEN, column);
    assert_int_equal(seen ? dot.y / 4 - TOP : UNSEEN, row);
}

static void places_fall_in_their_cells(void **state) {
    (void)state;
    static const struct {
        Edges edges;
        double zoom, centre_x, centre_y, x, y;
        int32_t column, row;
    } cases[] = {
        {EDGES_WRAP, 1, 100, 100, 0, 0, 0, 0},
        {EDGES_WRAP, 1, 100, 100, 125, 125, 10, 5},
        {EDGES_WALLS, 1, 480, 240, 960, 480, 79, 19},
        {EDGES_WALLS, 2, 480, 240, 305, 185, 10, 5},
        {EDGES_WALLS, 2, 480, 240, 239, 240, UNSEEN, UNSEEN},
        /* From a corner, the view reaches across the seams, but stops at walls. */
        {EDGES_WRAP, 2, 0, 0, 959, 479, 39, 9},
        {EDGES_WRAP, 2, 0, 0, 1, 1, 40, 10},
        {EDGES_WALLS, 2, 0, 0, 959, 479, UNSEEN, UNSEEN},
        {EDGES_WALLS, 2, 0, 0, 1, 1, 0, 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const Focus focus =
            view_of(cases[i].edges, cases[i].zoom, cases[i].centre_x, cases[i].centre_y);
        assert_cell(&focus, space_place(&focus.space, cases[i].x, cases[i].y), cases[i].column,
                    cases[i].row);
    }
}

static void zooming_in_keeps_the_anchor_in_its_cell(void **state) {
    (void)state;
    static const double zooms[] = {1.5, 2, 7, 64, 1000};
    for (Edges edges = EDGES_WRAP; edges <= EDGES_WALLS; edges++) {
        for (int32_t cell = 0; cell < COLUMNS * ROWS; cell++) {
            Focus focus = view_of(edges, 1, 480, 240);
            Viewport viewport = lens_of(&focus);
            const Place anchor =
                viewport_place(&viewport, LEFT + cell % COLUMNS, TOP + cell / COLUMNS);
            for (size_t i = 0; i < COUNT(zooms); i++) {
                camera_zoom(&focus.camera, &viewport, zooms[i], anchor);
                assert_cell(&focus, anchor, cell % COLUMNS, cell / COLUMNS);
                viewport = lens_of(&focus);
            }
            assert_true(focus.camera.zoom == 64);
        }
    }
}

static void panning_crosses_a_seam_but_not_a_wall(void **state) {
    (void)state;
    for (Edges edges = EDGES_WRAP; edges <= EDGES_WALLS; edges++) {
        Focus focus = view_of(edges, 2, 240, 120); /* the top left quarter */
        const Viewport viewport = lens_of(&focus);
        camera_pan(&focus.camera, &viewport, -4, 2);
        assert_cell(&focus, space_place(&focus.space, 63, 66), edges == EDGES_WRAP ? 14 : 10, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_fall_in_their_cells),
        cmocka_unit_test(zooming_in_keeps_the_anchor_in_its_cell),
        cmocka_unit_test(panning_crosses_a_seam_but_not_a_wall),
    };
    return cmocka_run_group_tests_name("camera", tests, NULL, NULL);
}
