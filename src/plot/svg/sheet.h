/* One panel of an SVG, and the ways to write on it. Lengths are pixels. */
#ifndef PLOT_SVG_SHEET_H
#define PLOT_SVG_SHEET_H

#include "plot/figure.h"

enum { WIDTH = 900, LINE_HEIGHT = 20, LETTER_WIDTH = 7 };

typedef struct {
    FILE *file;
    int32_t left, right, top, bottom;
    FigureAxis x, y; /* with their ends as drawn */
    double x_step, y_step;
} Sheet;

static inline double x_of(const Sheet *sheet, double x) {
    return sheet->left +
           (sheet->right - sheet->left) * (x - sheet->x.low) / (sheet->x.high - sheet->x.low);
}

static inline double y_of(const Sheet *sheet, double y) {
    return sheet->bottom - (sheet->bottom - sheet->top) *
                               CLAMP((y - sheet->y.low) / (sheet->y.high - sheet->y.low), 0, 1);
}

/* elements.c */
void write_escaped(FILE *file, const char *text);
void write_text(FILE *file, double x, double y, const char *attributes, const char *text);
void write_line(FILE *file, double x1, double y1, double x2, double y2, const char *stroke);
void write_box(FILE *file, double x, double y, double width, double height, uint32_t colour);

/* Reading upwards, and shrunk to fit `room`. */
void write_upright(FILE *file, double x, double y, double room, const char *text);

/* axes.c. Only the last panel has a label for x. */
void write_axes(const Sheet *sheet, bool gridded, bool last);
void write_moments(const Sheet *sheet, const Figure *figure, bool labelled);

/* curves.c */
void write_spread(const Sheet *sheet, const Curve *curve);
void write_curve(const Sheet *sheet, const Curve *curve);
void write_sample(FILE *file, const Curve *curve, double x, double y); /* for the legend */
void write_ceiling(const Sheet *sheet, const Ceiling *ceiling);
void write_heat(const Sheet *sheet, const Heat *heat);

#endif
