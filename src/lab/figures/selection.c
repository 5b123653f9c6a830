/* Tells termarium's own tables by their headers, and chooses the columns to draw. */
#include "formats/warning.h"
#include "parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A sweep gives them before any species: NAME_final and NAME_mean, or in a summary the mean and
 * deviation of each. */
bool is_swept_measure(const Selection *selection, uint32_t column) {
    const Table *table = selection->table;
    const char *name = table->columns[column].name;
    const size_t stem = length_without(name, "_mean");
    const bool summary = selection->runs != NONE;
    const uint32_t last = column_ending(table, name, stem, summary ? "_final_mean" : "_final");
    uint32_t first_species = 0;
    while (first_species < table->column_count) {
        const char *other = table->columns[first_species].name;
        if (other[length_without(other, summary ? "_survived" : "_min")]) {
            break;
        }
        first_species++;
    }
    return selection->kind == TABLE_SWEEP && name[stem] &&
           last == (summary ? column + 2 : column - 1) &&
           (first_species == table->column_count || column + (summary ? 4 : 1) < first_species);
}

bool counts_species(const Selection *selection, uint32_t column) {
    const Table *table = selection->table;
    const char *name = table->columns[column].name;
    const bool summary = selection->runs != NONE;
    const bool sweep = selection->kind == TABLE_SWEEP;
    const size_t stem = summary || sweep ? length_without(name, "_mean") : strlen(name);
    if (selection->kind == TABLE_PLAIN || ((summary || sweep) && !name[stem]) ||
        is_swept_measure(selection, column)) {
        return false;
    }
    if (sweep) {
        return column_ending(table, name, stem, summary ? "_survived" : "_final") != NONE;
    }
    const bool creatures = table_named(table, summary ? "born_mean" : "born") != NONE;
    return (creatures && is_named(table, column - 1, "time")) ||
           column_ending(table, name, stem, summary ? "_born_mean" : "_born") != NONE;
}

/* It counts up from 0, as the column of a rule does. */
static bool is_tally(const Table *table, uint32_t column) {
    return holds_whole_numbers(table, column, 0, HUGE_VAL) && x_at(table, column, 0) == 0 &&
           course_of(table, column).reversals == 0;
}

