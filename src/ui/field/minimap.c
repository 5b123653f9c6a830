/* The whole world in a corner of the field, and where the view is in it. */
#include "layers.h"

#include <stdlib.h>

enum { NARROWEST = 12, WIDEST = 28, MOST_DOTS = 400 };

static void draw_land(const Scene *scene, const Ground *ground, const Viewport *whole,
                      Canvas *canvas) {
    const World *world = scene_world(scene);
    const Look *look = &canvas->look;
    const Rect map = whole->field;
    const GroundPalette palette =
        world->model->layer_count > 0 ? ground->palette : ground_palette(look, (double)NAN);
    Levels *levels = allocate(2 * (size_t)map.width * (size_t)map.height, sizeof *levels);
    for (uint32_t layer = 0; layer < world->model->layer_count && !look->slow; layer++) {
        wash_sample(&ground->washes[layer], world, layer, whole, false, levels);
    }
    for (int32_t i = 0; i < map.width * map.height; i++) {
        Cell *cell = canvas_cell(canvas, map.x + i % map.width, map.y + i / map.width);
        const uint8_t type = (uint8_t)terrain_at(
            &world->terrain, viewport_place(whole, map.x + i % map.width, map.y + i / map.width));
        const int32_t colour = ground_is_tinted(scene, look)
                                   ? palette.shades[type][GROUND_SHADES / 2]
                                   : COLOUR_DEFAULT;
        const GroundCell bare = {
            {' ', 0, 0, COLOUR_DEFAULT, colour}, colour, .terrain = {type, type}};
        const GroundCell land =
            washed_cell(ground->washes, scene, look, bare, &levels[2 * (size_t)i]);
        if (cell->glyph == ' ') {
            *cell = land.empty;
        } else {
            cell->background = land.beneath;
        }
    }
    free(levels);
}

static void put_dot(Canvas *canvas, const Viewport *whole, Place place, uint32_t glyph,
                    Style style) {
    Dot dot;
    if (viewport_project(whole, place, &dot)) {
        canvas_dot_or(canvas, dot, glyph, style);
    }
}

static void draw_view(const Viewport *viewport, const Viewport *whole, Canvas *canvas) {
    enum { POINTS = 16 };
    const Rect field = viewport->field;
    for (int32_t i = 0; i < 4 * (POINTS + 1); i++) {
        const int32_t along = i / 4;
        const int32_t edge = i % 2 * POINTS;
        const Dot dot = {2 * field.x + (2 * field.width - 1) * (i % 4 < 2 ? along : edge) / POINTS,
                         4 * field.y +
                             (4 * field.height - 1) * (i % 4 < 2 ? edge : along) / POINTS};
        put_dot(canvas, whole, viewport_dot_place(viewport, dot.x, dot.y), '#',
                ink(canvas, INK_STRONG));
    }
}

void draw_minimap(const Scene *scene, const Ground *ground, const Viewport *viewport,
                  Canvas *canvas) {
    const World *world = scene_world(scene);
    const Rect field = viewport->field;
    const int32_t width = CLAMP(field.width / 6, NARROWEST, WIDEST);
    const int32_t height =
        (int32_t)CLAMP(width * world->space.height / world->space.width / 2 + 0.5, 3, width / 2.0);
    if (field.width < 3 * width || field.height < 2 * (height + 2)) {
        return;
    }
    const Rect frame = {field.x + field.width - width - 2, field.y, width + 2, height + 2};
    const Viewport whole =
        camera_viewport(&(Camera){.zoom = 1}, &world->space, rect_inset(frame, 1, 1));
    canvas_fill(canvas, frame, ' ', ink(canvas, INK_TEXT));
    canvas_frame(canvas, frame, rounded_frame, ink(canvas, INK_FAINT));
    for (uint32_t s = 0; s < world->model->species_count && !canvas->look.slow; s++) {
        const Population *population = &world->populations[s];
        const Style style = species_marker(&canvas->look, world, s).faint;
        for (uint32_t i = 0; i < population->count; i++) {
            const Item *item = &population_at(population, i)->item;
            if (item->id % (population->count / MOST_DOTS + 1) == 0) {
                put_dot(canvas, &whole, item->place, '.', style);
            }
        }
    }
    draw_view(viewport, &whole, canvas);
    draw_land(scene, ground, &whole, canvas);
}
