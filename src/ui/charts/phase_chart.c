/* The eater against what it eats, as a path through time. A cycle shows as a loop. */
#include "chart_cursor.h"
enum { SMOOTHING_SECONDS = 16, ARROW_SPACING = 9 /* columns, of which a row is two */ };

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

/* Arrowheads at even distances from the start, so that they stay put as the path grows. */
static void draw_direction(const Plot *plot, const Curve *path, Style style) {
    const Rect area = plot->area;
    Dot last = {0};
    for (uint32_t i = 0; i + 1 < path->count; i++) {
        const Datum point = path->points[i];
        const Dot cell = {plot_column(plot, point.x), plot_row(plot, point.y)};
        if (i > 0 && hypot(cell.x - last.x, 2 * (cell.y - last.y)) < ARROW_SPACING) {
            continue;
        }
        last = cell;
        const Datum from = path->points[i - MIN(i, 2)];
        const Datum to = path->points[MIN(i + 2, path->count - 1)];
        const double right = (to.x - from.x) / (plot->x_high - plot->x_low) * area.width;
        const double up = (to.y - from.y) / (plot->y_high - plot->y_low) * 2 * area.height;
        const uint32_t level = right > 0 ? U'▶' : U'◀';
        const uint32_t upright = up > 0 ? U'▲' : U'▼';
        if (right != 0 || up != 0) {
            plot_mark(plot, point.x, point.y, fabs(right) > fabs(up) ? level : upright, style);
        }
    }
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

    /* The last minutes stand out from the rest. */
    const uint64_t recent = world_steps(world, RECENT_SECONDS) / track->stride;
    trace(&figure, &phase, track, 0, CURVE_FAINT);
    curve_add(trace(&figure, &phase, track, track->count - (uint32_t)MIN(recent, track->count),
                    CURVE_PLAIN),
              phase.across->now, phase.up->now);
    const Plot plot = figure_draw(&figure, canvas, plot_area(chart_beside_legend(view)));
    draw_direction(&plot, figure.curves, ink(canvas, INK_TEXT));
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
