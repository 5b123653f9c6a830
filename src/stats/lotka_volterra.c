/* The search is over an orbit's pace, phase, shape and place, and not over the rates. These hardly
 * pull on each other, and one round of the orbit serves for a series of any length. */
#include "stats/lotka_volterra.h"

#include "base/hash.h"
#include "stats/cycle.h"
#include "stats/least_squares.h"
#include "stats/orbit.h"

#include <math.h>
#include <stdlib.h>

enum { FEWEST_POINTS = 6, SEARCH_POINTS = 512, FINAL_POINTS = 32768 }; /* of each species */
enum { STEPS_MAX = 60, PHASES = 8, SCANNED_ROUNDS = 48, RATES = 4 };

#define LEAST_EXPLAINED 0.5
#define LEAST_IN_EACH 0.2
#define MOST_DOUBT 0.5 /* the standard error of a rate's logarithm */
#define NUDGE 1e-5     /* for derivatives */

/* Rounds in the whole time; rounds since the prey's peak at the start; and the logarithms of that
 * peak's x, of the orbit's ratio, and of the two equilibria. */
enum { ROUNDS, PHASE, SWING, RATIO, LEVEL, UNKNOWNS = LEVEL + 2 };

typedef struct {
    double of[UNKNOWNS];
    double misfit; /* the sum of squares */
    bool settled;
} Guess;

typedef struct {
    double time; /* from 0 to 1 */
    double logarithm;
    uint32_t species;
} Point;

typedef struct {
    const Samples *series[2];
    double zero[2]; /* what stands for it */
    double start, span;
    Point points[2 * FINAL_POINTS]; /* those in use, prey first */
    uint32_t count;
    double misses[UNKNOWNS + 1][2 * FINAL_POINTS]; /* with each unknown nudged, and with none */
    Orbit orbit;
} Fitting;

/* Takes up to `most` samples of each species from the first share of the time. They are picked
 * unevenly, so as not to fall in step with the cycle. */
static void choose_points(Fitting *fitting, double share, uint32_t most) {
    const double end = share < 1 ? fitting->start + share * fitting->span : (double)INFINITY;
    fitting->count = 0;
    for (uint32_t s = 0; s < 2; s++) {
        const Samples *series = fitting->series[s];
        const uint64_t within = samples_before(series, end);
        const uint64_t taken = MIN(within, most);
        for (uint64_t i = 0; i < taken; i++) {
            const uint64_t first = i * within / taken;
            const uint64_t pick = first + scramble(i) % ((i + 1) * within / taken - first);
            fitting->points[fitting->count++] =
                (Point){(series->times[pick] - fitting->start) / fitting->span,
                        log(MAX(series->values[pick], fitting->zero[s])), s};
        }
    }
}

static bool follow(Fitting *fitting, const Guess *guess) {
    return orbit_follow(&fitting->orbit, exp(guess->of[RATIO]), exp(guess->of[SWING]), 0);
}

static double logarithm_at(const Orbit *orbit, const Guess *guess, uint32_t species, double time) {
    return guess->of[LEVEL + species] +
           orbit_at(orbit, species, guess->of[PHASE] + guess->of[ROUNDS] * time);
}

/* The guess's orbit has been followed. */
static double compare(Fitting *fitting, const Guess *guess, uint32_t row) {
    double sum = 0;
    for (uint32_t i = 0; i < fitting->count; i++) {
        const Point *point = &fitting->points[i];
        const double miss =
            point->logarithm - logarithm_at(&fitting->orbit, guess, point->species, point->time);
        fitting->misses[row][i] = miss;
        sum += miss * miss;
    }
    return sum;
}

static double misfit_of(Fitting *fitting, const Guess *guess, uint32_t row) {
    return guess->of[ROUNDS] > 0 && follow(fitting, guess) ? compare(fitting, guess, row)
                                                           : (double)INFINITY;
}

static Guess nudged(Guess guess, uint32_t unknown) {
    guess.of[unknown] += NUDGE;
    return guess;
}

