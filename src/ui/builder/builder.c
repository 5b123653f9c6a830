/* The builder: the food web and a card for one kind, from which its other pages open. */
#include "card.h"
#include "picker.h"
#include "play/setup/templates.h"
#include "play/setup/tidy.h"
#include "rule_line.h"
#include "trouble.h"
#include "ui/charts/food_web.h"
#include "ui/input/brush.h"
#include "ui/key_help.h"

#include <string.h>

enum { KEY_LINES = 2, MESSAGE_LINES = 3, LOWEST_WEB = 4, HIGHEST_WEB = 16 };

typedef enum {
    PAGE_CARD,
    PAGE_TEMPLATES,
    PAGE_NEW_NAME,
    PAGE_RENAME,
    PAGE_PICKER,
    PAGE_REMOVE
} Page;

/* Kinds are known by name, as a script or a rewind may renumber them at any time. */
typedef struct {
    Page page;
    char chosen[KIND_NAME];
    Menu card, list;
    int32_t template;
    Editor name;
    RuleLine rules; /* covers the page while it is open */
    Error message;  /* about the last gesture */
    Rect web, note, keys;
} Builder;

/* NONE if there are no kinds to build with. */
static uint32_t chosen_kind(const Builder *builder, const Model *model) {
    if (!model->engine->web || model_all_kinds(model) == 0) {
        return NONE;
    }
    const uint32_t kind = model_kind_named(model, builder->chosen);
    return kind == NONE ? 0 : kind;
}

static Entry chosen_entry(const Builder *builder, const Model *model) {
    const Card card = card_of(model, chosen_kind(builder, model));
    return card.entries[MIN(builder->card.selected, card.count - 1)];
}

/* A page about a kind that has gone gives way to the card. */
static Page page_of(const Builder *builder, const Model *model) {
    const bool gone = model_kind_named(model, builder->chosen) == NONE ||
                      (builder->page == PAGE_PICKER && model->engine->web &&
                       chosen_entry(builder, model).type != ENTRY_PICKED);
    return builder->page >= PAGE_RENAME && gone ? PAGE_CARD : builder->page;
}

static void choose_kind(Builder *builder, const char *name) {
    print_to(builder->chosen, sizeof builder->chosen, "%s", name);
}

static int32_t list_length(const Builder *builder, const Model *model) {
    return page_of(builder, model) == PAGE_PICKER
               ? picker_count(&model->rows[chosen_entry(builder, model).setting])
               : TEMPLATES;
}

/* The web has what the card leaves, and on a low screen nothing. */
static void lay_out(void *state, const Scene *scene, Rect inside) {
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
    builder->note = (Rect){inside.x, inside.y + room, inside.width, MESSAGE_LINES};
    builder->keys = rect_below(inside, room + MESSAGE_LINES);
    builder->card.selected = MIN(builder->card.selected, entries - 1);
    builder->list.selected = CLAMP(builder->list.selected, 0, MAX(lines - 1, 0));
    menu_scroll(&builder->card,
                (Rect){inside.x, inside.y + web + 1, inside.width, MIN(room - 1, ENTRIES_MAX)},
                builder->card.selected, entries);
    const int32_t heading = room > 2 * LOWEST_WEB ? 2 : 1;
    menu_scroll(&builder->list, (Rect){inside.x, inside.y + heading, inside.width, room - heading},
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
        text_put(canvas, rect_line(body, 2, 0), "One word, for just one of them",
                 ink(canvas, INK_QUIET));
    }
}

