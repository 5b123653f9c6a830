/* A world's counts and its animals as CSV. */
#ifndef FORMATS_CSV_H
#define FORMATS_CSV_H

#include "sim/world.h"

#include <stdio.h>

/* At most `decimals` decimals, without trailing zeros. Empty for NAN, which stands for "none". */
NumberText csv_number(double value, int32_t decimals);

/* In quotes, if it needs them. A model's own names never do. */
void csv_write_text(FILE *file, const char *text);

void csv_write_header(FILE *file, const Model *model, const ColumnSet *set);
void csv_write_row(FILE *file, const Model *model, const ColumnSet *set, uint64_t step,
                   const double *columns);

/* A header, then a row for each animal, in the order of their ids. */
void csv_write_animals(FILE *file, const World *world);

/* The line that stands in for the table. */
void write_hash(FILE *file, const World *world);

#endif
