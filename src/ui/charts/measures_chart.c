/* A world's own measures, side by side and each on its own scale. */
#include "chart_cursor.h"

enum { NARROWEST = 18, ROOMY = 36, LOWEST = 7, GAP = 2 }; /* of one plot with its legend */

/* Plots across and down. */
static Dot grid_for(Rect area, int32_t count) {
    const int32_t most_down = MAX(area.height / LOWEST, 1);
    const int32_t roomy = CLAMP((area.width + GAP) / (ROOMY + GAP), 1, 3);
    const int32_t down = CLAMP((count + roomy - 1) / roomy, 1, most_down);
    return (Dot){CLAMP((area.width + GAP) / (NARROWEST + GAP), 1, (count + down - 1) / down), down};
}

/* It holds 0, unless that would flatten the curve. */
static FigureAxis axis_for(const Curve *curve) {
    double low = (double)NAN;
    double high = (double)NAN;
    bool whole = true;
    for (const Datum *point = curve->points; point < curve->points + curve->count; point++) {
        low = fmin(low, point->y);
        high = fmax(high, point->y);
        whole &= isnan(point->y) || point->y == floor(point->y);
    }
    const bool flat = !(high - low > 1e-4 * fabs(high));
    if (flat || low < high / 2) {
        low = fmin(low, 0);
        high = flat ? fmax(high, 0) : high;
    }
    high = high > low ? high : low + 1;
    return (FigureAxis){whole || high - low >= 1e4 ? SCALE_COUNT : SCALE_PLAIN, NULL, low,
                        .high = high};
}

static void draw_measure(const ChartView *view, Canvas *canvas, Rect rect, const Series *series) {
    const ChartSpan span = chart_span(view);
    Figure figure = {.x = {SCALE_TIME, NULL, span.first, .high = span.last}};
    Curve *curve = figure_add_curve(&figure, &series->marker, CURVE_TAGGED);
    curve_add_track(curve, &figure, chart_track(view), series->column, chart_model(view));
    curve_add(curve, world_seconds(chart_world(view)), series->now);
    figure.y = axis_for(curve);
    figure_add_moments(&figure, view->session);
    const Plot plot = figure_draw(&figure, canvas, plot_area(rect_below(rect, 1)));
    figure_free(&figure);
    draw_years(view, &plot);
    const int32_t legend = MIN(MAX(text_width(series->name) + 9, LEGEND_WIDTH), rect.width);
    draw_legend_line(canvas, (Rect){rect.x, rect.y, legend, 1}, series, series->now);
}

void draw_measures_chart(const ChartView *view, Canvas *canvas) {
    Series series[MEASURES_MAX];
    const int32_t count = (int32_t)chart_measures(view, &canvas->look, series);
    if (count <= 0) {
        return;
    }
    const Rect area = view->area;
    const Dot grid = grid_for(area, count);
    const int32_t width = (area.width + GAP) / MAX(grid.x, 1) - GAP;
    const int32_t height = area.height / grid.y;
    const bool all = count <= grid.x * grid.y;
    const int32_t first = all ? 0 : (int32_t)view->charts->measure;
    for (int32_t i = 0; i < MIN(count, grid.x * grid.y); i++) {
        const Rect rect = {area.x + i % grid.x * (width + GAP), area.y + i / grid.x * height, width,
                           height};
        draw_measure(view, canvas, rect, &series[(first + i) % count]);
    }
    char title[LINE_TEXT];
    print_to(title, sizeof title, "%s%s", all ? "" : "[ ] other measures · ",
             chart_type(view) == CHART_LARGE ? "last 3 minutes" : "whole run");
    draw_chart_title(view, canvas, title);
}
