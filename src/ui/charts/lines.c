/* A few series as lines on one scale, beside their legend. */
#include "recent.h"

#define HEADROOM 1.2 /* so that a steady line is not taken for the edge of a box */

enum { LABEL_WIDTH = 6, DOTS_MAX = 2 * CANVAS_SIDE_MAX, ROWS_FOR_A_MIDDLE = 5 };

/* In fine steps, as there are few rows to spare. */
static double round_up(double value, double room) {
    static const double rounds[] = {1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8, 10};
    if (!(value > 0) || isinf(value)) {
        return 0;
    }
    const double power = pow(10, floor(log10(value * room)));
    size_t i = 0;
    while (i + 1 < COUNT(rounds) && rounds[i] * power < value * room) {
        i++;
    }
    return value == floor(value) ? ceil(rounds[i] * power - 1e-9) : rounds[i] * power;
}

/* In dots. Only the bottom of the scale itself lies on the lowest, so that few differ from none. */
static int32_t dot_row(Rect area, Extent scale, double value) {
    const int32_t top = 4 * area.height - 1;
    const double height = round((value - scale.low) / (scale.high - scale.low) * top);
    return 4 * area.y + top - (int32_t)CLAMP(height, value > scale.low, top);
}

static void draw_scale(Canvas *canvas, Rect area, Extent scale) {
    const double middle = scale.low < 0 ? 0 : scale.high / 2;
    const bool halved = area.height >= ROWS_FOR_A_MIDDLE && middle == floor(middle);
    const double marks[] = {halved ? middle : scale.low, scale.low, scale.high};
    canvas_fill(canvas, (Rect){area.x - 1, area.y, 1, area.height}, U'│', ink(canvas, INK_FAINT));
    for (size_t i = 0; i < COUNT(marks); i++) {
        const Rect label = {area.x - LABEL_WIDTH, dot_row(area, scale, marks[i]) / 4,
                            LABEL_WIDTH - 1, 1};
        canvas_fill(canvas, label, ' ', ink(canvas, INK_QUIET));
        text_right(canvas, label, compact_number(marks[i]).text, ink(canvas, INK_QUIET));
        canvas_put(canvas, area.x - 1, label.y, U'┤', ink(canvas, INK_FAINT));
    }
}

/* It ends in the series' marker, which names it where there is no colour. */
static void draw_line(Canvas *canvas, Rect area, Extent scale, const double *values,
                      const Marker *marker) {
    static const uint32_t levels[] = U"'-._"; /* within a cell, for want of braille */
    const bool braille = look_has_braille(&canvas->look);
    Dot pen = {-1, -1};
    for (int32_t i = 0; i < 2 * area.width; i++) {
        if (!isfinite(values[i])) {
            continue;
        }
        const Dot to = {2 * area.x + i, dot_row(area, scale, values[i])};
        const int32_t rise = braille && pen.x == to.x - 1 ? pen.y - to.y : 0;
        for (int32_t k = 0; k < MAX(abs(rise), 1); k++) {
            const Dot dot = {to.x - (2 * k > abs(rise)), to.y + (rise > 0 ? k : -k)};
            if (braille || i % 2 == 0) {
                canvas_dot_or(canvas, dot, levels[dot.y % 4], marker->style);
            }
        }
        pen = to;
    }
    if (pen.x >= 0) {
        canvas_put(canvas, pen.x / 2, pen.y / 4, marker->glyph, marker->style);
    }
}

void draw_lines(const Window *window, Canvas *canvas, const Series *series, int32_t lines,
                int32_t count) {
    const Rect chart = window->view->area;
    const Rect legend = chart_legend(chart);
    const int32_t left = legend.width + LABEL_WIDTH;
    const Rect area = {chart.x + left, chart.y, MAX(chart.width - left, 1), chart.height};
    double values[DOTS_MAX];
    Extent scale = {0, 0};
    for (int32_t s = 0; s < lines; s++) {
        const Extent extent = window_values(window, &series[s], values, 2 * area.width);
        scale = (Extent){fmin(scale.low, extent.low), fmax(scale.high, extent.high)};
    }
    scale = (Extent){0 - round_up(-scale.low, 1), round_up(scale.high, HEADROOM)};
    scale.high += scale.high == scale.low;
    draw_scale(canvas, area, scale);
    draw_times(window, canvas, area);
    for (int32_t s = 0; s < lines; s++) {
        window_values(window, &series[s], values, 2 * area.width);
        draw_line(canvas, area, scale, values, &series[s].marker);
    }

    /* A legend that is a line too long starts on the rule. */
    const int32_t above = count > chart.height;
    const Rect list = {legend.x, legend.y - above, legend.width, legend.height + above};
    canvas_fill(canvas, (Rect){list.x, list.y, list.width + 1, above}, ' ', ink(canvas, INK_TEXT));
    for (int32_t s = 0; s < count; s++) {
        draw_legend_line(canvas, rect_line(list, s, 0), &series[s], series[s].now);
    }
}
