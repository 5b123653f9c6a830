/* Every change to a world is an action, applied between steps. */
#ifndef PLAY_ACTION_H
#define PLAY_ACTION_H

#include "play/setup.h"

typedef enum {
    ACTION_SCENARIO,
    ACTION_SEED,
    ACTION_RESTART,
    ACTION_SET,
    ACTION_ADD,
    ACTION_FEED,
    ACTION_REMOVE,
    ACTION_GENOME,
    ACTION_TYPES
} ActionType;

/* Each type uses the fields that its command names. Lengths are in world units. */
typedef struct {
    ActionType type;
    uint32_t species; /* NONE for all */
    double amount;    /* a count, a seed or a setting's value */
    bool percent;
    bool placed;
    double x, y, radius;
    const Setting *setting;
    const Input *scenario;
    const Genome *genome; /* NULL for random ones */
} Action;

#endif
