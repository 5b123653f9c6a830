/* What the charts share. */
#ifndef UI_CHARTS_CHART_H
#define UI_CHARTS_CHART_H

#include "chart_view.h"
#include "gfx/marker.h"
#include "gfx/text.h"
#include "play/run_figure.h"

enum { LEGEND_WIDTH = 17, MEASURES_MAX = STATEMENTS_MAX + LAYERS_MAX };

static inline const World *chart_world(const ChartView *view) {
    return view->session->world;
}

static inline const Model *chart_model(const ChartView *view) {
    return view->session->world->model;
}

static inline Chart chart_type(const ChartView *view) {
    return (Chart)view->session->setup.display[DISPLAY_CHART];
}

/* Without animals, the line charts show the measures too. */
static inline bool chart_is_of_measures(const Model *model, Chart chart) {
    return chart == CHART_MEASURES ||
           (model->species_count == 0 && (chart == CHART_LARGE || chart == CHART_WHOLE));
}

/* The seconds that lie across the inside of a large chart. */
typedef struct {
    Rect area;
    double first, last;
} ChartSpan;

ChartSpan chart_span(const ChartView *view);

/* A column of the history that is charted. Its values may be any number, or NAN for none. */
typedef struct {
    const char *name;
    uint32_t column;
    double now;
    Marker marker;
    bool capped, extinct;
} Series;

/* The species, and after them the foods. Returns the number of species. */
uint32_t chart_series(const ChartView *view, const Look *look, Series series[KINDS_MAX]);

/* The world's measures, and then the means of the layers that are eaten; in a world with nothing
 * else to chart, of all layers. Both return how many there are. */
uint32_t measured_columns(const World *world, uint32_t columns[MEASURES_MAX]);
uint32_t chart_measures(const ChartView *view, const Look *look, Series series[MEASURES_MAX]);

bool eats_layer(const World *world, uint32_t species, uint32_t kind);

/* A variable always is, and an inherited trait while heredity is on. */
static inline bool trait_is_charted(const World *world, uint32_t trait) {
    return world->model->traits[trait].variable || world_has_traits(world);
}

/* In a world with seasons, relabels a time axis that spans several years. */
void draw_years(const ChartView *view, const Plot *plot);

/* The left part of the chart's rectangle, which holds the legend. */
Rect chart_legend(Rect chart);
Rect chart_beside_legend(const ChartView *view);

/* Whether it has too many kinds for one scale, and for figures under the legend. */
bool chart_is_crowded(const Model *model);

/* The end of a time axis that holds this many seconds. It moves in round jumps. */
double whole_run_span(double seconds);

/* "▴ prey     142" */
void draw_legend_line(Canvas *canvas, Rect line, const Series *series, double count);

/* Why a chart has nothing to show, in one line; NULL if it has something. */
const char *chart_excuse(const World *world, Chart chart);

/* A label on the rule, at its right end. It gives way to a notice. */
void draw_chart_title(const ChartView *view, Canvas *canvas, const char *title);

#endif
