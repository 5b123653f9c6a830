#include "panel.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 10, COMMON_LINES = 6 };

static uint32_t gather_facts(const App *app, Fact *facts) {
    const Specimen specimen = world_find(app_world(app), app->inspected);
    return specimen.animal
               ? app_model(app)->describe(app_world(app), specimen.species, specimen.animal, facts)
               : 0;
}

static int32_t height(const App *app, int32_t width) {
    (void)width;
    Fact facts[FACTS_MAX];
    return COMMON_LINES + (int32_t)gather_facts(app, facts);
}

/* Writes a label, and returns where its value goes. */
static Rect labelled(Canvas *canvas, Rect inside, int32_t line, const char *label) {
    text_put(canvas, rect_line(inside, line, 0), label, ink(canvas, INK_QUIET));
    return rect_line(inside, line, LABEL_WIDTH);
}

static void draw(App *app, Canvas *canvas, Rect inside) {
    const World *world = app_world(app);
    const Specimen specimen = world_find(world, app->inspected);
    const Animal *animal = specimen.animal;
    const Style text = ink(canvas, INK_TEXT);
    if (!animal) {
        text_paragraph(canvas, inside,
                       app->inspected ? "It has died. Tab picks the next animal, and i the one "
                                        "nearest the cursor."
                                      : "Tab picks an animal, and i the one nearest the cursor.",
                       ink(canvas, INK_QUIET));
        return;
    }
    const Species *species = &world->model->species[specimen.species];
    const Style colour = ink(canvas, species_ink(species));
    const double energy = energy_amount(animal->energy);
    canvas_put(canvas, inside.x, inside.y, species_glyph(species), colour);
    text_print(canvas, rect_line(inside, 0, 2), colour, "%s %" PRIu64, species->name,
               animal->item.id);
    text_put(canvas, labelled(canvas, inside, 1, "doing"),
             world->model->activities[animal->activity], ink(canvas, INK_STRONG));
    draw_gauge(canvas,
               text_print(canvas, labelled(canvas, inside, 2, "energy"), text, "%-5.0f", energy),
               energy / MAX(world->settings[species->full], 1), colour);
    text_print(canvas, labelled(canvas, inside, 3, "age"), text, "%.1f s",
               (double)animal->age / world->model->steps_per_second);
    text_print(canvas, labelled(canvas, inside, 4, "heading"), text, "%d°",
               heading_degrees(animal->velocity));
    text_print(canvas, labelled(canvas, inside, 5, "speed"), text, "%.1f units/s",
               sqrt((double)vec_square(animal->velocity)));

    Fact facts[FACTS_MAX];
    const uint32_t count = gather_facts(app, facts);
    for (uint32_t i = 0; i < count; i++) {
        text_put(canvas, labelled(canvas, inside, COMMON_LINES + (int32_t)i, facts[i].label),
                 facts[i].text, text);
    }
}

const Panel inspector_panel = {
    .title = "Inspector",
    .hints = "tab next|f follow|i nearest|space pause|. step|z/Z zoom",
    .dock = DOCK_SIDE,
    .width = 30,
    .height = height,
    .draw = draw,
};
