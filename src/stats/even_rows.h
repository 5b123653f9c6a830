/* Two series of samples, brought to the same even times. */
#ifndef STATS_EVEN_ROWS_H
#define STATS_EVEN_ROWS_H

#include "stats/samples.h"

typedef struct {
    double *values[2];
    uint32_t count;
    double step;
    uint32_t pieces; /* one more than the gaps that were cut out */
} EvenRows;

/* The geometric mean of the times between samples; 0 if they all have one time. */
double usual_gap(const Samples *samples);

/* A gap up to `longest_gap` is bridged by a straight line. A longer one is cut out of both series,
 * and what follows is shifted to join on. Rows hold the square roots of a series that is never
 * negative, which evens out the noise of counts, and are scaled to lie between -1 and 1 but for
 * the shifts. */
EvenRows even_rows_make(const Samples series[2], double longest_gap, double least_step);
void even_rows_free(EvenRows *rows);

#endif
