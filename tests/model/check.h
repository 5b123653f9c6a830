/* cmocka, and the few assertions that it lacks. */
#ifndef TESTS_MODEL_CHECK_H
#define TESTS_MODEL_CHECK_H

#include "base/base.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Runs the next statement with `row` pointing at each row of a table in turn. */
#define FOR_EACH(row, table)                                                                       \
    for (const __typeof__(*(table)) *(row) = (table); (row) < (table) + COUNT(table); (row)++)

/* NaN fails both. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, margin)                                                       \
    check_near((double)(value), (double)(expected), margin, #value, __FILE__, __LINE__)

static inline void check_between(double value, double low, double high, const char *what,
                                 const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.10g, not from %.10g to %.10g\n", what, value, low, high);
        _fail(file, line);
    }
}

static inline void check_near(double value, double expected, double margin, const char *what,
                              const char *file, int line) {
    check_between(value, expected - margin, expected + margin, what, file, line);
}

/* `hits` is within four standard deviations of what `trials` at this chance should give. */
#define assert_chance(hits, trials, chance)                                                        \
    assert_near(hits, (double)(trials) * (chance),                                                 \
                4 * sqrt((double)(trials) * (chance) * (1 - (chance))))

#endif
