/* What Unicode says of a character. The C library would need a locale on disk to tell. */
#ifndef BASE_LETTERS_H
#define BASE_LETTERS_H

#include "base/base.h"

/* Makes LC_CTYPE one of UTF-8, and says whether the system has any. Call it before threads start.
 */
bool letters_load_locale(void);

/* In cells: 0 for a combining mark, and -1 for what cannot be printed. */
int32_t letter_width(uint32_t letter);

/* In any script. Digits count too, except those of ASCII. */
bool letter_is_alphabetic(uint32_t letter);

/* A space at which a line may break. */
bool letter_is_blank(uint32_t letter);

#endif
