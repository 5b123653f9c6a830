/* Rows of numbers, sampled at even steps, in bounded memory. */
#ifndef STATS_TRACK_H
#define STATS_TRACK_H

#include "base/codec.h"

/* What a full track gives up. */
typedef enum {
    TRACK_SLIDES, /* its oldest rows */
    TRACK_THINS,  /* every other row, so that it still spans the whole run */
} TrackKind;

typedef struct {
    double *rows;
    uint32_t width, capacity, count;
    uint64_t start;  /* the step of the first row */
    uint64_t stride; /* steps between rows */
    TrackKind kind;
} Track;

Track track_make(TrackKind kind, uint32_t width, uint32_t capacity, uint64_t stride);
void track_free(Track *track);

/* Drops every row from `step` on. Returns the row to fill in if one is due at `step`, or NULL. */
double *track_record(Track *track, uint64_t step);

/* Reading fills an empty track. Rows that were written with fewer columns end in NAN. */
void track_transfer(Track *track, Codec *codec);

static inline const double *track_row(const Track *track, uint32_t index) {
    return track->rows + (size_t)index * track->width;
}

static inline uint64_t track_step(const Track *track, uint32_t index) {
    return track->start + index * track->stride;
}

#endif
