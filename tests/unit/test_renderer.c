/* What libvterm shows after ncurses' bytes is the canvas. */
#include "base/letters.h"
#include "gfx/text.h"
#include "sim/dice.h"
#include "support/scratch.h"
#include "term/renderer.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>

static int32_t random_colour(Dice *dice, int32_t colours) {
    static const int32_t few[] = {COLOUR_DEFAULT,           0, 7, 8, 79, 255, DIRECT_COLOURS + 256,
                                  DIRECT_COLOURS + 0x0a64ff};
    if (colours == 0) {
        return COLOUR_DEFAULT;
    }
    const int32_t any = (int32_t)dice_below(dice, (uint32_t)colours);
    const int32_t colour = few[dice_below(dice, colours > 256 ? 8 : 3 + 3 * (colours == 256))];
    return dice_below(dice, 4) ? colour : any | (colours > 256 ? DIRECT_COLOURS + 256 : 0);
}

/* libvterm can lose an accent in the last column, so the last text never starts there. On some
 * terminals ncurses reaches the last cell by inserting the one before it, which must be narrow. */
static void scribble(Canvas *canvas, Dice *dice, uint32_t times) {
    static const char *const texts[] = {" ", "   ", "a", "▴◆", "⣿", "群", "れ餌x", "e\u0301"};
    for (uint32_t i = 0; i < times; i++) {
        Style style = {.colour = random_colour(dice, canvas->look.colours)};
        style.background = random_colour(dice, canvas->look.colours);
        if (canvas->look.colours == 8) { /* such a terminal has 64 pairs */
            style.background = MIN(style.background, 4);
        }
        style.attributes = (uint8_t)(dice_below(dice, 3) ? 0 : dice_below(dice, 8));
        const int32_t x = (int32_t)dice_below(dice, (uint32_t)canvas->width);
        const int32_t y = (int32_t)dice_below(dice, (uint32_t)canvas->height);
        const uint32_t text = dice_below(dice, (uint32_t)COUNT(texts) - (x == canvas->width - 1));
        text_put(canvas, (Rect){x, y, canvas->width - x, 1}, texts[text], style);
        if (y == canvas->height - 1) {
            canvas_put(canvas, canvas->width - 2, y, 'n', style);
        }
    }
}

static int32_t colour_of(const VTermColor *colour) {
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour)) {
        return COLOUR_DEFAULT;
    }
    return VTERM_COLOR_IS_INDEXED(colour)
               ? colour->indexed.idx
               : DIRECT_COLOURS +
                     (colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue);
}

/* libvterm knows no dim text. A plain blank shows no colour but its background. */
static void assert_cell(const VTermScreenCell *shown, const Canvas *canvas, const Cell *cell) {
    assert_int_equal(shown->chars[0] ? shown->chars[0] : ' ', cell->glyph);
    assert_int_equal(shown->chars[0] ? shown->chars[1] : 0,
                     cell->marks ? canvas->marks[cell->marks - 1][0] : 0);
    assert_int_equal(colour_of(&shown->bg), cell->background);
    assert_int_equal(shown->attrs.reverse, !!(cell->attributes & REVERSE));
    if (cell->glyph != ' ' || cell->attributes) {
        assert_int_equal(colour_of(&shown->fg), cell->colour);
        assert_int_equal(shown->attrs.bold, !!(cell->attributes & BOLD));
    }
}

static void assert_shown(VTerm *terminal, const Canvas *canvas) {
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        VTermScreenCell shown = {0};
        vterm_screen_get_cell(vterm_obtain_screen(terminal),
                              (VTermPos){i / canvas->width, i % canvas->width}, &shown);
        if (canvas->cells[i].glyph != GLYPH_CONTINUED) {
            assert_cell(&shown, canvas, &canvas->cells[i]);
        }
    }
}

static size_t draw(Renderer *renderer, const Canvas *canvas, VTerm *terminal) {
    Buffer bytes = {0};
    renderer_draw(renderer, canvas, &bytes);
    vterm_input_write(terminal, bytes.bytes, bytes.size);
    free(bytes.bytes);
    return bytes.size;
}

