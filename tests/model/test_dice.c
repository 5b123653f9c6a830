/* Random draws: their exact bits, and their spread. */
#include "check.h"
#include "sim/dice.h"

enum { ROLLS = 40000, BINS = 8 };

static void assert_even(const uint32_t *bins) {
    for (uint32_t i = 0; i < BINS; i++) {
        assert_chance(bins[i], ROLLS, 1.0 / BINS);
    }
}

TEST(the_bits_are_those_of_splitmix64) {
    static const uint64_t from_1234567[] = {
        UINT64_C(6457827717110365317),  UINT64_C(3203168211198807973),
        UINT64_C(9817491932198370423),  UINT64_C(4593380528125082431),
        UINT64_C(16408922859458223821),
    };
    Dice dice = {.key = 1234567};
    FOR_EACH(bits, from_1234567) {
        assert_int_equal(dice_bits(&dice), *bits);
    }
}

TEST(numbers_fill_their_range_evenly) {
    uint32_t reals[BINS] = {0};
    uint32_t wholes[BINS] = {0};
    Dice dice = {.key = 1};
    for (uint32_t i = 0; i < ROLLS; i++) {
        const double real = dice_between(&dice, 50, 50 + BINS);
        const uint32_t whole = dice_below(&dice, BINS);
        assert_true(real >= 50 && real < 50 + BINS && whole < BINS);
        reals[(uint32_t)real - 50]++;
        wholes[whole]++;
    }
    assert_even(reals);
    assert_even(wholes);
}

TEST(neighbouring_keys_are_unrelated) {
    uint32_t bins[BINS] = {0};
    for (uint64_t key = 0; key < ROLLS; key++) {
        bins[(stir(key, 0) ^ stir(key + 1, 0)) >> 61]++;
    }
    assert_even(bins);
}

TEST(points_fill_the_square_and_the_world_evenly) {
    uint32_t points[BINS] = {0};
    uint32_t places[BINS] = {0};
    Dice dice = {.key = 2};
    for (uint32_t i = 0; i < ROLLS; i++) {
        const Vec point = dice_in_square(&dice);
        assert_between((double)fabsf(point.x), 1e-9, 1 - 1e-9);
        assert_between((double)fabsf(point.y), 1e-9, 1 - 1e-9);
        points[(int32_t)(point.x * 2 + 2) * 2 % BINS + (point.y > 0)]++;
        const Place place = dice_place(&dice);
        assert_in_range(place.x, 0, SPACE_SPAN - 1);
        assert_in_range(place.y, 0, SPACE_SPAN - 1);
        places[place.x / (SPACE_SPAN / 4) * 2 + place.y / (SPACE_SPAN / 2)]++;
    }
    assert_even(points);
    assert_even(places);
}

/* The bins are centred on the axes and the diagonals, which a square would fill unequally. */
TEST(directions_favour_neither_axes_nor_diagonals) {
    uint32_t bins[BINS] = {0};
    Dice dice = {.key = 3};
    for (uint32_t i = 0; i < ROLLS; i++) {
        const Vec way = dice_direction(&dice);
        assert_near(vec_square(way), 1, 1e-6);
        bins[(lround(atan2((double)way.y, (double)way.x) * 4 / PI) + BINS) % BINS]++;
    }
    assert_even(bins);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bits_are_those_of_splitmix64),
        cmocka_unit_test(numbers_fill_their_range_evenly),
        cmocka_unit_test(neighbouring_keys_are_unrelated),
        cmocka_unit_test(points_fill_the_square_and_the_world_evenly),
        cmocka_unit_test(directions_favour_neither_axes_nor_diagonals),
    };
    return cmocka_run_group_tests_name("dice", tests, NULL, NULL);
}
