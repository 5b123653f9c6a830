#include "view_actions.h"

#include "ui/panels/panel.h"

#define FOLLOW_ZOOM 3.0

enum { ACTIONS_AT_ONCE = 256 };

static bool pick(App *app, AnimalRef ref) {
    if (!ref.animal) {
        app_notify(app, "There is no such animal");
        return false;
    }
    app->inspected = ref.animal->item.id;
    return true;
}

void inspect(App *app, AnimalRef ref) {
    if (!pick(app, ref)) {
        return;
    }
    app_open(app, inspector_for(app));
    const Viewport viewport =
        camera_viewport(&app->camera, &app_world(app)->space, (Rect){0, 0, 1, 1});
    Dot dot;
    if (!viewport_project(&viewport, ref.animal->item.place, &dot)) {
        app->camera.centre = ref.animal->item.place;
    }
}

void follow(App *app, AnimalRef ref) {
    app->following = pick(app, ref);
    if (app->following && app->camera.zoom == 1) {
        app->camera.zoom = FOLLOW_ZOOM;
    }
}

/* With nothing to go by, it is the animal already picked, or the one in the middle of the view. */
static AnimalRef animal_meant(const App *app, const Action *action) {
    const World *world = app_world(app);
    const AnimalRef picked = world_find(world, app->inspected);
    if (action->amount > 0) {
        return world_find(world, (uint64_t)action->amount);
    }
    if (action->placed) {
        return world_nearest(world, space_place(&world->space, action->x, action->y),
                             action->species);
    }
    return picked.animal && (action->species == NONE || action->species == picked.species)
               ? picked
               : world_nearest(world, app->camera.centre, action->species);
}

static void direct_animal(App *app, const Action *action) {
    if (!action->off) {
        (action->type == ACTION_FOLLOW ? follow : inspect)(app, animal_meant(app, action));
        return;
    }
    if (action->type == ACTION_FOLLOW) {
        app->following = false;
    } else if (app->panel == inspector_for(app)) {
        app_open(app, NULL);
    }
    app->inspected = app->following || app->panel == inspector_for(app) ? app->inspected : 0;
}

static void direct_zoom(App *app, const Action *action) {
    app->camera.zoom = action->amount;
    if (action->placed) {
        app->camera.centre = space_place(&app_world(app)->space, action->x, action->y);
        app->cursor = app->camera.centre;
        app->following = false;
    }
}

static void direct_panel(App *app, const Action *action) {
    const Panel *panel = panel_named(app, (PanelName)action->amount);
    if (panel == inspector_for(app)) {
        inspect(app, animal_meant(app, &(Action){.species = NONE}));
    } else {
        app->inspected = app->following ? app->inspected : 0;
        app_open(app, panel);
    }
}

static void direct_caption(App *app, const Action *action) {
    const Chapters *chapters = &app->options.chapters;
    print_to(app->caption, sizeof app->caption, "%s", action->text);
    if (app->options.recording && *app->caption) {
        chapters->mark(chapters->context, app->played, app->caption);
    }
}

static void direct_time(App *app, const Action *action) {
    if (action->type == ACTION_HOLD) {
        app->hold = action->time.amount;
    } else if (action->type == ACTION_WAIT) {
        app->waiting = app->show.paused = !app->options.recording;
    } else if (action->type == ACTION_RUN) {
        app->prompt_run = run_limit_begin(app->session, action);
        app->show.paused = !stretch_goes_on(&app->prompt_run, app->session);
        app->in_prompt_run = !app->show.paused;
    } else {
        app->show.finished = true;
    }
}

void direct_picture(App *app, const Action *action) {
    static void (*const effects[ACTION_TYPES])(App *, const Action *) = {
        [ACTION_RUN] = direct_time,        [ACTION_QUIT] = direct_time,
        [ACTION_HOLD] = direct_time,       [ACTION_WAIT] = direct_time,
        [ACTION_CAPTION] = direct_caption, [ACTION_ZOOM] = direct_zoom,
        [ACTION_FOLLOW] = direct_animal,   [ACTION_INSPECT] = direct_animal,
        [ACTION_SHOW] = direct_panel,
    };
    if (effects[action->type]) {
        effects[action->type](app, action);
    }
}

/* A person can read of a failed line and watch on. A recording would be wrong. */
static void fail(App *app, const Error *error) {
    app_notify(app, "%s", error->text);
    if (app->options.recording) {
        app->failure = *error;
        app->show.finished = true;
    }
}

bool direct(App *app) {
    for (uint32_t i = 0; i < ACTIONS_AT_ONCE; i++) {
        if (app->hold > 0 || app->waiting || app->show.finished) {
            return true;
        }
        Action action;
        Error error;
        const Cue cue = player_next(app->player, app->session, &action, &error);
        if (cue == CUE_STEP || cue == CUE_END) {
            app->show.finished = cue == CUE_END;
            return true;
        }
        if (cue == CUE_FAILED ||
            !(app_try(app, &action, &error) || player_blame(app->player, &error))) {
            fail(app, &error);
        }
    }
    return false;
}