/* Few changes are drawn by colour, and many in reading order. */
static void draw_at_random(const char *type, int32_t colours) {
    static const uint32_t changes[] = {1, 5, 40, 200, 1500};
    Error error;
    Dice dice = {.key = (uint64_t)colours};
    Renderer *renderer = renderer_open(type, &error);
    Canvas *canvas = allocate(1, sizeof *canvas);
    VTerm *terminal = vterm_new(1, 1);
    vterm_set_utf8(terminal, true);
    vterm_screen_reset(vterm_obtain_screen(terminal), true);
    for (uint32_t frame = 0; frame < 400; frame++) {
        if (frame % 40 == 0) {
            const int32_t width = 10 + (int32_t)dice_below(&dice, 110);
            canvas_resize(canvas, width, 4 + (int32_t)dice_below(&dice, 16));
            vterm_set_size(terminal, canvas->height, canvas->width);
        }
        if (frame % 8 == 0) {
            canvas_begin(canvas, (Look){.colours = colours, .theme = THEME_DARK});
        }
        scribble(canvas, &dice, changes[dice_below(&dice, COUNT(changes))]);
        draw(renderer, canvas, terminal);
        assert_shown(terminal, canvas);
    }
    canvas_begin(canvas, canvas->look);
    text_put(canvas, (Rect){0, 0, 9, 1}, "群 still", ink(canvas, INK_TEXT));
    assert_true(draw(renderer, canvas, terminal) > 0);
    assert_int_equal(draw(renderer, canvas, terminal), 0);
    vterm_free(terminal);
    canvas_free(canvas);
    free(canvas);
    renderer_close(renderer);
}

static void in_24_bits(void **state) {
    (void)state;
    draw_at_random("xterm-256color", DIRECT_COLOURS);
}

static void in_256_colours(void **state) {
    (void)state;
    draw_at_random("xterm-256color", 256);
    draw_at_random("tmux-256color", 256);
    draw_at_random("unheard-of", 256);
    draw_at_random("screen", 256);
}

static void in_8_colours(void **state) {
    (void)state;
    draw_at_random("linux", 8);
    draw_at_random("screen", 8);
}

static void without_colour(void **state) {
    (void)state;
    draw_at_random("vt100", 0);
}

/* Takes up the changes of palette in a frame, and draws it. */
static void draw_tinted(Renderer *renderer, const Canvas *canvas, VTerm *terminal,
                        long palette[256]) {
    Buffer bytes = {0};
    renderer_draw(renderer, canvas, &bytes);
    vterm_input_write(terminal, bytes.bytes, bytes.size);
    for (char *at = bytes.bytes; at && (at = strstr(at, "\33]4;"));) {
        const long entry = strtol(at + 4, &at, 10);
        assert_in_range(entry, 16, 255);
        at += strlen(";rgb");
        palette[entry] = 0;
        for (int32_t i = 0; i < 3; i++) {
            palette[entry] = palette[entry] << 8 | strtol(at + 1, &at, 16);
        }
    }
    free(bytes.bytes);
}

static int32_t background_at(VTerm *terminal, int32_t x) {
    VTermScreenCell shown = {0};
    vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){0, x}, &shown);
    return colour_of(&shown.bg);
}

/* The first cell keeps entry 196, pure red, so the second takes 160, which is the next nearest. */
static void draw_tints(const char *type) {
    enum { TINTS = 200 };
    Error error;
    Dice dice = {.key = 1};
    long palette[256] = {0};
    Renderer *renderer = renderer_open(type, &error);
    Canvas *canvas = allocate(1, sizeof *canvas);
    VTerm *terminal = vterm_new(2, TINTS);
    vterm_screen_reset(vterm_obtain_screen(terminal), true);
    canvas_resize(canvas, TINTS, 2);
    canvas_begin(canvas, (Look){.colours = 256, .theme = THEME_DARK, .tints = true});
    canvas->cells[0].background = 196;
    canvas->cells[1].background = DIRECT_COLOURS + 0xfa0102;
    for (int32_t frame = 0; frame < 20; frame++) {
        for (int32_t x = 2; x < TINTS; x += 1 + frame % 3) {
            canvas->cells[x].background = DIRECT_COLOURS + (int32_t)dice_below(&dice, 1 << 24);
        }
        draw_tinted(renderer, canvas, terminal, palette);
        assert_int_equal(background_at(terminal, 0), 196);
        assert_int_equal(palette[196], 0);
        assert_int_equal(background_at(terminal, 1), 160);
        for (int32_t x = 1; x < TINTS; x++) {
            assert_int_equal(DIRECT_COLOURS + palette[background_at(terminal, x)],
                             canvas->cells[x].background);
        }
    }
    vterm_free(terminal);
    canvas_free(canvas);
    free(canvas);
    renderer_close(renderer);
}

static void any_tint_is_exact_in_256_colours(void **state) {
    (void)state;
    draw_tints("xterm-256color");
    draw_tints("tmux-256color");
    draw_tints("unheard-of");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_24_bits),
        cmocka_unit_test(in_256_colours),
        cmocka_unit_test(any_tint_is_exact_in_256_colours),
        cmocka_unit_test(in_8_colours),
        cmocka_unit_test(without_colour),
    };
    letters_load_locale();
    return cmocka_run_group_tests_name("renderer", tests, NULL, NULL);
}
