/* Scripts under `run`: what their commands do, how they may be typed, and how they are refused. */
#include "formats/builtin.h"
#include "support/program.h"

#include <ctype.h>
#include <string.h>

/* The run that tests/samples/lesson.script gives never changes. */
#define LESSON_HASH "e650050979810cf8\n"

static const char *play(const char *arguments, const char *script) {
    scratch_write("a.script", script);
    return program_output("run --script a.script %s", arguments);
}

/* One column of a CSV, with a blank after each value. */
static const char *column(const char *csv, const char *name) {
    const char *values = "";
    for (int32_t row = 1; row < line_total(csv); row++) {
        values = scratch_print("%s%s ", values, csv_text(csv, row, name));
    }
    return values;
}

static const char *with_line_ends(const char *text, const char *end) {
    const char *changed = "";
    for (int32_t i = 0; i < line_total(text); i++) {
        changed = scratch_print("%s%s%s", changed, i ? end : "", line_at(text, i));
    }
    return changed;
}

static void the_sample_gives_its_hash_however_it_is_typed(void **state) {
    (void)state;
    const char *lesson = project_read("tests/samples/lesson.script");
    char *upper = scratch_print("%s", lesson);
    for (char *at = upper; *at; at++) {
        *at = (char)toupper(*at);
    }
    const char *const forms[] = {
        lesson, upper, scratch_print("\xef\xbb\xbf%s", with_line_ends(lesson, "\r\n")),
        with_line_ends(lesson, " \n\n\t  "), with_line_ends(lesson, " # 注釈\r\xc2\xa0")};
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_string_equal(play("--hash", forms[i]), LESSON_HASH);
    }
}

static void a_row_shows_the_actions_at_its_step(void **state) {
    (void)state;
    const char *csv = play("--seed 1", "scenario bounce\nadd prey 8\nrun 1s\nremove prey 25%\n"
                                       "run 1s\nremove prey 4\nrun 15steps\nremove all\n");
    assert_string_equal(column(csv, "step"), "0 30 60 75 ");
    assert_string_equal(column(csv, "prey"), "20 15 11 0 ");
}

static void the_table_goes_on_from_a_rewind_and_no_rewind_crosses_a_restart(void **state) {
    (void)state;
    const char *csv = play("--seed 1", "scenario bounce\nrun 1s\nadd prey\nrun 1s\nadd prey\n"
                                       "rewind 1s\nrun 1s\nrestart\nrun 1s\nrewind 1h\n");
    assert_string_equal(column(csv, "time"), "0 1 2 1 2 0 1 0 ");
    assert_string_equal(column(csv, "prey"), "12 13 14 13 13 12 12 12 ");
}

static void until_stops_at_the_first_step_that_meets_it(void **state) {
    (void)state;
    const char *csv = play("--seed 1 --every 1step", "run 1m until food_eaten >= 200\n");
    assert_true(csv_value(csv, -1, "food_eaten") >= 200);
    assert_true(csv_value(csv, -2, "food_eaten") < 200);
    assert_string_equal(column(play("--seed 1", "run 1m until prey = 120\n"), "step"), "0 ");
    assert_string_equal(column(play("--seed 1", "run 1s until prey < 0\n"), "step"), "0 30 ");
}

static void for_cuts_a_script_short_or_outlasts_it_unless_it_quits(void **state) {
    (void)state;
    assert_string_equal(column(play("--for 1", "run 9s\n"), "time"), "0 1 ");
    assert_string_equal(column(play("--for 2", "run 1s\n"), "time"), "0 1 2 ");
    assert_string_equal(column(play("--for 2", "run 1s\nquit\nrun 1s\n"), "time"), "0 1 ");
    assert_string_equal(column(play("", "# nothing\n"), "time"), "0 ");
}

static void files_are_found_beside_the_script(void **state) {
    (void)state;
    scratch_write("talk/mine.ini", project_read("conf/genomes/coral.ini"));
    scratch_write("talk/b.script", "load my run.save\ngenome mine.ini\nadd creature 3\nrun 1s\n");
    program_output("run lajfi --seed 1 --for 1 --save 'talk/my run.save'");
    assert_string_equal(
        program_output("run --script talk/b.script --hash"),
        play("lajfi --seed 1 --hash", "run 1s\ngenome coral\nadd creature 3\nrun 1s\n"));
}

