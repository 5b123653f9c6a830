/* A running world gains or loses kinds. */
#include "world_parts.h"

#include <string.h>

/* Its number among the old model's foods; NONE if it is new. */
static uint32_t old_food(const World *old, const Model *model, uint32_t food) {
    const uint32_t kind = model_kind_named(old->model, model->foods[food].name);
    return kind == NONE ? NONE : kind - old->model->species_count;
}

static void carry_foods(World *world, const World *old) {
    const Model *model = world->model;
    for (uint32_t f = 0; f < model->food_count; f++) {
        const uint32_t from = old_food(old, model, f);
        if (from == NONE) {
            world_place_food(world, f, &world->terrain);
            continue;
        }
        const Food *food = &old->foods[from];
        world_list_food(world, f, food->count);
        world->foods[f].listed = food->listed || from != f;
        world->foods[f].eaten = food->eaten;
        world->foods[f].ripe = food->ripe;
        /* They are in the order that the engine's `open` will give them again. */
        memcpy(world->foods[f].sites, food->sites, food->count * sizeof *food->sites);
        memcpy(world->foods[f].growth, food->growth, food->count * sizeof *food->growth);
    }
}

static void carry_layers(World *world, const World *old) {
    for (uint32_t l = 0; l < world->model->layer_count; l++) {
        const uint32_t from = model_kind_named(old->model, world->model->layers[l].name);
        if (from != NONE) {
            memcpy(world->layers[l].values, old->layers[from - model_kinds(old->model)].values,
                   tiling_count(old->tiling) * sizeof(double));
        }
    }
}

/* Against the world as it is, which may not be the one that a restart would make. */
bool world_check_change(const World *world, const Model *model, const Settings *settings,
                        Error *error) {
    const Habitat present = terrain_present(&world->terrain);
    for (uint32_t kind = 0; kind < model_kinds(model); kind++) {
        const uint32_t from = model_kind_named(world->model, model_kind_name(model, kind));
        const uint32_t first = (uint32_t)settings->values[world_start_row(model, kind)];
        if (from == NONE && first > 0 &&
            !world_check_habitat(model, settings, kind, present, error)) {
            return false;
        }
        if (kind < model->species_count &&
            !world_check_crowd(model, settings, kind,
                               from == NONE ? first : world->populations[from].count, error)) {
            return false;
        }
    }
    return true;
}

World *world_change_model(World *old, const Model *model, const Settings *settings) {
    World *world = world_begin(model, settings, terrain_copy(&old->map));
    terrain_free(&world->terrain);
    world->terrain = terrain_copy(&old->terrain);
    world_set_step(world, world->meals_since = old->step);
    world->last_id = old->last_id;
    world->event_count = old->event_count;
    memcpy(world->events, old->events, sizeof world->events);
    world->speech_count = old->speech_count;
    memcpy(world->speeches, old->speeches, sizeof world->speeches);
    carry_layers(world, old);
    for (uint32_t s = 0; s < model->species_count; s++) {
        const uint32_t from = model_kind_named(old->model, model->species[s].name);
        if (from != NONE) {
            world->populations[s] = old->populations[from];
            old->populations[from] = (Population){0};
        }
    }
    model->engine->web->carry(world, old);
    carry_foods(world, old);
    model->engine->open(world);
    world_follow_settings(world);
    for (uint32_t s = 0; s < model->species_count; s++) {
        if (model_kind_named(old->model, model->species[s].name) == NONE) {
            world_add(world, s, (uint32_t)settings->values[model->species[s].start], NULL);
        }
    }
    world_destroy(old);
    return world;
}
