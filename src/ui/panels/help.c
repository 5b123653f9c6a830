#include "ui/field/ground.h"
#include "ui/key_help.h"
#include "widgets.h"

enum { COLUMN_WIDTH = 25, COLUMNS = 3 };

static const char *const group_titles[KEY_GROUPS] = {
    [KEYS_TIME] = "Time",   [KEYS_ANIMALS] = "Animals", [KEYS_WORLD] = "World",
    [KEYS_PAINT] = "Paint", [KEYS_VIEW] = "View",       [KEYS_OTHER] = "Anywhere",
};

/* From line `y` of a column; a NULL canvas only measures. Returns the line after it. */
static int32_t lay_out_group(KeyGroup group, const Model *model, Canvas *canvas, Rect column,
                             int32_t y) {
    int32_t label_width = 0;
    for (const KeyHelp *key = key_help; key < key_help + key_help_count; key++) {
        label_width = MAX(label_width, key->group == group ? text_width(key->label) : 0);
    }
    if (canvas) {
        text_put(canvas, rect_line(column, y, 0), group_titles[group], ink(canvas, INK_STRONG));
    }
    for (const KeyHelp *key = key_help; key < key_help + key_help_count; key++) {
        const bool listed = key->group == group && key_applies(key, model);
        y += listed;
        if (listed && canvas) {
            text_put(canvas, rect_line(column, y, 0), key->label, ink(canvas, INK_ACCENT));
            text_put(canvas, rect_line(column, y, label_width + 2), key->help,
                     ink(canvas, INK_TEXT));
        }
    }
    return y + 1;
}

/* As many groups in each column, on lines counted from `first`. Returns how many lines they take.
 */
static int32_t lay_out_keys(const Scene *scene, Canvas *canvas, Rect rect, int32_t first) {
    const int32_t columns = CLAMP(rect.width / COLUMN_WIDTH, 1, COLUMNS);
    const int32_t each = (KEY_GROUPS + columns - 1) / columns;
    int32_t y = first;
    int32_t end = first;
    for (int32_t group = 0; group < KEY_GROUPS; group++) {
        const int32_t x = group / each * ((rect.width + 2) / columns);
        const Rect column = {rect.x + x, rect.y, rect.width - x, rect.height};
        y = lay_out_group((KeyGroup)group, scene_model(scene), canvas, column,
                          group % each ? y + 1 : first);
        end = MAX(end, y);
    }
    return end - first;
}

typedef struct {
    Canvas *canvas; /* NULL to measure */
    Rect rect;
    int32_t x, y;
} Legend;

static void add_entry(Legend *legend, uint32_t glyph, Style style, const char *name) {
    const int32_t width = text_width(name) + 2;
    if (legend->x > 0 && legend->x + width > legend->rect.width) {
        legend->x = 0;
        legend->y++;
    }
    const Rect line = rect_line(legend->rect, legend->y, legend->x);
    if (legend->canvas && line.width > 0) {
        canvas_put(legend->canvas, line.x, line.y, glyph, style);
        text_put(legend->canvas, rect_line(line, 0, 2), name, ink(legend->canvas, INK_QUIET));
    }
    legend->x += width + 2;
}

/* The glyphs of this world, on lines counted from `first`. Returns how many lines they take. */
static int32_t lay_out_legend(const Scene *scene, Canvas *canvas, Rect rect, int32_t first) {
    static const char *const moods[MOODS] = {
        [MOOD_FLEEING] = "fleeing", [MOOD_RESTING] = "digesting"};
    const World *world = scene_world(scene);
    const Model *model = world->model;
    const Look look = look_choose(scene->ui->setup, scene->ui->abilities);
    Legend legend = {canvas, rect, 0, first};
    for (uint32_t kind = 0; kind < model_kinds(model); kind++) {
        const Marker marker = kind_marker(&look, world, kind);
        const uint32_t food = kind - model->species_count;
        const uint32_t varieties = kind < model->species_count ? 1 : food_varieties(world, food);
        if (varieties == 1) {
            add_entry(&legend, marker.glyph, marker.style, model_kind_name(model, kind));
        }
        for (uint32_t i = 0; varieties > 1 && i < varieties; i++) {
            const Marker own = variety_marker(&look, world, food, i);
            add_entry(&legend, own.glyph, own.style,
                      model->foods[food].variety_name(world, i).text);
        }
    }
    for (uint32_t i = 0, told = 0; model->engine->moods && i < model->species_count; i++) {
        const Mood mood = model->species[i].diet == HUNTER ? MOOD_RESTING : MOOD_FLEEING;
        const Appearance appearance = species_marker(&look, world, i).moods[mood];
        if (!(told >> mood & 1)) {
            add_entry(&legend, *appearance.glyphs, appearance.style, moods[mood]);
        }
        told |= 1U << mood;
    }
    if (model->host && world->settings.values[model->host] != 0) {
        add_entry(&legend, *sick_appearance(&look).glyphs, sick_appearance(&look).style, "sick");
    }
    for (uint32_t type = SAND; world->terrain.tiles && type < TERRAINS; type++) {
        const Cell sample = ground_sample(scene, &look, type);
        add_entry(&legend, sample.glyph,
                  (Style){sample.colour, sample.background, sample.attributes},
                  terrain_names[type]);
    }
    return legend.y + 1 - first;
}

/* As lay_out_legend(). */
static int32_t lay_out_description(const Scene *scene, Canvas *canvas, Rect rect, int32_t first) {
    char line[LINE_TEXT];
    int32_t y = first;
    for (const char *rest = scene->session->setup.description;
         rest && text_wrap(&rest, rect.width, line); y++) {
        if (canvas) {
            text_put(canvas, rect_line(rect, y, 0), line, ink(canvas, INK_TEXT));
        }
    }
    return y - first;
}

static int32_t height(const void *state UNUSED, const Scene *scene, int32_t width) {
    const Rect rect = {.width = width};
    return lay_out_description(scene, NULL, rect, 0) + lay_out_legend(scene, NULL, rect, 0) + 1 +
           lay_out_keys(scene, NULL, rect, 0);
}

static void lay_out(void *state, const Scene *scene, Rect inside) {
    const int32_t lines = height(state, scene, inside.width);
    Menu *menu = state;
    menu->scroll = menu->selected = CLAMP(menu->selected, 0, MAX(lines - inside.height, 0));
    menu_scroll(menu, inside, menu->scroll + inside.height / 2, lines);
}

static void draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside) {
    const Menu *menu = state;
    int32_t top = lay_out_description(scene, canvas, inside, -menu->scroll) - menu->scroll;
    top += lay_out_legend(scene, canvas, inside, top) + 1;
    lay_out_keys(scene, canvas, inside, top);
    menu_draw_marks(menu, canvas);
    text_right(canvas, (Rect){inside.x, inside.y + inside.height, inside.width, 1},
               menu->lines > inside.height ? " ↑↓ scroll " : " more in 'man termarium-screen' ",
               ink(canvas, INK_QUIET));
}

static bool handle(void *state, Scene *scene UNUSED, Gesture gesture) {
    return menu_handle(state, ((const Menu *)state)->lines, gesture);
}

const Panel help_panel = {
    .title = "Keys",
    .key = '?',
    .hints = "",
    .dock = DOCK_CENTRE,
    .width = COLUMNS * COLUMN_WIDTH + 5,
    .height = height,
    .state_size = sizeof(Menu),
    .lay_out = lay_out,
    .draw = draw,
    .handle = handle,
};
