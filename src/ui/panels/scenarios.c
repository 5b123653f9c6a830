/* The scenarios, and under them the automatic saves. */
#include "panel.h"
#include "play/setup/scenario.h"

enum { NAME_WIDTH = 15 };

static int32_t scenario_count(void) {
    int32_t count = 0;
    while (builtin_scenarios[count].name) {
        count++;
    }
    return count;
}

/* The saves have a heading. */
static int32_t line_of(int32_t choice) {
    return choice + (choice >= scenario_count());
}

static int32_t choice_count(const App *app) {
    return scenario_count() + app->autosaves.count;
}

static int32_t height(const App *app, int32_t width) {
    (void)width;
    return line_of(choice_count(app) - 1) + 1;
}

static void open_panel(App *app) {
    AutosaveList *autosaves = &app->autosaves;
    app->menu.selected = (int32_t)(builtin_find(builtin_scenarios, app->session->setup.scenario) -
                                   builtin_scenarios);
    autosave_list_free(&autosaves->list);
    autosaves->list = app->options.recording ? autosaves->list : autosave_list();
    autosaves->count = (int32_t)autosaves->list.count;
    autosaves->labels =
        reallocate(autosaves->labels, autosaves->list.count, sizeof *autosaves->labels);
    for (int32_t i = 0; i < autosaves->count; i++) {
        autosaves->labels[i] = autosave_describe(autosaves->list.files[i].path);
    }
}

static void draw_choice(const App *app, Canvas *canvas, int32_t choice, const char *name,
                        const char *description) {
    const Rect line = rect_line(app->menu.list, line_of(choice) - app->menu.scroll, 0);
    const bool selected = choice == app->menu.selected;
    text_print(canvas, line, selected ? reversed(ink(canvas, INK_ACCENT)) : ink(canvas, INK_TEXT),
               " %-*s", NAME_WIDTH - 2, name);
    text_put(canvas, rect_line(line, 0, NAME_WIDTH), description,
             ink(canvas, selected ? INK_TEXT : INK_QUIET));
}

static void draw(App *app, Canvas *canvas, Rect inside) {
    Menu *menu = &app->menu;
    const int32_t scenarios = scenario_count();
    menu_scroll(menu, canvas, inside, line_of(menu->selected), height(app, 0));
    for (int32_t i = 0; i < scenarios; i++) {
        char description[LINE_TEXT];
        scenario_describe(&builtin_scenarios[i], description, sizeof description);
        draw_choice(app, canvas, i, builtin_scenarios[i].name, description);
    }
    text_put(canvas, rect_line(inside, scenarios - menu->scroll, 0), "Automatic saves",
             ink(canvas, INK_STRONG));
    for (int32_t i = 0; i < app->autosaves.count; i++) {
        const AutosaveLabel *label = &app->autosaves.labels[i];
        draw_choice(app, canvas, scenarios + i, label->written, label->summary);
    }
}

static void choose(App *app, int32_t choice) {
    Action action = {.type = choice < scenario_count() ? ACTION_SCENARIO : ACTION_LOAD};
    if (action.type == ACTION_SCENARIO) {
        action.scenario = &builtin_scenarios[choice];
    } else {
        print_to(action.text, sizeof action.text, "%s",
                 app->autosaves.list.files[choice - scenario_count()].path);
    }
    app_open(app, NULL);
    app_act(app, action);
}

static bool handle(App *app, Gesture gesture) {
    const Menu *menu = &app->menu;
    const int32_t line = gesture.y - menu->list.y + menu->scroll;
    if (gesture.key == PRESS_ENTER) {
        choose(app, menu->selected);
    } else if (gesture.key != MOUSE_CLICK || !rect_holds(menu->list, gesture.x, gesture.y)) {
        return menu_handle(&app->menu, choice_count(app), gesture);
    } else if (line != scenario_count() && line < height(app, 0)) {
        choose(app, line - (line > scenario_count()));
    }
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
