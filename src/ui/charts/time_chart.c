/* Counts against time, as lines on one axis: the last minutes, or the whole run. */
#include "chart.h"
#include "chart_cursor.h"
#include "plot/cells.h"

enum { MARKER_SPACING = 16 };

typedef struct {
    Plot plot;
    double second; /* steps */
} TimePlot;

static double seconds_at(const TimePlot *time, const Track *track, uint32_t row) {
    return (double)track_step(track, row) / time->second;
}

static bool in_view(const TimePlot *time, const Track *track, uint32_t row) {
    const double seconds = seconds_at(time, track, row);
    return seconds >= time->plot.x_low && seconds <= time->plot.x_high;
}

static double peak_in_view(const TimePlot *time, const Track *track, uint32_t column) {
    double peak = 0;
    for (uint32_t row = 0; row < track->count; row++) {
        if (in_view(time, track, row)) {
            peak = MAX(peak, track_row(track, row)[column]);
        }
    }
    return peak;
}

static void trace(const TimePlot *time, const Track *track, uint32_t column, Pen *pen) {
    for (uint32_t row = 0; row < track->count; row++) {
        if (in_view(time, track, row)) {
            plot_line_to(&time->plot, pen, seconds_at(time, track, row),
                         track_row(track, row)[column]);
        }
    }
}

/* Without colour, each line carries its own glyph at intervals. */
static void mark_along(const TimePlot *time, const Track *track, const Series *series,
                       Style style) {
    int32_t next = time->plot.area.x + MARKER_SPACING / 2;
    for (uint32_t row = 0; row < track->count; row++) {
        const double seconds = seconds_at(time, track, row);
        if (in_view(time, track, row) && plot_column(&time->plot, seconds) >= next) {
            plot_mark(&time->plot, seconds, track_row(track, row)[series->column],
                      series->marker.glyph, style);
            next += MARKER_SPACING;
        }
    }
}

static void draw_line(const TimePlot *time, const Track *track, const Series *series,
                      const Style *beneath, double now) {
    const Canvas *canvas = time->plot.canvas;
    Pen pen = {.style = series->marker.style,
               .glyph = series->marker.glyph,
               .yields_to = canvas->look.colours > 0 ? beneath : NULL};
    trace(time, track, series->column, &pen);
    plot_line_to(&time->plot, &pen, now, series->now);
    plot_mark(&time->plot, now, series->now, series->marker.glyph, pen.style);
    if (canvas->look.colours < 256) {
        mark_along(time, track, series, pen.style);
    }
}

static void draw_cursor(const TimePlot *time, const Sample *sample, const Series *series,
                        uint32_t lines) {
    Canvas *canvas = time->plot.canvas;
    const Rect area = time->plot.area;
    canvas_fill(canvas, (Rect){plot_column(&time->plot, sample->seconds), area.y, 1, area.height},
                U'│', ink(canvas, INK_ACCENT));
    for (uint32_t s = lines; s-- > 0;) {
        plot_mark(&time->plot, sample->seconds, sample->columns[series[s].column],
                  series[s].marker.glyph, series[s].marker.style);
    }
}

void draw_time_chart(const ChartView *view, Canvas *canvas) {
    const bool whole = chart_type(view) == CHART_WHOLE;
    const ChartSpan span = chart_span(view);
    TimePlot time = {
        {.canvas = canvas, .area = span.area, .x_low = span.first, .x_high = span.last},
        chart_model(view)->steps_per_second};
    Plot *plot = &time.plot;
    const Sample sample = cursor_sample(view);
    const Track *track = chart_track(view);
    const Track *previous = &view->session->previous;
    Series series[KINDS_MAX];
    const uint32_t species = chart_series(view, &canvas->look, series);
    const uint32_t lines =
        species +
        (view->session->setup.display[DISPLAY_FOOD] != 0 ? chart_model(view)->food_count : 0);

    double peak = 1;
    for (uint32_t s = 0; s < lines; s++) {
        peak = fmax(fmax(peak, series[s].now), peak_in_view(&time, track, series[s].column));
        peak = fmax(peak, s < species ? peak_in_view(&time, previous, series[s].column) : 0);
    }
    plot_y_axis(plot, plot_fit(plot, 0, peak, true));
    plot_time_axis(plot);
    draw_interventions(view, canvas, plot->area, plot->x_low * time.second,
                       plot->x_high * time.second);
    for (uint32_t s = 0; s < species; s++) {
        Pen pen = {.style = series[s].marker.faint, .glyph = '\'', .dotted = true};
        trace(&time, previous, series[s].column, &pen);
    }
    for (uint32_t i = 0; i < lines; i++) { /* the food first, so that it lies behind */
        const uint32_t s = (i + species) % lines;
        draw_line(&time, track, &series[s], s > 0 && s < species ? &series[0].marker.style : NULL,
                  world_seconds(chart_world(view)));
    }
    if (sample.columns) {
        draw_cursor(&time, &sample, series, lines);
    }
    char title[LINE_TEXT];
    print_to(title, sizeof title, "%s%s", whole ? "whole run" : "last 3 minutes",
             previous->count ? " · dotted: the run before" : "");
    draw_readings(view, canvas, &sample, title);
}
