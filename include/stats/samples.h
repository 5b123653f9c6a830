/* One quantity, measured at times that need not be even. */
#ifndef STATS_SAMPLES_H
#define STATS_SAMPLES_H

#include "base/base.h"

/* All are finite. Times never fall, but may repeat. */
typedef struct {
    const double *times, *values;
    uint32_t count;
} Samples;

/* The number of samples before `time`. */
uint32_t samples_before(const Samples *samples, double time);

/* Those from one time to another, both included. They share the memory of the whole. */
Samples samples_between(const Samples *samples, double from, double to);

#endif
