/* One description of a chart, which is drawn as cells or as SVG. Its text is UTF-8. */
#ifndef PLOT_FIGURE_H
#define PLOT_FIGURE_H

#include "gfx/canvas.h"
#include "gfx/marker.h"
#include "plot/scale.h"

#include <stdio.h>

typedef struct {
    Scale scale;
    const char *label;
    double low, high; /* the least range to show */
} FigureAxis;

typedef struct {
    double x, y; /* a y of NAN is a gap */
} Datum;

typedef enum {
    CURVE_TAGGED /* with its marker's glyph */,
    CURVE_PLAIN,
    CURVE_FAINT,
    CURVE_DOTTED
} CurveStyle;

typedef struct {
    const char *name; /* NULL keeps it out of the legend */
    char remark[160]; /* beside the name */
    Marker marker;
    CurveStyle style;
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

/* A limit that a curve reached. */
typedef struct {
    double y, from, to;
    char label[NAME_TEXT]; /* may be empty */
} Ceiling;

/* Start with the axes, and the rest zero. */
typedef struct {
    FigureAxis x, y;
    const char *title;
    Buffer notes;    /* lines, each ending in a newline */
    Curve *curves;   /* later ones cover earlier ones */
    Moment *moments; /* in order */
    Ceiling *ceilings;
    uint32_t curve_count, moment_count, ceiling_count;
} Figure;

void figure_free(Figure *figure);

/* The curve is good until the next is added. */
Curve *figure_add_curve(Figure *figure, const Marker *marker, CurveStyle style);
void curve_add(Curve *curve, double x, double y);

/* Raises the top of the y axis to hold every curve and ceiling. */
void figure_fit(Figure *figure);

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
