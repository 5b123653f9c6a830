/* A session on screen: what is shown of it, how fast it runs, and what gestures mean. */
#ifndef UI_APP_H
#define UI_APP_H

#include "play/director.h"
#include "ui/ui.h"

typedef struct App App;

/* Where the captions of a recording go. `seconds` is playback time. */
typedef struct {
    void (*mark)(void *context, double seconds, const char *caption);
    void *context;
} Chapters;

typedef struct {
    bool paused;
    bool recording;       /* no one presses keys, or reads of a failure */
    bool picture;         /* a recording without the hints of keys */
    bool any_key;         /* or the mouse ends it */
    const Setup *ambient; /* unless NULL, it directs itself and starts each world from this */
    bool ambient_tours;   /* or rather from one scenario after another */
    char *sequel;      /* NAME_TEXT bytes for a command that the menu asks for next; may be NULL */
    Chapters chapters; /* for a recording */
} AppOptions;

/* It finishes when the director ends. */
App *app_create(Session *session, Director *director, AppOptions options);
void app_destroy(App *app);

Ui *app_ui(App *app);

/* The playback time that steps and holds have taken, in seconds. */
double app_played(const App *app);

/* False if a line of the script ended a recording. */
bool app_succeeded(const App *app, Error *error);

#endif
