/* Reading a run off the large charts: a cursor in time, and the figures beside the chart. */
#ifndef UI_CHARTS_CHART_CURSOR_H
#define UI_CHARTS_CHART_CURSOR_H

#include "chart.h"

typedef struct {
    double seconds;
    const double *columns; /* NULL if the cursor is not shown */
} Sample;

Sample cursor_sample(const ChartView *view);

/* The finest track that spans the chart. */
const Track *chart_track(const ChartView *view);

/* By columns or, if `finely`, by samples. It goes away past the present. */
void cursor_shift(Charts *charts, const ChartView *view, int32_t distance, bool finely);

double steps_a_column(const ChartView *view);

/* The legend with its figures, and the title. */
void draw_readings(const ChartView *view, Canvas *canvas, const Sample *sample, const char *title);

#endif
