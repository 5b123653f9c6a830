/* A model's columns, from its engine's table. */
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

static void add_column(Model *model, Column column, uint32_t subject) {
    const char *kind =
        column.scope == OF_FOOD ? model->foods[subject].name : model->species[subject].name;
    column.name = model_column_name(model_text(model, column.name, kind));
    column.needs = column.needs ? model_text(model, column.needs, kind) : NULL;
    column.subject = subject;
    column.kind = column.scope == OF_WORLD ? "" : kind;
    model->columns = reallocate(model->columns, model->column_count + 1, sizeof column);
    model->columns[model->column_count++] = column;
}

static void put_first(Model *model, const struct PresetColumn *first) {
    for (uint32_t place = 0; first && first[place].name; place++) {
        const uint32_t from = model_find_column(model, first[place].name);
        Column column = model->columns[from];
        column.name = first[place].written ? first[place].written : column.name;
        memmove(&model->columns[place + 1], &model->columns[place], (from - place) * sizeof column);
        model->columns[place] = column;
    }
}

void model_add_columns(Model *model) {
    const uint32_t subjects[] = {
        [OF_WORLD] = 1, [OF_SPECIES] = model->species_count, [OF_FOOD] = model->food_count};
    for (const Column *first = model->engine->columns, *end = first; first->name; first = end) {
        while (end->name && end->scope == first->scope) {
            end++;
        }
        for (uint32_t subject = 0; subject < subjects[first->scope]; subject++) {
            for (const Column *row = first; row < end; row++) {
                add_column(model, *row, subject);
            }
        }
    }
    put_first(model, model->declaration.preset->first_columns);
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (model->columns[i].measure == column_animals) {
            model->species[model->columns[i].subject].column = i;
        } else if (model->columns[i].measure == column_ripe) {
            model->foods[model->columns[i].subject].column = i;
        }
    }
}
