/* Reading a run off the large charts: a cursor in time, and the figures beside the chart. */
#ifndef UI_CHARTS_CHART_CURSOR_H
#define UI_CHARTS_CHART_CURSOR_H

#include "ui/state.h"

typedef struct {
    double seconds;
    const double *columns; /* NULL if the cursor is not shown */
} Sample;

/* A chart says which seconds lie across `area`, and learns what is under the cursor. */
Sample reading_frame(App *app, Rect area, double first, double last);

/* The finest track that spans the chart. */
const Track *reading_track(const App *app);

/* By columns of the chart or, if `finely`, by samples. It goes away past the present. */
void reading_move(App *app, int32_t distance, bool finely);

/* Returns whether the mouse was on the chart. */
bool reading_follow_mouse(App *app, Gesture gesture);

/* The legend with its figures, and the title. */
void draw_readings(App *app, Canvas *canvas, const Sample *sample, const char *title);

#endif
