#include "ui/field/ground.h"
#include "ui/key_help.h"
#include "widgets.h"

enum { COLUMN_WIDTH = 38, LABEL_WIDTH = 10 };

static int32_t line_count(int32_t width) {
    const int32_t columns = MAX(width / COLUMN_WIDTH, 1);
    return ((int32_t)key_help_count + columns - 1) / columns;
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

static int32_t height(const void *state UNUSED, const Scene *scene, int32_t width) {
    return line_count(width) + 1 + lay_out_legend(scene, NULL, (Rect){.width = width}, 0);
}

static void lay_out(void *state, const Scene *scene, Rect inside) {
    const int32_t lines = height(state, scene, inside.width);
    Menu *menu = state;
    menu->scroll = menu->selected = CLAMP(menu->selected, 0, MAX(lines - inside.height, 0));
    menu_scroll(menu, inside, menu->scroll + inside.height / 2, lines);
}

static void draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside) {
    const Menu *menu = state;
    const int32_t top = lay_out_legend(scene, canvas, inside, -menu->scroll) + 1 - menu->scroll;
    const int32_t lines = line_count(inside.width);
    menu_draw_marks(menu, canvas);
    for (int32_t i = 0; i < (int32_t)key_help_count; i++) {
        const Rect line = rect_line(inside, top + i % lines, i / lines * COLUMN_WIDTH);
        text_put(canvas, line, key_help[i].label, ink(canvas, INK_ACCENT));
        text_put(canvas, rect_line(line, 0, LABEL_WIDTH), key_help[i].help, ink(canvas, INK_TEXT));
    }
    text_right(canvas, (Rect){inside.x, inside.y + inside.height, inside.width, 1},
               " more in 'man termarium-screen' ", ink(canvas, INK_QUIET));
}

static bool handle(void *state, Scene *scene UNUSED, Gesture gesture) {
    return menu_handle(state, ((const Menu *)state)->lines, gesture);
}

const Panel help_panel = {
    .title = "Keys",
    .key = '?',
    .hints = "↑↓ scroll",
    .dock = DOCK_CENTRE,
    .width = 2 * COLUMN_WIDTH + 4,
    .height = height,
    .state_size = sizeof(Menu),
    .lay_out = lay_out,
    .draw = draw,
    .handle = handle,
};
