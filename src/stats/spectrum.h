/* How the variance of two series, and what they share, is spread over frequencies. */
#ifndef STATS_SPECTRUM_H
#define STATS_SPECTRUM_H

#include "base/base.h"

typedef struct {
    double power[2];
    double in_step, out_of_step; /* the real and imaginary parts of the cross-spectrum */
    double width;                /* the number of independent frequencies */
} Band;

/* A band with a share of another added. */
Band band_sum(Band band, Band other, double share);

typedef struct {
    Band *bands;
    uint32_t count;
    double grain; /* the width of each, in rounds over the series */
} Spectrum;

/* Of the two series without their straight-line trends, or of their changes from row to row
 * without their means. A series that is a straight line has no power. */
Spectrum spectrum_make(double *const values[2], uint32_t count, bool of_changes);
void spectrum_free(Spectrum *spectrum);

/* The sums from one number of rounds over the series to another. */
Band spectrum_band(const Spectrum *spectrum, double from, double to);

#endif
