#include "stats/wave_fit.h"

#include "stats/least_squares.h"

#include <math.h>
#include <stdlib.h>

enum { STRETCH_ROUNDS = 3, STRETCHES_MAX = 512, POINTS_MAX = 96, SCAN_STEPS = 6, HALVINGS = 10 };
enum { MEAN, SLOPE, COSINE, SINE, TERMS };

#define CLOSE 0.0317 /* periods; just over STRETCH_ROUNDS / POINTS_MAX */
#define REACH 0.3    /* of the search, in the logarithm of the pace */

/* Times are in rough periods from its middle. */
typedef struct {
    double times[POINTS_MAX], values[POINTS_MAX];
    uint32_t count;
} Stretch;

typedef struct {
    Stretch (*pairs)[2];
    uint32_t count;
} Stretches;

static double size_of(const Samples *samples) {
    double size = 0;
    for (uint32_t i = 0; i < samples->count; i++) {
        size = MAX(size, fabs(samples->values[i]));
    }
    return size;
}

/* Samples that are close together are averaged, and the straight-line trend is taken out. */
static Stretch stretch_of(const Samples *samples, double middle, double period, double size) {
    const double half = STRETCH_ROUNDS / 2.0 * (1 + 1e-6);
    const Samples part = samples_between(samples, middle - half * period, middle + half * period);
    Stretch stretch = {0};
    LeastSquares line = {.unknowns = SLOPE + 1};
    for (uint32_t i = 0; i < part.count && stretch.count < POINTS_MAX; stretch.count++) {
        const uint32_t first = i;
        double time = 0;
        double value = 0;
        for (; i < part.count && (part.times[i] - part.times[first]) / period < CLOSE; i++) {
            time += (part.times[i] - middle) / period;
            value += part.values[i] / size;
        }
        stretch.times[stretch.count] = time /= i - first;
        stretch.values[stretch.count] = value /= i - first;
        least_squares_add(&line, (double[TERMS]){1, time}, value);
    }
    double trend[TERMS] = {0};
    least_squares_solve(&line, 0, trend);
    for (uint32_t i = 0; i < stretch.count; i++) {
        stretch.values[i] -= trend[MEAN] + trend[SLOPE] * stretch.times[i];
    }
    return stretch;
}

/* They overlap by half or more, unless that would make too many: then they start at samples
 * spread over the series. */
static Stretches stretches_of(const Samples series[2], double period) {
    const Samples *first = &series[0];
    const double length = STRETCH_ROUNDS * period;
    const double room = MAX(first->times[first->count - 1] - first->times[0] - length, 0);
    const double hops = ceil(2 * room / length);
    const double sizes[] = {size_of(&series[0]), size_of(&series[1])};
    Stretches stretches = {.count = (uint32_t)MIN(hops + 1, STRETCHES_MAX)};
    stretches.pairs = allocate(stretches.count, sizeof *stretches.pairs);
    for (uint32_t i = 0; i < stretches.count; i++) {
        const double start = hops < STRETCHES_MAX
                                 ? first->times[0] + room * i / MAX(hops, 1)
                                 : first->times[(uint64_t)i * first->count / STRETCHES_MAX];
        for (uint32_t s = 0; s < 2; s++) {
            stretches.pairs[i][s] = stretch_of(&series[s], start + length / 2, period, sizes[s]);
        }
    }
    return stretches;
}

/* Its two parts are scaled so that their squares add up to the sum of squares that it explains. */
typedef struct {
    double cosine, sine;
} Wave;

static Wave wave_in(const Stretch *stretch, double pace) {
    LeastSquares problem = {.unknowns = TERMS};
    for (uint32_t i = 0; i < stretch->count; i++) {
        const double time = stretch->times[i];
        const double angle = 2 * PI * pace * time;
        least_squares_add(&problem, (double[]){1, time, cos(angle), sin(angle)},
                          stretch->values[i]);
    }
    double wave[TERMS] = {0};
    if (stretch->count <= TERMS || !least_squares_solve(&problem, 0, wave)) {
        return (Wave){0};
    }
    const double explained =
        wave[COSINE] * problem.targets[COSINE] + wave[SINE] * problem.targets[SINE];
    const double scale = explained > 0 ? sqrt(explained) / hypot(wave[COSINE], wave[SINE]) : 0;
    return (Wave){wave[COSINE] * scale, wave[SINE] * scale};
}

typedef struct {
    double shift; /* the logarithm of the pace over the rough one */
    double strength;
    double in_step, out_of_step;
} Trial;

static Trial trial_of(const Stretches *stretches, double shift) {
    Trial trial = {.shift = shift};
    for (uint32_t i = 0; i < stretches->count; i++) {
        const Wave leader = wave_in(&stretches->pairs[i][0], exp(shift));
        const Wave follower = wave_in(&stretches->pairs[i][1], exp(shift));
        trial.in_step += leader.cosine * follower.cosine + leader.sine * follower.sine;
        trial.out_of_step += leader.cosine * follower.sine - leader.sine * follower.cosine;
        trial.strength += hypot(leader.cosine, leader.sine) * hypot(follower.cosine, follower.sine);
    }
    return trial;
}

static Trial stronger(Trial best, const Stretches *stretches, double shift) {
    const Trial trial = fabs(shift) <= REACH ? trial_of(stretches, shift) : best;
    return trial.strength > best.strength ? trial : best;
}

Cycle wave_fit(const Samples series[2], double rough_period) {
    const Stretches stretches = stretches_of(series, rough_period);
    Trial best = trial_of(&stretches, 0);
    for (int i = -SCAN_STEPS / 2; i <= SCAN_STEPS / 2; i++) {
        best = stronger(best, &stretches, i * REACH / (SCAN_STEPS + 1) * 2);
    }
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = best.shift;
        const double step = ldexp(REACH / (SCAN_STEPS + 1), -i);
        best = stronger(stronger(best, &stretches, middle - step), &stretches, middle + step);
    }
    free(stretches.pairs);
    const double period = best.strength > 0 ? rough_period / exp(best.shift) : (double)NAN;
    const double share = atan2(best.out_of_step, best.in_step) / (2 * PI);
    /* Series in step have a lag of 0 and not of a whole period, whichever way they are rounded. */
    return (Cycle){period, period * (share < -1e-6 ? share + 1 : MAX(share, 0))};
}
