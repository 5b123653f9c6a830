#include "play/setup/scenario.h"
#include "setting_pages.h"
#include "ui/editor.h"
#include "widgets.h"

#include <string.h>

enum { KEY_WIDTH = 23, VALUE_WIDTH = 9, TAB_LINES = 2, HELP_LINES = 3, SLIDER_NOTCHES = 40 };

typedef struct {
    Menu menu;
    int32_t page;
    SettingPage list; /* as it was when the page was turned to, so that no row moves away */
    Editor editor;
    Setup baseline; /* what it compares with */
} SettingsPanel;

static const Setup *setup_of(const Scene *scene) {
    return &scene->session->setup;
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

static uint32_t chosen_index(const SettingsPanel *panel) {
    return panel->list.rows[panel->menu.selected];
}

static bool change(Scene *scene, uint32_t index, Value value) {
    const Setting *row = setup_row(setup_of(scene), index);
    return (value_equal(value, setup_value(setup_of(scene), index)) && !value.contents) ||
           scene_act(scene, action_set(row, value));
}

static void change_to_notch(Scene *scene, uint32_t index, double notches) {
    const Setting *row = setup_row(setup_of(scene), index);
    const double size = notch(row);
    /* Dividing by a whole number gives the double nearest to the decimal that is meant. */
    const double value = size < 1 ? notches / round(1 / size) : notches * size;
    change(scene, index, (Value){.number = CLAMP(value, row->min, row->max)});
}

static bool is_typed(const Setting *row) {
    return setting_is_text(row) || row->syntax;
}

static bool has_slider(const Setting *row) {
    return row->type < SETTING_CHOICE && row->slider > 0;
}

static void nudge(SettingsPanel *panel, Scene *scene, int32_t direction) {
    const uint32_t index = chosen_index(panel);
    const Setting *row = setup_row(setup_of(scene), index);
    const Value value = setup_value(setup_of(scene), index);
    const double at = (isinf(value.number) ? row->slider : value.number) / notch(row);
    if (is_typed(row)) {
        editor_start(&panel->editor,
                     value_equal(value, (Value){0}) || row->syntax ? "" : value.text);
    } else if (row->type == SETTING_CHOICE) {
        change(scene, index,
               (Value){.number = fmod(value.number + direction + row->max + 1, row->max + 1)});
    } else {
        change_to_notch(scene, index, direction > 0 ? floor(at + 1e-9) + 1 : ceil(at - 1e-9) - 1);
    }
}

static void draw_row(const SettingsPanel *panel, const Scene *scene, Canvas *canvas, Rect line,
                     uint32_t index) {
    const Setting *row = setup_row(setup_of(scene), index);
    const Value value = setup_value(setup_of(scene), index);
    const bool selected = index == chosen_index(panel);
    const bool changed = setup_differs(setup_of(scene), &panel->baseline, index);
    const bool idle = setting_idle(setup_of(scene), index);
    const Style plain = ink(canvas, changed ? INK_ALERT : (idle ? INK_FAINT : INK_TEXT));
    const Rect label = {line.x + 1, line.y, KEY_WIDTH - 2, 1};
    const Style style = selected ? reversed(ink(canvas, INK_ACCENT)) : plain;
    text_put(canvas, line, changed ? "•" : " ", plain);
    canvas_fill(canvas, label, ' ', style);
    text_put(canvas, rect_line(label, 0, 1), panel->page == 0 ? row->name : setting_key(row),
             style);
    if (selected && panel->editor.active) {
        editor_draw(&panel->editor, canvas, rect_line(line, 0, KEY_WIDTH), ink(canvas, INK_STRONG));
        return;
    }
    if (idle) {
        text_put(canvas, slider_in(line), setting_is_text(row) ? "" : "no effect",
                 ink(canvas, INK_FAINT));
    } else if (has_slider(row)) {
        draw_gauge(canvas, slider_in(line), (value.number - row->min) / (row->slider - row->min),
                   ink(canvas, selected ? INK_ACCENT : INK_QUIET));
    }
    text_right(canvas, rect_line(line, 0, KEY_WIDTH), value_text(row, value).text, plain);
}

static void draw_help(const SettingsPanel *panel, const Scene *scene, Canvas *canvas, Rect rect) {
    const uint32_t index = chosen_index(panel);
    const Setting *row = setup_row(setup_of(scene), index);
    const char *idle = setting_idle(setup_of(scene), index);
    canvas_fill(canvas, rect_line(rect, 0, 0), U'─', ink(canvas, INK_FAINT));
    text_print(canvas, rect_line(rect, 0, 1), ink(canvas, INK_QUIET), " %s ", row->name);
    text_put(canvas, rect_line(rect, 1, 0), row->help, ink(canvas, INK_TEXT));
    const bool waiting = session_waits(scene->session, index);
    Rect line = rect_line(rect, 2, 0);
    if (idle) {
        text_print(canvas, line, ink(canvas, INK_ALERT), "No effect, as %s", idle);
        return;
    }
    if (row->at_restart) {
        line = text_right(canvas, line, waiting ? " press r to apply" : " acts at restart",
                          ink(canvas, waiting ? INK_ALERT : INK_QUIET));
    }
    text_print(canvas, line, ink(canvas, INK_QUIET), "%s %s", setting_range(row).text,
               row->unit ? row->unit : "");
}

/* The first page whose name is shown, such that the open one and the next are too. */
static int32_t first_tab(const SettingsPanel *panel, const Setup *setup) {
    int32_t first = MIN(panel->page + 1, setting_page_count(setup) - 1);
    int32_t used = text_width(setting_page_name(setup, first).text) + 2;
    while (first > 0 && ((used += text_width(setting_page_name(setup, first - 1).text) + 2) <
                             panel->menu.list.width ||
                         first > panel->page)) {
        first--;
    }
    return first;
}

static void draw_tabs(const SettingsPanel *panel, const Setup *setup, Canvas *canvas, Rect line) {
    for (int32_t page = first_tab(panel, setup); page < setting_page_count(setup) && line.width > 0;
         page++) {
        line = text_print(canvas, line,
                          page == panel->page ? reversed(ink(canvas, INK_STRONG))
                                              : ink(canvas, INK_QUIET),
                          " %s ", setting_page_name(setup, page).text);
    }
}

static void lay_out(void *state, const Scene *scene UNUSED, Rect inside) {
    SettingsPanel *panel = state;
    Rect list = rect_below(inside, inside.height > 10 ? TAB_LINES : 1);
    list.height -= HELP_LINES;
    menu_scroll(&panel->menu, list, panel->menu.selected, panel->list.count);
}

static bool typing(const void *state) {
    return ((const SettingsPanel *)state)->editor.active;
}

static void draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside) {
    const SettingsPanel *panel = state;
    const Menu *menu = &panel->menu;
    const Rect list = menu->list;
    draw_tabs(panel, setup_of(scene), canvas, rect_line(inside, 0, 0));
    menu_draw_marks(menu, canvas);
    for (int32_t i = menu->scroll; i < MIN(panel->list.count, menu->scroll + list.height); i++) {
        draw_row(panel, scene, canvas, rect_line(list, i - menu->scroll, 0), panel->list.rows[i]);
    }
    draw_help(panel, scene, canvas, (Rect){list.x, list.y + list.height, list.width, HELP_LINES});
}

