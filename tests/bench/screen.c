#define _DEFAULT_SOURCE /* struct winsize */

#include "screen.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define FRAME_GAP 0.005 /* a pause this long in the output ends a frame */

static pid_t start(Screen one, int *master) {
    const struct winsize size = {.ws_row = one.rows, .ws_col = one.columns};
    *master = posix_openpt(O_RDWR | O_NOCTTY);
    if (*master < 0 || grantpt(*master) || unlockpt(*master) || ioctl(*master, TIOCSWINSZ, &size)) {
        perror("pty");
        exit(EXIT_FAILURE);
    }
    const char *name = ptsname(*master);
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        const int terminal = open(name, O_RDWR);
        close(*master);
        for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
            dup2(terminal, file);
        }
        setenv("TERM", "xterm-256color", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        unsetenv("COLORTERM");
        unsetenv("NO_COLOR");
        exec_command(one.command);
    }
    return child;
}

static void type(int master, const char *text) {
    if (write(master, text, strlen(text)) < 0) {
        perror("pty");
    }
}

/* Returns how many there were. */
static int32_t answer_queries(int master, const char *bytes, ssize_t count, uint32_t *recent) {
    int32_t queries = 0;
    for (ssize_t i = 0; i < count; i++) {
        *recent = *recent << 8 | (uint8_t)bytes[i];
        if (*recent == 0x1b5b356e || *recent == 0x1b5b366e) { /* CSI 5n, CSI 6n */
            type(master, *recent == 0x1b5b356e ? "\33[0n" : "\33[2;2R");
            queries++;
        }
    }
    return queries;
}

static Seen measure(Screen one) {
    int master = -1;
    const double started = wall_seconds();
    const pid_t child = start(one, &master);
    Seen result = {0};
    double pressed = 0;
    double last_read = 0;
    uint32_t recent = 0;
    char bytes[1 << 16];
    for (ssize_t count = 1; count > 0;) {
        if (one.seconds > 0 && pressed == 0 && wall_seconds() > started + one.seconds) {
            type(master, "q");
            pressed = wall_seconds();
        }
        if (poll(&(struct pollfd){master, POLLIN, 0}, 1, 10) > 0) {
            count = read(master, bytes, one.rate > 0 ? (size_t)one.rate / 100 : sizeof bytes);
            poll(NULL, 0, one.rate > 0 ? 10 : 0);
            const int32_t queries = answer_queries(master, bytes, count, &recent);
            result.bytes += (double)MAX(count, 0);
            /* A limited link pauses within frames too. There, no more than one query ends each,
             * unless it takes a quarter of a second. */
            result.frames += one.rate > 0 ? queries : wall_seconds() > last_read + FRAME_GAP;
            last_read = wall_seconds();
        }
    }
    result.quit = wall_seconds() - pressed;
    result.cost = await_child((Child){child, started});
    result.bytes /= result.cost.wall;
    result.frames /= result.cost.wall;
    close(master);
    return result;
}

/* The far end is a process of its own, so that one screen never waits for another. */
Watch watch_start(Screen screen) {
    int ends[2];
    if (pipe(ends)) {
        perror("pipe");
        exit(EXIT_FAILURE);
    }
    const pid_t reader = fork();
    if (reader == 0) {
        const Seen seen = measure(screen);
        _exit(write(ends[1], &seen, sizeof seen) == sizeof seen ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    return (Watch){{reader, wall_seconds()}, ends[0]};
}

Seen watch_finish(Watch watch) {
    Seen seen = {0};
    await_child(watch.reader);
    if (read(watch.pipe, &seen, sizeof seen) != sizeof seen) {
        perror("pipe");
        exit(EXIT_FAILURE);
    }
    close(watch.pipe);
    return seen;
}
