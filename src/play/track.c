#include "play/track.h"

#include <stdlib.h>
#include <string.h>

Track track_make(TrackKind kind, uint32_t width, uint32_t capacity, uint64_t stride) {
    return (Track){.rows = allocate((size_t)width * capacity, sizeof(double)),
                   .width = width,
                   .capacity = capacity,
                   .stride = stride,
                   .kind = kind};
}

void track_free(Track *track) {
    free(track->rows);
    *track = (Track){0};
}

static double *row_to_write(Track *track, uint32_t index) {
    return track->rows + (size_t)index * track->width;
}

static void make_room(Track *track) {
    const size_t row_size = track->width * sizeof(double);
    if (track->kind == TRACK_SLIDES) {
        const uint32_t dropped = track->capacity / 4;
        track->start = track_step(track, dropped);
        track->count -= dropped;
        memmove(track->rows, track_row(track, dropped), track->count * row_size);
        return;
    }
    track->count /= 2;
    track->stride *= 2;
    for (uint32_t i = 1; i < track->count; i++) {
        memcpy(row_to_write(track, i), track_row(track, 2 * i), row_size);
    }
}

double *track_record(Track *track, uint64_t step) {
    while (track->count > 0 && track_step(track, track->count - 1) >= step) {
        track->count--;
    }
    if (step % track->stride != 0) {
        return NULL;
    }
    if (track->count == 0) {
        track->start = step;
    } else if (track->count == track->capacity) {
        make_room(track);
    }
    return row_to_write(track, track->count++);
}
