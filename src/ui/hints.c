#include "hints.h"

#include "gfx/text.h"

#include <string.h>

static Rect draw_hint(Canvas *canvas, Rect line, const char *hint) {
    const int key = (int)strcspn(hint, " ");
    line = text_print(canvas, line, ink(canvas, INK_ACCENT), "%.*s", key, hint);
    return rect_line(text_put(canvas, line, hint + key, ink(canvas, INK_QUIET)), 0, 2);
}

void draw_hints(Canvas *canvas, Rect line, const char *hints, const char *last) {
    char list[LINE_TEXT];
    print_to(list, sizeof list, "%s|%s", hints, last);
    const char *needed = list + strlen(hints);
    char *rest = NULL;
    for (char *hint = strtok_r(list, "|", &rest); hint; hint = strtok_r(NULL, "|", &rest)) {
        if (hint > needed || text_width(hint) + 3 + text_width(last) <= line.width) {
            line = draw_hint(canvas, line, hint);
        }
    }
}
