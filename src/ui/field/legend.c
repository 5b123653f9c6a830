/* What the colours of the layers and of shaded animals mean. */
#include "layers.h"

#include "plot/scale.h"

#include <string.h>

enum { SWATCHES = 5, FORMULA_WIDTH = 16, LEGEND_PARTS = 2 * RAMP_COLOURS_MAX + 2 };

/* Texts, each with a cell after it unless that has no glyph. */
typedef struct {
    struct {
        char text[KIND_NAME + NAME_TEXT];
        Cell cell;
    } parts[LEGEND_PARTS];
    uint32_t count;
    int32_t width;
} Entry;

static void add_part(Entry *entry, const char *first, const char *second, Cell cell) {
    char *text = entry->parts[entry->count].text;
    print_to(text, sizeof entry->parts[0].text, "%s%s", first, second);
    entry->parts[entry->count++].cell = cell;
    entry->width += text_width(text) + (cell.glyph != 0);
}

static void add_word(Entry *entry, const char *word) {
    add_part(entry, " ", word, (Cell){0});
}

/* The formula, if it is short and says more than the name. */
static void add_formula(Entry *entry, const char *by) {
    if (text_width(by) <= FORMULA_WIDTH && strcmp(by, entry->parts[0].text + 1) != 0) {
        add_word(entry, by);
    }
}

/* A lone cell of colour would run into the field around the legend. */
static Cell as_square(const Look *look, Cell cell) {
    return cell.background == COLOUR_DEFAULT || cell.glyph != ' '
               ? cell
               : (Cell){look_glyph(look, U'■') & 0x1fffffU, 0, 0, cell.background, COLOUR_DEFAULT};
}

static Entry layer_entry(const Scene *scene, const Wash *washes, const Look *look, uint32_t layer) {
    const Wash *wash = &washes[layer];
    const bool counted =
        wash->type == WASH_FADING && wash->whole && wash->high <= 3 && !wash->ramp.by;
    Entry entry = {0};
    add_word(&entry, scene_model(scene)->layers[layer].name);
    if (wash->type == WASH_LIST || counted) {
        const uint32_t count = counted ? (uint32_t)MAX(wash->high, 1) : wash->ramp.count;
        for (uint32_t value = 1; value <= count; value++) {
            const uint8_t level =
                wash->high == 0 && counted ? WASH_LEVELS : wash_nearest_level(wash, value);
            add_part(&entry, " ", "",
                     as_square(look, ground_wash_sample(washes, scene, look, layer, level)));
            add_part(&entry, count > 1 ? number_text(value).text : "", "", (Cell){0});
        }
        return entry;
    }
    if (!wash->ramp.by) {
        add_word(&entry, compact_number(wash->type == WASH_SIGNED ? MIN(wash->low, -wash->high)
                                                                  : wash->low + 0.0)
                             .text);
    }
    for (uint32_t i = 0; i < SWATCHES; i++) {
        const uint8_t level = (uint8_t)(1 + i * (WASH_LEVELS - 1) / (SWATCHES - 1));
        add_part(&entry, i == 0 ? " " : "", "",
                 ground_wash_sample(washes, scene, look, layer, level));
    }
    if (wash->ramp.by) {
        add_formula(&entry, wash->ramp.by);
    } else {
        add_word(&entry,
                 compact_number(MAX(wash->high, wash->type == WASH_SIGNED ? -wash->low : 0)).text);
    }
    return entry;
}

static Entry species_entry(const Scene *scene, const Look *look, uint32_t species) {
    const World *world = scene_world(scene);
    const Species *kind = &world->model->species[species];
    const ColourRamp ramp = colour_ramp(settings_text(&world->settings, kind->settings.colour));
    Entry entry = {0};
    if (!ramp.by || scene_display(scene, DISPLAY_COLOUR_BY) != COLOUR_BY_SPECIES) {
        return entry;
    }
    add_word(&entry, kind->name);
    for (uint32_t i = 0; i < SWATCHES; i++) {
        const Style style = shade_style(look, &ramp, i / (SWATCHES - 1.0));
        add_part(&entry, i == 0 ? " " : "", "",
                 (Cell){look_glyph(look, U'■') & 0x1fffffU, style.attributes & 7U, 0, style.colour,
                        style.background});
    }
    add_formula(&entry, ramp.by);
    return entry;
}

/* Whole or not at all. Returns the rest of the line. */
static Rect put_entry(Canvas *canvas, Rect line, const Entry *entry) {
    if (entry->count == 0 || entry->width + 1 > line.width) {
        return line;
    }
    for (uint32_t i = 0; i < entry->count; i++) {
        const Cell cell = entry->parts[i].cell;
        line = text_put(canvas, line, entry->parts[i].text, ink(canvas, INK_QUIET));
        if (cell.glyph) {
            *canvas_cell(canvas, line.x, line.y) = cell;
            line = rect_line(line, 0, 1);
        }
    }
    return text_put(canvas, line, " ", ink(canvas, INK_QUIET));
}

void draw_legend(const Scene *scene, const Wash *washes, Canvas *canvas, Rect line) {
    const Model *model = scene_model(scene);
    for (uint32_t layer = 0; layer < model->layer_count; layer++) {
        const Entry entry = layer_entry(scene, washes, &canvas->look, layer);
        line = put_entry(canvas, line, &entry);
    }
    for (uint32_t species = 0; model->engine->rules && species < model->species_count; species++) {
        const Entry entry = species_entry(scene, &canvas->look, species);
        line = put_entry(canvas, line, &entry);
    }
}
