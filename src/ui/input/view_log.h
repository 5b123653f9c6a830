/* What keys have done to the view goes into the log as commands. */
#ifndef UI_INPUT_VIEW_LOG_H
#define UI_INPUT_VIEW_LOG_H

#include "ui/state.h"

typedef struct {
    Camera camera;
    uint64_t inspected;
    bool following;
    const Panel *panel;
} View;

View view_of(const App *app);
void log_view(App *app, View before);

#endif
