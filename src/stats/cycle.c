#include "stats/cycle.h"

#include "stats/even_rows.h"
#include "stats/spectrum.h"
#include "stats/wave_fit.h"

#include <math.h>
#include <stdlib.h>

enum { FEWEST_ROWS = 12, PASSES_MAX = 16 };

#define NO_CYCLE ((Cycle){(double)NAN, (double)NAN})
#define LONG_GAP 8.0        /* usual gaps */
#define SHORTEST_PERIOD 3.0 /* rows */
#define FEWEST_ROUNDS 1.8
#define WANDER 0.2       /* half the width of a band, as a share of its frequency */
#define BAND_STEP 1.05   /* from the frequency of one to that of the next */
#define SURROUNDINGS 4.0 /* how far they reach from a band, as a factor of its frequency */
#define CLEARANCE 0.75   /* rounds; a pure wave spills this far */

/* Bands overlap and are not independent, so these are set by trial: together they let through
 * about 1% of pairs of random walks or of white noise, at the worst length. */
#define COHERENCE 0.8 /* the part of its power that a cycle need have in common */
#define EVIDENCE_IN_CHANGES 3.3
#define EVIDENCE_IN_LEVELS 4.5
#define EVIDENCE_IN_EACH 2.8 /* and the log of the rounds, as more bands have more chances */
#define PLAIN_WAVE 10.0      /* times the power of its surroundings */
#define LOPSIDED 3.0         /* times the other series' such ratio */
#define WARINESS 4.0         /* the further evidence that is then asked */

#define FEW_ROUNDS 3.0
#define LEAST_REPETITION 0.2
#define LEAST_SPREAD 0.15

static double shared_in(Band band) {
    return hypot(band.in_step, band.out_of_step);
}

/* The logarithm of the likelihood ratio for what the two share in the band being above the power
 * of the rest. Series that drift in step share much at every frequency, so that raises the bar. */
static double joint_evidence(Band band, Band rest) {
    const double bar = sqrt(rest.power[0] * rest.power[1] + 3 * rest.in_step * rest.in_step);
    const double ratio = shared_in(band) / band.width / (COHERENCE * bar / rest.width);
    const double both = band.width + rest.width;
    const double pooled = (band.width * ratio + rest.width) / both;
    return ratio > 1 ? 2 * (both * log(pooled) - band.width * log(ratio)) : 0;
}

/* Minus the logarithm of the chance that one series' noise would follow the other so well. */
static double own_evidence(Band band, Band rest, uint32_t series) {
    const double following = shared_in(band) * shared_in(band) / band.power[1 - series];
    return rest.width * log1p(following / rest.power[series]);
}

/* One series has a plain wave, which would carry the joint evidence alone. */
static bool is_lopsided(Band band, Band rest) {
    const double first = band.power[0] / band.width / (rest.power[0] / rest.width);
    const double second = band.power[1] / band.width / (rest.power[1] / rest.width);
    return MAX(first, second) > MAX(PLAIN_WAVE, LOPSIDED * MIN(first, second));
}

static bool stands_out(Band band, Band rest, double rounds, double evidence) {
    if (!(rest.width >= 0.5 && rest.power[0] > 0 && rest.power[1] > 0)) {
        return false;
    }
    const double each = EVIDENCE_IN_EACH + log(rounds) + (is_lopsided(band, rest) ? WARINESS : 0);
    return joint_evidence(band, rest) > evidence && own_evidence(band, rest, 0) > each &&
           own_evidence(band, rest, 1) > each;
}

static Band band_round(const Spectrum *spectrum, double rounds) {
    const double half = MAX(WANDER * rounds, 0.5);
    return spectrum_band(spectrum, rounds - half, rounds + half);
}

static double clearance_of(double rounds) {
    return MAX(WANDER * rounds, CLEARANCE);
}

/* The changes of a random walk have the same power at every frequency. */
static bool shows_in_changes(const Spectrum *changes, double rounds) {
    const Band slower = spectrum_band(changes, 0.5, rounds - clearance_of(rounds));
    const Band faster =
        spectrum_band(changes, rounds + clearance_of(rounds), rounds * SURROUNDINGS);
    return stands_out(band_round(changes, rounds), band_sum(slower, faster, 1), rounds,
                      EVIDENCE_IN_CHANGES);
}

/* Neither drift nor noise has more power at one frequency than below it. This finds the cycles
 * whose changes are swamped by noise, or by the overtones of a crash. */
static bool shows_in_levels(const Spectrum *levels, double rounds) {
    const Band slower =
        spectrum_band(levels, MAX(rounds / SURROUNDINGS, CLEARANCE), rounds - clearance_of(rounds));
    return stands_out(band_round(levels, rounds), slower, rounds, EVIDENCE_IN_LEVELS);
}

/* The rounds over all the rows of the strongest band that stands out, or 0. */
static double strongest_band(const EvenRows *rows, double fewest, double most) {
    Spectrum levels = spectrum_make(rows->values, rows->count, false);
    Spectrum changes = spectrum_make(rows->values, rows->count, true);
    double best = 0;
    double strongest = 0;
    for (uint32_t i = 0; fewest * pow(BAND_STEP, i) <= most; i++) {
        const double rounds = fewest * pow(BAND_STEP, i);
        const Band band = band_round(&levels, rounds);
        const double strength = shared_in(band) / band.width;
        if (strength > strongest &&
            (shows_in_changes(&changes, rounds) || shows_in_levels(&levels, rounds))) {
            strongest = strength;
            best = rounds;
        }
    }
    spectrum_free(&levels);
    spectrum_free(&changes);
    return best;
}

