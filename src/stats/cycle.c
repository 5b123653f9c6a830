#include "stats/cycle.h"

#include <math.h>
#include <stdlib.h>

#define FEWEST_CYCLES 2.5
#define SHORTEST_PERIOD 4.0 /* samples */
#define LEAST_SHARE 0.25    /* the geometric mean for the two series */
#define LEAST_BALANCE 0.05  /* likewise, of the weaker half's amplitude to the other's */

/* One series of white noise passes about once in e to this power, and both have to. */
#define SIGNIFICANCE 8.0

typedef struct {
    double *values; /* with their straight-line trend taken out */
    uint32_t count;
    double variance;
    double jitter; /* the part of the variance that is new in each sample */
} Signal;

static Signal signal_of(const double *samples, size_t stride, uint32_t count) {
    Signal signal = {.values = allocate(count, sizeof(double)), .count = count};
    const double middle = (count - 1) / 2.0;
    double mean = 0;
    double slope = 0;
    for (uint32_t i = 0; i < count; i++) {
        mean += samples[i * stride] / count;
        slope += samples[i * stride] * (i - middle) * 12 / (count * ((double)count * count - 1));
    }
    for (uint32_t i = 0; i < count; i++) {
        const double value = signal.values[i] = samples[i * stride] - mean - slope * (i - middle);
        const double change = i ? value - signal.values[i - 1] : 0;
        signal.variance += value * value / count;
        signal.jitter += change * change / 2 / count;
    }
    /* What rounding leaves of a straight line is no signal. */
    signal.variance = signal.variance > 1e-18 * (mean * mean + 1) ? signal.variance : 0;
    return signal;
}

typedef struct {
    double variance, phase;
} Wave;

/* The sine wave in the signal that goes round this many times over it, by Goertzel's recurrence. */
static Wave wave_of(const Signal *signal, double cycles) {
    const double turn = 2 * PI * cycles / signal->count;
    const double factor = 2 * cos(turn);
    double last = 0;
    double before = 0;
    for (uint32_t i = 0; i < signal->count; i++) {
        const double next = signal->values[i] - before + factor * last;
        before = last;
        last = next;
    }
    const double real = (last - before * cos(turn)) / signal->count;
    const double imaginary = before * sin(turn) / signal->count;
    return (Wave){2 * (real * real + imaginary * imaginary), atan2(imaginary, real)};
}

/* The number of cycles at which the two have the most in common. */
static double strongest(const Signal signals[2], double from, double to, double step) {
    double best = from;
    double most = 0;
    for (uint32_t i = 0; from + i * step <= to; i++) {
        const double cycles = from + i * step;
        const double both =
            wave_of(&signals[0], cycles).variance * wave_of(&signals[1], cycles).variance;
        best = both > most ? cycles : best;
        most = MAX(most, both);
    }
    return best;
}

/* Of the variance that is not jitter; 0 for a wave that white noise might have made. */
static double share_of(const Signal *signal, Wave wave) {
    const double by_chance = 1 - exp(-2 * (log(signal->count) + SIGNIFICANCE) / signal->count);
    return signal->variance > 0 && wave.variance > by_chance * signal->variance
               ? wave.variance / MAX(signal->variance - signal->jitter, wave.variance)
               : 0;
}

/* The variance of the wave of this period in the first half of a series, over that in the last. */
static double fading_of(const Signal *signal, double period) {
    const uint32_t half = signal->count / 2;
    const Signal first = signal_of(signal->values, 1, half);
    const Signal last = signal_of(signal->values + signal->count - half, 1, half);
    const double fading =
        wave_of(&first, half / period).variance / wave_of(&last, half / period).variance;
    free(first.values);
    free(last.values);
    return fading;
}

/* A single boom near one end has much of a wave in it, but leaves none in the other half. */
static bool lasts(const Signal signals[2], double period) {
    const double balance =
        pow(fading_of(&signals[0], period) * fading_of(&signals[1], period), 0.25);
    return balance >= LEAST_BALANCE && balance <= 1 / LEAST_BALANCE;
}

Cycle cycle_find(const double *leader, const double *follower, size_t stride, uint32_t count) {
    Cycle cycle = {(double)NAN, (double)NAN};
    if (count < FEWEST_CYCLES * SHORTEST_PERIOD) {
        return cycle;
    }
    const Signal signals[] = {signal_of(leader, stride, count), signal_of(follower, stride, count)};
    const double rough = strongest(signals, 1, count / SHORTEST_PERIOD, 0.25);
    const double cycles = strongest(signals, rough - 0.25, rough + 0.25, 0.005);
    const Wave leading = wave_of(&signals[0], cycles);
    const Wave following = wave_of(&signals[1], cycles);
    const double share = sqrt(share_of(&signals[0], leading) * share_of(&signals[1], following));
    if (cycles >= FEWEST_CYCLES && share >= LEAST_SHARE && lasts(signals, count / cycles)) {
        cycle.period = count / cycles;
        cycle.lag = fmod((leading.phase - following.phase) / (2 * PI) + 1, 1) * cycle.period;
    }
    free(signals[0].values);
    free(signals[1].values);
    return cycle;
}

Cycle cycle_of_samples(const Samples *eaten, const Samples *eater) {
    const uint32_t count = MIN(MIN(eaten->count, eater->count), 1024);
    if (count < 2) {
        return (Cycle){(double)NAN, (double)NAN};
    }
    double rows[1024][2];
    const double step = (eaten->times[eaten->count - 1] - eaten->times[0]) / (count - 1);
    for (uint32_t i = 0; i < 2 * count; i++) {
        const Samples *series = i % 2 ? eater : eaten;
        const uint32_t at = samples_before(series, eaten->times[0] + (i / 2 - 0.01) * step);
        rows[i / 2][i % 2] = series->values[MIN(at, series->count - 1)];
    }
    const Cycle cycle = cycle_find(&rows[0][0], &rows[0][1], 2, count);
    return (Cycle){cycle.period * step, cycle.lag * step};
}
