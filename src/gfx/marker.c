#include "gfx/marker.h"

#include "base/letters.h"
#include "basic_colours.h"
#include "gfx/rgb.h"

#include <string.h>

typedef struct {
    uint32_t calm[4], fleeing[4]; /* by heading; one alone stands for all four */
    uint32_t resting;
    ThemeColour colour;
    int16_t faint[3]; /* among 256 */
    PrintStyle print;
} MarkerRow;

#define THICK(dashes) "stroke-width=\"2\" stroke-dasharray=\"" dashes "\""
#define THIN(dashes) "stroke-width=\"1.3\" stroke-dasharray=\"" dashes "\""

/* Later kinds take these colours again, in another order, with a character of their own. */
enum { SPECIES_ROWS = 8, FOOD_ROWS = 4 };

static const MarkerRow species_rows[SPECIES_ROWS] = {
    {{U'▲', U'▶', U'▼', U'◀'},
     {0},
     0,
     {{122, 29, 81}, {GREEN, GREEN, CYAN}, 0},
     {23, 115, 67},
     {0x00876c, "stroke-width=\"2\""}},
    {{U'◆'},
     {0},
     U'◇',
     {{210, 160, 214}, {RED, RED, YELLOW}, BOLD},
     {95, 217, 137},
     {0xd1495b, THICK("7 3")}},
    {{U'›', U'›', U'‹', U'‹'},
     {U'»', U'»', U'«', U'«'},
     0,
     {{117, 26, 195}, {CYAN, BLUE, PLAIN}, BOLD},
     {31, 111, 66},
     {0x0072b2, THICK("2 2")}},
    {{U'★'},
     {0},
     0,
     {{221, 130, 227}, {YELLOW, BLUE, RED}, BOLD},
     {94, 180, 100},
     {0xb36b00, THICK("12 3 2 3")}},
    {{U'●'},
     {0},
     U'○',
     {{183, 91, 183}, {MAGENTA, MAGENTA, MAGENTA}, 0},
     {60, 183, 96},
     {0x7b4fa3, THICK("14 4")}},
    {{U'■'},
     {0},
     U'□',
     {{255, 236, 49}, {PLAIN, PLAIN, GREEN}, BOLD},
     {242, 250, 23},
     {0x333333, THICK("4 4")}},
    {{'w'},
     {'W'},
     0,
     {{154, 58, 147}, {BLUE, CYAN, BLUE}, BOLD},
     {64, 150, 60},
     {0x5f7f00, THICK("8 2 2 2 2 2")}},
    {{'&'},
     {0},
     0,
     {{213, 163, 224}, {MAGENTA, MAGENTA, YELLOW}, BOLD},
     {96, 218, 95},
     {0xc2388f, THICK("1 4")}},
};

static const MarkerRow food_rows[FOOD_ROWS] = {
    {{U'·'},
     .colour = {{227, 136, 247}, {YELLOW, PLAIN, PLAIN}, 0},
     .print = {0xb08900, THIN("1.5 2.5")}},
    {{','}, .colour = {{72, 30, 109}, {GREEN, GREEN, CYAN}, DIM}, .print = {0x2a8a8a, THIN("5 3")}},
    {{'`'},
     .colour = {{175, 132, 181}, {MAGENTA, MAGENTA, MAGENTA}, DIM},
     .print = {0xa8628a, THIN("9 3")}},
    {{';'},
     .colour = {{173, 94, 144}, {RED, RED, YELLOW}, DIM},
     .print = {0x96603a, THIN("6 2 1 2")}},
};

/* On a light background the colorblind theme has the light one's colours, but gives green last. */
static MarkerRow species_row(const Look *look, uint32_t index) {
    static const uint8_t colour_from[SPECIES_ROWS] = {2, 1, 5, 3, 4, 7, 6, 0};
    static const char letters[SPECIES_MAX - SPECIES_ROWS + 1] = "mKsRzYeB";
    const uint32_t own = index % SPECIES_MAX;
    index = own < SPECIES_ROWS ? own : (own + 2) % SPECIES_ROWS;
    MarkerRow row = species_rows[index];
    if (own >= SPECIES_ROWS) {
        row = (MarkerRow){{(uint32_t)letters[own - SPECIES_ROWS]},    {0},      0, row.colour,
                          {row.faint[0], row.faint[1], row.faint[2]}, row.print};
    }
    if (look->light && look->theme == THEME_COLORBLIND) {
        const MarkerRow *other = &species_rows[colour_from[index]];
        row.colour = other->colour;
        memcpy(row.faint, other->faint, sizeof row.faint);
    }
    return row;
}

static MarkerRow food_row(uint32_t index) {
    static const char signs[FOODS_MAX - FOOD_ROWS + 1] = "'_-!";
    const uint32_t own = index % FOODS_MAX;
    MarkerRow row = food_rows[own < FOOD_ROWS ? own : (own + 1) % FOOD_ROWS];
    *row.calm = own < FOOD_ROWS ? *row.calm : (uint32_t)signs[own - FOOD_ROWS];
    return row;
}

static Appearance appearance_of(const uint32_t glyphs[4], Style style) {
    Appearance appearance = {.style = style};
    for (size_t i = 0; i < COUNT(appearance.glyphs); i++) {
        appearance.glyphs[i] = glyphs[i] ? glyphs[i] : glyphs[0];
    }
    return appearance;
}

/* Further from the ground, or where colours are too few for that, bold. */
static Style excited(const Look *look, Style style, double share) {
    if (look->colours >= 256) {
        /* An index takes half the bytes to send. */
        const Look indexed = {.colours = 256, .tints = look->colours == 256 && look->tints};
        style.colour = look_rgb(style.colour < DIRECT_COLOURS ? &indexed : look,
                                rgb_mix(rgb_of(style.colour), look->light ? 0 : 0xffffff, share));
    } else {
        style.attributes = BOLD;
    }
    return style;
}

