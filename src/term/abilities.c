#include "abilities.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The locale's name tells what the terminal expects, whether or not this host has it installed. */
static bool expects_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) {
            const char *codeset = strchr(name, '.') ? strchr(name, '.') + 1 : name;
            return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
        }
    }
    return false;
}

Abilities abilities_claimed(const char *type, int32_t colours) {
    const char *no_colour = getenv("NO_COLOR");
    Abilities abilities = {.repertoire =
                               is_type(type, "linux") ? REPERTOIRE_CONSOLE : REPERTOIRE_UNICODE,
                           .colours = colours,
                           .no_colour = no_colour && *no_colour};
    const char *direct = getenv("COLORTERM");
    if (direct && (strcmp(direct, "truecolor") == 0 || strcmp(direct, "24bit") == 0) &&
        abilities.colours > 0 && !is_type(type, "screen") && !is_type(type, "linux")) {
        abilities.colours = DIRECT_COLOURS;
    }
    if (is_type(type, "vt") && !is_type(type, "vte")) {
        abilities.repertoire = REPERTOIRE_ASCII;
    }
    if (!expects_utf8()) {
        abilities.repertoire = REPERTOIRE_ASCII;
    }
    return abilities;
}
