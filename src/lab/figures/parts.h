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
    const Table *table;
    TableKind kind;
    uint32_t runs; /* the column of a summary; otherwise NONE */
    uint32_t x;
    PlotSeries series[SERIES_MAX];
    uint32_t others[VARIED_MAX]; /* settings that vary, other than x */
    uint32_t series_count, other_count;
} Selection;

/* selection.c */
bool select_columns(Selection *selection, const Table *table, const PlotRequest *request,
                    Error *error);

/* The column whose name is the first `length` bytes of `stem` and then `ending`, or NONE. */
uint32_t column_ending(const Table *table, const char *stem, size_t length, const char *ending);

/* The length of a name without this ending. */
size_t length_without(const char *name, const char *ending);

/* Of a column of termarium's: whether it counts the animals of a species. */
bool counts_species(const Selection *selection, uint32_t column);

static inline double x_at(const Table *table, uint32_t column, uint32_t row) {
    return column == NONE ? row + 1.0 : table->columns[column].values[row];
}

/* Times that were read off a graph may step back a little: by a quarter of their mean spacing. */
static inline double time_slack(double first, double last, uint32_t count) {
    return fabs(last - first) / count / 4;
}

/* levels.c. The different values that some columns take together. */
typedef struct {
    uint32_t count;            /* 0 if there are too many */
    uint32_t rows[LEVELS_MAX]; /* one that has each: numbers in order, and words as they come */
    uint8_t *of_row;           /* lasts as long as the figure */
} Levels;

Levels levels_of(Figure *figure, const Table *table, const uint32_t *columns, uint32_t count);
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
