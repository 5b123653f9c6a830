/* Keys and the prompt, where they meet a pause, a glide or a script. */
#include "support/app.h"
#include "support/scratch.h"

#include <string.h>

#define PAUSED ((AppOptions){.paused = true})

static int clean_up(void **state UNUSED) {
    close_stage();
    return 0;
}

static void the_camera_arrives_at_once_while_paused(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 7, "", PAUSED);
    press(":zoom 16 over 1s\r");
    assert_float_equal(scene->focus.camera.zoom, 16, 1e-9);
    press(":follow prey\r:remove prey\r..");
    const Animal *animal = world_find(scene_world(scene), scene->focus.inspected).animal;
    assert_true(animal && scene->focus.following);
    assert_memory_equal(&scene->focus.camera.centre, &animal->item.place, sizeof(Place));
}

static void ending_a_hold_does_not_turn_a_glide_back(void **state UNUSED) {
    const Scene *scene =
        open_stage("ecosystem", 7, "zoom 8 at 100,100 over 6s\nhold 6s\nrun 1m\n", (AppOptions){0});
    play(50, 0.1);
    const double zoom = scene->focus.camera.zoom;
    press("\33");
    assert_true(zoom > 4 && scene->playback.hold == 0);
    assert_float_equal(scene->focus.camera.zoom, zoom, 1e-6);
}

static void a_scripts_next_line_keeps_its_time_after_either_rewind(void **state UNUSED) {
    static const char *const ways[] = {",,, ", ":rewind 3s\r"};
    const Scene *scene = open_stage("ecosystem", 7, "run 8s\nwait\n", (AppOptions){0});
    for (size_t i = 0; i < COUNT(ways); i++) {
        play(35, 0.1);
        press(ways[i]);
    }
    play(200, 0.1);
    assert_true(scene->playback.waiting);
    assert_int_equal(scene_world(scene)->step, 8 * 30);
}

static void the_middle_of_the_whole_view_is_that_of_the_world(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 7, "", PAUSED);
    const World *world = scene_world(scene);
    const Place middle = space_place(&world->space, 480, 240);
    press(":zoom 4 at 20,20\r:zoom 1\r:inspect prey\r");
    assert_int_equal(scene->focus.inspected, world_nearest(world, middle, 0).animal->item.id);
}

static void a_failed_follow_keeps_the_present_one(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 7, "", PAUSED);
    press(":follow 20\r:follow 99999\r");
    assert_string_equal(scene->notice.text, "There is no such animal");
    assert_true(scene->focus.following && scene->focus.inspected == 20);
}

static void an_animal_is_let_go_before_its_birth(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 7, "", PAUSED);
    press("....:add prey at 5,5\r:follow at 5,5\r");
    assert_int_equal(scene->focus.inspected, scene_world(scene)->last_id);
    press(":rewind 2steps\r");
    assert_true(!scene->focus.following && scene->focus.inspected == 0);
}

static void a_portrait_stays_open_through_a_rewind(void **state UNUSED) {
    const Scene *scene = open_stage("radiation", 1, "", PAUSED);
    press("....\t");
    const uint64_t id = scene->focus.portrait.creature.id;
    press(":rewind 2steps\r");
    assert_true(id > 0 && scene->focus.panel == PANEL_PORTRAIT);
    assert_int_equal(scene->focus.portrait.creature.id, id);
}

static void a_skip_leaves_a_paused_world_paused(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 7, "", PAUSED);
    press(":skip 10s\r");
    play(5, 0.1);
    assert_true(scene->ui->paused && scene_world(scene)->step == 300);
    press(" :skip 10s\r");
    play(5, 0.1);
    assert_true(!scene->ui->paused && scene_world(scene)->step == 615);
}

static void so_it_does_if_it_is_cut_short(void **state UNUSED) {
    static const char *const ways[] = {":skip 1s\r", ":rewind 1s\r", "r"};
    const Scene *scene = open_stage("ecosystem", 7, "", PAUSED);
    for (size_t i = 0; i < COUNT(ways); i++) {
        press(":skip 20h\r");
        press(ways[i]);
        play(1, 0.1);
        assert_true(scene->ui->paused);
    }
}

static void the_ground_follows_feeding_while_paused(void **state UNUSED) {
    open_stage("ecosystem", 7, "", PAUSED);
    press(":skip 20s\r");
    play(1, 0.1);
    const Relief *relief = &stage.app->ground.relief;
    assert_true(memchr(relief->growth, 128, sizeof relief->growth));
    press(":feed\r");
    for (size_t i = 0; i < COUNT(relief->growth); i++) {
        assert_true(relief->growth[i] > 128);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_camera_arrives_at_once_while_paused, clean_up),
        cmocka_unit_test_teardown(ending_a_hold_does_not_turn_a_glide_back, clean_up),
        cmocka_unit_test_teardown(a_scripts_next_line_keeps_its_time_after_either_rewind, clean_up),
        cmocka_unit_test_teardown(the_middle_of_the_whole_view_is_that_of_the_world, clean_up),
        cmocka_unit_test_teardown(a_failed_follow_keeps_the_present_one, clean_up),
        cmocka_unit_test_teardown(an_animal_is_let_go_before_its_birth, clean_up),
        cmocka_unit_test_teardown(a_portrait_stays_open_through_a_rewind, clean_up),
        cmocka_unit_test_teardown(a_skip_leaves_a_paused_world_paused, clean_up),
        cmocka_unit_test_teardown(so_it_does_if_it_is_cut_short, clean_up),
        cmocka_unit_test_teardown(the_ground_follows_feeding_while_paused, clean_up),
    };
    return cmocka_run_group_tests_name("viewing", tests, NULL, NULL);
}
