#include "chart_cursor.h"

#include "chart.h"

enum { FIGURE_WIDTH = 5 };

static double steps_of(const App *app, double seconds) {
    return seconds * app_model(app)->steps_per_second;
}

const Track *reading_track(const App *app) {
    return history_since(&app->session->history, (uint64_t)steps_of(app, app->reading.first));
}

/* The nearest that is on the chart. */
static uint32_t row_at(const App *app, const Track *track, double step) {
    const double lowest =
        ceil((steps_of(app, app->reading.first) - (double)track->start) / (double)track->stride);
    const double row = round((step - (double)track->start) / (double)track->stride);
    return (uint32_t)fmin(fmax(row, fmax(lowest, 0)), track->count - 1);
}

Sample reading_frame(App *app, Rect area, double first, double last) {
    Reading *reading = &app->reading;
    reading->area = area;
    reading->first = first;
    reading->last = last;
    const Track *track = reading_track(app);
    const uint32_t row = row_at(app, track, reading->step);
    return (Sample){(double)track_step(track, row) / steps_of(app, 1),
                    reading->shown ? track_row(track, row) : NULL};
}

static double steps_a_column(const App *app) {
    const Reading *reading = &app->reading;
    return steps_of(app, reading->last - reading->first) / MAX(reading->area.width, 1);
}

void reading_move(App *app, int32_t distance, bool finely) {
    Reading *reading = &app->reading;
    const Track *track = reading_track(app);
    const double stride = (double)track->stride;
    const double latest = (double)track_step(track, track->count - 1);
    const double from = (double)track_step(track, row_at(app, track, reading->step));
    if (reading->shown) {
        reading->step = from + distance * (finely ? stride : fmax(steps_a_column(app), stride));
        reading->shown = distance < 0 || from < latest;
    } else {
        reading->step = distance < 0 ? latest : 0;
        reading->shown = true;
    }
}

bool reading_follow_mouse(App *app, Gesture gesture) {
    Reading *reading = &app->reading;
    const double chart = app_display(app, DISPLAY_CHART);
    if ((chart != CHART_LARGE && chart != CHART_WHOLE) || is_over_panel(app, gesture) ||
        app->painted_x >= 0 || !rect_holds(reading->area, gesture.x, gesture.y)) {
        return false;
    }
    reading->step =
        steps_of(app, reading->first) + (gesture.x - reading->area.x + 0.5) * steps_a_column(app);
    reading->shown = true;
    return true;
}

/* Right-aligned, from the last to the first. */
static void draw_three(Canvas *canvas, Rect line, const char *const texts[3], Ink which) {
    for (int32_t i = 2; i >= 0; i--) {
        text_right(canvas, line, texts[i], ink(canvas, which));
        line.width -= FIGURE_WIDTH + (i == 2 ? 0 : 1);
    }
}

static void draw_pair(Canvas *canvas, Rect line, const char *label, double seconds) {
    char text[NAME_TEXT];
    print_to(text, sizeof text, "%.0f s", seconds);
    text_put(canvas, text_right(canvas, line, text, ink(canvas, INK_STRONG)), label,
             ink(canvas, INK_QUIET));
}

/* Finding it takes milliseconds, so it is kept for as long as it cannot change. */
static Cycle cycle_of(App *app) {
    const History *history = &app->session->history;
    Reading *reading = &app->reading;
    const uint64_t key =
        stir(history_cycle_span(history, app_world(app), (FoodLink){0, 1}), app->seen_jumps);
    if (key != reading->cycle_key) {
        reading->cycle = history_cycle(history, app_world(app), (FoodLink){0, 1});
        reading->cycle_key = key;
    }
    return reading->cycle;
}

typedef struct {
    NumberText least, mean, most;
} Figures;

static Figures figures_of(const Summary *summary) {
    return (Figures){compact_number(summary->least), compact_number(round(summary->mean * 10) / 10),
                     compact_number(summary->most)};
}

static Summary summary_of(const App *app, int32_t species) {
    return census_summary(&app->session->census, app_world(app), (uint32_t)species);
}

