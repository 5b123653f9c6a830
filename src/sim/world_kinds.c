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

World *world_change_model(World *world, const Model *model, const Settings *settings) {
    World *next = world_begin(model, settings, terrain_copy(&world->map));
    terrain_free(&next->terrain);
    next->terrain = terrain_copy(&world->terrain);
    world_set_step(next, next->meals_since = world->step);
    next->last_id = world->last_id;
    next->event_count = world->event_count;
    memcpy(next->events, world->events, sizeof next->events);
    carry_foods(next, world);
    model->engine->open(next);
    for (uint32_t s = 0; s < model->species_count; s++) {
        const uint32_t from = model_kind_named(world->model, model->species[s].name);
        if (from != NONE) {
            next->populations[s] = world->populations[from];
            world->populations[from] = (Population){0};
        }
    }
    model->engine->web->carry(next, world);
    world_follow_settings(next);
    for (uint32_t s = 0; s < model->species_count; s++) {
        if (model_kind_named(world->model, model->species[s].name) == NONE) {
            world_add(next, s, (uint32_t)settings->values[model->species[s].start], NULL);
        }
    }
    world_destroy(world);
    return next;
}