/* The problem whose solution is the Gauss-Newton step. It is empty if an orbit is too wild. */
static LeastSquares linearize(Fitting *fitting, const Guess *guess, uint32_t unknowns) {
    LeastSquares problem = {.unknowns = unknowns};
    bool finite = isfinite(misfit_of(fitting, guess, UNKNOWNS));
    for (uint32_t u = 0; u < unknowns; u++) {
        const Guess near = nudged(*guess, u);
        finite = finite && isfinite(misfit_of(fitting, &near, u));
    }
    for (uint32_t i = 0; finite && i < fitting->count; i++) {
        double slopes[UNKNOWNS];
        for (uint32_t u = 0; u < unknowns; u++) {
            slopes[u] = (fitting->misses[UNKNOWNS][i] - fitting->misses[u][i]) / NUDGE;
        }
        least_squares_add(&problem, slopes, fitting->misses[UNKNOWNS][i]);
    }
    return problem;
}

static Guess stepped(Fitting *fitting, Guess guess, const LeastSquares *problem, double damping) {
    double step[UNKNOWNS] = {0};
    least_squares_solve(problem, damping, step);
    for (uint32_t u = 0; u < UNKNOWNS; u++) {
        guess.of[u] += step[u];
    }
    guess.misfit = misfit_of(fitting, &guess, UNKNOWNS);
    return guess;
}

/* Levenberg and Marquardt's descent, in the first few unknowns. */
static Guess improved(Fitting *fitting, Guess guess, uint32_t unknowns, uint32_t steps) {
    guess.misfit = misfit_of(fitting, &guess, UNKNOWNS);
    guess.settled = false;
    double damping = 0.01;
    for (uint32_t i = 0; i < steps && !guess.settled && isfinite(guess.misfit); i++) {
        const LeastSquares problem = linearize(fitting, &guess, unknowns);
        Guess next = stepped(fitting, guess, &problem, damping);
        while (!(next.misfit < guess.misfit) && damping < 1e4) {
            damping *= 10;
            next = stepped(fitting, guess, &problem, damping);
        }
        const bool settled = !(next.misfit < guess.misfit * (1 - 1e-7));
        guess = next.misfit < guess.misfit ? next : guess;
        guess.settled = settled;
        damping /= 10;
    }
    return guess;
}

static Guess better(Guess first, Guess second) {
    return second.misfit < first.misfit ? second : first;
}

typedef struct {
    double mean, variance; /* of the logarithms */
    uint32_t count;
} Moments;

static Moments moments_of(const Fitting *fitting, uint32_t species) {
    Moments moments = {0};
    for (uint32_t i = 0; i < fitting->count; i++) {
        if (fitting->points[i].species == species) {
            const double off = fitting->points[i].logarithm - moments.mean;
            moments.mean += off / ++moments.count;
            moments.variance += off * (fitting->points[i].logarithm - moments.mean);
        }
    }
    moments.variance /= MAX(moments.count, 1);
    return moments;
}

/* An orbit about as wide, as high and as placed as the points. */
static Guess outline_of(Fitting *fitting) {
    const Moments moments[] = {moments_of(fitting, 0), moments_of(fitting, 1)};
    Guess guess = {.misfit = (double)INFINITY};
    double reach[2];
    for (uint32_t s = 0; s < 2; s++) {
        const double deviation = sqrt(moments[s].variance);
        reach[s] = moments[s].variance / (1 + deviation / 3); /* roughly e^x - 1 - x at the peak */
        guess.of[LEVEL + s] = moments[s].mean + reach[s] / 2;
    }
    guess.of[SWING] = log(log1p(reach[0] + sqrt(2 * reach[0])));
    guess.of[RATIO] = log(reach[0] / reach[1]) / 2;
    return guess;
}

/* The outline at the best phase, and at the best of `paces` paces a quarter of a round apart. */
static Guess placed(Fitting *fitting, Guess outline, double rounds, uint32_t paces) {
    Guess best = outline;
    const bool followed = follow(fitting, &outline);
    for (uint32_t pace = 0; followed && pace < paces; pace++) {
        for (uint32_t phase = 0; phase < PHASES; phase++) {
            outline.of[ROUNDS] = rounds + pace / 4.0;
            outline.of[PHASE] = (double)phase / PHASES;
            outline.misfit = compare(fitting, &outline, UNKNOWNS);
            best = better(best, outline);
        }
    }
    return best;
}

/* Over many rounds a slightly wrong pace fits no better than any other, so this gets the pace from
 * the first few, and then from twice as many each time. */
