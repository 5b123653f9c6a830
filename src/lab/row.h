/* One description of a row gives both the header and the values. */
#ifndef LAB_ROW_H
#define LAB_ROW_H

#include "formats/csv.h"
#include "lab/results.h"
#include "play/setup/statistics.h"

typedef struct {
    Csv csv;
    bool names;
    bool begun; /* it has a field */
} Row;

static inline Row row_of_names(const Results *results, FILE *file) {
    return (Row){{file, results->separator}, .names = true};
}

static inline Row row_of_values(const Results *results, FILE *file) {
    return (Row){{file, results->separator}, .names = false};
}

/* The column's name is `stem` and `ending` together. */
void row_put(Row *row, const char *stem, const char *ending, double value, int32_t decimals);

/* `run`, `seed` and the varied settings; in a summary, only the last. */
void row_put_key(Row *row, const Results *results, uint32_t run);

void average_add(Average *average, double value);
void row_put_average(Row *row, const char *start, const char *end, const Average *average,
                     int32_t decimals);

/* The table of a sweep with `every`. */
void series_write_header(const Results *results, FILE *file);
bool series_add(Results *results, uint32_t run, const Queue *rows, Sheet *sheet, Error *error);

#endif
