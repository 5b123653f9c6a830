/* Where the user's own files are, by the XDG base directory rules. */
#ifndef FORMATS_PLACES_H
#define FORMATS_PLACES_H

#include "formats/output.h"

/* False if the user has no home. */
bool config_path(char path[PATH_TEXT]);

#endif
