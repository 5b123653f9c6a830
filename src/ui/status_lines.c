/* The lines of text around the field: the header, the caption, the rule and the footer. */
#include "hints.h"
#include "ui/input/bindings.h"
#include "ui/input/brush.h"
#include "ui/panels/panel.h"

#include <stdlib.h>

static bool restart_awaited(const Session *session) {
    for (uint32_t i = 0; i < session->setup.model->settings.count; i++) {
        if (session_waits(session, i)) {
            return true;
        }
    }
    return false;
}

static Rect draw_time(const App *app, Canvas *canvas, Rect line) {
    char text[LINE_TEXT];
    const NumberText speed = number_text(app_display(app, DISPLAY_SPEED));
    const bool behind = app->pace.speed > 0;
    if (app->show.paused) {
        print_to(text, sizeof text, "paused");
    } else if (behind) {
        print_to(text, sizeof text, "%.*f× of %s×", app->pace.speed < 1 ? 2 : 1, app->pace.speed,
                 speed.text);
    } else {
        print_to(text, sizeof text, "%s×", speed.text);
    }
    line = text_right(canvas, line, text,
                      ink(canvas, app->show.paused || behind ? INK_ALERT : INK_QUIET));
    print_to(text, sizeof text, "  %s  ", clock_text(world_seconds(app_world(app))).text);
    return text_right(canvas, line, text, ink(canvas, INK_TEXT));
}

/* A detail is shown whole or not at all. */
static Rect add_detail(Canvas *canvas, Rect line, const char *text, Ink which) {
    if (text_width(text) + 3 > line.width) {
        return line;
    }
    return text_put(canvas, text_put(canvas, line, " · ", ink(canvas, INK_FAINT)), text,
                    ink(canvas, which));
}

void draw_header(const App *app, Canvas *canvas) {
    const World *world = app_world(app);
    const Rect room = draw_time(app, canvas, rect_inset(app->layout.header, 1, 0));
    char seed[LINE_TEXT];
    print_to(seed, sizeof seed, "seed %.0f", world->settings.values[WORLD_SEED]);

    /* A long title gives way to the seed, without which the run cannot be repeated. */
    Rect line = room;
    line.width = MAX(room.width - text_width(seed) - 3, MIN(room.width, 9));
    line = text_put(canvas, line, app->session->setup.title, ink(canvas, INK_STRONG));
    line = add_detail(canvas, line, edge_names[world->space.edges], INK_QUIET);
    line.width = room.x + room.width - line.x;
    line = add_detail(canvas, line, seed, INK_QUIET);
    if (restart_awaited(app->session)) {
        line = add_detail(canvas, line, "r applies changes", INK_ALERT);
    }
    if (app->camera.zoom > 1) {
        char zoom[NAME_TEXT];
        print_to(zoom, sizeof zoom, "zoom %.3g×", app->camera.zoom);
        line = add_detail(canvas, line, zoom, INK_QUIET);
    }
    if (app->following) {
        add_detail(canvas, line, "following", INK_QUIET);
    }
}

void draw_caption(const App *app, Canvas *canvas) {
    const Rect band = app->layout.caption;
    const Style style = reversed(ink(canvas, INK_ACCENT));
    const char *rest = app->caption;
    canvas_fill(canvas, band, ' ', style);
    for (int32_t y = 0; y < band.height; y++) {
        char line[LINE_TEXT];
        const Rect room = rect_line(rect_inset(band, 1, 0), y, 0);
        text_wrap(&rest, y + 1 < band.height ? room.width : INT32_MAX, line);
        text_centre(canvas, room, line, style);
    }
}

/* It starts on the rule, and a long one grows upwards over the field. Where that would hide part of
 * a panel, it goes to the foot of the screen. */
void draw_notice(const App *app, Canvas *canvas) {
    enum { LINES_MAX = 3 };
    const Rect rule = app->layout.rule;
    char lines[LINES_MAX][LINE_TEXT];
    int32_t count = 0;
    for (const char *rest = app->notice;
         count < LINES_MAX && text_wrap(&rest, rule.width - 4, lines[count]);) {
        count++;
    }
    int32_t top = MAX(rule.y - count + 1, 1);
    if (app->panel && top < app->layout.panel.y + app->layout.panel.height - 1) {
        top = app->layout.footer.y - MAX(count - 1, 1);
        canvas_fill(canvas, (Rect){0, top + 1, rule.width, count - 1}, ' ', ink(canvas, INK_TEXT));
    }
    for (int32_t i = 0; i < count; i++) {
        char padded[LINE_TEXT + 2];
        print_to(padded, sizeof padded, " %s ", lines[i]);
        text_centre(canvas, (Rect){rule.x, top + i, rule.width, 1}, padded, ink(canvas, INK_ALERT));
    }
}

bool notice_covers(const App *app, int32_t column) {
    return *app->notice && abs(2 * column - app->layout.rule.width) <= text_width(app->notice) + 4;
}

void draw_rule(const App *app, Canvas *canvas) {
    const Rect rule = app->layout.rule;
    const Style faint = ink(canvas, INK_FAINT);
    for (int32_t x = rule.x + 1; x < rule.x + rule.width - 1; x++) {
        if (canvas_cell(canvas, x, rule.y)->glyph == ' ') {
            canvas_put(canvas, x, rule.y, U'─', faint);
        }
    }
    const int32_t start = app->layout.chart.height > 2 ? 2 : rule.width / 2;
    const int32_t end = start + 9 + text_width(brush_name(app, app->brush));
    if (app->cursor_shown && !notice_covers(app, MIN(end, rule.width / 2))) {
        Rect line = rect_line(rule, 0, start);
        line = text_put(canvas, line, " brush: ", ink(canvas, INK_QUIET));
        text_print(canvas, line, ink(canvas, INK_ACCENT), "%s ", brush_name(app, app->brush));
    }
}

void draw_footer(const App *app, Canvas *canvas) {
    const Rect line = app->layout.footer;
    if (app->waiting) {
        draw_hints(canvas, line, "space or any key goes on", "q quit");
    } else if (app->editor.active) {
        draw_hints(canvas, line, "enter set", "esc cancel");
    } else if (app->panel) {
        draw_hints(canvas, line, app->panel->hints, "esc close");
    } else if (app->cursor_shown) {
        draw_hints(canvas, line, "enter use|1-4 brush|←↑↓→ move|i inspect|z/Z zoom|esc hide",
                   "? help|q quit");
    } else if (app_display(app, DISPLAY_CHART) != CHART_SPARKLINE &&
               app_display(app, DISPLAY_CHART) != CHART_TRAITS) {
        draw_hints(canvas, line,
                   "c chart|space pause|+/- speed|[] read off|e export|F food|r restart|n "
                   "scenario|s settings",
                   "? help|q quit");
    } else {
        char hints[LINE_TEXT] = "";
        for (uint32_t rank = 1; rank <= binding_count; rank++) {
            for (const Binding *binding = bindings; binding < bindings + binding_count; binding++) {
                if (binding->hint_rank == rank && binding_applies(binding, app)) {
                    append_to(hints, sizeof hints, "%s|", binding->hint);
                }
            }
        }
        draw_hints(canvas, line, hints, "? help|q quit");
    }
}
