/* A strip of bars for each kind. Two species share one scale; with more, each has its own. No
 * number stands on the left but the count now, and none on the right but the greatest in view. */
#include "chart.h"

#include "gfx/rgb.h"

enum {
    FIRST_SECONDS = 20,
    TREND_SECONDS = 5,
    TREND_WIDTH = 3,
    PEAK_WIDTH = 9,
    EIGHTHS = 8,
    FADES = 12
};

typedef struct {
    const ChartView *view;
    const Track *track;
    uint64_t start, span; /* steps */
} Window;

static double count_at_step(const Window *window, const Series *series, uint64_t step) {
    const uint64_t row =
        (MAX(step, window->track->start) - window->track->start) / window->track->stride;
    return track_row(window->track, (uint32_t)MIN(row, window->track->count - 1))[series->column];
}

/* NAN in the future. */
static double count_at(const Window *window, const Series *series, int32_t column,
                       int32_t columns) {
    const double steps = (double)window->span / columns;
    const double step = (double)window->start + column * steps;
    const double now = (double)chart_world(window->view)->step;
    if (step > now) {
        return (double)NAN;
    }
    return step + steps > now || column == columns - 1
               ? series->now
               : count_at_step(window, series, (uint64_t)step);
}

static double peak_of(const Window *window, const Series *series, int32_t columns) {
    double peak = 0;
    for (int32_t x = 0; x < columns; x++) {
        peak = fmax(peak, count_at(window, series, x, columns));
    }
    return peak;
}

/* One of two strips side by side keeps its name. */
static Rect bars_of(Rect line) {
    const int32_t left =
        chart_legend(
            (Rect){.width = line.width >= TWO_STRIPS_WIDTH / 2 - 2 ? INT32_MAX : line.width})
            .width +
        TREND_WIDTH;
    return (Rect){line.x + left, line.y, MAX(line.width - left - PEAK_WIDTH, 1), line.height};
}

/* In 24 bits, the past fades towards the background. */
static Style faded(const Look *look, Style style, int32_t age) {
    if (look->colours > 256 && !look->slow) {
        style.colour =
            look_rgb(look, rgb_mix(rgb_of(style.colour), rgb_background(look), 0.05 + 0.04 * age));
    }
    return style;
}

static void draw_trend(const Window *window, Canvas *canvas, Rect bars, const Series *series) {
    const World *world = chart_world(window->view);
    const uint64_t second = world->step - world->step % world->model->steps_per_second;
    const double now = count_at_step(window, series, second);
    const double change =
        now -
        count_at_step(window, series, second - MIN(second, world_steps(world, TREND_SECONDS)));
    if (fabs(change) > 0.02 * now) {
        canvas_put(canvas, bars.x - 2, bars.y, change > 0 ? U'↗' : U'↘', ink(canvas, INK_QUIET));
    }
}

/* A `row_value` of 0 has the strip's own peak fill it. */
static void draw_strip(const Window *window, Canvas *canvas, Rect strip, const Series *series,
                       double row_value) {
    const Rect bars = bars_of(strip);
    const double peak = peak_of(window, series, bars.width);
    const int32_t most =
        EIGHTHS * bars.height - (row_value == 0); /* a gap sets it off from the next */
    const double scale = row_value > 0 ? EIGHTHS / row_value : most / fmax(peak, 1);
    for (int32_t x = 0; x < bars.width; x++) {
        const double count = count_at(window, series, x, bars.width);
        const Style style =
            faded(&canvas->look, series->marker.style, (bars.width - 1 - x) * FADES / bars.width);
        if (isnan(count)) {
            canvas_put(canvas, bars.x + x, bars.y + bars.height - 1, x % 2 ? '.' : ' ',
                       ink(canvas, INK_FAINT));
        }
        int32_t eighths = count > 0 ? (int32_t)CLAMP(round(count * scale), 1, most) : 0;
        for (int32_t y = bars.y + bars.height - 1; eighths > 0; y--, eighths -= EIGHTHS) {
            canvas_put(canvas, bars.x + x, y, U'▁' + (uint32_t)MIN(eighths, EIGHTHS) - 1, style);
        }
    }
    draw_legend_line(canvas, (Rect){strip.x, strip.y, bars.x - TREND_WIDTH - strip.x, 1}, series,
                     series->now);
    draw_trend(window, canvas, bars, series);
    text_print(canvas, (Rect){bars.x + bars.width + 1, bars.y, PEAK_WIDTH, 1},
               ink(canvas, INK_QUIET), "max %s", compact_number(peak).text);
}

static int32_t rows_for(double peak, double row_value) {
    return (int32_t)MAX(ceil(peak / row_value), 1);
}

