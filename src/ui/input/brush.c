#include "brush.h"

#include <stdlib.h>

double brush_usual_value(const Wash *wash) {
    if (wash->type == WASH_LIST) { /* 1 is often what is there already, and 2 what sets it off */
        return 2;
    }
    return wash->high > 0 ? wash->high : 1;
}

/* The same brush again goes on to the next of a list, or between its usual value and 0. */
static void load_brush(Scene *scene, uint32_t layer, bool again) {
    Wash wash = {0};
    wash_survey(&wash, scene_world(scene), layer);
    if (again && wash.type == WASH_LIST) {
        scene->focus.brush_value = fmod(scene->focus.brush_value + 1, wash.ramp.count + 1);
    } else {
        scene->focus.brush_value =
            again && scene->focus.brush_value != 0 ? 0 : brush_usual_value(&wash);
    }
    scene_notify(scene, "This brush sets %s to %s; choose it again for another value",
                 scene_model(scene)->layers[layer].name,
                 number_text(scene->focus.brush_value).text);
}

void brush_choose(Scene *scene, uint32_t brush) {
    const Brush *chosen = &scene_model(scene)->brushes[brush];
    if (chosen->type == BRUSH_LAYER) {
        load_brush(scene, chosen->kind, scene->brush_chosen && scene->focus.brush == brush);
    }
    if (scene->focus.panel != PANEL_NONE) {
        scene_show_panel(scene, PANEL_NONE);
    }
    if (scene->focus.following) {
        scene_act(scene,
                  (Action){.type = ACTION_FOLLOW, .target = {.by = TARGET_OFF, .species = NONE}});
    }
    scene->focus.brush = brush;
    scene->focus.cursor_shown = scene->brush_chosen = true;
}

void brush_put_away(Scene *scene) {
    scene->focus.brush = 0;
    scene->focus.cursor_shown = scene->brush_chosen = false;
}

uint32_t brush_after(const Model *model, uint32_t brush) {
    do {
        brush = (brush + 1) % model->brush_count;
    } while (model->brushes[brush].type == BRUSH_NONE);
    return brush;
}

static const Brush *brush_in_hand(const Scene *scene) {
    return &scene_model(scene)->brushes[scene_is_painting(scene) ? scene->focus.brush : 0];
}

/* To a hundredth, which is finer than any cell and keeps a log readable. */
static double rounded(double length) {
    return round(length * 100) / 100;
}

/* It shrinks with the zoom, but always covers the cell under the cursor. */
static double brush_radius(const Scene *scene) {
    const Space *space = &scene_world(scene)->space;
    const Rect field = scene->layout.field;
    const double cell =
        hypot(space->width / MAX(field.width, 1), space->height / MAX(field.height, 1));
    const double usual = scene_model(scene)->engine->brush_radius *
                         (brush_in_hand(scene)->type == BRUSH_REMOVE ? 0.6 : 1);
    return rounded(MAX(usual, cell / 2) / scene->focus.camera.zoom + 0.005);
}

static double value_in_hand(const Scene *scene, uint32_t layer) {
    if (scene->brush_chosen) {
        return scene->focus.brush_value;
    }
    Wash wash = {0};
    wash_survey(&wash, scene_world(scene), layer);
    return brush_usual_value(&wash);
}

static Action brush_action(const Scene *scene, const Brush *brush) {
    switch (brush->type) {
    case BRUSH_LAYER:
        return (Action){.type = ACTION_PAINT,
                        .coating = {.on_layer = true,
                                    .layer = brush->kind,
                                    .value = value_in_hand(scene, brush->kind)}};
    case BRUSH_FEED:
        return (Action){.type = ACTION_FEED, .food = brush->kind};
    case BRUSH_ADD:
        return (Action){.type = ACTION_ADD, .add = {.species = brush->kind, .count = 1}};
    case BRUSH_REMOVE:
        return (Action){.type = ACTION_REMOVE, .remove.species = brush->kind};
    default:
        return (Action){.type = ACTION_PAINT, .coating.terrain = (TerrainType)brush->kind};
    }
}

