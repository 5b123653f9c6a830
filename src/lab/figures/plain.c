/* Chooses the columns of a table that is not termarium's own. */
#include "formats/warning.h"
#include "parts.h"

#include <ctype.h>
#include <math.h>

static bool is_mostly_numbers(const TableColumn *column) {
    return column->number_count > column->word_count;
}

/* A date that cannot be read still counts, so that it is refused; other words are a last resort. */
static bool is_sure_time(const Table *table, uint32_t column) {
    return table->columns[column].number_count > 0 || is_called(table, column, " date datetime ");
}

/* The one that goes back least often, then the finest, and then one that can be read. */
static bool is_better_time(const Table *table, uint32_t column, uint32_t best) {
    if (is_sure_time(table, column) != is_sure_time(table, best)) {
        return is_sure_time(table, column);
    }
    const Course own = course_of(table, column);
    const Course other = course_of(table, best);
    if (own.reversals != other.reversals) {
        return own.reversals < other.reversals;
    }
    return own.changes != other.changes
               ? own.changes > other.changes
               : table->columns[best].number_count == 0 && table->columns[column].number_count > 0;
}

/* One that wanders is a time that was measured, unless the rows of several runs are mingled. */
static bool may_be_x(const Table *table, uint32_t column, uint32_t first) {
    return varies(table, column) && table_named(table, table->columns[column].name) == column &&
           (*table->columns[column].first_date || !course_of(table, column).wanders ||
            is_identifier(table, first) || is_called(table, column, " step tick year "));
}

static uint32_t time_column(const Table *table, uint32_t first) {
    uint32_t best = NONE;
    for (uint32_t i = first; i < table->column_count; i++) {
        if (is_time(table, i) && (i == first || may_be_x(table, i, first)) &&
            (best == NONE || is_better_time(table, i, best))) {
            best = i;
        }
    }
    return best;
}

/* Whether a column before x only tells which site, species or record a row belongs to. */
static bool is_label(const Table *table, uint32_t column) {
    if (table->row_count < 2) {
        return false;
    }
    if (table->columns[column].number_count > 0) {
        const Course next = course_of(table, column + 1);
        return !varies(table, column) || (is_identifier(table, column) && next.even &&
                                          next.changes > 0 && column + 2 < table->column_count);
    }
    bool again = false;
    for (uint32_t row = 1; !again && row < table->row_count; row++) {
        again = cells_equal(table, column, 0, row);
    }
    return again;
}

/* Whether the first column is itself a series, which runs over the rows. */
static bool is_series(const Table *table, uint32_t column, bool paired) {
    const Course course = course_of(table, column);
    if (!is_mostly_numbers(&table->columns[column])) {
        return false;
    }
    if (table->numbered) {
        return !course.even;
    }
    return course.wanders && !is_identifier(table, column) &&
           (paired || (table->row_count >= 8 && holds_whole_numbers(table, column, 0, HUGE_VAL)));
}

uint32_t plain_x(const Table *table, bool paired) {
    uint32_t parts[3];
    uint32_t first = 0;
    if (table->column_count < 2) {
        return NONE;
    }
    if (split_date_year(table, parts) != NONE) {
        return *parts;
    }
    while (first + 2 < table->column_count && is_label(table, first)) {
        first++;
    }
    const uint32_t time = time_column(table, first);
    /* As in "dose,days", where the time is the result. */
    const bool result = table->column_count == 2 && time == 1 && !*table->columns[1].first_date &&
                        table->columns[1].number_count > 0 && course_of(table, 0).reversals == 0;
    if (time != NONE && !result) {
        return time;
    }
    return is_series(table, first, paired) ? NONE : first;
}

/* A setting of a run stays the same while the run's number does. */
static bool varies_in_a_group(const Selection *selection, uint32_t column) {
    const Table *table = selection->table;
    bool compared = false;
    for (uint32_t row = 1; selection->other_count > 0 && row < table->row_count; row++) {
        if (cells_equal(table, *selection->others, row, row - 1)) {
            if (!cells_equal(table, column, row, row - 1)) {
                return true;
            }
            compared = true;
        }
    }
    return !compared && varies(table, column);
}

/* How likely a column is to be what was counted. */
typedef enum { NO_NUMBERS, BOOKKEEPING, CONSTANT, MEASURED } Rank;

static bool is_deviation(const Selection *selection, uint32_t column) {
    const char *name = selection->table->columns[column].name;
    return selection->runs != NONE && name[length_without(name, "_sd")];
}

static Rank rank_of(const Selection *selection, uint32_t column) {
    const Table *table = selection->table;
    if (is_like_x(selection, column) || selection->spent[column] ||
        is_deviation(selection, column) || !is_mostly_numbers(&table->columns[column])) {
        return NO_NUMBERS;
    }
    if (is_time(table, column) || is_identifier(table, column)) {
        return BOOKKEEPING;
    }
    if (varies_in_a_group(selection, column)) {
        return MEASURED;
    }
    return selection->x != NONE && column > selection->x ? CONSTANT : BOOKKEEPING;
}

/* Another column takes its place, which could go unseen in a cycle or a fit. */
static void warn_if_meant_as_numbers(const Table *table, uint32_t column) {
    const TableColumn *own = &table->columns[column];
    for (uint32_t row = 0; !is_mostly_numbers(own) && row < table->row_count; row++) {
        const char *word = table_word(table, column, row);
        if (word && (own->number_count > 0 || isdigit((unsigned char)*word))) {
            warn("%s:%u: '%.60s' is not a number, so the column '%.60s' is left out", table->name,
                 table->lines[row], word, own->name);
            return;
        }
    }
}

uint32_t plain_measures(const Selection *selection, uint32_t most, uint32_t *columns) {
    const Table *table = selection->table;
    uint32_t totals[MEASURED + 1] = {0};
    for (uint32_t i = 0; i < table->column_count; i++) {
        totals[rank_of(selection, i)]++;
    }
    const Rank least = totals[MEASURED] >= 2                     ? MEASURED
                       : totals[MEASURED] + totals[CONSTANT] > 0 ? CONSTANT
                                                                 : BOOKKEEPING;
    uint32_t count = 0;
    for (uint32_t i = 1; i <= table->column_count && count < most; i++) {
        const uint32_t column = (selection->x + i) % table->column_count;
        if (rank_of(selection, column) >= least) {
            columns[count++] = column;
        } else if (!is_like_x(selection, column) && !selection->spent[column]) {
            warn_if_meant_as_numbers(table, column);
        }
    }
    return count;
}
