/* What a rewind takes again is not told again. */
#include "support/app.h"
#include "support/program.h"
#include "support/sessions.h"

/* Ecosystem starts with 8 predators, and their cap is 60. */
static void only_an_add_turns_animals_away(void **state UNUSED) {
    Session session;
    open_scenario(&session, "ecosystem", 1);
    obey(&session, "add predator 55");
    assert_int_equal(session.turned_away, 8 + 55 - 60);
    obey(&session, "run 2s");
    obey(&session, "rewind 1s");
    assert_int_equal(session.turned_away, 0);
    session_close(&session);
}

static void going_back_over_a_full_cap_gives_no_notice(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 1, "", (AppOptions){0});
    press(":add predator 55\r");
    assert_contains(scene->notice.text, "The predators are at their cap of 60");
    play(30, 0.1);
    press(",");
    assert_string_equal(scene->notice.text, "");
    press(":rewind 1s\r");
    assert_string_equal(scene->notice.text, "");
    assert_int_equal(scene_world(scene)->step, 30);
    close_stage();
}

static void the_feed_tells_only_of_what_follows_a_rewind(void **state UNUSED) {
    const Scene *scene = open_stage("lajfi", 1, "", (AppOptions){0});
    press(":add creature 40\r");
    play(195, 0.1);
    press(",");
    assert_true(scene_world(scene)->event_count > 0);
    press(" ");
    for (int32_t i = 0; i < 600 && stage.app->feed.count == 0; i++) {
        play(1, 0.1);
    }
    assert_true(stage.app->feed.count > 0 && stage.app->feed.lines[0].step > 185);
    close_stage();
}

static const char *random_line(Dice *dice, const char *kind) {
    const uint32_t number = dice_below(dice, 100);
    const char *const lines[] = {
        scratch_print("add %s %u", kind, 6 * number), scratch_print("remove %s %u%%", kind, number),
        scratch_print("run %usteps", number / 4),     scratch_print("skip %usteps", number / 4),
        scratch_print("rewind %usteps", number / 8),  scratch_print("follow %s", kind),
    };
    return lines[dice_below(dice, COUNT(lines))];
}

/* Most additions go past the cap. */
static void random_films_end_a_rewind_in_silence(void **state UNUSED) {
    static const char *const worlds[][3] = {{"ecosystem", "prey", "predator"},
                                            {"lajfi", "creature", "creature"}};
    for (uint32_t round = 0; round < 12; round++) {
        const char *const *world = worlds[round % COUNT(worlds)];
        Dice dice = {.key = round};
        const char *script = "";
        for (int32_t i = 0; i < 20; i++) {
            script = scratch_print("%s%s\n", script,
                                   random_line(&dice, world[1 + dice_below(&dice, 2)]));
        }
        script = scratch_print("%srun 2steps\nrewind 1steps\n", script);
        const Scene *scene = open_stage(world[0], round, script, (AppOptions){.recording = true});
        Error error;
        play(1000, 0.1);
        assert_true(stage.app->ui.finished && app_succeeded(stage.app, &error));
        assert_string_equal(scene->notice.text, "");
        close_stage();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_add_turns_animals_away),
        cmocka_unit_test(going_back_over_a_full_cap_gives_no_notice),
        cmocka_unit_test(the_feed_tells_only_of_what_follows_a_rewind),
        scratch_test(random_films_end_a_rewind_in_silence),
    };
    return cmocka_run_group_tests_name("replay", tests, NULL, NULL);
}
