/* Finds a cycle in the counts of an eaten and an eater. termarium-models(7) gives the method. */
#ifndef STATS_CYCLE_H
#define STATS_CYCLE_H

#include "base/base.h"

/* In samples. Both are NAN if there is no cycle. */
typedef struct {
    double period;
    double lag; /* of the follower's peaks behind the leader's, from 0 up to the period */
} Cycle;

/* Each series has `count` samples at even times, which stand `stride` doubles apart. */
Cycle cycle_find(const double *leader, const double *follower, size_t stride, uint32_t count);

#endif
