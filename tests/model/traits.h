/* Gives an animal of the flock model the multipliers that it could otherwise only inherit. */
#ifndef TESTS_MODEL_TRAITS_H
#define TESTS_MODEL_TRAITS_H

#include "sim/world.h"

/* The model's traits, in the order of their columns. */
enum { PREY_SPEED_TRAIT, VIGILANCE_TRAIT, FLOCKING_TRAIT, PREDATOR_SPEED_TRAIT, FLOCK_TRAITS };

typedef struct {
    double speed, vigilance, flocking;
} Traits;

/* Returns the animal's id. */
uint64_t endow(World *world, Animal *animal, Traits traits);

#endif
