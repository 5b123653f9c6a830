#include "ui/viewer.h"

#include "gfx/text.h"
#include "portrait.h"
#include "ui/key_help.h"

#include <stdlib.h>

struct Viewer {
    Show show;
    Portrait portrait;
    Sprites *sprites; /* a cache, which drawing fills */
    double size;
    bool still;
    char notice[LINE_TEXT];
};

static void handle(Show *show, Gesture gesture) {
    Viewer *viewer = (Viewer *)show;
    if (gesture.pasted) {
        return;
    }
    gesture.key = gesture.key == ' ' ? 'a' : plain_key(gesture.key);
    *viewer->notice = '\0';
    show->finished = gesture.key == 'q' || gesture.key == 'Q' || gesture.key == PRESS_ESCAPE;
    if (gesture.key == 'e') {
        export_and_tell(&viewer->portrait.creature, viewer->size, viewer->notice,
                        sizeof viewer->notice);
    } else if (!show->finished && !portrait_handle(&viewer->portrait, gesture)) {
        unbound_key_hint(gesture.key, "the arrows turn the body, and q quits", viewer->notice,
                         sizeof viewer->notice);
    }
    show->paused = viewer->portrait.held;
    show->changed = true;
}

static void advance(Show *show, double seconds, double deadline UNUSED) {
    show->changed |= portrait_advance(&((Viewer *)show)->portrait, seconds);
}

static void draw(const Show *show, Canvas *canvas) {
    const Viewer *viewer = (const Viewer *)show;
    const CreatureInfo *creature = &viewer->portrait.creature;
    const int32_t margin = canvas->height > 22 && !viewer->still;
    const Rect stage = {1, margin, canvas->width - 2, canvas->height - 2 * margin - !viewer->still};
    const Rect footer = {1, canvas->height - 1, canvas->width - 2, 1};
    Rect facts = draw_portrait(&viewer->portrait, "", viewer->sprites, canvas, stage);
    if (*creature->parents[0].text) {
        text_print(canvas, facts, ink(canvas, INK_QUIET), "child of %s, %s",
                   creature->parents[0].text, creature->parents[1].text);
        facts = rect_below(facts, 1);
    }
    draw_genes(creature, canvas, rect_below(facts, 1));
    if (*viewer->notice) {
        text_put(canvas, footer, viewer->notice, ink(canvas, INK_ALERT));
    } else if (!viewer->still) {
        draw_hints(canvas, footer, PORTRAIT_HINTS, "q quit");
    }
}

Viewer *viewer_create(const CreatureInfo *creature, const Setup *setup, double size, bool still) {
    static const ShowType type = {handle, advance, NULL, draw, NULL};
    Viewer *viewer = allocate(1, sizeof *viewer);
    viewer->show = (Show){.type = &type, .setup = setup, .changed = true};
    viewer->portrait = (Portrait){.creature = *creature, .pose = RESTING_POSE};
    viewer->sprites = allocate(1, sizeof(Sprites));
    viewer->size = size;
    viewer->still = still;
    return viewer;
}

void viewer_destroy(Viewer *viewer) {
    sprites_free(viewer->sprites);
    free(viewer->sprites);
    free(viewer);
}

Show *viewer_show(Viewer *viewer) {
    return &viewer->show;
}
