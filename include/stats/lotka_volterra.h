/* Fits the Lotka-Volterra equations to counts. termarium-models(7) gives the method. */
#ifndef STATS_LOTKA_VOLTERRA_H
#define STATS_LOTKA_VOLTERRA_H

#include "base/error.h"
#include "stats/samples.h"

/* In the units of the samples. */
typedef struct {
    double prey_growth, predation, predator_death, conversion; /* H' = aH - bHL, L' = -cL + dHL */
    double start, prey, predators; /* the first time, and the fitted counts then */
    double explained;              /* the share of the variance of the logarithms */
} LotkaVolterra;

/* A zero is taken as half the least count above zero in its series. A negative count is refused. */
bool lotka_volterra_fit(LotkaVolterra *fit, const Samples *prey, const Samples *predators,
                        Error *error);

/* The counts at `count` even times from fit->start to `end`. */
void lotka_volterra_trace(const LotkaVolterra *fit, double end, uint32_t count, double *prey,
                          double *predators);

#endif
