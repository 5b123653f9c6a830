#include "base/letters.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

bool letters_load_locale(void) {
    /* The same on every host if possible, else the user's own, else the name that macOS has. */
    static const char *const names[] = {"C.UTF-8", "", "UTF-8"};
    for (size_t i = 0; i < COUNT(names); i++) {
        if (setlocale(LC_CTYPE, names[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
            return true;
        }
    }
    setlocale(LC_CTYPE, "C");
    return false;
}

enum { WIDTH_PLUS_ONE = 3, ALPHABETIC = 4, BLANK = 8, TRAIT_BITS = 4, LAST_LETTER = 0x10ffff };

/* Of each run of like characters, the first one's number and then a hex digit of traits. */
static const uint32_t runs[] = {
#include "letters.def"
};

static uint32_t traits_of(uint32_t letter) {
    size_t first = 0;
    for (size_t end = COUNT(runs); end - first > 1;) {
        const size_t middle = (first + end) / 2;
        if (runs[middle] >> TRAIT_BITS <= letter) {
            first = middle;
        } else {
            end = middle;
        }
    }
    return letter <= LAST_LETTER ? runs[first] : 0;
}

int32_t letter_width(uint32_t letter) {
    return (int32_t)(traits_of(letter) & WIDTH_PLUS_ONE) - 1;
}

bool letter_is_alphabetic(uint32_t letter) {
    return traits_of(letter) & ALPHABETIC;
}

bool letter_is_blank(uint32_t letter) {
    return traits_of(letter) & BLANK;
}
