/* A session on screen: what is shown of it, how fast it runs, and what gestures mean. It has no
 * terminal and no clock of its own, so the same calls always give the same picture. */
#ifndef UI_APP_H
#define UI_APP_H

#include "play/session.h"
#include "ui/canvas.h"
#include "ui/gesture.h"

typedef struct App App;

typedef struct {
    Abilities abilities;
    bool paused;
    uint64_t step_limit; /* finish when the session has taken this many; UINT64_MAX for never */
} AppOptions;

App *app_create(Session *session, AppOptions options);
void app_destroy(App *app);

void app_set_abilities(App *app, Abilities abilities);
void app_handle(App *app, Gesture gesture);

/* Lets `seconds` of playback pass. `out_of_time`, if given, is asked between steps; when it says
 * so, the world falls behind the clock. No step is ever skipped. */
void app_advance(App *app, double seconds, bool (*out_of_time)(void *context), void *context);

void app_draw(App *app, Canvas *canvas);

bool app_changed(const App *app); /* since it was last drawn */
bool app_at_rest(const App *app); /* nothing will change before the next gesture */
bool app_finished(const App *app);

/* Shows a line for a few seconds. */
void app_notify(App *app, const char *pattern, ...) PRINTF_LIKE(2, 3);

#endif
