#include "formula_row.h"
#include "play/setup/scenario.h"
#include "setting_pages.h"
#include "ui/editor.h"
#include "widgets.h"

#include <string.h>

enum {
    SECTION_WIDTH = 9,
    LABEL_WIDTH = 26,
    VALUE_WIDTH = 9,
    TAB_LINES = 2,
    HELP_LINES = 3,
    SLIDER_NOTCHES = 40,
};

typedef struct {
    Menu menu;
    int32_t page;
    SettingPage list; /* as it was when the page was turned to, so that no row moves away */
    Editor editor;
    int32_t help_lines; /* enough for any formula on the page */
    Setup baseline;     /* what it compares with */
} SettingsPanel;

static const Setup *setup_of(const Scene *scene) {
    return &scene->session->setup;
}

/* The parts of a row. `value` includes the slider's room, which a text may need. */
typedef struct {
    Rect section, label, slider, value;
} Columns;

/* The first page mixes sections, so it names them. */
static Columns columns_of(const SettingsPanel *panel, Rect line) {
    const int32_t section = panel->page == 0 ? MIN(SECTION_WIDTH, line.width / 5) : 0;
    const int32_t label = CLAMP(line.width - section - VALUE_WIDTH - 1, 0, LABEL_WIDTH);
    const Rect value = rect_line(line, 0, section + label + 1);
    return (Columns){{line.x, line.y, section, 1},
                     {line.x + section, line.y, label, 1},
                     {value.x, line.y, MAX(value.width - VALUE_WIDTH, 0), 1},
                     value};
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
    if (setting_holds_formula(setup_of(scene), index)) {
        editor_start(&panel->editor, value.text);
    } else if (is_typed(row)) {
        editor_start(&panel->editor,
                     value_equal(value, (Value){0}) || row->syntax ? "" : value.text);
    } else if (row->type == SETTING_CHOICE) {
        change(scene, index,
               (Value){.number = fmod(value.number + direction + row->max + 1, row->max + 1)});
    } else {
        change_to_notch(scene, index, direction > 0 ? floor(at + 1e-9) + 1 : ceil(at - 1e-9) - 1);
    }
}

/* With its unit where that fits. A long text keeps its start. */
static void draw_value(Canvas *canvas, Rect rect, const Setting *row, Value value, Style style) {
    char text[LINE_TEXT];
    print_to(text, sizeof text, "%s", value_text(row, value).text);
    if (row->unit && isfinite(value.number) && strchr("s/", *row->unit) &&
        text_width(text) + text_width(row->unit) + 1 < VALUE_WIDTH) {
        append_to(text, sizeof text, "%s%s", *row->unit == '/' ? "" : " ", row->unit);
    }
    text_put(canvas, rect_line(rect, 0, MAX(rect.width - text_width(text), 0)), text, style);
}

static void draw_row(const SettingsPanel *panel, const Scene *scene, Canvas *canvas, Rect line,
                     int32_t place) {
    const Setup *setup = setup_of(scene);
    const uint32_t index = panel->list.rows[place];
    const Setting *row = setup_row(setup, index);
    const Value value = setup_value(setup, index);
    const Columns columns = columns_of(panel, line);
    const bool selected = place == panel->menu.selected;
    const bool changed = setup_differs(setup, &panel->baseline, index);
    const bool idle = setting_idle(setup, index);
    const Style plain = ink(canvas, changed ? INK_ALERT : (idle ? INK_FAINT : INK_TEXT));
    const Style style = selected ? reversed(ink(canvas, INK_ACCENT)) : plain;
    if (place == panel->menu.scroll ||
        !setting_same_section(row, setup_row(setup, panel->list.rows[place - 1]))) {
        text_print(canvas, columns.section, ink(canvas, INK_QUIET), "%.*s",
                   (int)(setting_key(row) - 1 - row->name), row->name);
    }
    text_put(canvas, columns.label, changed ? "•" : " ", plain);
    if (setting_holds_formula(setup, index) && !(selected && panel->editor.active)) {
        draw_formula_row(setup, index, canvas, rect_line(line, 0, columns.section.width + 1), style,
                         plain);
        return;
    }
    canvas_fill(canvas, rect_line(columns.label, 0, 1), ' ', style);
    text_put(canvas, rect_line(columns.label, 0, 2), row->label ? row->label : row->help, style);
    if (selected && panel->editor.active) {
        const bool wide = is_typed(row) || setting_holds_formula(setup, index) ||
                          text_width(panel->editor.text) + 2 > columns.value.width;
        editor_draw(&panel->editor, canvas, wide ? line : columns.value, ink(canvas, INK_STRONG));
        return;
    }
    if (idle) {
        text_put(canvas, columns.slider, setting_is_text(row) ? "" : "no effect",
                 ink(canvas, INK_FAINT));
    } else if (has_slider(row)) {
        draw_gauge(canvas, columns.slider, (value.number - row->min) / (row->slider - row->min),
                   ink(canvas, selected ? INK_ACCENT : INK_QUIET));
    }
    draw_value(canvas, columns.value, row, value, plain);
}

