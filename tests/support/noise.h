/* Noise for made-up measurements. */
#ifndef SUPPORT_NOISE_H
#define SUPPORT_NOISE_H

#include "sim/dice.h"

/* Normal, with a mean of 0 and a deviation of 1. */
static inline double gauss(Dice *dice) {
    const double radius = sqrt(-2 * log(1 - dice_unit(dice)));
    return radius * cos(2 * PI * dice_unit(dice));
}

#endif
