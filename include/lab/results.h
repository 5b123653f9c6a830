/* What the runs of a sweep came to, as CSV: a row for each run, or for each combination. */
#ifndef LAB_RESULTS_H
#define LAB_RESULTS_H

#include "lab/design.h"
#include "play/session.h"

typedef struct {
    Summary species[SPECIES_MAX];
    Cycle cycle;
    double columns[COLUMNS_MAX]; /* at the last step */
} Outcome;

Outcome outcome_of(const Session *session);

/* A mean and a deviation, kept as values come. NAN is left out. */
typedef struct {
    uint32_t count;
    double mean, squares;
} Average;

typedef struct {
    Average means[SPECIES_MAX], survivals[SPECIES_MAX];
    Average period, lag;
    Average columns[COLUMNS_MAX];
} Averages;

typedef struct {
    FILE *file;
    const Design *design;
    bool summarises;
    uint32_t extras[COLUMNS_MAX]; /* further columns of the model's, as asked for */
    uint32_t extra_count;
    Averages averages; /* of the combination that is under way */
} Results;

/* Asks for one of the model's columns too. */
bool results_include(Results *results, const char *name, Error *error);

void results_write_header(const Results *results);

/* Runs must come in order, and for a summary in whole combinations. */
void results_add(Results *results, uint32_t run, const Outcome *outcome);

#endif
