/* The line where a script's commands can be typed. */
#ifndef UI_INPUT_PROMPT_H
#define UI_INPUT_PROMPT_H

#include "play/setup/setup.h"
#include "ui/editor.h"

enum { PROMPT_HISTORY = 32 };

typedef struct {
    Editor editor;
    char history[PROMPT_HISTORY + 1][EDITOR_TEXT]; /* the unfinished line, then the newest first */
    uint32_t count, recalled;
} Prompt;

/* Returns whether the editor now holds a line to obey. */
bool prompt_handle(Prompt *prompt, const Setup *setup, Gesture gesture);

/* On `line`, with help and completions above it. */
void prompt_draw(const Prompt *prompt, const Setup *setup, Canvas *canvas, Rect line);

#endif
