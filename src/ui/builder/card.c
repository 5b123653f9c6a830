#include "card.h"

#include "gfx/sprite.h"
#include "picker.h"

enum { LABEL_WIDTH = 10, PICTURE_WIDTH = 22, NARROWEST_ENTRIES = 32 /* beside a picture */ };

Card card_of(const Model *model, uint32_t kind) {
    static const struct {
        const char *key, *label;
    } picked[] = {{"eats", "Eats"},
                  {"lives_on", "Lives on"},
                  {"grows_on", "Grows on"},
                  {"sprite", "Sprite"},
                  {"colour", "Colour"}};
    Card card = {{{ENTRY_NAME, "Name", NONE}}, 1};
    for (size_t i = 0; i < COUNT(picked); i++) {
        const uint32_t setting = model_find_key(model, kind, picked[i].key);
        if (setting != NONE && !model->rows[setting].statement) {
            card.entries[card.count++] = (Entry){ENTRY_PICKED, picked[i].label, setting};
        }
    }
    if (model_likeness(model, kind) != LIKE_FOOD) {
        card.entries[card.count++] = (Entry){ENTRY_RULES, "Rules", NONE};
    }
    return card;
}

static ValueText entry_text(const Setup *setup, uint32_t kind, Entry entry) {
    const Model *model = setup->model;
    ValueText text = {""};
    if (entry.type == ENTRY_PICKED) {
        return value_text(setup_row(setup, entry.setting), setup_value(setup, entry.setting));
    }
    if (entry.type == ENTRY_NAME) {
        print_to(text.text, sizeof text.text, "%s", model_kind_name(model, kind));
        return text;
    }
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        const Statement *statement = &model->declaration.statements[i];
        if (model->stated[i].kind == kind && statement->type != STATEMENT_INHERIT) {
            append_to(text.text, sizeof text.text, "%s%s", *text.text ? ", " : "", statement->name);
        }
    }
    return *text.text ? text : (ValueText){"add one"};
}

static void draw_heading(const World *world, uint32_t kind, Canvas *canvas, Rect line) {
    const Model *model = world->model;
    const Style accent = ink(canvas, INK_ACCENT);
    canvas_fill(canvas, line, U'─', ink(canvas, INK_FAINT));
    if (kind < model->species_count) {
        char count[NAME_TEXT];
        print_to(count, sizeof count, " %u alive", world->populations[kind].count);
        line = text_right(canvas, line, count, ink(canvas, INK_QUIET));
    }
    line = text_put(canvas, line, "← ", accent);
    line = text_put(canvas, line, model_kind_plural(model, kind),
                    kind_marker(&canvas->look, world, kind).style);
    text_put(canvas, line, " → ", accent);
}

void card_draw(const Menu *menu, const Scene *scene, uint32_t kind, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Card card = card_of(world->model, kind);
    const bool animal = kind < world->model->species_count;
    Rect list = menu->list;
    draw_heading(world, kind, canvas, (Rect){list.x, list.y - 1, list.width, 1});
    if (animal && list.width >= NARROWEST_ENTRIES + PICTURE_WIDTH) {
        list.width -= PICTURE_WIDTH;
        draw_likeness(canvas, (Rect){list.x + list.width, list.y, PICTURE_WIDTH, list.height},
                      species_sprite_name(world, kind),
                      kind_marker(&canvas->look, world, kind).style);
    }
    for (int32_t i = menu->scroll; i < MIN(card.count, menu->scroll + list.height); i++) {
        const Rect line = rect_line(list, i - menu->scroll, 0);
        const bool selected = i == menu->selected;
        const Style style = selected ? reversed(ink(canvas, INK_ACCENT)) : ink(canvas, INK_TEXT);
        canvas_fill(canvas, line, ' ', style);
        text_put(canvas, rect_line(line, 0, 1), card.entries[i].label,
                 selected ? style : ink(canvas, INK_QUIET));
        text_put(canvas, rect_line(line, 0, LABEL_WIDTH + 1),
                 entry_text(&scene->session->setup, kind, card.entries[i]).text, style);
    }
    menu_draw_marks(menu, canvas);
}
