/* Colouring the animals by something other than their species. */
#ifndef UI_FIELD_COLOURING_H
#define UI_FIELD_COLOURING_H

#include "base/appearance.h"
#include "gfx/marker.h"
#include "ui/scene.h"

typedef struct {
    const World *world;
    uint32_t by; /* a choice of display.colour_by */
    const char *name;
    const Trait *traits[SPECIES_MAX];
    double low, high; /* round numbers around the values of the living */
} Colouring;

Colouring colouring_of(const Scene *scene);

/* Species that share a name count once. NULL past the last. */
const char *variable_name(const Model *model, uint32_t index);

/* Its index, if the colours show a variable. */
uint32_t variable_shown(const Scene *scene);

/* Whether the world has anything that this choice would show. */
bool colouring_applies(const World *world, uint32_t by);

/* False if the animal keeps the colour of its kind. */
bool colouring_style(const Colouring *colouring, const Look *look, AnimalRef ref, Style *style);

/* From 0 to 1, on a species' own `A to B by FORMULA`. */
Style shade_style(const Look *look, const ColourRamp *ramp, double shade);

/* For each animal of a species that has such a colour, which is put in `ramp`; otherwise NULL. The
 * caller frees them. */
double *species_shades(const World *world, uint32_t species, ColourRamp *ramp);

/* At the right end of `line`. Returns the rest of it. */
Rect draw_colour_key(const Colouring *colouring, Canvas *canvas, Rect line);

#endif
