/* Lots, and prizes with several claimants. */
#include "check.h"
#include "sim/contest.h"
#include "sim/dice.h"

TEST(keys_come_out_lowest_first) {
    SortKey keys[100];
    for (uint32_t count = 0; count <= COUNT(keys); count++) {
        for (uint32_t i = 0; i < count; i++) {
            keys[i] = (SortKey){stir(count, i), i};
        }
        sort_by_key(keys, count);
        for (uint32_t i = 0; i < count; i++) {
            assert_int_equal(keys[i].value, stir(count, keys[i].index));
            assert_true(i == 0 || keys[i - 1].value < keys[i].value);
        }
    }
}

TEST(the_nearest_wins_then_the_lowest_lot_in_any_order_of_entry) {
    static const Claim claims[] = {
        {.claimant = 0, .prize = 0, .distance = 5, .lot = 1},
        {.claimant = 1, .prize = 0, .distance = 4, .lot = 9},
        {.claimant = 2, .prize = 3, .distance = 2, .lot = 7},
        {.claimant = 3, .prize = 3, .distance = 2, .lot = 6},
        {.claimant = 4, .prize = 3, .distance = 3, .lot = 2},
        {.claimant = 5, .prize = 1, .distance = 0, .lot = 8},
        {.claimant = 6, .prize = 0, .distance = 6, .lot = 0},
    };
    static const uint32_t expected[] = {1, 5, NONE, 3};
    const uint32_t count = COUNT(claims); /* a prime, so that every stride visits them all */
    Contest contest = {0};
    contest_reserve(&contest, count, COUNT(expected));
    for (uint32_t stride = 1; stride < count; stride++) {
        for (uint32_t i = 0; i < count; i++) {
            contest_enter(&contest, claims[(i + 1) * stride % count]);
        }
        assert_int_equal(contest_settle(&contest), 3);
        uint32_t winners[] = {NONE, NONE, NONE, NONE};
        for (uint32_t i = 0; i < 3; i++) {
            winners[contest.claims[i].prize] = contest.claims[i].claimant;
        }
        assert_memory_equal(winners, expected, sizeof expected);
    }
    assert_int_equal(contest_settle(&contest), 0);
    contest_free(&contest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_out_lowest_first),
        cmocka_unit_test(the_nearest_wins_then_the_lowest_lot_in_any_order_of_entry),
    };
    return cmocka_run_group_tests_name("contest", tests, NULL, NULL);
}
