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
    player_start(&stage.player, &stage.script, &none, NO_LIMIT, !*script);
    stage.app = app_create(&stage.session, &stage.player, options);
    stage.app->show.abilities.colours = DIRECT_COLOURS;
    canvas_resize(&stage.canvas, 80, 24);
    show_draw(&stage.app->show, &stage.canvas);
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
    for (int32_t i = 0; i < frames && !stage.app->show.finished; i++) {
        show_advance(&stage.app->show, period, 0);
        show_draw(&stage.app->show, &stage.canvas);
    }
}

void press(const char *keys) {
    static const uint32_t named[128] = {
        ['\r'] = PRESS_ENTER, ['\t'] = PRESS_TAB, ['\33'] = PRESS_ESCAPE};
    Show *show = &stage.app->show;
    for (const uint8_t *key = (const uint8_t *)keys; *key; key++) {
        show->type->handle(show, (Gesture){.key = named[*key] ? named[*key] : *key});
        show_draw(show, &stage.canvas);
    }
}
