/* Counts against time, as lines on one axis: the last minutes, or the whole run. */
#include "chart_cursor.h"

static void draw_cursor(const Plot *plot, const Sample *sample, const Series *series,
                        uint32_t lines) {
    const Rect line = {plot_column(plot, sample->seconds), plot->area.y, 1, plot->area.height};
    canvas_fill(plot->canvas, line, U'│', ink(plot->canvas, INK_ACCENT));
    for (uint32_t s = lines; s-- > 0;) {
        plot_mark(plot, sample->seconds, sample->columns[series[s].column], series[s].marker.glyph,
                  series[s].marker.style);
    }
}

void draw_time_chart(const ChartView *view, Canvas *canvas) {
    const Model *model = chart_model(view);
    const ChartSpan span = chart_span(view);
    const Track *previous = &view->session->previous;
    Series series[KINDS_MAX];
    const uint32_t species = chart_series(view, &canvas->look, series);
    const uint32_t lines =
        species + (view->session->setup.display[DISPLAY_FOOD] != 0 ? model->food_count : 0);
    Figure figure = {.x = {SCALE_TIME, NULL, span.first, .high = span.last},
                     .y = {SCALE_COUNT, .high = 1}};
    for (uint32_t s = 0; s < species; s++) {
        curve_add_track(figure_add_curve(&figure, &series[s].marker, CURVE_DOTTED), &figure,
                        previous, series[s].column, model);
    }
    for (uint32_t i = 0; i < lines; i++) { /* the food first, so that it lies behind */
        const uint32_t s = (i + species) % lines;
        Curve *curve = figure_add_curve(&figure, &series[s].marker, CURVE_TAGGED);
        curve->shares = s > 0 && s < species;
        curve_add_track(curve, &figure, chart_track(view), series[s].column, model);
        curve_add(curve, world_seconds(chart_world(view)), series[s].now);
    }
    figure_add_moments(&figure, view->session);
    figure_fit(&figure);
    const Plot plot = figure_draw(&figure, canvas, span.area);
    draw_years(view, &plot);
    const Sample sample = cursor_sample(view);
    figure_free(&figure);
    if (sample.columns) {
        draw_cursor(&plot, &sample, series, lines);
    }
    char title[LINE_TEXT];
    print_to(title, sizeof title, "%s%s",
             chart_type(view) == CHART_WHOLE ? "whole run" : "last 3 minutes",
             previous->count ? " · dotted: the run before" : "");
    draw_readings(view, canvas, &sample, title);
}
