/* The figure that `plot` would draw of a sweep's table. */
#ifndef LAB_SWEEP_PLOT_H
#define LAB_SWEEP_PLOT_H

#include "formats/output.h"
#include "lab/sweep.h"
#include "lab/table_figure.h"

/* Start with the request, and the rest zero. */
typedef struct {
    PlotRequest request;
    Output output;
    Buffer table;
} SweepPlot;

/* Before the sweep runs, so that a mistake costs no time. Call sweep_plot_close() either way. */
bool sweep_plot_open(SweepPlot *plot, Sweep *sweep, const char *path, Error *error);
bool sweep_plot_write(SweepPlot *plot, const Sweep *sweep, Error *error);
void sweep_plot_close(SweepPlot *plot);

#endif
