/* Every species is found at a glance: by its contrast, as WCAG 2 defines it, and by its glyph. */
#include "gfx/ground_palette.h"
#include "gfx/marker.h"
#include "gfx/tint.h"
#include "play/setup/scenario.h"
#include "support/full_web.h"
#include "support/scratch.h"
#include "support/sessions.h"

#include <string.h>

enum { MOMENTS_A_YEAR = 32 };

static Session session;

static int open_full_web(void **state UNUSED) {
    const Input input = {"full.ini", (const uint8_t *)FULL_WEB, strlen(FULL_WEB), NULL};
    Ini ini = {0};
    Setup setup;
    Error error;
    assert_true(ini_read(&ini, &input, &error) && scenario_read_base(&setup, &ini, &error) &&
                scenario_read_values(&setup, &ini, &error));
    ini_free(&ini);
    setup_seed(&setup, 1);
    session_open(&session, &setup);
    assert_int_equal(setup.model->species_count, 16);
    return 0;
}

static int close_web(void **state UNUSED) {
    session_close(&session);
    return 0;
}

/* By xterm's palette. Red is channel 2, and blue 0. */
static double channel_of(int32_t colour, int32_t channel) {
    static const int32_t levels[] = {0, 95, 135, 175, 215, 255};
    static const int32_t places[] = {1, 6, 36};
    assert_true(colour >= 16); /* the others are the user's to define */
    if (colour >= DIRECT_COLOURS) {
        return colour >> 8 * channel & 0xff;
    }
    return colour >= 232 ? 8 + 10 * (colour - 232) : levels[(colour - 16) / places[channel] % 6];
}

