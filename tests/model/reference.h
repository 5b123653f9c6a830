/* The flock model's step up to the burning of energy, written as plainly as it can be: one animal
 * against every other, with no grid and no lanes. The model must agree with it to the last bit. */
#ifndef TESTS_MODEL_REFERENCE_H
#define TESTS_MODEL_REFERENCE_H

#include "stage.h"
#include "traits.h"

enum { REFERENCE_IDS = 4096 };

typedef struct {
    uint64_t digests_until[REFERENCE_IDS]; /* the step, by id */
    Traits traits[REFERENCE_IDS];          /* by id */
    Snapshot before, after;
} Reference;

/* Takes `before` from the world, and the multipliers of the animals that are new in it. */
void reference_observe(Reference *reference, const World *world);

/* Works out `after` from `before`. The dead stay in it with their fates, and nothing is born.
 * `world` has taken the same step, and gives only the settings, the sites' places and the dice. */
void reference_step(Reference *reference, const World *world);

#endif
