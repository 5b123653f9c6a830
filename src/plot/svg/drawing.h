/* One panel of an SVG, and the ways to write on it. Lengths are pixels. */
#ifndef PLOT_SVG_DRAWING_H
#define PLOT_SVG_DRAWING_H

#include "plot/figure.h"

enum { WIDTH = 900, LINE_HEIGHT = 20, LETTER_WIDTH = 7 };

typedef struct {
    FILE *file;
    int32_t left, right, top, bottom;
    FigureAxis x, y; /* with their ends as drawn */
    double x_step, y_step;
} Drawing;

static inline double x_of(const Drawing *drawing, double x) {
    return drawing->left + (drawing->right - drawing->left) * (x - drawing->x.low) /
                               (drawing->x.high - drawing->x.low);
}

static inline double y_of(const Drawing *drawing, double y) {
    return drawing->bottom -
           (drawing->bottom - drawing->top) *
               CLAMP((y - drawing->y.low) / (drawing->y.high - drawing->y.low), 0, 1);
}

/* elements.c */
void write_escaped(FILE *file, const char *text);
void write_text(FILE *file, double x, double y, const char *attributes, const char *text);
void write_line(FILE *file, double x1, double y1, double x2, double y2, const char *stroke);
void write_box(FILE *file, double x, double y, double width, double height, uint32_t colour);

/* Reading upwards, and shrunk to fit `room`. */
void write_upright(FILE *file, double x, double y, double room, const char *text);

/* axes.c. Only the last panel has a label for x. */
void write_axes(const Drawing *drawing, bool gridded, bool last);
void write_moments(const Drawing *drawing, const Figure *figure, bool labelled);

/* curves.c */
void write_spread(const Drawing *drawing, const Curve *curve);
void write_curve(const Drawing *drawing, const Curve *curve);
void write_sample(FILE *file, const Curve *curve, double x, double y); /* for the legend */
void write_ceiling(const Drawing *drawing, const Ceiling *ceiling);
void write_heat(const Drawing *drawing, const Heat *heat);

#endif
