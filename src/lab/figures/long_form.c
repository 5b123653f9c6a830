/* Tables in which times repeat, as their rows belong to several species, sites or runs. */
#include "parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPECIES " species sp spp taxon animal organism population variable name kind type breed "
#define COUNTS " count counts n number value abundance density individuals total "

static uint32_t distinct(const Table *table, const uint32_t *columns, uint32_t count) {
    Figure scratch = {0};
    const uint32_t total = levels_of(&scratch, table, columns, count, NONE).count;
    figure_free(&scratch);
    return total;
}

/* Whether many rows agree in these columns. */
static bool repeat(const Table *table, const uint32_t *columns, uint32_t count) {
    const uint32_t rows = table->columns[*columns].number_count;
    return distinct(table, columns, count) <= rows - (rows + 3) / 4;
}

static bool holds_words(const Table *table, uint32_t column) {
    const TableColumn *own = &table->columns[column];
    return own->word_count > own->number_count && own->word_count >= 0.8 * table->row_count;
}

static bool may_sort_rows(const Selection *selection, uint32_t column) {
    const Table *table = selection->table;
    return column != selection->x && !selection->spent[column] &&
           (holds_words(table, column) || is_identifier(table, column) ||
            is_called(table, column, " species ")) &&
           varies(table, column) && distinct(table, &column, 1) <= table->row_count / 2;
}

static uint32_t species_column(const Selection *selection) {
    const Table *table = selection->table;
    for (uint32_t i = 0; i < table->column_count; i++) {
        if (is_called(table, i, SPECIES) && may_sort_rows(selection, i) &&
            ((holds_words(table, i) && is_called(table, i, " species ")) ||
             repeat(table, &selection->x, 1))) {
            return i;
        }
    }
    return NONE;
}

/* The first that tells apart the rows of one time, and of one species if there is such a column. */
static uint32_t group_column(const Selection *selection, uint32_t species) {
    const Table *table = selection->table;
    uint32_t columns[] = {selection->x, species == NONE ? selection->x : species, 0};
    for (uint32_t i = 0; i < table->column_count; i++) {
        columns[2] = i;
        if (i != species && may_sort_rows(selection, i) && repeat(table, columns, 2) &&
            !repeat(table, columns, 3)) {
            return i;
        }
    }
    return NONE;
}

typedef struct {
    uint32_t group, row;
    double x;
} Entry;

static int by_group_and_time(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    if (a->group != b->group) {
        return a->group > b->group ? 1 : -1;
    }
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->row > b->row) - (a->row < b->row);
}

/* The rows that have a time, in order. */
static Entry *entries_of(const Selection *selection, Figure *figure) {
    const Table *table = selection->table;
    const Levels groups = levels_of(figure, table, selection->others, selection->other_count, NONE);
    Entry *entries = figure_keep(figure, allocate(table->row_count, sizeof *entries));
    uint32_t count = 0;
    for (uint32_t row = 0; row < table->row_count; row++) {
        entries[count] = (Entry){groups.of_row[row], row, x_at(table, selection->x, row)};
        count += isnan(entries[count].x) ? 0 : 1;
    }
    qsort(entries, count, sizeof *entries, by_group_and_time);
    return entries;
}

static void add_column(Table *wide, Figure *figure, const char *name, uint32_t rows) {
    TableColumn *column = &wide->columns[wide->column_count++];
    *column = (TableColumn){figure_keep(figure, duplicate(name)),
                            .values = figure_keep(figure, allocate(rows, sizeof(double)))};
    for (uint32_t row = 0; row < rows; row++) {
        column->values[row] = (double)NAN;
    }
}

static void copy_cell(TableColumn *to, uint32_t row, const TableColumn *from, uint32_t from_row) {
    to->values[row] = from->values[from_row];
    to->number_count += isnan(to->values[row]) ? 0 : 1;
    if (to->words && from->words) {
        to->words[row] = from->words[from_row];
        to->word_count += to->words[row] != 0;
    }
}

