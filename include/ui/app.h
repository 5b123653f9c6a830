/* A session on screen: what is shown of it, how fast it runs, and what gestures mean. */
#ifndef UI_APP_H
#define UI_APP_H

#include "play/session.h"
#include "ui/show.h"

typedef struct App App;

typedef struct {
    bool paused;
    uint64_t step_limit; /* finish when the session has taken this many; UINT64_MAX for never */
} AppOptions;

App *app_create(Session *session, AppOptions options);
void app_destroy(App *app);

Show *app_show(App *app);

/* Shows a line for a few seconds. */
void app_notify(App *app, const char *pattern, ...) PRINTF_LIKE(2, 3);

#endif
