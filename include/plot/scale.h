/* Round numbers for the axes of charts. */
#ifndef PLOT_SCALE_H
#define PLOT_SCALE_H

#include "base/setting.h"

/* The smallest of 1, 2, 2.5 or 5 times a power of ten that is at least `least`. */
double round_step(double least);

/* The same, but whole, for counts. */
double round_count_step(double least);

/* The smallest step in seconds, at least `least`, that reads well on a clock. */
double round_time_step(double least);

/* At most five characters: "192", "12k", "1.5M". */
NumberText compact_number(double value);

#endif
