#include "panel.h"

#include <inttypes.h>

static int32_t height(const App *app, int32_t width) {
    (void)width;
    const World *world = app_world(app);
    const AnimalRef ref = world_find(world, app->inspected);
    Fact facts[FACTS_MAX];
    return 1 + VITALS +
           (ref.animal ? (int32_t)world->model->engine->facts(world, ref.species, ref.animal, facts)
                       : 0);
}

void draw_vitals(const App *app, Canvas *canvas, Rect rect, AnimalRef ref, Style colour) {
    const World *world = app_world(app);
    const Model *model = world->model;
    const Animal *animal = ref.animal;
    const Style text = ink(canvas, INK_TEXT);
    const double energy = energy_amount(animal->energy);
    text_put(canvas, labelled(canvas, rect, 0, "doing"),
             model->engine->activities[animal->activity], ink(canvas, INK_STRONG));
    draw_gauge(canvas,
               text_print(canvas, labelled(canvas, rect, 1, "energy"), text, "%-5.0f", energy),
               energy / MAX(world->settings.values[model->species[ref.species].full], 1), colour);
    text_print(canvas, labelled(canvas, rect, 2, "age"), text, "%.1f s",
               (double)animal->age / model->steps_per_second);
    text_print(canvas, labelled(canvas, rect, 3, "heading"), text, "%d°",
               heading_degrees(animal->velocity));
    text_print(canvas, labelled(canvas, rect, 4, "moving"), text, "%.1f units/s",
               sqrt((double)vec_square(animal->velocity)));

    Fact facts[FACTS_MAX];
    const uint32_t count = model->engine->facts(world, ref.species, animal, facts);
    for (uint32_t i = 0; i < count; i++) {
        text_put(canvas, labelled(canvas, rect, VITALS + (int32_t)i, facts[i].label), facts[i].text,
                 text);
    }
}

static void draw(App *app, Canvas *canvas, Rect inside) {
    const AnimalRef ref = world_find(app_world(app), app->inspected);
    if (!ref.animal) {
        text_paragraph(
            canvas, inside,
            app->inspected
                ? "It has died. Tab picks the next animal, and i the one nearest the cursor."
                : "Tab picks an animal, and i the one nearest the cursor.",
            ink(canvas, INK_QUIET));
        return;
    }
    const Species *species = &app_model(app)->species[ref.species];
    const Style colour = ink(canvas, species_ink(species));
    canvas_put(canvas, inside.x, inside.y, species_glyph(species), colour);
    text_print(canvas, rect_line(inside, 0, 2), colour, "%s %" PRIu64, species->name,
               ref.animal->item.id);
    draw_vitals(app, canvas, rect_below(inside, 1), ref, colour);
}

const Panel inspector_panel = {
    .title = "Inspector",
    .hints = "tab next|f follow|i nearest|space pause|. step|z/Z zoom",
    .dock = DOCK_SIDE,
    .width = 30,
    .height = height,
    .draw = draw,
};
