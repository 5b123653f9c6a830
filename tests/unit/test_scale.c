/* Round numbers for axes. */
#include "model/check.h"
#include "plot/scale.h"

TEST(each_kind_of_step_is_the_next_round_number) {
    static const struct {
        double least, plain, count, time;
    } cases[] = {
        {0.03, 0.05, 1, 1},      {0.1, 0.1, 1, 1},         {1, 1, 1, 1},
        {1.01, 2, 2, 2},         {2.1, 2.5, 5, 5},         {7, 10, 10, 10},
        {11, 20, 20, 15},        {21, 25, 25, 30},         {45, 50, 50, 60},
        {250, 250, 250, 300},    {1000, 1000, 1000, 1800}, {1801, 2000, 2000, 3600},
        {8000, 1e4, 1e4, 18000},
    };
    FOR_EACH(row, cases) {
        assert_near(round_step(SCALE_PLAIN, row->least), row->plain, 1e-12);
        assert_near(round_step(SCALE_COUNT, row->least), row->count, 0);
        assert_near(round_step(SCALE_TIME, row->least), row->time, 0);
    }
}

TEST(a_rounding_error_does_not_raise_the_step) {
    assert_near(round_step(SCALE_PLAIN, 0.1 * 3 - 0.1), 0.2, 1e-12);
}

TEST(an_empty_range_still_has_a_step) {
    assert_between(round_step(SCALE_PLAIN, 0), 1e-12, 1);
    assert_near(round_step(SCALE_COUNT, 0), 1, 0);
    assert_near(round_step(SCALE_TIME, 0), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_step_is_the_next_round_number),
        cmocka_unit_test(a_rounding_error_does_not_raise_the_step),
        cmocka_unit_test(an_empty_range_still_has_a_step),
    };
    return cmocka_run_group_tests_name("scale", tests, NULL, NULL);
}
