/* Pictures in pixels, as PNG and as GIF. */
#ifndef FORMATS_IMAGE_H
#define FORMATS_IMAGE_H

#include "base/base.h"

#include <stdio.h>

enum { IMAGE_SIDE_MAX = 4096, GIF_SECONDS_MAX = 600, GIF_FPS_MAX = 50 };

typedef struct {
    int32_t width, height;
    uint32_t *pixels; /* 0xRRGGBB, row after row */
} Image;

void png_write(FILE *file, const Image *image);

/* A GIF that loops. Start with its `file`, and the rest zero. */
typedef struct {
    FILE *file;
    uint32_t *shown;  /* the last frame */
    uint8_t *indices; /* scratch */
    Buffer frame;     /* encoded; it waits until its length is known */
    int64_t written;  /* hundredths of a second */
} Gif;

/* Stores what differs from the last frame. Frames are of one size, and times never go back. */
void gif_add(Gif *gif, const Image *image, double seconds);

/* Also frees it. */
void gif_end(Gif *gif, double seconds);

#endif
