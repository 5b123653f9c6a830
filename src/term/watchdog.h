/* One step of a dense crowd, or one rewind, can take many seconds, and no key is read meanwhile.
 * The watchdog reads them on a timer, shows that work is going on, and ends the program if q,
 * Ctrl-C or a signal has gone unheeded for half a second. */
#ifndef TERM_WATCHDOG_H
#define TERM_WATCHDOG_H

#include "base/base.h"

/* Work begins. `input` has been read but not yet obeyed; `typing` says that a q in it is text. */
void watchdog_start(const char *input, size_t size, bool typing);

/* Returns whether it has drawn on the screen. */
bool watchdog_stop(void);

/* Hands over input that it has read, and returns its size. It must be stopped. */
size_t watchdog_take_input(char *bytes, size_t size);

#endif
