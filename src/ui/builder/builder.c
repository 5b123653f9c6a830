/* What keys and clicks do in the builder. */
#include "pages.h"
#include "picker.h"
#include "play/setup/templates.h"
#include "play/setup/tidy.h"
#include "ui/input/brush.h"

#include <string.h>

static void refresh(void *state, const Scene *scene) {
    Builder *builder = state;
    memcpy(builder->chosen, scene->built, sizeof builder->chosen);
}

static void choose_kind(Builder *builder, Scene *scene, const char *name) {
    print_to(scene->built, sizeof scene->built, "%s", name);
    print_to(builder->chosen, sizeof builder->chosen, "%s", name);
}

static bool typing(const void *state) {
    const Builder *builder = state;
    return rule_line_is_open(&builder->rules) || builder->page == PAGE_NEW_NAME ||
           builder->page == PAGE_RENAME;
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

static bool handle_kind(Builder *builder, Scene *scene, uint32_t kind, Gesture gesture) {
    const Model *model = scene_model(scene);
    const int32_t kinds = (int32_t)model_all_kinds(model);
    const int32_t entries = card_of(model, kind).count;
    const int32_t turn =
        gesture_arrow(gesture).x + (gesture.key == PRESS_TAB) - (gesture.key == PRESS_BACK_TAB);
    choose_kind(builder, scene,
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
        rule_line_open_measures(&builder->rules, scene, builder->chosen);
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
        choose_kind(builder, scene, name);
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
    .hints_now = builder_hints,
    .dock = DOCK_COLUMN,
    .width = 44,
    .state_size = sizeof(Builder),
    .refresh = refresh,
    .lay_out = builder_lay_out,
    .draw = builder_draw,
    .handle = handle,
    .typing = typing,
};
