/* A world's life: its start, its settings, its steps, and what can be done to it between them. */
#include "world_parts.h"

#include "sim/lanes.h"
#include "sim/lineage.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 }; /* animals of each species */

void world_set_step(World *world, uint64_t step) {
    world->step = step;
    world->step_key = stir(scramble((uint64_t)world->settings.values[WORLD_SEED]), step);
}

static void keep_in_habitat(World *world, uint32_t species) {
    Population *population = &world->populations[species];
    const Habitat habitat = world->habitats[species];
    const Habitat present = terrain_present(&world->terrain);
    for (uint32_t i = 0; (present & ~habitat) && i < population->count; i++) {
        Animal *animal = population_at(population, i);
        if (present & habitat) {
            animal->item.place =
                terrain_nearest_place(&world->terrain, &world->space, habitat, animal->item.place);
        } else {
            animal->fate = FATE_REMOVED;
        }
    }
    population_bury(population);
}

static void fit_scratch(World *world) {
    uint32_t capacity = 0;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        capacity += world->populations[s].capacity;
    }
    world->order = reallocate(world->order, capacity, sizeof *world->order);
    world->model->engine->configure(world);
}

/* Half as much again, so that a growing population seldom asks. */
void world_reserve(World *world, uint32_t species, uint32_t more) {
    Population *population = &world->populations[species];
    const uint32_t needed = population->count + MIN(more, population_room(population));
    if (needed > population->capacity) {
        population_reserve(population, MIN(needed + needed / 2, population->limit));
        fit_scratch(world);
    }
}

void world_follow_settings(World *world) {
    const Model *model = world->model;
    const uint32_t crowd = world_crowd_limit(model, &world->settings);
    world->space = world_space(&world->settings);
    for (uint32_t s = 0; s < model->species_count; s++) {
        Population *population = &world->populations[s];
        population->limit = (uint32_t)fmin(world->settings.values[model->species[s].cap], crowd);
        population_reserve(population, MIN(population->limit, FIRST_CAPACITY));
        world->habitats[s] = model_habitat(model, &world->settings, s);
        keep_in_habitat(world, s);
    }
    for (uint32_t l = 0; l < model->layer_count; l++) {
        layer_follow_terrain(world, l);
    }
    world->changes++;
    fit_scratch(world);
}

void world_list_food(World *world, uint32_t food, uint32_t count) {
    world->foods[food] = (Food){.sites = allocate(count, sizeof(Item)),
                                .growth = allocate(count + LANES_MAX, sizeof(int32_t)),
                                .count = count,
                                .ripe = count,
                                .listed = true};
    for (uint32_t i = 0; i < count; i++) {
        world->foods[food].sites[i].id = i;
    }
}

static bool may_land(World *world, uint32_t kind, Dice *dice, Place *place, bool chosen) {
    const RuleHooks *rules = world->model->engine->rules;
    return !rules || rules->place(world, kind, dice, place, chosen);
}

void world_place_food(World *world, uint32_t food, const Terrain *terrain) {
    const Habitat habitat = world->habitats[world->model->species_count + food];
    const uint32_t count = (uint32_t)world->settings.values[world->model->foods[food].sites];
    world_list_food(world, food, habitat & terrain_present(terrain) ? count : 0);
    const uint32_t kind = world->model->species_count + food;
    const uint32_t start_in = world->model->foods[food].settings.start_in;
    const bool choosy = start_in && strcmp(settings_text(&world->settings, start_in), "none") != 0;
    world->foods[food].listed = choosy || terrain != &world->map;
    for (uint32_t i = 0; i < world->foods[food].count; i++) {
        Dice dice = world_dice(world, (uint64_t)food << 32 | i, DRAW_SITE);
        world->foods[food].sites[i].place = terrain_random_place(terrain, habitat, &dice);
        if (choosy && !may_land(world, kind, &dice, &world->foods[food].sites[i].place, false)) {
            world->foods[food].count = world->foods[food].ripe = i;
        }
    }
}

World *world_begin(const Model *model, const Settings *settings, Terrain map) {
    World *world = allocate(1, model->engine->world_size);
    world->model = model;
    world->settings = *settings;
    world->map = map;
    world->terrain = terrain_copy(&map);
    world->space = world_space(settings);
    world_set_step(world, 0);
    for (uint32_t s = 0; s < model->species_count; s++) {
        world->populations[s].stride = model->engine->animal_size;
    }
    for (uint32_t kind = model->species_count; kind < model_all_kinds(model); kind++) {
        world->habitats[kind] = model_habitat(model, settings, kind);
    }
    world->lineage = model->genetics ? allocate(1, sizeof(Lineage)) : NULL;
    world->tiling = tiling_of(model, settings);
    for (Layer *layer = world->layers; layer < world->layers + model->layer_count; layer++) {
        layer->values = allocate(tiling_count(world->tiling) + COLUMN_SLACK, sizeof(double));
        layer->next = allocate(tiling_count(world->tiling) + COLUMN_SLACK, sizeof(double));
    }
    if (model->engine->rules) {
        model->engine->rules->begin(world);
    }
    return world;
}

