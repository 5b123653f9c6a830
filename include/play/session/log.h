/* What is done to a session, written as it happens as a script that does the same. */
#ifndef PLAY_SESSION_LOG_H
#define PLAY_SESSION_LOG_H

#include "play/session/session.h"

typedef enum {
    LOG_FROM_SETTINGS,
    LOG_FROM_SAVE,
    LOG_ONWARDS, /* from a save, after what the file holds */
} LogStart;

/* A copy of each save that it loads goes beside the log, as PATH.N.save with the first free N. */
bool log_open(Session *session, const char *path, LogStart start, Error *error);

/* After the action; `step` is where the world was before it. */
void log_action(Log *log, const Action *action, uint64_t step);

/* Before a step: whether it belongs to a `skip`. */
void log_skipping(Log *log, bool skipping);

/* Writes down the time that has passed. Fails if any write so far has failed. */
bool log_catch_up(Log *log, Error *error);

/* Does nothing if the session has no log. */
bool log_close(Session *session, Error *error);

#endif
