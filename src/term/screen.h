/* The terminal while a UI has it: its modes, its abilities and what it shows. */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include "keys.h"
#include "link.h"
#include "renderer.h"
#include "term/terminal.h"

struct Terminal {
    const char *type;
    Abilities claimed;
    Renderer *renderer;
    Buffer entering, leaving;
    Keys *keys;
    Link link;
    Canvas canvas;
    Ui *ui;
    Gesture held;    /* until the next shows whether it is repeated; none if its key is 0 */
    bool listening;  /* gestures go to the UI */
    bool mouse;      /* reports are switched on */
    bool to_suspend; /* Ctrl-Z was pressed */
    int ending;      /* a signal's number */
};

void screen_enter(Terminal *terminal);

/* Waits for the last answers, which would otherwise land in the shell. */
void screen_leave(Terminal *terminal);

/* Takes up the terminal's size, and has the next frame drawn whole. */
void screen_reset(Terminal *terminal);

void screen_draw(Terminal *terminal);

/* Waits until a moment on tty_clock() at the latest, and deals with any input. */
void screen_listen(Terminal *terminal, double until);

#endif
