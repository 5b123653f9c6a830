/* What a terminal can show, as far as the environment tells. */
#ifndef TERM_ABILITIES_H
#define TERM_ABILITIES_H

#include "gfx/look.h"

#include <string.h>

/* `type` is a TERM, or NULL for what is no terminal. Ask before a renderer is opened. */
Abilities abilities_claimed(const char *type);

static inline bool is_type(const char *type, const char *prefix) {
    return strncmp(type, prefix, strlen(prefix)) == 0;
}

#endif
