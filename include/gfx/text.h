/* UTF-8 on a canvas, by its true width. No control character gets through. */
#ifndef GFX_TEXT_H
#define GFX_TEXT_H

#include "gfx/canvas.h"

int32_t text_width(const char *text);

/* Writes on the first line of `rect`, ends in … if it has to, and returns the rest of the line. */
Rect text_put(Canvas *canvas, Rect rect, const char *text, Style style);
Rect text_print(Canvas *canvas, Rect rect, Style style, const char *pattern, ...) PRINTF_LIKE(4, 5);

/* Returns the part of the line to the left of the text. */
Rect text_right(Canvas *canvas, Rect rect, const char *text, Style style);
void text_centre(Canvas *canvas, Rect rect, const char *text, Style style);

enum { LINE_TEXT = 1024 };

/* Moves as much of `*text` as fits in `width` cells into `line`, breaking between words or wide
 * characters where it can, and for choice after `mark`. False when there is no more. */
bool text_wrap_after(const char **text, int32_t width, char mark, char line[LINE_TEXT]);

static inline bool text_wrap(const char **text, int32_t width, char line[LINE_TEXT]) {
    return text_wrap_after(text, width, '\0', line);
}

/* How many lines text_wrap() makes of it, up to `most`. */
int32_t text_lines(const char *text, int32_t width, int32_t most);

/* Wrapped into `rect`, and ending in … if it has to. Returns the number of lines used. */
int32_t text_paragraph(Canvas *canvas, Rect rect, const char *text, Style style);

#endif
