/* The steps from a table to its figure. */
#ifndef LAB_FIGURES_PARTS_H
#define LAB_FIGURES_PARTS_H

#include "lab/table_figure.h"

enum { SERIES_MAX = 8, GROUPS_MAX = 8, LEVELS_MAX = 100, VARIED_MAX = 64 };

typedef enum { TABLE_PLAIN, TABLE_RUN, TABLE_SERIES, TABLE_SWEEP } TableKind;

/* Columns, by index. */
typedef struct {
    uint32_t x; /* NONE for the number of the row */
    uint32_t y;
    uint32_t deviation; /* NONE unless the table is a summary */
} PlotSeries;

typedef struct {
    const Table *table; /* the source, or one made of it that lasts as long as the figure */
    const Table *source;
    bool *spent;         /* of each column of the source: it went into the making of `table` */
    uint32_t key, value; /* of a source in long form, its species and counts; otherwise NONE */
    TableKind kind;
    uint32_t runs; /* the column of a summary; otherwise NONE */
    uint32_t x;
    PlotSeries series[SERIES_MAX];
    uint32_t others[VARIED_MAX]; /* settings that vary, other than x; or sites or runs */
    uint32_t series_count, other_count;
} Selection;

/* selection.c */
bool select_columns(Selection *selection, Figure *figure, const Table *table,
                    const PlotRequest *request, Error *error);

/* Of a column of termarium's: whether it counts the animals of a species. */
bool counts_species(const Selection *selection, uint32_t column);
bool is_swept_measure(const Selection *selection, uint32_t column);

static inline double x_at(const Table *table, uint32_t column, uint32_t row) {
    return column == NONE ? row + (table->from_zero ? 0.0 : 1.0)
                          : table->columns[column].values[row];
}

/* Times that were read off a graph may step back a little: by a quarter of their mean spacing. */
static inline double time_slack(double first, double last, uint32_t count) {
    return fabs(last - first) / count / 4;
}

/* roles.c */
bool is_named(const Table *table, uint32_t column, const char *name);

/* Whether it is x, or has the same name. */
bool is_like_x(const Selection *selection, uint32_t column);

/* The column whose name is the first `length` bytes of `stem` and then `ending`, or NONE. */
uint32_t column_ending(const Table *table, const char *stem, size_t length, const char *ending);

/* The length of a name without this ending. */
size_t length_without(const char *name, const char *ending);

/* A list of words has a blank on both sides of each. */
bool word_is_among(const char *word, const char *list);

/* Whether the letters of its header, before any unit, are one of the names. */
bool is_called(const Table *table, uint32_t column, const char *names);
bool is_time(const Table *table, uint32_t column);

/* Whether it numbers or places records, runs or sites. */
bool is_identifier(const Table *table, uint32_t column);
bool holds_whole_numbers(const Table *table, uint32_t column, double least, double most);
bool holds_compact_dates(const Table *table, uint32_t column);
bool varies(const Table *table, uint32_t column);

/* How a column goes from row to row. */
typedef struct {
    uint32_t changes;
    uint32_t reversals; /* steps against its usual direction */
    bool wanders;       /* too many for a time, even one that starts again for each site */
    bool even;          /* all its steps are alike */
} Course;

Course course_of(const Table *table, uint32_t column);

/* plain.c. `paired` if two series are needed. NONE is the number of the row. */
uint32_t plain_x(const Table *table, bool paired);

/* The columns that look most like counts, from x on. Returns how many it gave. */
uint32_t plain_measures(const Selection *selection, uint32_t most, uint32_t *columns);

/* calendar.c */

/* Gives the columns of the year; of its month, week or day; and of a month's day, or NONE. Returns
 * the first, or NONE if they make no dates. */
uint32_t split_date_year(const Table *table, uint32_t parts[3]);

/* Turns x into days, if it holds compact dates or is a year that `may_join` with its month. */
void read_calendar(Selection *selection, Figure *figure, bool may_join);

/* long_form.c. Gives each species a column, and notes what else tells rows apart in `others`. */
bool read_long_form(Selection *selection, Figure *figure, const PlotRequest *request, Error *error);

/* checks.c. Refuses a code for a gap such as -999, and for a cycle or a fit anything below 0. */
bool check_counts(const Table *table, uint32_t column, const PlotRequest *request, Error *error);
void warn_of_values_without_x(const Table *table, uint32_t x, uint32_t y);

/* account.c */
void give_account(const Selection *selection, Figure *figure, Buffer *to);

/* levels.c. The different values that some columns take together. */
typedef struct {
    uint32_t count; /* 0 if there are too many */
    uint32_t *rows; /* one that has each: numbers in order, and words as they come */
    uint32_t *of_row;
} Levels;

/* They last as long as the figure. `most` may be NONE. */
Levels levels_of(Figure *figure, const Table *table, const uint32_t *columns, uint32_t count,
                 uint32_t most);
bool cells_equal(const Table *table, uint32_t column, uint32_t row, uint32_t other);
const char *cell_text(Figure *figure, const Table *table, uint32_t column, uint32_t row);
FigureAxis axis_of_levels(Figure *figure, const Table *table, uint32_t column,
                          const Levels *levels);

/* Cut, if it is too long for a legend. */
const char *short_text(Figure *figure, const char *text);

/* labels.c */
typedef struct {
    const char *name; /* for a legend */
    const char *unit; /* columns of different units share no axis; may be empty */
    FigureAxis axis;  /* for it alone */
} ColumnLabel;

ColumnLabel column_label(Figure *figure, const Selection *selection, uint32_t column);

/* One that is unknown may be. */
bool is_setting_of_words(const char *name);
void note_caps(Figure *figure, const Selection *selection);

/* points.c */

/* Replaces points that have the same x by their mean and deviation. Returns the most that did. */
uint32_t curve_average(Curve *curve);

/* Whether x only rises or only falls. */
bool curve_is_ordered(const Curve *curve);

/* Leaves out points that would not show, so that a figure's size is bounded. */
void curve_thin(Curve *curve, const Figure *panel);

/* findings.c. `panels` are those of the first two series. */
bool add_findings(Figure *figure, Figure *panels[2], const Selection *selection,
                  const PlotRequest *request, Buffer *findings, Error *error);

#endif
