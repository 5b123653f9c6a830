/* A terminal description that needs no files: for a TERM that the host does not know, for a host
 * without terminfo, and for recordings, which must not depend on the host. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include <stdbool.h>

/* Whether the host has a description of this TERM. */
bool terminfo_knows(const char *type);

/* Makes the description the first that ncurses finds, and returns its name. */
const char *terminfo_provide(void);

#endif
