#include "glyph_shape.h"

#include "base/utf8.h"
#include "formats/builtin.h"

#include <stdlib.h>
#include <string.h>

enum { ACCENT_RISE = 3, SMALL_TOP = 5, BASELINE = 13 };

const FontGlyph *font_find(const Font *font, uint32_t letter) {
    for (uint32_t i = 0; i < font->count; i++) {
        if (font->glyphs[i].letter == letter) {
            return &font->glyphs[i];
        }
    }
    return NULL;
}

static uint32_t letter_of(const char *word) {
    return strncmp(word, "U+", 2) == 0 ? (uint32_t)strtol(word + 2, NULL, 16)
                                       : utf8_letter(word).letter;
}

/* Over a capital, an accent stands higher. */
static void compose(FontGlyph *glyph, const FontGlyph *base, const FontGlyph *accent) {
    const bool capital = base->rows[SMALL_TOP];
    memcpy(glyph->rows, base->rows, sizeof glyph->rows);
    for (int32_t y = 0; y < CELL_PIXELS_DOWN; y++) {
        glyph->rows[capital && y < BASELINE ? MAX(y - ACCENT_RISE, 0) : y] |= accent->rows[y];
    }
}

static FontGlyph read_glyph(const Font *font, char *line) {
    char *rest = NULL;
    FontGlyph glyph = {.letter = letter_of(strtok_r(line, " ", &rest))};
    const char *top = strtok_r(NULL, " ", &rest);
    if (*top == '=') {
        const FontGlyph *base = font_find(font, letter_of(strtok_r(NULL, " ", &rest)));
        const FontGlyph *accent = font_find(font, letter_of(rest));
        if (base && accent) {
            compose(&glyph, base, accent);
        }
        return glyph;
    }
    long y = strtol(top, NULL, 10);
    for (const char *row; (row = strtok_r(NULL, " ", &rest)) && y < CELL_PIXELS_DOWN; y++) {
        for (uint32_t x = 0; row[x]; x++) {
            glyph.rows[y] |= (uint8_t)((row[x] == '#') << (x + 1));
        }
    }
    return glyph;
}

Font font_load(void) {
    Font font = {0};
    Lines lines = {.input = builtin_fonts};
    Error never;
    for (char *line; (line = lines_next(&lines, &never));) {
        if (*line && *line != '#') {
            const FontGlyph glyph = read_glyph(&font, line);
            font.glyphs = reallocate(font.glyphs, font.count + 1, sizeof glyph);
            font.glyphs[font.count++] = glyph;
        }
    }
    return font;
}
