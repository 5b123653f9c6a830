/* A web's step up to the burning of energy, written as plainly as it can be: one animal
 * against every other, with no grid and no lanes. The model must agree with it to the last bit. */
#ifndef TESTS_MODEL_REFERENCE_H
#define TESTS_MODEL_REFERENCE_H

#include "stage.h"
#include "traits.h"

enum { REFERENCE_IDS = 4096 };

typedef struct {
    Traits traits;
    uint64_t fasts_until, health_since; /* steps */
    uint8_t health;
} Life;

typedef struct {
    Life lives[REFERENCE_IDS]; /* by id */
    Snapshot before, after;
} Reference;

/* Takes `before` from the world, and the multipliers of the animals that are new in it. */
void reference_observe(Reference *reference, const World *world);

/* Works out `after` from `before`. The dead stay in it with their fates, and nothing is born.
 * `world` has taken the same step, and gives only the settings, the sites' places, the map and the
 * dice. Food gains `ripening` steps, which is 1 without seasons. */
void reference_step(Reference *reference, const World *world, int32_t ripening);

#endif
