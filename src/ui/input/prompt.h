/* The line where a script's commands can be typed. */
#ifndef UI_INPUT_PROMPT_H
#define UI_INPUT_PROMPT_H

#include "editor.h"

enum { PROMPT_HISTORY = 32 };

typedef struct {
    Editor editor;
    char history[PROMPT_HISTORY + 1][EDITOR_TEXT]; /* the unfinished line, then the newest first */
    uint32_t count, recalled;
} Prompt;

typedef struct App App;

void prompt_handle(App *app, Gesture gesture);

/* In the footer, with help and completions above it. */
void draw_prompt(const App *app, Canvas *canvas);

#endif
