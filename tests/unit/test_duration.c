/* Simulated time, from text to steps and back. */
#include "base/duration.h"
#include "support/program.h"

static void times_become_the_nearest_step(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint64_t at_30, at_10; /* steps in a second */
    } cases[] = {
        {"0", 0, 0},         {"90", 2700, 900},     {"90s", 2700, 900},
        {"1.5m", 2700, 900}, {"2h", 216000, 72000}, {"2700steps", 2700, 2700},
        {"1 step", 1, 1},    {"2 MIN", 3600, 1200}, {".04", 1, 0},
        {"0.06s", 2, 1},     {"1e3", 30000, 10000}, {"1e9s", 30000000000, 10000000000},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Duration duration;
        Error error;
        assert_true(duration_parse(cases[i].text, "--for", &duration, &error));
        assert_int_equal(duration_steps(duration, 30), cases[i].at_30);
        assert_int_equal(duration_steps(duration, 10), cases[i].at_10);
    }
}

static void other_text_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "a time"},       {"s", "a time"},     {"-1", "a time"},
        {"1,5m", "a time"},   {"1m30s", "a time"}, {"5ms", "a time"},
        {"0x10", "a time"},   {"inf", "a time"},   {"nan", "a time"},
        {"1e999", "at most"}, {"1e6h", "at most"}, {"1.5steps", "a whole number"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Duration duration;
        Error error;
        assert_false(duration_parse(cases[i][0], "--for", &duration, &error));
        assert_contains(error.text, scratch_print("--for must be %s", cases[i][1]));
    }
}

static void the_clock_shows_whole_seconds(void **state) {
    (void)state;
    assert_string_equal(clock_text(0.99).text, "0:00");
    assert_string_equal(clock_text(134).text, "2:14");
    assert_string_equal(clock_text(3599).text, "59:59");
    assert_string_equal(clock_text(3600).text, "1:00:00");
    assert_string_equal(clock_text(360125).text, "100:02:05");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_become_the_nearest_step),
        scratch_test(other_text_is_refused),
        cmocka_unit_test(the_clock_shows_whole_seconds),
    };
    return cmocka_run_group_tests_name("duration", tests, NULL, NULL);
}
