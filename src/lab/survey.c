#include "survey.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Sheet *sheet;
    const Results *results;
    Span runs;
    char *opening; /* the first row of the unit that is being read; NULL before any */
} Surveyor;

/* The draft is only borrowed. */
static bool is_row_of(const Surveyor *surveyor, uint32_t run, const char *line) {
    Sheet *sheet = surveyor->sheet;
    if (run >= surveyor->runs.end) {
        return false;
    }
    results_write_key(surveyor->results, run, sheet->draft);
    fflush(sheet->draft);
    const size_t size = (size_t)ftell(sheet->draft);
    rewind(sheet->draft);
    return size == 0 ||
           (strncmp(line, sheet->text, size) == 0 && line[size] == surveyor->results->separator);
}

/* Whether a row is one more of the unit that starts at `run`. Two equal combinations in a row have
 * the same key, but the second starts over. */
static bool goes_on(const Surveyor *surveyor, uint32_t run, const char *line) {
    const Results *results = surveyor->results;
    return surveyor->opening && results->experiment->every > 0 && is_row_of(surveyor, run, line) &&
           !(strcmp(line, surveyor->opening) == 0 &&
             is_row_of(surveyor, run + results_unit(results), line));
}

/* The unit that a row opens, or NONE. One that ends within the skipped steps has no rows. */
static uint32_t unit_opened(const Surveyor *surveyor, uint32_t last_run, const char *line) {
    const Experiment *experiment = surveyor->results->experiment;
    const uint32_t unit = results_unit(surveyor->results);
    for (uint32_t run = surveyor->opening ? last_run + unit : last_run; run < surveyor->runs.end;
         run += unit) {
        if (is_row_of(surveyor, run, line)) {
            return run;
        }
        if (experiment->every == 0 || experiment->skip == 0) {
            break;
        }
    }
    return NONE;
}

bool survey_sheet(Survey *survey, Sheet *sheet, const Results *results, Span runs, Error *error) {
    Surveyor surveyor = {sheet, results, runs, NULL};
    char *line = NULL;
    size_t capacity = 0;
    uint64_t place = sheet->at;
    uint64_t number = 1;
    *survey = (Survey){runs.first, place};
    for (ssize_t size = 0;
         survey->last_run != NONE && (size = getline(&line, &capacity, sheet->old)) > 0 &&
         line[size - 1] == '\n';
         place += (uint64_t)size) {
        number++;
        if (!goes_on(&surveyor, survey->last_run, line)) {
            *survey = (Survey){unit_opened(&surveyor, survey->last_run, line), place};
            free(surveyor.opening);
            surveyor.opening = duplicate(line);
        }
    }
    free(surveyor.opening);
    free(line);
    return survey->last_run == NONE
               ? sheet_refuse(sheet, number, "the run, seed or settings are not those due", error)
               : sheet_move(sheet, sheet->at, error);
}
