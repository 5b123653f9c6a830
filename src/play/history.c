#include "play/history.h"

enum { RECENT_ROWS = 256, WHOLE_ROWS = 1024, TRAIT_ROWS = 192 };

void history_open(History *history, const World *world) {
    const Model *model = world->model;
    const uint32_t second = model->steps_per_second;
    *history = (History){
        .recent = track_make(TRACK_SLIDES, model->column_count, RECENT_ROWS, second),
        .whole = track_make(TRACK_THINS, model->column_count, WHOLE_ROWS, second),
        .traits = track_make(TRACK_THINS, 2 * model->trait_count, TRAIT_ROWS, second),
    };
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
        world->model->measure(world, row);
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

const Track *history_since(const History *history, uint64_t step) {
    const Track *recent = &history->recent;
    return recent->count > 0 && recent->start <= step ? recent : &history->whole;
}
