#include "abilities.h"

#include "terminfo.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* SSH brings the name of the terminal's locale, which setlocale() refuses if this host lacks it. */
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

static bool claims_24_bits(const char *type) {
    const char *claim = getenv("COLORTERM");
    return claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) &&
           !is_type(type, "screen") && !is_type(type, "linux");
}

/* tmux obeys though its descriptions do not say so, and Apple's Terminal is the other way round. */
static bool takes_tints(const char *type) {
    const char *program = getenv("TERM_PROGRAM");
    if (is_type(type, "tmux") || (is_type(type, "screen") && getenv("TMUX"))) {
        return true;
    }
    return terminfo_takes_tints() && !(program && strcmp(program, "Apple_Terminal") == 0);
}

Abilities abilities_claimed(const char *type) {
    const char *no_colour = getenv("NO_COLOR");
    Abilities abilities = {.no_colour = no_colour && *no_colour};
    if (type && terminfo_choose(type, 0) && terminfo_colours() > 0) {
        abilities.tints = takes_tints(type);
        terminfo_choose(type, claims_24_bits(type) ? DIRECT_COLOURS : 0);
        abilities.colours = terminfo_colours();
    }
    type = type ? type : "";
    abilities.repertoire = is_type(type, "linux") ? REPERTOIRE_CONSOLE : REPERTOIRE_UNICODE;
    if ((is_type(type, "vt") && !is_type(type, "vte")) || !expects_utf8() || MB_CUR_MAX == 1) {
        abilities.repertoire = REPERTOIRE_ASCII;
    }
    return abilities;
}
