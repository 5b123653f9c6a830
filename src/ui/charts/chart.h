/* The charts under the field. */
#ifndef UI_CHARTS_CHART_H
#define UI_CHARTS_CHART_H

#include "plot/scale.h"
#include "ui/state.h"

/* A count that is charted: a species, or the food. */
typedef struct {
    const char *name;
    uint32_t column;
    uint32_t now;
    uint32_t glyph;
    Ink ink, faint_ink;
    bool capped, extinct;
} Series;

/* The species, and after them the food. Returns the number of species. */
uint32_t chart_series(const App *app, Series series[SPECIES_MAX + 1]);

/* The left part of the chart's rectangle, which holds the legend. */
Rect chart_legend(Rect chart);
Rect chart_beside_legend(Rect chart);

/* The end of a time axis that holds this many seconds. It moves in round jumps. */
double whole_run_span(double seconds);

/* "▴ prey     142" */
void draw_legend_line(Canvas *canvas, Rect line, const Series *series, double count);

/* A label on the rule, at its right end. It gives way to a notice. */
void draw_chart_title(const App *app, Canvas *canvas, const char *title);

/* Marks each intervention over `area`, whose columns span these steps. Draw over it afterwards. */
void draw_interventions(const App *app, Canvas *canvas, Rect area, double first, double last);

void draw_sparkline(App *app, Canvas *canvas);
void draw_time_chart(App *app, Canvas *canvas);
void draw_phase_chart(App *app, Canvas *canvas);
void draw_traits_chart(App *app, Canvas *canvas);

#endif
