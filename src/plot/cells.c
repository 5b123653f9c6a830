#include "plot/figure.h"

#include "base/duration.h"
#include "gfx/text.h"

#include <math.h>
#include <stdlib.h>

enum { LABEL_WIDTH = 6, TAG_SPACING = 16 };

/* A line being drawn. */
typedef struct {
    Style style;
    uint32_t glyph; /* stands in for braille */
    bool dotted;
    const Style *yields_to;
    bool down;
    int32_t x, y; /* in braille dots */
} Pen;

Rect plot_area(Rect rect) {
    return (Rect){rect.x + LABEL_WIDTH + 1, rect.y, MAX(rect.width - LABEL_WIDTH - 1, 1),
                  MAX(rect.height - 1, 1)};
}

static int32_t along(double value, double low, double high, int32_t dots) {
    const double share = high > low ? (value - low) / (high - low) : 0;
    return (int32_t)lround(CLAMP(share, 0, 1) * (dots - 1));
}

/* The lowest dot stays empty, so that a round value is drawn level with its label. */
static Dot project(const Plot *plot, double x, double y) {
    const Rect area = plot->area;
    return (Dot){2 * area.x + along(x, plot->x_low, plot->x_high, 2 * area.width),
                 4 * (area.y + area.height) - 2 -
                     along(y, plot->y_low, plot->y_high, 4 * area.height - 1)};
}

int32_t plot_column(const Plot *plot, double x) {
    return project(plot, x, 0).x / 2;
}

int32_t plot_row(const Plot *plot, double y) {
    return project(plot, 0, y).y / 4;
}

static void touch(const Plot *plot, const Pen *pen, int32_t x, int32_t y) {
    const Cell *cell = canvas_cell(plot->canvas, x / 2, y / 4);
    if (cell && pen->yields_to && x / 2 % 2 == 0 && cell->glyph != ' ' &&
        cell->colour == pen->yields_to->colour && cell->attributes == pen->yields_to->attributes) {
        return;
    }
    if (!look_has_braille(&plot->canvas->look)) {
        canvas_put(plot->canvas, x / 2, y / 4, pen->glyph, pen->style);
    } else if (!pen->dotted || (x + y) % 2 == 0) {
        canvas_dot(plot->canvas, x, y, pen->style);
    }
}

static void line_to(const Plot *plot, Pen *pen, double x, double y) {
    const Dot to = project(plot, x, y);
    const int32_t across = pen->down ? pen->x - to.x : 0;
    const int32_t down = pen->down ? pen->y - to.y : 0;
    const int32_t dots = MAX(MAX(abs(across), abs(down)), 1);
    for (int32_t i = 0; i < dots; i++) {
        touch(plot, pen, to.x + (int32_t)lround((double)across * i / dots),
              to.y + (int32_t)lround((double)down * i / dots));
    }
    pen->x = to.x;
    pen->y = to.y;
    pen->down = true;
}

void plot_mark(const Plot *plot, double x, double y, uint32_t glyph, Style style) {
    const Dot dot = project(plot, x, y);
    canvas_put(plot->canvas, dot.x / 2, dot.y / 4, glyph, style);
}

/* Sets a range with round values on evenly spaced rows, and returns their step. */
static double fit_rows(Plot *plot, FigureAxis axis) {
    const int32_t height = plot->area.height;
    if (axis.scale == SCALE_LOG) {
        plot->y_low = axis.low;
        plot->y_high = axis.high;
        return (axis.high - axis.low) * 2 / height;
    }
    double best = 1;
    double least = HUGE_VAL;
    for (int32_t rows = height > 12 ? 3 : 2; rows <= MAX(height / 3, 3); rows++) {
        const double ticks = fmax((4.0 * height - 2) / (4 * rows), 1.25);
        double tick =
            round_step(axis.scale, (axis.high > axis.low ? axis.high - axis.low : 0.01) / ticks);
        while ((floor(axis.low / tick + 1e-9) + ticks) * tick < axis.high) {
            tick = round_step(axis.scale, tick * 1.1);
        }
        if (tick * ticks < least) {
            least = tick * ticks;
            best = tick;
        }
    }
    plot->y_low = floor(axis.low / best + 1e-9) * best;
    plot->y_high = plot->y_low + least;
    return best;
}

static NumberText tick_text(const FigureAxis *axis, double value) {
    if (axis->scale == SCALE_TIME) {
        return clock_text(value);
    }
    return axis->scale == SCALE_COUNT ? compact_number(value) : axis_text(axis, value);
}

static void draw_y_axis(const Plot *plot, FigureAxis axis, double step) {
    Canvas *canvas = plot->canvas;
    const Rect area = plot->area;
    axis.low = plot->y_low;
    axis.high = plot->y_high;
    const Ticks ticks = axis_ticks(&axis, step);
    canvas_fill(canvas, (Rect){area.x - 1, area.y, 1, area.height}, U'│', ink(canvas, INK_FAINT));
    for (uint32_t i = 0; i < ticks.count; i++) {
        const int32_t y = plot_row(plot, ticks.values[i]);
        const NumberText label = tick_text(&axis, ticks.values[i]);
        const int32_t width = MIN(text_width(label.text), area.x - 1);
        if (i == 0 || y != plot_row(plot, ticks.values[i - 1])) {
            canvas_put(canvas, area.x - 1, y, U'┤', ink(canvas, INK_FAINT));
            text_right(canvas, (Rect){area.x - 1 - width, y, width, 1}, label.text,
                       ink(canvas, INK_QUIET));
        }
    }
}