/* A colour of the user's choice, as far as the theme can show it. */
static void recolour(Marker *marker, const Look *look, Rgb chosen) {
    const Rgb rgb = rgb_legible(look, chosen);
    marker->style.colour = look_rgb(look, look->colours >= 256 ? rgb : chosen);
    marker->faint.colour = look->colours >= 256
                               ? look_rgb(look, rgb_mix(rgb, look->light ? 0xffffff : 0, 0.55))
                               : marker->style.colour;
    marker->print.colour = rgb_legible(&(Look){.light = true}, chosen);
}

static Style faint_style(const Look *look, const MarkerRow *row) {
    ThemeColour faint = row->colour;
    faint.attributes = DIM;
    memcpy(faint.rich, row->faint, sizeof faint.rich);
    return look_colour(look, &faint);
}

/* `usual` is a glyph to take in place of the row's, or 0. */
static Marker marker_of(const Look *look, const World *world, const MarkerRow *row,
                        KindSettings settings, uint32_t usual) {
    const uint32_t chosen[4] = {settings.glyph ? (uint32_t)world->settings.values[settings.glyph]
                                               : usual};
    const double colour = settings.colour ? world->settings.values[settings.colour] : -1;
    const bool showable =
        letter_width(*chosen) == 1 && (*chosen == usual || look_glyph(look, *chosen) != '?');
    const uint32_t *calm = showable ? chosen : row->calm;
    Marker marker = {*calm, look_colour(look, &row->colour), faint_style(look, row),
                     .print = row->print};
    if (colour >= 0) {
        recolour(&marker, look, (Rgb)colour);
    }
    marker.moods[MOOD_CALM] = appearance_of(calm, marker.style);
    marker.moods[MOOD_FLEEING] = appearance_of(!showable && *row->fleeing ? row->fleeing : calm,
                                               excited(look, marker.style, 0.4));
    marker.moods[MOOD_CHASING] = appearance_of(calm, excited(look, marker.style, 0.1));
    marker.moods[MOOD_RESTING] =
        appearance_of(!showable && row->resting ? (uint32_t[4]){row->resting} : calm, marker.style);
    return marker;
}

Marker species_marker(const Look *look, const World *world, uint32_t species) {
    const Species *kind = &world->model->species[species];
    const MarkerRow row = species_row(look, kind->marker);
    return marker_of(look, world, &row, kind->settings, world->model->genetics ? U'●' : 0);
}

Marker series_marker(const Look *look, uint32_t series) {
    static const uint32_t glyphs[] = U"●◆▲■▼○◇□";
    const MarkerRow row = species_row(look, series);
    return (Marker){glyphs[series % SPECIES_ROWS], look_colour(look, &row.colour),
                    faint_style(look, &row), .print = row.print};
}

uint32_t food_varieties(const World *world, uint32_t food) {
    const uint32_t setting = world->model->foods[food].varieties;
    return setting ? (uint32_t)CLAMP(world->settings.values[setting], 1, FOODS_MAX) : 1;
}

Marker variety_marker(const Look *look, const World *world, uint32_t food, uint32_t variety) {
    const MarkerRow row = food_row(food + variety);
    Marker marker = marker_of(look, world, &row, world->model->foods[food].settings, 0);
    marker.faint = look_style(look, INK_FAINT);
    return marker;
}

Marker food_marker(const Look *look, const World *world, uint32_t food) {
    return variety_marker(look, world, food, 0);
}

Marker layer_marker(const Look *look, const World *world, uint32_t layer) {
    const MarkerRow row = food_row(world->model->food_count + layer);
    Marker marker = marker_of(look, world, &row, world->model->layers[layer].settings, 0);
    marker.glyph = U'■';
    return marker;
}

Appearance sick_appearance(const Look *look) {
    static const ThemeColour sick = {{213, 127, 227}, {MAGENTA, MAGENTA, MAGENTA}, BOLD};
    return appearance_of((uint32_t[4]){U'✚'}, look_colour(look, &sick));
}

Style recovered_style(const Look *look) {
    static const ThemeColour recovered = {{147, 61, 252}, {CYAN, BLUE, PLAIN}, 0};
    return look_colour(look, &recovered);
}

uint32_t appearance_glyph(const Appearance *appearance, Vec velocity) {
    if (fabsf(velocity.x) >= fabsf(velocity.y)) {
        return appearance->glyphs[velocity.x < 0 ? 3 : 1];
    }
    return appearance->glyphs[velocity.y < 0 ? 0 : 2];
}

/* Blue to orange, which any eyes tell apart. */
Style scale_style(const Look *look, int32_t step) {
    static const ThemeColour steps[SCALE_STEPS] = {{{75, 20, 75}, {BLUE, BLUE, BLUE}, DIM},
                                                   {{81, 26, 81}, {CYAN, BLUE, CYAN}, DIM},
                                                   {{122, 24, 122}, {CYAN, CYAN, CYAN}, 0},
                                                   {{193, 29, 193}, {GREEN, GREEN, PLAIN}, 0},
                                                   {{227, 94, 227}, {YELLOW, MAGENTA, YELLOW}, 0},
                                                   {{214, 130, 214}, {YELLOW, RED, YELLOW}, BOLD},
                                                   {{210, 160, 210}, {RED, RED, RED}, BOLD}};
    return look_colour(look, &steps[CLAMP(step, 0, SCALE_STEPS - 1)]);
}

Style category_style(const Look *look, uint32_t category) {
    const MarkerRow row = species_row(look, category);
    return look_colour(look, &row.colour);
}
