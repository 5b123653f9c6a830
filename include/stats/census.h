/* What each species has been through, counted at every step of a run. */
#ifndef STATS_CENSUS_H
#define STATS_CENSUS_H

#include "sim/world.h"

enum { LAST_DEATHS = 10 };

typedef struct {
    uint32_t least, most; /* over the steps that are past */
    uint64_t sum;
    bool alive;
    uint64_t extinct_at; /* a step */
    uint64_t deaths[FATES_MAX];
    uint32_t last_fates[LAST_DEATHS]; /* the newest first */
} Tally;

typedef struct {
    Tally tallies[SPECIES_MAX];
} Census;

typedef struct {
    uint32_t least, most;
    double mean;
    double extinct_at; /* seconds; NAN if it lives, and 0 if it never did */
    const Fate *cause; /* the commonest among the last deaths; NULL if there were none */
} Summary;

/* A species that never lived did not die out. */
static inline bool summary_died_out(const Summary *summary) {
    return !isnan(summary->extinct_at) && summary->cause;
}

/* "died out at 4:12; most of the last ones starved" */
RangeText extinction_text(const Summary *summary);

void census_open(Census *census, const World *world);

/* Just before a step, when the count of the one that is ending is final. */
void census_close_step(Census *census, const World *world);

/* After every step, and after every other change to the world. */
void census_observe(Census *census, const World *world);

Summary census_summary(const Census *census, const World *world, uint32_t species);

void census_transfer(Census *census, const World *world, Codec *codec);

#endif
