#include "pages.h"

#include "picker.h"
#include "play/setup/templates.h"
#include "trouble.h"
#include "ui/charts/food_web.h"
#include "ui/key_help.h"

enum { KEY_LINES = 2, MESSAGE_LINES = 3, LOWEST_WEB = 4, HIGHEST_WEB = 16 };

uint32_t chosen_kind(const Builder *builder, const Model *model) {
    if (!model->engine->web || model_all_kinds(model) == 0) {
        return NONE;
    }
    const uint32_t kind = model_kind_named(model, builder->chosen);
    return kind == NONE ? 0 : kind;
}

Entry chosen_entry(const Builder *builder, const Model *model) {
    const Card card = card_of(model, chosen_kind(builder, model));
    return card.entries[MIN(builder->card.selected, card.count - 1)];
}

Page page_of(const Builder *builder, const Model *model) {
    const bool gone = model_kind_named(model, builder->chosen) == NONE ||
                      (builder->page == PAGE_PICKER && model->engine->web &&
                       chosen_entry(builder, model).type != ENTRY_PICKED);
    return builder->page >= PAGE_RENAME && gone ? PAGE_CARD : builder->page;
}

int32_t list_length(const Builder *builder, const Model *model) {
    return page_of(builder, model) == PAGE_PICKER
               ? picker_count(&model->rows[chosen_entry(builder, model).setting])
               : TEMPLATES;
}

/* The web has what the card leaves, and on a low screen nothing. */
void builder_lay_out(void *state, const Scene *scene, Rect inside) {
    Builder *builder = state;
    const Model *model = scene_model(scene);
    if (!model->engine->web) {
        return;
    }
    if (rule_line_is_open(&builder->rules)) {
        rule_line_lay_out(&builder->rules, scene, inside);
    }
    const int32_t room = MAX(inside.height - KEY_LINES - MESSAGE_LINES, 2);
    const int32_t spare = room - 1 - ENTRIES_MAX;
    const int32_t web = spare >= LOWEST_WEB ? MIN(spare, HIGHEST_WEB) : 0;
    const uint32_t kind = chosen_kind(builder, model);
    const int32_t entries = kind == NONE ? 1 : card_of(model, kind).count;
    const int32_t lines = list_length(builder, model);
    builder->web = (Rect){inside.x, inside.y, inside.width, web - (web > 2 * LOWEST_WEB)};
    const int32_t used = MIN(room, HIGHEST_WEB + ENTRIES_MAX + 2);
    builder->note = (Rect){inside.x, inside.y + used, inside.width, MESSAGE_LINES};
    builder->keys = rect_below(inside, used + MESSAGE_LINES);
    builder->card.selected = MIN(builder->card.selected, entries - 1);
    builder->list.selected = CLAMP(builder->list.selected, 0, MAX(lines - 1, 0));
    menu_scroll(&builder->card,
                (Rect){inside.x, inside.y + web + 1, inside.width, MIN(room - 1, ENTRIES_MAX)},
                builder->card.selected, entries);
    const int32_t heading = room > 2 * LOWEST_WEB ? 2 : 1;
    menu_scroll(&builder->list, (Rect){inside.x, inside.y + heading, inside.width, used - heading},
                builder->list.selected, lines);
}

static void draw_card_page(const Builder *builder, const Scene *scene, Canvas *canvas) {
    const World *world = scene_world(scene);
    const uint32_t kind = chosen_kind(builder, world->model);
    if (kind != NONE) {
        const Web web = web_of(world);
        draw_food_web(&web, world, canvas, builder->web, kind);
        card_draw(&builder->card, scene, kind, canvas);
    }
    if (kind < world->model->species_count && !*builder->message.text) {
        text_paragraph(canvas, builder->note, trouble_of(scene->session, kind).text,
                       ink(canvas, INK_ALERT));
    }
    draw_hints(canvas, rect_line(builder->keys, 0, 0), "a add a kind|x remove", "p paint a lake");
    draw_hints(canvas, rect_line(builder->keys, 1, 0), "m measures and sliders", "S save");
}

