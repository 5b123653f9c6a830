/* The keys that formulas stand for, worked out for each animal and site; and layers as food. */
#include "parts.h"

Vec layer_slope(const World *world, uint32_t layer, Place place) {
    const Tiling tiling = world->tiling;
    const double *values = world->layers[layer].values;
    const uint32_t tile = tile_at(tiling, place);
    const bool wraps = world->space.edges == EDGES_WRAP;
    const double x = values[tile_beside(tiling, tile, 1, 0, wraps)] -
                     values[tile_beside(tiling, tile, -1, 0, wraps)];
    const double y = values[tile_beside(tiling, tile, 0, 1, wraps)] -
                     values[tile_beside(tiling, tile, 0, -1, wraps)];
    const double size = fabs(x) + fabs(y);
    return size > 0 ? (Vec){(float)(x / size), (float)(y / size)} : (Vec){0, 0};
}

static void tune_key(Rules *rules, uint32_t species, uint32_t setting, double *tuned) {
    const Setting *row = &rules->world->model->rows[setting];
    const double low = row->min;
    const double high = row->max;
    for (Rows rows = no_rows(rules, ANIMALS, species);
         next_batch(&rows, rules->world->populations[species].count);) {
        const double *values = run(rules->book->programs[setting], &rows);
        const Boid *boids = rows_boid(&rows, 0);
        for (uint32_t i = 0; i < rows.count; i++) {
            const double value = values[i];
            tuned[boids[i].slot] =
                value >= low && value <= high ? value : setting_result(rules, setting, value);
        }
    }
}

/* Up the slope of each layer that it eats. */
static void seek_layers(Rules *rules, uint32_t species) {
    const SpeciesParams *params = &rules->web->params[species];
    double *const *tuned = rules->herds[species].tuned;
    for (uint32_t i = 0; i < rules->world->populations[species].count; i++) {
        const Boid *boid = boid_at(rules->web, species, i);
        Vec way = {0, 0};
        for (uint32_t k = 0; k < params->layer_count && is_hungry(boid, params); k++) {
            way = vec_add(
                way, layer_slope(rules->world, params->layers[k].kind, boid->animal.item.place));
        }
        way = vec_resize(way, (float)key_of(params, APPETITE, boid));
        tuned[URGE_X][boid->slot] += (double)way.x;
        tuned[URGE_Y][boid->slot] += (double)way.y;
    }
}

static void tune_food(Rules *rules, uint32_t food) {
    const FoodKind *kind = &rules->world->model->foods[food];
    const FoodIndex *index = &rules->web->food_indices[food];
    for (Rows rows = no_rows(rules, SITES, food);
         (index->regrows || index->energies) &&
         next_batch(&rows, rules->world->foods[food].count);) {
        const uint32_t energy = kind->keys + FOOD_ENERGY;
        const double *seconds =
            index->regrows ? run(rules->book->programs[kind->regrow], &rows) : NULL;
        const double *energies = index->energies ? run(rules->book->programs[energy], &rows) : NULL;
        for (uint32_t i = 0; seconds && i < rows.count; i++) {
            index->regrows[rows.first + i] =
                (int32_t)world_steps(rules->world, setting_result(rules, kind->regrow, seconds[i]));
        }
        for (uint32_t i = 0; energies && i < rows.count; i++) {
            index->energies[rows.first + i] = setting_result(rules, energy, energies[i]);
        }
    }
}

void rules_tune(Web *web) {
    Rules *rules = web->rules;
    const Model *model = web->world.model;
    rules->epoch++;
    for (uint32_t s = 0; s < model->species_count; s++) {
        for (uint32_t key = 0; web->tuned[s] && key < URGE_X; key++) {
            if (web->tuned[s][key]) {
                tune_key(rules, s, tuned_setting(model, s, key), web->tuned[s][key]);
            }
        }
        if (web->params[s].layer_count > 0) {
            seek_layers(rules, s);
        }
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        tune_food(rules, f);
    }
    for (uint32_t s = 0; s < model->species_count; s++) { /* the last step's meals have been read */
        Boid *boid = boid_at(web, s, 0);
        for (const Boid *end = boid + web->world.populations[s].count; boid < end; boid++) {
            boid->animal.grazed = 0;
        }
    }
}

double rules_migrants(Web *web, uint32_t species) {
    const uint32_t setting = web->world.model->species[species].keys + MIGRANTS;
    Program *program = web->rules->book->programs[setting];
    const Rows rows = one_row(web->rules, THE_WORLD, 0, 0);
    web->rules->epoch++;
    return program ? setting_result(web->rules, setting, *run(program, &rows))
                   : web->world.settings.values[setting];
}

/* One that has had no morsel bites the first of its layers that has anything underfoot. */
void rules_graze(Web *web) {
    World *world = &web->world;
    Effects *bites = &web->rules->claims;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const SpeciesParams *params = &web->params[s];
        for (uint32_t i = 0; params->layer_count > 0 && i < world->populations[s].count; i++) {
            const Boid *boid = boid_at(web, s, i);
            const uint32_t tile = tile_at(world->tiling, boid->animal.item.place);
            uint32_t k = 0;
            while (k < params->layer_count &&
                   world->layers[params->layers[k].kind].values[tile] <= 0) {
                k++;
            }
            if (k < params->layer_count && !boid->animal.grazed && is_hungry(boid, params)) {
                effects_add(bites, world_lot(world, boid->animal.item.id, DRAW_CLAIM),
                            (Effect){NULL, s, i, k, key_of(params, BITE, boid) / STEPS_PER_SECOND});
            }
        }
    }
    for (uint32_t i = 0, count = effects_sort(bites); i < count; i++) {
        const Effect *bite = effects_at(bites, i);
        const Meal *meal = &web->params[bite->species].layers[bite->target];
        Animal *animal = &boid_at(web, bite->species, bite->row)->animal;
        double *stock =
            &world->layers[meal->kind].values[tile_at(world->tiling, animal->item.place)];
        const double taken = MIN(bite->amount, *stock);
        const uint32_t kind = model_kinds(world->model) + meal->kind;
        *stock -= taken;
        animal->energy += energy_from(MIN(taken * energy_amount(meal->energy), 1e6));
        animal->grazed = (uint8_t)(taken > 0 ? kind + 1 : 0);
        if (taken > 0 && world->step % STEPS_PER_SECOND == 0) { /* a second of it is a meal */
            world_count_meal(world, bite->species, kind);
        }
    }
}
