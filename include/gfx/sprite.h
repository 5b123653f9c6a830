/* Small drawings of animals and plants, whose pixels are half a cell high.
 *
 * A file in conf/sprites has the large size, an empty line, and the small. Each has two frames side
 * by side, a space apart, facing right. A pixel is . for nothing, # for the tint, + and = for its
 * light and dark shades, @ for an eye, y for a beak, r for a nose, g for a stem and b for bark. */
#ifndef GFX_SPRITE_H
#define GFX_SPRITE_H

#include "gfx/canvas.h"
#include "sim/world.h"

typedef enum { SPRITE_LARGE, SPRITE_SMALL } SpriteSize;

typedef struct {
    const uint8_t *text;
    int32_t width, height; /* in pixels */
} Sprite;

/* In columns and half rows of the canvas. */
typedef struct {
    int32_t x, y;
} HalfCell;

typedef struct {
    HalfCell middle;
    uint32_t frame; /* 0 or 1 */
    bool leftwards;
} Stance;

enum { SHADE_LIGHT = 1, SHADE_DARK, SHADE_EYE, SPRITE_SHADES = 8 };

typedef struct {
    Style style; /* for a look that has only silhouettes */
    int32_t shades[SPRITE_SHADES];
} SpritePaint;

/* There must be such a file. */
Sprite sprite_named(const char *name, SpriteSize size);

/* By its setting, else by its name, else by where it lives and what it eats. */
const char *species_sprite_name(const World *world, uint32_t species);

/* Otherwise they are silhouettes: of blocks, braille or letters. */
static inline bool sprites_are_shaded(const Look *look) {
    return look->colours >= 256 && look->repertoire == REPERTOIRE_UNICODE && !look->dots;
}

SpritePaint sprite_paint(const Look *look, Style tint);

/* Over the ground, which shows around it. A highlighted cell is left alone. */
void draw_sprite(Canvas *canvas, Rect clip, const Sprite *sprite, Stance stance,
                 const SpritePaint *paint);

#endif
