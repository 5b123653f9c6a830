/* The scenarios, and under them the automatic saves. */
#include "play/session/autosave.h"
#include "play/setup/scenario.h"
#include "widgets.h"

#include <stdlib.h>

enum { NAME_WIDTH = 15 };

typedef struct {
    Menu menu;
    AutosaveFiles saves; /* as they were when it opened */
    AutosaveLabel *labels;
} Chooser;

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

static int32_t choice_count(const Chooser *chooser) {
    return scenario_count() + (int32_t)chooser->saves.count;
}

static int32_t line_count(const Chooser *chooser) {
    return line_of(choice_count(chooser) - 1) + 1;
}

static int32_t height(const void *state, const Scene *scene UNUSED, int32_t width UNUSED) {
    return line_count(state);
}

static void close_panel(void *state) {
    Chooser *chooser = state;
    autosave_list_free(&chooser->saves);
    free(chooser->labels);
}

static void refresh(void *state, const Scene *scene) {
    Chooser *chooser = state;
    const Input *current = builtin_find(builtin_scenarios, scene->session->setup.scenario);
    close_panel(chooser);
    chooser->menu.selected = current ? (int32_t)(current - builtin_scenarios) : 0;
    chooser->saves = scene->options.recording ? chooser->saves : autosave_list();
    chooser->labels = allocate(chooser->saves.count, sizeof *chooser->labels);
    for (uint32_t i = 0; i < chooser->saves.count; i++) {
        chooser->labels[i] = autosave_describe(chooser->saves.files[i].path);
    }
}

static void lay_out(void *state, const Scene *scene UNUSED, Rect inside) {
    Chooser *chooser = state;
    menu_scroll(&chooser->menu, inside, line_of(chooser->menu.selected), line_count(chooser));
}

static void draw_choice(const Chooser *chooser, Canvas *canvas, int32_t choice, const char *name,
                        const char *description) {
    const Rect line = rect_line(chooser->menu.list, line_of(choice) - chooser->menu.scroll, 0);
    const bool selected = choice == chooser->menu.selected;
    text_print(canvas, line, selected ? reversed(ink(canvas, INK_ACCENT)) : ink(canvas, INK_TEXT),
               " %-*s", NAME_WIDTH - 2, name);
    text_put(canvas, rect_line(line, 0, NAME_WIDTH), description,
             ink(canvas, selected ? INK_TEXT : INK_QUIET));
}

static void draw(const void *state, const Scene *scene UNUSED, Canvas *canvas, Rect inside) {
    const Chooser *chooser = state;
    const Menu *menu = &chooser->menu;
    const int32_t scenarios = scenario_count();
    menu_draw_marks(menu, canvas);
    for (int32_t i = 0; i < scenarios; i++) {
        char description[LINE_TEXT];
        scenario_describe(&builtin_scenarios[i], description, sizeof description);
        draw_choice(chooser, canvas, i, builtin_scenarios[i].name, description);
    }
    text_put(canvas, rect_line(inside, scenarios - menu->scroll, 0), "Automatic saves",
             ink(canvas, INK_STRONG));
    for (int32_t i = 0; i < (int32_t)chooser->saves.count; i++) {
        const AutosaveLabel *label = &chooser->labels[i];
        draw_choice(chooser, canvas, scenarios + i, label->written, label->summary);
    }
}

static void choose(const Chooser *chooser, Scene *scene, int32_t choice) {
    Action action = {.type = choice < scenario_count() ? ACTION_SCENARIO : ACTION_LOAD};
    if (action.type == ACTION_SCENARIO) {
        action.scenario = &builtin_scenarios[choice];
    } else {
        print_to(action.path.text, sizeof action.path.text, "%s",
                 chooser->saves.files[choice - scenario_count()].path);
    }
    scene_show_panel(scene, PANEL_NONE);
    scene_act(scene, action);
}

static bool handle(void *state, Scene *scene, Gesture gesture) {
    Chooser *chooser = state;
    const Menu *menu = &chooser->menu;
    const int32_t line = gesture.y - menu->list.y + menu->scroll;
    if (gesture.key == PRESS_ENTER) {
        choose(chooser, scene, menu->selected);
    } else if (gesture.key != MOUSE_CLICK || !rect_holds(menu->list, gesture.x, gesture.y)) {
        return menu_handle(&chooser->menu, choice_count(chooser), gesture);
    } else if (line != scenario_count() && line < line_count(chooser)) {
        choose(chooser, scene, line - (line > scenario_count()));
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
    .refresh = refresh,
    .state_size = sizeof(Chooser),
    .lay_out = lay_out,
    .close = close_panel,
    .draw = draw,
    .handle = handle,
};
