/* An App that no terminal shows, at 80x24. */
#ifndef SUPPORT_APP_H
#define SUPPORT_APP_H

#include "ui/state.h"

typedef struct {
    Session session;
    Script script;
    Director director;
    Canvas canvas;
    App *app;
} AppStage;

extern AppStage stage;

/* `script` may be empty. */
const Scene *open_stage(const char *scenario, double seed, const char *script, AppOptions options);
void close_stage(void);

/* `period` is in seconds. */
void play(int32_t frames, double period);

/* ASCII keys, with \r for Enter, \t for Tab and \33 for Esc. */
void press(const char *keys);

#endif
