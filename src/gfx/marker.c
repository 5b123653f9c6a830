#include "gfx/marker.h"

#include "basic_colours.h"

#include <string.h>

typedef struct {
    uint32_t headings[4]; /* one alone stands for all four */
    ThemeColour colour;
    int16_t faint[3]; /* among 256 */
    PrintStyle print;
} MarkerRow;

#define THICK(dashes) "stroke-width=\"2\" stroke-dasharray=\"" dashes "\""
#define THIN(dashes) "stroke-width=\"1.3\" stroke-dasharray=\"" dashes "\""

static const MarkerRow species_rows[SPECIES_MAX] = {
    {{U'▴', U'▸', U'▾', U'◂'},
     {{79, 29, 39}, {GREEN, GREEN, CYAN}, 0},
     {23, 115, 67},
     {0x00876c, "stroke-width=\"2\""}},
    {{U'◆'}, {{210, 167, 208}, {RED, RED, YELLOW}, BOLD}, {95, 217, 137}, {0xd1495b, THICK("7 3")}},
    {{U'›', U'›', U'‹', U'‹'},
     {{117, 26, 195}, {CYAN, BLUE, PLAIN}, 0},
     {24, 111, 66},
     {0x0072b2, THICK("2 2")}},
    {{U'✦'},
     {{221, 130, 227}, {YELLOW, YELLOW, RED}, BOLD},
     {94, 180, 100},
     {0xb36b00, THICK("12 3 2 3")}},
    {{U'●'},
     {{183, 91, 176}, {MAGENTA, MAGENTA, MAGENTA}, 0},
     {60, 183, 96},
     {0x7b4fa3, THICK("14 4")}},
    {{U'■'},
     {{255, 236, 36}, {PLAIN, PLAIN, GREEN}, BOLD},
     {242, 250, 23},
     {0x333333, THICK("4 4")}},
    {{'w'},
     {{154, 64, 147}, {BLUE, CYAN, BLUE}, BOLD},
     {64, 150, 60},
     {0x5f7f00, THICK("8 2 2 2 2 2")}},
    {{'&'},
     {{213, 163, 224}, {MAGENTA, MAGENTA, YELLOW}, BOLD},
     {96, 218, 95},
     {0xc2388f, THICK("1 4")}},
};

static const MarkerRow food_rows[FOODS_MAX] = {
    {{U'·'}, {{185, 136, 247}, {YELLOW, PLAIN, PLAIN}, 0}, {0}, {0xb08900, THIN("1.5 2.5")}},
    {{','}, {{73, 30, 109}, {GREEN, GREEN, CYAN}, DIM}, {0}, {0x2a8a8a, THIN("5 3")}},
    {{'`'}, {{175, 132, 181}, {MAGENTA, MAGENTA, MAGENTA}, DIM}, {0}, {0xa8628a, THIN("9 3")}},
    {{':'}, {{173, 94, 144}, {RED, RED, YELLOW}, DIM}, {0}, {0x96603a, THIN("6 2 1 2")}},
};

static Marker marker_of(const Look *look, const MarkerRow *row, uint32_t glyph) {
    ThemeColour faint = row->colour;
    faint.attributes = DIM;
    memcpy(faint.rich, row->faint, sizeof faint.rich);
    Marker marker = {.glyph = glyph ? glyph : row->headings[0],
                     .style = look_colour(look, &row->colour),
                     .faint = look_colour(look, &faint),
                     .print = row->print};
    for (size_t i = 0; i < COUNT(marker.headings); i++) {
        marker.headings[i] = !glyph && row->headings[i] ? row->headings[i] : marker.glyph;
    }
    return marker;
}

Marker species_marker(const Look *look, const World *world, uint32_t species) {
    const Model *model = world->model;
    return marker_of(look, &species_rows[model->species[species].marker],
                     model->genetics ? U'●' : 0);
}

Marker food_marker(const Look *look, const World *world UNUSED, uint32_t food) {
    Marker marker = marker_of(look, &food_rows[food], 0);
    marker.faint = look_style(look, INK_FAINT);
    return marker;
}

uint32_t marker_glyph(const Marker *marker, Vec velocity) {
    if (fabsf(velocity.x) >= fabsf(velocity.y)) {
        return marker->headings[velocity.x < 0 ? 3 : 1];
    }
    return marker->headings[velocity.y < 0 ? 0 : 2];
}

int16_t commonest_colour(const Look *look) {
    return look_colour(look, &species_rows[0].colour).colour;
}
