/* Tells termarium's own tables by their headers, and chooses the columns to draw. */
#include "formats/warning.h"
#include "parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

uint32_t column_ending(const Table *table, const char *stem, size_t length, const char *ending) {
    char name[4 * NAME_TEXT];
    print_to(name, sizeof name, "%.*s%s", (int)length, stem, ending);
    return table_named(table, name);
}

size_t length_without(const char *name, const char *ending) {
    const size_t length = strlen(name);
    return length > strlen(ending) && strcasecmp(name + length - strlen(ending), ending) == 0
               ? length - strlen(ending)
               : length;
}

static bool is_named(const Table *table, uint32_t column, const char *name) {
    return column < table->column_count && strcasecmp(table->columns[column].name, name) == 0;
}

bool counts_species(const Selection *selection, uint32_t column) {
    const Table *table = selection->table;
    const char *name = table->columns[column].name;
    const bool summary = selection->runs != NONE;
    const bool sweep = selection->kind == TABLE_SWEEP;
    const size_t stem = summary || sweep ? length_without(name, "_mean") : strlen(name);
    if (selection->kind == TABLE_PLAIN || ((summary || sweep) && !name[stem])) {
        return false;
    }
    if (sweep) {
        return column_ending(table, name, stem, summary ? "_survived" : "_final") != NONE;
    }
    const bool creatures = table_named(table, summary ? "born_mean" : "born") != NONE;
    return (creatures && is_named(table, column - 1, "time")) ||
           column_ending(table, name, stem, summary ? "_born_mean" : "_born") != NONE;
}

static bool varies(const Table *table, uint32_t column) {
    for (uint32_t row = 1; row < table->row_count; row++) {
        if (!cells_equal(table, column, row, 0)) {
            return true;
        }
    }
    return false;
}

static bool has_ending(const Table *table, const char *ending) {
    bool has = false;
    for (const TableColumn *own = table->columns; own < table->columns + table->column_count;
         own++) {
        has |= own->name[length_without(own->name, ending)] != '\0';
    }
    return has;
}

/* Notes which of the settings from `at` on vary. Returns the column after them. */
static uint32_t take_settings(Selection *selection, uint32_t at) {
    const Table *table = selection->table;
    for (; at < table->column_count && strchr(table->columns[at].name, '.'); at++) {
        if (selection->other_count < VARIED_MAX && varies(table, at)) {
            selection->others[selection->other_count++] = at;
        }
    }
    return at;
}

static bool is_timed(const Table *table, uint32_t at) {
    return is_named(table, at, "step") && is_named(table, at + 1, "time");
}

/* The first column, unless it only repeats the name of a site or the like. */
static uint32_t usual_x(const Table *table) {
    uint32_t x = 0;
    while (x + 2 < table->column_count && table->row_count > 1 &&
           table->columns[x].number_count == 0 && cells_equal(table, x, 0, 1)) {
        x++;
    }
    return table->column_count > 1 ? x : NONE;
}

/* Without births, a table of steps and times is a part of a run, or another program's in other
 * units. */
static Selection unswept(const Table *table) {
    if (!is_timed(table, 0)) {
        return (Selection){table, TABLE_PLAIN, NONE, .x = usual_x(table)};
    }
    const bool born = has_ending(table, "_born") || table_named(table, "born") != NONE;
    return (Selection){table, born ? TABLE_RUN : TABLE_PLAIN, NONE, .x = 1};
}

/* Varied settings come after `run` and `seed`, or in a summary before `runs`. */
static void recognise(Selection *selection) {
    const Table *table = selection->table;
    const bool seeded = is_named(table, 0, "run") && is_named(table, 1, "seed");
    uint32_t at = take_settings(selection, seeded ? 2 : 0);
    const bool summary = !seeded && is_named(table, at, "runs") && has_ending(table, "_mean");
    selection->runs = summary ? at++ : NONE;
    if (!seeded && !summary) {
        *selection = unswept(table);
    } else if (is_timed(table, at)) {
        selection->kind = TABLE_SERIES;
        selection->x = at + 1;
    } else {
        selection->kind = TABLE_SWEEP;
        selection->x = selection->other_count ? *selection->others : seeded ? 1 : NONE;
    }
}

/* In a sweep, "prey" is prey_mean. */
static uint32_t find_column(const Selection *selection, const char *name, Error *error) {
    const Table *table = selection->table;
    const uint32_t mean = selection->kind >= TABLE_SERIES && table_named(table, name) == NONE
                              ? column_ending(table, name, strlen(name), "_mean")
                              : NONE;
    return mean != NONE ? mean : table_find(table, name, error);
}

static bool is_like_x(const Selection *selection, uint32_t column) {
    return selection->x != NONE &&
           is_named(selection->table, column, selection->table->columns[selection->x].name);
}

