/* Colours as 0xRRGGBB, and their way to and from a terminal's palette. */
#ifndef GFX_RGB_H
#define GFX_RGB_H

#include "gfx/look.h"

typedef uint32_t Rgb;

/* Of a colour on a canvas, other than the default. */
Rgb rgb_of(int32_t colour);

/* The nearest that the terminal can show. Among 256 colours, a picture has room for 240. */
int32_t look_rgb(const Look *look, Rgb rgb);

/* Of pictures, and what a terminal's is taken to be. */
static inline Rgb rgb_background(const Look *look) {
    return look->light ? 0xffffff : 0x101216;
}

static inline Rgb rgb_text(const Look *look) {
    return look->light ? 0x16181c : 0xd8dee9;
}

Rgb rgb_mix(Rgb from, Rgb to, double share);

/* As it seems, from 0 to 1. */
double rgb_brightness(Rgb rgb);

/* Lightened or darkened until it stands out from every ground of the theme. */
Rgb rgb_legible(const Look *look, Rgb rgb);

#endif
