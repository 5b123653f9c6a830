/* The columns that a sweep adds to a model's. */
#ifndef PLAY_SETUP_STATISTICS_H
#define PLAY_SETUP_STATISTICS_H

#include "base/base.h"

typedef struct {
    const char *ending; /* follows the name of what it describes */
    const char *unit;   /* empty if it is that of what it describes */
    int32_t decimals;
    bool of_cycle; /* it may also stand alone, without its _ */
} Statistic;

// clang-format off
typedef enum { STAT_FINAL, STAT_MEAN, STAT_SD, STAT_MIN, STAT_MAX, STAT_EXTINCT_AT, STAT_SURVIVED,
               STAT_CAPPED, STAT_PERIOD, STAT_LAG, STAT_CYCLED, STATISTICS } StatisticId;

static const Statistic statistics[STATISTICS] = {
    [STAT_FINAL] = {"_final", "count", 0, false},
    [STAT_MEAN] = {"_mean", "", 3, false},
    [STAT_SD] = {"_sd", "", 3, false},
    [STAT_MIN] = {"_min", "count", 0, false},
    [STAT_MAX] = {"_max", "count", 0, false},
    [STAT_EXTINCT_AT] = {"_extinct_at", "seconds", 3, false},
    [STAT_SURVIVED] = {"_survived", "share of runs", 3, false},
    [STAT_CAPPED] = {"_capped", "share of steps", 5, false}, /* one step in an hour is not 0 */
    [STAT_PERIOD] = {"_period", "seconds", 0, true},
    [STAT_LAG] = {"_lag", "seconds", 0, true},
    [STAT_CYCLED] = {"_cycled", "share of runs", 3, true}};
// clang-format on

#endif
