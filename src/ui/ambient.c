#include "ambient.h"

#include "play/setup/scenario.h"

#include <stdlib.h>
#include <string.h>

#define WORLD_SECONDS 240.0
#define WIDE_SECONDS 30.0
#define CLOSE_SECONDS 14.0
#define GLIDE_SECONDS 3.0
#define USUAL_CELLS (80.0 * 24)
#define USUAL_SHARE 0.45   /* of the scenario's area and animals, which keeps it calm and cheap */
#define RESHAPE_SHARE 0.15 /* of a side; a smaller change only stretches the world */
#define LEAST_MIGRANTS 1.0 /* a minute */

static const char *const scenarios[] = {"valley", "ecosystem", "valley",
                                        "refuge", "chain",     "outbreak"};

static void raise_to(Setup *setup, const char *section, const char *key, double least) {
    char name[2 * NAME_TEXT];
    print_to(name, sizeof name, "%s.%s", section, key);
    const uint32_t index = settings_find(&setup->model->settings, name);
    if (index != NONE) {
        setup->settings.values[index] = fmax(setup->settings.values[index], least);
    }
}

static void scale_count(double *count, double share) {
    *count = *count > 0 ? CLAMP(round(*count * share), 1, POPULATION_MAX) : 0;
}

/* A cell is twice as high as it is wide. The area and the counts follow the pane's size part of the
 * way. A map would be stretched with the world, so in a tall pane it keeps its shape, and the view
 * leaves out its sides. */
static void shape_to_pane(Setup *setup, int32_t width, int32_t height) {
    const Model *model = setup->model;
    double *values = setup->settings.values;
    if (model->map && strcmp(settings_text(&setup->settings, model->map), *map_names) != 0) {
        width = MAX(width, (int32_t)(2 * height * values[WORLD_WIDTH] / values[WORLD_HEIGHT]));
    }
    const double share = CLAMP(USUAL_SHARE * pow(width * height / USUAL_CELLS, 0.6), 0.3, 2.5);
    const double area = values[WORLD_WIDTH] * values[WORLD_HEIGHT] * share;
    values[WORLD_WIDTH] = CLAMP(round(sqrt(area * width / (2.0 * height))), 1, 1e6);
    values[WORLD_HEIGHT] = CLAMP(round(area / values[WORLD_WIDTH]), 1, 1e6);
    for (uint32_t f = 0; f < model->food_count; f++) {
        scale_count(&values[model->foods[f].sites], share);
    }
    for (const Species *species = model->species; species < model->species + model->species_count;
         species++) {
        scale_count(&values[species->start], share);
        scale_count(&values[species->cap], share);
        raise_to(setup, species->name, "migrants", values[species->start] > 0 ? LEAST_MIGRANTS : 0);
        raise_to(setup, species->name, "minimum", MIN(values[species->start], 4));
    }
}

static void start_world(Ambient *ambient, Scene *scene) {
    const Setup *old = &scene->session->setup;
    Setup setup = *scene->options.ambient;
    if (scene->options.ambient_tours && ambient->worlds > 0) {
        scenario_switch(
            &setup, builtin_find(builtin_scenarios, scenarios[ambient->worlds % COUNT(scenarios)]));
    }
    const uint64_t seed = (uint64_t)scene->options.ambient->settings.values[WORLD_SEED];
    setup_seed(&setup, (double)(ambient->worlds ? stir(seed, ambient->worlds) % 1000000 : seed));
    memcpy(setup.display, old->display, sizeof setup.display);
    Setup shaped = setup;
    Error crowded;
    shape_to_pane(&shaped, ambient->width, ambient->height);
    scene->session->setup = setup_check(&shaped, &crowded) ? shaped : setup;
    scene_act(scene, (Action){.type = ACTION_RESTART, .keeps_painting = false});
    scene_act(scene, (Action){.type = ACTION_ZOOM, .zoom.factor = 1});
    ambient->shots = 0;
    ambient->next_world = scene_time(scene) + WORLD_SECONDS;
    ambient->next_shot = scene_time(scene) + WIDE_SECONDS;
}

void ambient_fit(Ambient *ambient, Scene *scene, int32_t width, int32_t height) {
    if (abs(width - ambient->width) > RESHAPE_SHARE * ambient->width ||
        abs(height - ambient->height) > RESHAPE_SHARE * ambient->height) {
        ambient->width = width;
        ambient->height = height;
        start_world(ambient, scene);
    }
}

/* Where the last capture was, or else some animal. The camera rests there, which costs far fewer
 * bytes than following would. */
static Place place_of_interest(const World *world) {
    for (uint64_t back = 1; back <= MIN(world->event_count, EVENTS_KEPT); back++) {
        const Event *event = &world->events[(world->event_count - back) % EVENTS_KEPT];
        if (event->flash && world->step - event->step < world_steps(world, CLOSE_SECONDS)) {
            return event->place;
        }
    }
    const Animal *animal = world_next(world, world->last_id / 2, false).animal;
    return animal ? animal->item.place : (Place){0};
}

/* The camera has come to rest, and all the animals have left its view. */
static bool is_deserted(const Scene *scene) {
    const World *world = scene_world(scene);
    const Viewport viewport = scene_viewport(scene);
    Dot dot;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        for (uint32_t i = 0; i < world->populations[s].count; i++) {
            const Animal *animal = population_at(&world->populations[s], i);
            if (viewport_project(&viewport, animal->item.place, &dot)) {
                return false;
            }
        }
    }
    return scene->focus.glide.seconds == 0;
}

void ambient_advance(Ambient *ambient, Scene *scene) {
    const World *world = scene_world(scene);
    const double now = scene_time(scene);
    if (ambient->width == 0) {
        return;
    }
    if (now >= ambient->next_world || (world_animals(world) == 0 && world->last_id > 0)) {
        ambient->worlds++;
        start_world(ambient, scene);
    } else if (now >= ambient->next_shot || (ambient->shots % 2 == 1 && is_deserted(scene))) {
        const bool close = ambient->shots++ % 2 == 0;
        const Place place = place_of_interest(world);
        ambient->next_shot = now + (close ? CLOSE_SECONDS : WIDE_SECONDS);
        scene_act(scene, (Action){.type = ACTION_ZOOM,
                                  .zoom = {close ? 2 : 1, GLIDE_SECONDS},
                                  .at = {.placed = close,
                                         .x = floor(space_x(&world->space, place)),
                                         .y = floor(space_y(&world->space, place))}});
    }
}
