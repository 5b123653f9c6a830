/* All that decides a sweep's runs. */
#ifndef LAB_EXPERIMENT_H
#define LAB_EXPERIMENT_H

#include "lab/design.h"
#include "play/director.h"

typedef struct {
    const Setup *source;
    const Setup *opening;     /* the same, with the script's opening */
    const Setup *setup;       /* the same, with the flags */
    const Director *director; /* at its start, with the script, the flags and the limit */
    Design design;
    uint64_t skip;     /* steps that are left out at the start */
    uint64_t every;    /* steps between rows; 0 for one row at the end */
    ColumnSet columns; /* that any combination calls for, found by experiment_check() */
} Experiment;

/* The flags, then the varied settings and the seed. The caller frees the list. */
Overrides experiment_overrides(const Experiment *experiment, uint32_t run);

/* Checks every combination, unless `stopped` comes to give other than 0, and warns of a varied
 * setting that has no effect. */
bool experiment_check(Experiment *experiment, int (*stopped)(void), Error *error);

/* Differs if the runs may. It covers the contents of files, and not how they were named. */
uint64_t experiment_hash(const Experiment *experiment);

#endif
