/* asciicast v2: an xterm's output, with its times, as lines of JSON. It holds no date, and owes
 * nothing to the host's terminfo, so that the same recording is the same bytes. */
#ifndef FORMATS_CAST_H
#define FORMATS_CAST_H

#include "base/base.h"

#include <stdio.h>

/* A colour is -1 for the terminal's own, an index below 256, or 2^24 + 0xRRGGBB. */
typedef struct {
    int32_t colour, background;
    bool bold, dim, reverse;
} CastPen;

typedef struct {
    FILE *file;
    Buffer frame; /* what has been put since the last event */
    CastPen pen;
    int32_t x, y;   /* of the cursor; y is -1 if it is not known */
    double seconds; /* of the last event */
} Cast;

/* The owner frees `frame.bytes`. All text must be UTF-8. */
void cast_begin(Cast *cast, FILE *file, int32_t width, int32_t height, const char *title);

/* One letter, with its marks. */
void cast_put(Cast *cast, int32_t x, int32_t y, CastPen pen, const char *text);

/* Times are seconds from the start. */
void cast_end_frame(Cast *cast, double seconds);
void cast_mark(Cast *cast, double seconds, const char *label);
void cast_end(Cast *cast, double seconds);

#endif
