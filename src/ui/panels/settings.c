#include "play/setup/scenario.h"
#include "ui/editor.h"
#include "widgets.h"

#include <string.h>

enum { KEY_WIDTH = 22, VALUE_WIDTH = 11, HELP_LINES = 3, SLIDER_NOTCHES = 40 };

typedef struct {
    Menu menu;
    Editor editor;
    Setup baseline; /* what it compares with */
} SettingsPanel;

static const Setup *setup_of(const Scene *scene) {
    return &scene->session->setup;
}

static bool starts_section(const Setup *setup, uint32_t index) {
    return index == 0 ||
           !setting_same_section(setup_row(setup, index), setup_row(setup, index - 1));
}

/* Each section takes one more line, for its heading. */
static int32_t line_of(const Setup *setup, uint32_t index) {
    int32_t line = (int32_t)index;
    for (uint32_t i = 0; i <= index; i++) {
        line += starts_section(setup, i);
    }
    return line;
}

static Rect slider_in(Rect line) {
    return (Rect){line.x + KEY_WIDTH, line.y, MAX(line.width - KEY_WIDTH - VALUE_WIDTH, 0), 1};
}

/* The step of an arrow key: 1, 2 or 5 times a power of ten. */
static double notch(const Setting *row) {
    const double rough = MAX((row->slider - row->min) / SLIDER_NOTCHES, 1e-6);
    const double power = pow(10, floor(log10(rough) + 1e-9));
    const double size = rough >= 5 * power ? 5 * power : power * (1 + (rough >= 2 * power));
    return row->type == SETTING_REAL ? size : MAX(size, 1);
}

static void change(SettingsPanel *panel, Scene *scene, double value) {
    const Setting *row = setup_row(setup_of(scene), (uint32_t)panel->menu.selected);
    value = CLAMP(value, row->min, row->max);
    if (value != setup_value(setup_of(scene), (uint32_t)panel->menu.selected).number) {
        scene_set(scene, row, value);
    }
}

static void change_to_notch(SettingsPanel *panel, Scene *scene, const Setting *row,
                            double notches) {
    const double size = notch(row);
    /* Dividing by a whole number gives the double nearest to the decimal that is meant. */
    change(panel, scene, size < 1 ? notches / round(1 / size) : notches * size);
}

static void nudge(SettingsPanel *panel, Scene *scene, const Setting *row, double value,
                  int32_t direction) {
    const double at = value / notch(row);
    if (row->type == SETTING_CHOICE) {
        change(panel, scene, fmod(value + direction + row->max + 1, row->max + 1));
    } else {
        change_to_notch(panel, scene, row,
                        direction > 0 ? floor(at + 1e-9) + 1 : ceil(at - 1e-9) - 1);
    }
}

static void draw_row(const SettingsPanel *panel, const Scene *scene, Canvas *canvas, Rect line,
                     uint32_t index) {
    const Setting *row = setup_row(setup_of(scene), index);
    const double value = setup_value(setup_of(scene), index).number;
    const bool selected = (int32_t)index == panel->menu.selected;
    const bool changed = value != setup_value(&panel->baseline, index).number;
    const Style plain = ink(canvas, changed ? INK_ALERT : INK_TEXT);
    text_put(canvas, line, changed ? "•" : " ", plain);
    text_print(canvas, rect_line(line, 0, 1), selected ? reversed(ink(canvas, INK_ACCENT)) : plain,
               " %-*s", KEY_WIDTH - 3, setting_key(row));
    if (selected && panel->editor.active) {
        editor_draw(&panel->editor, canvas, rect_line(line, 0, KEY_WIDTH), ink(canvas, INK_STRONG));
        return;
    }
    if (row->type != SETTING_CHOICE && row->slider > 0) {
        draw_gauge(canvas, slider_in(line), (value - row->min) / (row->slider - row->min),
                   ink(canvas, selected ? INK_ACCENT : INK_QUIET));
    }
    text_right(canvas, rect_line(line, 0, KEY_WIDTH), setting_text(row, value).text, plain);
}

static void draw_help(const SettingsPanel *panel, const Scene *scene, Canvas *canvas, Rect rect) {
    const uint32_t index = (uint32_t)panel->menu.selected;
    const Setting *row = setup_row(setup_of(scene), index);
    canvas_fill(canvas, rect_line(rect, 0, 0), U'─', ink(canvas, INK_FAINT));
    text_print(canvas, rect_line(rect, 0, 1), ink(canvas, INK_QUIET), " %s ", row->name);
    text_put(canvas, rect_line(rect, 1, 0), row->help, ink(canvas, INK_TEXT));
    const bool waiting = session_waits(scene->session, index);
    Rect line = rect_line(rect, 2, 0);
    if (row->at_restart) {
        line = text_right(canvas, line, waiting ? " press r to apply" : " acts at restart",
                          ink(canvas, waiting ? INK_ALERT : INK_QUIET));
    }
    text_print(canvas, line, ink(canvas, INK_QUIET), "%s %s", setting_range(row).text,
               row->unit ? row->unit : "");
}

static void lay_out(void *state, const Scene *scene, Rect inside) {
    const Setup *setup = setup_of(scene);
    Menu *menu = &((SettingsPanel *)state)->menu;
    inside.height -= HELP_LINES;
    menu_scroll(menu, inside, line_of(setup, (uint32_t)menu->selected),
                line_of(setup, setup_size(setup) - 1) + 1);
}

static bool typing(const void *state) {
    return ((const SettingsPanel *)state)->editor.active;
}

