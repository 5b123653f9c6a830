#include "gfx/rgb.h"

#include <math.h>
#include <stdlib.h>

enum { CUBE = 16, GREYS = 232 };

/* Relative luminances that give a contrast of 3 to 1 with the grounds, even among 256 colours. */
#define DIMMEST_ON_DARK 0.46
#define BRIGHTEST_ON_LIGHT 0.15

static const Rgb basic[CUBE] = {0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc,
                                0x11a8cd, 0xe5e5e5, 0x666666, 0xf14c4c, 0x23d18b, 0xf5f543,
                                0x3b8eea, 0xd670d6, 0x29b8db, 0xffffff};

static int32_t channel(Rgb rgb, int32_t index) {
    return (int32_t)(rgb >> (16 - 8 * index) & 0xff);
}

static Rgb cube_value(int32_t level) {
    return level ? (Rgb)(55 + 40 * level) : 0;
}

Rgb rgb_of(int32_t colour) {
    if (colour >= DIRECT_COLOURS) {
        return (Rgb)(colour - DIRECT_COLOURS);
    }
    if (colour >= GREYS) {
        return (Rgb)(8 + 10 * (colour - GREYS)) * 0x010101;
    }
    const int32_t index = colour - CUBE;
    return index < 0 ? basic[MAX(colour, 0)]
                     : cube_value(index / 36) << 16 | cube_value(index / 6 % 6) << 8 |
                           cube_value(index % 6);
}

static int32_t distance(Rgb a, Rgb b) {
    return abs(channel(a, 0) - channel(b, 0)) + abs(channel(a, 1) - channel(b, 1)) +
           abs(channel(a, 2) - channel(b, 2));
}

static int32_t nearest_basic(Rgb rgb) {
    const int32_t high = MAX(channel(rgb, 0), MAX(channel(rgb, 1), channel(rgb, 2)));
    int32_t bits = 0;
    for (int32_t i = 0; i < 3; i++) {
        bits |= (4 * channel(rgb, i) > 3 * high) << i;
    }
    return bits == 0 || bits == 7 ? COLOUR_DEFAULT : bits;
}

int32_t look_rgb(const Look *look, Rgb rgb) {
    if (look_has_tints(look)) {
        return DIRECT_COLOURS + (int32_t)rgb;
    }
    if (look->colours < 256) {
        return look->colours > 0 ? nearest_basic(rgb) : COLOUR_DEFAULT;
    }
    int32_t index = 0;
    int32_t sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t value = channel(rgb, i);
        index = 6 * index + (value < 48 ? 0 : MAX((value - 35) / 40, 1));
        sum += value;
    }
    const int32_t grey = GREYS + CLAMP((sum / 3 - 3) / 10, 0, 23);
    return distance(rgb, rgb_of(grey)) < distance(rgb, rgb_of(CUBE + index)) ? grey : CUBE + index;
}

Rgb rgb_mix(Rgb from, Rgb to, double share) {
    Rgb mixed = 0;
    for (int32_t i = 0; i < 3; i++) {
        mixed = mixed << 8 |
                (Rgb)(channel(from, i) + (channel(to, i) - channel(from, i)) * share + 0.5);
    }
    return mixed;
}

double rgb_brightness(Rgb rgb) {
    return (0.25 * channel(rgb, 0) + 0.63 * channel(rgb, 1) + 0.12 * channel(rgb, 2)) / 255;
}

static double luminance(Rgb rgb) {
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        sum += weights[i] * pow(channel(rgb, i) / 255.0, 2.2);
    }
    return sum;
}

Rgb rgb_legible(const Look *look, Rgb rgb) {
    const bool light = look->light;
    for (;; rgb = rgb_mix(rgb, light ? 0 : 0xffffff, 0.06)) {
        const double shown = luminance(look->colours == 256 ? rgb_of(look_rgb(look, rgb)) : rgb);
        if (light ? shown <= BRIGHTEST_ON_LIGHT : shown >= DIMMEST_ON_DARK) {
            return rgb;
        }
    }
}
