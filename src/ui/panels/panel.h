/* A framed panel. One is open at a time, and sees gestures before anything else does. */
#ifndef UI_PANELS_PANEL_H
#define UI_PANELS_PANEL_H

#include "ui/state.h"

typedef enum {
    DOCK_SIDE,   /* beside the field where there is room, and over its right side where not */
    DOCK_HALF,   /* half of a wide screen, and all of any other */
    DOCK_CENTRE, /* over the middle of the screen */
} Dock;

struct Panel {
    const char *title;
    uint32_t key;      /* opens and closes it; 0 for none */
    const char *hints; /* for the footer: "key what|key what", the least needed last */
    Dock dock;
    int32_t width;                                 /* with the frame */
    int32_t (*height)(const App *, int32_t width); /* inside the frame; NULL for all there is */
    void (*open)(App *app);                        /* may be NULL */
    void (*draw)(App *app, Canvas *canvas, Rect inside);
    bool (*handle)(App *app, Gesture gesture); /* whether it used the gesture; may be NULL */
};

extern const Panel gallery_panel, help_panel, inspector_panel, portrait_panel, scenario_panel,
    settings_panel;

/* Those with a key. Ends in NULL. */
extern const Panel *const panels[];

static inline const Panel *inspector_for(const App *app) {
    return app_model(app)->genetics ? &portrait_panel : &inspector_panel;
}

/* NULL for PANEL_NONE. */
const Panel *panel_named(const App *app, PanelName name);

/* Writes a label, and returns where its value goes. */
Rect labelled(Canvas *canvas, Rect inside, int32_t line, const char *label);

/* VITALS lines that every animal has, and then the model's facts, as far as they fit. */
enum { VITALS = 5 };
void draw_vitals(const App *app, Canvas *canvas, Rect rect, AnimalRef ref, Style colour);

/* The keys that export a creature and put it on the brush. Returns whether it was one of them. */
bool handle_creature_keys(App *app, const CreatureInfo *creature, Gesture gesture);

void draw_panel(App *app, Canvas *canvas);

/* Moves the selection among `count` rows. Returns whether the gesture was for that. */
bool menu_handle(Menu *menu, int32_t count, Gesture gesture);

/* Scrolls so that `line` of `lines` shows in `list`, and marks the frame where there is more. */
void menu_scroll(Menu *menu, Canvas *canvas, Rect list, int32_t line, int32_t lines);

/* A bar with `share` of it filled. */
void draw_gauge(Canvas *canvas, Rect rect, double share, Style style);

#endif
