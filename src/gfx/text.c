#include "gfx/text.h"

#include "base/letters.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    uint32_t glyph;
    int32_t width; /* 0 for a combining mark */
    size_t size;
} Letter;

static Letter next_letter(const char *text) {
    if (*text >= ' ' && *text < 0x7f) {
        return (Letter){(uint32_t)*text, 1, 1};
    }
    const Utf8Letter next = utf8_letter(text);
    const int32_t width = letter_width(next.letter);
    return width < 0 ? (Letter){*text == '\t' ? ' ' : '?', 1, MAX(next.size, 1)}
                     : (Letter){next.letter, width, next.size};
}

int32_t text_width(const char *text) {
    int32_t width = 0;
    for (Letter letter; *text; text += letter.size) {
        letter = next_letter(text);
        width += letter.width;
    }
    return width;
}

static void add_mark(Canvas *canvas, Cell *cell, uint32_t mark) {
    /* Terminals disagree on the width of what these join, select or reorder. */
    const bool invisible = (mark >= 0x200b && mark <= 0x206f) || (mark >= 0xfe00 && mark <= 0xfeff);
    if (!cell || invisible || canvas->look.repertoire == REPERTOIRE_ASCII) {
        return;
    }
    if (!cell->marks && canvas->marked_cells < MARKED_CELLS_MAX) {
        memset(canvas->marks[canvas->marked_cells], 0, sizeof *canvas->marks);
        cell->marks = ++canvas->marked_cells & 0xffU;
    }
    for (uint32_t i = 0; cell->marks && i < MARKS_PER_CELL; i++) {
        if (!canvas->marks[cell->marks - 1][i]) {
            canvas->marks[cell->marks - 1][i] = mark;
            return;
        }
    }
}

static void put_letter(Canvas *canvas, int32_t x, int32_t y, Letter letter, Style style) {
    Cell *second = letter.width == 2 ? canvas_cell(canvas, x + 1, y) : NULL;
    if (second) {
        canvas_put(canvas, x + 1, y, '?', style);
    }
    canvas_put(canvas, x, y, letter.width == 2 && !second ? ' ' : letter.glyph, style);
    if (second && canvas->look.repertoire != REPERTOIRE_ASCII) {
        second->glyph = GLYPH_CONTINUED;
    }
}

Rect text_put(Canvas *canvas, Rect rect, const char *text, Style style) {
    const bool cut = text_width(text) > rect.width;
    Cell *last = NULL;
    for (Letter letter; *text && rect.width >= 0; text += letter.size) {
        letter = next_letter(text);
        if (letter.width == 0) {
            add_mark(canvas, last, letter.glyph);
            continue;
        }
        if (letter.width + cut > rect.width) {
            canvas_fill(canvas, (Rect){rect.x, rect.y, MIN(rect.width, 1), 1}, U'…', style);
            return (Rect){rect.x + rect.width, rect.y, 0, 1};
        }
        put_letter(canvas, rect.x, rect.y, letter, style);
        last = canvas_cell(canvas, rect.x, rect.y);
        rect.x += letter.width;
        rect.width -= letter.width;
    }
    return rect;
}

Rect text_print(Canvas *canvas, Rect rect, Style style, const char *pattern, ...) {
    char text[LINE_TEXT];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    return text_put(canvas, rect, text, style);
}

Rect text_right(Canvas *canvas, Rect rect, const char *text, Style style) {
    const int32_t spare = rect.width - text_width(text);
    const int32_t left = MAX(spare, 0);
    text_put(canvas, rect_line(rect, 0, left), text, style);
    return (Rect){rect.x, rect.y, left, 1};
}

void text_centre(Canvas *canvas, Rect rect, const char *text, Style style) {
    const int32_t spare = rect.width - text_width(text);
    text_put(canvas, rect_line(rect, 0, MAX(spare, 0) / 2), text, style);
}

static bool may_start_line(Letter letter) {
    return !strstr("、。，．！？」』）ー", utf8_text(letter.glyph).text);
}

bool text_wrap_after(const char **text, int32_t width, char mark, char line[LINE_TEXT]) {
    const char *start = *text + strspn(*text, " \n");
    const char *end = start;
    const char *last_break = NULL;
    for (int32_t used = 0; *end && *end != '\n';) {
        const Letter letter = next_letter(end);
        if (end > start && (letter.glyph == ' ' || (letter.width == 2 && may_start_line(letter))) &&
            (!last_break || last_break[-1] != mark || end[-1] == mark)) {
            last_break = end;
        }
        used += letter.width;
        if (end > start && (used > width || end + letter.size >= start + LINE_TEXT)) {
            end = last_break ? last_break : end;
            break;
        }
        end += letter.size;
    }
    print_to(line, LINE_TEXT, "%.*s", (int)(end - start), start);
    *text = end;
    return end > start;
}

int32_t text_lines(const char *text, int32_t width, int32_t most) {
    char line[LINE_TEXT];
    int32_t count = 0;
    while (count < most && text_wrap(&text, width, line)) {
        count++;
    }
    return count;
}

int32_t text_paragraph(Canvas *canvas, Rect rect, const char *text, Style style) {
    char line[LINE_TEXT];
    int32_t count = 0;
    while (count < rect.height &&
           text_wrap(&text, count + 1 < rect.height ? rect.width : INT32_MAX, line)) {
        text_put(canvas, rect_line(rect, count++, 0), line, style);
    }
    return count;
}
