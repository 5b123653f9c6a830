/* What a chart is given, and the charts that there are. */
#ifndef UI_CHARTS_CHART_VIEW_H
#define UI_CHARTS_CHART_VIEW_H

#include "gfx/canvas.h"
#include "play/session/session.h"

#include <stdlib.h>

/* Start from a zeroed one. */
typedef struct {
    bool cursor_shown; /* on the large charts */
    double cursor_step;
    uint32_t trait;     /* the one that is charted */
    uint32_t measure;   /* the first that is, if not all fit */
    const Model *model; /* that these are of */
    Cycle cycle;        /* of the first link in the food web */
    uint64_t cycle_key; /* of the history that it was found in */
} Charts;

/* All that a chart reads. */
typedef struct {
    const Charts *charts;
    const Session *session;
    Rect area;
    Rect rule;            /* the line above, for titles and marks */
    int32_t notice_width; /* of a notice in the middle of the rule; 0 for none */
} ChartView;

/* Whether it covers a column of the rule, or the one beside it. */
static inline bool notice_covers(int32_t notice_width, Rect rule, int32_t column) {
    return notice_width > 0 && abs(2 * column - rule.width) <= notice_width + 4;
}

void draw_sparkline(const ChartView *view, Canvas *canvas);
void draw_time_chart(const ChartView *view, Canvas *canvas);
void draw_species_chart(const ChartView *view, Canvas *canvas);
void draw_disease_chart(const ChartView *view, Canvas *canvas);
void draw_measures_chart(const ChartView *view, Canvas *canvas);
void draw_phase_chart(const ChartView *view, Canvas *canvas);
void draw_traits_chart(const ChartView *view, Canvas *canvas);

#endif