static double luminance(int32_t colour) {
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        const double value = channel_of(colour, i) / 255;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(int32_t a, int32_t b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

static void the_measure_gives_known_ratios(void **state UNUSED) {
    assert_float_equal(contrast(16, 231), 21, 1e-4);
    assert_float_equal(contrast(DIRECT_COLOURS + 0x767676, 231), 4.54, 0.005);
    assert_float_equal(contrast(21, 231), 8.59, 0.005); /* pure blue */
}

/* 1, with a message, if it is under 3 to 1 on any ground at any time of year, or without seasons.
 */
static int32_t lost(const Look *look, Style style, const char *what, uint32_t which) {
    double least = HUGE_VAL;
    for (int32_t moment = -1; moment < MOMENTS_A_YEAR; moment++) {
        const GroundPalette palette =
            ground_palette(look, moment < 0 ? (double)NAN : (double)moment / MOMENTS_A_YEAR);
        for (int32_t i = 0; i < TERRAINS * GROUND_SHADES; i++) {
            least = fmin(least, contrast(style.colour, palette.shades[i % TERRAINS][i / TERRAINS]));
        }
    }
    if (least < 3) {
        print_error("%s %#x, theme %d, %d colours: %d has %.2f\n", what, which, look->theme,
                    look->colours, style.colour, least);
    }
    return least < 3;
}

static int32_t lost_moods(const Look *look, uint32_t species, const char *what, uint32_t which) {
    const Marker marker = species_marker(look, session.world, species);
    int32_t count = 0;
    for (size_t mood = 0; mood < MOODS; mood++) {
        count += lost(look, marker.moods[mood].style, what, which);
    }
    return count;
}

static const Look looks[] = {
    {.colours = 256, .theme = THEME_DARK, .tints = true},
    {.colours = 256, .theme = THEME_LIGHT, .light = true, .tints = true},
    {.colours = 256, .theme = THEME_COLORBLIND, .tints = true},
    {.colours = 256, .theme = THEME_COLORBLIND, .light = true, .tints = true},
    {.colours = 256, .theme = THEME_DARK},
    {.colours = 256, .theme = THEME_LIGHT, .light = true},
    {.colours = 256, .theme = THEME_COLORBLIND},
    {.colours = 256, .theme = THEME_COLORBLIND, .light = true},
    {.colours = DIRECT_COLOURS, .theme = THEME_COLORBLIND, .light = true},
    {.colours = DIRECT_COLOURS, .theme = THEME_DARK},
    {.colours = DIRECT_COLOURS, .theme = THEME_LIGHT, .light = true},
    {.colours = DIRECT_COLOURS, .theme = THEME_COLORBLIND},
};

static void animals_stand_out_from_every_ground(void **state UNUSED) {
    int32_t count = 0;
    for (const Look *look = looks; look < looks + COUNT(looks); look++) {
        for (uint32_t i = 0; i < SPECIES_MAX; i++) {
            count += lost_moods(look, i, "species", i);
            count += lost(look, category_style(look, i), "allele", i);
        }
        for (uint32_t step = 0; step < SCALE_STEPS; step++) {
            count += lost(look, scale_style(look, (int32_t)step), "step", step);
        }
        count += lost(look, sick_appearance(look).style, "sick", 0);
        count += lost(look, recovered_style(look), "recovered", 0);
    }
    assert_int_equal(count, 0);
}

static void so_do_colours_that_a_user_chooses(void **state UNUSED) {
    static const uint32_t levels[] = {0, 0x40, 0x90, 0xff};
    int32_t count = 0;
    for (uint32_t i = 0; i < 64; i++) {
        const uint32_t rgb = levels[i / 16] << 16 | levels[i / 4 % 4] << 8 | levels[i % 4];
        obey(&session, "set hare.colour \"#%06x\"", rgb);
        for (const Look *look = looks; look < looks + COUNT(looks); look++) {
            count += lost_moods(look, 0, "colour", rgb);
        }
    }
    assert_int_equal(count, 0);
}

static void the_ground_is_as_light_or_dark_as_the_terminal(void **state UNUSED) {
    for (const Look *look = looks; look < looks + COUNT(looks); look++) {
        const int32_t ground = ground_palette(look, 0).shades[GROUND][GROUND_SHADES / 2];
        assert_int_equal(luminance(ground) > 0.5, look->light);
    }
}

static void among_8_colours_nothing_is_yellow_or_white_on_a_light_ground(void **state UNUSED) {
    static const Look look = {.colours = 8, .theme = THEME_LIGHT, .light = true};
    enum { YELLOW = 3, WHITE = 7 };
    for (uint32_t kind = 0; kind < SPECIES_MAX + FOODS_MAX; kind++) {
        const int32_t colour = kind_marker(&look, session.world, kind).style.colour;
        assert_true(colour != YELLOW && colour != WHITE);
    }
    for (uint32_t i = 0; i < 8; i++) {
        const int32_t colour = tint_style(&look, (Colour){i & 1, i >> 1 & 1, i >> 2}).colour;
        assert_true(colour != YELLOW && colour != WHITE);
    }
}

static void no_two_kinds_share_a_glyph_in_any_set(void **state UNUSED) {
    for (Repertoire set = REPERTOIRE_UNICODE; set <= REPERTOIRE_ASCII; set++) {
        const Look look = {.repertoire = set, .theme = THEME_MONO};
        uint8_t owners[0x3000] = {['?'] = UINT8_MAX, [' '] = UINT8_MAX}; /* 1 + a kind */
        owners[look_glyph(&look, *sick_appearance(&look).glyphs)] = UINT8_MAX;
        for (uint32_t kind = 0; kind < SPECIES_MAX + FOODS_MAX; kind++) {
            const Marker marker = kind_marker(&look, session.world, kind);
            for (size_t i = 0; i < (size_t)MOODS * 4; i++) {
                const uint32_t glyph = look_glyph(&look, marker.moods[i / 4].glyphs[i % 4]);
                assert_in_range(glyph, ' ', set == REPERTOIRE_ASCII ? '~' : COUNT(owners) - 1);
                assert_int_equal(owners[glyph] ? owners[glyph] : kind + 1, kind + 1);
                owners[glyph] = (uint8_t)(kind + 1);
            }
        }
    }
}

#define web_test(test) cmocka_unit_test_setup_teardown(test, open_full_web, close_web)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_gives_known_ratios),
        web_test(animals_stand_out_from_every_ground),
        web_test(so_do_colours_that_a_user_chooses),
        cmocka_unit_test(the_ground_is_as_light_or_dark_as_the_terminal),
        web_test(among_8_colours_nothing_is_yellow_or_white_on_a_light_ground),
        web_test(no_two_kinds_share_a_glyph_in_any_set),
    };
    return cmocka_run_group_tests_name("markers", tests, NULL, NULL);
}
