#include "formula_row.h"

#include "gfx/text.h"
#include "setting_pages.h"

#include <string.h>

enum { FORMULA_LINES_MAX = 4 };

void draw_formula_row(const Setup *setup, uint32_t index, Canvas *canvas, Rect line, Style label,
                      Style value) {
    const Statement *statement = setting_statement(setup, index);
    const Setting *row = setup_row(setup, index);
    line = text_print(canvas, line, label, " %s%s%s ",
                      statement ? statement_words[statement->type] : "", statement ? " " : "",
                      statement ? statement->name : setting_key(row));
    line = text_put(canvas, line, "= ", ink(canvas, INK_QUIET));
    text_put(canvas, line, value_text(row, setup_value(setup, index)).text, value);
}

int32_t formula_help_lines(const Setup *setup, uint32_t index, int32_t width) {
    return 1 + text_lines(setup_value(setup, index).text, width, FORMULA_LINES_MAX);
}

void draw_formula_help(const Setup *setup, uint32_t index, const char *text, Canvas *canvas,
                       Rect rect) {
    const char *help = setup_row(setup, index)->help;
    const char *hint = "enter edits";
    Rect line = rect_line(rect, 0, 0);
    if (text_width(help) + text_width(hint) + 2 <= line.width) {
        line = text_right(canvas, line, hint, ink(canvas, INK_QUIET));
    }
    text_put(canvas, line, help, ink(canvas, INK_TEXT));
    text_paragraph(canvas, rect_below(rect, 1), text, ink(canvas, INK_STRONG));
}

void point_at_mistake(Editor *editor, const Error *error) {
    const char *typed = *error->excerpt ? strstr(editor->text, error->excerpt) : NULL;
    if (typed) {
        editor->cursor = (size_t)(typed - editor->text) + MIN(error->caret, strlen(error->excerpt));
    }
}
