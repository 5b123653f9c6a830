/* Random numbers. Each is a function of (seed, step, animal, purpose), so no draw depends on
 * which draws came before it. Every run ever published depends on these exact bits. */
#ifndef SIM_DICE_H
#define SIM_DICE_H

#include "base/hash.h"
#include "sim/space.h"

/* The draws of one animal, for one purpose, in one step. */
typedef struct {
    uint64_t key;
    uint64_t rolls;
} Dice;

static inline uint64_t dice_bits(Dice *dice) {
    return stir(dice->key, dice->rolls++);
}

/* Uniform in [0, 1). */
static inline double dice_unit(Dice *dice) {
    return (double)(int64_t)(dice_bits(dice) >> 11) * 0x1p-53;
}

static inline double dice_between(Dice *dice, double low, double high) {
    return low + (high - low) * dice_unit(dice);
}

static inline uint32_t dice_below(Dice *dice, uint32_t count) {
    return (uint32_t)(((dice_bits(dice) >> 32) * count) >> 32);
}

/* Uniform in (-1, 1) on each axis, symmetric about zero and never zero. */
static inline Vec dice_in_square(Dice *dice) {
    const uint64_t bits = dice_bits(dice);
    const int32_t x = (int32_t)(bits >> 40) | 1;
    const int32_t y = (int32_t)(bits & 0xffffff) | 1;
    return (Vec){(float)(x - 0x800000) * 0x1p-23F, (float)(y - 0x800000) * 0x1p-23F};
}

static inline Vec dice_in_disc(Dice *dice) {
    Vec point = dice_in_square(dice);
    while (vec_square(point) > 1) {
        point = dice_in_square(dice);
    }
    return point;
}

static inline Vec dice_direction(Dice *dice) {
    return vec_unit(dice_in_disc(dice));
}

static inline Place dice_place(Dice *dice) {
    const uint64_t bits = dice_bits(dice);
    return (Place){(int32_t)(bits >> (64 - SPACE_BITS)), (int32_t)(bits & (SPACE_SPAN - 1))};
}

#endif
