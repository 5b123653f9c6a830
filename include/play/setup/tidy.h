/* A world as a short settings file, with only what differs from its base. */
#ifndef PLAY_SETUP_TIDY_H
#define PLAY_SETUP_TIDY_H

#include "play/setup/setup.h"

/* Writes NAME.ini, after the world, and its maps beside it. It replaces only what it wrote itself,
 * for this world, and no one has changed since; otherwise it takes NAME-2.ini, and so on. `painted`
 * is the terrain if that differs from the map, or else NULL. The path is then `setup->file`. */
bool tidy_save(Setup *setup, const Terrain *painted, Error *error);

/* Whether its file is one that tidy_save() wrote, and no one has changed since. */
bool tidy_owns(const Setup *setup);

#endif
