/* The charts under the field. */
#ifndef UI_CHARTS_CHARTS_H
#define UI_CHARTS_CHARTS_H

#include "gfx/canvas.h"
#include "play/session/session.h"

#include <stdlib.h>

/* Start from a zeroed one. */
typedef struct {
    bool cursor_shown; /* on the large charts */
    double cursor_step;
    uint32_t trait;     /* the one that is charted */
    const Model *model; /* that `trait` is of */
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

/* On a screen of `height` rows, of which the field and the chart share `room`. */
int32_t charts_height(const Session *session, int32_t width, int32_t height, int32_t room);

void charts_update(Charts *charts, const ChartView *view); /* before drawing */
void charts_draw(const ChartView *view, Canvas *canvas);

/* Moves the cursor by columns or, if `finely`, by samples; or else goes to another trait. */
void charts_move(Charts *charts, const ChartView *view, int32_t distance, bool finely);

/* Puts the cursor at a cell. Returns whether that is on a chart with a cursor. */
bool charts_point_at(Charts *charts, const ChartView *view, int32_t x, int32_t y);

/* Whether it covers a column of the rule, or the one beside it. */
static inline bool notice_covers(int32_t notice_width, Rect rule, int32_t column) {
    return notice_width > 0 && abs(2 * column - rule.width) <= notice_width + 4;
}

#endif
