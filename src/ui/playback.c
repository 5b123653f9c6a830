#include "playback.h"

#include "formats/warning.h"
#include "long_work.h"
#include "play/session/log.h"

enum { ACTIONS_AT_ONCE = 256 };

/* A skip that was typed during a pause gives the pause back. */
static void cancel_prompt_run(App *app) {
    Commands *commands = &app->commands;
    app->ui.paused |=
        commands->in_prompt_run && commands->prompt_run.skips && commands->pauses_after;
    commands->in_prompt_run = false;
}

void playback_catch_up(App *app) {
    const bool jumped = app->jumps != app->scene.session->totals.jumps;
    app->jumps = app->scene.session->totals.jumps;
    if (jumped) {
        app->trails.count = 0;
        sightings_forget(&app->sightings);
        app->feed = (Feed){.seen = scene_world(&app->scene)->event_count}; /* a replay is no news */
        cancel_prompt_run(app);
    }
    panels_follow_view(&app->panels, &app->scene, jumped);
}

static void follow_prompt_run(App *app) {
    Commands *commands = &app->commands;
    if (commands->in_prompt_run && !run_limit_goes_on(&commands->prompt_run, app->scene.session)) {
        char shortfall[LINE_TEXT];
        print_to(shortfall, sizeof shortfall, "%s",
                 run_limit_shortfall(&commands->prompt_run, scene_model(&app->scene)).text);
        if (*shortfall || app->scene.notice.news) { /* a warning stays */
            scene_notify(&app->scene, "%s", shortfall);
        }
        commands->in_prompt_run = false;
        app->ui.paused = commands->pauses_after;
    }
}

/* Any action, also one that holds, runs or quits. */
static bool playback_try(App *app, const Action *action, Error *error) {
    Scene *scene = &app->scene;
    const Chapters *chapters = &scene->options.chapters;
    if (!scene_try(scene, action, error)) {
        return false;
    }
    playback_catch_up(app);
    if (action->type == ACTION_HOLD) {
        scene->playback.hold = action->hold_seconds;
    } else if (action->type == ACTION_WAIT) {
        scene->playback.waiting = app->ui.paused = !scene->options.recording;
    } else if (action->type == ACTION_RUN) {
        cancel_prompt_run(app);
        app->commands.prompt_run = run_limit_begin(scene->session, action);
        app->commands.in_prompt_run = true;
        app->commands.pauses_after = app->ui.paused || !action->run.off_camera;
        app->ui.paused = false;
        follow_prompt_run(app);
    } else if (action->type == ACTION_CAPTION && chapters->mark && *action->caption.text) {
        chapters->mark(chapters->context, scene->playback.played, action->caption.text);
    }
    app->ui.finished |= action->type == ACTION_QUIT;
    return true;
}

static bool try_by_hand(App *app, const Action *action, Error *error) {
    Scene *scene = &app->scene;
    const uint64_t step = scene_world(scene)->step;
    if (!playback_try(app, action, error)) {
        return false;
    }
    RunLimit *run_limit = &app->commands.director->run_limit;
    if (action->type == ACTION_REWIND && run_limit->end > 0) {
        run_limit->end += step - scene_world(scene)->step;
    }
    if (app->ui.paused) {
        focus_end_glide(&scene->focus, scene_world(scene), scene_time(scene));
    }
    return true;
}

bool playback_try_by_hand(App *app, const Action *action, Error *error) {
    Action prepared = *action;
    if (work_defers(&app->scene, &prepared)) {
        app->scene.work.by_hand = true;
        return true;
    }
    return try_by_hand(app, &prepared, error);
}

/* A person can read of a failed line and watch on. A recording would be wrong, unless the camera
 * has only missed an animal. */
static void fail(App *app, const Error *error, bool of_camera) {
    if (!app->scene.options.recording) {
        scene_notify(&app->scene, "%s", error->text);
    } else if (of_camera) {
        warn("%s", error->text);
    } else {
        app->commands.failure = *error;
        app->ui.finished = true;
    }
}

static void obey_line(App *app, const Action *action) {
    Error error;
    if (!playback_try(app, action, &error)) {
        director_blame(app->commands.director, &error);
        fail(app, &error, action_scope(action) == SCOPE_PICTURE);
    }
}

bool playback_obey_script(App *app) {
    const Playback *playback = &app->scene.playback;
    Director *director = app->commands.director;
    const double deadline = work_deadline(&app->scene);
    for (uint32_t i = 0; i < ACTIONS_AT_ONCE; i++) {
        if (playback->hold > 0 || playback->waiting || app->scene.work.waiting ||
            app->ui.finished) {
            return true;
        }
        Action action;
        Error error;
        const Cue cue = director_next(director, app->scene.session, &action, &error);
        if (cue == CUE_STEP || cue == CUE_END) {
            app->ui.finished = cue == CUE_END;
            return true;
        }
        if (cue == CUE_FAILED) {
            fail(app, &error, false);
        } else if (!work_defers(&app->scene, &action)) {
            obey_line(app, &action);
        }
        if (ui_is_late(&app->ui, deadline)) {
            break;
        }
    }
    return false;
}