static void draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside) {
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

static bool typing(const void *state) {
    const Builder *builder = state;
    return rule_line_is_open(&builder->rules) || builder->page == PAGE_NEW_NAME ||
           builder->page == PAGE_RENAME;
}

static const char *hints(const void *state, const Scene *scene) {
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

/* Does a line of a script. A refusal becomes the message. */
static bool obey(Builder *builder, Scene *scene, const char *line) {
    Action action;
    if (!action_parse(&action, line, &scene->session->setup, NULL, &builder->message) ||
        !scene_try(scene, &action, &builder->message)) {
        return false;
    }
    builder->message = (Error){0};
    builder->page = PAGE_CARD;
    return true;
}

static void take_water_brush(Builder *builder, Scene *scene, const char *why) {
    const Model *model = scene_model(scene);
    for (uint32_t i = 0; i < model->brush_count; i++) {
        if (model->brushes[i].type == BRUSH_PAINT && model->brushes[i].kind == WATER) {
            brush_choose(scene, i);
            scene_notify(scene, "%sDrag, or use the arrows and Enter; b goes back", why);
            return;
        }
    }
    error_set(&builder->message, "This world has no map to paint");
}

static void save(Builder *builder, Scene *scene) {
    Session *session = scene->session;
    if (tidy_save(&session->setup, session_is_painted(session) ? &session->world->terrain : NULL,
                  &builder->message)) {
        error_set(&builder->message, "Saved. To open it again: termarium %s", session->setup.file);
    }
}

static void open_entry(Builder *builder, const Scene *scene) {
    const Entry entry = chosen_entry(builder, scene_model(scene));
    if (entry.type == ENTRY_NAME) {
        builder->page = PAGE_RENAME;
        editor_start(&builder->name, builder->chosen);
    } else if (entry.type == ENTRY_RULES) {
        rule_line_open(&builder->rules, scene, builder->chosen);
    } else {
        builder->page = PAGE_PICKER;
        builder->list.selected = picker_start(scene, entry.setting);
    }
}

/* Moves the selection. Returns whether the gesture takes the selected line. */
static bool takes_line(Menu *menu, int32_t count, Gesture gesture) {
    const int32_t line = gesture.y - menu->list.y + menu->scroll;
    if (gesture.key == MOUSE_CLICK && rect_holds(menu->list, gesture.x, gesture.y) &&
        line < count) {
        menu->selected = line;
        return true;
    }
    return gesture.key == PRESS_ENTER;
}

static bool handle_kind(Builder *builder, const Scene *scene, uint32_t kind, Gesture gesture) {
    const Model *model = scene_model(scene);
    const int32_t kinds = (int32_t)model_all_kinds(model);
    const int32_t entries = card_of(model, kind).count;
    const int32_t turn =
        gesture_arrow(gesture).x + (gesture.key == PRESS_TAB) - (gesture.key == PRESS_BACK_TAB);
    choose_kind(builder,
                model_kind_name(model, (uint32_t)(((int32_t)kind + kinds + turn) % kinds)));
    if (gesture.key == 'x') {
        builder->page = PAGE_REMOVE;
    } else if (takes_line(&builder->card, entries, gesture)) {
        open_entry(builder, scene);
    } else {
        return turn != 0 || menu_handle(&builder->card, entries, gesture);
    }
    return true;
}

static bool handle_card(Builder *builder, Scene *scene, Gesture gesture) {
    const uint32_t kind = chosen_kind(builder, scene_model(scene));
    if (gesture.key == 'a') {
        builder->page = PAGE_TEMPLATES;
        builder->list.selected = 0;
    } else if (gesture.key == 'p') {
        take_water_brush(builder, scene, "");
    } else if (gesture.key == 'm') {
        rule_line_open(&builder->rules, scene, "world");
    } else if (gesture.key == 'S') {
        save(builder, scene);
    } else {
        return kind != NONE && handle_kind(builder, scene, kind, gesture);
    }
    return true;
}

static void take_template(Builder *builder, Scene *scene) {
    builder->template = builder->list.selected;
    if (templates[builder->template].needs_water &&
        !(terrain_present(&scene_world(scene)->terrain) >> WATER & 1)) {
        take_water_brush(builder, scene, "Paint a lake first. ");
    } else {
        builder->page = PAGE_NEW_NAME;
        editor_start(&builder->name, "");
    }
}

static bool handle_list(Builder *builder, Scene *scene, Gesture gesture) {
    const Model *model = scene_model(scene);
    const int32_t count = list_length(builder, model);
    if (!takes_line(&builder->list, count, gesture) && gesture.key != ' ') {
        return menu_handle(&builder->list, count, gesture);
    }
    if (builder->page == PAGE_TEMPLATES) {
        take_template(builder, scene);
        return true;
    }
    const uint32_t setting = chosen_entry(builder, model).setting;
    if (picker_choose(scene, setting, builder->list.selected, &builder->message)) {
        builder->message = (Error){0};
        builder->page = model->rows[setting].type == SETTING_LIST ? PAGE_PICKER : PAGE_CARD;
    }
    return true;
}

/* A name that is refused stays, to be mended. A new kind without one takes its template's. */
static void take_name(Builder *builder, Scene *scene) {
    const char *template = templates[builder->template].name;
    const bool renames = builder->page == PAGE_RENAME;
    Editor typed = builder->name;
    const char *name = text_trim(typed.text);
    char line[LINE_TEXT];
    if (strpbrk(name, " =;#\"'")) {
        error_set(&builder->message, "A name is one word; join two with _");
        return;
    }
    if (renames && (!*name || strcmp(name, builder->chosen) == 0)) {
        builder->page = PAGE_CARD;
        return;
    }
    name = *name ? name : template;
    print_to(line, sizeof line, renames ? "rename %s %s" : "declare %s like %s",
             renames ? builder->chosen : name, renames ? name : template);
    if (obey(builder, scene, line)) {
        choose_kind(builder, name);
        builder->card.selected = !renames;
    }
}

static void remove_kind(Builder *builder, Scene *scene) {
    char line[LINE_TEXT];
    print_to(line, sizeof line, "drop %s", builder->chosen);
    obey(builder, scene, line);
}

static bool handle(void *state, Scene *scene, Gesture gesture) {
    Builder *builder = state;
    if (!scene_model(scene)->engine->web) {
        return false;
    }
    if (rule_line_is_open(&builder->rules)) {
        rule_line_handle(&builder->rules, scene, gesture);
        return true;
    }
    builder->page = page_of(builder, scene_model(scene));
    builder->message = (Error){0};
    if (gesture.pasted && (gesture.key >= PRESS_UP || !typing(builder))) {
        return true;
    }
    if (builder->page == PAGE_CARD) {
        return handle_card(builder, scene, gesture) || gesture_is_mouse(gesture);
    }
    if (gesture.key == PRESS_ESCAPE) {
        builder->page = builder->page == PAGE_NEW_NAME ? PAGE_TEMPLATES : PAGE_CARD;
    } else if (typing(builder) && gesture.key == PRESS_ENTER) {
        take_name(builder, scene);
    } else if (typing(builder)) {
        editor_handle(&builder->name, gesture);
    } else if (builder->page != PAGE_REMOVE) {
        return handle_list(builder, scene, gesture) || gesture_is_mouse(gesture);
    } else if (gesture.key == PRESS_ENTER) {
        remove_kind(builder, scene);
    }
    return true;
}

const Panel builder_panel = {
    .title = "Build",
    .key = 'b',
    .hints_now = hints,
    .dock = DOCK_COLUMN,
    .width = 44,
    .state_size = sizeof(Builder),
    .lay_out = lay_out,
    .draw = draw,
    .handle = handle,
    .typing = typing,
};
