#include "chart_cursor.h"

enum { FIGURE_WIDTH = 5 };

static double steps_of(const ChartView *view, double seconds) {
    return seconds * chart_model(view)->steps_per_second;
}

const Track *chart_track(const ChartView *view) {
    return history_since(&view->session->history, (uint64_t)steps_of(view, chart_span(view).first));
}

/* The nearest to the cursor that is on the chart. */
static uint32_t cursor_row(const ChartView *view, const Track *track) {
    const double start = (double)track->start;
    const double lowest =
        ceil((steps_of(view, chart_span(view).first) - start) / (double)track->stride);
    const double row = round((view->charts->cursor_step - start) / (double)track->stride);
    return (uint32_t)fmin(fmax(row, fmax(lowest, 0)), track->count - 1);
}

Sample cursor_sample(const ChartView *view) {
    const Track *track = chart_track(view);
    const uint32_t row = cursor_row(view, track);
    return (Sample){(double)track_step(track, row) / steps_of(view, 1),
                    view->charts->cursor_shown ? track_row(track, row) : NULL};
}

double steps_a_column(const ChartView *view) {
    const ChartSpan span = chart_span(view);
    return steps_of(view, span.last - span.first) / MAX(span.area.width, 1);
}

void cursor_shift(Charts *charts, const ChartView *view, int32_t distance, bool finely) {
    const Track *track = chart_track(view);
    const double stride = (double)track->stride;
    const double latest = (double)track_step(track, track->count - 1);
    const double from = (double)track_step(track, cursor_row(view, track));
    if (charts->cursor_shown) {
        charts->cursor_step =
            from + distance * (finely ? stride : fmax(steps_a_column(view), stride));
        charts->cursor_shown = distance < 0 || from < latest;
    } else {
        charts->cursor_step = distance < 0 ? latest : 0;
        charts->cursor_shown = true;
    }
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

static Summary summary_of(const ChartView *view, int32_t species) {
    return census_summary(&view->session->census, chart_world(view), (uint32_t)species);
}

static void draw_figures(Canvas *canvas, Rect line, Summary summary, Ink which) {
    const NumberText least = compact_number(summary.least);
    const NumberText mean = compact_number(round(summary.mean * 10) / 10);
    const NumberText most = compact_number(summary.most);
    draw_three(canvas, line, (const char *[]){least.text, mean.text, most.text}, which);
}

static void draw_table(const ChartView *view, Canvas *canvas, Rect rect, const Series *series,
                       int32_t count) {
    draw_three(canvas, rect_line(rect, 0, 0), (const char *[]){"min", "mean", "max"}, INK_QUIET);
    int32_t line = 1 + count + (rect.height > 7);
    for (int32_t s = 0; s < count; s++) {
        const Summary summary = summary_of(view, s);
        draw_figures(canvas, rect_line(rect, 1 + s, 0), summary, INK_TEXT);
        canvas_put(canvas, rect.x, rect.y + 1 + s, series[s].marker.glyph, series[s].marker.style);
        if (summary_died_out(&summary) && line < rect.height) {
            canvas_put(canvas, rect.x, rect.y + line, series[s].marker.glyph,
                       series[s].marker.style);
            text_print(canvas, rect_line(rect, line++, 2), ink(canvas, INK_ALERT), "%s %s",
                       summary.cause->name, clock_text(summary.extinct_at).text);
        }
    }
    const Cycle cycle = view->charts->cycle;
    if (!isnan(cycle.period)) {
        draw_pair(canvas, rect_line(rect, line, 0), "period", cycle.period);
        draw_pair(canvas, rect_line(rect, line + 1, 0), "lag", cycle.lag);
    }
}

/* In a narrow legend the figures stand under one another, and a cycle or an extinction takes the
 * title's place. */
static void draw_column(const ChartView *view, Canvas *canvas, Rect rect, const Series *series,
                        int32_t count, char title[LINE_TEXT]) {
    static const char *const labels[] = {"min", "avg", "max"};
    const Cycle cycle = view->charts->cycle;
    if (!isnan(cycle.period)) {
        print_to(title, LINE_TEXT, "period %.0f s, lag %.0f s", cycle.period, cycle.lag);
    }
    for (int32_t s = 0; s < count; s++) {
        const Summary summary = summary_of(view, s);
        const double figures[] = {summary.least, round(summary.mean * 10) / 10, summary.most};
        for (int32_t i = 0; i < 3; i++) {
            const Style style = series[s].marker.style;
            const NumberText figure = compact_number(figures[i]);
            text_put(canvas, text_right(canvas, rect_line(rect, 3 * s + i, 0), figure.text, style),
                     labels[i], style);
        }
        if (summary_died_out(&summary)) {
            print_to(title, LINE_TEXT, "%s %s %s", series[s].name, summary.cause->name,
                     clock_text(summary.extinct_at).text);
        }
    }
}

/* With many kinds, each species' figures stand on its own line, and a cycle joins the title. */
static void draw_rows(const ChartView *view, Canvas *canvas, Rect rect, char title[LINE_TEXT]) {
    const Model *model = chart_model(view);
    const Cycle cycle = view->charts->cycle;
    FoodLink links[SPECIES_MAX];
    if (!isnan(cycle.period) && model_links(model, &chart_world(view)->settings, links) > 0) {
        print_to(title, LINE_TEXT, "period %.0f s, %s lag %.0f s", cycle.period,
                 model->species[links->eater].plural, cycle.lag);
    }
    if (rect.width <= 3 * FIGURE_WIDTH) {
        return;
    }
    if (view->notice_width == 0) {
        draw_three(canvas, (Rect){rect.x, view->rule.y, rect.width, 1},
                   (const char *[]){" min", "  mean", "   max"}, INK_QUIET);
    }
    for (int32_t s = 0; s < (int32_t)model->species_count; s++) {
        draw_figures(canvas, rect_line(rect, s, 0), summary_of(view, s), INK_QUIET);
    }
}

void draw_readings(const ChartView *view, Canvas *canvas, const Sample *sample, const char *title) {
    const Rect legend = chart_legend(view->area);
    Series series[KINDS_MAX];
    const int32_t species = (int32_t)chart_series(view, &canvas->look, series);
    for (int32_t s = 0; s < (int32_t)model_kinds(chart_model(view)); s++) {
        draw_legend_line(canvas, rect_line(legend, s, 0), &series[s],
                         sample->columns ? sample->columns[series[s].column] : series[s].now);
    }
    char heading[LINE_TEXT];
    print_to(heading, sizeof heading, "%s", title);
    if (chart_is_crowded(chart_model(view))) {
        const int32_t left = legend.x + legend.width;
        draw_rows(view, canvas,
                  (Rect){left, legend.y, chart_beside_legend(view).x - left, legend.height},
                  heading);
    } else if (legend.width <= 3 * FIGURE_WIDTH) {
        draw_column(view, canvas, rect_below(legend, species + 1), series, species, heading);
    } else {
        if (legend.height > 8 && chart_type(view) == CHART_LARGE) {
            text_right(canvas, rect_line(legend, species + 1, 0), "since the start",
                       ink(canvas, INK_QUIET));
        }
        draw_table(view, canvas, rect_below(legend, species + 1 + (legend.height > 8)), series,
                   species);
    }
    draw_chart_title(view, canvas, heading);
    if (sample->columns && !notice_covers(view->notice_width, view->rule, legend.x + 12)) {
        text_print(canvas, (Rect){legend.x, view->rule.y, view->area.width, 1},
                   reversed(ink(canvas, INK_ACCENT)), " at %s ", clock_text(sample->seconds).text);
    }
}
