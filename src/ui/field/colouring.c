#include "colouring.h"

#include "gfx/rgb.h"
#include "plot/scale.h"

#include <string.h>

static const char *name_of_choice(uint32_t by) {
    return display_table.rows[DISPLAY_COLOUR_BY].choices[by];
}

/* A trait is named "speed", or "prey_speed". */
static const Trait *trait_named(const Model *model, uint32_t species, const char *name) {
    for (const Trait *trait = model->traits; trait < model->traits + model->trait_count; trait++) {
        const char *last = strrchr(trait->name, '_');
        if (trait->species == species && strcmp(last ? last + 1 : trait->name, name) == 0) {
            return trait;
        }
    }
    return NULL;
}

/* NAN if it has none. */
static double value_of(const Colouring *colouring, AnimalRef ref) {
    const Model *model = colouring->world->model;
    switch (colouring->by) {
    case COLOUR_BY_SPECIES:
        return (double)NAN;
    case COLOUR_BY_ENERGY:
        return energy_amount(ref.animal->energy);
    case COLOUR_BY_AGE:
        return (double)ref.animal->age / model->steps_per_second;
    case COLOUR_BY_ALLELE:
        return model->engine->web && model->engine->web->allele(ref.animal)
                   ? model->engine->web->allele(ref.animal)
                   : (double)NAN;
    default:
        return colouring->traits[ref.species]
                   ? colouring->traits[ref.species]->of(colouring->world, ref.animal,
                                                        colouring->traits[ref.species])
                   : (double)NAN;
    }
}

Colouring colouring_of(const World *world, uint32_t by) {
    Colouring colouring = {world, by, .low = (double)NAN, .high = (double)NAN};
    for (uint32_t s = 0; by != COLOUR_BY_SPECIES && s < world->model->species_count; s++) {
        colouring.traits[s] = trait_named(world->model, s, name_of_choice(by));
        for (uint32_t i = 0; i < world->populations[s].count; i++) {
            const double value =
                value_of(&colouring, (AnimalRef){population_at(&world->populations[s], i), s});
            colouring.low = fmin(colouring.low, value);
            colouring.high = fmax(colouring.high, value);
        }
    }
    if (!isnan(colouring.low) && by != COLOUR_BY_ALLELE) {
        const bool trait = by >= COLOUR_BY_TRAIT;
        const double step = trait ? 0.25 : round_step(SCALE_COUNT, colouring.high / 2);
        colouring.low = trait ? fmax(ceil(colouring.low / step) - 1, 0) * step : 0;
        colouring.high = (floor(colouring.high / step) + 1) * step;
    }
    return colouring;
}

bool colouring_applies(const World *world, uint32_t by) {
    return by == COLOUR_BY_SPECIES || (!isnan(colouring_of(world, by).low) &&
                                       (by < COLOUR_BY_TRAIT || world_has_traits(world)));
}

bool colouring_style(const Colouring *colouring, const Look *look, AnimalRef ref, Style *style) {
    const double value = value_of(colouring, ref);
    if (isnan(value)) {
        return false;
    }
    const double share = (value - colouring->low) / fmax(colouring->high - colouring->low, 1e-9);
    *style = colouring->by == COLOUR_BY_ALLELE ? category_style(look, (uint32_t)value - 1)
                                               : scale_style(look, (int32_t)(share * SCALE_STEPS));
    return true;
}

/* Its ends are only moved so far that they can be seen, since looking dark may be the point. */
static Rgb visible(const Look *look, Rgb rgb) {
    const double brightness = rgb_brightness(rgb);
    if (look->light) {
        return brightness > 0.64 ? rgb_mix(rgb, 0, 1 - 0.64 / brightness) : rgb_mix(rgb, 0, 0.35);
    }
    return rgb_mix(rgb, 0xffffff, MAX(0.45 - brightness, 0) / (1 - MIN(brightness, 0.45)));
}

Style shade_style(const Look *look, const ColourRamp *ramp, double shade) {
    enum { STEPS = 6 };
    const Rgb from = (Rgb)ramp->colours[0];
    const Rgb to = (Rgb)ramp->colours[1];
    if (look->colours < 256) {
        const bool brighter = (shade >= 0.5) == (rgb_brightness(to) >= rgb_brightness(from));
        return (Style){look_rgb(look, shade >= 0.5 ? to : from), COLOUR_DEFAULT,
                       brighter != look->light ? BOLD : DIM};
    }
    const Rgb rgb = rgb_mix(visible(look, from), visible(look, to), round(shade * STEPS) / STEPS);
    return (Style){look_rgb(look, rgb), COLOUR_DEFAULT, 0};
}

double *species_shades(const World *world, uint32_t species, ColourRamp *ramp) {
    const Model *model = world->model;
    const uint32_t colour = model->species[species].settings.colour;
    *ramp = colour ? colour_ramp(settings_text(&world->settings, colour)) : (ColourRamp){0};
    if (!ramp->by) {
        return NULL;
    }
    double *shades = allocate(world->populations[species].count, sizeof *shades);
    model->engine->rules->shade(world, species, shades);
    return shades;
}

Rect draw_colour_key(const Colouring *colouring, Canvas *canvas, Rect line) {
    if (isnan(colouring->low)) {
        return line;
    }
    const bool alleles = colouring->by == COLOUR_BY_ALLELE;
    const int32_t steps = alleles ? (int32_t)MIN(colouring->high, SPECIES_MAX) : SCALE_STEPS;
    char text[2 * NAME_TEXT];
    print_to(text, sizeof text, " %s%s ", alleles ? "" : compact_number(colouring->high).text,
             colouring->by == COLOUR_BY_AGE ? " s" : "");
    line = text_right(canvas, line, text, ink(canvas, INK_QUIET));
    for (int32_t i = steps - 1; i >= 0 && line.width > 0; i--) {
        canvas_put(canvas, line.x + --line.width, line.y, alleles ? '1' + (uint32_t)i : U'■',
                   alleles ? category_style(&canvas->look, (uint32_t)i)
                           : scale_style(&canvas->look, i));
    }
    print_to(text, sizeof text, " %s %s%s", name_of_choice(colouring->by),
             alleles ? "" : compact_number(colouring->low).text, alleles ? "" : " ");
    return text_right(canvas, line, text, ink(canvas, INK_QUIET));
}
