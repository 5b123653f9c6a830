/* A strip of bars for each series, from its own least value to its greatest. */
#include "recent.h"

#include "gfx/rgb.h"

enum {
    EIGHTHS = 8,
    GAP = 2,              /* cells between strips that stand side by side */
    ROOMY_STRIP = 36,     /* has a whole legend */
    NARROWEST_STRIP = 24, /* has the start of a name */
    SHORT_LEGEND = 12,
    BESIDE_NAME = 8, /* a marker and a value */
    FEWEST_BARS = 3,
    MOST_BARS_IN_A_ROW = 16,
    ROOMY_ROWS = 8, /* more than this, and strips had better be narrow */
};

/* Softer than its marker, so that the eye goes to the field first. */
static Style bar_style(const Look *look, Style style) {
    if (look->colours >= 256 && style.colour != COLOUR_DEFAULT) {
        style.colour = look_rgb(look, rgb_mix(rgb_of(style.colour), rgb_background(look), 0.25));
    }
    return style;
}

/* The top eighth stays empty, to set it off from the strip above. */
static int32_t eighths_of(double value, Extent extent, int32_t rows) {
    const int32_t most = EIGHTHS * rows - (rows > 1 ? 3 : 1);
    if (!isfinite(value)) {
        return 0;
    }
    if (!(extent.high > extent.low)) {
        return value == 0 ? 1 : most / 2;
    }
    return 1 + (int32_t)lround((value - extent.low) / (extent.high - extent.low) * (most - 1));
}

static Extent draw_bars(const Window *window, Canvas *canvas, Rect bars, const Series *series) {
    double values[CANVAS_SIDE_MAX];
    const Extent extent = window_values(window, series, values, MAX(bars.width, 1));
    const Style style = bar_style(&canvas->look, series->marker.style);
    for (int32_t x = 0; x < bars.width; x++) {
        int32_t eighths = eighths_of(values[x], extent, bars.height);
        for (int32_t y = bars.y + bars.height - 1; eighths > 0; y--, eighths -= EIGHTHS) {
            canvas_put(canvas, bars.x + x, y, U'▁' + (uint32_t)MIN(eighths, EIGHTHS) - 1, style);
        }
    }
    return extent;
}

/* Small numbers to two figures of the larger, as more would crowd out the bars. */
static Extent rounded(Extent extent) {
    const double size = fmax(fabs(extent.low), fabs(extent.high));
    const double parts = size > 1e-100 && size < 10 ? pow(10, 1 - floor(log10(size))) : 0;
    return parts > 0
               ? (Extent){round(extent.low * parts) / parts, round(extent.high * parts) / parts}
               : extent;
}

/* "40-120", or one number if it never changed. */
static NumberText extent_text(Extent extent) {
    NumberText text = compact_number(extent.low);
    if (extent.high > extent.low) {
        append_to(text.text, sizeof text.text, "%s%s", extent.low < 0 ? ".." : "-",
                  compact_number(extent.high).text);
    }
    return isnan(extent.low) ? (NumberText){""} : text;
}

/* Returns where its bars are. */
static Rect draw_strip(const Window *window, Canvas *canvas, Rect strip, const Series *series,
                       int32_t name_width, int32_t range_width) {
    const int32_t legend = strip.width >= ROOMY_STRIP
                               ? MAX(MIN(name_width + BESIDE_NAME, strip.width / 3), LEGEND_WIDTH)
                               : SHORT_LEGEND;
    const Rect bars = {strip.x + legend + 1, strip.y,
                       MAX(strip.width - legend - range_width - 2, 1), strip.height};
    const Extent extent = rounded(draw_bars(window, canvas, bars, series));
    const Rect range = {bars.x + bars.width + 1, strip.y, range_width, strip.height};
    const int32_t last = strip.height - 1;
    const Style quiet = ink(canvas, INK_QUIET);
    draw_legend_line(canvas, (Rect){strip.x, strip.y + last, legend, 1}, series, series->now);
    if (last > 0 && extent.high > extent.low) {
        text_put(canvas, rect_line(range, 0, 0), compact_number(extent.high).text, quiet);
        text_put(canvas, rect_line(range, last, 0), compact_number(extent.low).text, quiet);
    } else {
        text_put(canvas, rect_line(range, last, 0), extent_text(extent).text, quiet);
    }
    return bars;
}

