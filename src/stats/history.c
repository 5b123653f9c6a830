#include "stats/history.h"

#include <stdlib.h>
#include <string.h>

enum { RECENT_ROWS = 256, WHOLE_ROWS = 1024, TRAIT_ROWS = 192, CYCLE_ROWS_AT_ONCE = 4 };

static Track whole_track(const Model *model) {
    return track_make(TRACK_THINS, model->column_count, WHOLE_ROWS, model->steps_per_second);
}

static History empty_history(const Model *model) {
    const uint32_t second = model->steps_per_second;
    return (History){
        .recent = track_make(TRACK_SLIDES, model->column_count, RECENT_ROWS, second),
        .whole = whole_track(model),
        .traits = track_make(TRACK_THINS, 2 * model->trait_count, TRAIT_ROWS, second),
    };
}

void history_open(History *history, const World *world) {
    *history = empty_history(world->model);
    history_record(history, world);
}

void history_close(History *history) {
    track_free(&history->recent);
    track_free(&history->whole);
    track_free(&history->traits);
}

static void record_columns(Track *track, const World *world) {
    double *row = track_record(track, world->step);
    if (row) {
        world_measure(world, row);
    }
}

void history_record(History *history, const World *world) {
    record_columns(&history->recent, world);
    record_columns(&history->whole, world);
    double *row = track_record(&history->traits, world->step);
    for (uint32_t i = 0; row && i < world->model->trait_count; i++) {
        const Spread spread = world_trait(world, i);
        *row++ = spread.mean;
        *row++ = spread.deviation;
    }
}

/* By its name. With a new name, it is the one in the same place whose name has gone. */
static uint32_t old_kind(const Model *old, const Model *model, uint32_t kind) {
    const uint32_t named = model_kind_named(old, model_kind_name(model, kind));
    uint32_t before = 0;
    for (uint32_t i = 0; i < kind; i++) {
        before += model_likeness(model, i) == model_likeness(model, kind);
    }
    for (uint32_t i = 0; named == NONE && i < model_all_kinds(old); i++) {
        if (model_likeness(old, i) == model_likeness(model, kind) && before-- == 0) {
            return model_kind_named(model, model_kind_name(old, i)) == NONE ? i : NONE;
        }
    }
    return named;
}

static uint32_t old_stated_column(const Model *old, const Model *model, uint32_t index) {
    const Statement *statement = &model->declaration.statements[index];
    const uint32_t kind = model->stated[index].kind;
    const uint32_t was = kind == NONE ? NONE : old_kind(old, model, kind);
    for (uint32_t i = 0; (kind == NONE || was != NONE) && i < old->declaration.statement_count;
         i++) {
        const Statement *other = &old->declaration.statements[i];
        if (old->stated[i].kind == was && other->name == statement->name &&
            other->type == statement->type) {
            return old->stated[i].column;
        }
    }
    return NONE;
}

static uint32_t old_column(const Model *old, const Model *model, uint32_t index) {
    const Column *column = &model->columns[index];
    if (column->stated) {
        return old_stated_column(old, model, column->variant);
    }
    const uint32_t kind = model_kind_named(model, column->kind);
    const uint32_t from = kind == NONE ? NONE : old_kind(old, model, kind);
    const char *name = from == NONE ? column->kind : model_kind_name(old, from);
    for (uint32_t i = 0; i < old->column_count; i++) {
        const Column *was = &old->columns[i];
        if (was->measure == column->measure && was->variant == column->variant &&
            strcmp(was->kind, name) == 0) {
            return i;
        }
    }
    return NONE;
}

static uint32_t old_trait_value(const Model *old, const Model *model, uint32_t index) {
    const Trait *trait = &model->traits[index / 2];
    const uint32_t species = old_kind(old, model, trait->species);
    for (uint32_t i = 0; i < old->trait_count; i++) {
        const Trait *was = &old->traits[i];
        if (was->species == species && was->variable == trait->variable &&
            (trait->variable || was->kind == trait->kind)) {
            return 2 * i + index % 2;
        }
    }
    return NONE;
}

