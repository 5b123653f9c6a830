/* The run that a seed gives never changes. tests/samples/pinned.txt holds one for each scenario. */
#include "play/setup/scenario.h"
#include "support/program.h"

#include <string.h>

static void each_pinned_run_gives_its_hash_and_counts(void **state) {
    (void)state;
    const char *pinned = project_read("tests/samples/pinned.txt");
    for (int32_t i = 0; i < line_total(pinned); i++) {
        char seconds[16];
        char hash[32];
        char counts[64];
        char arguments[256];
        if (sscanf(line_at(pinned, i), "%*[a-z] %15s %31s %63s %255[^\n]", seconds, hash, counts,
                   arguments) != 4) {
            assert_int_equal(*line_at(pinned, i), '#');
            continue;
        }
        assert_string_equal(
            line_at(program_output("run %s --for %s --hash", arguments, seconds), 0), hash);
        assert_contains(line_at(program_output("run %s --for %s", arguments, seconds), -1),
                        scratch_print(",%s,%s,", seconds, counts));
    }
}

static void every_scenario_is_pinned(void **state) {
    (void)state;
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        assert_contains(project_read("tests/samples/pinned.txt"),
                        scratch_print(" %s --seed", scenario->name));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_pinned_run_gives_its_hash_and_counts),
        scratch_test(every_scenario_is_pinned),
    };
    return cmocka_run_group_tests_name("pinned runs", tests, NULL, NULL);
}
