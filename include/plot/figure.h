/* One description of a chart, which is drawn as cells or as SVG. Its text is UTF-8. */
#ifndef PLOT_FIGURE_H
#define PLOT_FIGURE_H

#include "gfx/canvas.h"
#include "gfx/marker.h"
#include "plot/scale.h"

#include <stdio.h>

typedef struct {
    double x, y;      /* a y of NAN is a gap */
    double low, high; /* its spread */
} Datum;

typedef enum {
    CURVE_TAGGED /* with its marker's glyph */,
    CURVE_PLAIN,
    CURVE_FAINT,
    CURVE_DOTTED,
    CURVE_POINTS /* without a line */
} CurveStyle;

typedef enum { SPREAD_HIDDEN, SPREAD_BAND, SPREAD_BARS } SpreadStyle;

enum { FEW_POINTS = 60 };

typedef struct {
    const char *name; /* NULL keeps it out of the legend */
    char remark[160]; /* beside the name */
    Marker marker;
    CurveStyle style;
    SpreadStyle spread;
    bool marked; /* each point has the shape of the marker's glyph */
    bool shares; /* leaves every other cell that it shares to the curve before the first such */
    Datum *points;
    uint32_t count;
} Curve;

enum { MOMENT_WIDTH = 44 }; /* of a label, in letters */

/* A place on the x axis where something was done. */
typedef struct {
    double x;
    char label[4 * MOMENT_WIDTH + 4];
    bool repeated; /* drawn as a tick, without its label */
} Moment;

/* A level line: a limit that a curve reached, or a span that was measured. */
typedef struct {
    double y, from, to;
    char label[NAME_TEXT]; /* may be empty */
} Ceiling;

/* A value for each pair of names on the axes, row by row. NAN is none. */
typedef struct {
    double *values; /* NULL if the figure is no heat map */
    FigureAxis scale;
} Heat;

/* Start with the axes, and the rest zero. */
typedef struct Figure {
    FigureAxis x, y;
    const char *title;
    Buffer notes;    /* lines, each ending in a newline */
    Curve *curves;   /* later ones cover earlier ones */
    Moment *moments; /* in order */
    Ceiling *ceilings;
    Heat heat;
    struct Figure *below; /* a further panel, with the same x axis, and no title or notes */
    void **kept;          /* what is freed with it */
    uint32_t curve_count, moment_count, ceiling_count, kept_count;
} Figure;

void figure_free(Figure *figure);

/* Each lasts as long as the figure. */
void *figure_keep(Figure *figure, void *block);
const char *figure_text(Figure *figure, const char *pattern, ...) PRINTF_LIKE(2, 3);

Figure *figure_add_panel(Figure *figure);
uint32_t figure_panels(const Figure *figure);
void figure_add_ceiling(Figure *figure, Ceiling ceiling);

/* The curve is good until the next is added. */
Curve *figure_add_curve(Figure *figure, const Marker *marker, CurveStyle style);
void curve_add(Curve *curve, double x, double y);
void curve_add_datum(Curve *curve, Datum datum);

/* Whether it is named, and no curve before it in any panel has that name. */
bool curve_in_legend(const Figure *figure, const Curve *curve);

/* From dark violet to yellow, and ever lighter, so that it reads in grey and to any eyes. */
uint32_t heat_colour(const Heat *heat, double value);
NumberText heat_text(double value);

/* Raises the top of the y axis to hold every curve and ceiling. */
void figure_fit(Figure *figure);

/* Sets the range of every axis from the curves. */
void figure_frame(Figure *figure);

/* Puts a time axis in years, of `year` seconds each, if it spans a few. That is 0 without seasons.
 * Nothing can be added afterwards. */
void figure_take_years(Figure *figure, double year);

/* Puts the y axes, and x too if asked, on a logarithmic scale. What is not above 0 becomes a gap;
 * returns how many points did. */
uint32_t figure_take_logs(Figure *figure, bool of_x);

/* All of it, with its title, labels and legend, on a canvas that it sizes: as wide as asked, and as
 * high if it can be. */
void figure_draw_page(const Figure *figure, Canvas *canvas, Look look, Rect size);

void figure_write_svg(const Figure *figure, FILE *file);

/* Where a figure lies on a canvas. */
typedef struct {
    Canvas *canvas;
    Rect area; /* inside the axes */
    double x_low, x_high, y_low, y_high;
} Plot;

/* Leaves room in `rect` for labels, to the left and below. */
Rect plot_area(Rect rect);

/* Its axes, moments and curves: in braille dots where there are any, and otherwise in whole cells.
 * Moments are marked on the row above `area`. */
Plot figure_draw(const Figure *figure, Canvas *canvas, Rect area);
void figure_draw_moments(const Figure *figure, Canvas *canvas, Rect area);

void plot_mark(const Plot *plot, double x, double y, uint32_t glyph, Style style);
int32_t plot_column(const Plot *plot, double x);
int32_t plot_row(const Plot *plot, double y);

#endif