/* The smallest round count for a row at which every strip fits. */
static double choose_row_value(const double *peaks, uint32_t strips, int32_t height) {
    static const double rounds[] = {1, 1.2, 1.6, 2, 2.4, 3.2, 4, 4.8, 5.6, 6.4, 8};
    double decade = 1;
    for (uint32_t i = 0;; i++) {
        decade *= i > 0 && i % COUNT(rounds) == 0 ? 10 : 1;
        const double value = round(rounds[i % COUNT(rounds)] * decade);
        int32_t rows = 0;
        for (uint32_t s = 0; s < strips; s++) {
            rows += rows_for(peaks[s], value);
        }
        if (rows <= height) {
            return value;
        }
    }
}

/* From the bottom up; the first strip takes any rows that are left over. */
static void draw_on_one_scale(const Window *window, Canvas *canvas, const Series *series,
                              uint32_t strips) {
    const Rect chart = window->view->area;
    const int32_t legend = bars_of(chart).x - TREND_WIDTH - chart.x;
    double peaks[SPECIES_MAX] = {0};
    for (uint32_t s = 0; s < strips; s++) {
        peaks[s] = peak_of(window, &series[s], bars_of(chart).width);
    }
    const double row_value = choose_row_value(peaks, strips, chart.height);
    Rect food_line = {0};
    for (int32_t s = (int32_t)strips - 1, bottom = chart.height; s >= 0; s--) {
        const int32_t top = s == 0 ? 0 : bottom - rows_for(peaks[s], row_value);
        draw_strip(window, canvas, (Rect){chart.x, chart.y + top, chart.width, bottom - top},
                   &series[s], row_value);
        food_line = bottom - top > 1 ? (Rect){chart.x, chart.y + top + 1, legend, 1} : food_line;
        bottom = top;
    }
    if (food_line.width == 0) {
        food_line = (Rect){chart.x, window->view->rule.y, legend, 1};
        canvas_fill(canvas, rect_inset(food_line, -1, 0), ' ', ink(canvas, INK_TEXT));
    }
    draw_legend_line(canvas, food_line, &series[strips], series[strips].now);
}

/* Where they do not fit under one another, they stand in two columns. */
static Rect strip_of(Rect chart, int32_t index, int32_t kinds) {
    if (kinds <= chart.height || chart.width + 2 < TWO_STRIPS_WIDTH) {
        const int32_t rows = MAX(chart.height / kinds, 1);
        return (Rect){chart.x, chart.y + index * rows, chart.width, rows};
    }
    const int32_t width = (chart.width - 1) / 2;
    return (Rect){chart.x + index / chart.height * (width + 1), chart.y + index % chart.height,
                  width, 1};
}

void draw_sparkline(const ChartView *view, Canvas *canvas) {
    const World *world = chart_world(view);
    const Rect chart = view->area;
    const uint32_t second = world->model->steps_per_second;
    const uint64_t passed = world->step / second;
    const uint64_t seconds = CLAMP(passed, FIRST_SECONDS, RECENT_SECONDS);
    const uint64_t first = passed - MIN(passed, seconds);
    const Window window = {view, history_since(&view->session->history, first * second),
                           first * second, seconds * second};
    const bool crowded = chart_is_crowded(world->model);
    const int32_t kinds = (int32_t)model_kinds(world->model);
    Series series[KINDS_MAX];
    const uint32_t species = chart_series(view, &canvas->look, series);

    Figure figure = {.x = {.low = (double)first, .high = (double)(first + seconds)}};
    const Rect bars = bars_of(crowded ? strip_of(chart, 0, kinds) : chart);
    figure_add_moments(&figure, view->session);
    figure_draw_moments(&figure, canvas, (Rect){bars.x, chart.y, bars.width, chart.height});
    figure_free(&figure);
    if (!crowded) {
        draw_on_one_scale(&window, canvas, series, species);
    }
    for (int32_t i = 0; crowded && i < kinds; i++) {
        const Rect strip = strip_of(chart, i, kinds);
        if (rect_holds(chart, strip.x, strip.y)) {
            draw_strip(&window, canvas, strip, &series[i], 0);
        }
    }
    char title[NAME_TEXT];
    print_to(title, sizeof title, "%s%u s", chart.width < TWO_STRIPS_WIDTH - 2 ? "" : "last ",
             (uint32_t)seconds);
    append_to(title, sizeof title, "%s",
              crowded || species < 2 || chart.width < TWO_STRIPS_WIDTH - 2 ? "" : ", on one scale");
    draw_chart_title(view, canvas, title);
}
