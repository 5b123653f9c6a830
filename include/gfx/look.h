/* The colours and characters that a picture may use. */
#ifndef GFX_LOOK_H
#define GFX_LOOK_H

#include "base/base.h"

typedef enum { THEME_AUTO, THEME_DARK, THEME_LIGHT, THEME_COLORBLIND, THEME_MONO } Theme;

/* What a terminal can show, one cell wide. */
typedef enum {
    REPERTOIRE_UNICODE,
    REPERTOIRE_NARROW,  /* nothing of East Asian "ambiguous" width */
    REPERTOIRE_CONSOLE, /* code page 437, the Linux kernel's own font */
    REPERTOIRE_ASCII,
} Repertoire;

typedef struct {
    Repertoire repertoire;
    int32_t colours; /* DIRECT_COLOURS, 256, 8 or 0 */
    bool light;      /* its background is known to be light */
    bool no_colour;  /* NO_COLOR is set, which only an explicit theme overrules */
    bool slow;       /* its link has no room for ornament */
    bool tints;      /* the entries of its palette can be changed */
} Abilities;

typedef struct {
    Repertoire repertoire;
    int32_t colours;
    Theme theme; /* never THEME_AUTO */
    bool light;
    bool dots; /* animals are braille dots */
    bool slow;
    bool tints; /* among 256 colours, any may be asked for */
} Look;

/* Whether look_rgb() is exact. */
static inline bool look_has_tints(const Look *look) {
    return look->colours > 256 || (look->colours == 256 && look->tints);
}

static inline bool look_has_braille(const Look *look) {
    return look->repertoire <= REPERTOIRE_NARROW;
}

/* Drawing code names Unicode characters; this gives the stand-in that the terminal has. */
uint32_t look_glyph(const Look *look, uint32_t glyph);

/* A colour on a canvas is the terminal's own, an index into its palette, or DIRECT_COLOURS +
 * 0xRRGGBB. */
enum { COLOUR_DEFAULT = -1, DIRECT_COLOURS = 1 << 24 };
enum { BOLD = 1, DIM = 2, REVERSE = 4 };

typedef struct {
    int32_t colour, background;
    uint8_t attributes;
} Style;

/* A colour among 256 and among 8, in the dark, light and colorblind themes, and its attributes
 * where colours are too few to say it. On a light background, any theme takes the second. */
typedef struct {
    int16_t rich[3], basic[3];
    uint8_t attributes;
} ThemeColour;

Style look_colour(const Look *look, const ThemeColour *colour);

typedef enum {
    INK_TEXT,
    INK_STRONG,
    INK_QUIET,
    INK_FAINT,
    INK_ACCENT,
    INK_ALERT,
    INK_VIOLENT,
    INKS
} Ink;

Style look_style(const Look *look, Ink ink);

static inline Style reversed(Style style) {
    style.attributes = (uint8_t)((style.attributes & ~DIM) | REVERSE);
    return style;
}

#endif
