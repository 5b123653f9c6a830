/* The food web: kinds on their trophic levels, and beside them who ate how many of whom lately. */
#include "plot/scale.h"
#include "ui/charts/food_web.h"
#include "widgets.h"

enum { LIST_WIDTH = 31, NARROWEST_DIAGRAM = 30 };

static int32_t height(const void *state UNUSED, const Scene *scene, int32_t width UNUSED) {
    const Web web = web_of(scene_world(scene));
    return MAX(food_web_height(&web), web.link_count + 1);
}

static void draw_meals(const Web *web, const World *world, Canvas *canvas, Rect area) {
    const Model *model = world->model;
    double seconds = 0;
    for (int32_t i = 0; i < web->link_count; i++) {
        const Arrow link = web->links[web->link_count - 1 - i];
        const uint32_t meals = world_meals(world, link.eater, link.eaten, &seconds);
        const Rect line = rect_line(area, i + 1, 0);
        if (i == 0 || web->links[web->link_count - i].eater != link.eater) {
            text_put(canvas, (Rect){line.x, line.y, MIN(line.width, 10), 1},
                     model->species[link.eater].plural,
                     kind_marker(&canvas->look, world, link.eater).style);
        }
        const Rect count = text_put(canvas, rect_line(line, 0, 11), "ate", ink(canvas, INK_QUIET));
        text_put(
            canvas,
            text_print(canvas, count, ink(canvas, INK_STRONG), "%6s ", compact_number(meals).text),
            model_kind_plural(model, link.eaten),
            kind_marker(&canvas->look, world, link.eaten).style);
    }
    text_print(canvas, rect_line(area, 0, 0), ink(canvas, INK_QUIET),
               web->link_count ? "In the last %.0f s" : "Nothing eats another kind", seconds);
}

static void draw(const void *state UNUSED, const Scene *scene, Canvas *canvas, Rect inside) {
    const Web web = web_of(scene_world(scene));
    const int32_t diagram =
        inside.width - LIST_WIDTH >= NARROWEST_DIAGRAM ? inside.width - LIST_WIDTH : 0;
    if (diagram > 0) {
        draw_food_web(&web, scene_world(scene), canvas,
                      (Rect){inside.x, inside.y, diagram - 2, inside.height}, NONE);
    }
    draw_meals(&web, scene_world(scene), canvas,
               (Rect){inside.x + diagram, inside.y, inside.width - diagram, inside.height});
}

const Panel web_panel = {
    .title = "Food web",
    .key = 'W',
    .hints = "space pause|+/- speed|s settings",
    .dock = DOCK_CENTRE,
    .width = 78,
    .height = height,
    .draw = draw,
};