/* A world's own columns follow those of its kinds, and are not named KIND_NAME. */
static bool is_run_measure(const Selection *selection, uint32_t column) {
    const Table *table = selection->table;
    const char *name = table->columns[column].name;
    bool after_kinds = false;
    for (uint32_t i = 2; selection->kind == TABLE_RUN && i < column; i++) {
        const char *other = table->columns[i].name;
        if (strncmp(name, other, strlen(other)) == 0 && name[strlen(other)] == '_') {
            return false;
        }
        after_kinds |= other[length_without(other, "_born")] != '\0';
    }
    return after_kinds && table->columns[column].number_count > 0 &&
           table->columns[column].word_count == 0 && !is_tally(table, column) &&
           !word_is_among(name, " susceptible infected recovered infections ");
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

/* Without births, a table of steps and times is a part of a run, or another program's in other
 * units. */
static void recognise_unswept(Selection *selection, bool paired) {
    const Table *table = selection->table;
    const bool timed = is_timed(table, 0);
    const bool born = has_ending(table, "_born") || table_named(table, "born") != NONE;
    selection->kind = timed && born ? TABLE_RUN : TABLE_PLAIN;
    selection->x = timed ? 1 : plain_x(table, paired);
    selection->other_count = 0;
}

/* Varied settings come after `run` and `seed`, or in a summary before `runs`. */
static void recognise(Selection *selection, bool paired) {
    const Table *table = selection->table;
    const bool seeded = is_named(table, 0, "run") && is_named(table, 1, "seed");
    uint32_t at = take_settings(selection, seeded ? 2 : 0);
    const bool summary = !seeded && is_named(table, at, "runs") && has_ending(table, "_mean");
    selection->runs = summary ? at++ : NONE;
    if (!seeded && !summary) {
        recognise_unswept(selection, paired);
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

static bool is_all_zero(const Table *table, uint32_t column) {
    return table->row_count > 0 && x_at(table, column, 0) == 0 && !varies(table, column);
}

static bool x_comes_again(const Selection *selection) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < selection->table->column_count; i++) {
        count += is_like_x(selection, i);
    }
    return count > 1;
}

/* In long form, a slip in one row's species makes a species of its own. */
static bool is_stray(const Table *table, uint32_t column) {
    uint32_t most = 0;
    for (uint32_t i = 1; i < table->column_count; i++) {
        most = MAX(most, table->columns[i].number_count);
    }
    const bool stray = table->columns[column].number_count < most / 8;
    if (stray) {
        warn("%s: '%.60s' has few counts, and is left out; mend its spelling, or name it with --y",
             table->name, table->columns[column].name);
    }
    return stray;
}

/* A world's measures and the species that ever lived, or else two columns that look like counts. */
static void choose_series(Selection *selection, bool pair) {
    const Table *table = selection->table;
    const uint32_t most = pair ? 2 : SERIES_MAX;
    for (uint32_t i = 0; i < table->column_count && selection->series_count < most; i++) {
        const bool species =
            selection->key == NONE
                ? counts_species(selection, i) && (pair || !is_all_zero(table, i))
                : i + selection->other_count < table->column_count && !is_stray(table, i);
        if (i != selection->x && (species || is_swept_measure(selection, i) ||
                                  (!pair && is_run_measure(selection, i)))) {
            add_series(selection, i);
        }
    }
    uint32_t columns[SERIES_MAX];
    const uint32_t count =
        selection->series_count > 0
            ? 0
            : plain_measures(selection, x_comes_again(selection) ? most : 2, columns);
    for (uint32_t i = 0; i < count; i++) {
        add_series(selection, columns[i]);
    }
}

/* Only over time can rows be those of several series; against anything else they are points. */
static bool reshape(Selection *selection, Figure *figure, const PlotRequest *request,
                    Error *error) {
    if (selection->kind != TABLE_PLAIN || selection->x == NONE) {
        return true;
    }
    read_calendar(selection, figure, !request->x);
    const Table *table = selection->table;
    const bool timed = is_time(table, selection->x) || !course_of(table, selection->x).wanders;
    return !timed || table->columns[selection->x].number_count == 0 ||
           read_long_form(selection, figure, request, error);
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

bool select_columns(Selection *selection, Figure *figure, const Table *table,
                    const PlotRequest *request, Error *error) {
    const char *paired = request->fit     ? "--fit"
                         : request->cycle ? "--cycle"
                         : request->phase ? "--phase"
                                          : NULL;
    *selection =
        (Selection){table, table, figure_keep(figure, allocate(table->column_count, sizeof(bool))),
                    .key = NONE, .value = NONE};
    recognise(selection, paired);
    if (!choose_x(selection, request->x, error) || !reshape(selection, figure, request, error)) {
        return false;
    }
    /* Where --y names the counts of a long table, it means those of every species. */
    Error unknown;
    const bool listed = request->y && (selection->key == NONE ||
                                       table_find(table, request->y, &unknown) != selection->value);
    if (listed && !read_list(selection, request->y, error)) {
        return false;
    }
    if (selection->kind == TABLE_SERIES && !is_named(table, selection->x, "time") &&
        !is_named(table, selection->x, "step")) {
        return refuse(error,
                      "%s has a row for each moment, so x must be time or step; for another "
                      "x, use --phase, or sweep without --every",
                      table->name);
    }
    if (!listed) {
        choose_series(selection, paired);
    }
    if (request->account && selection->series_count > 0) {
        give_account(selection, figure, request->account);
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
    Figure figure = {0};
    const bool known = select_columns(&selection, &figure, table, request, error);
    figure_free(&figure);
    return known;
}
