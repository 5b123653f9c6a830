/* Not mbrtowc() and wcrtomb(): files are UTF-8 even where no locale loads, as in an empty root. */
#include "base/utf8.h"

Utf8Text utf8_text(uint32_t letter) {
    Utf8Text text = {0};
    const uint32_t more = (letter >= 0x80 ? 1U : 0U) + (letter >= 0x800) + (letter >= 0x10000);
    for (uint32_t i = more; i > 0; i--, letter >>= 6) {
        text.text[i] = (char)(0x80 | (letter & 0x3f));
    }
    text.text[0] = (char)(more ? 0xff80U >> more | letter : letter);
    return text;
}

Utf8Letter utf8_letter(const char *text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t first = (uint8_t)*text;
    const uint32_t more = (first >= 0xc0 ? 1U : 0U) + (first >= 0xe0) + (first >= 0xf0);
    uint32_t letter = more ? first & (0x7fU >> more) : first;
    for (uint32_t i = 1; i <= more; i++) {
        if ((text[i] & 0xc0) != 0x80) {
            return (Utf8Letter){0};
        }
        letter = letter << 6 | (text[i] & 0x3f);
    }
    const bool valid = (more || first < 0x80) && letter >= least[more] && first < 0xf8 &&
                       letter <= 0x10ffff && (letter & ~0x7ffU) != 0xd800;
    return valid ? (Utf8Letter){letter, more + 1} : (Utf8Letter){0};
}
