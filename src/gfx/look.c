#include "gfx/look.h"

Look look_choose(const Setup *setup, Abilities abilities) {
    Look look = {abilities.repertoire, abilities.colours, (Theme)setup->display[DISPLAY_THEME],
                 abilities.light, false};
    if (look.theme == THEME_AUTO) {
        const Theme suited = abilities.light ? THEME_LIGHT : THEME_DARK;
        look.theme = abilities.no_colour ? THEME_MONO : suited;
    }
    if (look.theme == THEME_DARK || look.theme == THEME_LIGHT) {
        look.light = look.theme == THEME_LIGHT;
    }
    if (look.theme == THEME_MONO) {
        look.colours = 0;
    }

    const Glyphs glyphs = (Glyphs)setup->display[DISPLAY_GLYPHS];
    if (glyphs == GLYPHS_ASCII) {
        look.repertoire = REPERTOIRE_ASCII;
    } else if (setup->glyphs_chosen && glyphs == GLYPHS_NARROW) {
        look.repertoire = REPERTOIRE_NARROW;
    } else if (setup->glyphs_chosen && (glyphs == GLYPHS_UNICODE || !look_has_braille(&look))) {
        look.repertoire = REPERTOIRE_UNICODE;
    }
    look.dots = glyphs == GLYPHS_BRAILLE && look_has_braille(&look);
    return look;
}

/* In the order of Repertoire. */
static const uint32_t stand_ins[][4] = {
    {U'▴', U'▴', U'▴', '^'}, {U'▸', U'▸', U'▸', '>'}, {U'▾', U'▾', U'▾', 'v'},
    {U'◂', U'◂', U'◂', '<'}, {U'·', U'∙', U'·', '.'}, {U'◆', U'◊', 'X', 'X'},
    {U'─', '-', U'─', '-'},  {U'│', '|', U'│', '|'},  {U'┤', '|', U'┤', '|'},
    {U'┴', '+', U'┴', '+'},  {U'└', '+', U'└', '+'},  {U'┬', '+', U'┬', '+'},
    {U'╭', '+', U'┌', '+'},  {U'╮', '+', U'┐', '+'},  {U'╰', '+', U'└', '+'},
    {U'╯', '+', U'┘', '+'},  {U'━', '=', U'═', '='},  {U'┃', '|', U'║', '|'},
    {U'┏', '#', U'╔', '#'},  {U'┓', '#', U'╗', '#'},  {U'┗', '#', U'╚', '#'},
    {U'┛', '#', U'╝', '#'},  {U'▁', U'⣀', '_', '_'},  {U'▂', U'⣀', U'░', '.'},
    {U'▃', U'⣤', U'░', '.'}, {U'▄', U'⣤', U'▒', ':'}, {U'▅', U'⣶', U'▒', ':'},
    {U'▆', U'⣶', U'▒', '='}, {U'▇', U'⣿', U'█', '#'}, {U'█', U'⣿', U'█', '#'},
    {U'●', U'◉', 'o', 'o'},  {U'•', '*', '*', '*'},   {U'×', 'x', U'×', 'x'},
    {U'°', U'˚', U'°', ' '}, {U'…', '~', '~', '~'},   {U'✶', '*', '*', '*'},
    {U'┊', ':', ':', ':'},   {U'↑', '^', '^', '^'},   {U'↓', 'v', 'v', 'v'},
    {U'←', '<', '<', '<'},   {U'→', '>', '>', '>'},   {U'†', '+', '+', '+'},
    {U'±', '~', U'±', '~'},  {U'○', 'o', 'o', 'o'},
};

uint32_t look_glyph(const Look *look, uint32_t glyph) {
    if (glyph < 0x80 || look->repertoire == REPERTOIRE_UNICODE) {
        return glyph;
    }
    for (size_t i = 0; i < COUNT(stand_ins); i++) {
        if (stand_ins[i][REPERTOIRE_UNICODE] == glyph) {
            return stand_ins[i][look->repertoire];
        }
    }
    return look->repertoire == REPERTOIRE_ASCII ? '?' : glyph;
}

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, PLAIN = COLOUR_DEFAULT };

/* For each ink: its colour among 256 and among 8, in the dark, light and colorblind themes, and
 * its attributes where colours are too few to say it. */
static const struct {
    int16_t rich[3], basic[3];
    uint8_t attributes;
} inks[INKS] = {
    [INK_TEXT] = {{PLAIN, PLAIN, PLAIN}, {PLAIN, PLAIN, PLAIN}, 0},
    [INK_STRONG] = {{PLAIN, PLAIN, PLAIN}, {PLAIN, PLAIN, PLAIN}, BOLD},
    [INK_QUIET] = {{246, 242, 244}, {PLAIN, PLAIN, PLAIN}, 0},
    [INK_FAINT] = {{240, 249, 242}, {PLAIN, PLAIN, PLAIN}, DIM},
    [INK_ACCENT] = {{111, 26, 175}, {CYAN, BLUE, MAGENTA}, BOLD},
    [INK_ALERT] = {{215, 166, 172}, {YELLOW, MAGENTA, MAGENTA}, BOLD},
    [INK_FOOD] = {{185, 136, 247}, {YELLOW, PLAIN, PLAIN}, 0},
    [INK_GRAZER] = {{79, 29, 39}, {GREEN, GREEN, CYAN}, 0},
    [INK_HUNTER] = {{210, 167, 208}, {RED, RED, YELLOW}, BOLD},
    [INK_GRAZER_FAINT] = {{23, 115, 67}, {GREEN, GREEN, CYAN}, DIM},
    [INK_HUNTER_FAINT] = {{95, 217, 137}, {RED, RED, YELLOW}, DIM},
};

Style look_style(const Look *look, Ink ink) {
    Style style = {COLOUR_DEFAULT, COLOUR_DEFAULT, inks[ink].attributes};
    if (look->colours >= 256) {
        style.colour = inks[ink].rich[look->theme - THEME_DARK];
        style.attributes = ink == INK_STRONG ? BOLD : 0;
    } else if (look->colours >= 8) {
        style.colour = inks[ink].basic[look->theme - THEME_DARK];
    }
    return style;
}
