#include "panels.h"

#include <stdlib.h>

static const Panel *const named[PANEL_NAMES] = {
    [PANEL_HELP] = &help_panel,
    [PANEL_SCENARIOS] = &scenario_panel,
    [PANEL_SETTINGS] = &settings_panel,
    [PANEL_GALLERY] = &gallery_panel,
    [PANEL_INSPECTOR] = &inspector_panel,
    [PANEL_PORTRAIT] = &portrait_panel,
    [PANEL_WEB] = &web_panel,
    [PANEL_TREE] = &tree_panel,
    [PANEL_FAMILY] = &family_panel,
    [PANEL_BUILDER] = &builder_panel,
};

PanelName panel_for_key(uint32_t key) {
    for (PanelName name = PANEL_NONE + 1; name < PANEL_NAMES; name++) {
        if (named[name]->key == key) {
            return name;
        }
    }
    return PANEL_NONE;
}

void panels_free(Panels *panels) {
    if (panels->open && panels->open->close) {
        panels->open->close(panels->state);
    }
    free(panels->state);
}

void panels_follow_view(Panels *panels, const Scene *scene, bool new_world) {
    const Panel *panel = named[scene->focus.panel];
    const bool opens = panels->opens != scene->focus.panel_opens;
    if (opens) {
        panels_free(panels);
        *panels = (Panels){panel, panel ? allocate(1, panel->state_size) : NULL,
                           scene->focus.panel_opens};
    }
    if (panel && panel->refresh && (opens || new_world)) {
        panel->refresh(panels->state, scene);
    }
}

static Rect inside_of(const Scene *scene) {
    return rect_inset(scene->layout.panel, 2, 1);
}

void panels_lay_out(Panels *panels, const Scene *scene) {
    if (panels->open && panels->open->lay_out && scene->layout.panel.width > 0) {
        panels->open->lay_out(panels->state, scene, inside_of(scene));
    }
}

void panels_draw(const Panels *panels, const Scene *scene, Canvas *canvas) {
    const Rect frame = scene->layout.panel;
    if (panels->open && frame.width > 0) {
        canvas_fill(canvas, frame, ' ', ink(canvas, INK_TEXT));
        canvas_frame(canvas, frame, rounded_frame, ink(canvas, INK_FAINT));
        text_print(canvas, rect_line(rect_inset(frame, 1, 0), 0, 0), ink(canvas, INK_STRONG),
                   " %s ", panels->open->title);
        panels->open->draw(panels->state, scene, canvas, inside_of(scene));
    }
}

bool panels_handle(Panels *panels, Scene *scene, Gesture gesture) {
    return panels->open && panels->open->handle && scene->layout.panel.width > 0 &&
           panels->open->handle(panels->state, scene, gesture);
}

bool panels_typing(const Panels *panels) {
    return panels->open && panels->open->typing && panels->open->typing(panels->state);
}
