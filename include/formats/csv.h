/* A world's counts and its animals as CSV. */
#ifndef FORMATS_CSV_H
#define FORMATS_CSV_H

#include "sim/world.h"

#include <stdio.h>

typedef struct {
    FILE *file;
    char separator;
} Csv;

/* A tab for a name that ends in .tsv, and otherwise a comma. */
char csv_separator(const char *path);

/* Whether a spreadsheet would try to work it out. */
bool csv_is_formula(const char *text);

/* At most `decimals` decimals, without trailing zeros. Empty for NAN, which stands for "none". */
NumberText csv_number(double value, int32_t decimals);

/* In quotes, if it needs them, and after an apostrophe if it is a formula. */
void csv_write_text(Csv csv, const char *text);

void csv_write_header(Csv csv, const Model *model, const ColumnSet *set);
void csv_write_row(Csv csv, const Model *model, const ColumnSet *set, uint64_t step,
                   const double *columns);

/* A header, then a row for each animal, in the order of their ids. */
void csv_write_animals(Csv csv, const World *world);

/* The line that stands in for the table. */
void write_hash(FILE *file, const World *world);

#endif
