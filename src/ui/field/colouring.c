#include "colouring.h"

#include "gfx/rgb.h"
#include "plot/scale.h"

#include <string.h>

const char *variable_name(const Model *model, uint32_t index) {
    for (const Trait *trait = model->traits; trait < model->traits + model->trait_count; trait++) {
        bool fresh = trait->variable;
        for (const Trait *other = model->traits; fresh && other < trait; other++) {
            fresh = !other->variable || strcmp(other->variable, trait->variable) != 0;
        }
        if (fresh && index-- == 0) {
            return trait->variable;
        }
    }
    return NULL;
}

/* A trait is named "speed", or "prey_speed". */
static const Trait *trait_named(const Colouring *colouring, uint32_t species) {
    const Model *model = colouring->world->model;
    for (const Trait *trait = model->traits; trait < model->traits + model->trait_count; trait++) {
        const char *last = strrchr(trait->name, '_');
        const char *name = trait->variable ? trait->variable : (last ? last + 1 : trait->name);
        if (trait->species == species && strcmp(name, colouring->name) == 0 &&
            (trait->variable != NULL) == (colouring->by == COLOUR_BY_VARIABLE)) {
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

static Colouring colouring_by(const World *world, uint32_t by, uint32_t variable) {
    const char *own = by == COLOUR_BY_VARIABLE ? variable_name(world->model, variable) : NULL;
    Colouring colouring = {world, by, own ? own : display_table.rows[DISPLAY_COLOUR_BY].choices[by],
                           .low = (double)NAN, .high = (double)NAN};
    for (uint32_t s = 0; by != COLOUR_BY_SPECIES && s < world->model->species_count; s++) {
        colouring.traits[s] = trait_named(&colouring, s);
        for (uint32_t i = 0; i < world->populations[s].count; i++) {
            const double value =
                value_of(&colouring, (AnimalRef){population_at(&world->populations[s], i), s});
            colouring.low = fmin(colouring.low, value);
            colouring.high = fmax(colouring.high, value);
        }
    }
    if (!isnan(colouring.low) && by == COLOUR_BY_VARIABLE) {
        const double range = colouring.high - colouring.low;
        const double step = range > 0 ? round_step(SCALE_PLAIN, range / 2) : 1;
        colouring.low = floor(colouring.low / step) * step;
        colouring.high = fmax(ceil(colouring.high / step) * step, colouring.low + step);
    } else if (!isnan(colouring.low) && by != COLOUR_BY_ALLELE) {
        const bool trait = by >= COLOUR_BY_TRAIT;
        const double step = trait ? 0.25 : round_step(SCALE_COUNT, colouring.high / 2);
        colouring.low = trait ? fmax(ceil(colouring.low / step) - 1, 0) * step : 0;
        colouring.high = (floor(colouring.high / step) + 1) * step;
    }
    return colouring;
}

uint32_t variable_shown(const Scene *scene) {
    const char *wanted = scene->session->setup.colour_variable;
    for (uint32_t i = 0; wanted && variable_name(scene_model(scene), i); i++) {
        if (strcmp(variable_name(scene_model(scene), i), wanted) == 0) {
            return i;
        }
    }
    return scene->variable;
}

Colouring colouring_of(const Scene *scene) {
    return colouring_by(scene_world(scene), (uint32_t)scene_display(scene, DISPLAY_COLOUR_BY),
                        variable_shown(scene));
}

bool colouring_applies(const World *world, uint32_t by) {
    return by == COLOUR_BY_SPECIES ||
           (!isnan(colouring_by(world, by, 0).low) &&
            (by < COLOUR_BY_TRAIT || by == COLOUR_BY_VARIABLE || world_has_traits(world)));
}

bool colouring_style(const Colouring *colouring, const Look *look, AnimalRef ref, Style *style) {
    const double value = value_of(colouring, ref);
    if (isnan(value)) {
        return false;
    }
    const double share = (value - colouring->low) / fmax(colouring->high - colouring->low, 1e-9);
    *style = colouring->by == COLOUR_BY_ALLELE
                 ? category_style(look, (uint32_t)value - 1)
                 : scale_style(look, MIN((int32_t)(share * SCALE_STEPS), SCALE_STEPS - 1));
    return true;
}

/* Its ends are only moved so far that they can be seen, since looking dark may be the point. */
static Rgb visible(const Look *look, Rgb rgb) {
    const double brightness = rgb_brightness(rgb);
    if (look->light) {
        return rgb_mix(rgb, 0, 0.42);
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
    print_to(text, sizeof text, " %s %s%s", colouring->name,
             alleles ? "" : compact_number(colouring->low).text, alleles ? "" : " ");
    return text_right(canvas, line, text, ink(canvas, INK_QUIET));
}