static Guess grown(Fitting *fitting, Guess outline, double rounds) {
    const double first = 4 / rounds;
    choose_points(fitting, first, SEARCH_POINTS);
    Guess guess = placed(fitting, outline, rounds, 1);
    for (int doublings = 0; ldexp(first, doublings) < 1; doublings++) {
        choose_points(fitting, ldexp(first, doublings), SEARCH_POINTS);
        guess = improved(fitting, guess, PHASE + 1, STEPS_MAX / 6);
    }
    choose_points(fitting, 1, SEARCH_POINTS);
    return improved(fitting, guess, UNKNOWNS, STEPS_MAX);
}

static Guess searched(Fitting *fitting, Guess outline) {
    const Cycle cycle = cycle_of_samples(fitting->series[0], fitting->series[1]);
    Guess best =
        isnan(cycle.period) ? outline : grown(fitting, outline, fitting->span / cycle.period);
    choose_points(fitting, 1, SEARCH_POINTS);
    /* One start in each doubling of the pace, while a round has three samples or more. */
    const uint32_t quarters = MIN(4 * SCANNED_ROUNDS, 4 * (fitting->count / 2) / 3);
    for (uint32_t from = 2; from < quarters; from *= 2) {
        const Guess start = placed(fitting, outline, from / 4.0, MIN(from, quarters - from));
        best = better(best, improved(fitting, start, UNKNOWNS, STEPS_MAX));
    }
    return best;
}

/* The logarithms of a, b, c and d. The guess's orbit has been followed. */
static void rates_of(const Fitting *fitting, const Guess *guess, double rates[RATES]) {
    const double pace = log(fitting->orbit.period * guess->of[ROUNDS]) - log(fitting->span);
    rates[0] = pace + guess->of[RATIO];
    rates[1] = rates[0] - guess->of[LEVEL + 1];
    rates[2] = pace - guess->of[RATIO];
    rates[3] = rates[2] - guess->of[LEVEL];
}

/* The variance of a miss. Misses that follow each other count as fewer, which raises it. */
static double scatter_of(const Fitting *fitting, const Guess *guess) {
    const double *misses = fitting->misses[UNKNOWNS];
    double alike = 0;
    for (uint32_t i = 1; i < fitting->count; i++) {
        alike += misses[i] * misses[i - 1];
    }
    alike = alike > 0 ? alike / guess->misfit : 0;
    return guess->misfit / (fitting->count - UNKNOWNS) * (1 + alike) / (1 - alike);
}

static bool is_determined(Fitting *fitting, const Guess *guess) {
    LeastSquares problem = linearize(fitting, guess, UNKNOWNS);
    const double scatter = scatter_of(fitting, guess);
    double rates[UNKNOWNS + 1][RATES];
    for (uint32_t u = 0; u <= UNKNOWNS; u++) {
        const Guess near = u < UNKNOWNS ? nudged(*guess, u) : *guess;
        follow(fitting, &near);
        rates_of(fitting, &near, rates[u]);
    }
    for (uint32_t r = 0; r < RATES; r++) {
        double solution[UNKNOWNS] = {0};
        for (uint32_t u = 0; u < UNKNOWNS; u++) {
            problem.targets[u] = (rates[u][r] - rates[UNKNOWNS][r]) / NUDGE;
        }
        double variance = least_squares_solve(&problem, 0, solution) ? 0 : (double)NAN;
        for (uint32_t u = 0; u < UNKNOWNS; u++) {
            variance += scatter * problem.targets[u] * solution[u];
        }
        if (!(variance <= MOST_DOUBT * MOST_DOUBT)) {
            return false;
        }
    }
    return true;
}

static double explained_by(const Fitting *fitting, const Guess *guess) {
    const Moments prey = moments_of(fitting, 0);
    const Moments predators = moments_of(fitting, 1);
    return 1 - guess->misfit / (prey.count * prey.variance + predators.count * predators.variance);
}

/* Otherwise the one that swings more could carry the fit alone. */
static bool explains_each(Fitting *fitting, const Guess *guess) {
    double misfits[2] = {0};
    misfit_of(fitting, guess, UNKNOWNS);
    for (uint32_t i = 0; i < fitting->count; i++) {
        const double miss = fitting->misses[UNKNOWNS][i];
        misfits[fitting->points[i].species] += miss * miss;
    }
    bool explains = true;
    for (uint32_t s = 0; s < 2; s++) {
        const Moments moments = moments_of(fitting, s);
        explains = explains && misfits[s] <= (1 - LEAST_IN_EACH) * moments.count * moments.variance;
    }
    return explains;
}