static void draw_table(App *app, Canvas *canvas, Rect rect, const Series *series, int32_t count) {
    draw_three(canvas, rect_line(rect, 0, 0), (const char *[]){"min", "mean", "max"}, INK_QUIET);
    int32_t line = 1 + count + (rect.height > 7);
    for (int32_t s = 0; s < count; s++) {
        const Summary summary = summary_of(app, s);
        const Figures figures = figures_of(&summary);
        draw_three(canvas, rect_line(rect, 1 + s, 0),
                   (const char *[]){figures.least.text, figures.mean.text, figures.most.text},
                   INK_TEXT);
        canvas_put(canvas, rect.x, rect.y + 1 + s, series[s].glyph, ink(canvas, series[s].ink));
        if (summary_died_out(&summary) && line < rect.height) {
            canvas_put(canvas, rect.x, rect.y + line, series[s].glyph, ink(canvas, series[s].ink));
            text_print(canvas, rect_line(rect, line++, 2), ink(canvas, INK_ALERT), "%s %s",
                       summary.cause->name, clock_text(summary.extinct_at).text);
        }
    }
    const Cycle cycle = cycle_of(app);
    if (!isnan(cycle.period)) {
        draw_pair(canvas, rect_line(rect, line, 0), "period", cycle.period);
        draw_pair(canvas, rect_line(rect, line + 1, 0), "lag", cycle.lag);
    }
}

/* In a narrow legend the figures stand under one another, and a cycle or an extinction takes the
 * title's place. */
static void draw_column(App *app, Canvas *canvas, Rect rect, const Series *series, int32_t count,
                        char title[LINE_TEXT]) {
    static const char *const labels[] = {"min", "avg", "max"};
    const Cycle cycle = cycle_of(app);
    if (!isnan(cycle.period)) {
        print_to(title, LINE_TEXT, "period %.0f s, lag %.0f s", cycle.period, cycle.lag);
    }
    for (int32_t s = 0; s < count; s++) {
        const Summary summary = summary_of(app, s);
        const Figures figures = figures_of(&summary);
        const char *const texts[] = {figures.least.text, figures.mean.text, figures.most.text};
        for (int32_t i = 0; i < 3; i++) {
            const Style style = ink(canvas, series[s].ink);
            text_put(canvas, text_right(canvas, rect_line(rect, 3 * s + i, 0), texts[i], style),
                     labels[i], style);
        }
        if (summary_died_out(&summary)) {
            print_to(title, LINE_TEXT, "%s %s %s", series[s].name, summary.cause->name,
                     clock_text(summary.extinct_at).text);
        }
    }
}

void draw_readings(App *app, Canvas *canvas, const Sample *sample, const char *title) {
    const Rect legend = chart_legend(app->layout.chart);
    Series series[SPECIES_MAX + 1];
    const int32_t species = (int32_t)chart_series(app, series);
    for (int32_t s = 0; s <= species; s++) {
        draw_legend_line(canvas, rect_line(legend, s, 0), &series[s],
                         sample->columns ? sample->columns[series[s].column] : series[s].now);
    }
    char heading[LINE_TEXT];
    print_to(heading, sizeof heading, "%s", title);
    if (legend.width <= 3 * FIGURE_WIDTH) {
        draw_column(app, canvas, rect_below(legend, species + 1), series, species, heading);
    } else {
        if (legend.height > 8 && app_display(app, DISPLAY_CHART) == CHART_LARGE) {
            text_right(canvas, rect_line(legend, species + 1, 0), "since the start",
                       ink(canvas, INK_QUIET));
        }
        draw_table(app, canvas, rect_below(legend, species + 1 + (legend.height > 8)), series,
                   species);
    }
    draw_chart_title(app, canvas, heading);
    if (sample->columns && !notice_covers(app, legend.x + 12)) {
        text_print(canvas, (Rect){legend.x, app->layout.rule.y, app->layout.chart.width, 1},
                   reversed(ink(canvas, INK_ACCENT)), " at %s ", clock_text(sample->seconds).text);
    }
}
