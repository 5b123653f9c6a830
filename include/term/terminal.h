/* Plays a UI on the terminal, and gives the terminal back as it was. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "ui/ui.h"

typedef struct Terminal Terminal;

/* Touches nothing. NULL, with a message, if there is no terminal to draw on. */
Terminal *terminal_open(Error *error);
void terminal_close(Terminal *terminal);

/* Called at least every 10 s while the UI changes, and before it is left waiting. */
typedef struct {
    void (*save)(void *context);
    void *context;
} Autosaver;

/* Until the UI finishes, which gives 0, or until a signal, whose number it gives. Ctrl-C counts
 * as SIGINT, and a terminal that has gone as SIGHUP. */
int terminal_play(Terminal *terminal, Ui *ui, Autosaver autosaver);

/* Seconds from some moment in the past. It never goes back. */
double tty_clock(void);

#endif
