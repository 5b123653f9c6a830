/* The built program on a pty of its own, seen through libvterm.
 *
 *     Pty *pty = pty_start("--paused --seed 1", .term = "vt100");
 *     pty_await_text(pty, "paused");
 *     pty_type(pty, "q");
 *     assert_int_equal(pty_await_exit(pty), 0);
 *
 * Time passes for the terminals, all of them, only within a pty_await. The launches of one test
 * share a temporary home, which is also their working directory. List each test with pty_test(),
 * which ends them and removes it. Columns and rows count from 0. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "base/base.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef struct Pty Pty;

typedef struct {
    const char *arguments; /* as typed to sh, so with quotes and redirections */
    const char *before;    /* sh commands, such as "unset LANG", which is C.UTF-8 otherwise */
    const char *after;     /* sh commands for when it stops or ends; they bring job control */
    const char *term;      /* xterm-256color if NULL */
    int32_t width, height; /* 80 by 24 if 0 */

    /* These can be changed at any time, through pty_options(). */
    const char *background; /* the answer to OSC 11, such as "ffff/ffff/ffff"; none if NULL */
    double delay;           /* seconds that answers and keys take to reach the program */
    double rate;            /* bytes a second that reach the screen; 0 for no limit */
    bool mute;              /* no query is answered */
    bool wide;              /* ◆ takes two cells, as on many East Asian terminals */
} PtyOptions;

#define pty_test(test) cmocka_unit_test_teardown(test, pty_clean_up)
int pty_clean_up(void **state);

/* The arguments, and then any other options by name. */
#define pty_start(...) pty_launch((PtyOptions){.arguments = __VA_ARGS__})
Pty *pty_launch(PtyOptions options);
PtyOptions *pty_options(Pty *pty);

/* The path of a file in the home, good until the next call. */
const char *pty_path(const char *name);

/* Makes the folders too. XDG_CONFIG_HOME is "config", and XDG_STATE_HOME is "state". */
void pty_write_file(const char *name, const char *text);

/* Acting */

#define PTY_UP "\33[A"
#define PTY_DOWN "\33[B"
#define PTY_RIGHT "\33[C"
#define PTY_LEFT "\33[D"
#define PTY_ESCAPE "\33"
#define PTY_ENTER "\r"

typedef enum { PTY_LEFT_BUTTON = 1, PTY_RIGHT_BUTTON = 3, PTY_WHEEL_UP, PTY_WHEEL_DOWN } PtyButton;

void pty_type(Pty *pty, const char *keys);

/* The terminal reports these in whatever way the program has asked for. */
void pty_paste(Pty *pty, const char *text);
void pty_click(Pty *pty, PtyButton button, int32_t x, int32_t y);
void pty_drag(Pty *pty, int32_t x, int32_t y, int32_t to_x, int32_t to_y);

void pty_resize(Pty *pty, int32_t width, int32_t height);
void pty_signal(Pty *pty, int number); /* to the job in the foreground */
void pty_hang_up(Pty *pty);

/* Waiting: each fails the test, and prints the screen, if what it waits for does not come. */

#define pty_await(pty, condition)                                                                  \
    for (const double pty_since = pty_clock(); !(condition);)                                      \
    pty_pump(pty, pty_since, #condition, __FILE__, __LINE__)

#define pty_await_text(pty, text)                                                                  \
    for (const double pty_since = pty_clock(); !pty_shows(pty, text);)                             \
    pty_pump(pty, pty_since, text, __FILE__, __LINE__)

/* Until the first frame is on the screen, down to its last line. */
Pty *pty_await_frame(Pty *pty);

/* The status as a shell gives it: 128 and the number, for a signal. */
int pty_await_exit(Pty *pty);

/* The line that a shell would read if Enter were pressed now, without its newline. */
const char *pty_await_line(Pty *pty);

double pty_clock(void);
void pty_pump(Pty *pty, double since, const char *awaited, const char *file, int line);

/* Looking: text is UTF-8, and good until the next call. */

enum { PTY_DEFAULT_COLOUR = -1 };

typedef struct {
    uint32_t glyph;
    int32_t colour; /* a palette index */
    bool bold, reverse;
} PtyCell;

typedef struct {
    int32_t x, y;
} PtySpot;

const char *pty_screen(Pty *pty); /* a line for each row, without the blanks at its end */
const char *pty_row(Pty *pty, int32_t y);
PtyCell pty_cell(Pty *pty, int32_t x, int32_t y);
bool pty_shows(Pty *pty, const char *text);
PtySpot pty_find(Pty *pty, const char *text);        /* where it first starts; -1, -1 if nowhere */
bool pty_highlights(Pty *pty, const char *text);     /* anywhere, in reverse video */
double pty_number_after(Pty *pty, const char *text); /* NAN if there is none */

/* The bytes that have reached the screen since the last pty_mark(), or else since the start. */
void pty_mark(Pty *pty);
const char *pty_bytes(const Pty *pty);
size_t pty_count(const Pty *pty, const char *bytes);

/* Whether a DEC private mode is on, such as 1049 for the alternate screen. */
bool pty_mode(const Pty *pty, int number);

/* Whether the line discipline is as it was before the launch. */
bool pty_termios_restored(const Pty *pty);

#endif
