/* A program on a pty, whose far end answers status queries as it reads them. */
#ifndef BENCH_SCREEN_H
#define BENCH_SCREEN_H

#include "bench.h"

typedef struct {
    const char *command;
    uint16_t columns, rows;
    double seconds; /* until q is pressed; 0 for a command that ends by itself */
    double rate;    /* bytes a second that the far end reads; 0 for no limit */
} Screen;

typedef struct {
    Cost cost;
    double bytes, frames; /* a second */
    double quit;          /* seconds from q until the last byte */
} Seen;

typedef struct {
    Child reader;
    int pipe;
} Watch;

/* Any number may be watched at once. */
Watch watch_start(Screen screen);
Seen watch_finish(Watch watch);

#endif