void brush_use(Scene *scene) {
    const Space *space = &scene_world(scene)->space;
    const Brush *brush = brush_in_hand(scene);
    Action action = brush_action(scene, brush);
    action.at = (Area){.placed = true,
                       .x = MIN(rounded(space_x(space, scene->focus.cursor)), space->width),
                       .y = MIN(rounded(space_y(space, scene->focus.cursor)), space->height),
                       .radius = brush_radius(scene)};
    if (brush->type != BRUSH_NONE) {
        scene_act(scene, action);
    }
}

void move_camera(Scene *scene, Camera camera, bool placed) {
    const Space *space = &scene_world(scene)->space;
    const Place cursor = scene->focus.cursor;
    scene_act(scene, (Action){.type = ACTION_ZOOM,
                              .zoom.factor = camera.zoom,
                              .at = {.placed = placed,
                                     .x = floor(space_x(space, camera.centre) * 1000) / 1000,
                                     .y = floor(space_y(space, camera.centre) * 1000) / 1000}});
    scene->focus.cursor = cursor;
}

void cursor_move(Scene *scene, int32_t columns, int32_t rows) {
    Viewport viewport = scene_viewport(scene);
    const Rect field = viewport.field;
    Dot dot = {2 * field.x + field.width, 4 * field.y + 2 * field.height};
    if (field.height == 0) {
        return;
    }
    viewport_project(&viewport, scene->focus.cursor, &dot);
    const int32_t x = dot.x / 2 + columns;
    const int32_t y = dot.y / 4 + rows;
    const int32_t inside_x = CLAMP(x, field.x, field.x + field.width - 1);
    const int32_t inside_y = CLAMP(y, field.y, field.y + field.height - 1);
    Camera camera = scene->focus.camera;
    camera_pan(&camera, &viewport, 4 * (x - inside_x), 2 * (y - inside_y));
    if (scene->focus.following) {
        scene_act(scene,
                  (Action){.type = ACTION_FOLLOW, .target = {.by = TARGET_OFF, .species = NONE}});
    }
    if (camera.zoom > 1 && (x != inside_x || y != inside_y)) {
        move_camera(scene, camera, true);
    }
    viewport = scene_viewport(scene);
    scene->focus.cursor = viewport_place(&viewport, inside_x, inside_y);
    scene->focus.cursor_shown = true;
}

bool cursor_follow_mouse(Scene *scene, Gesture gesture) {
    if (is_over_panel(scene, gesture) || !rect_holds(scene->layout.field, gesture.x, gesture.y)) {
        return false;
    }
    const Viewport viewport = scene_viewport(scene);
    scene->focus.cursor = viewport_place(&viewport, gesture.x, gesture.y);
    return true;
}

/* A fast drag reports only some of the cells that it crosses; the others are filled in. */
void brush_paint(Scene *scene, Dot *painted, Gesture gesture) {
    const bool starts = gesture.key == MOUSE_CLICK;
    if (starts || painted->x < 0) {
        const bool painting = starts && cursor_follow_mouse(scene, gesture);
        painted->x = painting ? gesture.x : -1;
        painted->y = gesture.y;
        if (painting) {
            brush_use(scene);
        }
        return;
    }
    const int32_t across = gesture.x - painted->x;
    const int32_t down = gesture.y - painted->y;
    const int32_t cells = MAX(abs(across), abs(down));
    for (int32_t i = 1; i <= cells; i++) {
        const Gesture between = {.x = painted->x + across * i / cells,
                                 .y = painted->y + down * i / cells};
        if (cursor_follow_mouse(scene, between)) {
            brush_use(scene);
        }
    }
    painted->x = gesture.x;
    painted->y = gesture.y;
}
