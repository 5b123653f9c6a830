/* Finding and measuring a model's columns. */
#include "sim/world.h"

#include <string.h>
#include <strings.h>

double column_animals(const World *world, const Column *column) {
    return world->populations[column->subject].count;
}

double column_born(const World *world, const Column *column) {
    return (double)world->populations[column->subject].born;
}

double column_deaths(const World *world, const Column *column) {
    uint64_t deaths = 0;
    for (uint32_t fate = 0; fate < FATES_MAX; fate++) {
        deaths += (column->variant >> fate & 1) * world->populations[column->subject].deaths[fate];
    }
    return (double)deaths;
}

double column_ripe(const World *world, const Column *column) {
    return world->foods[column->subject].ripe;
}

double column_layer(const World *world, const Column *column) {
    const uint32_t tiles = tiling_count(world->tiling);
    FixedSum sum = {0};
    for (uint32_t i = 0; i < tiles; i++) {
        fixed_add(&sum, world->layers[column->subject].values[i]);
    }
    return fixed_total(sum) / tiles;
}

void world_measure(const World *world, double *values) {
    for (uint32_t i = 0; i < world->model->column_count; i++) {
        values[i] = world_column(world, i);
    }
}

const char *model_column_name(const char *name) {
    return strcasecmp(name, "seed") == 0 ? "seed_count" : name;
}

uint32_t model_find_column(const Model *model, const char *name) {
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (strcasecmp(model->columns[i].name, name) == 0) {
            return i;
        }
    }
    return NONE;
}

void model_want_columns(const Model *model, const Settings *settings, ColumnSet *set) {
    for (uint32_t i = 0; i < model->column_count; i++) {
        const char *needs = model->columns[i].needs;
        set->has[i] |= !needs || settings->values[settings_find(&model->settings, needs)] != 0;
    }
}
