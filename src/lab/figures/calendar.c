/* Dates that a table holds as numbers: 20240201, 202402, or a column each for the year and its
 * parts. Only x is read so, as any other column with such numbers may well mean them. Also dates
 * whose time of day has a column of its own. */
#include "parts.h"

#include <math.h>
#include <string.h>

#define MONTH " month mon mo "
#define WEEK " week wk "

static uint32_t column_called(const Table *table, const char *names) {
    for (uint32_t i = 0; i < table->column_count; i++) {
        if (is_called(table, i, names)) {
            return i;
        }
    }
    return NONE;
}

static Date date_of_parts(const Table *table, const uint32_t parts[3], uint32_t row) {
    const char *name = table_word(table, parts[1], row);
    const double year = x_at(table, parts[0], row);
    const double day = parts[2] == NONE ? 1 : x_at(table, parts[2], row);
    char text[NAME_TEXT];
    if (!is_called(table, parts[1], MONTH)) {
        const bool weeks = is_called(table, parts[1], WEEK);
        const double passed = (x_at(table, parts[1], row) - 1) * (weeks ? 7 : 1);
        print_to(text, sizeof text, "%g-1-1", year);
        Date date = date_read(text);
        date.days += passed >= -7 && passed < 366 ? passed : (double)NAN;
        return date;
    }
    if (name) {
        print_to(text, sizeof text, "%g %s %g", year, name, day);
    } else {
        print_to(text, sizeof text, "%g-%g-%g", year, x_at(table, parts[1], row), day);
    }
    return date_read(text);
}

uint32_t split_date_year(const Table *table, uint32_t parts[3]) {
    parts[0] = column_called(table, " year yr ");
    parts[1] = column_called(table, MONTH);
    parts[2] = parts[1] == NONE ? NONE : column_called(table, " day ");
    parts[1] = parts[1] == NONE ? column_called(table, WEEK "doy yday dayofyear ") : parts[1];
    if (parts[2] != NONE && !holds_whole_numbers(table, parts[2], 1, 31)) {
        parts[2] = NONE;
    }
    bool split = parts[0] != NONE && parts[1] != NONE && varies(table, parts[1]);
    for (uint32_t row = 0; split && row < table->row_count; row++) {
        split = isnan(x_at(table, parts[0], row)) || !isnan(date_of_parts(table, parts, row).days);
    }
    return split && table->columns[*parts].number_count > 0 ? parts[0] : NONE;
}

/* Gives the selection a table whose x can be changed. */
static TableColumn *copy_x(Selection *selection, Figure *figure) {
    const Table *table = selection->table;
    Table *dated = figure_keep(figure, allocate(1, sizeof *dated));
    *dated = *table;
    dated->columns = figure_keep(figure, allocate(table->column_count, sizeof(TableColumn)));
    memcpy(dated->columns, table->columns, table->column_count * sizeof(TableColumn));
    TableColumn *column = &dated->columns[selection->x];
    column->values = figure_keep(figure, allocate(table->row_count, sizeof(double)));
    selection->table = dated;
    return column;
}

static void count_as_part(Selection *selection, Figure *figure, TableColumn *x, uint32_t part) {
    const char *name = figure_text(figure, "%s, %s", x->name, selection->table->columns[part].name);
    x->name = figure_keep(figure, duplicate(name));
    selection->spent[part] = true;
}

/* As loggers write them: in the column after the date. */
static void join_times_of_day(Selection *selection, Figure *figure) {
    const Table *table = selection->table;
    const uint32_t x = selection->x;
    bool joins = *table->columns[x].first_date && x + 1 < table->column_count;
    for (uint32_t row = 0; joins && row < table->row_count; row++) {
        const double days = x_at(table, x, row);
        joins = isnan(days) ||
                (days == floor(days) && !isnan(time_of_day(table_word(table, x + 1, row))));
    }
    if (!joins || !is_called(table, x + 1, " time timeofday hour ")) {
        return;
    }
    TableColumn *column = copy_x(selection, figure);
    for (uint32_t row = 0; row < table->row_count; row++) {
        column->values[row] = x_at(table, x, row) + time_of_day(table_word(table, x + 1, row));
    }
    count_as_part(selection, figure, column, x + 1);
}

static void read_numbers_as_dates(Selection *selection, Figure *figure, bool may_join) {
    const Table *table = selection->table;
    const uint32_t x = selection->x;
    uint32_t parts[3];
    const bool split = may_join && split_date_year(table, parts) == x;
    if (!split && !holds_compact_dates(table, x)) {
        return;
    }
    TableColumn *column = copy_x(selection, figure);
    double origin = 0;
    for (uint32_t row = 0; row < table->row_count; row++) {
        const double number = x_at(table, x, row);
        const Date date = isnan(number) ? (Date){.days = number}
                          : split       ? date_of_parts(table, parts, row)
                                        : date_of_number(number);
        if (!isnan(date.days) && !*column->first_date) {
            column_start_at(column, date);
            origin = day_number(date.year, date.month, date.day);
        }
        column->values[row] = date.days - origin;
    }
    for (uint32_t i = 1; split && i < 3 && parts[i] != NONE; i++) {
        count_as_part(selection, figure, column, parts[i]);
    }
}

void read_calendar(Selection *selection, Figure *figure, bool may_join) {
    read_numbers_as_dates(selection, figure, may_join);
    if (may_join) {
        join_times_of_day(selection, figure);
    }
}
