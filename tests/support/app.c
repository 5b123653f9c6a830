#include "app.h"

#include "scratch.h"
#include "sessions.h"

#include <string.h>

AppStage stage;

const Scene *open_stage(const char *scenario, double seed, const char *script, AppOptions options) {
    static const Overrides none;
    Error error;
    open_scenario(&stage.session, scenario, seed);
    Setup setup = stage.session.setup;
    stage.script.input = (Input){"a.script", (const uint8_t *)script, strlen(script), NULL};
    assert_true(!*script ||
                script_check(&stage.script, &setup, stage.session.world, &none, &error));
    director_start(&stage.director, &stage.script, &none, NO_LIMIT, !*script);
    stage.app = app_create(&stage.session, &stage.director, options);
    stage.app->ui.abilities.colours = DIRECT_COLOURS;
    canvas_resize(&stage.canvas, 80, 24);
    ui_draw(&stage.app->ui, &stage.canvas);
    return &stage.app->scene;
}

void close_stage(void) {
    app_destroy(stage.app);
    canvas_free(&stage.canvas);
    script_close(&stage.script);
    session_close(&stage.session);
    memset(&stage, 0, sizeof stage);
}

void play(int32_t frames, double period) {
    for (int32_t i = 0; i < frames && !stage.app->ui.finished; i++) {
        ui_advance(&stage.app->ui, period, 0);
        ui_draw(&stage.app->ui, &stage.canvas);
    }
}

void press(const char *keys) {
    static const uint32_t named[128] = {
        ['\r'] = PRESS_ENTER, ['\t'] = PRESS_TAB, ['\33'] = PRESS_ESCAPE};
    Ui *ui = &stage.app->ui;
    for (const uint8_t *key = (const uint8_t *)keys; *key; key++) {
        ui->type->handle(ui, (Gesture){.key = named[*key] ? named[*key] : *key});
        ui_draw(ui, &stage.canvas);
    }
}
