/* Text measured, cut and wrapped by the cells that it takes. */
#include "base/letters.h"
#include "gfx/text.h"
#include "support/scratch.h"

static void width_counts_cells(void **state) {
    (void)state;
    assert_int_equal(text_width(""), 0);
    assert_int_equal(text_width("étang"), 5);
    assert_int_equal(text_width("e\u0301tang"), 5);
    assert_int_equal(text_width("池の魚 3"), 8);
    assert_int_equal(text_width("\33\t\xff\xe6"), 4);
}

static void lines_break_between_words_or_wide_characters(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int32_t width;
        const char *lines;
    } cases[] = {
        {"", 5, ""},
        {"prey flock and feed", 10, "prey flock|and feed|"},
        {"prey flock and feed", 9, "prey|flock and|feed|"},
        {"  murmuration", 4, "murm|urat|ion|"},
        {"池の魚が泳ぐ", 5, "池の|魚が|泳ぐ|"},
        {"魚が泳ぐ。池", 8, "魚が泳|ぐ。池|"},
        {"e\u0301e\u0301e", 2, "e\u0301e\u0301|e|"},
        {"池a", 0, "池|a|"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char line[LINE_TEXT];
        const char *lines = "";
        for (const char *rest = cases[i].text; text_wrap(&rest, cases[i].width, line);) {
            lines = scratch_print("%s%s|", lines, line);
        }
        assert_string_equal(lines, cases[i].lines);
    }
}

/* The text gets the middle four of six cells. A '+' is the second half of a wide character. */
static void text_stays_in_its_cells(void **state) {
    (void)state;
    static const struct {
        const char *text;
        Repertoire repertoire;
        uint32_t cells[7];
    } cases[] = {
        {"prey", REPERTOIRE_UNICODE, U" prey "},    {"flock", REPERTOIRE_UNICODE, U" flo… "},
        {"池魚", REPERTOIRE_UNICODE, U" 池+魚+ "},  {"池の魚", REPERTOIRE_UNICODE, U" 池+…  "},
        {"\33[m\t", REPERTOIRE_UNICODE, U" ?[m  "}, {"e\u0301x", REPERTOIRE_UNICODE, U" ex   "},
        {"池◆é!", REPERTOIRE_ASCII, U" ??X~ "},
    };
    Canvas canvas = {0};
    canvas_resize(&canvas, 6, 1);
    for (size_t i = 0; i < COUNT(cases); i++) {
        canvas_begin(&canvas, (Look){.repertoire = cases[i].repertoire, .theme = THEME_MONO});
        text_put(&canvas, (Rect){1, 0, 4, 1}, cases[i].text, ink(&canvas, INK_TEXT));
        for (int32_t x = 0; x < 6; x++) {
            const uint32_t glyph = canvas_cell(&canvas, x, 0)->glyph;
            assert_int_equal(glyph == GLYPH_CONTINUED ? '+' : glyph, cases[i].cells[x]);
        }
    }
    canvas_free(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(width_counts_cells),
        scratch_test(lines_break_between_words_or_wide_characters),
        cmocka_unit_test(text_stays_in_its_cells),
    };
    letters_load_locale();
    return cmocka_run_group_tests_name("text", tests, NULL, NULL);
}
