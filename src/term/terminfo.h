/* Which description of a terminal ncurses goes by. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "gfx/look.h"

/* Makes a TERM's description the current one, and returns the name under which newterm() finds it.
 * That is one of the program's own if `type` is unknown here, or is an ANSI terminal with
 * fewer than `colours`. NULL if ncurses takes none. */
const char *terminfo_choose(const char *type, int32_t colours);

/* The same for 256 colours, with the program's own if that of `type` cannot change them. */
const char *terminfo_choose_tints(const char *type);

/* These are of the current description. */
bool terminfo_is_ansi(void);
bool terminfo_takes_tints(void);
int32_t terminfo_colours(void); /* as in Abilities */

/* Its number for a colour on a canvas, or for the nearest that it has. */
int32_t terminfo_colour(int32_t colour);

/* Adds a capability, which may be NULL, with its padding. */
void terminfo_add(Buffer *out, const char *capability);
void terminfo_add_named(Buffer *out, const char *const *names); /* the last is NULL */

#endif
