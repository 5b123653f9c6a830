/* Sessions within the test's own process, told what to do in the words of a script. */
#ifndef SUPPORT_SESSIONS_H
#define SUPPORT_SESSIONS_H

#include "play/session/session.h"

void open_scenario(Session *session, const char *name, double seed);

/* One line, which must be obeyed. A `run` takes all its time, whatever it says after `until`. */
void obey(Session *session, const char *pattern, ...) PRINTF_LIKE(2, 3);

#endif
