#include "sim/contest.h"

#include <stdlib.h>

void contest_reserve(Contest *contest, uint32_t claimants, uint32_t prizes) {
    contest_free(contest);
    contest->claims = allocate(claimants, sizeof *contest->claims);
    contest->leaders = allocate(prizes, sizeof *contest->leaders);
}

void contest_free(Contest *contest) {
    free(contest->claims);
    free(contest->leaders);
    *contest = (Contest){0};
}

static bool beats(const Claim *claim, const Claim *rival) {
    return claim->distance != rival->distance ? claim->distance < rival->distance
                                              : claim->lot < rival->lot;
}

void contest_enter(Contest *contest, Claim claim) {
    uint32_t *leader = &contest->leaders[claim.prize];
    if (*leader == 0) {
        contest->claims[contest->count++] = claim;
        *leader = contest->count;
    } else if (beats(&claim, &contest->claims[*leader - 1])) {
        contest->claims[*leader - 1] = claim;
    }
}

uint32_t contest_settle(Contest *contest) {
    const uint32_t winners = contest->count;
    for (uint32_t i = 0; i < winners; i++) {
        contest->leaders[contest->claims[i].prize] = 0;
    }
    contest->count = 0;
    return winners;
}
