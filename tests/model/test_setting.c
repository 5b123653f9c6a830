/* Settings as people type them, and what they are told when they get one wrong. */
#include "base/setting.h"
#include "models/web/web.h"
#include "sim/dice.h"
#include "stage.h"

#include <stdlib.h>

enum { RATE, CAP, SHAPE, TRAILS, ROWS };

static const char *const shapes[] = {"dot", "arrow", "diamond", NULL};
static const Setting rows[ROWS] = {
    [RATE] = {.name = "prey.rate", REAL(0.5, 0, 2.5, 1, NULL)},
    [CAP] = {.name = "prey.cap", WHOLE(10, 1, 1e6, 100, NULL)},
    [SHAPE] = {.name = "look.shape", .type = SETTING_CHOICE, .choices = shapes, .max = 2},
    [TRAILS] = {.name = "look.trails", .type = SETTING_CHOICE, .choices = switch_names, .max = 1},
};
static const SettingTable table = {rows, ROWS};

TEST(good_values_are_read_and_shown_plainly) {
    static const struct {
        uint32_t row;
        const char *typed;
        double value;
        const char *shown;
    } cases[] = {
        {RATE, "0.1", 0.1, "0.1"},        {RATE, ".5", 0.5, "0.5"},
        {RATE, "+2.50", 2.5, "2.5"},      {RATE, "-0", 0, "0"},
        {CAP, "010", 10, "10"},           {CAP, "1e6", 1e6, "1000000"},
        {SHAPE, "Diamond", 2, "diamond"}, {TRAILS, "on", 1, "on"},
        {TRAILS, "YES", 1, "on"},         {TRAILS, "false", 0, "off"},
    };
    FOR_EACH(row, cases) {
        double value = -1;
        Error error;
        assert_true(setting_parse(&rows[row->row], row->typed, &value, &error));
        assert_near(value, row->value, 0);
        assert_string_equal(setting_text(&rows[row->row], value).text, row->shown);
    }
}

TEST(bad_values_are_explained_and_change_nothing) {
    static const struct {
        uint32_t row;
        const char *typed, *message;
    } cases[] = {
        {RATE, "", "prey.rate needs a value: 0 to 2.5"},
        {RATE, "2.51", "prey.rate must be from 0 to 2.5, not 2.51"},
        {RATE, "-1", "prey.rate must be from 0 to 2.5, not -1"},
        {RATE, "0,3", "prey.rate has a comma in '0,3'; write numbers like 0.3 or 1200"},
        {RATE, "1s", "prey.rate must be a number, not '1s'"},
        {RATE, "nan", "prey.rate must be a number, not 'nan'"},
        {RATE, "1e999", "prey.rate must be a number, not '1e999'"},
        {RATE, "0x1", "prey.rate must be a number, not '0x1'"},
        {CAP, "1.5", "prey.cap must be a whole number from 1 to 1000000, not 1.5"},
        {CAP, "0", "prey.cap must be a whole number from 1 to 1000000, not 0"},
        {SHAPE, "1", "look.shape must be dot, arrow or diamond, not '1'"},
        {SHAPE, "arow",
         "look.shape must be dot, arrow or diamond, not 'arow'; did you mean 'arrow'?"},
    };
    FOR_EACH(row, cases) {
        double value = 7;
        Error error;
        assert_false(setting_parse(&rows[row->row], row->typed, &value, &error));
        assert_string_equal(error.text, row->message);
        assert_near(value, 7, 0);
    }
}

TEST(any_number_survives_being_shown_and_typed_again) {
    Dice dice = {.key = 1};
    for (int32_t i = 0; i < 2000; i++) {
        const double value = dice_between(&dice, -1, 1) * pow(10, i % 50 - 25);
        double again = 0;
        Error error;
        assert_true(number_parse(number_text(value).text, "it", &again, &error));
        assert_near(again, value, 0);
    }
}

TEST(names_are_found_in_any_case_and_split_at_the_dot) {
    assert_int_equal(settings_find(&table, "Look.SHAPE"), SHAPE);
    assert_int_equal(settings_find(&table, "look.shap"), NONE);
    assert_string_equal(setting_key(&rows[CAP]), "cap");
    assert_true(setting_same_section(&rows[RATE], &rows[CAP]));
    assert_false(setting_same_section(&rows[CAP], &rows[SHAPE]));
}

TEST(a_near_miss_is_offered_the_right_name) {
    static const struct {
        const char *typed, *meant;
    } cases[] = {
        {"prey.sped", "prey.speed"},           {"pery.speed", "prey.speed"},
        {"predators.cap", "predator.cap"},     {"regrow", "food.regrow"},
        {"prey.birthrate", "prey.birth_rate"}, {"food.edges", "world.edges"},
        {"chase", "prey.chase_speed"},         {"xylophone", "nothing"},
    };
    FOR_EACH(row, cases) {
        Suggestion suggestion = {.word = row->typed};
        settings_offer(&flock_model()->settings, &suggestion);
        assert_string_equal(suggestion.best ? suggestion.best : "nothing", row->meant);
    }
}

TEST(an_unknown_name_gets_a_suggestion_or_else_the_hint) {
    Error error;
    error_set_unknown(&error, "key", &(Suggestion){.word = "cpa", .best = "cap"}, "see the list");
    assert_string_equal(error.text, "unknown key 'cpa'; did you mean 'cap'?");
    error_set_unknown(&error, "key", &(Suggestion){.word = "zzz"}, "see the list");
    assert_string_equal(error.text, "unknown key 'zzz'; see the list");
}

TEST(saved_settings_are_matched_by_name) {
    const Setting older[] = {rows[SHAPE], rows[RATE]};
    Codec writer = codec_writer();
    numbers_transfer(&(SettingTable){older, 2}, (double[]){2, 0.25}, &writer);

    double values[ROWS];
    numbers_reset(&table, values);
    Codec reader = codec_reader(writer.output, writer.at, SAVE_VERSION);
    numbers_transfer(&table, values, &reader);
    assert_false(reader.broken);
    assert_memory_equal(values, ((double[]){0.25, 10, 2, 0}), sizeof values);

    reader = codec_reader(writer.output, writer.at, SAVE_VERSION);
    numbers_transfer(&(SettingTable){rows, SHAPE}, values, &reader);
    assert_true(reader.broken);
    free(writer.output);
}

TEST(the_flock_table_agrees_with_itself) {
    for (uint32_t i = 0; i < flock_model()->settings.count; i++) {
        const Setting *row = &flock_model()->settings.rows[i];
        assert_int_equal(settings_find(&flock_model()->settings, row->name), i);
        assert_true(setting_allows(row, row->standard));
        assert_between(row->slider, row->standard, row->max);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_values_are_read_and_shown_plainly),
        cmocka_unit_test(bad_values_are_explained_and_change_nothing),
        cmocka_unit_test(any_number_survives_being_shown_and_typed_again),
        cmocka_unit_test(names_are_found_in_any_case_and_split_at_the_dot),
        cmocka_unit_test(a_near_miss_is_offered_the_right_name),
        cmocka_unit_test(an_unknown_name_gets_a_suggestion_or_else_the_hint),
        cmocka_unit_test(saved_settings_are_matched_by_name),
        cmocka_unit_test(the_flock_table_agrees_with_itself),
    };
    return cmocka_run_group_tests_name("setting", tests, NULL, NULL);
}
