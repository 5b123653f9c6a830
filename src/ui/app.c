/* Time passing on screen, and the screen keeping up with the session. */
#include "ui/panels/panel.h"
#include "view_actions.h"

#include <stdarg.h>
#include <stdlib.h>

#define NOTICE_SECONDS 5.0

static void take_stock(App *app) {
    for (uint32_t s = 0; s < app_model(app)->species_count; s++) {
        app->seen_counts[s] = app_world(app)->populations[s].count;
    }
    if (app->seen_model != app_model(app)) {
        app->trait = app_model(app)->leading_trait;
    }
    app->seen_model = app_model(app);
    app->seen_jumps = app->session->totals.jumps;
}

void app_notify(App *app, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(app->notice, sizeof app->notice, pattern, arguments);
    va_end(arguments);
    app->notice_until = app->played + (app->hold > 0 ? app->owed : 0) + NOTICE_SECONDS;
    app->show.changed = true;
}

void app_open(App *app, const Panel *panel) {
    app->panel_before = panel == app->panel ? app->panel_before : app->panel;
    app->panel = panel;
    app->menu = (Menu){0};
    app->editor.active = false;
    if (panel && panel->open) {
        panel->open(app);
    }
}

static void tell_cap(App *app, uint32_t species) {
    const Species *kind = &app_model(app)->species[species];
    const uint32_t limit = app_world(app)->populations[species].limit;
    const bool crowded = limit < app_world(app)->settings.values[kind->cap];
    app_notify(app, "The %s are at their %s of %u: no births or additions", kind->plural,
               crowded ? "crowding limit" : "cap", limit);
    app->cap_told[species] = true;
}

static void tell_extinction(App *app, uint32_t species) {
    const Summary summary = census_summary(&app->session->census, app_world(app), species);
    char advice[2 * NAME_TEXT] = "";
    if (!app->options.recording) {
        print_to(advice, sizeof advice, ". Press r to restart, or %u and Enter to add some",
                 species + BRUSH_FIRST + 1);
    }
    app_notify(app, "The %s %s%s", app_model(app)->species[species].plural,
               extinction_text(&summary).text, advice);
}

static void tell_news(App *app) {
    const World *world = app_world(app);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const Population *population = &world->populations[s];
        if (population->count == 0 && app->seen_counts[s] > 0) {
            tell_extinction(app, s);
        } else if (population->count > app->seen_counts[s] && population_room(population) == 0 &&
                   !app->cap_told[s]) {
            tell_cap(app, s);
        }
        /* A population that hovers at its cap is told of once. */
        app->cap_told[s] &= population->count >= population->limit * 0.9;
    }
}

static void follow_session(App *app) {
    if (app->seen_jumps == app->session->totals.jumps) {
        tell_news(app);
    } else {
        app->trails.count = 0;
        app->feed = (Feed){0};
        const bool shows_animals = app->panel == &portrait_panel ||
                                   app->panel == &inspector_panel || app->panel == &gallery_panel;
        if (shows_animals && (app->seen_model != app_model(app) || app->panel == &portrait_panel)) {
            app_open(app, NULL);
        }
        app->inspected = app_world(app)->step > 0 ? app->inspected : 0;
        app->following &= app->inspected != 0;
        if (app->brush == BRUSH_SECOND && app_model(app)->species_count < 2) {
            app->brush = BRUSH_FIRST;
        }
        if (app->panel && app->panel->open) {
            app->panel->open(app);
        }
    }
    take_stock(app);
    app->show.changed = true;
}

bool app_try(App *app, const Action *action, Error *error) {
    if (!session_act(app->session, action, error)) {
        return false;
    }
    if (action_jumps(action)) {
        *app->notice = '\0'; /* it told of another world */
        app->in_prompt_run = false;
        app->owed = app->hold > 0 ? 0 : app->owed;
        app->hold = 0;
    }
    follow_session(app);
    direct_picture(app, action);
    if (app->session->turned_away > 0) {
        tell_cap(app, action->species);
    }
    return true;
}

bool app_act(App *app, Action action) {
    Error error;
    const bool done = app_try(app, &action, &error);
    if (!done) {
        app_notify(app, "%s", error.text);
    }
    return done;
}

bool app_set(App *app, const Setting *setting, double value) {
    return app_act(app, (Action){.type = ACTION_SET, .setting = setting, .value.number = value});
}

void app_step(App *app) {
    session_step(app->session);
    if (app_display(app, DISPLAY_TRAILS) != 0) {
        trails_record(&app->trails, app_world(app));
    }
    app->feed.quiet_until = app->show.paused ? 0 : app->feed.quiet_until;
    feed_update(&app->feed, app_world(app), app->inspected, app->played);
    follow_session(app);
    if (app->in_prompt_run && !stretch_goes_on(&app->prompt_run, app->session)) {
        app_notify(app, "%s", stretch_shortfall(&app->prompt_run, app_model(app)).text);
        app->in_prompt_run = false;
        app->show.paused = true;
    }
}

