#include "play/history.h"

enum { RECENT_ROWS = 256, WHOLE_ROWS = 1024 };

void history_open(History *history, const World *world) {
    const Model *model = world->model;
    const uint32_t second = model->steps_per_second;
    *history = (History){
        .recent = track_make(TRACK_SLIDES, model->column_count, RECENT_ROWS, second),
        .whole = track_make(TRACK_THINS, model->column_count, WHOLE_ROWS, second),
    };
    history_record(history, world);
}

void history_close(History *history) {
    track_free(&history->recent);
    track_free(&history->whole);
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
}

const Track *history_since(const History *history, uint64_t step) {
    const Track *recent = &history->recent;
    return recent->count > 0 && recent->start <= step ? recent : &history->whole;
}
