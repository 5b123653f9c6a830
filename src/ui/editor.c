#include "editor.h"

#include "base/letters.h"
#include "base/utf8.h"
#include "gfx/text.h"

#include <string.h>

void editor_start(Editor *editor, const char *text) {
    print_to(editor->text, sizeof editor->text, "%s", text);
    editor->cursor = strlen(editor->text);
    editor->active = true;
}

static bool continues_letter(char byte) {
    return (byte & 0xc0) == 0x80;
}

static size_t letter_before(const char *text, size_t at) {
    while (at > 0 && continues_letter(text[--at])) {
    }
    return at;
}

static size_t letter_after(const char *text, size_t at) {
    while (text[at] && continues_letter(text[++at])) {
    }
    return at;
}

static void cut(Editor *editor, size_t from, size_t to) {
    memmove(editor->text + from, editor->text + to, strlen(editor->text + to) + 1);
    editor->cursor = from;
}

static void insert(Editor *editor, uint32_t letter) {
    const Utf8Text bytes = utf8_text(letter);
    const size_t size = strlen(bytes.text);
    if (strlen(editor->text) + size < sizeof editor->text) {
        char *at = editor->text + editor->cursor;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, bytes.text, size);
        editor->cursor += size;
    }
}

void editor_handle(Editor *editor, Gesture gesture) {
    const size_t before = letter_before(editor->text, editor->cursor);
    const size_t after = letter_after(editor->text, editor->cursor);
    switch (gesture.key) {
    case PRESS_LEFT:
        editor->cursor = before;
        break;
    case PRESS_RIGHT:
        editor->cursor = after;
        break;
    case PRESS_HOME:
        editor->cursor = 0;
        break;
    case PRESS_END:
        editor->cursor = strlen(editor->text);
        break;
    case PRESS_BACKSPACE:
        cut(editor, before, editor->cursor);
        break;
    case PRESS_DELETE:
        cut(editor, editor->cursor, after);
        break;
    case PRESS_ERASE_LINE:
        cut(editor, 0, editor->cursor);
        break;
    default:
        if (gesture.key < PRESS_UP && letter_width(gesture.key) >= 0) {
            insert(editor, gesture.key);
        }
    }
}

void editor_draw(const Editor *editor, Canvas *canvas, Rect rect, Style style) {
    char before[EDITOR_TEXT];
    print_to(before, sizeof before, "%.*s", (int)editor->cursor, editor->text);
    size_t first = 0;
    while (before[first] && text_width(before + first) > rect.width - 2) {
        first = letter_after(before, first);
    }
    canvas_fill(canvas, rect, ' ', style);
    text_put(canvas, rect, editor->text + first, style);
    canvas_highlight(canvas, rect.x + text_width(before + first), rect.y);
}
