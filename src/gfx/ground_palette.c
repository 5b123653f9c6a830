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
    [GROUND] = {{0x332c1e, 0x1e5a2e, 0x4f9048},
                {0x352b1c, 0x1f562a, 0x568c40},
                {0x35281b, 0x4b5020, 0x8a8038},
                {0x2e2c2a, 0x34504c, 0x6a8884}},
    [SAND] = {{0x554b30, 0x625636},
              {0x584b2e, 0x655634},
              {0x55482e, 0x625334},
              {0x4c4b46, 0x595851}},
    [THICKET] = {{0x143c24, 0x0d2e1d, 0x2c8048},
                 {0x133a22, 0x0c2c1c, 0x28743e},
                 {0x3a2e16, 0x2c2210, 0x9a5e26},
                 {0x1a3230, 0x132828, 0x46726c}},
    [WATER] = {{0x225a84, 0x12305c, 0x4884b4},
               {0x1f5b86, 0x113060, 0x4888b8},
               {0x22557c, 0x122c54, 0x447aa4},
               {0x365a78, 0x1a3054, 0x6488a8}},
    [ROCK] = ALL_YEAR(0x2c2e35, 0x545861, 0),
};

static const Ramps on_light = {
    [GROUND] = {{0xf2e6cc, 0xbee4ae, 0x84b874},
                {0xf4e6c8, 0xc0e4a4, 0x8cb468},
                {0xf4e4cc, 0xdee09c, 0xb8a860},
                {0xeeeae4, 0xd4e8e0, 0x9cb8b0}},
    [SAND] = ALL_YEAR(0xf8e8b4, 0xf0dca0, 0),
    [THICKET] = {{0xbce0bc, 0xbce0c0, 0x68ac78},
                 {0xbce0b8, 0xbcdcba, 0x68a470},
                 {0xecd8b4, 0xe8d0a8, 0xd09858},
                 {0xd0e0dc, 0xc6d9d6, 0x90b0aa}},
    [WATER] = ALL_YEAR(0xc8e8fa, 0xb4d8fa, 0x74a8dc),
    [ROCK] = ALL_YEAR(0xd2d2d8, 0xeeeef0, 0),
};

/* The usual palette has no dark green, so where it cannot be changed the ground is stippled. */
static const GroundPalette indexed[2] = {
    {.shades = {[GROUND] = {235, 235, 235, 235, 235, 235, 235},
                [SAND] = {236, 236, 236, 236, 236, 236, 236},
                [THICKET] = {234, 234, 234, 234, 234, 234, 234},
                [WATER] = {24, 24, 17, 17, 17, 17, 17},
                [ROCK] = {236, 237, 237, 238, 239, 239, 240}},
     .textures = {[SAND] = 101, [WATER] = 25},
     .seedling = 64,
     .stipples = {58, 58, 22, 22, 22, 28, 28}},
    {.shades = {[GROUND] = {230, 230, 230, 194, 194, 194, 194},
                [SAND] = {223, 223, 223, 223, 223, 223, 223},
                [THICKET] = {194, 194, 194, 194, 194, 194, 194},
                [WATER] = {153, 153, 153, 153, 153, 153, 153},
                [ROCK] = {253, 253, 253, 254, 254, 255, 255}},
     .textures = {[SAND] = 180, [WATER] = 111},
     .seedling = 108},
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
        palette.seedling = palette.textures[GROUND];
    }
    return palette;
}

GroundPalette ground_palette_bare(const Look *look, double years) {
    GroundPalette palette = ground_palette(look, years);
    for (int32_t shade = 0; shade < GROUND_SHADES; shade++) {
        palette.shades[GROUND][shade] = look_rgb(look, look->light ? 0xf4f1ea : 0x1e1d1b);
        palette.stipples[shade] = 0;
    }
    return palette;
}
