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
            plot_mark(&time->plot, seconds, track_row(track, row)[series->column], series->glyph,
                      style);
            next += MARKER_SPACING;
        }
    }
}

static void draw_line(const TimePlot *time, const Track *track, const Series *series, double now) {
    const Canvas *canvas = time->plot.canvas;
    const Style prey = ink(canvas, INK_GRAZER);
    Pen pen = {.style = ink(canvas, series->ink),
               .glyph = series->glyph,
               .yields_to = series->ink == INK_HUNTER && canvas->look.colours > 0 ? &prey : NULL};
    trace(time, track, series->column, &pen);
    plot_line_to(&time->plot, &pen, now, series->now);
    plot_mark(&time->plot, now, series->now, series->glyph, pen.style);
    if (canvas->look.colours < 256) {
        mark_along(time, track, series, pen.style);
    }
}

static TimePlot frame_time(const App *app, Canvas *canvas, bool whole) {
    const Rect rect = chart_beside_legend(app->layout.chart);
    TimePlot time = {{.canvas = canvas, .area = plot_area(rect)}, app_model(app)->steps_per_second};
    const double now = world_seconds(app_world(app));
    const Track *previous = &app->session->previous;
    if (whole) {
        const double before =
            previous->count ? seconds_at(&time, previous, previous->count - 1) : 0;
        time.plot.x_high = whole_run_span(fmax(now, fmin(before, 4 * fmax(now, 300))));
    } else {
        time.plot.x_high = MAX(ceil(now), RECENT_SECONDS);
        time.plot.x_low = time.plot.x_high - RECENT_SECONDS;
    }
    return time;
}

static void draw_cursor(const TimePlot *time, const Sample *sample, const Series *series,
                        uint32_t lines) {
    Canvas *canvas = time->plot.canvas;
    const Rect area = time->plot.area;
    canvas_fill(canvas, (Rect){plot_column(&time->plot, sample->seconds), area.y, 1, area.height},
                U'│', ink(canvas, INK_ACCENT));
    for (uint32_t s = lines; s-- > 0;) {
        plot_mark(&time->plot, sample->seconds, sample->columns[series[s].column], series[s].glyph,
                  ink(canvas, series[s].ink));
    }
}

void draw_time_chart(App *app, Canvas *canvas) {
    const bool whole = app_display(app, DISPLAY_CHART) == CHART_WHOLE;
    TimePlot time = frame_time(app, canvas, whole);
    Plot *plot = &time.plot;
    const Sample sample = reading_frame(app, plot->area, plot->x_low, plot->x_high);
    const Track *track = reading_track(app);
    const Track *previous = &app->session->previous;
    Series series[SPECIES_MAX + 1];
    const uint32_t species = chart_series(app, series);
    const uint32_t lines = species + (app_display(app, DISPLAY_FOOD) != 0);

    double peak = 1;
    for (uint32_t s = 0; s < lines; s++) {
        peak = fmax(fmax(peak, series[s].now), peak_in_view(&time, track, series[s].column));
        peak = fmax(peak, s < species ? peak_in_view(&time, previous, series[s].column) : 0);
    }
    plot_y_axis(plot, plot_fit(plot, 0, peak, true));
    plot_time_axis(plot);
    draw_interventions(app, canvas, plot->area, plot->x_low * time.second,
                       plot->x_high * time.second);
    for (uint32_t s = 0; s < species; s++) {
        Pen pen = {.style = ink(canvas, series[s].faint_ink), .glyph = '\'', .dotted = true};
        trace(&time, previous, series[s].column, &pen);
    }
    for (uint32_t i = 0; i < lines; i++) { /* the food first, so that it lies behind */
        draw_line(&time, track, &series[(i + species) % lines], world_seconds(app_world(app)));
    }
    if (sample.columns) {
        draw_cursor(&time, &sample, series, lines);
    }
    char title[LINE_TEXT];
    print_to(title, sizeof title, "%s%s", whole ? "whole run" : "last 3 minutes",
             previous->count ? " · dotted: the run before" : "");
    draw_readings(app, canvas, &sample, title);
}
