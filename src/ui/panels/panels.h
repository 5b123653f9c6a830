/* Framed panels. The one that the view names is open, and sees gestures before anything else does.
 */
#ifndef UI_PANELS_PANELS_H
#define UI_PANELS_PANELS_H

#include "ui/scene.h"

typedef enum {
    DOCK_SIDE,   /* beside the field where there is room, and over its right side where not */
    DOCK_HALF,   /* half of a wide screen, and all of any other */
    DOCK_CENTRE, /* over the middle of the screen */
    DOCK_COLUMN, /* from top to bottom, with the field and the chart beside it if they can be */
} Dock;

/* Each has a state of its own, which is zeroed when it opens. Only `draw` is needed. */
typedef struct {
    const char *title;
    uint32_t key;      /* opens and closes it; 0 for none */
    const char *hints; /* for the footer: "key what|key what", the least needed last */
    Dock dock;
    int32_t width; /* with the frame */
    size_t state_size;
    int32_t (*height)(const void *state, const Scene *scene, int32_t width); /* inside the frame */
    void (*refresh)(void *state, const Scene *scene); /* when it opens, and in each new world */
    bool (*advance)(void *state, const Scene *scene); /* each frame; whether it has changed */
    void (*lay_out)(void *state, const Scene *scene, Rect inside);
    void (*draw)(const void *state, const Scene *scene, Canvas *canvas, Rect inside);
    bool (*handle)(void *state, Scene *scene, Gesture gesture); /* whether it used the gesture */
    bool (*typing)(const void *state);
    /* For one with pages: all the footer's hints, in place of `hints`. The last is always shown. */
    const char *(*hints_now)(const void *state, const Scene *scene);
    void (*close)(void *state);
} Panel;

extern const Panel gallery_panel, help_panel, inspector_panel, portrait_panel, scenario_panel,
    settings_panel, web_panel, tree_panel, family_panel, builder_panel;

/* Start from a zeroed one. */
typedef struct {
    const Panel *open; /* NULL when none is */
    void *state;
    uint32_t opens; /* as in the View */
} Panels;

PanelName panel_for_key(uint32_t key);

void panels_follow_view(Panels *panels, const Scene *scene, bool new_world);
void panels_lay_out(Panels *panels, const Scene *scene);
void panels_draw(const Panels *panels, const Scene *scene, Canvas *canvas);
bool panels_handle(Panels *panels, Scene *scene, Gesture gesture);
bool panels_typing(const Panels *panels);
void panels_free(Panels *panels);

#endif
