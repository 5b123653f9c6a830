/* The eater against what it eats, as a path through time. A cycle shows as a loop. */
#include "chart.h"
#include "chart_cursor.h"
#include "plot/cells.h"

enum { SMOOTHING_SECONDS = 16 };

typedef struct {
    Plot plot;
    const Series *across, *up;
    uint32_t smoothing; /* rows */
} Phase;

static double peak_of(const Track *track, const Series *series) {
    double peak = MAX(series->now, 1);
    for (uint32_t row = 0; row < track->count; row++) {
        peak = MAX(peak, track_row(track, row)[series->column]);
    }
    return peak;
}

/* The mean over a few seconds to each side, as chance would hide the loop. */
static double smoothed(const Phase *phase, const Track *track, uint32_t row, const Series *series) {
    const uint32_t reach = MIN(phase->smoothing, MIN(row, track->count - 1 - row));
    double sum = 0;
    for (uint32_t i = row - reach; i <= row + reach; i++) {
        sum += track_row(track, i)[series->column];
    }
    return sum / (2 * reach + 1);
}

static void trace(const Phase *phase, const Track *track, uint32_t first, Pen *pen) {
    for (uint32_t row = first; row < track->count; row++) {
        plot_line_to(&phase->plot, pen, smoothed(phase, track, row, phase->across),
                     smoothed(phase, track, row, phase->up));
    }
}

void draw_phase_chart(const ChartView *view, Canvas *canvas) {
    const Track *track = &view->session->history.whole;
    Series series[KINDS_MAX];
    const uint32_t species = chart_series(view, &canvas->look, series);
    Phase phase = {
        {.canvas = canvas, .area = plot_area(chart_beside_legend(view->area))},
        .across = &series[species > 1 ? 0 : species],
        .up = &series[species - 1],
        .smoothing = (uint32_t)(world_steps(chart_world(view), SMOOTHING_SECONDS) / track->stride)};
    Plot *plot = &phase.plot;
    const double widest = peak_of(track, phase.across);
    const double tick = round_count_step(widest * 10 / MAX(plot->area.width, 1));
    plot->x_high = ceil(widest / tick) * tick;
    plot_y_axis(plot, plot_fit(plot, 0, peak_of(track, phase.up), true));
    plot_x_axis(plot, tick, false);

    /* The last minutes stand out from the rest, which shows which way the path goes. */
    const uint64_t recent = world_steps(chart_world(view), RECENT_SECONDS) / track->stride;
    Pen old = {.style = phase.up->marker.faint, .glyph = U'·'};
    Pen fresh = {.style = phase.up->marker.style, .glyph = U'•'};
    trace(&phase, track, 0, &old);
    trace(&phase, track, track->count - (uint32_t)MIN(recent, track->count), &fresh);
    plot_line_to(plot, &fresh, phase.across->now, phase.up->now);
    plot_mark(plot, phase.across->now, phase.up->now, U'●', ink(canvas, INK_STRONG));

    const Sample sample = cursor_sample(view);
    if (sample.columns) {
        plot_mark(plot, sample.columns[phase.across->column], sample.columns[phase.up->column],
                  U'○', reversed(ink(canvas, INK_ACCENT)));
    }
    char title[LINE_TEXT];
    print_to(title, sizeof title, "%s ↑ against %s →", phase.up->name, phase.across->name);
    draw_readings(view, canvas, &sample, title);
}