/* Where there is no room for the feed, a notice tells it. */
static void tell_of_species(Scene *scene) {
    const World *world = scene_world(scene);
    const Event *event = &world->events[(world->event_count - 1) % EVENTS_KEPT];
    if (world->event_count > 0 && event->notable && event->step == world->step &&
        scene->layout.feed.width == 0) {
        scene_notify(scene,
                     event->kind == EVENT_SPECIATION ? "A new species, %s, has split from %s"
                                                     : "The species %s has died out%.0s",
                     name_of(world, event->ids[0]).text, name_of(world, event->ids[1]).text);
        scene->notice.news = true;
    }
}

static bool is_skipping(const App *app) {
    const Commands *commands = &app->commands;
    return commands->in_prompt_run ? commands->prompt_run.skips
                                   : commands->director->run_limit.skips;
}

/* News grows old by playback time, of which a skip takes none. */
static void drop_old_news(App *app) {
    app->feed.count = 0;
    app->feed.quiet_until = 0;
    if (app->scene.notice.news) {
        *app->scene.notice.text = '\0';
    }
}

void playback_step(App *app) {
    Scene *scene = &app->scene;
    if (scene->session->log) {
        log_skipping(scene->session->log, is_skipping(app));
    }
    if (is_skipping(app)) {
        drop_old_news(app);
        scene->sudden_changes++;
    }
    work_step(scene);
    if (scene_display(scene, DISPLAY_TRAILS) != 0) {
        trails_record(&app->trails, scene_world(scene));
    }
    app->feed.quiet_until = app->ui.paused ? 0 : app->feed.quiet_until;
    feed_update(&app->feed, scene_world(scene), scene->focus.inspected, scene->playback.played);
    tell_of_species(scene);
    scene_tell_news(scene);
    follow_prompt_run(app);
}

static void measure_pace(Pace *pace, double seconds, double asked) {
    pace->seconds += seconds;
    if (pace->seconds >= 1) {
        const double speed = pace->simulated / pace->seconds;
        *pace = (Pace){.speed = pace->behind && speed < 0.95 * asked ? speed : 0};
    }
}

/* Of playback. */
static double step_seconds(const Scene *scene) {
    return 1.0 / scene_model(scene)->steps_per_second / scene_display(scene, DISPLAY_SPEED);
}

/* A step or a hold, if enough time is owed for it. */
static bool play_on(App *app) {
    Playback *playback = &app->scene.playback;
    const double needed =
        playback->hold > 0 ? playback->hold : step_seconds(&app->scene) * !is_skipping(app);
    if (playback->owed < needed - 1e-9) {
        return false;
    }
    if (app->scene.work.waiting || (playback->hold == 0 && !work_step_ready(&app->scene))) {
        playback->owed = needed;
        playback->pace.behind = true;
        return false;
    }
    playback->owed -= needed;
    playback->played += needed;
    if (playback->hold > 0) {
        playback->hold = 0;
        playback->pace = (Pace){0};
    } else {
        playback->pace.simulated += 1.0 / scene_model(&app->scene)->steps_per_second;
        playback_step(app);
    }
    return true;
}

void playback_advance(App *app, double seconds, double deadline) {
    Ui *ui = &app->ui;
    Scene *scene = &app->scene;
    Playback *playback = &scene->playback;
    playback->clock += seconds;
    playback->owed += seconds;
    ui->changed |= scene->focus.glide.seconds > 0;
    if (panel_shows_bodies(scene->focus.panel)) {
        ui->changed |= portrait_advance(&scene->focus.portrait, seconds);
    }
    while (!playback_obey_script(app) || (!ui->finished && !ui->paused && play_on(app))) {
        if (ui_is_late(&app->ui, deadline)) {
            playback->pace.behind |= playback->owed >= step_seconds(scene);
            playback->owed = 0;
            playback_obey_script(app);
            break;
        }
    }
    playback->skipping = is_skipping(app) && playback->hold == 0 && !scene->options.recording;
    playback->owed = ui->paused ? 0 : playback->owed;
    if (*scene->notice.text && playback->played + playback->owed > scene->notice.until) {
        *scene->notice.text = '\0';
        ui->changed = true;
    }
    measure_pace(&playback->pace, seconds, scene_display(scene, DISPLAY_SPEED));
}

void playback_work(App *app, double deadline) {
    Scene *scene = &app->scene;
    Work *work = &scene->work;
    Action action;
    Error error;
    if (app->panels.open && app->panels.open->advance) {
        app->ui.changed |= app->panels.open->advance(app->panels.state, scene);
    }
    if (work_resume(scene, &action)) {
        if (!work->by_hand) {
            obey_line(app, &action);
        } else if (!try_by_hand(app, &action, &error)) {
            scene_notify(scene, "%s", error.text);
        }
    }
    while (work->steps_due > 0 && playback_obey_script(app) && !work->waiting &&
           !ui_is_late(&app->ui, deadline) && work_step_ready(scene)) {
        work->steps_due--;
        playback_step(app);
        playback_obey_script(app);
        focus_end_glide(&scene->focus, scene_world(scene), scene_time(scene));
    }
}