/* Where x's header comes again, the columns after it have their own times. */
static void add_series(Selection *selection, uint32_t column) {
    const char *name = selection->table->columns[column].name;
    const size_t stem = length_without(name, "_mean");
    PlotSeries series = {selection->x, column,
                         selection->runs != NONE && name[stem]
                             ? column_ending(selection->table, name, stem, "_sd")
                             : NONE};
    for (uint32_t i = selection->x; i < column; i++) {
        series.x = is_like_x(selection, i) ? i : series.x;
    }
    selection->series[selection->series_count++] = series;
}

static bool read_list(Selection *selection, const char *list, Error *error) {
    char *copy = duplicate(list);
    const bool whole = table_named(selection->table, list) != NONE; /* a header may hold a comma */
    bool read = true;
    for (char *name = copy, *next = NULL; read && name; name = next) {
        next = whole ? NULL : strchr(name, ',');
        if (next) {
            *next++ = '\0';
        }
        const uint32_t column = find_column(selection, text_trim(name), error);
        read = column != NONE && (selection->series_count < SERIES_MAX ||
                                  refuse(error, "a figure has at most %d y columns", SERIES_MAX));
        if (read) {
            add_series(selection, column);
        }
    }
    free(copy);
    return read;
}

static bool is_mostly_numbers(const TableColumn *column) {
    return column->number_count > column->word_count;
}

/* Another column takes its place, which could go unseen in a cycle or a fit. */
static void warn_if_meant_as_numbers(const Table *table, uint32_t column) {
    const TableColumn *own = &table->columns[column];
    for (uint32_t row = 0; own->word_count > 0 && row < table->row_count; row++) {
        const char *word = table_word(table, column, row);
        if (word && (own->number_count > 0 || isdigit((unsigned char)*word))) {
            warn("%s:%u: '%.60s' is not a number, so the column '%.60s' is left out", table->name,
                 table->lines[row], word, own->name);
            return;
        }
    }
}

static bool is_deviation(const Selection *selection, uint32_t column) {
    const char *name = selection->table->columns[column].name;
    return selection->runs != NONE && name[length_without(name, "_sd")];
}

static bool is_all_zero(const Table *table, uint32_t column) {
    return table->row_count > 0 && x_at(table, column, 0) == 0 && !varies(table, column);
}

/* The species that ever lived, or else the two columns of numbers that follow x. */
static void choose_series(Selection *selection, bool pair) {
    const Table *table = selection->table;
    const uint32_t most = pair ? 2 : SERIES_MAX;
    for (uint32_t i = 0; i < table->column_count && selection->series_count < most; i++) {
        if (i != selection->x && counts_species(selection, i) && (pair || !is_all_zero(table, i))) {
            add_series(selection, i);
        }
    }
    const bool found = selection->series_count > 0;
    for (uint32_t i = 1; !found && i <= table->column_count && selection->series_count < 2; i++) {
        const uint32_t column = (selection->x + i) % table->column_count;
        if (is_like_x(selection, column) || is_deviation(selection, column)) {
            continue;
        }
        if (is_mostly_numbers(&table->columns[column])) {
            add_series(selection, column);
        } else {
            warn_if_meant_as_numbers(table, column);
        }
    }
}

static bool choose_x(Selection *selection, const char *name, Error *error) {
    const Table *table = selection->table;
    if (name) {
        selection->x = table_named(table, name);
        selection->x = selection->x == NONE ? find_column(selection, name, error) : selection->x;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < selection->other_count; i++) {
        selection->others[kept] = selection->others[i];
        kept += selection->others[i] != selection->x;
    }
    selection->other_count = kept;
    return !name || selection->x != NONE;
}

bool select_columns(Selection *selection, const Table *table, const PlotRequest *request,
                    Error *error) {
    const char *paired = request->fit     ? "--fit"
                         : request->cycle ? "--cycle"
                         : request->phase ? "--phase"
                                          : NULL;
    *selection = (Selection){.table = table};
    recognise(selection);
    if (!choose_x(selection, request->x, error) ||
        (request->y && !read_list(selection, request->y, error))) {
        return false;
    }
    if (selection->kind == TABLE_SERIES && !is_named(table, selection->x, "time") &&
        !is_named(table, selection->x, "step")) {
        return refuse(error,
                      "%s has a row for each moment, so x must be time or step; for another "
                      "x, use --phase, or sweep without --every",
                      table->name);
    }
    if (!request->y) {
        choose_series(selection, paired);
    }
    if (paired && selection->series_count != 2) {
        return refuse(error, "%s takes two columns, and has %u: name them as in --y prey,predators",
                      paired, selection->series_count);
    }
    return selection->series_count > 0 ||
           refuse(error, "%s:%u: no column of numbers goes with the one for x", table->name,
                  MAX(table->header_line, 1));
}

bool table_check_request(const Table *table, const PlotRequest *request, Error *error) {
    Selection selection;
    return select_columns(&selection, table, request, error);
}
