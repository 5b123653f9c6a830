/* Round numbers for the axes of charts. */
#ifndef PLOT_SCALE_H
#define PLOT_SCALE_H

#include "base/setting.h"

typedef enum {
    SCALE_PLAIN,
    SCALE_COUNT,
    SCALE_TIME, /* in seconds */
    SCALE_LOG,  /* a value is the logarithm, to base 10, of what it stands for */
    SCALE_NAMES /* a value is an index */
} Scale;

typedef struct {
    Scale scale;
    const char *label;
    double low, high;   /* the least range to show */
    const char **names; /* for SCALE_NAMES */
    uint32_t name_count;
} FigureAxis;

enum { TICKS_MAX = 104 };

typedef struct {
    double values[TICKS_MAX];
    uint32_t count;
} Ticks;

/* The smallest step between ticks, at least `least`, that reads well on this scale. */
double round_step(Scale scale, double least);

/* At most five characters: "192", "12k", "1.5M". */
NumberText compact_number(double value);

/* Round values between the ends of an axis, about `step` apart. */
Ticks axis_ticks(const FigureAxis *axis, double step);

/* What a value stands for, in full. */
NumberText axis_text(const FigureAxis *axis, double value);

#endif
