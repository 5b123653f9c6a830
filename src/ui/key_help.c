#include "key_help.h"

#include "gfx/text.h"

#include <string.h>

const KeyHelp key_help[] = {
#define KEY(label, help, function, gestures, in, ...) {label, help, .group = in, __VA_ARGS__},
#include "keys.def"
#undef KEY
};

const uint32_t key_help_count = COUNT(key_help);

bool key_applies(const KeyHelp *key, const Model *model) {
    return (key->needs != NEEDS_GENETICS || model->genetics) &&
           (key->needs != NEEDS_WEB || model->engine->web) &&
           (key->needs != NEEDS_FOOD || model->food_count > 0);
}

void key_hints(HintSet set, const Model *model, char *hints, size_t size) {
    *hints = '\0';
    for (uint32_t rank = 1; rank <= key_help_count; rank++) {
        for (const KeyHelp *key = key_help; key < key_help + key_help_count; key++) {
            if (key->hints[set].rank == rank && key_applies(key, model)) {
                append_to(hints, size, "%s|", key->hints[set].text);
            }
        }
    }
}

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
