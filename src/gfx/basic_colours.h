/* The colours that every colour terminal has. */
#ifndef GFX_BASIC_COLOURS_H
#define GFX_BASIC_COLOURS_H

#include "gfx/look.h"

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, PLAIN = COLOUR_DEFAULT };

#endif
