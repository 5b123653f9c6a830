#include "recent.h"

enum { TIME_SPACING = 13, TIME_STEP = 5 }; /* the least between labels, in cells and in seconds */

Window recent_window(const ChartView *view) {
    const World *world = chart_world(view);
    const uint32_t second = world->model->steps_per_second;
    const uint64_t passed = world->step / second;
    const uint64_t first = passed - MIN(passed, RECENT_SECONDS);
    return (Window){view, history_since(&view->session->history, first * second), (double)first,
                    (double)MAX(passed, 1), (double)passed};
}

static double value_at_second(const Window *window, const Series *series, double second) {
    if (second >= window->reached) {
        return series->now;
    }
    const Track *track = window->track;
    const double step = second * chart_model(window->view)->steps_per_second;
    const double row = (step - (double)track->start) / (double)track->stride;
    return track_row(track, (uint32_t)CLAMP(row, 0, track->count - 1))[series->column];
}

static double value_between(const Window *window, const Series *series, double seconds) {
    const double before = value_at_second(window, series, floor(seconds));
    const double after = value_at_second(window, series, ceil(seconds));
    if (isnan(before) || isnan(after)) {
        return seconds - floor(seconds) < 0.5 ? before : after;
    }
    return before + (after - before) * (seconds - floor(seconds));
}

Extent window_values(const Window *window, const Series *series, double *values, int32_t count) {
    const double part = (window->last - window->first) / MAX(count - 1, 1); /* seconds */
    const int32_t present =
        (int32_t)MIN(lround((window->reached - window->first) / part), count - 1);
    for (int32_t i = 0; i < count; i++) {
        values[i] = i < present    ? value_between(window, series, window->first + i * part)
                    : i == present ? series->now
                                   : (double)NAN;
    }
    Extent extent = {series->now, series->now};
    int32_t lowest = present;
    int32_t highest = present;
    for (int32_t second = 0; second < window->reached - window->first; second++) {
        const double value = value_at_second(window, series, window->first + second);
        const int32_t i = (int32_t)CLAMP(lround(second / part), 0, MAX(present - 1, 0));
        lowest = value < extent.low || isnan(extent.low) ? i : lowest;
        highest = value > extent.high || isnan(extent.high) ? i : highest;
        extent = (Extent){fmin(extent.low, value), fmax(extent.high, value)};
    }
    values[lowest] = extent.low;
    values[highest] = extent.high;
    return extent;
}

/* Whether these cells hold nothing but the rule itself. */
static bool is_bare(const ChartView *view, const Canvas *canvas, Rect cells) {
    const Cell *end = canvas_cell(canvas, view->rule.x + view->rule.width - 2, cells.y);
    for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
        const Cell *cell = canvas_cell(canvas, x, cells.y);
        if (!cell || !end || cell->glyph != end->glyph ||
            notice_covers(view->notice_width, view->rule, x)) {
            return false;
        }
    }
    return true;
}

void draw_times(const Window *window, Canvas *canvas, Rect area) {
    const ChartView *view = window->view;
    Figure figure = {.x = {SCALE_TIME, .low = window->first, .high = window->last}};
    figure_add_moments(&figure, view->session);
    figure_draw_moments(&figure, canvas, (Rect){area.x, area.y, area.width, 0});
    const double span = window->last - window->first;
    const double step = fmax(span * TIME_SPACING / MAX(area.width, 1), TIME_STEP);
    const Ticks ticks = axis_ticks(&figure.x, round_step(SCALE_TIME, step));
    figure_free(&figure);
    for (uint32_t i = 0; i < ticks.count; i++) {
        const NumberText time = clock_text(ticks.values[i]);
        const int32_t width = text_width(time.text) + 2;
        const int32_t middle =
            area.x + (int32_t)lround((ticks.values[i] - window->first) / span * (area.width - 1));
        const Rect label = {MIN(middle - width / 2, view->rule.width - 2 - width), view->rule.y,
                            width, 1};
        if (is_bare(view, canvas, label)) {
            text_print(canvas, label, ink(canvas, INK_QUIET), " %s ", time.text);
        }
    }
}
