#include "ui/key_help.h"
#include "widgets.h"

enum { COLUMN_WIDTH = 38, LABEL_WIDTH = 10 };

static int32_t line_count(int32_t width) {
    const int32_t columns = MAX(width / COLUMN_WIDTH, 1);
    return ((int32_t)key_help_count + columns - 1) / columns;
}

static int32_t height(const void *state UNUSED, const Scene *scene UNUSED, int32_t width) {
    return line_count(width) + 2;
}

static void lay_out(void *state, const Scene *scene UNUSED, Rect inside) {
    const int32_t lines = line_count(inside.width);
    Menu *menu = state;
    menu->scroll = menu->selected = CLAMP(menu->selected, 0, MAX(lines - inside.height, 0));
    menu_scroll(menu, inside, menu->scroll + inside.height / 2, lines);
}

static void draw(const void *state, const Scene *scene UNUSED, Canvas *canvas, Rect inside) {
    const Menu *menu = state;
    const int32_t lines = menu->lines;
    if (inside.height >= lines + 2) {
        text_put(canvas, rect_line(inside, lines + 1, 0), "More in 'man termarium'.",
                 ink(canvas, INK_QUIET));
    }
    menu_draw_marks(menu, canvas);
    for (int32_t i = 0; i < (int32_t)key_help_count; i++) {
        const Rect line = rect_line(inside, i % lines - menu->scroll, i / lines * COLUMN_WIDTH);
        text_put(canvas, line, key_help[i].label, ink(canvas, INK_ACCENT));
        text_put(canvas, rect_line(line, 0, LABEL_WIDTH), key_help[i].help, ink(canvas, INK_TEXT));
    }
}

static bool handle(void *state, Scene *scene UNUSED, Gesture gesture) {
    return menu_handle(state, (int32_t)key_help_count, gesture);
}

const Panel help_panel = {
    .title = "Keys",
    .key = '?',
    .hints = "↑↓ scroll",
    .dock = DOCK_CENTRE,
    .width = 2 * COLUMN_WIDTH + 4,
    .height = height,
    .state_size = sizeof(Menu),
    .lay_out = lay_out,
    .draw = draw,
    .handle = handle,
};
