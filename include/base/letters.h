/* How wide a character is drawn, and what it may be used for. */
#ifndef BASE_LETTERS_H
#define BASE_LETTERS_H

#include "base/base.h"

#include <strings.h>

/* In either case. Most names differ in their first byte, which saves the call. */
static inline bool same_name(const char *a, const char *b) {
    return (*a | ' ') == (*b | ' ') && strcasecmp(a, b) == 0;
}

/* Gives LC_CTYPE a UTF-8 locale, and says whether one loaded. Call it before threads start. */
bool letters_load_locale(void);

/* In cells, as ncurses counts them: 0 for a combining mark, and -1 for what cannot be printed. */
int32_t letter_width(uint32_t letter);

/* The next two decide which files are valid, so they do not ask the locale: a save must open on any
 * host. They refuse the common cases, and give a rare character the benefit of the doubt. */

/* In any script. Digits and marks count too, except those of ASCII. */
bool letter_is_alphabetic(uint32_t letter);

/* Visible, and one cell wide. */
bool letter_is_narrow(uint32_t letter);

#endif