static void a_wrong_line_is_named_and_nothing_is_written(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"ad prey", "unknown command 'ad'; did you mean 'add'?"},
        {"add", "add needs more: add KIND [COUNT] [at X,Y]"},
        {"add creature",
         "unknown kind of animal 'creature'; the flock model has prey and predators"},
        {"add prey 1,000", "the count"},
        {"add prey 2.5", "the count"},
        {"add prey at 961,0", "961,0 is outside the world, which runs from 0,0 to 960,480"},
        {"feed at 5", "Y in 'at X,Y'"},
        {"remove prey 101%", "a percentage"},
        {"set prey.brith_rate 1", "unknown setting 'prey.brith_rate'; did you mean"},
        {"set prey.birth_rate 0,3", "prey.birth_rate"},
        {"set prey.start 400", "prey.start (400) cannot be more than prey.cap (360)"},
        {"scenario foragin", "unknown scenario 'foragin'; did you mean 'foraging'?"},
        {"run -1", "what follows 'run' must be a time"},
        {"run 1m 30s", "'30s' does not belong here"},
        {"run 1 untl prey < 1", "'untl' does not belong here; did you mean 'until'?"},
        {"run 1 until pray < 1", "unknown column 'pray'; did you mean 'prey'?"},
        {"hold 3steps", "hold takes playback time"},
        {"speed 65", "speed"},
        {"genome coral", "the animals of the flock model have no genomes"},
        {"load # nothing", "load needs more"},
        {"load missing.save", "cannot read missing.save"},
        {"caption \33[2J", "the text holds the control character U+001B"},
        {"caption caf\xe9", "this is not UTF-8 text"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *message = scratch_print("a.script:4: %s", cases[i][1]);
        scratch_write("a.script", scratch_print("seed 1\r\n\r\nrun 1\r\n%s\r\n", cases[i][0]));
        assert_failure(program_run("run --script a.script -o a.csv --save a.save"), 2, message);
        assert_failure(program_run("record a.script -o a.cast"), 2, message);
        assert_string_equal(scratch_list(), "a.script");
    }
}

static void one_table_cannot_hold_two_models(void **state) {
    (void)state;
    assert_string_equal(play("--seed 1 --hash", "run 1\nscenario lajfi\nrun 1\n"),
                        program_output("run lajfi --seed 1 --for 1 --hash"));
    assert_failure(program_run("run --script a.script"), 2, "a.script:2: the model changes");
}

static void a_rewind_takes_back_a_size_that_was_waiting_for_a_restart(void **state) {
    (void)state;
    assert_string_equal(play("--seed 1 --hash", "run 1\nset world.width 500\nrun 1\nrewind 2\n"
                                                "restart\nadd prey at 900,9\n"),
                        play("--seed 1 --hash", "add prey at 900,9\n"));
}

static void flags_that_only_fit_together_win_together(void **state) {
    (void)state;
    const char *flags = "--seed 1 --set prey.cap=50 --set prey.start=40 --hash";
    assert_string_equal(play(flags, "hold 1\nscenario murmuration\nrun 1\n"),
                        play(flags, "scenario murmuration\nrun 1\n"));
    assert_string_equal(play(flags, "hold 1\nset prey.start 300\nrun 1\n"), play(flags, "run 1\n"));
}

static void every_built_in_script_plays(void **state) {
    (void)state;
    for (const Input *script = builtin_scripts; script->name; script++) {
        assert_contains(program_output("record %s -o - --fps 1", script->name), "\"m\"");
    }
}

static void a_cap_lowered_in_a_run_spares_the_living_and_lowers_the_start(void **state) {
    (void)state;
    const char *csv = play("bounce --seed 1 --save a.save",
                           "run 1\nset prey.cap 10\nadd prey\nrun 1\nrestart\nrun 1\n");
    assert_string_equal(column(csv, "prey"), "12 12 12 10 10 ");
    assert_string_equal(config_value(program_output("config a.save"), "prey.start"), "10");
}

static void animals_that_a_cap_turns_away_are_told_of(void **state) {
    (void)state;
    scratch_write("a.script", "scenario bounce\nseed 1\nadd prey 8\n");
    Outcome outcome = program_run("run --script a.script --set prey.cap=15");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(column(outcome.out, "prey"), "15 ");
    assert_contains(outcome.err, "5 of the animals to be added found no room");
    outcome = program_run("run --script a.script --set prey.cap=20");
    assert_string_equal(column(outcome.out, "prey"), "20 ");
    assert_null(strstr(outcome.err, "no room"));
}

