/* Fitting a figure's axes to what it holds. */
#include "plot/figure.h"

#include <math.h>

void figure_fit(Figure *figure) {
    for (const Curve *curve = figure->curves; curve < figure->curves + figure->curve_count;
         curve++) {
        for (uint32_t i = 0; i < curve->count; i++) {
            figure->y.high = fmax(figure->y.high, curve->points[i].y);
        }
    }
    for (uint32_t i = 0; i < figure->ceiling_count; i++) {
        figure->y.high = fmax(figure->y.high, figure->ceilings[i].y);
    }
}

static void include(FigureAxis *axis, double value) {
    axis->low = fmin(axis->low, value);
    axis->high = fmax(axis->high, value);
}

/* No range is too narrow for a double to divide. */
static void open_range(FigureAxis *axis) {
    if (axis->low > axis->high) {
        axis->low = axis->high = 0;
    }
    const double size = fmax(fabs(axis->low), fabs(axis->high));
    if (axis->high - axis->low <= fmax(size * 1e-9, 1e-100)) {
        const double margin = size > 1e-90 ? size / 10 : 1;
        axis->high += margin;
        axis->low -= axis->low == 0 ? 0 : margin;
    }
}

/* Amounts start from 0, unless they keep far from it. A spread does not take them below it. */
static void frame_y(Figure *panel) {
    FigureAxis *y = &panel->y;
    FigureAxis spread = {.low = HUGE_VAL, .high = -HUGE_VAL};
    y->low = HUGE_VAL;
    y->high = -HUGE_VAL;
    for (uint32_t c = 0; c < panel->curve_count; c++) {
        const Curve *curve = &panel->curves[c];
        for (uint32_t i = 0; i < curve->count; i++) {
            include(y, curve->points[i].y);
            include(&spread, curve->points[i].low);
            include(&spread, curve->points[i].high);
        }
    }
    const bool amounts = y->low >= 0 && y->scale != SCALE_LOG;
    y->low = amounts && (y->scale == SCALE_COUNT || spread.low < spread.high / 2)
                 ? 0
                 : fmin(spread.low, y->low);
    y->high = fmax(spread.high, y->high);
    for (uint32_t i = 0; i < panel->ceiling_count; i++) {
        include(y, panel->ceilings[i].y);
    }
    open_range(y);
    const double margin = y->scale == SCALE_LOG ? (y->high - y->low) / 25 : 0;
    y->low -= margin;
    y->high += margin;
}

static void frame_names(FigureAxis *axis) {
    axis->low = -0.5;
    axis->high = axis->name_count - 0.5;
}

static void frame_heat(Figure *panel) {
    FigureAxis *scale = &panel->heat.scale;
    scale->low = HUGE_VAL;
    scale->high = -HUGE_VAL;
    for (uint32_t i = 0; i < panel->x.name_count * panel->y.name_count; i++) {
        include(scale, panel->heat.values[i]);
    }
    open_range(scale);
    frame_names(&panel->y);
}

void figure_frame(Figure *figure) {
    FigureAxis x = figure->x;
    bool marked = false;
    x.low = HUGE_VAL;
    x.high = -HUGE_VAL;
    for (Figure *panel = figure; panel; panel = panel->below) {
        (panel->heat.values ? frame_heat : frame_y)(panel);
        for (uint32_t c = 0; c < panel->curve_count; c++) {
            const Curve *curve = &panel->curves[c];
            marked |= curve->marked || curve->style == CURVE_POINTS;
            for (uint32_t i = 0; i < curve->count; i++) {
                include(&x, curve->points[i].x);
            }
        }
    }
    open_range(&x);
    const double margin =
        marked ? (x.high - x.low) / 40 : 0; /* so that no mark sits on the frame */
    x.low -= margin;
    x.high += margin;
    if (x.scale == SCALE_NAMES) {
        frame_names(&x);
    }
    for (Figure *panel = figure; panel; panel = panel->below) {
        panel->x = x;
    }
}

static double log_or(double value, double otherwise) {
    return value > 0 ? log10(value) : otherwise;
}

uint32_t figure_take_logs(Figure *figure, bool of_x) {
    uint32_t lost = 0;
    for (Figure *panel = figure; panel; panel = panel->below) {
        panel->x.scale = of_x ? SCALE_LOG : panel->x.scale;
        panel->y.scale = SCALE_LOG;
        for (uint32_t i = 0; i < panel->ceiling_count; i++) {
            panel->ceilings[i].y = log_or(panel->ceilings[i].y, 0);
        }
        for (uint32_t c = 0; c < panel->curve_count; c++) {
            const Curve *curve = &panel->curves[c];
            for (Datum *point = curve->points; point != curve->points + curve->count; point++) {
                const double x = of_x ? log_or(point->x, (double)NAN) : point->x;
                const double y = isnan(x) ? x : log_or(point->y, (double)NAN);
                lost += isnan(y) && !isnan(point->y);
                *point =
                    (Datum){x, y, fmax(log_or(point->low, y - 1), y - 1), log_or(point->high, y)};
            }
        }
    }
    return lost;
}

void figure_take_years(Figure *figure, double year) {
    enum { FEW_YEARS = 3 };
    if (figure->x.scale != SCALE_TIME || year <= 0 ||
        figure->x.high - figure->x.low < FEW_YEARS * year) {
        return;
    }
    for (Figure *panel = figure; panel; panel = panel->below) {
        panel->x = (FigureAxis){SCALE_COUNT, "Time (years)", panel->x.low / year,
                                .high = panel->x.high / year};
        for (uint32_t c = 0; c < panel->curve_count; c++) {
            for (uint32_t i = 0; i < panel->curves[c].count; i++) {
                panel->curves[c].points[i].x /= year;
            }
        }
        for (uint32_t i = 0; i < panel->moment_count; i++) {
            panel->moments[i].x /= year;
        }
        for (uint32_t i = 0; i < panel->ceiling_count; i++) {
            panel->ceilings[i].from /= year;
            panel->ceilings[i].to /= year;
        }
    }
}
