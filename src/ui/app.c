/* Gestures and time change the scene; it is then laid out, and drawn without being changed. */
#include "layout.h"
#include "playback.h"
#include "speech.h"
#include "status_lines.h"
#include "ui/field/field.h"
#include "ui/field/followed_line.h"
#include "ui/input/dispatch.h"
#include "ui/input/palette.h"

#include <stdlib.h>

/* By a person, who may need hints. */
static bool is_played_by_hand(const App *app) {
    const AppOptions *options = &app->scene.options;
    const Script *script = app->commands.director->script;
    return !options->recording && !options->ambient && !(script && script->input.size > 0);
}

static void lay_out(Ui *ui, int32_t width, int32_t height) {
    App *app = (App *)ui;
    Scene *scene = &app->scene;
    if (scene->options.ambient) {
        ambient_fit(&app->ambient, scene, width, height);
    }
    ui->working = scene->work.waiting || scene->work.steps_due > 0;
    playback_catch_up(app);
    focus_follow_world(&scene->focus, scene_world(scene), scene_time(scene));
    scene->layout = layout_make(scene, &app->panels, width, height);
    palette_lay_out(scene);
    tips_update(&app->tips, scene, !is_played_by_hand(app) || app->prompt.editor.active);
    if (!scene->layout.too_small) {
        const ChartView charts = app_chart_view(app);
        charts_update(&app->charts, &charts);
        panels_lay_out(&app->panels, scene);
        const Look look = look_choose(ui->setup, ui->abilities);
        ground_update(&app->ground, scene, &look);
        if (ui->clock && !scene->options.any_key) { /* someone may click */
            sightings_record(&app->sightings, scene);
        }
    }
}

static void handle(Ui *ui, Gesture gesture) {
    App *app = (App *)ui;
    if (app->scene.options.any_key) {
        ui->finished = true;
        return;
    }
    dispatch(app, gesture);
    app->scene.notice.asked = true;
    lay_out(ui, app->scene.layout.width, app->scene.layout.height);
}

static void advance(Ui *ui, double seconds, double deadline) {
    App *app = (App *)ui;
    playback_work(app, deadline);
    if (app->scene.options.ambient && !ui->paused) {
        ambient_advance(&app->ambient, &app->scene);
    }
    if (!ui->paused) {
        playback_advance(app, seconds, deadline);
    }
}

static void draw_work(const Scene *scene, Canvas *canvas) {
    char text[NAME_TEXT];
    if (scene->work.seconds > 0 && (!scene->ui->paused || scene->ui->working)) {
        print_to(text, sizeof text, " working for %u s ", scene->work.seconds);
        text_right(canvas, scene->layout.field, text, ink(canvas, INK_ALERT));
    }
}

static void draw(const Ui *ui, Canvas *canvas) {
    const App *app = (const App *)ui;
    const Scene *scene = &app->scene;
    const ChartView charts = app_chart_view(app);
    if (scene->layout.too_small) {
        text_paragraph(
            canvas, (Rect){0, 0, canvas->width, canvas->height},
            "Too small: termarium needs 40x12; H shows only the field. The world runs on; q quits.",
            ink(canvas, INK_TEXT));
        return;
    }
    draw_caption(scene, canvas);
    draw_field(scene, &app->ground, &app->trails, canvas);
    draw_speeches(scene, canvas);
    draw_work(scene, canvas);
    if (!scene->layout.bare) {
        draw_header(scene, canvas);
        draw_rule(scene, canvas);
        charts_draw(&charts, canvas);
        draw_followed_line(scene, canvas);
        feed_draw(&app->feed, scene_world(scene), canvas, scene->layout.feed);
        tips_draw(&app->tips, scene, canvas);
        palette_draw(scene, canvas);
    }
    panels_draw(&app->panels, scene, canvas);
    if (!app->prompt.editor.active && !scene->layout.bare) {
        draw_footer(scene, &app->panels, canvas);
    }
    if (!scene->layout.bare || scene->notice.asked) {
        draw_notice(scene, canvas);
    }
    if (app->prompt.editor.active) {
        prompt_draw(&app->prompt, &scene->session->setup, canvas, scene->layout.footer);
    }
}

static void notify(void *app, const char *text) {
    scene_notify(&((App *)app)->scene, "%s", text);
}

App *app_create(Session *session, Director *director, AppOptions options) {
    static const UiType type = {handle, advance, lay_out, draw, notify};
    App *app = allocate(1, sizeof *app);
    app->ui =
        (Ui){.type = &type, .setup = &session->setup, .changed = true, .paused = options.paused};
    app->scene = (Scene){.ui = &app->ui,
                         .session = session,
                         .options = options,
                         .focus = {.camera = {.zoom = 1, .centre = WORLD_MIDDLE},
                                   .portrait.pose = RESTING_POSE,
                                   .cursor = WORLD_MIDDLE,
                                   .cursor_shown = session->has_genome,
                                   .brush = session->has_genome},
                         .images = allocate(1, sizeof(BodyImages))};
    app->commands.director = director;
    app->painted.x = -1;
    scene_tell_news(&app->scene);
    playback_obey_script(app);
    return app;
}

void app_destroy(App *app) {
    scene_drop_work(&app->scene);
    panels_free(&app->panels);
    ground_free(&app->ground);
    sightings_forget(&app->sightings);
    body_images_free(app->scene.images);
    free(app->scene.images);
    free(app);
}

Ui *app_ui(App *app) {
    return &app->ui;
}

double app_played(const App *app) {
    return app->scene.playback.played;
}

bool app_succeeded(const App *app, Error *error) {
    *error = app->commands.failure;
    return !*error->text;
}