static void turn_to(SettingsPanel *panel, const Scene *scene, int32_t page, int32_t row) {
    const int32_t pages = setting_page_count(setup_of(scene));
    panel->page = (page + pages) % pages;
    panel->list = setting_page(setup_of(scene), panel->page);
    panel->menu.selected = MIN(row, panel->list.count - 1);
}

static void refresh(void *state, const Scene *scene) {
    SettingsPanel *panel = state;
    const bool same_model = panel->baseline.model == setup_of(scene)->model;
    if (builtin_find(builtin_scenarios, setup_of(scene)->scenario)) {
        panel->baseline = scenario_baseline(setup_of(scene));
    } else if (!same_model) { /* a world of the user's own has no scenario to differ from */
        panel->baseline = *setup_of(scene);
    }
    if (!same_model) {
        turn_to(panel, scene, 0, 0);
    }
}

static void handle_typing(SettingsPanel *panel, Scene *scene, const Setting *row, Gesture gesture) {
    Value value;
    Error error;
    maps_forget_paths();
    if (gesture.key == PRESS_ESCAPE) {
        panel->editor.active = false;
    } else if (gesture.key != PRESS_ENTER) {
        editor_handle(&panel->editor, gesture);
    } else if (value_read(row, text_trim(panel->editor.text), "", &value, &error)) {
        panel->editor.active = !change(scene, chosen_index(panel), value);
        if (!panel->editor.active) {
            scene_notify(scene, "%s", thousands_doubt(row, panel->editor.text).text);
        }
    } else {
        if (!is_typed(row)) {
            editor_start(&panel->editor, "");
        }
        scene_notify(scene, "%s", error.text);
    }
}

