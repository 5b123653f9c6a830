/* The maps that settings name. Like models, each is kept once, for as long as the program runs. */
#ifndef PLAY_SETUP_MAPS_H
#define PLAY_SETUP_MAPS_H

#include "base/value.h"
#include "sim/terrain.h"

/* These are for any thread. This one takes over `terrain`, and gives NULL if that is no map. */
const Terrain *maps_keep(Terrain terrain);

/* value_parse(), which also reads the map that the text names. `folder` goes before a relative
 * path; with NULL, no file is read. A path is read once, so that all runs of a sweep agree. */
bool value_read(const Setting *setting, const char *text, const char *folder, Value *value,
                Error *error);

/* Has each path read afresh when it is next named. */
void maps_forget_paths(void);

/* As catalogue_clear(). */
void maps_clear(void);

#endif
