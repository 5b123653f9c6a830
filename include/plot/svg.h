/* A figure of counts against time, as SVG, fit to print and to hand in. */
#ifndef PLOT_SVG_H
#define PLOT_SVG_H

#include "base/base.h"

#include <stdio.h>

typedef enum { STROKE_GRAZER, STROKE_HUNTER, STROKE_FOOD } Stroke;

typedef struct {
    const char *name;
    char remark[160]; /* beside the name in the legend */
    Stroke stroke;
    double *counts; /* one for each of the figure's times */
} Curve;

typedef struct {
    double seconds;
    char label[48];
    bool repeated; /* drawn as a tick, without its label */
} Moment;

/* A limit that a curve reached. */
typedef struct {
    uint32_t curve;
    double count;
    double from, to; /* seconds */
} Ceiling;

/* All text is UTF-8, and is written as text whatever it holds. */
typedef struct {
    const char *title;
    const char *notes; /* lines, each ending in a newline; a long one is wrapped after a comma */
    double *times;     /* seconds, rising */
    uint32_t count;
    Curve curves[3];
    uint32_t curve_count;
    Moment *moments; /* in the order of their times */
    uint32_t moment_count;
    Ceiling *ceilings; /* curve by curve; only the last of each is labelled */
    uint32_t ceiling_count;
} Figure;

void svg_write(FILE *file, const Figure *figure);

#endif
