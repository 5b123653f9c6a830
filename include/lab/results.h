/* What the runs of a sweep came to, as CSV: a row for each run or for each combination, and with
 * `every` for each of their moments. */
#ifndef LAB_RESULTS_H
#define LAB_RESULTS_H

#include "lab/sheet.h"
#include "lab/trial.h"

/* A mean and a deviation, kept as values come. NAN is left out. */
typedef struct {
    uint32_t count;
    double mean, squares;
} Average;

typedef struct {
    Average means[KINDS_MAX], survivals[SPECIES_MAX], capped[SPECIES_MAX];
    Average periods[SPECIES_MAX], lags[SPECIES_MAX];
    Average columns[RESULT_COLUMNS], measures[STATEMENTS_MAX];
} Averages;

typedef struct {
    const Experiment *experiment;
    bool summarises;
    char separator;
    FoodLink links[SPECIES_MAX];
    uint32_t link_count;
    uint32_t measures[STATEMENTS_MAX], measure_count; /* their columns */
    uint32_t extras[RESULT_COLUMNS];                  /* further columns, as asked for */
    uint32_t extra_count;

    /* Of the combination that is under way. With `every`, the queues hold those of each moment,
     * and take turns. */
    Averages averages;
    Queue moments[2];
} Results;

void results_begin(Results *results, const Experiment *experiment, bool summarises, char separator);

/* Asks for one of the columns of `run` too. */
bool results_include(Results *results, const char *name, Error *error);

/* The runs that go into the same rows. */
static inline uint32_t results_unit(const Results *results) {
    return results->summarises ? results->experiment->design.seeds : 1;
}

void results_write_header(const Results *results, FILE *file);

/* The fields that a run's rows start with, which are known before it is made. */
void results_write_key(const Results *results, uint32_t run, FILE *file);

/* Runs must come in order, and for a summary in whole combinations. */
bool results_add(Results *results, uint32_t run, const Outcome *outcome, const Queue *rows,
                 Sheet *sheet, Error *error);

#endif
