/* A session as a file. Inside the envelope, in the encoding of base/codec.h, are:
 * 1. the scenario, the model and the declared kinds, then the title and the display settings;
 * 2. the model's settings as asked for, and the genome chosen for added creatures;
 * 3. the world: the settings in force, the step, the totals, the animals, the food, the map, and
 *    any ancestors and evolved species;
 * 4. each species' least, greatest and summed count, and its last causes of death;
 * 5. the charts' history, with that of the run before the last restart;
 * 6. for rewind, the earliest snapshot and some from at least 180 s back, and the changes made, as
 *    script lines or, for a map from a file, as a NUL and the settings with its tiles.
 * A text or a list follows its length. A setting is stored as text with its name, unless it has its
 * standard value. */
#ifndef PLAY_SESSION_SAVE_H
#define PLAY_SESSION_SAVE_H

#include "play/session/session.h"

/* Saving leaves the session as it is. */
void session_save(Session *session, FILE *file);
bool session_save_file(Session *session, const char *path, Error *error);

/* On failure `session` is zeroed. */
bool session_load(Session *session, const Input *input, Error *error);
bool session_load_file(Session *session, const char *path, Error *error);

/* The same for a save. A settings file starts a new world, with `seed` unless it has its own. */
bool session_open_file(Session *session, const char *path, double seed, Error *error);

#endif
