/* A creature's own colour, brought into the terminal's palette and kept legible on the theme. */
#ifndef GFX_TINT_H
#define GFX_TINT_H

#include "gfx/look.h"
#include "sim/genetics.h"

Style tint_style(const Look *look, Colour colour);

enum { RAMP_STEPS = 6 };

/* Indices among 256, of one hue, from its shadow to its highlight. */
void tint_ramp(const Look *look, Colour colour, int16_t ramp[RAMP_STEPS]);

/* The colour of each shade of a lit body: smooth in 24 bits, and otherwise by that ramp. */
void tint_shades(const Look *look, Colour colour, int32_t shades[256]);

#endif
