#include "picker.h"

#include "base/appearance.h"
#include "gfx/rgb.h"
#include "gfx/sprite.h"

enum { NAMES_WIDTH = 16 }; /* beside a picture */

static const char *choice_name(const Setting *row, int32_t line) {
    return row->syntax ? colour_name((uint32_t)line) : row->choices[line];
}

int32_t picker_count(const Setting *row) {
    int32_t count = 0;
    while (choice_name(row, count)) {
        count++;
    }
    return count;
}

/* Of a choice or a colour. */
static double choice_number(const Setting *row, int32_t line) {
    double number = 0;
    setting_parse(row, choice_name(row, line), &number, &(Error){0});
    return number;
}

static bool is_ticked(const Setup *setup, uint32_t setting, int32_t line) {
    const Setting *row = setup_row(setup, setting);
    const Value value = setup_value(setup, setting);
    if (row->type == SETTING_LIST) {
        return list_mask(row, value.text) >> line & 1;
    }
    return !*value.text && value.number == choice_number(row, line);
}

int32_t picker_start(const Scene *scene, uint32_t setting) {
    const Setup *setup = &scene->session->setup;
    const Setting *row = setup_row(setup, setting);
    for (int32_t line = 0; row->type != SETTING_LIST && line < picker_count(row); line++) {
        if (is_ticked(setup, setting, line)) {
            return line;
        }
    }
    return 0;
}

bool picker_choose(Scene *scene, uint32_t setting, int32_t line, Error *error) {
    const Setup *setup = &scene->session->setup;
    const Setting *row = setup_row(setup, setting);
    const char *name = choice_name(row, line);
    Value value = setup_value(setup, setting);
    if (row->type == SETTING_LIST && is_ticked(setup, setting, line)) {
        value = list_without(row, value.text, name);
    } else {
        const bool adds = row->type == SETTING_LIST && list_mask(row, value.text) != 0;
        char text[LINE_TEXT];
        print_to(text, sizeof text, "%s%s%s", adds ? value.text : "", adds ? ", " : "", name);
        if (!value_parse(row, text, &value, error)) {
            return false;
        }
    }
    const Action action = action_set(row, value);
    return scene_try(scene, &action, error);
}

void draw_likeness(Canvas *canvas, Rect area, const char *sprite, Style tint) {
    const SpritePaint paint = sprite_paint(&canvas->look, tint);
    Sprite picture = sprite_named(sprite, SPRITE_LARGE);
    if (picture.width > area.width || picture.height > 2 * area.height) {
        picture = sprite_named(sprite, SPRITE_SMALL);
    }
    const Stance stance = {.middle = {area.x + area.width / 2, 2 * area.y + area.height}};
    draw_sprite(canvas, area, &picture, stance, &paint);
}

/* As the kind would be coloured with that line picked. */
static Style tint_of(const Canvas *canvas, const World *world, const Setting *row, int32_t line) {
    Style style = kind_marker(&canvas->look, world, row->owner - 1).style;
    if (row->syntax && choice_number(row, line) >= 0) {
        style.colour =
            look_rgb(&canvas->look, rgb_legible(&canvas->look, (Rgb)choice_number(row, line)));
    }
    return style;
}

void picker_draw(const Menu *menu, const Scene *scene, uint32_t setting, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Setting *row = &world->model->rows[setting];
    const uint32_t kind = row->owner - 1;
    const bool pictured = row->type != SETTING_LIST && kind < world->model->species_count;
    Rect names = menu->list;
    names.width = pictured ? MIN(names.width, NAMES_WIDTH) : names.width;
    for (int32_t i = menu->scroll; i < MIN(picker_count(row), menu->scroll + names.height); i++) {
        const bool ticked = is_ticked(&scene->session->setup, setting, i);
        const Style plain = row->syntax ? tint_of(canvas, world, row, i) : ink(canvas, INK_TEXT);
        const Style style = i == menu->selected ? reversed(ink(canvas, INK_ACCENT)) : plain;
        const Rect line = rect_line(names, i - menu->scroll, 0);
        canvas_fill(canvas, line, ' ', style);
        text_print(canvas, line, style, row->type == SETTING_LIST ? " [%s] %s" : " %s %s",
                   ticked ? (row->type == SETTING_LIST ? "x" : "•") : " ", choice_name(row, i));
    }
    if (pictured && menu->selected < picker_count(row)) {
        const bool by_line = !row->syntax && menu->selected != SPRITE_AUTO;
        draw_likeness(
            canvas,
            (Rect){names.x + names.width, names.y, menu->list.width - names.width, names.height},
            by_line ? sprite_names[menu->selected] : species_sprite_name(world, kind),
            tint_of(canvas, world, row, menu->selected));
    }
    menu_draw_marks(menu, canvas);
}