static void click_tab(SettingsPanel *panel, const Scene *scene, int32_t x) {
    for (int32_t page = first_tab(panel, setup_of(scene));
         page < setting_page_count(setup_of(scene)); page++) {
        x -= text_width(setting_page_name(setup_of(scene), page).text) + 2;
        if (x < 0) {
            turn_to(panel, scene, page, 0);
            return;
        }
    }
}

static bool handle_mouse(SettingsPanel *panel, Scene *scene, Gesture gesture) {
    Menu *menu = &panel->menu;
    const int32_t line = gesture.y - menu->list.y + menu->scroll;
    if (gesture.key == MOUSE_CLICK && gesture.y == scene->layout.panel.y + 1) {
        click_tab(panel, scene, gesture.x - menu->list.x);
        return true;
    }
    if (!rect_holds(menu->list, gesture.x, gesture.y)) {
        return false;
    }
    menu->selected = gesture.key == MOUSE_CLICK && line < panel->list.count ? line : menu->selected;
    const Setting *row = setup_row(setup_of(scene), chosen_index(panel));
    const Rect slider = slider_in(menu->list);
    const int32_t along = gesture.x - slider.x + 1;
    if (menu->selected != line || along < 0) {
        return true;
    }
    if (has_slider(row) && along <= slider.width) {
        const double value = row->min + (row->slider - row->min) * along / MAX(slider.width, 1);
        change_to_notch(scene, chosen_index(panel), round(value / notch(row)));
    } else if ((row->type == SETTING_CHOICE || is_typed(row)) && gesture.key == MOUSE_CLICK) {
        nudge(panel, scene, 1);
    }
    return true;
}

/* Twice over, because a start cannot come down before its cap has gone up, or the reverse. */
static void reset_all(SettingsPanel *panel, Scene *scene) {
    const uint32_t count = scene_model(scene)->settings.count;
    for (uint32_t i = 0; i < 2 * count; i++) {
        if (setup_differs(setup_of(scene), &panel->baseline, i % count)) {
            *scene->notice.text = '\0';
            change(scene, i % count, setup_value(&panel->baseline, i % count));
        }
    }
}

/* Moving past the end of a page turns it. */
static bool move(SettingsPanel *panel, const Scene *scene, Gesture gesture) {
    const uint32_t key = gesture.key;
    const bool at_end = panel->menu.selected == panel->list.count - 1;
    if (key == PRESS_TAB || (at_end && (key == PRESS_DOWN || key == 'j'))) {
        turn_to(panel, scene, panel->page + 1, 0);
    } else if (key == PRESS_BACK_TAB ||
               (panel->menu.selected == 0 && panel->page > 0 && (key == PRESS_UP || key == 'k'))) {
        turn_to(panel, scene, panel->page - 1, key == PRESS_BACK_TAB ? 0 : PAGE_ROWS_MAX);
    } else {
        return menu_handle(&panel->menu, panel->list.count, gesture);
    }
    return true;
}

static bool handle(void *state, Scene *scene, Gesture gesture) {
    SettingsPanel *panel = state;
    const Setting *row = setup_row(setup_of(scene), chosen_index(panel));
    const uint32_t key = gesture.key;
    const bool number = row->type != SETTING_CHOICE && !is_typed(row);
    if (panel->editor.active) {
        handle_typing(panel, scene, row, gesture);
    } else if (gesture_arrow(gesture).x < 0) {
        nudge(panel, scene, -1);
    } else if (gesture_arrow(gesture).x > 0 || (key == PRESS_ENTER && !number)) {
        nudge(panel, scene, 1);
    } else if (number && (key == PRESS_ENTER || (key >= '0' && key <= '9') || key == '.')) {
        editor_start(&panel->editor, "");
        editor_handle(&panel->editor, gesture);
    } else if (key == 'd' || key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        change(scene, chosen_index(panel), setup_value(&panel->baseline, chosen_index(panel)));
    } else if (key == 'D') {
        reset_all(panel, scene);
    } else {
        return key == MOUSE_CLICK || key == MOUSE_DRAG ? handle_mouse(panel, scene, gesture)
                                                       : move(panel, scene, gesture);
    }
    return true;
}

const Panel settings_panel = {
    .title = "Settings",
    .key = 's',
    .hints = "↑↓ choose|←→ adjust|tab section|0-9 type|d reset|D all|r restart",
    .dock = DOCK_SIDE,
    .width = 50,
    .refresh = refresh,
    .state_size = sizeof(SettingsPanel),
    .lay_out = lay_out,
    .typing = typing,
    .draw = draw,
    .handle = handle,
};
