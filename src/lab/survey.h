/* Which runs an old table holds, for a sweep that is resumed without its bookmark. */
#ifndef LAB_SURVEY_H
#define LAB_SURVEY_H

#include "lab/results.h"

/* Units are those of results_unit(). Places are bytes into the file. */
typedef struct {
    uint32_t last_run;   /* the first of the last unit that has a whole row */
    uint64_t last_place; /* where that unit's rows start */
} Survey;

/* Refuses rows that do not start as those of `runs` would. The sheet must be just past its header,
 * and is left there. */
bool survey_sheet(Survey *survey, Sheet *sheet, const Results *results, Span runs, Error *error);

#endif