static void draw_help(const SettingsPanel *panel, const Scene *scene, Canvas *canvas, Rect rect) {
    const uint32_t index = chosen_index(panel);
    const Setting *row = setup_row(setup_of(scene), index);
    const char *idle = setting_idle(setup_of(scene), index);
    canvas_fill(canvas, rect_line(rect, 0, 0), U'─', ink(canvas, INK_FAINT));
    text_print(canvas, rect_line(rect, 0, 1), ink(canvas, INK_QUIET), " %s ", row->name);
    const bool waiting = session_waits(scene->session, index);
    const Value value = setup_value(setup_of(scene), index);
    if (setting_holds_formula(setup_of(scene), index) && !idle) {
        text_right(canvas, rect_line(rect, 0, 0), waiting ? " press r to apply" : "",
                   ink(canvas, INK_ALERT));
        draw_formula_help(setup_of(scene), index,
                          panel->editor.active ? panel->editor.text : value.text, canvas,
                          rect_below(rect, 1));
        return;
    }
    text_put(canvas, rect_line(rect, 1, 0),
             row->statement ? "One of this world's own sliders" : row->help, ink(canvas, INK_TEXT));
    Rect line = rect_line(rect, 2, 0);
    if (idle) {
        text_print(canvas, line, ink(canvas, INK_ALERT), "No effect, as %s", idle);
        return;
    }
    if (row->at_restart) {
        line = text_right(canvas, line, waiting ? " press r to apply" : " acts at restart",
                          ink(canvas, waiting ? INK_ALERT : INK_QUIET));
    }
    const Style quiet = ink(canvas, INK_QUIET);
    const char *unit = row->unit ? row->unit : "";
    if (has_slider(row) && !row->syntax && !panel->editor.active) {
        text_print(canvas, line, quiet, "Try %s to %s %s", number_text(row->min).text,
                   number_text(row->slider).text, unit);
    } else if (!panel->editor.active &&
               text_width(value_text(row, value).text) > columns_of(panel, rect).value.width) {
        text_put(canvas, line, value_text(row, value).text, quiet);
    } else {
        text_print(canvas, line, quiet, "%s %s", setting_range(row).text, unit);
    }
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
    if (first_tab(panel, setup) > 0) {
        canvas_put(canvas, line.x - 1, line.y, U'◂', ink(canvas, INK_ACCENT));
    }
    for (int32_t page = first_tab(panel, setup); page < setting_page_count(setup); page++) {
        if (page > panel->page &&
            text_width(setting_page_name(setup, page).text) + 2 > line.width) {
            canvas_put(canvas, line.x + line.width, line.y, U'▸', ink(canvas, INK_ACCENT));
            return;
        }
        line = text_print(canvas, line,
                          page == panel->page ? reversed(ink(canvas, INK_STRONG))
                                              : ink(canvas, INK_QUIET),
                          " %s ", setting_page_name(setup, page).text);
    }
}