static int32_t divide_up(int32_t count, int32_t parts) {
    return (count + parts - 1) / parts;
}

static int32_t columns_that_fit(int32_t width, int32_t strip) {
    return MAX((width + GAP) / (strip + GAP), 1);
}

int32_t strips_height(int32_t count, int32_t width, int32_t height) {
    const int32_t wanted = MAX(height / 5, 2);
    const int32_t roomy = divide_up(count, columns_that_fit(width, ROOMY_STRIP));
    if (roomy > MAX(wanted, ROOMY_ROWS)) {
        return divide_up(count, columns_that_fit(width, NARROWEST_STRIP));
    }
    const int32_t paired = divide_up(count, MIN(columns_that_fit(width, ROOMY_STRIP), 2));
    return paired > wanted ? MAX(roomy, wanted) : MAX(wanted / paired * paired, 2);
}

void draw_strips(const Window *window, Canvas *canvas, const Series *series, int32_t count) {
    const Rect chart = window->view->area;
    const int32_t needed =
        MIN(divide_up(count, chart.height), columns_that_fit(chart.width, NARROWEST_STRIP));
    /* With room to spare, two columns make each strip taller. */
    const int32_t columns = MAX(needed, MIN(columns_that_fit(chart.width, 2 * ROOMY_STRIP), 2));
    const int32_t down = MIN(divide_up(count, columns), chart.height);
    const int32_t rows = chart.height / down;
    const int32_t width = (chart.width + GAP) / columns - GAP;
    int32_t range_width = rows > 1 || width < ROOMY_STRIP ? 5 : 7;
    int32_t name_width = 0;
    for (int32_t i = 0; i < count; i++) {
        double value = 0;
        const Extent extent = rounded(window_values(window, &series[i], &value, 1));
        range_width = MAX(range_width, text_width(rows > 1 ? compact_number(extent.high).text
                                                           : extent_text(extent).text));
        range_width = MAX(range_width, text_width(compact_number(extent.low).text));
        name_width = MAX(name_width, text_width(series[i].name));
    }
    for (int32_t i = 0; i < MIN(count, columns * down); i++) {
        const Rect strip = {chart.x + i / down * (width + GAP), chart.y + i % down * rows, width,
                            rows};
        const Rect bars = draw_strip(window, canvas, strip, &series[i], name_width, range_width);
        if (i % down == 0 && width >= 2 * ROOMY_STRIP) {
            draw_times(window, canvas, bars);
        } else if (i == 0) {
            Figure figure = {.x = {.low = window->first, .high = window->last}};
            char title[NAME_TEXT];
            print_to(title, sizeof title, "last %.0f s", window->last - window->first);
            draw_chart_title(window->view, canvas, title);
            figure_add_moments(&figure, window->view->session);
            figure_draw_moments(&figure, canvas, (Rect){bars.x, bars.y, bars.width, 0});
            figure_free(&figure);
        }
    }
}

void draw_strips_in_a_row(const Window *window, Canvas *canvas, const Series *series, int32_t count,
                          int32_t vital) {
    enum { COUNT_WIDTH = 6, LEAST = COUNT_WIDTH + 1 + FEWEST_BARS + GAP };
    const Rect chart = window->view->area;
    const int32_t room = chart.width + GAP;
    if (room / count < LEAST) {
        count = MIN(vital, room / (COUNT_WIDTH + GAP));
    }
    const int32_t each = room / MAX(count, 1);
    const int32_t legend =
        each >= LEAST + LEGEND_WIDTH - COUNT_WIDTH + 2 ? LEGEND_WIDTH : COUNT_WIDTH;
    const int32_t bars = each < LEAST ? 0 : MIN(each - legend - 1 - GAP, MOST_BARS_IN_A_ROW);
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = chart.x + i * MIN(each, legend + bars + 2 * GAP);
        draw_legend_line(canvas, (Rect){x, chart.y, legend, 1}, &series[i], series[i].now);
        draw_bars(window, canvas, (Rect){x + legend + 1, chart.y, bars, 1}, &series[i]);
    }
}