World *world_create(const Model *model, const Settings *settings) {
    World *world = world_begin(model, settings, world_first_map(model, settings));
    if (model->engine->rules) {
        model->engine->rules->sow(world);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        world_place_food(world, f, &world->map);
    }
    model->engine->open(world);
    world_follow_settings(world);
    for (uint32_t s = 0; s < model->species_count; s++) {
        world_add(world, s, (uint32_t)settings->values[model->species[s].start], NULL);
    }
    model->engine->start(world);
    return world;
}

void world_destroy(World *world) {
    if (!world) {
        return;
    }
    world->model->engine->close(world);
    for (uint32_t s = 0; s < SPECIES_MAX; s++) {
        population_free(&world->populations[s]);
    }
    for (uint32_t f = 0; f < FOODS_MAX; f++) {
        free(world->foods[f].sites);
        free(world->foods[f].growth);
    }
    for (Layer *layer = world->layers; layer < world->layers + LAYERS_MAX; layer++) {
        free(layer->values);
        free(layer->next);
        free(layer->barred);
    }
    terrain_free(&world->map);
    terrain_free(&world->terrain);
    free(world->lineage);
    free(world->order);
    free(world);
}

bool world_configure(World *world, const Settings *settings, Error *error) {
    const Model *model = world->model;
    const SettingTable *table = &model->settings;
    Settings next = world->settings;
    for (uint32_t i = 0; i < table->count; i++) {
        if (!table->rows[i].at_restart) {
            settings_put(table, &next, i, settings_get(table, settings, i));
        }
    }
    model_resolve(model, &next, true);
    if (model->engine->web && !model->engine->web->check(model, &next, error)) {
        return false;
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        const uint32_t count = world->populations[s].count;
        if (!world_check_crowd(model, &next, s, count, error) ||
            (count > 0 &&
             !world_check_habitat(model, &next, s, terrain_present(&world->terrain), error))) {
            return false;
        }
    }
    world->settings = next;
    world_follow_settings(world);
    return true;
}

void world_paint(World *world, TerrainType type, Place centre, float radius) {
    terrain_paint(&world->terrain, &world->space, type, centre, radius);
    world_follow_settings(world);
}

void world_repaint(World *world, const Terrain *painting) {
    terrain_free(&world->terrain);
    world->terrain = terrain_copy(painting);
    world_follow_settings(world);
}

void world_follow_terrain(World *world) {
    terrain_recount(&world->terrain);
    world_follow_settings(world);
}

void world_step(World *world) {
    const uint64_t period = world_steps(world, MEAL_PERIOD_SECONDS);
    world_set_step(world, world->step + 1);
    if (world->step % period == 0) {
        memset(world->meals[world->step / period % MEAL_PERIODS], 0, sizeof *world->meals);
    }
    world->model->engine->step(world);
}

Animal *world_spawn(World *world, uint32_t species, Place place) {
    Animal *animal = population_append(&world->populations[species]);
    animal->item = (Item){++world->last_id, place};
    return animal;
}

uint32_t world_add(World *world, uint32_t species, uint32_t count, const Place *centre) {
    const Terrain *terrain = &world->terrain;
    const Habitat habitat = world->habitats[species];
    count = MIN(count, population_room(&world->populations[species]));
    count = habitat & terrain_present(terrain) ? count : 0;
    world_reserve(world, species, count);
    world->changes++;
    /* One animal lands on the spot. More spread out, to the same density whatever their number. */
    const double spread = count > 1 ? world->model->engine->brush_radius * sqrt(count) / 4 : 0;
    for (uint32_t i = 0; i < count; i++) {
        Dice dice = world_dice(world, world->last_id + 1, DRAW_PLACE);
        Place place = centre ? space_shifted(&world->space, *centre,
                                             vec_scale(dice_in_disc(&dice), (float)spread))
                             : terrain_random_place(terrain, habitat, &dice);
        place = terrain_nearest_place(terrain, &world->space, habitat, place);
        if (!may_land(world, species, &dice, &place, centre)) {
            return i;
        }
        world->model->engine->init_animal(world, species, world_spawn(world, species, place));
    }
    return count;
}

static void bury(World *world, Population *population) {
    if (world->lineage) {
        lineage_note_deaths(world);
    }
    population_bury(population);
}

uint32_t world_remove(World *world, uint32_t species, uint32_t count) {
    Population *population = &world->populations[species];
    for (uint32_t i = 0; i < population->count; i++) {
        const uint64_t id = population_at(population, i)->item.id;
        world->order[i] = (SortKey){world_lot(world, id, DRAW_REMOVAL), i};
    }
    sort_by_key(world->order, population->count);
    count = MIN(count, population->count);
    for (uint32_t i = 0; i < count; i++) {
        population_at(population, world->order[i].index)->fate = FATE_REMOVED;
    }
    bury(world, population);
    return count;
}

uint32_t world_remove_near(World *world, uint32_t species, Place centre, float radius) {
    Population *population = &world->populations[species];
    const uint32_t before = population->count;
    for (uint32_t i = 0; i < before; i++) {
        Animal *animal = population_at(population, i);
        if (vec_square(space_offset(&world->space, centre, animal->item.place)) <=
            radius * radius) {
            animal->fate = FATE_REMOVED;
        }
    }
    bury(world, population);
    return before - population->count;
}

void world_report(World *world, Event event) {
    event.step = world->step;
    world->events[world->event_count++ % EVENTS_KEPT] = event;
}
