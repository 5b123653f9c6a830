#include "gfx/tint.h"
#include "gfx/rgb.h"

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

static Rgb rgb_from(Colour colour) {
    return (Rgb)(255 * CLAMP(colour.red, 0, 1)) << 16 |
           (Rgb)(255 * CLAMP(colour.green, 0, 1)) << 8 | (Rgb)(255 * CLAMP(colour.blue, 0, 1));
}

Style tint_style(const Look *look, Colour colour) {
    enum { YELLOW = 3, BLUE = 4, CYAN = 6, WHITE = 7 };
    Style style = {COLOUR_DEFAULT, COLOUR_DEFAULT, 0};
    colour = vivid(colour);
    if (look->colours >= 256) {
        colour = look->light ? legible(colour, 0, 0.45) : legible(colour, 0.55, 1);
        style.colour = look->colours > 256 ? look_rgb(look, rgb_from(colour)) : nearest(colour);
    } else if (look->colours >= 8) {
        const int32_t basic =
            (colour.red > 0.7) + 2 * (colour.green > 0.7) + 4 * (colour.blue > 0.7);
        style.colour = basic == BLUE && !look->light ? CYAN : basic;
        const bool pale = basic == WHITE || (basic == YELLOW && look->light);
        style.colour = pale ? COLOUR_DEFAULT : style.colour;
    }
    return style;
}

/* The palette holds few runs of one hue. Each rung is the cube's levels for a colour's strongest,
 * middle and weakest channel, and no channel falls from one rung to the next. */
typedef struct {
    uint8_t rungs[RAMP_STEPS][3];
} Ladder;

/* `middle` is where that channel lies from the weakest, 0, to the strongest, 1. The darkest pure
 * blue would be lost on a dark background. */
static Ladder ladder_for(double middle, bool blue_on_dark) {
    if (middle < 0.27 && blue_on_dark) {
        return (Ladder){{{2, 0, 0}, {3, 0, 0}, {4, 1, 1}, {5, 2, 2}, {5, 3, 3}, {5, 4, 4}}};
    }
    if (middle < 0.27) {
        return (Ladder){{{1, 0, 0}, {2, 0, 0}, {3, 1, 1}, {4, 1, 1}, {5, 2, 2}, {5, 3, 3}}};
    }
    if (middle < 0.62) {
        return (Ladder){{{2, 1, 0}, {3, 1, 0}, {4, 2, 0}, {5, 2, 0}, {5, 3, 1}, {5, 4, 3}}};
    }
    if (middle < 0.87) {
        return (Ladder){{{2, 1, 0}, {3, 2, 0}, {4, 3, 0}, {5, 3, 0}, {5, 4, 1}, {5, 4, 2}}};
    }
    return (Ladder){{{1, 1, 0}, {2, 2, 0}, {3, 3, 0}, {4, 4, 1}, {5, 5, 2}, {5, 5, 3}}};
}

void tint_ramp(const Look *look, Colour colour, int16_t ramp[RAMP_STEPS]) {
    enum { RED = 36, GREEN = 6, BLUE = 1 }; /* what a level of each adds to an index */
    enum { CUBE = 16, DARK_GREY = 238 };
    colour = vivid(colour);
    const double low = fmin(colour.red, fmin(colour.green, colour.blue));
    if (low > 0.8) {
        for (int32_t i = 0; i < RAMP_STEPS; i++) {
            ramp[i] = (int16_t)(DARK_GREY + 3 * i);
        }
        return;
    }
    const int32_t strongest = colour.red == 1 ? RED : colour.green == 1 ? GREEN : BLUE;
    const int32_t weakest = colour.red == low ? RED : colour.green == low ? GREEN : BLUE;
    const int32_t middle = RED + GREEN + BLUE - strongest - weakest;
    const double between = (colour.red + colour.green + colour.blue - 1 - 2 * low) / (1 - low);
    const Ladder ladder = ladder_for(between, strongest == BLUE && !look->light);
    for (int32_t i = 0; i < RAMP_STEPS; i++) {
        const uint8_t *rung = ladder.rungs[i];
        ramp[i] = (int16_t)(CUBE + rung[0] * strongest + rung[1] * middle + rung[2] * weakest);
    }
}

void tint_shades(const Look *look, Colour colour, int32_t shades[256]) {
    enum { FULL_COLOUR = 176, SHADES_ALIKE = 8 }; /* 32 steps look smooth, and cost fewer bytes */
    int16_t ramp[RAMP_STEPS];
    tint_ramp(look, colour, ramp);
    const Rgb own = rgb_from(legible(vivid(colour), 0.5, 0.72));
    const Rgb shadow = rgb_mix(own, 0x0a0c24, 0.84);
    for (int32_t shade = 0; shade < 256; shade++) {
        const int32_t level = shade - shade % SHADES_ALIKE;
        if (look->colours <= 256) {
            shades[shade] = ramp[shade * RAMP_STEPS / 256];
        } else if (level < shade) {
            shades[shade] = shades[level];
        } else {
            shades[shade] = look_rgb(
                look, level < FULL_COLOUR ? rgb_mix(shadow, own, (double)level / FULL_COLOUR)
                                          : rgb_mix(own, 0xfffbee, (level - FULL_COLOUR) / 110.0));
        }
    }
}
