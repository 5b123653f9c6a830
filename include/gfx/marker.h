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

/* How an animal looks in one mood. */
typedef struct {
    uint32_t glyphs[4]; /* going up, right, down and left */
    Style style;
} Appearance;

typedef struct {
    uint32_t glyph;
    Style style, faint;
    Appearance moods[MOODS];
    PrintStyle print;
} Marker;

Marker species_marker(const Look *look, const World *world, uint32_t species);
Marker food_marker(const Look *look, const World *world, uint32_t food);
Marker layer_marker(const Look *look, const World *world, uint32_t layer);

/* How many looks a food has, and each of them. */
uint32_t food_varieties(const World *world, uint32_t food);
Marker variety_marker(const Look *look, const World *world, uint32_t food, uint32_t variety);

static inline Marker kind_marker(const Look *look, const World *world, uint32_t kind) {
    const uint32_t species = world->model->species_count;
    if (kind >= model_kinds(world->model)) {
        return layer_marker(look, world, kind - model_kinds(world->model));
    }
    return kind < species ? species_marker(look, world, kind)
                          : food_marker(look, world, kind - species);
}

/* For one of the curves of a table, which has no world. */
Marker series_marker(const Look *look, uint32_t series);

Appearance sick_appearance(const Look *look);
Style recovered_style(const Look *look);

uint32_t appearance_glyph(const Appearance *appearance, Vec velocity);

/* For colouring animals by something else: from low to high, and kinds that only differ. */
enum { SCALE_STEPS = 7 };
Style scale_style(const Look *look, int32_t step);
Style category_style(const Look *look, uint32_t category);

#endif
