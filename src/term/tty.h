/* The terminal device and the process's signals: what has to be put back however the program ends.
 */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "term/terminal.h"

#include <sys/types.h>

/* Signals that have come since they were last asked for. */
typedef struct {
    int ending; /* SIGINT, SIGTERM, SIGHUP or SIGQUIT; 0 for none */
    bool suspend, resumed, resized;
} Signals;

/* Raw mode and signal handlers. A fatal signal writes `restore_text`, which is not copied. */
void tty_take(const Buffer *restore_text);
void tty_give_back(void);

/* How long a fatal signal must wait for answers that are still on their way. */
void tty_expect_answers(double seconds);

Signals tty_signals(void);

/* Stops the job, as Ctrl-Z does in a shell, and returns when it goes on. */
void tty_stop(void);

/* Until there is input, room for output if `writing`, a signal, or `seconds` have passed. Returns
 * the number of bytes read, or -1 if the terminal has gone. */
ssize_t tty_wait(double seconds, bool writing, char *bytes, size_t size);

/* Never blocks. Returns the number of bytes written, or -1 if the terminal has gone. */
ssize_t tty_write(const char *bytes, size_t size);
void tty_discard_output(void);

void tty_size(int32_t *width, int32_t *height);

#endif
