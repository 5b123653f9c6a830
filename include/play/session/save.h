/* A session as a file: its settings, its world, its charts, and its past for rewinding. */
#ifndef PLAY_SESSION_SAVE_H
#define PLAY_SESSION_SAVE_H

#include "play/session/session.h"

/* Saving leaves the session as it is. */
void session_save(Session *session, FILE *file);
bool session_save_file(Session *session, const char *path, Error *error);

/* On failure `session` is zeroed. */
bool session_load(Session *session, const Input *input, Error *error);
bool session_load_file(Session *session, const char *path, Error *error);

#endif
