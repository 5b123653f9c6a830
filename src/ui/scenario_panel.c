#include "panel.h"
#include "play/scenario.h"

#include <string.h>

enum { NAME_WIDTH = 15 };

static int32_t scenario_count(void) {
    int32_t count = 0;
    while (builtin_scenarios[count].name) {
        count++;
    }
    return count;
}

static int32_t height(const App *app, int32_t width) {
    (void)app;
    (void)width;
    return scenario_count();
}

static void open_panel(App *app) {
    const Input *current = builtin_find(builtin_scenarios, app->session->setup.scenario);
    app->menu.selected = current ? (int32_t)(current - builtin_scenarios) : 0;
}

static void draw(App *app, Canvas *canvas, Rect inside) {
    Menu *menu = &app->menu;
    menu_scroll(menu, canvas, inside, menu->selected, scenario_count());
    for (int32_t i = 0; i < scenario_count(); i++) {
        const Rect line = rect_line(inside, i - menu->scroll, 0);
        const bool selected = i == menu->selected;
        const Style name = selected ? reversed(ink(canvas, INK_ACCENT)) : ink(canvas, INK_TEXT);
        char description[LINE_TEXT];
        scenario_describe(&builtin_scenarios[i], description, sizeof description);
        text_print(canvas, line, name, " %-*s", NAME_WIDTH - 2, builtin_scenarios[i].name);
        text_put(canvas, rect_line(line, 0, NAME_WIDTH), description,
                 ink(canvas, selected ? INK_TEXT : INK_QUIET));
    }
}

static bool handle(App *app, Gesture gesture) {
    Menu *menu = &app->menu;
    const bool clicked = gesture.key == MOUSE_CLICK && rect_holds(menu->list, gesture.x, gesture.y);
    if (clicked) {
        menu->selected = gesture.y - menu->list.y + menu->scroll;
    }
    if (!clicked && gesture.key != PRESS_ENTER) {
        return menu_handle(menu, scenario_count(), gesture);
    }
    const Input *scenario = &builtin_scenarios[menu->selected];
    app_open(app, NULL);
    app_act(app, (Action){.type = ACTION_SCENARIO, .scenario = scenario});
    return true;
}

const Panel scenario_panel = {
    .title = "Scenarios",
    .key = 'n',
    .hints = "↑↓ choose|enter start",
    .dock = DOCK_CENTRE,
    .width = 76,
    .height = height,
    .open = open_panel,
    .draw = draw,
    .handle = handle,
};
