/* What the runs of a sweep came to, as CSV: a row for each run, or for each combination. */
#ifndef LAB_RESULTS_H
#define LAB_RESULTS_H

#include "lab/design.h"
#include "play/player.h"

/* A model's columns are followed here by `step` and `time`. */
enum { RESULT_COLUMNS = COLUMNS_MAX + 2 };

typedef struct {
    Summary species[SPECIES_MAX];
    Cycle cycles[SPECIES_MAX];      /* one for each link */
    double columns[RESULT_COLUMNS]; /* at the last step */
    double capped[SPECIES_MAX];     /* the share of steps */
    Doubts doubts;
} Outcome;

/* A mean and a deviation, kept as values come. NAN is left out. */
typedef struct {
    uint32_t count;
    double mean, squares;
} Average;

typedef struct {
    Average means[SPECIES_MAX], survivals[SPECIES_MAX], capped[SPECIES_MAX];
    Average periods[SPECIES_MAX], lags[SPECIES_MAX];
    Average columns[RESULT_COLUMNS];
} Averages;

typedef struct {
    FILE *file;
    const Design *design;
    bool summarises;
    FoodLink links[SPECIES_MAX];
    uint32_t link_count;
    uint32_t extras[RESULT_COLUMNS]; /* further columns, as asked for */
    uint32_t extra_count;
    Averages averages; /* of the combination that is under way */
} Results;

Outcome outcome_of(const Results *results, const Session *session, const Player *player);

/* Asks for one of the columns of `run` too. */
bool results_include(Results *results, const char *name, Error *error);

void results_write_header(const Results *results);

/* Runs must come in order, and for a summary in whole combinations. */
void results_add(Results *results, uint32_t run, const Outcome *outcome);

#endif
