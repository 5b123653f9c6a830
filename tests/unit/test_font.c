/* The letters and shapes of pictures. */
#include "base/utf8.h"
#include "gfx/glyph_shape.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static void assert_drawn(const Font *font, uint32_t glyph, const char *where) {
    const FontGlyph *letter = font_find(font, glyph);
    bool inked = glyph == ' ' || glyph == BRAILLE_BLANK;
    for (int32_t y = 0; y < CELL_PIXELS_DOWN; y++) {
        for (int32_t x = 0; x < CELL_PIXELS_ACROSS; x++) {
            const int32_t covered = shape_covers(glyph, x + 0.5, y + 0.5);
            inked |= covered > 0 || (covered < 0 && letter && letter->rows[y] >> x & 1);
        }
    }
    if (!inked) {
        fail_msg("pictures lack U+%04X, of %s", glyph, where);
    }
}

static void it_has_latin_to_extended_a_blocks_and_braille(void **state) {
    (void)state;
    static const uint32_t ranges[][2] = {{' ', '~'}, {0xa1, 0x17f}, {U'▁', U'█'}, {0x2800, 0x28ff}};
    const Font font = font_load();
    for (size_t i = 0; i < COUNT(ranges); i++) {
        for (uint32_t glyph = ranges[i][0]; glyph <= ranges[i][1]; glyph++) {
            assert_drawn(&font, glyph, "a whole range");
        }
    }
    free(font.glyphs);
}

/* Only the soft hyphen may pass for another. */
static void no_two_latin_letters_look_the_same(void **state) {
    (void)state;
    const Font font = font_load();
    for (const FontGlyph *a = font.glyphs; a < font.glyphs + font.count; a++) {
        for (const FontGlyph *b = font.glyphs; b < a; b++) {
            if (MAX(a->letter, b->letter) <= 0x17f && MAX(a->letter, b->letter) != 0xad &&
                memcmp(a->rows, b->rows, sizeof a->rows) == 0) {
                fail_msg("U+%04X looks like U+%04X", a->letter, b->letter);
            }
        }
    }
    free(font.glyphs);
}

/* A picture never has the Linux console's stand-ins, which are the third of each four. */
static void check_source(const Font *font, const char *path) {
    const bool stand_ins = strcmp(path, "src/gfx/look.c") == 0;
    uint32_t column = 0;
    for (const char *at = project_read(path); *at; at += MAX(utf8_letter(at).size, 1)) {
        const uint32_t letter = utf8_letter(at).letter;
        column = letter == '{' ? 0 : column + (letter == ',');
        if (letter > 0x7f && !(stand_ins && column == REPERTOIRE_CONSOLE)) {
            assert_drawn(font, letter, path);
        }
    }
}

/* Not text.c, whose characters only say where lines may break. */
static void it_has_every_character_in_the_code_that_draws(void **state) {
    (void)state;
    static const char *const patterns[] = {"src/gfx/[a-s]*.c", "src/plot/*.c", "src/ui/*.c",
                                           "src/ui/*.def",     "src/ui/*/*.c", "src/play/*.c",
                                           "src/models/*/*",   "conf/*.ini",   "conf/scripts/*"};
    const Font font = font_load();
    for (size_t i = 0; i < COUNT(patterns); i++) {
        glob_t found;
        assert_int_equal(glob(patterns[i], 0, NULL, &found), 0);
        for (size_t k = 0; k < found.gl_pathc; k++) {
            check_source(&font, found.gl_pathv[k]);
        }
        globfree(&found);
    }
    assert_drawn(&font, U'…', "text.c");
    free(font.glyphs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_latin_to_extended_a_blocks_and_braille),
        cmocka_unit_test(no_two_latin_letters_look_the_same),
        scratch_test(it_has_every_character_in_the_code_that_draws),
    };
    return cmocka_run_group_tests_name("font", tests, NULL, NULL);
}
