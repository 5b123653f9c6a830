#include "status_lines.h"

#include "key_help.h"

#include <inttypes.h>
#include <string.h>

static bool restart_awaited(const Session *session) {
    for (uint32_t i = 0; i < session->setup.model->settings.count; i++) {
        if (session_waits(session, i)) {
            return true;
        }
    }
    return false;
}

static Rect draw_time(const Scene *scene, Canvas *canvas, Rect line) {
    char text[LINE_TEXT];
    const NumberText speed = number_text(scene_display(scene, DISPLAY_SPEED));
    const bool behind = scene->playback.pace.speed > 0;
    if (scene->ui->paused) {
        print_to(text, sizeof text, "paused");
    } else if (scene->playback.skipping) {
        print_to(text, sizeof text, "skipping");
    } else if (behind) {
        print_to(text, sizeof text, "%.*f× of %s×", scene->playback.pace.speed < 1 ? 2 : 1,
                 scene->playback.pace.speed, speed.text);
    } else {
        print_to(text, sizeof text, "%s×", speed.text);
    }
    line = text_right(canvas, line, text,
                      ink(canvas, scene->ui->paused || behind ? INK_ALERT : INK_QUIET));
    print_to(text, sizeof text, "  %s  ", clock_text(world_seconds(scene_world(scene))).text);
    return text_right(canvas, line, text, ink(canvas, INK_TEXT));
}

/* A detail is shown whole or not at all. `*gap` goes before it. */
static Rect add_detail(Canvas *canvas, Rect line, const char **gap, const char *text, Ink which) {
    if (!*text || text_width(*gap) + text_width(text) > line.width) {
        return line;
    }
    line = text_put(canvas, line, *gap, ink(canvas, INK_QUIET));
    *gap = " · ";
    return text_put(canvas, line, text, ink(canvas, which));
}

/* Empty in a world without seasons. */
static NumberText season_text(const World *world) {
    static const char *const seasons[] = {"spring", "summer", "autumn", "winter"};
    const double years = world_years(world);
    NumberText text = {""};
    if (!isnan(years)) {
        print_to(text.text, sizeof text.text, "%s, year %.0f",
                 seasons[(uint32_t)(4 * (years - floor(years)))], floor(years) + 1);
    }
    return text;
}

void draw_header(const Scene *scene, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Rect room = draw_time(scene, canvas, rect_inset(scene->layout.header, 1, 0));
    const char *gap = " ";
    char seed[LINE_TEXT];
    print_to(seed, sizeof seed, "seed %" PRIu64, (uint64_t)world->settings.values[WORLD_SEED]);

    /* A long title gives way to the seed, without which the run cannot be repeated. */
    Rect line = room;
    line.width = MAX(room.width - text_width(seed) - 3, MIN(room.width, 9));
    line = text_put(canvas, line, scene->session->setup.title, ink(canvas, INK_STRONG));
    line = add_detail(canvas, line, &gap, season_text(world).text, INK_QUIET);
    line.width = room.x + room.width - line.x;
    line = add_detail(canvas, line, &gap, seed, INK_QUIET);
    if (restart_awaited(scene->session)) {
        line = add_detail(canvas, line, &gap, "r applies changes", INK_ALERT);
    }
    if (scene->focus.camera.zoom > 1) {
        char zoom[NAME_TEXT];
        print_to(zoom, sizeof zoom, "zoom %.3g×", scene->focus.camera.zoom);
        line = add_detail(canvas, line, &gap, zoom, INK_QUIET);
    }
    if (scene->focus.following) {
        add_detail(canvas, line, &gap, "following", INK_QUIET);
    }
}

void draw_caption(const Scene *scene, Canvas *canvas) {
    const Rect band = scene->layout.caption;
    const Style style = reversed(ink(canvas, INK_ACCENT));
    const char *rest = scene->focus.caption;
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
void draw_notice(const Scene *scene, Canvas *canvas) {
    enum { LINES_MAX = 3 };
    const Rect rule = scene->layout.rule;
    char lines[LINES_MAX][LINE_TEXT];
    int32_t count = 0;
    for (const char *rest = scene->notice.text;
         count < LINES_MAX && text_wrap(&rest, rule.width - 4, lines[count]);) {
        count++;
    }
    int32_t top = MAX(rule.y - count + 1, 1);
    if (top < scene->layout.panel.y + scene->layout.panel.height - 1) {
        top = scene->layout.footer.y - MAX(count - 1, 1);
        canvas_fill(canvas, (Rect){0, top + 1, rule.width, count - 1}, ' ', ink(canvas, INK_TEXT));
    }
    for (int32_t i = 0; i < count; i++) {
        char padded[LINE_TEXT + 2];
        print_to(padded, sizeof padded, " %s ", lines[i]);
        text_centre(canvas, (Rect){rule.x, top + i, rule.width, 1}, padded, ink(canvas, INK_ALERT));
    }
}

void draw_rule(const Scene *scene, Canvas *canvas) {
    const Rect rule = scene->layout.rule;
    const Style faint = ink(canvas, INK_FAINT);
    for (int32_t x = rule.x + 1; x < rule.x + rule.width - 1; x++) {
        if (canvas_cell(canvas, x, rule.y)->glyph == ' ') {
            canvas_put(canvas, x, rule.y, U'─', faint);
        }
    }
}

static HintSet hint_set(const Scene *scene) {
    const Chart chart = (Chart)scene_display(scene, DISPLAY_CHART);
    if (scene_is_painting(scene)) {
        return HINTS_BRUSH;
    }
    if (scene->focus.following) {
        return HINTS_ANIMAL;
    }
    if (scene->focus.cursor_shown) {
        return HINTS_CURSOR;
    }
    if (scene->focus.camera.zoom > 1) {
        return HINTS_CLOSE;
    }
    return is_count_chart(chart) ? HINTS_CHART : HINTS_USUAL;
}

void draw_footer(const Scene *scene, const Panels *panels, Canvas *canvas) {
    const Rect line = scene->layout.footer;
    if (scene->playback.waiting) {
        draw_hints(canvas, line, "space or any key goes on", "q quit");
    } else if (panels->open && panels->open->hints_now) {
        char hints[LINE_TEXT];
        print_to(hints, sizeof hints, "|%s", panels->open->hints_now(panels->state, scene));
        char *last = strrchr(hints, '|');
        *last = '\0';
        draw_hints(canvas, line, hints, last + 1);
    } else if (panels_typing(panels)) {
        draw_hints(canvas, line, "enter set", "esc cancel");
    } else if (panels->open) {
        draw_hints(canvas, line, panels->open->hints, "esc close");
    } else {
        char hints[LINE_TEXT];
        key_hints(hint_set(scene), scene_model(scene), hints, sizeof hints);
        draw_hints(canvas, line, hints, "? help|q quit");
    }
}
