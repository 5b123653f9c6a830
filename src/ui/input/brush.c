#include "brush.h"

#include "ui/panels/panel.h"

#include <stdlib.h>

const char *brush_name(const App *app, BrushKey brush) {
    const Model *model = app_model(app);
    if (brush == BRUSH_FOOD || brush == BRUSH_ERASE) {
        return brush == BRUSH_FOOD ? model->foods[0].name : "remove";
    }
    const uint32_t species = brush - BRUSH_FIRST;
    if (species == 0 && app->session->has_genome) {
        return "chosen genome";
    }
    return species < model->species_count ? model->species[species].name : NULL;
}

/* To a hundredth, which is finer than any cell and keeps a log readable. */
static double rounded(double length) {
    return round(length * 100) / 100;
}

/* It shrinks with the zoom, but always covers the cell under the cursor. */
static double brush_radius(const App *app) {
    const Space *space = &app_world(app)->space;
    const Rect field = app->layout.field;
    const double cell =
        hypot(space->width / MAX(field.width, 1), space->height / MAX(field.height, 1));
    const double usual =
        app_model(app)->engine->brush_radius * (app->brush == BRUSH_ERASE ? 0.6 : 1);
    return rounded(MAX(usual, cell / 2) / app->camera.zoom + 0.005);
}

void brush_use(App *app) {
    const Space *space = &app_world(app)->space;
    Action action = {.type = ACTION_ADD,
                     .species = app->brush - BRUSH_FIRST,
                     .amount = 1,
                     .placed = true,
                     .x = MIN(rounded(space_x(space, app->cursor)), space->width),
                     .y = MIN(rounded(space_y(space, app->cursor)), space->height),
                     .radius = brush_radius(app)};
    if (app->brush == BRUSH_FOOD || app->brush == BRUSH_ERASE) {
        action.type = app->brush == BRUSH_FOOD ? ACTION_FEED : ACTION_REMOVE;
        action.species = NONE;
    }
    app->cursor_shown = true;
    app_act(app, action);
}

void cursor_move(App *app, int32_t columns, int32_t rows) {
    Viewport viewport = app_viewport(app);
    const Rect field = viewport.field;
    Dot dot = {2 * field.x + field.width, 4 * field.y + 2 * field.height};
    if (field.height == 0) {
        return;
    }
    viewport_project(&viewport, app->cursor, &dot);
    const int32_t x = dot.x / 2 + columns;
    const int32_t y = dot.y / 4 + rows;
    const int32_t inside_x = CLAMP(x, field.x, field.x + field.width - 1);
    const int32_t inside_y = CLAMP(y, field.y, field.y + field.height - 1);
    camera_pan(&app->camera, &viewport, 4 * (x - inside_x), 2 * (y - inside_y));
    viewport = app_viewport(app);
    app->cursor = viewport_place(&viewport, inside_x, inside_y);
    app->cursor_shown = true;
    app->following = false;
}

bool cursor_follow_mouse(App *app, Gesture gesture) {
    if (is_over_panel(app, gesture) || !rect_holds(app->layout.field, gesture.x, gesture.y)) {
        return false;
    }
    const Viewport viewport = app_viewport(app);
    app->cursor = viewport_place(&viewport, gesture.x, gesture.y);
    return true;
}

/* A fast drag reports only some of the cells that it crosses; the others are filled in. */
void brush_paint(App *app, Gesture gesture) {
    const bool starts = gesture.key == MOUSE_CLICK;
    if (starts || app->painted_x < 0) {
        const bool painting = starts && cursor_follow_mouse(app, gesture);
        app->painted_x = painting ? gesture.x : -1;
        app->painted_y = gesture.y;
        if (painting) {
            brush_use(app);
        }
        return;
    }
    const int32_t across = gesture.x - app->painted_x;
    const int32_t down = gesture.y - app->painted_y;
    const int32_t cells = MAX(abs(across), abs(down));
    for (int32_t i = 1; i <= cells; i++) {
        const Gesture between = {.x = app->painted_x + across * i / cells,
                                 .y = app->painted_y + down * i / cells};
        if (cursor_follow_mouse(app, between)) {
            brush_use(app);
        }
    }
    app->painted_x = gesture.x;
    app->painted_y = gesture.y;
}
