/* Gives an animal of the flock model the multipliers that it could otherwise only inherit. */
#ifndef TESTS_MODEL_KNACKS_H
#define TESTS_MODEL_KNACKS_H

#include "sim/world.h"

/* The model's traits, in the order of their columns. */
enum { PREY_SPEED_TRAIT, VIGILANCE_TRAIT, FLOCKING_TRAIT, PREDATOR_SPEED_TRAIT, FLOCK_TRAITS };

typedef struct {
    double speed, vigilance, flocking;
} Knacks;

/* Returns the animal's id. */
uint64_t endow(World *world, Animal *animal, Knacks knacks);

#endif