/* A label that would touch the one before is left out. */
static void draw_x_axis(const Plot *plot, FigureAxis axis, double step) {
    Canvas *canvas = plot->canvas;
    const Rect area = plot->area;
    const Rect line = {area.x, area.y + area.height, area.width, 1};
    axis.high = plot->x_high;
    const Ticks ticks = axis_ticks(&axis, axis.scale == SCALE_NAMES ? 1 : step);
    canvas_put(canvas, line.x - 1, line.y, U'└', ink(canvas, INK_FAINT));
    canvas_fill(canvas, line, U'─', ink(canvas, INK_FAINT));
    for (int32_t i = 0, free_from = 0; i < (int32_t)ticks.count; i++) {
        const NumberText label = tick_text(&axis, ticks.values[i]);
        const int32_t width = text_width(label.text);
        const int32_t x = CLAMP(plot_column(plot, ticks.values[i]) - width / 2 - line.x, 0,
                                MAX(line.width - width, 0));
        if (x >= free_from) {
            text_put(canvas, rect_line(line, 0, x), label.text, ink(canvas, INK_QUIET));
            free_from = x + width + 1;
        }
    }
}

void figure_draw_moments(const Figure *figure, Canvas *canvas, Rect area) {
    int32_t marked = -1;
    for (uint32_t i = 0; i < figure->moment_count; i++) {
        const double share =
            (figure->moments[i].x - figure->x.low) / (figure->x.high - figure->x.low);
        const int32_t x = area.x + (int32_t)CLAMP(share * area.width, 0, area.width - 1);
        if (share > 0 && share <= 1.01 && x != marked) {
            canvas_put(canvas, x, area.y - 1, U'▾', ink(canvas, INK_ACCENT));
            canvas_fill(canvas, (Rect){x, area.y, 1, area.height}, U'┊', ink(canvas, INK_FAINT));
            marked = x;
        }
    }
}

/* At its end, and where colours are too few to tell curves apart, at intervals along it. */
static void tag_curve(const Plot *plot, const Curve *curve) {
    int32_t next = plot->canvas->look.colours < 256 ? plot->area.x + TAG_SPACING / 2 : INT32_MAX;
    for (uint32_t i = 0; i < curve->count; i++) {
        const Datum point = curve->points[i];
        const bool due = next < INT32_MAX && plot_column(plot, point.x) >= next;
        if (!isnan(point.y) && (due || i + 1 == curve->count)) {
            plot_mark(plot, point.x, point.y, curve->marker.glyph, curve->marker.style);
            next += due ? TAG_SPACING : 0;
        }
    }
}

static void draw_spread(const Plot *plot, const Curve *curve) {
    Pen edges[2];
    edges[0] = edges[1] = (Pen){curve->marker.faint, curve->spread == SPREAD_BAND ? U'·' : U'│',
                                .dotted = curve->spread == SPREAD_BAND};
    for (const Datum *point = curve->points; point != curve->points + curve->count; point++) {
        const bool shown = !isnan(point->y) && point->high > point->low;
        if (shown) {
            line_to(plot, edges, point->x, point->low);
            line_to(plot, &edges[curve->spread == SPREAD_BAND], point->x, point->high);
        }
        edges[0].down = edges[1].down = shown && curve->spread == SPREAD_BAND;
    }
}

static void draw_curve(const Plot *plot, const Curve *curve, const Style *beneath) {
    const uint32_t glyphs[] = {curve->marked ? U'·' : curve->marker.glyph, U'•', U'·', '\'',
                               curve->marker.glyph};
    const bool faint = curve->style == CURVE_FAINT || curve->style == CURVE_DOTTED;
    Pen pen = {.style = faint ? curve->marker.faint : curve->marker.style,
               .glyph = glyphs[curve->style],
               .dotted = curve->style == CURVE_DOTTED,
               .yields_to = curve->shares && plot->canvas->look.colours > 0 ? beneath : NULL};
    for (uint32_t i = 0; i < curve->count; i++) {
        pen.down &= !isnan(curve->points[i].y) && curve->style != CURVE_POINTS;
        if (!isnan(curve->points[i].y)) {
            line_to(plot, &pen, curve->points[i].x, curve->points[i].y);
        }
    }
    if (curve->style == CURVE_TAGGED && !curve->marked) {
        tag_curve(plot, curve);
    }
}

static void mark_points(const Plot *plot, const Curve *curve) {
    for (const Datum *point = curve->points; point != curve->points + curve->count; point++) {
        if (!isnan(point->y)) {
            plot_mark(plot, point->x, point->y, curve->marker.glyph, curve->marker.style);
        }
    }
}

Plot figure_draw(const Figure *figure, Canvas *canvas, Rect area) {
    const bool clock = figure->x.scale == SCALE_TIME;
    const double tick = round_step(figure->x.scale, (figure->x.high - figure->x.low) *
                                                        (clock ? 12 : 10) / MAX(area.width, 1));
    Plot plot = {canvas, area, figure->x.low,
                 .x_high = figure->x.scale == SCALE_COUNT ? ceil(figure->x.high / tick) * tick
                                                          : figure->x.high};
    draw_y_axis(&plot, figure->y, fit_rows(&plot, figure->y));
    draw_x_axis(&plot, figure->x, tick);
    figure_draw_moments(figure, canvas, area);
    for (uint32_t i = 0; i < figure->curve_count; i++) {
        if (figure->curves[i].spread != SPREAD_HIDDEN) {
            draw_spread(&plot, &figure->curves[i]);
        }
    }
    const Style *beneath = NULL;
    for (uint32_t i = 0; i < figure->curve_count; i++) {
        draw_curve(&plot, &figure->curves[i], beneath);
        beneath = figure->curves[i].shares ? beneath : &figure->curves[i].marker.style;
    }
    for (uint32_t i = 0; i < figure->curve_count; i++) {
        if (figure->curves[i].marked) {
            mark_points(&plot, &figure->curves[i]);
        }
    }
    return plot;
}
