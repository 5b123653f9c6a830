/* Makes the runs of an experiment, and writes their table or the rest of it. */
#ifndef LAB_SWEEP_H
#define LAB_SWEEP_H

#include "lab/results.h"

typedef struct {
    Experiment experiment; /* it must have passed experiment_check() */
    Results results;
    Span runs; /* in whole units of the results */
    uint32_t jobs;
    const char *path; /* "-" is standard output */
    bool resumes;
    Buffer *copy; /* if given, gets the text of a table that is no regular file */

    /* All are called on the caller's thread. */
    void *context;
    void (*show)(void *context, double share); /* a few times a second; NAN at the end */
    void (*make_way)(void *context);           /* before rows are written */
    int (*stopped)(void);                      /* other than 0 ends the sweep */

    /* What sweep_run() found. */
    bool resumable;    /* the table is a regular file, and has been begun */
    bool was_complete; /* so nothing was added */
} Sweep;

/* At the end it warns of the runs' doubts, those of an earlier attempt included. */
bool sweep_run(Sweep *sweep, Error *error);

#endif
