#include "panel.h"
#include "ui/input/bindings.h"

enum { COLUMN_WIDTH = 38, LABEL_WIDTH = 10 };

static int32_t line_count(int32_t width) {
    const int32_t columns = MAX(width / COLUMN_WIDTH, 1);
    return ((int32_t)binding_count + columns - 1) / columns;
}

static int32_t height(const App *app, int32_t width) {
    (void)app;
    return line_count(width) + 2;
}

static void draw(App *app, Canvas *canvas, Rect inside) {
    const int32_t lines = line_count(inside.width);
    Menu *menu = &app->menu;
    if (inside.height >= lines + 2) {
        text_put(canvas, rect_line(inside, lines + 1, 0), "More in 'man termarium'.",
                 ink(canvas, INK_QUIET));
    }
    menu->scroll = menu->selected = CLAMP(menu->selected, 0, MAX(lines - inside.height, 0));
    menu_scroll(menu, canvas, inside, menu->scroll + inside.height / 2, lines);
    for (int32_t i = 0; i < (int32_t)binding_count; i++) {
        const Rect line = rect_line(inside, i % lines - menu->scroll, i / lines * COLUMN_WIDTH);
        text_put(canvas, line, bindings[i].label, ink(canvas, INK_ACCENT));
        text_put(canvas, rect_line(line, 0, LABEL_WIDTH), bindings[i].help, ink(canvas, INK_TEXT));
    }
}

static bool handle(App *app, Gesture gesture) {
    return menu_handle(&app->menu, (int32_t)binding_count, gesture);
}

const Panel help_panel = {
    .title = "Keys",
    .key = '?',
    .hints = "↑↓ scroll",
    .dock = DOCK_CENTRE,
    .width = 2 * COLUMN_WIDTH + 4,
    .height = height,
    .draw = draw,
    .handle = handle,
};