static void draw_templates(const Builder *builder, Canvas *canvas) {
    const Menu *menu = &builder->list;
    for (int32_t i = menu->scroll; i < MIN(TEMPLATES, menu->scroll + menu->list.height); i++) {
        const Rect line = rect_line(menu->list, i - menu->scroll, 0);
        const Style style =
            i == menu->selected ? reversed(ink(canvas, INK_ACCENT)) : ink(canvas, INK_TEXT);
        canvas_fill(canvas, line, ' ', style);
        text_put(canvas, rect_line(line, 0, 1), templates[i].name, style);
    }
    const Rect below = rect_below(menu->list, TEMPLATES + 1);
    text_paragraph(canvas, below, templates[menu->selected].help, ink(canvas, INK_QUIET));
    menu_draw_marks(menu, canvas);
}

static void draw_page(const Builder *builder, const Scene *scene, Canvas *canvas, Rect top) {
    const Model *model = scene_model(scene);
    const Style strong = ink(canvas, INK_STRONG);
    const Rect body = builder->list.list;
    const Page page = page_of(builder, model);
    if (page == PAGE_CARD) {
        draw_card_page(builder, scene, canvas);
    } else if (page == PAGE_TEMPLATES) {
        text_put(canvas, top, "What sort of kind?", strong);
        draw_templates(builder, canvas);
    } else if (page == PAGE_PICKER) {
        const Entry entry = chosen_entry(builder, model);
        text_print(canvas, top, strong, "%s: %s", builder->chosen, entry.label);
        picker_draw(&builder->list, scene, entry.setting, canvas);
    } else if (page == PAGE_REMOVE) {
        text_print(canvas, top, strong, "Remove %s from this world?", builder->chosen);
        text_paragraph(canvas, body, "Going back in time with , brings it back.",
                       ink(canvas, INK_QUIET));
    } else {
        text_print(canvas, top, strong,
                   page == PAGE_RENAME ? "A new name for %s" : "Name the new %s",
                   page == PAGE_RENAME ? builder->chosen : templates[builder->template].name);
        editor_draw(&builder->name, canvas,
                    text_put(canvas, rect_line(body, 0, 0), "› ", ink(canvas, INK_ACCENT)), strong);
        text_put(canvas, rect_line(body, 2, 0), "One word, in the singular",
                 ink(canvas, INK_QUIET));
    }
}

void builder_draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside) {
    const Builder *builder = state;
    if (!scene_model(scene)->engine->web) {
        text_paragraph(canvas, inside, NOTHING_TO_BUILD, ink(canvas, INK_TEXT));
    } else if (rule_line_is_open(&builder->rules)) {
        rule_line_draw(&builder->rules, scene, canvas, inside);
    } else {
        draw_page(builder, scene, canvas, rect_line(inside, 0, 0));
        text_paragraph(canvas, builder->note, builder->message.text, ink(canvas, INK_ALERT));
    }
}

const char *builder_hints(const void *state, const Scene *scene) {
    const Builder *builder = state;
    const Model *model = scene_model(scene);
    if (!model->engine->web) {
        return "esc close";
    }
    if (rule_line_is_open(&builder->rules)) {
        return "";
    }
    switch (page_of(builder, model)) {
    case PAGE_CARD:
        return "←→ kind|↑↓ choose|enter change|s settings|space pause|esc close";
    case PAGE_TEMPLATES:
        return "↑↓ choose|enter name it|esc back";
    case PAGE_PICKER:
        return model->rows[chosen_entry(builder, model).setting].type == SETTING_LIST
                   ? "↑↓ choose|enter tick or untick|esc done"
                   : "↑↓ choose|enter pick|esc back";
    case PAGE_REMOVE:
        return "enter remove|esc keep it";
    default:
        return "enter done|esc back";
    }
}
