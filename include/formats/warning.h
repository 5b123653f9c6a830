/* Doubts about input or results that do not stop the work. */
#ifndef FORMATS_WARNING_H
#define FORMATS_WARNING_H

#include "base/setting.h"

enum { WARNINGS_MAX = 20 };

/* "termarium: warning: ..." on standard error, from any thread. Each text is said once, and after
 * WARNINGS_MAX of them only that there are more. */
void warn(const char *pattern, ...) PRINTF_LIKE(1, 2);

/* Warns of thousands_doubt(), if there is any. `source` is a flag, a file and a line, or "". */
void warn_of_thousands(const char *source, const Setting *setting, const char *text);

/* Sends the last warning and all later ones to `show`, without the prefix; NULL restores standard
 * error, where those that were diverted are then said again. It is called on the thread that warns,
 * never twice at once, and must not itself warn. */
void warnings_divert(void (*show)(void *context, const char *text), void *context);

/* Replaces control characters, and bytes that are no UTF-8, by '?'. */
void mask_controls(char *text);

#endif