static void rearrange(Track *track, uint32_t width, const Model *old, const Model *model,
                      uint32_t (*source)(const Model *, const Model *, uint32_t), double lacking) {
    double *rows = allocate((size_t)width * track->capacity, sizeof *rows);
    for (uint32_t column = 0; column < width; column++) {
        const uint32_t from = source(old, model, column);
        for (uint32_t i = 0; i < track->count; i++) {
            rows[(size_t)i * width + column] = from == NONE ? lacking : track_row(track, i)[from];
        }
    }
    free(track->rows);
    track->rows = rows;
    track->width = width;
}

void history_change_model(History *history, const Model *old, const Model *model) {
    rearrange(&history->recent, model->column_count, old, model, old_column, 0);
    rearrange(&history->whole, model->column_count, old, model, old_column, 0);
    rearrange(&history->traits, 2 * model->trait_count, old, model, old_trait_value, (double)NAN);
}

/* The charts rely on a count being one. */
static void transfer_columns(Track *track, const Model *model, Codec *codec) {
    track_transfer(track, codec);
    for (uint32_t i = 0; i < track->count; i++) {
        const double *row = track_row(track, i);
        for (uint32_t f = 0; f < model->food_count; f++) {
            codec_require(codec, row[model->foods[f].column] >= 0 &&
                                     row[model->foods[f].column] <= POPULATION_MAX);
        }
        for (uint32_t s = 0; s < model->species_count; s++) {
            codec_require(codec, row[model->species[s].column] >= 0 &&
                                     row[model->species[s].column] <= POPULATION_MAX);
        }
    }
}

static bool ends_at(const Track *track, uint64_t step) {
    const uint64_t next = track_step(track, track->count);
    return track->count == 0 || (next > step && next - step <= track->stride);
}

void history_transfer(History *history, Track *previous, const World *world, Codec *codec) {
    const Model *model = world->model;
    bool has_previous = previous->count > 0;
    codec_bool(codec, &has_previous);
    if (codec->mode == CODEC_READ) {
        *history = empty_history(model);
        *previous = has_previous ? whole_track(model) : (Track){0};
    }
    if (has_previous) {
        transfer_columns(previous, model, codec);
    }
    transfer_columns(&history->recent, model, codec);
    transfer_columns(&history->whole, model, codec);
    track_transfer(&history->traits, codec);
    codec_require(codec, history->whole.start == 0 && history->whole.count > 0 &&
                             ends_at(&history->recent, world->step) &&
                             ends_at(&history->whole, world->step) &&
                             ends_at(&history->traits, world->step));
}

uint64_t history_cycle_span(const History *history, const World *world, FoodLink link) {
    const Track *whole = &history->whole;
    const bool both =
        world->populations[link.eaten].count > 0 && world->populations[link.eater].count > 0;
    return both ? (whole->count - whole->count % CYCLE_ROWS_AT_ONCE) * whole->stride : 0;
}

Cycle history_cycle(const History *history, const World *world, FoodLink link) {
    return history_cycle_since(history, world, link, 0);
}

Cycle history_cycle_since(const History *history, const World *world, FoodLink link,
                          uint64_t step) {
    const Track *whole = &history->whole;
    const Model *model = world->model;
    const uint32_t rows = (uint32_t)(history_cycle_span(history, world, link) / whole->stride);
    const uint32_t skipped = (uint32_t)MIN((step + whole->stride - 1) / whole->stride, rows);
    const double *first = track_row(whole, skipped < rows ? skipped : 0);
    const Cycle cycle =
        cycle_find(first + model->species[link.eaten].column,
                   first + model->species[link.eater].column, whole->width, rows - skipped);
    const double seconds = (double)whole->stride / model->steps_per_second;
    return (Cycle){cycle.period * seconds, cycle.lag * seconds};
}

const Track *history_since(const History *history, uint64_t step) {
    const Track *recent = &history->recent;
    return recent->count > 0 && recent->start <= step ? recent : &history->whole;
}
