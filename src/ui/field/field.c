/* Later layers cover earlier ones. */
#include "field.h"
#include "layers.h"

enum { ROOM_FOR_BOTH = 120 }; /* columns, for a chase and the minimap */

static void draw_food(const Scene *scene, uint32_t kind, const Viewport *viewport, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Look *look = &canvas->look;
    const Food *food = &world->foods[kind];
    const uint32_t varieties = food_varieties(world, kind);
    const bool close = is_close_up(scene) && look_has_braille(look);
    Marker markers[FOODS_MAX] = {0};
    for (uint32_t i = 0; i < varieties; i++) {
        markers[i] = variety_marker(look, world, kind, i);
        if (varieties > 1 && look->colours >= 256) { /* colour is enough to tell them apart */
            markers[i].glyph = markers[0].glyph;
        }
        if (markers[i].glyph == U'·' && (close || (look->dots && look->colours == 0))) {
            markers[i].glyph =
                close ? U'•' : '+'; /* without colour, a dot would pass for a braille animal */
        }
    }
    for (uint32_t i = 0; i < food->count; i++) {
        Dot dot;
        if (food->growth[i] == 0 && viewport_project(viewport, food->sites[i].place, &dot)) {
            const Marker *marker = &markers[varieties > 1 ? food->sites[i].id % varieties : 0];
            canvas_put(canvas, dot.x / 2, dot.y / 4, marker->glyph, marker->style);
        }
    }
}

/* When zoomed in, only the walls that are in view. */
static void draw_walls(Rect stage, const Viewport *viewport, Canvas *canvas) {
    static const uint32_t heavy[] = {U'┏', U'┓', U'┗', U'┛', U'━', U'┃'};
    const Rect field = viewport->field;
    const int64_t last = SPACE_SPAN - viewport->span;
    const bool hidden[] = {viewport->top != 0, viewport->top != last, viewport->left != 0,
                           viewport->left != last};
    const Rect sides[] = {
        {stage.x, stage.y, stage.width, 1},
        {stage.x, field.y + field.height, stage.width, 1},
        {stage.x, stage.y, 1, stage.height},
        {field.x + field.width, stage.y, 1, stage.height},
    };
    canvas_frame(canvas, stage, heavy, ink(canvas, INK_QUIET));
    for (size_t i = 0; i < COUNT(sides); i++) {
        if (hidden[i]) {
            canvas_fill(canvas, sides[i], ' ', ink(canvas, INK_TEXT));
        }
    }
}

static void draw_cursor(const Scene *scene, const Viewport *viewport, Canvas *canvas) {
    Dot dot;
    if (scene->focus.cursor_shown && !scene->focus.following &&
        viewport_project(viewport, scene->focus.cursor, &dot)) {
        const Cell *cell = canvas_cell(canvas, dot.x / 2, dot.y / 4);
        if (cell && cell->glyph == ' ') {
            canvas_put(canvas, dot.x / 2, dot.y / 4, '+', ink(canvas, INK_ACCENT));
        }
        canvas_highlight(canvas, dot.x / 2, dot.y / 4);
    }
}

static void draw_brackets(const Scene *scene, const Viewport *viewport, Canvas *canvas) {
    const Animal *animal = world_find(scene_world(scene), scene->focus.inspected).animal;
    Dot dot;
    if (!animal || scene->options.ambient ||
        !viewport_project(viewport, animal->item.place, &dot)) {
        return;
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        if (rect_holds(viewport->field, dot.x / 2 + side, dot.y / 4)) {
            canvas_put(canvas, dot.x / 2 + side, dot.y / 4, side < 0 ? '[' : ']',
                       ink(canvas, INK_STRONG));
        }
    }
}

void draw_field(const Scene *scene, const Ground *ground, const Trails *trails, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Viewport viewport = scene_viewport(scene);
    if (scene->layout.stage.height > viewport.field.height) {
        draw_walls(scene->layout.stage, &viewport, canvas);
    }
    if (scene_display(scene, DISPLAY_TRAILS) != 0) {
        trails_draw(trails, world, &viewport, canvas);
    }
    const bool close = is_close_up(scene);
    const bool scenery = scenery_is_drawn(scene, &canvas->look);
    for (uint32_t f = 0; !scenery && f < world->model->food_count; f++) {
        draw_food(scene, f, &viewport, canvas);
    }
    const int32_t rows = body_rows(scene, &viewport);
    const Colouring colouring = colouring_of(scene);
    if (!close) {
        draw_animals(scene, &viewport, &colouring, canvas);
    }
    draw_captures(scene, &viewport, canvas);
    if (rows > 0) {
        draw_bodies(scene, &viewport, rows, canvas);
    } else if (!close) {
        draw_brackets(scene, &viewport, canvas);
    }
    draw_cursor(scene, &viewport, canvas);
    ground_draw(ground, viewport.field, canvas);
    if (scenery) {
        draw_scenery(scene, &viewport, canvas);
    }
    if (close) {
        draw_animals(scene, &viewport, &colouring, canvas);
    }
    const bool in_the_way = close && scene->focus.following && viewport.field.width < ROOM_FOR_BOTH;
    if (scene->focus.camera.zoom >= CLOSE_UP_ZOOM && !scene->options.ambient && !in_the_way) {
        draw_minimap(scene, ground, &viewport, canvas);
    }
    const Rect stage = scene->layout.stage;
    const Rect rest = draw_colour_key(&colouring, canvas,
                                      rect_line(viewport.field, viewport.field.height - 1, 0));
    if (!scene->layout.bare) { /* on the upper wall if there is one, where it hides nothing */
        draw_legend(scene, ground->washes, canvas,
                    stage.height > viewport.field.height ? rect_line(rect_inset(stage, 1, 0), 0, 0)
                                                         : rest);
    }
}
