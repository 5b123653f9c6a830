/* Lines on labelled axes: in braille dots where there are any, and otherwise in whole cells. */
#ifndef PLOT_CELLS_H
#define PLOT_CELLS_H

#include "gfx/canvas.h"
#include "plot/scale.h"

typedef struct {
    Canvas *canvas;
    Rect area; /* inside the axes */
    double x_low, x_high, y_low, y_high;
} Plot;

/* A line being drawn. Start with its style and glyph, and the rest zero. */
typedef struct {
    Style style;
    uint32_t glyph; /* stands in for braille */
    bool dotted;
    const Style *yields_to; /* leaves every other cell that it shares to a line of this style */
    bool down;
    int32_t x, y; /* in braille dots */
} Pen;

/* Leaves room in `rect` for labels, to the left and below. */
Rect plot_area(Rect rect);

void plot_line_to(const Plot *plot, Pen *pen, double x, double y);
void plot_mark(const Plot *plot, double x, double y, uint32_t glyph, Style style);

int32_t plot_column(const Plot *plot, double x);
int32_t plot_row(const Plot *plot, double y);

/* Sets a vertical range that holds `low` to `high`, with round values on evenly spaced rows.
 * Returns their step. */
double plot_fit(Plot *plot, double low, double high, bool whole);

void plot_y_axis(const Plot *plot, double tick);

/* Labelled as clock times or as counts. */
void plot_x_axis(const Plot *plot, double tick, bool clock);
void plot_time_axis(const Plot *plot);

#endif
