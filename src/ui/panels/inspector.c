#include "widgets.h"

#include <inttypes.h>

static int32_t height(const void *state UNUSED, const Scene *scene, int32_t width) {
    const World *world = scene_world(scene);
    const AnimalRef ref = world_find(world, scene->focus.inspected);
    Fact facts[FACTS_MAX];
    const uint32_t count =
        ref.animal ? world->model->engine->facts(world, ref.species, ref.animal, facts) : 0;
    int32_t lines = 1 + VITALS;
    for (uint32_t i = 0; i < count; i++) {
        lines += fact_lines(&facts[i], width);
    }
    return lines;
}

static void draw(const void *state UNUSED, const Scene *scene, Canvas *canvas, Rect inside) {
    const AnimalRef ref = world_find(scene_world(scene), scene->focus.inspected);
    if (!ref.animal) {
        text_paragraph(
            canvas, inside,
            scene->focus.inspected
                ? "It has died. Tab picks the next animal, and i the one nearest the cursor."
                : "Tab picks an animal, and i the one nearest the cursor.",
            ink(canvas, INK_QUIET));
        return;
    }
    const Species *species = &scene_model(scene)->species[ref.species];
    const Marker marker = species_marker(&canvas->look, scene_world(scene), ref.species);
    const Style colour = marker.style;
    canvas_put(canvas, inside.x, inside.y, marker.glyph, colour);
    text_print(canvas, rect_line(inside, 0, 2), colour, "%s %" PRIu64, species->name,
               ref.animal->item.id);
    draw_vitals(scene_world(scene), canvas, rect_below(inside, 1), ref, colour);
}

const Panel inspector_panel = {
    .title = "Inspector",
    .hints = "tab next|f follow|i nearest|space pause|. step|z/Z zoom",
    .dock = DOCK_SIDE,
    .width = 30,
    .height = height,
    .draw = draw,
};
