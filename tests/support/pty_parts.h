/* What the files behind pty.h share. */
#ifndef SUPPORT_PTY_PARTS_H
#define SUPPORT_PTY_PARTS_H

#include "pty.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

/* Bytes on their way to the program. */
typedef struct PtyPacket {
    struct PtyPacket *next;
    double sent_at;
    Buffer data;
} PtyPacket;

struct Pty {
    Pty *next;
    PtyOptions options;
    pid_t pid;
    int status;        /* -1 while it runs */
    int master, slave; /* -1 after a hang-up */
    struct termios termios;

    Buffer queued; /* written by the program, and not yet on the screen */
    Buffer shown;
    size_t mark;
    double shown_at;
    PtyPacket *packets;

    VTerm *emulator;
    Buffer said;       /* by the emulator, and not yet sent */
    Buffer text, line; /* what was last returned */
};

void pty_remove_home(void);

void pty_open_emulator(Pty *pty);

/* Moves bytes from `queued` to the screen: as many of `size` as make whole characters. */
void pty_show(Pty *pty, size_t size);

#endif
