/* Linear least squares in a few unknowns, by the normal equations. */
#ifndef STATS_LEAST_SQUARES_H
#define STATS_LEAST_SQUARES_H

#include "base/base.h"

enum { UNKNOWNS_MAX = 6 };

/* Start from a zeroed one with its number of unknowns. */
typedef struct {
    uint32_t unknowns;
    double products[UNKNOWNS_MAX][UNKNOWNS_MAX]; /* of the terms; only the lower triangle */
    double targets[UNKNOWNS_MAX];                /* each term times the value */
} LeastSquares;

/* One observation: the terms, each times its unknown, should add up to the value. */
void least_squares_add(LeastSquares *problem, const double *terms, double value);

/* The diagonal is raised by the share `damping`. False if the unknowns cannot be told apart. */
bool least_squares_solve(const LeastSquares *problem, double damping, double *solution);

#endif
