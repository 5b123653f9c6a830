/* Round numbers for the axes of charts. */
#ifndef PLOT_SCALE_H
#define PLOT_SCALE_H

#include "base/setting.h"

typedef enum { SCALE_PLAIN, SCALE_COUNT, SCALE_TIME /* in seconds */ } Scale;

/* The smallest step between ticks, at least `least`, that reads well on this scale. */
double round_step(Scale scale, double least);

/* At most five characters: "192", "12k", "1.5M". */
NumberText compact_number(double value);

#endif
