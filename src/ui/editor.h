/* A line of text being typed. */
#ifndef UI_INPUT_EDITOR_H
#define UI_INPUT_EDITOR_H

#include "gfx/canvas.h"
#include "ui/gesture.h"

enum { EDITOR_TEXT = 512 };

typedef struct {
    bool active;
    char text[EDITOR_TEXT];
    size_t cursor; /* in bytes */
} Editor;

void editor_start(Editor *editor, const char *text);

/* Typing, deleting and moving. Other gestures are ignored. */
void editor_handle(Editor *editor, Gesture gesture);

/* Scrolls sideways to keep the cursor in view. */
void editor_draw(const Editor *editor, Canvas *canvas, Rect rect, Style style);

#endif
