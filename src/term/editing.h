/* The user's own text editor. */
#ifndef TERM_EDITING_H
#define TERM_EDITING_H

#include "base/error.h"

/* Runs $VISUAL or $EDITOR on a file and waits for it. The terminal must have been given back. */
bool edit_file(const char *path, Error *error);

#endif
