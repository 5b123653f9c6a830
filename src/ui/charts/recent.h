/* The small chart under the field: the last minutes, as lines or as strips. */
#ifndef UI_CHARTS_RECENT_H
#define UI_CHARTS_RECENT_H

#include "chart.h"

/* The time that it spans. It moves once a second, so that little has to be sent. */
typedef struct {
    const ChartView *view;
    const Track *track;
    double first, last; /* seconds */
    double reached;     /* the present, in whole seconds */
} Window;

/* Both are NAN if there are no values. */
typedef struct {
    double low, high;
} Extent;

Window recent_window(const ChartView *view);

/* Fills `count` even parts of the window, with NAN for what is missing or yet to come. The least
 * and the greatest value are always among them, however brief they were. */
Extent window_values(const Window *window, const Series *series, double *values, int32_t count);

/* On the rule above `area`: where something was done, and the times that there is room for. */
void draw_times(const Window *window, Canvas *canvas, Rect area);

/* On one scale that includes 0. The first `lines` are drawn, and all `count` are in the legend. */
void draw_lines(const Window *window, Canvas *canvas, const Series *series, int32_t lines,
                int32_t count);

/* Each on its own scale. */
void draw_strips(const Window *window, Canvas *canvas, const Series *series, int32_t count);

/* Those after the first `vital` are left out first, then the bars, and then the last of the rest.
 */
void draw_strips_in_a_row(const Window *window, Canvas *canvas, const Series *series, int32_t count,
                          int32_t vital);

/* How many strips the small chart has; 0 if it has lines. */
int32_t strips_wanted(const World *world);

/* The rows that strips ask for, in a chart of this width on a screen of this height. */
int32_t strips_height(int32_t count, int32_t width, int32_t height);

#endif
