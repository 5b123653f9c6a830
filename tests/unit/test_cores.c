/* The default for --jobs. */
#define _GNU_SOURCE /* sched_setaffinity */

#include "lab/pool.h"
#include "support/scratch.h"

#include <sched.h>

static void only_the_allowed_cores_count(void **state UNUSED) {
#ifdef __linux__
    cpu_set_t all;
    cpu_set_t some;
    CPU_ZERO(&some);
    assert_int_equal(sched_getaffinity(0, sizeof all, &all), 0);
    for (size_t core = 0, count = 0; core < CPU_SETSIZE && count < 3; core++) {
        if (CPU_ISSET(core, &all)) {
            CPU_SET(core, &some);
            assert_int_equal(sched_setaffinity(0, sizeof some, &some), 0);
            assert_int_equal(usable_cores(), ++count);
        }
    }
#else
    skip();
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_the_allowed_cores_count)};
    return cmocka_run_group_tests_name("cores", tests, NULL, NULL);
}
