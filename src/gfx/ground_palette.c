#include "gfx/ground_palette.h"

#include "gfx/rgb.h"

enum { SEASONS = 4, SUMMER = 1 };

/* For each season from spring on: the first and the last shade, and the texture. */
typedef Rgb Ramps[TERRAINS][SEASONS][3];

#define ALL_YEAR(...)                                                                              \
    {                                                                                              \
        {__VA_ARGS__}, {__VA_ARGS__}, {__VA_ARGS__}, {                                             \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

static const Ramps on_dark = {
    [GROUND] = {{0x1a201c, 0x1d4023, 0x32603a},
                {0x1d211a, 0x253f1c, 0x40602e},
                {0x211e18, 0x3f3718, 0x64562a},
                {0x1c2025, 0x2c373f, 0x4a5a64}},
    [SAND] = {{0x3d3828, 0x4d452e},
              {0x403826, 0x52472b},
              {0x3d3526, 0x4d422c},
              {0x383836, 0x484742}},
    [THICKET] = {{0x113020, 0x0b261b, 0x2a7444},
                 {0x102e1e, 0x0a241a, 0x25663a},
                 {0x2c2414, 0x241c10, 0x8a5424},
                 {0x16282a, 0x102022, 0x3f6662}},
    [WATER] = {{0x194a68, 0x0b1c3c, 0x3a6f9a},
               {0x174c6c, 0x0a1d40, 0x3a74a0},
               {0x194462, 0x0b1a38, 0x38668e},
               {0x2c4c64, 0x111e38, 0x5a7c9a}},
    [ROCK] = ALL_YEAR(0x26282f, 0x545861, 0),
};

static const Ramps on_light = {
    [GROUND] = {{0xf6f2e6, 0xd0ecc4, 0xa4d098},
                {0xf7f1e0, 0xd8eab8, 0xb0cc88},
                {0xf7efe2, 0xeedfae, 0xd4bc80},
                {0xf0f0ee, 0xe2ebf0, 0xbccad4}},
    [SAND] = ALL_YEAR(0xf5e8c4, 0xefdfb2, 0),
    [THICKET] = {{0xc8e6c8, 0xbce0c0, 0x7cb888},
                 {0xc6e2c2, 0xbcdcba, 0x7cb080},
                 {0xecd8b4, 0xe8d0a8, 0xd09858},
                 {0xd0e0dc, 0xc6d9d6, 0x90b0aa}},
    [WATER] = ALL_YEAR(0xd8f0f8, 0xb4d8f6, 0x80b0dc),
    [ROCK] = ALL_YEAR(0xd2d2d8, 0xeeeef0, 0),
};

/* The palette has no dark green, so among 256 colours the ground is grey and its texture green. */
static const GroundPalette indexed[2] = {
    {.shades = {[GROUND] = {233, 233, 233, 234, 234},
                [SAND] = {236, 236, 236, 236, 236},
                [THICKET] = {234, 234, 234, 234, 234},
                [WATER] = {24, 17, 17, 17, 17},
                [ROCK] = {236, 237, 238, 239, 240}},
     .textures = {[SAND] = 101, [WATER] = 25}},
    {.shades = {[GROUND] = {231, 231, 230, 194, 194},
                [SAND] = {223, 223, 223, 223, 223},
                [THICKET] = {194, 194, 194, 194, 194},
                [WATER] = {195, 153, 153, 153, 153},
                [ROCK] = {253, 253, 254, 254, 255}},
     .textures = {[SAND] = 180, [WATER] = 111}},
};

/* Of grass and of thickets. */
static const int16_t indexed_plants[2][SEASONS][2] = {
    {{22, 22}, {22, 22}, {58, 94}, {238, 23}}, {{151, 114}, {151, 108}, {186, 179}, {252, 109}}};

GroundPalette ground_palette(const Look *look, double years) {
    const bool light = look->light;
    const double turn = isnan(years) ? SUMMER + 0.5 : (years - floor(years)) * SEASONS;
    const uint32_t season = (uint32_t)turn % SEASONS;
    GroundPalette palette = indexed[light];
    palette.textures[GROUND] = indexed_plants[light][season][0];
    palette.textures[THICKET] = indexed_plants[light][season][1];

    /* Each season has its own colours in its middle. */
    const uint32_t before = (uint32_t)(turn + SEASONS - 0.5) % SEASONS;
    const double share = turn + 0.5 - floor(turn + 0.5);
    for (uint32_t type = 0; look_has_tints(look) && type < TERRAINS; type++) {
        const Rgb(*ramps)[3] = (light ? on_light : on_dark)[type];
        Rgb now[3];
        for (size_t i = 0; i < COUNT(now); i++) {
            now[i] = rgb_mix(ramps[before][i], ramps[(before + 1) % SEASONS][i], share);
        }
        for (int32_t shade = 0; shade < GROUND_SHADES; shade++) {
            palette.shades[type][shade] =
                look_rgb(look, rgb_mix(now[0], now[1], shade / (GROUND_SHADES - 1.0)));
        }
        palette.textures[type] = look_rgb(look, now[2]);
    }
    return palette;
}
