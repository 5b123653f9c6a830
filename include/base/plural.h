/* English plurals, for the names that users give to their animals. */
#ifndef BASE_PLURAL_H
#define BASE_PLURAL_H

#include "base/base.h"

/* By the last word of `name`, whose words are joined by _. A name stays as it is if it seems to be
 * a plural already, or does not end in a letter from a to z. */
void plural_guess(const char *name, char *plural, size_t size);

/* Whether `word`, in any case, is that guess or `name` with an s. */
bool plural_fits(const char *name, const char *word);

#endif
