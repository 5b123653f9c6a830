/* Fair ways to choose among animals, in which a place in a list counts for nothing. */
#ifndef SIM_CONTEST_H
#define SIM_CONTEST_H

#include "base/sort.h"

typedef struct {
    uint32_t claimant, prize;
    float distance; /* or its square */
    uint64_t lot;
} Claim;

/* Gives each prize to its nearest claimant, and an exact tie to the lowest lot. */
typedef struct {
    Claim *claims;
    uint32_t count;
    uint32_t *leaders; /* for each prize, 1 + the index of its best claim, or 0 */
} Contest;

void contest_reserve(Contest *contest, uint32_t claimants, uint32_t prizes);
void contest_free(Contest *contest);
void contest_enter(Contest *contest, Claim claim);

/* Returns the number of winners, which are the first in `claims`, and starts afresh. */
uint32_t contest_settle(Contest *contest);

#endif
