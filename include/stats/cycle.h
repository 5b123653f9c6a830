/* Finds a cycle in the counts of an eaten and an eater. termarium-models(7) gives the method. */
#ifndef STATS_CYCLE_H
#define STATS_CYCLE_H

#include "stats/samples.h"

/* Both are NAN if there is no cycle. */
typedef struct {
    double period;
    double lag; /* of the follower's peaks behind the leader's, from 0 up to the period */
} Cycle;

/* In samples. Each series has `count` of them at even times, which stand `stride` doubles apart. */
Cycle cycle_find(const double *leader, const double *follower, size_t stride, uint32_t count);

/* In the units of their times. Only the time that both cover is used. */
Cycle cycle_of_samples(const Samples *eaten, const Samples *eater);

#endif
