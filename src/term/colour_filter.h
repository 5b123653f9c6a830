/* ncurses sends both colours whenever one changes, and takes them off after every refresh. This
 * holds an ANSI terminal's colour codes back until something is drawn, and drops those that would
 * then change nothing. */
#ifndef TERM_COLOUR_FILTER_H
#define TERM_COLOUR_FILTER_H

#include "base/base.h"

/* The colours are parameters as they came, such as "38;5;79", or empty for the terminal's own. */
typedef struct {
    char colour[24], background[24];
    uint32_t attributes; /* a bit for each of the parameters 1 to 29 */
} Rendition;

/* A zeroed one is for a terminal without colours or attributes in force. */
typedef struct {
    Rendition wanted, shown;
} ColourFilter;

/* `bytes` must end in a NUL after `size`, and not within a sequence. */
void colour_filter(ColourFilter *filter, const char *bytes, size_t size, Buffer *out);

#endif
