/* The eater against what it eats, as a path through time. A cycle shows as a loop. */
#include "chart_cursor.h"
enum { SMOOTHING_SECONDS = 16 };

typedef struct {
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

static Curve *trace(Figure *figure, const Phase *phase, const Track *track, uint32_t first,
                    CurveStyle style) {
    Curve *curve = figure_add_curve(figure, &phase->up->marker, style);
    for (uint32_t row = first; row < track->count; row++) {
        curve_add(curve, smoothed(phase, track, row, phase->across),
                  smoothed(phase, track, row, phase->up));
    }
    return curve;
}

void draw_phase_chart(const ChartView *view, Canvas *canvas) {
    const Track *track = &view->session->history.whole;
    Series series[KINDS_MAX];
    const uint32_t species = chart_series(view, &canvas->look, series);
    const World *world = chart_world(view);
    FoodLink links[SPECIES_MAX] = {{species > 1 ? 0 : model_kinds(world->model) - 1, species - 1}};
    model_links(world->model, &world->settings, links); /* the first, if there is any */
    const Phase phase = {&series[links->eaten], &series[links->eater],
                         (uint32_t)(world_steps(world, SMOOTHING_SECONDS) / track->stride)};
    Figure figure = {.x = {SCALE_COUNT, .high = peak_of(track, phase.across)},
                     .y = {SCALE_COUNT, .high = peak_of(track, phase.up)}};

    /* The last minutes stand out from the rest, which shows which way the path goes. */
    const uint64_t recent = world_steps(world, RECENT_SECONDS) / track->stride;
    trace(&figure, &phase, track, 0, CURVE_FAINT);
    curve_add(trace(&figure, &phase, track, track->count - (uint32_t)MIN(recent, track->count),
                    CURVE_PLAIN),
              phase.across->now, phase.up->now);
    const Plot plot = figure_draw(&figure, canvas, plot_area(chart_beside_legend(view)));
    figure_free(&figure);
    plot_mark(&plot, phase.across->now, phase.up->now, U'●', ink(canvas, INK_STRONG));
    const Sample sample = cursor_sample(view);
    if (sample.columns) {
        plot_mark(&plot, sample.columns[phase.across->column], sample.columns[phase.up->column],
                  U'○', reversed(ink(canvas, INK_ACCENT)));
    }
    char title[LINE_TEXT];
    print_to(title, sizeof title, "%s ↑ against %s →", phase.up->name, phase.across->name);
    draw_readings(view, canvas, &sample, title);
}
