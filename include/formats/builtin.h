/* The files of conf/ that are compiled in. The Makefile writes the lists. */
#ifndef FORMATS_BUILTIN_H
#define FORMATS_BUILTIN_H

#include "base/spelling.h"
#include "formats/input.h"

/* Each is named after its file, without folder or extension. A NULL name ends a list. */
extern const Input builtin_scenarios[], builtin_genomes[], builtin_scripts[], builtin_fonts[],
    builtin_sprites[], builtin_terminals[];

/* Any letter case. NULL if the list has no such name. */
const Input *builtin_find(const Input *list, const char *name);
void builtin_offer(const Input *list, Suggestion *suggestion);

#endif
