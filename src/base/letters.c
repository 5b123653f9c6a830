#include "base/letters.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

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

/* `ranges` holds the first and the last character of each. */
static bool is_within(const uint32_t *ranges, uint32_t letter) {
    while (*ranges && (letter < ranges[0] || letter > ranges[1])) {
        ranges += 2;
    }
    return *ranges != 0;
}

/* Knows the common marks, the main East Asian blocks, and the emoji of plants and animals. */
static int32_t rough_width(uint32_t letter) {
    static const uint32_t unprintable[] = {0x7f, 0x9f, 0x2028, 0x2029, 0xd800, 0xdfff, 0};
    static const uint32_t marks[] = {0x300,  0x36f,  0x200b, 0x200f, 0x3099,
                                     0x309a, 0xfe00, 0xfe0f, 0};
    static const uint32_t wide[] = {0x3000,  0x303e,  0x3041,  0xa4cf,  0xac00,  0xd7a3,
                                    0xff01,  0xff60,  0x1f337, 0x1f37c, 0x1f400, 0x1f43e,
                                    0x1f947, 0x1f9ff, 0x20000, 0x3ffff, 0};
    if (letter < ' ' || letter > 0x10ffff || is_within(unprintable, letter)) {
        return -1;
    }
    return is_within(marks, letter) ? 0 : 1 + is_within(wide, letter);
}

int32_t letter_width(uint32_t letter) {
    const bool has_locale = MB_CUR_MAX > 1;
    return has_locale && letter != 0 ? wcwidth((wchar_t)letter) : rough_width(letter);
}

bool letter_is_alphabetic(uint32_t letter) {
    /* The signs of ASCII and Latin-1, punctuation, currencies, arrows and shapes, and emoji. */
    static const uint32_t signs[] = {'[',    '`',    '{',    0xa9,    0xab,    0xb4,   0xb6,
                                     0xb9,   0xbb,   0xbf,   0xd7,    0xd7,    0xf7,   0xf7,
                                     0x2000, 0x2070, 0x20a0, 0x2101,  0x2190,  0x24b5, 0x24ea,
                                     0x2bff, 0x3000, 0x3004, 0x1f300, 0x1fbef, 0};
    return letter >= 'A' && !is_within(signs, letter);
}

bool letter_is_narrow(uint32_t letter) {
    static const uint32_t blanks[] = {' ', ' ', 0x2000, 0x2006, 0x2008, 0x200a, 0};
    return rough_width(letter) == 1 && !is_within(blanks, letter);
}
