/* Guessed plurals, against a dictionary's. */
#include "base/plural.h"
#include "support/scratch.h"

static void plurals_are_english(void **state UNUSED) {
    static const char *const cases[][2] = {
        {"hare", "hares"},
        {"sheep", "sheep"},
        {"reindeer", "reindeer"},
        {"goose", "geese"},
        {"mongoose", "mongooses"},
        {"moose", "moose"},
        {"wolf", "wolves"},
        {"calf", "calves"},
        {"giraffe", "giraffes"},
        {"fox", "foxes"},
        {"ox", "oxen"},
        {"musk_ox", "musk_oxen"},
        {"elk", "elk"},
        {"whelk", "whelks"},
        {"dormouse", "dormice"},
        {"grouse", "grouse"},
        {"woodlouse", "woodlice"},
        {"fly", "flies"},
        {"monkey", "monkeys"},
        {"osprey", "ospreys"},
        {"lamprey", "lampreys"},
        {"prey", "prey"},
        {"finch", "finches"},
        {"thrush", "thrushes"},
        {"starfish", "starfish"},
        {"walrus", "walruses"},
        {"albatross", "albatrosses"},
        {"human", "humans"},
        {"fisherman", "fishermen"},
        {"moth", "moths"},
        {"Goose", "Geese"},
        {"Ox", "Oxen"},
        {"rabbits", "rabbits"},
        {"mice", "mice"},
        {"fox2", "fox2"},
        {"заяц", "заяц"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char plural[32];
        plural_guess(cases[i][0], plural, sizeof plural);
        assert_string_equal(plural, cases[i][1]);
    }
}

static void a_plain_s_fits_as_well(void **state UNUSED) {
    assert_true(plural_fits("wolf", "Wolves") && plural_fits("wolf", "wolfs"));
    assert_false(plural_fits("wolf", "wolve") || plural_fits("wolf", ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(plurals_are_english),
                                       cmocka_unit_test(a_plain_s_fits_as_well)};
    return cmocka_run_group_tests_name("plural", tests, NULL, NULL);
}