static void measure_pace(Pace *pace, double seconds, double asked) {
    pace->seconds += seconds;
    if (pace->seconds >= 1) {
        const double speed = pace->simulated / pace->seconds;
        *pace = (Pace){.speed = pace->behind && speed < 0.95 * asked ? speed : 0};
    }
}

static void use_time(App *app, double seconds) {
    app->owed -= seconds;
    app->played += seconds;
}

/* A step or a hold, if enough time is owed for it. */
static bool play_on(App *app) {
    const double step = 1.0 / app_model(app)->steps_per_second;
    const double needed = app->hold > 0 ? app->hold : step / app_display(app, DISPLAY_SPEED);
    if (app->owed < needed - 1e-9) {
        return false;
    }
    use_time(app, needed);
    if (app->hold > 0) {
        app->hold = 0;
        app->pace = (Pace){0};
    } else {
        app->pace.simulated += step;
        app_step(app);
    }
    return true;
}

static void advance(Show *show, double seconds, const Deadline *deadline) {
    App *app = (App *)show;
    app->clock += seconds;
    app->owed += seconds;
    if (app->panel == &portrait_panel || app->panel == &gallery_panel) {
        show->changed |= portrait_advance(&app->portrait, seconds);
    }
    while (!direct(app) || (!show->finished && !show->paused && play_on(app))) {
        if (deadline && deadline->now() > deadline->at) {
            app->pace.behind |=
                app->owed * app_model(app)->steps_per_second * app_display(app, DISPLAY_SPEED) >= 1;
            app->owed = 0;
            direct(app);
            break;
        }
    }
    app->owed = show->paused ? 0 : app->owed;
    if (*app->notice && app->played + app->owed > app->notice_until) {
        *app->notice = '\0';
        show->changed = true;
    }
    measure_pace(&app->pace, seconds, app_display(app, DISPLAY_SPEED));
}

double app_played(const App *app) {
    return app->played;
}

bool app_succeeded(const App *app, Error *error) {
    *error = app->failure;
    return !*app->failure.text;
}

static void draw_too_small(Canvas *canvas) {
    const Rect screen = {0, 0, canvas->width, canvas->height};
    text_paragraph(canvas, screen, "Too small: termarium needs 40x12. The world runs on; q quits.",
                   ink(canvas, INK_TEXT));
}

static void draw(Show *show, Canvas *canvas) {
    App *app = (App *)show;
    app->layout = layout_make(app, canvas->width, canvas->height);
    if (app->layout.too_small) {
        draw_too_small(canvas);
        return;
    }
    const Animal *followed =
        app->following ? world_find(app_world(app), app->inspected).animal : NULL;
    if (followed) {
        app->camera.centre = app->cursor = followed->item.place;
    }
    app->following = followed != NULL;
    draw_header(app, canvas);
    draw_caption(app, canvas);
    draw_field(app, canvas);
    draw_rule(app, canvas);
    draw_chart(app, canvas);
    feed_draw(&app->feed, app_world(app), canvas, app->layout.feed);
    if (app->panel) {
        draw_panel(app, canvas);
    }
    if (!app->prompt.editor.active) {
        draw_footer(app, canvas);
    }
    draw_notice(app, canvas);
    if (app->prompt.editor.active) {
        draw_prompt(app, canvas);
    }
}

static void handle(Show *show, Gesture gesture) {
    App *app = (App *)show;
    app_handle(app, gesture);
    show->typing = app->prompt.editor.active || app->editor.active;
}

static void notify(void *app, const char *text) {
    app_notify(app, "%s", text);
}

App *app_create(Session *session, Player *player, AppOptions options) {
    static const ShowType type = {handle, advance, draw, notify};
    App *app = allocate(1, sizeof *app);
    app->show =
        (Show){.type = &type, .setup = &session->setup, .changed = true, .paused = options.paused};
    app->player = player;
    app->session = session;
    app->options = options;
    app->cursor = (Place){SPACE_SPAN / 2, SPACE_SPAN / 2};
    app->camera = (Camera){.zoom = 1, .centre = app->cursor};
    app->painted_x = -1;
    app->reading.cycle = (Cycle){(double)NAN, (double)NAN};
    app->brush = session->has_genome ? BRUSH_FIRST : BRUSH_FOOD;
    app->cursor_shown = session->has_genome;
    app->portrait.pose = RESTING_POSE;
    take_stock(app);
    direct(app);
    return app;
}

void app_destroy(App *app) {
    sprites_free(&app->sprites);
    free(app->gallery.creatures);
    autosave_list_free(&app->autosaves.list);
    free(app->autosaves.labels);
    free(app);
}

Show *app_show(App *app) {
    return &app->show;
}
