#include "panel.h"

enum { LABEL_WIDTH = 10 };

const Panel *const panels[] = {&help_panel, &scenario_panel, &settings_panel, &gallery_panel, NULL};

Rect labelled(Canvas *canvas, Rect inside, int32_t line, const char *label) {
    text_put(canvas, rect_line(inside, line, 0), label, ink(canvas, INK_QUIET));
    return rect_line(inside, line, LABEL_WIDTH);
}

void draw_panel(App *app, Canvas *canvas) {
    static const uint32_t rounded[] = {U'╭', U'╮', U'╰', U'╯', U'─', U'│'};
    const Rect frame = app->layout.panel;
    canvas_fill(canvas, frame, ' ', ink(canvas, INK_TEXT));
    canvas_frame(canvas, frame, rounded, ink(canvas, INK_FAINT));
    text_print(canvas, rect_line(rect_inset(frame, 1, 0), 0, 0), ink(canvas, INK_STRONG), " %s ",
               app->panel->title);
    app->panel->draw(app, canvas, rect_inset(frame, 2, 1));
}

bool menu_handle(Menu *menu, int32_t count, Gesture gesture) {
    const int32_t page = MAX(menu->list.height - 1, 1);
    const struct {
        uint32_t key;
        int32_t rows;
    } moves[] = {
        {PRESS_UP, -1},
        {'k', -1},
        {WHEEL_UP, -1},
        {PRESS_DOWN, 1},
        {'j', 1},
        {WHEEL_DOWN, 1},
        {PRESS_PAGE_UP, -page},
        {PRESS_PAGE_DOWN, page},
        {PRESS_HOME, -count},
        {PRESS_END, count},
    };
    for (size_t i = 0; i < COUNT(moves); i++) {
        if (moves[i].key == gesture.key) {
            menu->selected = CLAMP(menu->selected + moves[i].rows, 0, MAX(count - 1, 0));
            return true;
        }
    }
    return false;
}

void menu_scroll(Menu *menu, Canvas *canvas, Rect list, int32_t line, int32_t lines) {
    const int32_t margin = list.height > 4 ? 1 : 0;
    menu->list = list;
    menu->scroll = CLAMP(menu->scroll, line + margin - list.height + 1, line - margin);
    menu->scroll = CLAMP(menu->scroll, 0, MAX(lines - list.height, 0));
    const int32_t frame = list.x + list.width + 1;
    if (menu->scroll > 0) {
        canvas_put(canvas, frame, list.y, U'▴', ink(canvas, INK_ACCENT));
    }
    if (menu->scroll + list.height < lines) {
        canvas_put(canvas, frame, list.y + list.height - 1, U'▾', ink(canvas, INK_ACCENT));
    }
}

void draw_gauge(Canvas *canvas, Rect rect, double share, Style style) {
    canvas_fill(canvas, rect, U'─', ink(canvas, INK_FAINT));
    rect.width = (int32_t)lround(CLAMP(share, 0, 1) * rect.width);
    canvas_fill(canvas, rect, U'━', style);
}

const Panel *panel_named(const App *app, PanelName name) {
    static const Panel *const named[PANEL_NAMES] = {
        [PANEL_HELP] = &help_panel,
        [PANEL_SCENARIOS] = &scenario_panel,
        [PANEL_SETTINGS] = &settings_panel,
        [PANEL_GALLERY] = &gallery_panel,
    };
    return name >= PANEL_INSPECTOR ? inspector_for(app) : named[name];
}
