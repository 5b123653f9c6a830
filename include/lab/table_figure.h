/* The figure that suits a table: a run, a series over seeds, a sweep, or anyone's columns. */
#ifndef LAB_TABLE_FIGURE_H
#define LAB_TABLE_FIGURE_H

#include "formats/table.h"
#include "play/session/session.h"
#include "plot/figure.h"

typedef struct {
    const char *x, *y; /* as --x and --y; NULL leaves the choice to the table */
    bool phase, log;
    bool cycle, fit; /* of the first two y columns, as eaten and eater */
    const char *title;
    Look look;
    Buffer *account; /* unless NULL, gets a line that says which columns were used */
} PlotRequest;

/* The figure must not outlive the table. Call figure_free() either way. What the request asks to be
 * measured is added to `findings`, as CSV. */
bool table_figure(Figure *figure, const Table *table, const PlotRequest *request, Buffer *findings,
                  Error *error);

/* A run's history, in those of its model's columns that are in `set`. Without a session it has no
 * rows. */
Table table_of_run(const Model *model, const ColumnSet *set, const Session *session);

/* Whether the table has the columns that the request names. */
bool table_check_request(const Table *table, const PlotRequest *request, Error *error);

#endif
