#include "ui/viewer.h"

#include "gfx/text.h"
#include "portrait.h"
#include "ui/key_help.h"

#include <stdlib.h>

struct Viewer {
    Ui ui;
    Portrait portrait;
    BodyImages *images; /* a cache, which drawing fills */
    double size;
    bool still;
    char notice[LINE_TEXT];
};

static void handle(Ui *ui, Gesture gesture) {
    Viewer *viewer = (Viewer *)ui;
    if (gesture.pasted) {
        return;
    }
    gesture.key = gesture.key == ' ' ? 'a' : plain_key(gesture.key);
    *viewer->notice = '\0';
    ui->finished = gesture.key == 'q' || gesture.key == 'Q' || gesture.key == PRESS_ESCAPE;
    if (gesture.key == 'e') {
        export_and_tell(&viewer->portrait.creature, viewer->size, viewer->notice,
                        sizeof viewer->notice);
    } else if (!ui->finished && !portrait_handle(&viewer->portrait, gesture)) {
        unbound_key_hint(gesture.key, "the arrows turn the body, and q quits", viewer->notice,
                         sizeof viewer->notice);
    }
    ui->paused = viewer->portrait.held;
    ui->changed = true;
}

static void advance(Ui *ui, double seconds, double deadline UNUSED) {
    ui->changed |= portrait_advance(&((Viewer *)ui)->portrait, seconds);
}

static void draw_with_genes(const Viewer *viewer, Canvas *canvas, Rect stage) {
    const CreatureInfo *creature = &viewer->portrait.creature;
    Rect facts = draw_portrait(&viewer->portrait, "", viewer->images, canvas, stage);
    if (*creature->parents[0].text) {
        text_print(canvas, facts, ink(canvas, INK_QUIET), "child of %s, %s",
                   creature->parents[0].text, creature->parents[1].text);
        facts = rect_below(facts, 1);
    }
    draw_genes(creature, canvas, rect_below(facts, 1));
}

static void draw(const Ui *ui, Canvas *canvas) {
    const Viewer *viewer = (const Viewer *)ui;
    const CreatureInfo *creature = &viewer->portrait.creature;
    const int32_t margin = canvas->height > 22 && !viewer->still;
    const Rect stage = {1, margin, canvas->width - 2, canvas->height - 2 * margin - !viewer->still};
    const Rect footer = {1, canvas->height - 1, canvas->width - 2, 1};
    if (viewer->portrait.genes) {
        draw_with_genes(viewer, canvas, stage);
    } else {
        draw_creature_tile(viewer->images, canvas, stage,
                           creature_image(creature, 0, viewer->portrait.pose), creature->name,
                           creature_style(creature, canvas));
    }
    if (*viewer->notice) {
        text_put(canvas, footer, viewer->notice, ink(canvas, INK_ALERT));
    } else if (!viewer->still) {
        draw_hints(canvas, footer, PORTRAIT_HINTS, "q quit");
    }
}

Viewer *viewer_create(const CreatureInfo *creature, const Setup *setup, double size, bool still) {
    static const UiType type = {handle, advance, NULL, draw, NULL};
    Viewer *viewer = allocate(1, sizeof *viewer);
    viewer->ui = (Ui){.type = &type, .setup = setup, .changed = true};
    viewer->portrait = (Portrait){.creature = *creature, .pose = RESTING_POSE, .genes = still};
    viewer->images = allocate(1, sizeof(BodyImages));
    viewer->size = size;
    viewer->still = still;
    return viewer;
}

void viewer_destroy(Viewer *viewer) {
    body_images_free(viewer->images);
    free(viewer->images);
    free(viewer);
}

Ui *viewer_ui(Viewer *viewer) {
    return &viewer->ui;
}
