#include "basic_colours.h"

/* In the order of Repertoire. */
static const uint32_t stand_ins[][4] = {
    {U'▴', U'▴', U'▲', '^'},  {U'▸', U'▸', U'▶', '>'}, {U'▾', U'▾', U'▼', 'v'},
    {U'◂', U'◂', U'◀', '<'},  {U'·', U'⋅', U'·', '.'}, {U'◆', U'◊', 'X', 'X'},
    {U'─', '-', U'─', '-'},   {U'│', '|', U'│', '|'},  {U'┤', '|', U'┤', '|'},
    {U'┴', '+', U'┴', '+'},   {U'└', '+', U'└', '+'},  {U'┬', '+', U'┬', '+'},
    {U'╭', '+', U'┌', '+'},   {U'╮', '+', U'┐', '+'},  {U'╰', '+', U'└', '+'},
    {U'╯', '+', U'┘', '+'},   {U'━', '=', U'═', '='},  {U'┃', '|', U'║', '|'},
    {U'┏', '#', U'╔', '#'},   {U'┓', '#', U'╗', '#'},  {U'┗', '#', U'╚', '#'},
    {U'┛', '#', U'╝', '#'},   {U'▁', U'⣀', '_', '_'},  {U'▂', U'⣀', U'░', '.'},
    {U'▃', U'⣤', U'░', '.'},  {U'▄', U'⣤', U'▒', ':'}, {U'▅', U'⣶', U'▒', ':'},
    {U'▆', U'⣶', U'▒', '='},  {U'▇', U'⣿', U'█', '#'}, {U'█', U'⣿', U'█', '#'},
    {U'●', U'◉', 'o', 'o'},   {U'•', '*', '*', '*'},   {U'×', 'x', 'x', 'x'},
    {U'°', ' ', U'°', ' '},   {U'…', '~', '~', '~'},   {U'✶', '*', '*', '*'},
    {U'✺', U'✺', '@', '@'},   {U'├', '|', U'├', '|'},  {U'┊', ':', ':', ':'},
    {U'↑', '^', '^', '^'},    {U'↓', 'v', 'v', 'v'},   {U'←', '<', '<', '<'},
    {U'→', '>', '>', '>'},    {U'†', '+', '+', '+'},   {U'±', '~', U'±', '~'},
    {U'■', U'▪', U'■', 'H'},  {U'›', U'›', ')', ')'},  {U'‹', U'‹', '(', '('},
    {U'○', 'o', 'o', 'o'},    {U'▲', U'▴', U'▲', '^'}, {U'▶', U'▸', U'▶', '>'},
    {U'▼', U'▾', U'▼', 'v'},  {U'◀', U'◂', U'◀', '<'}, {U'»', U'»', U'»', '}'},
    {U'«', U'«', U'«', '{'},  {U'◇', U'⋄', 'x', 'x'},  {U'□', U'▫', 'h', 'h'},
    {U'♣', '"', U'♣', '"'},   {U'▒', U'░', U'▒', '#'}, {U'✚', '%', '%', '%'},
    {U'┳', '#', U'╦', '#'},   {U'★', '+', '+', '+'},   {U'↗', '/', '/', '/'},
    {U'↘', '\\', '\\', '\\'},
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

Style look_colour(const Look *look, const ThemeColour *colour) {
    Style style = {COLOUR_DEFAULT, COLOUR_DEFAULT, colour->attributes};
    const Theme theme = look->light ? THEME_LIGHT : look->theme;
    if (look->colours >= 256) {
        style.colour = colour->rich[theme - THEME_DARK];
        style.attributes = 0;
    } else if (look->colours >= 8) {
        style.colour = colour->basic[theme - THEME_DARK];
    }
    return style;
}

static const ThemeColour inks[INKS] = {
    [INK_TEXT] = {{PLAIN, PLAIN, PLAIN}, {PLAIN, PLAIN, PLAIN}, 0},
    [INK_STRONG] = {{PLAIN, PLAIN, PLAIN}, {PLAIN, PLAIN, PLAIN}, BOLD},
    [INK_QUIET] = {{246, 242, 244}, {PLAIN, PLAIN, PLAIN}, 0},
    [INK_FAINT] = {{240, 249, 242}, {PLAIN, PLAIN, PLAIN}, DIM},
    [INK_ACCENT] = {{111, 26, 175}, {CYAN, BLUE, MAGENTA}, BOLD},
    [INK_ALERT] = {{215, 166, 172}, {YELLOW, MAGENTA, MAGENTA}, BOLD},
    [INK_VIOLENT] = {{210, 167, 208}, {RED, RED, YELLOW}, BOLD},
};

Style look_style(const Look *look, Ink ink) {
    Style style = look_colour(look, &inks[ink]);
    style.attributes |= ink == INK_STRONG ? BOLD : 0;
    return style;
}
