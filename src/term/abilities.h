/* What a terminal can show, as far as the environment tells. */
#ifndef TERM_ABILITIES_H
#define TERM_ABILITIES_H

#include "term/painter.h"

#include <string.h>

/* `type` is a TERM, and `colours` as its terminfo has them. */
Abilities abilities_claimed(const char *type, int32_t colours);

static inline bool is_type(const char *type, const char *prefix) {
    return strncmp(type, prefix, strlen(prefix)) == 0;
}

#endif
