/* Places, offsets, edges and headings, in a world of 200 by 100. */
#include "check.h"
#include "sim/space.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    Point from;
    Vec velocity;
    Point to;
    Vec velocity_after;
} Move;

static void assert_at(const Space *space, Place place, Point point) {
    assert_near(space_x(space, place), point.x, 1e-5);
    assert_near(space_y(space, place), point.y, 1e-5);
}

static void assert_move(Edges edges, const Move *move) {
    const Space space = space_make(200, 100, edges);
    Place place = space_place(&space, move->from.x, move->from.y);
    Vec velocity = move->velocity;
    space_move(&space, &place, &velocity, 1);
    assert_at(&space, place, move->to);
    assert_near(velocity.x, move->velocity_after.x, 0);
    assert_near(velocity.y, move->velocity_after.y, 0);
}

TEST(a_point_outside_is_placed_on_the_nearest_edge) {
    static const Point cases[][2] = {
        {{50, 25}, {50, 25}},
        {{200, 100}, {200, 100}},
        {{-1, 30}, {0, 30}},
        {{1e30, -1e30}, {200, 0}},
    };
    const Space space = space_make(200, 100, EDGES_WALLS);
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_at(&space, space_place(&space, cases[i][0].x, cases[i][0].y), cases[i][1]);
    }
}

TEST(an_offset_crosses_a_seam_but_not_a_wall) {
    static const struct {
        Point from, to;
        Vec offsets[2]; /* wrap, walls */
    } cases[] = {
        {{10, 10}, {40, 50}, {{30, 40}, {30, 40}}}, {{195, 50}, {5, 50}, {{10, 0}, {-190, 0}}},
        {{50, 2}, {50, 97}, {{0, -5}, {0, 95}}},    {{199, 1}, {1, 99}, {{2, -2}, {-198, 98}}},
        {{0, 0}, {200, 100}, {{0, 0}, {200, 100}}}, {{0, 0}, {99, 51}, {{99, -49}, {99, 51}}},
    };
    FOR_EACH(row, cases) {
        for (Edges edges = EDGES_WRAP; edges <= EDGES_WALLS; edges++) {
            const Space space = space_make(200, 100, edges);
            const Place from = space_place(&space, row->from.x, row->from.y);
            const Place to = space_place(&space, row->to.x, row->to.y);
            const Vec there = space_offset(&space, from, to);
            assert_near(there.x, row->offsets[edges].x, 1e-4);
            assert_near(there.y, row->offsets[edges].y, 1e-4);
            assert_near(vec_square(vec_add(there, space_offset(&space, to, from))), 0, 0);
        }
    }
}

TEST(wrapping_keeps_the_velocity_and_the_rest_of_the_move) {
    static const Move moves[] = {
        {{195, 50}, {10, 0}, {5, 50}, {10, 0}},
        {{5, 50}, {-10, 3}, {195, 53}, {-10, 3}},
        {{50, 98}, {0, 5}, {50, 3}, {0, 5}},
        {{1, 1}, {-3, -4}, {198, 97}, {-3, -4}},
        {{10, 10}, {1005, -720}, {15, 90}, {1005, -720}},
    };
    FOR_EACH(move, moves) {
        assert_move(EDGES_WRAP, move);
    }
}

TEST(a_wall_stops_the_move_and_reflects_the_velocity) {
    static const Move moves[] = {
        {{50, 50}, {10, -5}, {60, 45}, {10, -5}},     /* clear of the walls */
        {{195, 50}, {10, 3}, {200, 53}, {-10, 3}},    /* right */
        {{5, 50}, {-10, 3}, {0, 53}, {10, 3}},        /* left */
        {{50, 2}, {3, -10}, {53, 0}, {3, 10}},        /* top */
        {{50, 98}, {3, 10}, {53, 100}, {3, -10}},     /* bottom */
        {{1, 1}, {-3, -4}, {0, 0}, {3, 4}},           /* into a corner */
        {{199, 1}, {3, -4}, {200, 0}, {-3, 4}},       /* and another */
        {{200, 100}, {3, 4}, {200, 100}, {-3, -4}},   /* from a corner, outwards */
        {{200, 100}, {-3, -4}, {197, 96}, {-3, -4}},  /* from a corner, inwards */
        {{0, 50}, {0, 7}, {0, 57}, {0, 7}},           /* along a wall */
        {{150, 50}, {50, 0}, {200, 50}, {50, 0}},     /* up to a wall, and not past it */
        {{10, 10}, {1e5F, 0}, {200, 10}, {-1e5F, 0}}, /* many worlds past it */
    };
    FOR_EACH(move, moves) {
        assert_move(EDGES_WALLS, move);
    }
}

TEST(headings_run_clockwise_from_up) {
    static const struct {
        Vec velocity;
        int32_t degrees;
    } cases[] = {
        {{0, -1}, 0},   {{1, -1}, 45},    {{5, 0}, 90},     {{0, 2}, 180}, {{-0.0F, 2}, 180},
        {{-1, 0}, 270}, {{-1, -60}, 359}, {{-1, -1000}, 0}, {{0, 0}, 0},
    };
    FOR_EACH(row, cases) {
        assert_int_equal(heading_degrees(row->velocity), row->degrees);
    }
}

TEST(resizing_keeps_a_direction_and_invents_none) {
    const Vec resized = vec_resize((Vec){3, -4}, 10);
    assert_near(resized.x, 6, 1e-6);
    assert_near(resized.y, -8, 1e-6);
    assert_near(vec_square(vec_unit((Vec){0, 0})), 0, 0);
    assert_near(vec_square(vec_unit((Vec){1e-30F, 0})), 0, 0);
}

TEST(a_share_of_the_world_stops_at_each_side) {
    const Space space = space_make(200, 100, EDGES_WRAP);
    assert_near(space_share(&space, 10), 0.02, 1e-12);
    assert_near(space_share(&space, 75), 0.75, 1e-12);
    assert_near(space_share(&space, 1e6), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_outside_is_placed_on_the_nearest_edge),
        cmocka_unit_test(an_offset_crosses_a_seam_but_not_a_wall),
        cmocka_unit_test(wrapping_keeps_the_velocity_and_the_rest_of_the_move),
        cmocka_unit_test(a_wall_stops_the_move_and_reflects_the_velocity),
        cmocka_unit_test(headings_run_clockwise_from_up),
        cmocka_unit_test(resizing_keeps_a_direction_and_invents_none),
        cmocka_unit_test(a_share_of_the_world_stops_at_each_side),
    };
    return cmocka_run_group_tests_name("space", tests, NULL, NULL);
}