static void lay_out(void *state, const Scene *scene, Rect inside) {
    SettingsPanel *panel = state;
    panel->help_lines = HELP_LINES;
    for (const uint32_t *row = panel->list.rows; row < panel->list.rows + panel->list.count;
         row++) {
        if (setting_holds_formula(setup_of(scene), *row)) {
            const int32_t lines = 1 + formula_help_lines(setup_of(scene), *row, inside.width);
            panel->help_lines = MAX(panel->help_lines, MIN(lines, inside.height / 2));
        }
    }
    Rect list = rect_below(inside, inside.height > 10 ? TAB_LINES : 1);
    list.height -= panel->help_lines;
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
        draw_row(panel, scene, canvas, rect_line(list, i - menu->scroll, 0), i);
    }
    draw_help(panel, scene, canvas,
              (Rect){list.x, list.y + list.height, list.width, panel->help_lines});
}

static void turn_to(SettingsPanel *panel, const Scene *scene, int32_t page, int32_t row) {
    const int32_t pages = setting_page_count(setup_of(scene));
    panel->page = (page + pages) % pages;
    panel->list = setting_page(setup_of(scene), panel->page);
    panel->menu.selected = MIN(row, panel->list.count - 1);
}

/* From the builder, that of its kind. */
static int32_t first_page(const Scene *scene) {
    const Setup *setup = setup_of(scene);
    const bool building = scene->focus.panel_before == PANEL_BUILDER;
    for (int32_t page = 1; building && page < setting_page_count(setup); page++) {
        if (strcmp(setting_page_name(setup, page).text, scene->built) == 0) {
            return page;
        }
    }
    return 0;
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
        turn_to(panel, scene, first_page(scene), 0);
    }
}

static bool set_typed(const SettingsPanel *panel, Scene *scene, Value value, Error *error) {
    const uint32_t index = chosen_index(panel);
    const Action action = action_set(setup_row(setup_of(scene), index), value);
    return (value_equal(value, setup_value(setup_of(scene), index)) && !value.contents) ||
           scene_try(scene, &action, error);
}

static void handle_typing(SettingsPanel *panel, Scene *scene, const Setting *row, Gesture gesture) {
    Value value;
    Error error;
    maps_forget_paths();
    if (gesture.key == PRESS_ESCAPE) {
        panel->editor.active = false;
    } else if (gesture.key != PRESS_ENTER) {
        editor_handle(&panel->editor, gesture);
    } else if (!value_read(row, text_trim(panel->editor.text), "", &value, &error)) {
        if (!is_typed(row) && !setting_holds_formula(setup_of(scene), chosen_index(panel))) {
            editor_start(&panel->editor, "");
        }
        scene_tell_refusal(scene, &error);
    } else if (!set_typed(panel, scene, value, &error)) {
        if (setting_holds_formula(setup_of(scene), chosen_index(panel))) {
            point_at_mistake(&panel->editor, &error);
        }
        scene_tell_refusal(scene, &error);
    } else {
        const RangeText doubt = thousands_doubt(row, panel->editor.text);
        panel->editor.active = false;
        if (*doubt.text) {
            scene_notify(scene, "%s", doubt.text);
        }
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
    const Rect slider = columns_of(panel, menu->list).slider;
    const int32_t along = gesture.x - slider.x + 1;
    if (menu->selected != line || along < 0) {
        return true;
    }
    const bool formula = setting_holds_formula(setup_of(scene), chosen_index(panel));
    if (has_slider(row) && !formula && along <= slider.width) {
        const double value = row->min + (row->slider - row->min) * along / MAX(slider.width, 1);
        change_to_notch(scene, chosen_index(panel), round(value / notch(row)));
    } else if ((row->type == SETTING_CHOICE || is_typed(row) || formula) &&
               gesture.key == MOUSE_CLICK) {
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
    const bool number = row->type != SETTING_CHOICE && !is_typed(row) &&
                        !setting_holds_formula(setup_of(scene), chosen_index(panel));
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
    .width = 57,
    .refresh = refresh,
    .state_size = sizeof(SettingsPanel),
    .lay_out = lay_out,
    .typing = typing,
    .draw = draw,
    .handle = handle,
};