/* How far each run of `reach` rows is above the run before, about a mean of 0 and in standard
 * deviations. The caller frees them. */
static double *slopes_of(const double *values, uint32_t reach, uint32_t count) {
    double *slopes = allocate(count, sizeof *slopes);
    double sum = 0;
    for (uint32_t i = 0; i + 1 < count; i++) {
        slopes[i + 1] = slopes[i] + values[i] - 2 * values[i + reach] + values[i + 2 * reach];
        sum += slopes[i + 1];
    }
    double squares = 0;
    for (uint32_t i = 0; i < count; i++) {
        slopes[i] -= sum / count;
        squares += slopes[i] * slopes[i];
    }
    for (uint32_t i = 0; i < count; i++) {
        slopes[i] /= sqrt(squares / count);
    }
    return slopes;
}

/* The correlation with those one period later. */
static double repetition_of(const double *slopes, uint32_t count, uint32_t period) {
    double sum = 0;
    for (uint32_t i = period; i < count; i++) {
        sum += slopes[i] * slopes[i - period];
    }
    return sum / (count - period);
}

/* The mean square outside the liveliest stretch. */
static double spread_of(const double *slopes, uint32_t count, uint32_t stretch) {
    double inside = 0;
    double most = 0;
    for (uint32_t i = 0; i < count; i++) {
        inside += slopes[i] * slopes[i];
        inside -= i >= stretch ? slopes[i - stretch] * slopes[i - stretch] : 0;
        most = MAX(most, inside);
    }
    return (count - most) / (count - stretch);
}

/* One hump fills a band too. Few rounds must resemble each other; of more, which may wander, it is
 * enough that one does not hold all the movement. The period is in rows. */
static bool recurs(const EvenRows *rows, double period) {
    if (!(rows->count >= FEWEST_ROUNDS * period)) {
        return false;
    }
    const bool few = rows->count <= FEW_ROUNDS * period;
    const uint32_t reach = (uint32_t)MAX(lround(period / 5), 1);
    const uint32_t count = rows->count - 2 * reach + 1;
    double measures[2];
    for (uint32_t s = 0; s < 2; s++) {
        double *slopes = slopes_of(rows->values[s], reach, count);
        measures[s] = few ? repetition_of(slopes, count, (uint32_t)lround(period))
                          : spread_of(slopes, count, (uint32_t)(1.25 * period));
        free(slopes);
    }
    return few ? (measures[0] + measures[1]) / 2 > LEAST_REPETITION
               : MIN(measures[0], measures[1]) > LEAST_SPREAD;
}

/* Among the periods from `shortest` to the mean length of a piece. */
static Cycle cycle_in(const Samples series[2], const EvenRows *rows, double shortest) {
    const double rounds = strongest_band(rows, MAX(FEWEST_ROUNDS, rows->pieces),
                                         rows->count / MAX(SHORTEST_PERIOD, shortest / rows->step));
    const Cycle cycle = rounds > 0 ? wave_fit(series, rows->count / rounds * rows->step) : NO_CYCLE;
    return recurs(rows, cycle.period / rows->step) ? cycle : NO_CYCLE;
}

static Samples part_beside(const Samples *samples, const Samples *other) {
    return other->count ? samples_between(samples, other->times[0], other->times[other->count - 1])
                        : *other;
}

/* Long gaps are first cut out, to look for periods that fit between them. Each further pass
 * bridges longer gaps, and looks for longer periods. */
Cycle cycle_of_samples(const Samples *eaten, const Samples *eater) {
    const Samples series[] = {part_beside(eaten, eater), part_beside(eater, eaten)};
    const double usual = fmax(usual_gap(&series[0]), usual_gap(&series[1]));
    bool more = MIN(series[0].count, series[1].count) >= FEWEST_ROWS && isnormal(usual);
    Cycle cycle = NO_CYCLE;
    double searched = 0; /* the longest period so far */
    for (int pass = 0; more && pass < PASSES_MAX; pass++) {
        EvenRows rows = even_rows_make(series, ldexp(LONG_GAP * usual, 2 * pass), searched / 8);
        const double piece = rows.count * rows.step / rows.pieces;
        if (rows.count >= FEWEST_ROWS && piece > searched) {
            cycle = cycle_in(series, &rows, searched);
            searched = piece;
        }
        more = rows.pieces > 1 && isnan(cycle.period);
        even_rows_free(&rows);
    }
    return cycle;
}

Cycle cycle_find(const double *leader, const double *follower, size_t stride, uint32_t count) {
    double *times = allocate(3 * (size_t)count + 1, sizeof(double));
    double *eaten = times + count;
    double *eater = eaten + count;
    for (uint32_t i = 0; i < count; i++) {
        times[i] = i;
        eaten[i] = leader[i * stride];
        eater[i] = follower[i * stride];
    }
    const Cycle cycle =
        cycle_of_samples(&(Samples){times, eaten, count}, &(Samples){times, eater, count});
    free(times);
    return cycle;
}
