/* The charts under the field. */
#ifndef UI_CHARTS_CHARTS_H
#define UI_CHARTS_CHARTS_H

#include "chart_view.h"

/* On a screen of `height` rows, of which the field and the chart share `room`. */
int32_t charts_height(const Session *session, double zoom, int32_t width, int32_t height,
                      int32_t room);

/* The one that follows, of those that this world has. */
Chart charts_next(const World *world, Chart chart);

void charts_update(Charts *charts, const ChartView *view); /* before drawing */
void charts_draw(const ChartView *view, Canvas *canvas);

/* Moves the cursor by columns or, if `finely`, by samples; or else goes to another trait or
 * measure. */
void charts_move(Charts *charts, const ChartView *view, int32_t distance, bool finely);

/* Puts the cursor at a cell. Returns whether that is on a chart with a cursor. */
bool charts_point_at(Charts *charts, const ChartView *view, int32_t x, int32_t y);

#endif
