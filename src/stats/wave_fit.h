/* Measures a cycle whose period is roughly known, on the samples as they are. */
#ifndef STATS_WAVE_FIT_H
#define STATS_WAVE_FIT_H

#include "stats/cycle.h"

/* The period, within about 30% of the rough one, at which sine waves explain the most of both
 * series when each stretch of a few rounds has waves and trends of its own. */
Cycle wave_fit(const Samples series[2], double rough_period);

#endif
