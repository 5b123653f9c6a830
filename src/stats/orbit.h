/* One round of the Lotka-Volterra equations, which then repeat for ever. They are scaled to
 * x' = ratio (1 - e^y) and y' = (e^x - 1) / ratio, where x and y are the logarithms of prey and
 * predators over their equilibria, ratio is sqrt(a / c), and the unit of time is 1 / sqrt(a c). */
#ifndef STATS_ORBIT_H
#define STATS_ORBIT_H

#include "base/base.h"

enum { ORBIT_STEPS_MAX = 8192 };

typedef struct {
    double at[2], speed[2];
} OrbitPoint;

typedef struct {
    double times[ORBIT_STEPS_MAX];
    OrbitPoint points[ORBIT_STEPS_MAX];
    uint32_t count;
    double period;
} Orbit;

/* False if the swings are too wild to follow. */
bool orbit_follow(Orbit *orbit, double ratio, double x, double y);

/* x (species 0) or y (species 1) after any number of rounds. */
double orbit_at(const Orbit *orbit, uint32_t species, double rounds);

#endif
