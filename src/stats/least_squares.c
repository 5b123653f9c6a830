#include "stats/least_squares.h"

#include <math.h>

void least_squares_add(LeastSquares *problem, const double *terms, double value) {
    for (uint32_t i = 0; i < problem->unknowns; i++) {
        for (uint32_t j = 0; j <= i; j++) {
            problem->products[i][j] += terms[i] * terms[j];
        }
        problem->targets[i] += terms[i] * value;
    }
}

/* Cholesky's. */
static bool factorize(const LeastSquares *problem, double damping, double root[][UNKNOWNS_MAX]) {
    for (uint32_t i = 0; i < problem->unknowns; i++) {
        for (uint32_t j = 0; j <= i; j++) {
            double rest = problem->products[i][j] * (i == j ? 1 + damping : 1);
            for (uint32_t k = 0; k < j; k++) {
                rest -= root[i][k] * root[j][k];
            }
            if (i == j && !(rest > 1e-12 * problem->products[i][i])) {
                return false;
            }
            root[i][j] = i == j ? sqrt(rest) : rest / root[j][j];
        }
    }
    return true;
}

bool least_squares_solve(const LeastSquares *problem, double damping, double *solution) {
    double root[UNKNOWNS_MAX][UNKNOWNS_MAX] = {{0}};
    if (!factorize(problem, damping, root)) {
        return false;
    }
    for (uint32_t i = 0; i < problem->unknowns; i++) {
        solution[i] = problem->targets[i];
        for (uint32_t k = 0; k < i; k++) {
            solution[i] -= root[i][k] * solution[k];
        }
        solution[i] /= root[i][i];
    }
    for (uint32_t i = problem->unknowns; i-- > 0;) {
        for (uint32_t k = i + 1; k < problem->unknowns; k++) {
            solution[i] -= root[k][i] * solution[k];
        }
        solution[i] /= root[i][i];
    }
    return true;
}
