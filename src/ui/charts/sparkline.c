/* A strip of bars for each species, on one scale: a row stands for the same count in every strip.
 */
#include "chart.h"

enum { AXIS_WIDTH = 7, SPAN_LABEL_WIDTH = 6, EIGHTHS = 8 };

typedef struct {
    const ChartView *view;
    const Track *track;
    uint64_t start; /* the step at the left end */
    Rect bars;
} Window;

/* NAN in the future. */
static double count_at(const Window *window, const Series *series, int32_t column) {
    const World *world = chart_world(window->view);
    const double span =
        (double)RECENT_SECONDS * world->model->steps_per_second / window->bars.width;
    const double step = (double)window->start + column * span;
    const double now = (double)world->step;
    if (step > now) {
        return (double)NAN;
    }
    if (step + span > now || column == window->bars.width - 1) {
        return series->now;
    }
    const uint64_t row = ((uint64_t)step - window->track->start) / window->track->stride;
    return track_row(window->track, (uint32_t)MIN(row, window->track->count - 1))[series->column];
}

static int32_t rows_for(double peak, double row_value) {
    return (int32_t)MAX(ceil(peak / row_value), 1);
}

/* The smallest round count for a row at which every strip fits. */
static double choose_row_value(const double *peaks, uint32_t strips, int32_t height) {
    static const double rounds[] = {1, 1.2, 1.6, 2, 2.4, 3.2, 4, 4.8, 5.6, 6.4, 8};
    for (uint32_t i = 0;; i++) {
        const uint32_t decade = i / COUNT(rounds);
        const double value = round(rounds[i % COUNT(rounds)] * pow(10, decade));
        int32_t rows = 0;
        for (uint32_t s = 0; s < strips; s++) {
            rows += rows_for(peaks[s], value);
        }
        if (rows <= height) {
            return value;
        }
    }
}

static void draw_strip(const Window *window, Canvas *canvas, Rect strip, const Series *series,
                       double row_value) {
    const Style style = series->marker.style;
    for (int32_t x = 0; x < strip.width; x++) {
        const double count = count_at(window, series, x);
        if (!(count > 0)) {
            continue;
        }
        int32_t eighths = (int32_t)MAX(round(count / row_value * EIGHTHS), 1);
        for (int32_t y = strip.y + strip.height - 1; eighths > 0; y--, eighths -= EIGHTHS) {
            canvas_put(canvas, strip.x + x, y, U'▁' + (uint32_t)MIN(eighths, EIGHTHS) - 1, style);
        }
    }
    canvas_fill(canvas, (Rect){strip.x - 1, strip.y, 1, strip.height}, U'┤',
                ink(canvas, INK_FAINT));
    const Rect labels = {strip.x - AXIS_WIDTH, strip.y, AXIS_WIDTH - 1, strip.height};
    text_right(canvas, rect_line(labels, 0, 0), compact_number(strip.height * row_value).text,
               ink(canvas, INK_QUIET));
    if (strip.height > 1) {
        text_right(canvas, rect_line(labels, strip.height - 1, 0), "0", ink(canvas, INK_QUIET));
    }
}

void draw_sparkline(const ChartView *view, Canvas *canvas) {
    const World *world = chart_world(view);
    const Rect chart = view->area;
    const Rect legend = chart_legend(chart);
    const uint64_t span = (uint64_t)RECENT_SECONDS * world->model->steps_per_second;
    Window window = {.view = view, .start = world->step - MIN(world->step, span)};
    window.start -= window.start % world->model->steps_per_second;
    window.track = history_since(&view->session->history, window.start);
    window.bars = (Rect){chart.x + legend.width + AXIS_WIDTH, chart.y,
                         chart.width - legend.width - AXIS_WIDTH - SPAN_LABEL_WIDTH, chart.height};

    Series series[KINDS_MAX];
    const uint32_t strips = chart_series(view, &canvas->look, series);
    double peaks[SPECIES_MAX] = {0};
    for (uint32_t s = 0; s < strips; s++) {
        for (int32_t x = 0; x < window.bars.width; x++) {
            peaks[s] = fmax(peaks[s], count_at(&window, &series[s], x));
        }
    }
    const double row_value = choose_row_value(peaks, strips, chart.height);

    const double first = (double)window.start / world->model->steps_per_second;
    Figure figure = {.x = {.low = first, .high = first + RECENT_SECONDS}};
    figure_add_moments(&figure, view->session);
    figure_draw_moments(&figure, canvas, window.bars);
    figure_free(&figure);

    /* From the bottom up; the first strip takes any rows that are left over. */
    Rect food_line = {0};
    for (int32_t s = (int32_t)strips - 1, bottom = chart.height; s >= 0; s--) {
        const int32_t top = s == 0 ? 0 : bottom - rows_for(peaks[s], row_value);
        const Rect strip = {window.bars.x, chart.y + top, window.bars.width, bottom - top};
        draw_strip(&window, canvas, strip, &series[s], row_value);
        draw_legend_line(canvas, rect_line(legend, top, 0), &series[s], series[s].now);
        food_line = strip.height > 1 ? rect_line(legend, top + 1, 0) : food_line;
        bottom = top;
    }
    if (food_line.width == 0) {
        food_line = (Rect){legend.x, view->rule.y, legend.width, 1};
        canvas_fill(canvas, rect_inset(food_line, -1, 0), ' ', ink(canvas, INK_TEXT));
    }
    draw_legend_line(canvas, food_line, &series[strips], series[strips].now);
    char label[NAME_TEXT];
    print_to(label, sizeof label, "%d s", RECENT_SECONDS);
    text_right(canvas, rect_line(chart, chart.height - 1, 0), label, ink(canvas, INK_QUIET));
}
