/* Values that would spoil a figure or a finding without anyone's seeing it. */
#include "formats/warning.h"
#include "parts.h"

#include <math.h>

void warn_of_values_without_x(const Table *table, uint32_t x, uint32_t y) {
    for (uint32_t row = 0; row < table->row_count; row++) {
        if (isnan(x_at(table, x, row)) && !isnan(x_at(table, y, row))) {
            warn("%s:%u: rows with nothing under '%.60s', such as this, are left out", table->name,
                 table->lines[row], table->columns[x].name);
            return;
        }
    }
}

/* 99, 999.9, 9999 and the like. */
static bool is_nines(double size) {
    return size >= 99 && floor(size) + 1 == pow(10, round(log10(size)));
}

/* The first row with the extreme on one side of 0, if that is all nines and far from the rest. */
static uint32_t code_for_a_gap(const Table *table, uint32_t column, double sign) {
    const double *values = table->columns[column].values;
    uint32_t first = NONE;
    double extreme = 0;
    double next = 0;
    for (uint32_t row = 0; row < table->row_count; row++) {
        const double size = sign * values[row];
        if (size > extreme) {
            next = extreme;
            extreme = size;
            first = row;
        } else if (size < extreme && size > next) {
            next = size;
        }
    }
    return is_nines(extreme) && next < extreme / 2 ? first : NONE;
}

bool check_counts(const Table *table, uint32_t column, const PlotRequest *request, Error *error) {
    const TableColumn *own = &table->columns[column];
    uint32_t row = code_for_a_gap(table, column, 1);
    if (row != NONE && own->values[row] >= 999) {
        warn("%s:%u: %g under '%.60s' is taken as it is; if it marks a gap, write NA", table->name,
             table->lines[row], own->values[row], own->name);
    }
    row = code_for_a_gap(table, column, -1);
    for (uint32_t i = 0; (request->cycle || request->fit) && row == NONE && i < table->row_count;
         i++) {
        row = own->values[i] < 0 ? i : NONE;
    }
    return row == NONE ||
           refuse(error,
                  "%s:%u: %g under '%.60s' cannot be a count; leave a gap empty, or write NA",
                  table->name, table->lines[row], own->values[row], own->name);
}