/* Its columns are x, one for each species, and the group if there is one. */
static Table *widen(const Selection *selection, Figure *figure, const Levels *species) {
    const Table *table = selection->table;
    const TableColumn *x = &table->columns[selection->x];
    const uint32_t rows = x->number_count;
    Table *wide = figure_keep(figure, allocate(1, sizeof *wide));
    *wide = (Table){table->name, figure_keep(figure, allocate(species->count + 2, sizeof *x)),
                    figure_keep(figure, allocate(rows, sizeof(uint32_t))), .words = table->words};
    add_column(wide, figure, x->name, rows);
    memcpy(wide->columns->first_date, x->first_date, sizeof x->first_date);
    for (uint32_t i = 0; i < species->count; i++) {
        add_column(wide, figure, cell_text(figure, table, selection->key, species->rows[i]), rows);
    }
    TableColumn *group = &wide->columns[wide->column_count];
    if (selection->other_count > 0) {
        add_column(wide, figure, table->columns[*selection->others].name, rows);
        group->words = figure_keep(figure, allocate(rows, sizeof(uint32_t)));
    }
    const Entry *entries = entries_of(selection, figure);
    for (const Entry *at = entries; at < entries + rows; at++) {
        TableColumn *own = &wide->columns[1 + species->of_row[at->row]];
        if (at == entries || at->x != at[-1].x || at->group != at[-1].group ||
            !isnan(own->values[wide->row_count - 1])) {
            copy_cell(wide->columns, wide->row_count, x, at->row);
            if (selection->other_count > 0) {
                copy_cell(group, wide->row_count, &table->columns[*selection->others], at->row);
            }
            wide->lines[wide->row_count++] = table->lines[at->row];
        }
        copy_cell(own, wide->row_count - 1, &table->columns[selection->value], at->row);
    }
    return wide;
}

/* The one column whose values are shared out, or NONE if there are several. --y may name it, or the
 * species. */
static uint32_t value_column(const Selection *selection, const char *y, bool of_species) {
    const Table *table = selection->table;
    Error error;
    char first[4 * NAME_TEXT];
    print_to(first, sizeof first, "%.*s", y ? (int)strcspn(y, ",") : 0, y ? y : "");
    if (y && table_find(table, first, &error) != NONE) {
        return table_find(table, y, &error);
    }
    uint32_t columns[SERIES_MAX];
    const uint32_t count = plain_measures(selection, SERIES_MAX, columns);
    for (uint32_t i = 0; i < count; i++) {
        if (is_called(table, columns[i], COUNTS)) {
            return columns[i];
        }
    }
    return count == 1 || (count > 1 && of_species) ? *columns : NONE;
}

static void group_by(Selection *selection, uint32_t column) {
    *selection->others = column;
    selection->other_count = column != NONE;
}

bool read_long_form(Selection *selection, Figure *figure, const PlotRequest *request,
                    Error *error) {
    const Table *table = selection->table;
    const uint32_t named = species_column(selection);
    const uint32_t group = group_column(selection, named);
    const bool worded = group != NONE && holds_words(table, group);
    const uint32_t key = named == NONE && worded ? group : named;
    group_by(selection, key == group ? NONE : group);
    if (key == NONE) {
        return true;
    }
    selection->spent[key] = true;
    const uint32_t value = value_column(selection, request->y, named != NONE);
    const Levels species = levels_of(figure, table, &key, 1, LEVELS_MAX);
    if (value == NONE || species.count == 0 || (double)species.count * table->row_count > 1e8) {
        selection->others[selection->other_count++] = key;
        return true;
    }
    if (!table_check_numbers(table, selection->x, error) ||
        !table_check_numbers(table, value, error) || !check_counts(table, value, request, error)) {
        return false;
    }
    warn_of_values_without_x(table, selection->x, value);
    selection->key = key;
    selection->value = value;
    selection->spent[value] = selection->spent[selection->x] = true;
    selection->spent[selection->other_count > 0 ? group : key] = true;
    selection->table = widen(selection, figure, &species);
    selection->x = 0;
    group_by(selection, selection->other_count > 0 ? species.count + 1 : NONE);
    return true;
}
