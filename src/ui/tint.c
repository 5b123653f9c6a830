#include "tint.h"

static double brightness(Colour colour) {
    return 0.25 * colour.red + 0.63 * colour.green + 0.12 * colour.blue;
}

static Colour blend(Colour from, double grey, double share) {
    return (Colour){from.red + (grey - from.red) * share, from.green + (grey - from.green) * share,
                    from.blue + (grey - from.blue) * share};
}

/* Inheritance blends colours towards grey, so what hue is left is drawn out. */
static Colour vivid(Colour colour) {
    const double low = fmin(colour.red, fmin(colour.green, colour.blue));
    const double high = fmax(colour.red, fmax(colour.green, colour.blue));
    const double stretch = fmin(0.72 / fmax(high - low, 1e-9), 6);
    return (Colour){1 - (high - colour.red) * stretch, 1 - (high - colour.green) * stretch,
                    1 - (high - colour.blue) * stretch};
}

static Colour legible(Colour colour, double least, double most) {
    const double now = brightness(colour);
    if (now < least) {
        return blend(colour, 1, (least - now) / (1 - now));
    }
    return now > most ? blend(colour, 0, 1 - most / now) : colour;
}

static const double cube_levels[] = {0, 95 / 255.0, 135 / 255.0, 175 / 255.0, 215 / 255.0, 1};

/* The palette is coarse. A wrong hue shows more than a wrong brightness, so it counts for more. */
static double mismatch(Colour wanted, Colour offered) {
    const double want = brightness(wanted) + 0.08;
    const double have = brightness(offered) + 0.08;
    const double red = wanted.red / want - offered.red / have;
    const double green = wanted.green / want - offered.green / have;
    const double blue = wanted.blue / want - offered.blue / have;
    return 9 * (want - have) * (want - have) +
           (red * red + 2 * green * green + 0.6 * blue * blue) * want / 2;
}

static int32_t level_below(double value) {
    int32_t level = 0;
    while (level < 4 && cube_levels[level + 1] <= value) {
        level++;
    }
    return level;
}

/* The best corner of the palette's cube around it, or a grey if it is nearly one. */
static int16_t nearest(Colour colour) {
    const int32_t grey = (int32_t)CLAMP((brightness(colour) * 255 - 3) / 10, 0, 23);
    const double shade = (8 + 10 * grey) / 255.0;
    const int32_t below[] = {level_below(colour.red), level_below(colour.green),
                             level_below(colour.blue)};
    const bool greyish =
        fmin(colour.red, fmin(colour.green, colour.blue)) > 0.75 * brightness(colour);
    double least = greyish ? mismatch(colour, (Colour){shade, shade, shade}) : HUGE_VAL;
    int32_t best = 232 + grey;
    for (int32_t corner = 0; corner < 8; corner++) {
        const int32_t red = below[0] + (corner & 1);
        const int32_t green = below[1] + (corner >> 1 & 1);
        const int32_t blue = below[2] + (corner >> 2);
        const double error =
            mismatch(colour, (Colour){cube_levels[red], cube_levels[green], cube_levels[blue]});
        if (error < least && red + green + blue > 0) {
            least = error;
            best = 16 + 36 * red + 6 * green + blue;
        }
    }
    return (int16_t)best;
}

Style tint_style(const Look *look, Colour colour) {
    enum { BLUE = 4, CYAN = 6, WHITE = 7 };
    Style style = {COLOUR_DEFAULT, COLOUR_DEFAULT, 0};
    colour = vivid(colour);
    if (look->colours >= 256) {
        style.colour = nearest(look->light ? legible(colour, 0, 0.45) : legible(colour, 0.55, 1));
    } else if (look->colours >= 8) {
        const int32_t basic =
            (colour.red > 0.7) + 2 * (colour.green > 0.7) + 4 * (colour.blue > 0.7);
        style.colour = (int16_t)(basic == BLUE && !look->light ? CYAN : basic);
        style.colour = (int16_t)(basic == WHITE ? COLOUR_DEFAULT : style.colour);
    }
    return style;
}

/* The palette's dark colours are all saturated, so shadows are made so too. */
static Colour in_shadow(Colour colour, double depth) {
    const double high = fmax(colour.red, fmax(colour.green, colour.blue));
    const double low = fmin(colour.red, fmin(colour.green, colour.blue));
    return blend(blend(colour, high, -MIN(depth * 1.5, 1) * MIN(low / fmax(high - low, 1e-9), 1)),
                 0, depth);
}

void tint_ramp(const Look *look, Colour colour, int16_t ramp[RAMP_STEPS]) {
    const double full = look->light ? 0.78 : 0.68; /* the shade that shows the colour itself */
    colour = legible(vivid(colour), 0.5, look->light ? 0.7 : 0.85);
    for (int32_t i = 0; i < RAMP_STEPS; i++) {
        const double shade = (i + 0.5) / RAMP_STEPS;
        ramp[i] = nearest(shade < full ? in_shadow(colour, 0.75 * (1 - shade / full))
                                       : blend(colour, 1, 2 * (shade - full)));
    }
}