#define WIDE "\xe3\x80\x80"
#define NO_BREAK "\xc2\xa0"

static void unusual_spaces_part_words_but_stay_in_a_caption(void **state) {
    (void)state;
    assert_string_equal(play("--seed 1 --hash",
                             WIDE "add" WIDE "prey" NO_BREAK "5" WIDE NO_BREAK "at 1," WIDE "2" WIDE
                                  "\n" WIDE "\nrun" NO_BREAK "1\n"),
                        play("--seed 1 --hash", "add prey 5 at 1,2\nrun 1\n"));
    scratch_write("a.script", "caption" WIDE "群れ" WIDE "と餌\nhold 1\n");
    assert_contains(program_output("record a.script -o - --fps 1"), "\"群れ" WIDE "と餌\"");
}

static void a_title_card_does_not_keep_settings_from_the_first_run(void **state) {
    (void)state;
    scratch_write("a.script",
                  "caption Lab\nhold 2\nscenario foraging\nseed 7\nset prey.start 50\nrun 1\n");
    const Outcome outcome = program_run("run --script a.script --hash");
    assert_string_equal(outcome.err, "");
    assert_string_equal(outcome.out,
                        program_output("run foraging --seed 7 --set prey.start=50 --for 1 --hash"));
}

static void a_setting_that_waits_in_vain_is_told(void **state) {
    (void)state;
    scratch_write("a.script", "seed 7\nrun 1\nset prey.start 50\nrun 1\n");
    assert_contains(program_run("run --script a.script").err, "prey.start acts only at a restart");
}

static void flags_that_could_not_act_are_refused(void **state) {
    (void)state;
    program_output("run --seed 1 --for 1 --save a.save");
    scratch_write("load.script", "load a.save\nrun 1\n");
    scratch_write("late.script", "run 1\nseed 7\nrun 1\n");
    assert_failure(program_run("run --script load.script --seed 3"), 2, "world.seed cannot change");
    assert_failure(program_run("sweep --script late.script --seeds 1..2"), 2, "sets its own seed");
}

static void common_slips_get_the_way_that_works(void **state) {
    (void)state;
    static const char *const slips[][2] = {
        {"run a.script", "give it as --script a.script"},
        {"run --script a.script", "did you mean 'hold'?"},
        {"run --for 1 --plot a.png", "--plot writes no PNG"},
        {"run --for 1 -o a.svg", "--plot a.svg"},
        {"sweep --for 1 --seeds 1-3", "such as 1..20"},
        {"sweep --for 1 --seeds 1 -j2 --vary food.regrow=10..30", "FROM:TO:STEP"},
    };
    scratch_write("a.script", "# A talk\nrun 2 mins\nsleep 2\n");
    for (size_t i = 0; i < COUNT(slips); i++) {
        assert_failure(program_run("%s", slips[i][0]), 2, slips[i][1]);
    }
    assert_string_equal(scratch_list(), "a.script");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_sample_gives_its_hash_however_it_is_typed),
        scratch_test(a_row_shows_the_actions_at_its_step),
        scratch_test(the_table_goes_on_from_a_rewind_and_no_rewind_crosses_a_restart),
        scratch_test(until_stops_at_the_first_step_that_meets_it),
        scratch_test(for_cuts_a_script_short_or_outlasts_it_unless_it_quits),
        scratch_test(files_are_found_beside_the_script),
        scratch_test(a_wrong_line_is_named_and_nothing_is_written),
        scratch_test(one_table_cannot_hold_two_models),
        scratch_test(a_rewind_takes_back_a_size_that_was_waiting_for_a_restart),
        scratch_test(flags_that_only_fit_together_win_together),
        scratch_test(every_built_in_script_plays),
        scratch_test(a_cap_lowered_in_a_run_spares_the_living_and_lowers_the_start),
        scratch_test(animals_that_a_cap_turns_away_are_told_of),
        scratch_test(unusual_spaces_part_words_but_stay_in_a_caption),
        scratch_test(a_title_card_does_not_keep_settings_from_the_first_run),
        scratch_test(a_setting_that_waits_in_vain_is_told),
        scratch_test(flags_that_could_not_act_are_refused),
        scratch_test(common_slips_get_the_way_that_works),
    };
    return cmocka_run_group_tests_name("scripts", tests, NULL, NULL);
}
