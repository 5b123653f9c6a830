/* One run of a sweep, and what it came to. */
#ifndef LAB_TRIAL_H
#define LAB_TRIAL_H

#include "lab/experiment.h"
#include "lab/pool.h"
#include "lab/spool.h"

/* A model's columns are followed here by `step` and `time`. */
enum { RESULT_COLUMNS = COLUMNS_MAX + 2 };

typedef struct {
    double mean, least, most; /* NAN if the run ended within the steps that are skipped */
} Counts;

typedef struct {
    Counts kinds[KINDS_MAX];         /* the species, and then the foods */
    double extinct_at[SPECIES_MAX];  /* as in a Summary */
    Cycle cycles[SPECIES_MAX];       /* one for each link */
    double columns[RESULT_COLUMNS];  /* at the last step, less any events that are skipped */
    double capped[SPECIES_MAX];      /* the share of the steps that are not skipped */
    double measures[STATEMENTS_MAX]; /* each one's mean over those steps that give it a number */
    Doubts doubts;
} Outcome;

/* A run's moments rise by these two, in this order. */
typedef struct {
    uint64_t jumps; /* restarts, rewinds and loads since time first passed */
    uint64_t step;
} SeriesRow;

/* Each eater, with the first species that it eats. Returns how many there are. */
uint32_t trial_links(const Experiment *experiment, FoodLink links[SPECIES_MAX]);

/* The columns of the measures that a settings file declares. Returns how many there are. */
uint32_t trial_measures(const Model *model, uint32_t columns[STATEMENTS_MAX]);

/* With `every`, each of the rows of `run` goes to `rows`: a SeriesRow, and a double for each of the
 * model's columns. */
bool trial_play(const Experiment *experiment, uint32_t run, Worker *worker, Outcome *outcome,
                Queue *rows, Error *error);

#endif
