#include "stats/track.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define VALUE_MAX 9007199254740992.0 /* 2^53 */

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

/* Most values are small whole numbers, which take a byte or two this way. */
static void transfer_value(double *value, Codec *codec) {
    enum { NOT_A_NUMBER, FRACTION, FIRST_WHOLE };
    uint64_t form = NOT_A_NUMBER;
    if (codec->mode != CODEC_READ && !isnan(*value)) {
        form = *value >= 0 && *value == floor(*value) ? FIRST_WHOLE + (uint64_t)*value : FRACTION;
    }
    codec_u64(codec, &form, (uint64_t)VALUE_MAX);
    if (form == FRACTION) {
        codec_double(codec, value, -VALUE_MAX, VALUE_MAX);
    } else {
        *value = form == NOT_A_NUMBER ? (double)NAN : (double)(form - FIRST_WHOLE);
    }
}

void track_transfer(Track *track, Codec *codec) {
    uint32_t width = track->width;
    codec_u32(codec, &width, track->width);
    codec_count(codec, &track->count, track->capacity, width);
    codec_u64(codec, &track->start, (uint64_t)VALUE_MAX);
    codec_u64(codec, &track->stride, UINT64_C(1) << 43);
    codec_require(codec, track->stride > 0 && track->start % track->stride == 0);
    for (uint32_t i = 0; i < track->count; i++) {
        double *row = row_to_write(track, i);
        for (uint32_t column = 0; column < track->width; column++) {
            if (column < width) {
                transfer_value(&row[column], codec);
            } else {
                row[column] = (double)NAN;
            }
        }
    }
}
