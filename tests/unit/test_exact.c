/* The functions that give the same bits everywhere, against the C library's. */
#include "formula/machine.h"
#include "support/scratch.h"

#include <float.h>
#include <math.h>

enum { POINTS = 20000 };

static double along(double from, double to, int32_t i) {
    return from + (to - from) * i / POINTS;
}

static void assert_close(double value, double wanted, double scale, double last_places) {
    if (!(fabs(value - wanted) <= last_places * DBL_EPSILON * fabs(scale))) {
        fail_msg("%.17g is not %.17g", value, wanted);
    }
}

static void exp_and_log_are_right_to_a_few_places(void **state) {
    (void)state;
    for (int32_t i = 0; i <= POINTS; i++) {
        const double x = along(-700, 700, i);
        const double near_1 = along(0.5, 2, i);
        assert_close(exact_exp(x), exp(x), exp(x), 4);
        assert_close(exact_log(exp(x)), log(exp(x)), x, 4);
        assert_close(exact_log(near_1), log(near_1), log(near_1), 4);
    }
    assert_true(exact_exp(0) == 1 && exact_exp(-800) == 0 && exact_log(1) == 0);
}

static void powers_are_right(void **state) {
    (void)state;
    for (int32_t i = 0; i <= POINTS; i++) {
        const double base = along(0.01, 50, i);
        const double exponent = along(-5, 5, i * 7 % POINTS);
        assert_close(exact_power(base, exponent), pow(base, exponent), pow(base, exponent), 64);
    }
    assert_true(exact_power(-2, 3) == -8 && exact_power(10, 15) == 1e15 && exact_power(0, 0) == 1);
}

static void angles_are_right(void **state) {
    (void)state;
    for (int32_t i = 0; i < POINTS; i++) {
        const double degrees = along(0, 360, i);
        const double x = sin(degrees * PI / 180);
        const double y = cos(degrees * PI / 180);
        assert_close(exact_sin(degrees), x, 1, 8);
        assert_close(exact_sin(-degrees), -x, 1, 8);
        assert_close(exact_cos(degrees), y, 1, 8);
        assert_close(exact_heading(3 * x, -3 * y), degrees, 360, 8);
    }
    assert_true(exact_sin(180) == 0 && exact_cos(-270) == 0 && exact_sin(360e9 + 90) == 1);
}

static void columns_get_the_bits_of_single_numbers(void **state) {
    (void)state;
    enum { ITEMS = 7 };
    static const Opcode codes[] = {OP_SIN, OP_COS, OP_EXP, OP_POWER};
    for (int32_t i = 0; i <= POINTS; i++) {
        double a[ITEMS];
        double b[ITEMS];
        double out[COUNT(codes)][ITEMS];
        for (int32_t k = 0; k < ITEMS; k++) {
            a[k] = k == 1 ? 45.0 * (i % 31 - 15) : along(-700, 700, i) / (1 + k * k);
            b[k] = (i + k) % 9 ? 2 : 3;
        }
        for (size_t c = 0; c < COUNT(codes); c++) {
            machine_apply(codes[c], out[c], a, b, NULL, ITEMS);
        }
        for (int32_t k = 0; k < ITEMS; k++) {
            const double wanted[] = {exact_sin(a[k]), exact_cos(a[k]), exact_exp(a[k]),
                                     exact_power(a[k], b[k])};
            for (size_t c = 0; c < COUNT(codes); c++) {
                assert_memory_equal(&out[c][k], &wanted[c], sizeof(double));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(exp_and_log_are_right_to_a_few_places),
                                       cmocka_unit_test(powers_are_right),
                                       cmocka_unit_test(columns_get_the_bits_of_single_numbers),
                                       cmocka_unit_test(angles_are_right)};
    return cmocka_run_group_tests_name("exact", tests, NULL, NULL);
}
