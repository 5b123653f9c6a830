#include "tips.h"

#include "play/setup/scenario.h"

#include <string.h>

/* A turn, in seconds: a wait, which is longer after the first round, and then the tip. */
#define FIRST_WAIT 1.5
#define LATER_WAIT 20.0
#define SHOWN 10.0
#define FADE 0.25 /* for each shade, on the way in and out */

#define READING 5.0 /* the least for a description */
#define LETTERS_A_SECOND 15.0

enum { ROUNDS = 2, READABLE_WIDTH = 72 };

static bool has_inspected(const Scene *scene) {
    return scene->focus.inspected != 0;
}

static bool has_seen_worlds(const Scene *scene) {
    return scene->focus.panel == PANEL_SCENARIOS;
}

static bool has_zoomed(const Scene *scene) {
    return scene->focus.camera.zoom > 1;
}

static bool needs_no_builder(const Scene *scene) {
    return scene->focus.panel == PANEL_BUILDER || !scene_model(scene)->engine->web;
}

/* Each fits the narrowest screen. */
static const struct {
    const char *text;
    bool (*is_done)(const Scene *scene); /* once is enough */
} table[] = {
    {"Click an animal to meet it.", has_inspected},
    {"Press p to paint the world.", scene_is_painting},
    {"Press n for more worlds.", has_seen_worlds},
    {"Press z a few times to look closer.", has_zoomed},
    {"Press b to add a species of your own.", needs_no_builder},
};

static bool are_over(const Tips *tips) {
    return tips->turn >= ROUNDS * COUNT(table);
}

/* Negative during the wait. */
static double seconds_shown(const Tips *tips, const Scene *scene) {
    return scene->playback.clock - tips->since -
           (tips->turn < COUNT(table) ? FIRST_WAIT : LATER_WAIT);
}

/* The first world that anyone sees is introduced by the tips instead. */
static void update_description(Tips *tips, const Scene *scene, bool busy) {
    const char *description = scene->session->setup.description;
    if (description != tips->description) {
        const bool told =
            description && strcmp(description, scenario_card(DEFAULT_SCENARIO).description) != 0;
        tips->description = description;
        tips->described_until =
            told ? scene->playback.clock + READING + text_width(description) / LETTERS_A_SECOND : 0;
    }
    if (busy || scene->layout.bare || scene->focus.panel != PANEL_NONE ||
        scene->focus.cursor_shown || scene->focus.inspected) {
        tips->described_until = 0;
    }
}

/* Above the line of the tips. */
static void draw_description(const Tips *tips, const Scene *scene, Canvas *canvas) {
    const Rect field = scene->layout.field;
    const int32_t width = MIN(field.width - 4, READABLE_WIDTH);
    char line[LINE_TEXT];
    int32_t count = 0;
    for (const char *rest = tips->description; text_wrap(&rest, width, line);) {
        count++;
    }
    int32_t y = MAX(field.height - 2 - count, 0);
    for (const char *rest = tips->description; y < field.height && text_wrap(&rest, width, line);) {
        char padded[LINE_TEXT + 2];
        print_to(padded, sizeof padded, " %s ", line);
        text_centre(canvas, rect_line(field, y++, 0), padded, reversed(ink(canvas, INK_TEXT)));
    }
}

void tips_update(Tips *tips, const Scene *scene, bool busy) {
    update_description(tips, scene, busy);
    for (uint32_t i = 0; i < COUNT(table); i++) {
        tips->retired |= (uint32_t)table[i].is_done(scene) << i;
    }
    while (!are_over(tips) &&
           (tips->retired >> tips->turn % COUNT(table) & 1 || seconds_shown(tips, scene) > SHOWN)) {
        tips->turn++;
        tips->since = scene->playback.clock;
    }
    if (busy || scene->layout.bare || scene->focus.panel != PANEL_NONE ||
        scene_is_painting(scene)) {
        tips->since = scene->playback.clock;
    }
}

void tips_draw(const Tips *tips, const Scene *scene, Canvas *canvas) {
    static const Ink shades[] = {INK_FAINT, INK_QUIET, INK_TEXT};
    const double shown = seconds_shown(tips, scene);
    if (scene->playback.clock < tips->described_until) {
        draw_description(tips, scene, canvas);
    }
    if (are_over(tips) || shown < 0 || *scene->notice.text) {
        return;
    }
    const size_t shade = (size_t)(fmin(shown, SHOWN - shown) / FADE);
    const Rect field = scene->layout.field;
    Rect line = rect_line(field, field.height - 1, 0);
    line.y -= scene->layout.feed.width > 0 && scene->layout.feed.y == line.y;
    char text[LINE_TEXT];
    print_to(text, sizeof text, " %s ", table[tips->turn % COUNT(table)].text);
    text_centre(canvas, line, text, ink(canvas, shades[MIN(shade, COUNT(shades) - 1)]));
}
