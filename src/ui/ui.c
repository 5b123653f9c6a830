#include "ui/ui.h"

Look look_choose(const Setup *setup, Abilities abilities) {
    const int32_t colours[] = {abilities.colours, DIRECT_COLOURS, 256, 8};
    Look look = {abilities.repertoire,
                 colours[(size_t)setup->display[DISPLAY_COLOURS]],
                 (Theme)setup->display[DISPLAY_THEME],
                 abilities.light,
                 .slow = abilities.slow,
                 .tints = abilities.tints};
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
