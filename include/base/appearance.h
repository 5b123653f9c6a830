/* Settings that hold a colour, a character or a sprite. */
#ifndef BASE_APPEARANCE_H
#define BASE_APPEARANCE_H

#include "base/setting.h"

/* -1 for auto, or 0xRRGGBB. */
extern const Syntax colour_syntax;
#define COLOUR_SETTING WHOLE(-1, -1, 0xffffff, 0, NULL), .syntax = &colour_syntax

/* From "auto" on, each colour once; NULL after the last. */
const char *colour_name(uint32_t index);

enum { RAMP_COLOURS_MAX = 9 };

/* "A to B", "A to B by FORMULA", or a list "A, B, C" for the values 1, 2, 3. */
typedef struct {
    int32_t colours[RAMP_COLOURS_MAX];
    uint32_t count; /* 0 if the text is none of these, and 1 for a single colour */
    bool blends;    /* from the first to the second */
    const char *by; /* within the text; may be NULL */
} ColourRamp;

ColourRamp colour_ramp(const char *text);

/* 0 for auto, or a code point. */
extern const Syntax glyph_syntax;
#define GLYPH_SETTING WHOLE(0, 0, 0x10ffff, 0, NULL), .syntax = &glyph_syntax

typedef enum {
    SPRITE_AUTO,
#define SPRITE(id, file, others) id,
#include "base/sprites.def"
#undef SPRITE
    SPRITES
} SpriteId;

extern const char *const sprite_names[SPRITES + 1];

#endif
