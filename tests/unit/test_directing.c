/* The camera of scripts and of `ambient`. */
#include "play/setup/scenario.h"
#include "support/app.h"
#include "support/scratch.h"
#include "support/sessions.h"

static void a_skip_takes_no_playback_time(void **state UNUSED) {
    const Scene *scene =
        open_stage("ecosystem", 1, "run 1s\nskip 20s\nrun 1s\n", (AppOptions){.recording = true});
    play(15, 0.1);
    assert_in_range(scene_world(scene)->step, 21 * 30 + 14, 21 * 30 + 16);
    play(100, 0.1);
    assert_float_equal(app_played(stage.app), 2, 1e-6);
    assert_int_equal(scene_world(scene)->step, 22 * 30);
    close_stage();
}

static void a_zoom_glides_during_what_follows(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 1, "run 1s\nzoom 4 at 300,200 over 2s\nhold 3s\n",
                                    (AppOptions){.recording = true});
    const Camera *camera = &scene->focus.camera;
    play(10, 0.1);
    assert_float_equal(camera->zoom, 1, 1e-6);
    for (int32_t i = 0; i < 20; i++) {
        const double before = camera->zoom;
        play(1, 0.1);
        assert_true(camera->zoom > before && camera->zoom < 1.2 * before);
    }
    assert_float_equal(camera->zoom, 4, 1e-6);
    assert_float_equal(space_x(&scene_world(scene)->space, camera->centre), 300, 0.01);
    assert_float_equal(space_y(&scene_world(scene)->space, camera->centre), 200, 0.01);
    play(100, 0.1);
    assert_float_equal(app_played(stage.app), 4, 1e-6);
    close_stage();
}

static void a_glide_keeps_its_time_when_the_followed_animal_dies(void **state UNUSED) {
    const Scene *scene =
        open_stage("ecosystem", 7, "follow prey\nzoom 32 over 20s\nrun 1s\nremove prey\nrun 20s\n",
                   (AppOptions){.recording = true});
    play(100, 0.1);
    assert_true(scene->focus.following && scene->focus.camera.zoom < 8);
    play(101, 0.1);
    assert_float_equal(scene->focus.camera.zoom, 32, 1e-6);
    close_stage();
}

static void news_from_before_a_skip_is_dropped(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 5, "run 1s\nremove predators\nskip 20s\nhold 2s\n",
                                    (AppOptions){.recording = true});
    play(12, 0.1);
    assert_string_equal(scene->notice.text, "");
    close_stage();

    scene = open_stage("lajfi", 1, "run 5s\nskip 30s\nrun 3s\n", (AppOptions){.recording = true});
    play(79, 0.1);
    assert_in_range(stage.app->feed.count, 1, FEED_LINES);
    for (uint64_t i = 0; i < stage.app->feed.count; i++) {
        assert_true(stage.app->feed.lines[i].step >= world_steps(scene_world(scene), 34));
    }
    close_stage();
}

static void a_failure_outlasts_a_skip(void **state UNUSED) {
    const Scene *scene =
        open_stage("ecosystem", 5, "run 1s\nfollow 99999\nskip 2s\nhold 2s\n", (AppOptions){0});
    play(12, 0.1);
    assert_string_equal(scene->notice.text, "a.script:2: There is no such animal");
    close_stage();
}

static void a_film_that_is_cut_in_a_skip_does_not_show_it(void **state UNUSED) {
    const Scene *scene = open_stage("ecosystem", 5, "skip 1m\n", (AppOptions){.recording = true});
    stage.director.limit = (Duration){2, false};
    play(1, 0.1);
    assert_true(scene->ui->finished && !scene->playback.skipping);
    close_stage();
}

static bool has_just_captured(const World *world, uint64_t hunter) {
    bool captured = false;
    for (size_t i = 0; i < MIN(world->event_count, EVENTS_KEPT); i++) {
        const Event *event = &world->events[i];
        captured |= event->flash && event->ids[1] == hunter && event->step + 1 >= world->step;
    }
    return captured;
}

static void the_followed_hunter_captures(void **state UNUSED) {
    for (int32_t seed = 1; seed <= 6; seed++) {
        const Scene *scene = open_stage(seed % 2 ? "valley" : "ecosystem", seed,
                                        "skip 8s\nrun 1steps\nfollow hunt\nrun 20s\n",
                                        (AppOptions){.recording = true});
        play(3, 1 / 30.0);
        const uint64_t hunter = scene->focus.inspected;
        while (!has_just_captured(scene_world(scene), hunter)) {
            assert_false(stage.app->ui.finished);
            play(1, 1 / 30.0);
            const Animal *animal = world_find(scene_world(scene), hunter).animal;
            assert_true(animal && scene->focus.camera.zoom > 1);
            assert_memory_equal(&scene->focus.camera.centre, &animal->item.place, sizeof(Place));
        }
        close_stage();
    }
}

static void no_view_changes_the_run(void **state UNUSED) {
    const Scene *scene = open_stage(
        "valley", 4,
        "skip 3s\nfollow hunt\nzoom 8 over 1s\nrun 2s\nset display.colour_by energy\nshow web\n"
        "trails on\nrun 1s\nfollow hunt\nset display.bare on\nskip 2s\ninspect fox\nhold 1s\n"
        "zoom 2 at 10,10 over 9s\nglyphs braille\nspeed 2\nrun 2s\n",
        (AppOptions){.recording = true});
    play(1000, 0.07);
    Session plain = {0};
    open_scenario(&plain, "valley", 4);
    obey(&plain, "run 10s");
    assert_int_equal(world_hash(scene_world(scene)), world_hash(plain.world));
    session_close(&plain);
    close_stage();
}

static void ambient_shapes_its_worlds_to_the_pane_and_moves_on(void **state UNUSED) {
    Setup source;
    scenario_open(&source, DEFAULT_SCENARIO);
    setup_seed(&source, 1);
    const Scene *scene = open_stage("ecosystem", 1, "", (AppOptions){.ambient = &source});
    canvas_resize(&stage.canvas, 40, 40);
    play(1, 0.1);
    const Space *space = &scene_world(scene)->space;
    assert_true(fabs(space->height / space->width - 2) < 0.01);
    canvas_resize(&stage.canvas, 41, 40);
    play(1, 0.1);
    assert_int_equal(scene_world(scene)->step, 3); /* so small a change starts no new world */
    double closest = 1;
    for (int32_t second = 0; second < 250; second++) {
        play(1, 1);
        closest = fmax(closest, scene->focus.camera.zoom);
        assert_true(world_animals(scene_world(scene)) > 0);
    }
    assert_true(closest > 1 && world_seconds(scene_world(scene)) < 20);
    close_stage();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skip_takes_no_playback_time),
        cmocka_unit_test(a_zoom_glides_during_what_follows),
        cmocka_unit_test(a_glide_keeps_its_time_when_the_followed_animal_dies),
        cmocka_unit_test(news_from_before_a_skip_is_dropped),
        cmocka_unit_test(a_failure_outlasts_a_skip),
        cmocka_unit_test(a_film_that_is_cut_in_a_skip_does_not_show_it),
        cmocka_unit_test(the_followed_hunter_captures),
        cmocka_unit_test(no_view_changes_the_run),
        cmocka_unit_test(ambient_shapes_its_worlds_to_the_pane_and_moves_on),
    };
    return cmocka_run_group_tests_name("directing", tests, NULL, NULL);
}