static bool conclude(LotkaVolterra *fit, Fitting *fitting, const Guess *guess, Error *error) {
    const double explained = explained_by(fitting, guess);
    if (!(explained >= LEAST_EXPLAINED) || !explains_each(fitting, guess)) {
        return refuse(error, "the Lotka-Volterra equations explain too little of the variance; "
                             "they need a steady cycle, with the prey named first");
    }
    if (!is_determined(fitting, guess) || !follow(fitting, guess)) {
        return refuse(error, "the counts do not determine the Lotka-Volterra rates");
    }
    if (!guess->settled) {
        return refuse(error, "the Lotka-Volterra fit does not converge");
    }
    double rates[RATES];
    rates_of(fitting, guess, rates);
    for (uint32_t r = 0; r < RATES; r++) {
        rates[r] = exp(rates[r]);
        if (!isnormal(rates[r])) {
            return refuse(error, "the Lotka-Volterra rates are out of range in these units");
        }
    }
    *fit = (LotkaVolterra){.prey_growth = rates[0],
                           .predation = rates[1],
                           .predator_death = rates[2],
                           .conversion = rates[3],
                           .start = fitting->start,
                           .prey = exp(logarithm_at(&fitting->orbit, guess, 0, 0)),
                           .predators = exp(logarithm_at(&fitting->orbit, guess, 1, 0)),
                           .explained = explained};
    return true;
}

static bool take_series(Fitting *fitting, uint32_t species, const Samples *series, Error *error) {
    const char *name = species ? "predators" : "prey";
    uint32_t times = 0;
    bool varies = false;
    double least = (double)INFINITY;
    for (uint32_t i = 0; i < series->count; i++) {
        const double value = series->values[i];
        if (value < 0) {
            return refuse(error, "a fit needs counts, and the %s are %g at time %g", name, value,
                          series->times[i]);
        }
        times += i == 0 || series->times[i] > series->times[i - 1];
        varies = varies || value != series->values[0];
        least = value > 0 ? MIN(least, value) : least;
    }
    if (times < FEWEST_POINTS) {
        return refuse(error, "a fit needs counts at %d times or more, and the %s have %u",
                      FEWEST_POINTS, name, times);
    }
    fitting->series[species] = series;
    fitting->zero[species] = least / 2;
    return varies || refuse(error, "a fit needs counts that change, and the %s never do", name);
}

static double end_of(const Samples *series) {
    return series->times[series->count - 1];
}

bool lotka_volterra_fit(LotkaVolterra *fit, const Samples *prey, const Samples *predators,
                        Error *error) {
    Fitting *fitting = allocate(1, sizeof *fitting);
    bool fitted = take_series(fitting, 0, prey, error) && take_series(fitting, 1, predators, error);
    if (fitted) {
        fitting->start = MIN(prey->times[0], predators->times[0]);
        fitting->span = MAX(end_of(prey), end_of(predators)) - fitting->start;
        choose_points(fitting, 1, FINAL_POINTS);
        Guess guess = searched(fitting, outline_of(fitting));
        choose_points(fitting, 1, FINAL_POINTS);
        guess = improved(fitting, guess, UNKNOWNS, STEPS_MAX / 3);
        fitted = conclude(fit, fitting, &guess, error);
    }
    free(fitting);
    return fitted;
}

void lotka_volterra_trace(const LotkaVolterra *fit, double end, uint32_t count, double *prey,
                          double *predators) {
    const double levels[] = {fit->predator_death / fit->conversion,
                             fit->prey_growth / fit->predation};
    const double pace = sqrt(fit->prey_growth) * sqrt(fit->predator_death);
    Orbit *orbit = allocate(1, sizeof *orbit);
    const bool followed = orbit_follow(orbit, fit->prey_growth / pace, log(fit->prey / levels[0]),
                                       log(fit->predators / levels[1]));
    for (uint32_t i = 0; i < count; i++) {
        const double time = (end - fit->start) * pace * i / MAX(count - 1, 1);
        prey[i] =
            followed ? levels[0] * exp(orbit_at(orbit, 0, time / orbit->period)) : (double)NAN;
        predators[i] =
            followed ? levels[1] * exp(orbit_at(orbit, 1, time / orbit->period)) : (double)NAN;
    }
    free(orbit);
}
