/* How the settings panel shows a rule, or a setting that holds a formula. */
#ifndef UI_PANELS_FORMULA_ROW_H
#define UI_PANELS_FORMULA_ROW_H

#include "play/setup/setup.h"
#include "ui/editor.h"

/* As in a settings file: "rule burn = if ...", cut off where the line ends. */
void draw_formula_row(const Setup *setup, uint32_t index, Canvas *canvas, Rect line, Style label,
                      Style value);

/* How many lines draw_formula_help() would like. */
int32_t formula_help_lines(const Setup *setup, uint32_t index, int32_t width);

/* What it is for, and under that all of `text`. */
void draw_formula_help(const Setup *setup, uint32_t index, const char *text, Canvas *canvas,
                       Rect rect);

/* Moves the cursor to the mistake, if that is in what was typed. */
void point_at_mistake(Editor *editor, const Error *error);

#endif
