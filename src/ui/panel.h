/* A framed panel. One is open at a time, and sees gestures before anything else does. */
#ifndef UI_PANEL_H
#define UI_PANEL_H

#include "state.h"

typedef enum {
    DOCK_SIDE,   /* beside the field where there is room, and over its right side where not */
    DOCK_CENTRE, /* over the middle of the screen */
} Dock;

struct Panel {
    const char *title;
    const char *hints; /* for the footer: "key what|key what", the least needed last */
    Dock dock;
    int32_t width;                                 /* with the frame */
    int32_t (*height)(const App *, int32_t width); /* inside the frame; NULL for all there is */
    void (*open)(App *app);                        /* may be NULL */
    void (*draw)(App *app, Canvas *canvas, Rect inside);
    bool (*handle)(App *app, Gesture gesture); /* whether it used the gesture; may be NULL */
};

extern const Panel help_panel, inspector_panel, scenario_panel, settings_panel;

void draw_panel(App *app, Canvas *canvas);

/* Moves the selection among `count` rows. Returns whether the gesture was for that. */
bool menu_handle(Menu *menu, int32_t count, Gesture gesture);

/* Scrolls so that `line` of `lines` shows in `list`, and marks the frame where there is more. */
void menu_scroll(Menu *menu, Canvas *canvas, Rect list, int32_t line, int32_t lines);

/* A bar with `share` of it filled. */
void draw_gauge(Canvas *canvas, Rect rect, double share, Style style);

#endif
