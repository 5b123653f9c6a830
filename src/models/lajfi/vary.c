/* Mutants for breeding by hand. No step depends on this, so it may use any mathematics. */
#include "state.h"

#include <string.h>

#define SMOOTHEST 30.0 /* beyond which a power changes nothing that can be seen */

static double signed_size(Dice *dice) {
    return dice_between(dice, 0.4, 1) * (dice_below(dice, 2) ? 1 : -1);
}

/* A circle has no lobes for its powers to shape, so it gets some. */
static void vary_profile(double *lobes, double powers[3], double strength, Dice *dice) {
    const double factor = exp(0.6 * strength * signed_size(dice));
    switch (*lobes == 0 ? 0 : dice_below(dice, 7)) {
    case 0:
    case 1:
        *lobes = *lobes == 0 ? 2 + dice_below(dice, 6)
                             : fabs(*lobes + round(signed_size(dice) * (1.3 + 2 * strength)));
        break;
    case 2:
    case 3:
        powers[0] *= factor;
        break;
    case 4:
    case 5:
        powers[1] *= factor;
        powers[2] *= factor;
        break;
    default:
        powers[1 + dice_below(dice, 2)] *= factor;
    }
    for (size_t i = 0; i < 3; i++) {
        powers[i] = fmin(powers[i], SMOOTHEST);
    }
}

/* A new segment starts as a copy of the first. */
static void vary_segments(double *genes, Dice *dice) {
    const size_t old = (size_t)genes[SEGMENTS];
    const size_t count = (old + 1 + (dice_below(dice, 3) == 0 ? 2 : 0)) % 4;
    if (count > MAX(old, 1)) {
        memcpy(genes + (count - 1) * SEGMENT_GENES, genes, SEGMENT_GENES * sizeof *genes);
    }
    genes[SEGMENTS] = old == 3 && count == RADIAL ? 2 : (double)count;
    genes[M1_1] = genes[SEGMENTS] == RADIAL ? fmax(genes[M1_1], 3) : genes[M1_1];
}

static void vary_once(double *genes, double strength, Dice *dice) {
    const uint32_t segments = (uint32_t)fmax(genes[SEGMENTS], 1);
    double *segment =
        genes + (size_t)SEGMENT_GENES * (dice_below(dice, 2) ? 0 : dice_below(dice, segments));
    const uint32_t luck = dice_below(dice, 20);
    if (luck == 0) {
        vary_segments(genes, dice);
    } else if (luck < 6 && genes[SEGMENTS] != 1) {
        const uint32_t which = LEVELS + dice_below(dice, 3);
        genes[which] += which == SCALE ? 0.12 * signed_size(dice) : (dice_below(dice, 3) ? 1 : -1);
    } else if (dice_below(dice, 2)) {
        vary_profile(&segment[M1_1], &segment[N1_1], strength, dice);
    } else {
        vary_profile(&segment[M2_1], &segment[N1B_1], strength, dice);
    }
}

Genome lajfi_vary(const Genome *genome, double strength, Dice *dice) {
    Genome mutant = *genome;
    for (uint32_t changes = 1 + (uint32_t)(strength + dice_unit(dice)); changes > 0; changes--) {
        vary_once(mutant.genes, strength, dice);
    }
    mutant.genes[RED + dice_below(dice, 3)] += 0.22 * strength * signed_size(dice);
    for (uint32_t i = 0; i < GENES_MAX; i++) {
        const Setting *row = &gene_rows[i];
        mutant.genes[i] = round(CLAMP(mutant.genes[i], row->min, row->max) * GENE_UNIT) / GENE_UNIT;
    }
    return mutant;
}