static void draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside UNUSED) {
    const SettingsPanel *panel = state;
    const Setup *setup = setup_of(scene);
    const uint32_t size = setup_size(setup);
    const Menu *menu = &panel->menu;
    const Rect list = menu->list;
    menu_draw_marks(menu, canvas);
    int32_t line = -menu->scroll;
    for (uint32_t i = 0; i < size && line < list.height; i++, line++) {
        if (starts_section(setup, i)) {
            const char *name = setup_row(setup, i)->name;
            text_print(canvas, rect_line(list, line++, 0), ink(canvas, INK_STRONG), "%.*s",
                       (int)strcspn(name, "."), name);
        }
        if (line >= 0 && line < list.height) {
            draw_row(panel, scene, canvas, rect_line(list, line, 0), i);
        }
    }
    draw_help(panel, scene, canvas, (Rect){list.x, list.y + list.height, list.width, HELP_LINES});
}

static void refresh(void *state, const Scene *scene) {
    SettingsPanel *panel = state;
    panel->baseline = scenario_baseline(setup_of(scene));
    panel->menu.selected = MIN(panel->menu.selected, (int32_t)setup_size(setup_of(scene)) - 1);
}

static void handle_typing(SettingsPanel *panel, Scene *scene, const Setting *row, Gesture gesture) {
    double value = 0;
    Error error;
    if (gesture.key == PRESS_ESCAPE) {
        panel->editor.active = false;
    } else if (gesture.key != PRESS_ENTER) {
        editor_handle(&panel->editor, gesture);
    } else if (setting_parse(row, text_trim(panel->editor.text), &value, &error)) {
        panel->editor.active = !scene_set(scene, row, value);
    } else {
        editor_start(&panel->editor, "");
        scene_notify(scene, "%s", error.text);
    }
}

static bool handle_mouse(SettingsPanel *panel, Scene *scene, Gesture gesture) {
    const Setup *setup = setup_of(scene);
    Menu *menu = &panel->menu;
    const int32_t line = gesture.y - menu->list.y + menu->scroll;
    if (!rect_holds(menu->list, gesture.x, gesture.y)) {
        return false;
    }
    for (uint32_t i = 0; gesture.key == MOUSE_CLICK && i < setup_size(setup); i++) {
        menu->selected = line_of(setup, i) == line ? (int32_t)i : menu->selected;
    }
    const uint32_t index = (uint32_t)menu->selected;
    const Setting *row = setup_row(setup, index);
    const Rect slider = slider_in(menu->list);
    const int32_t along = gesture.x - slider.x + 1;
    if (line_of(setup, index) != line || along < 0) {
        return true;
    }
    if (row->type == SETTING_CHOICE && gesture.key == MOUSE_CLICK) {
        nudge(panel, scene, row, setup_value(setup, index).number, 1);
    } else if (row->type != SETTING_CHOICE && row->slider > 0 && along <= slider.width) {
        const double value = row->min + (row->slider - row->min) * along / MAX(slider.width, 1);
        change_to_notch(panel, scene, row, round(value / notch(row)));
    }
    return true;
}

/* Twice over, because a start cannot come down before its cap has gone up, or the reverse. */
static void reset_all(SettingsPanel *panel, Scene *scene) {
    const SettingTable *table = &scene_model(scene)->settings;
    for (uint32_t i = 0; i < 2 * table->count; i++) {
        const uint32_t index = i % table->count;
        if (setup_of(scene)->settings.values[index] != panel->baseline.settings.values[index]) {
            *scene->notice.text = '\0';
            scene_set(scene, &table->rows[index], panel->baseline.settings.values[index]);
        }
    }
}

static void next_section(SettingsPanel *panel, Scene *scene, int32_t direction) {
    const int32_t size = (int32_t)setup_size(setup_of(scene));
    do {
        panel->menu.selected = (panel->menu.selected + direction + size) % size;
    } while (!starts_section(setup_of(scene), (uint32_t)panel->menu.selected));
}

static bool handle(void *state, Scene *scene, Gesture gesture) {
    SettingsPanel *panel = state;
    const uint32_t index = (uint32_t)panel->menu.selected;
    const Setting *row = setup_row(setup_of(scene), index);
    const uint32_t key = gesture.key;
    const bool choice = row->type == SETTING_CHOICE;
    if (panel->editor.active) {
        handle_typing(panel, scene, row, gesture);
    } else if (key == PRESS_LEFT || key == 'h') {
        nudge(panel, scene, row, setup_value(setup_of(scene), index).number, -1);
    } else if (key == PRESS_RIGHT || key == 'l' || (key == PRESS_ENTER && choice)) {
        nudge(panel, scene, row, setup_value(setup_of(scene), index).number, 1);
    } else if (key == PRESS_ENTER || (!choice && ((key >= '0' && key <= '9') || key == '.'))) {
        editor_start(&panel->editor, "");
        editor_handle(&panel->editor, gesture);
    } else if (key == 'd' || key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        change(panel, scene, setup_value(&panel->baseline, index).number);
    } else if (key == 'D') {
        reset_all(panel, scene);
    } else if (key == PRESS_TAB || key == PRESS_BACK_TAB) {
        next_section(panel, scene, key == PRESS_TAB ? 1 : -1);
    } else if (key == MOUSE_CLICK || key == MOUSE_DRAG) {
        return handle_mouse(panel, scene, gesture);
    } else {
        return menu_handle(&panel->menu, (int32_t)setup_size(setup_of(scene)), gesture);
    }
    return true;
}

const Panel settings_panel = {
    .title = "Settings",
    .key = 's',
    .hints = "↑↓ choose|←→ adjust|0-9 type|d reset|D all|tab section|r restart",
    .dock = DOCK_SIDE,
    .width = 50,
    .refresh = refresh,
    .state_size = sizeof(SettingsPanel),
    .lay_out = lay_out,
    .typing = typing,
    .draw = draw,
    .handle = handle,
};
