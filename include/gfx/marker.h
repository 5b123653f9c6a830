/* The shapes and colours by which species and foods are told apart. */
#ifndef GFX_MARKER_H
#define GFX_MARKER_H

#include "gfx/look.h"
#include "sim/world.h"

/* On paper, lines differ by their dashes too, for grey print and for any eyes. */
typedef struct {
    uint32_t colour;  /* 0xRRGGBB */
    const char *line; /* SVG attributes */
} PrintStyle;

typedef struct {
    uint32_t glyph;
    uint32_t headings[4]; /* its glyph going up, right, down and left */
    Style style, faint;
    PrintStyle print;
} Marker;

Marker species_marker(const Look *look, const World *world, uint32_t species);
Marker food_marker(const Look *look, const World *world, uint32_t food);

static inline Marker kind_marker(const Look *look, const World *world, uint32_t kind) {
    const uint32_t species = world->model->species_count;
    return kind < species ? species_marker(look, world, kind)
                          : food_marker(look, world, kind - species);
}

uint32_t marker_glyph(const Marker *marker, Vec velocity);

/* That of the first species in most models, which is the commonest on screen. */
int16_t commonest_colour(const Look *look);

#endif
