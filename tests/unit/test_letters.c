/* Characters: their bytes, their widths, and their stand-ins on the Linux console. */
#include "base/letters.h"
#include "base/utf8.h"
#include "gfx/look.h"
#include "support/scratch.h"

#include <locale.h>
#include <string.h>

static void each_size_is_written_and_read(void **state UNUSED) {
    static const char *const texts[] = {"~", "é", "池", "🐟"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_string_equal(utf8_text(U"~é池🐟"[i]).text, texts[i]);
        assert_int_equal(utf8_letter(texts[i]).letter, U"~é池🐟"[i]);
        assert_int_equal(utf8_letter(texts[i]).size, i + 1);
    }
}

static void other_bytes_are_refused(void **state UNUSED) {
    static const char *const texts[] = {"\x80",         "\xc0\xaf",         "\xe6\xb1",
                                        "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xf8\x90\x80\x80"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_int_equal(utf8_letter(texts[i]).size, 0);
    }
}

static void widths_are_those_of_unicode(void **state UNUSED) {
    assert_true(letters_load_locale());
    static const uint32_t by_width[][8] = {
        {0, 0x1f, 0x7f, 0x9f, 0x2028, 0xd800, 0xdfff, 0x110000},
        {0x300, 0x36f, 0x941, 0xe34, 0x1160, 0x200d, 0x3099, 0xfe0f},
        {' ', 0xad, 0x2ff, 0x370, U'◆', U'⣿', U'ｱ', 0x10fffd},
        {0x1100, 0x115f, 0x3000, U'池', U'한', U'Ａ', U'🐟', 0x20000},
    };
    for (size_t row = 0; row < COUNT(by_width); row++) {
        for (size_t i = 0; i < COUNT(*by_width); i++) {
            assert_int_equal(letter_width(by_width[row][i]) + 1, row);
        }
    }
}

static void common_widths_need_no_locale(void **state UNUSED) {
    setlocale(LC_CTYPE, "C");
    static const uint32_t by_width[][4] = {{0, 0x1b, 0x9f, 0xd800},
                                           {0x301, 0x200d, 0x3099, 0xfe0f},
                                           {'a', U'é', U'◆', U'ｱ'},
                                           {U'池', U'の', U'한', U'🐟'}};
    for (size_t row = 0; row < COUNT(by_width); row++) {
        for (size_t i = 0; i < COUNT(*by_width); i++) {
            assert_int_equal(letter_width(by_width[row][i]) + 1, row);
        }
    }
}

static void letters_are_told_from_signs_and_blanks(void **state UNUSED) {
    for (const uint32_t *at = U"AzµÀÿжक池の٣"; *at; at++) {
        assert_true(letter_is_alphabetic(*at));
    }
    for (const uint32_t *at = U"@[7_×÷。◆🐟\u00a0"; *at; at++) {
        assert_false(letter_is_alphabetic(*at));
    }
    for (const uint32_t *at = U"#é◆ｱ"; *at; at++) {
        assert_true(letter_is_narrow(*at));
    }
    for (const uint32_t *at = U" \t\u0301\u2003\u3000池🐟"; *at; at++) {
        assert_false(letter_is_narrow(*at));
    }
}

/* The program's own glyphs are those that have a stand-in in ASCII. */
static void the_console_gets_only_code_page_437(void **state UNUSED) {
    static const char signs[] = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼▶◀↕‼¶§▬↨↑↓→←∟↔▲▼⌂«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬"
                                "╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀∞∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■";
    const Look ascii = {.repertoire = REPERTOIRE_ASCII};
    const Look console = {.repertoire = REPERTOIRE_CONSOLE};
    for (uint32_t glyph = 0x80; glyph < 0x3000; glyph++) {
        const uint32_t shown = look_glyph(&console, glyph);
        if (look_glyph(&ascii, glyph) != '?' && shown >= 0x80 &&
            !strstr(signs, utf8_text(shown).text)) {
            fail_msg("the console lacks %s", utf8_text(shown).text);
        }
    }
    assert_int_equal(look_glyph(&console, U'▴'), U'▲');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_size_is_written_and_read),
        cmocka_unit_test(other_bytes_are_refused),
        cmocka_unit_test(widths_are_those_of_unicode),
        cmocka_unit_test(common_widths_need_no_locale),
        cmocka_unit_test(letters_are_told_from_signs_and_blanks),
        cmocka_unit_test(the_console_gets_only_code_page_437),
    };
    return cmocka_run_group_tests_name("letters", tests, NULL, NULL);
}
