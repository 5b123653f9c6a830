/* The program on a pty, beside cmatrix. The far end answers status queries as it reads them. */
#define _DEFAULT_SOURCE /* struct winsize */

#include "bench.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define FRAME_GAP 0.005 /* a pause this long in the output ends a frame */
#define SECONDS 8

typedef struct {
    const char *command;
    uint16_t columns, rows;
    double seconds; /* until q is pressed; 0 for a command that ends by itself */
    double rate;    /* bytes a second that the far end reads; 0 for no limit */
} SweepRun;

typedef struct {
    Cost cost;
    double bytes, frames; /* a second */
    double quit;          /* seconds from q until the last byte */
} Result;

static pid_t start(SweepRun one, int *master) {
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
        become(one.command);
    }
    return child;
}

static void type(int master, const char *text) {
    if (write(master, text, strlen(text)) < 0) {
        perror("pty");
    }
}

static void answer_queries(int master, const char *bytes, ssize_t count, uint32_t *recent) {
    for (ssize_t i = 0; i < count; i++) {
        *recent = *recent << 8 | (uint8_t)bytes[i];
        if (*recent == 0x1b5b356e || *recent == 0x1b5b366e) { /* CSI 5n, CSI 6n */
            type(master, *recent == 0x1b5b356e ? "\33[0n" : "\33[2;2R");
        }
    }
}

static Result measure(SweepRun one) {
    int master = -1;
    const double started = wall_seconds();
    const pid_t child = start(one, &master);
    Result result = {0};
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
            answer_queries(master, bytes, count, &recent);
            result.bytes += (double)MAX(count, 0);
            result.frames += wall_seconds() > last_read + FRAME_GAP;
            last_read = wall_seconds();
        }
    }
    result.quit = wall_seconds() - pressed;
    result.cost = await_child(child, started);
    result.bytes /= result.cost.wall;
    result.frames /= result.cost.wall;
    close(master);
    return result;
}

Cost run_on_screen(const char *command, uint16_t columns, uint16_t rows) {
    return measure((SweepRun){command, columns, rows, 0, 0}).cost;
}

static double percent(Result result) {
    return 100 * result.cost.cpu / result.cost.wall;
}

static Result watch(const char *command, uint16_t columns, uint16_t rows) {
    return measure((SweepRun){command, columns, rows, SECONDS, 0});
}

static double seconds_to_quit(const char *command, uint16_t columns, uint16_t rows) {
    return measure((SweepRun){command, columns, rows, 5, 4000}).quit;
}

/* `share` is of cmatrix's bytes. */
static Result compare_at(uint16_t columns, uint16_t rows, double share) {
    const Result theirs = watch("cmatrix", columns, rows);
    const Result ours = watch("termarium --seed 1", columns, rows);
    printf(" %ux%u\n", columns, rows);
    figure("cmatrix sends", theirs.bytes / 1000, "kB/s");
    figure_at_most("termarium sends", ours.bytes / 1000, "kB/s", share * theirs.bytes / 1000);
    figure("cmatrix's share of a core", percent(theirs), "%");
    figure_at_most("termarium's share of a core", percent(ours), "%", percent(theirs));
    figure_at_least("frames", ours.frames, "/s", 20);
    figure_at_most("resident", ours.cost.megabytes, "MB", 6);
    figure("cmatrix, from q to the shell at 4 kB/s", seconds_to_quit("cmatrix", columns, rows),
           "s");
    figure_at_most("termarium, from q to the shell at 4 kB/s",
                   seconds_to_quit("termarium --seed 1", columns, rows), "s", 1);
    return theirs;
}

static void compare_valley(const char *colours, double most_bytes) {
    char command[64];
    print_to(command, sizeof command, "termarium valley --seed 1 --colours %s", colours);
    const Result ours = watch(command, 80, 24);
    printf(" valley at 80x24, --colours %s\n", colours);
    figure_at_most("sends", ours.bytes / 1000, "kB/s", most_bytes / 1000);
    figure("share of a core", percent(ours), "%");
    figure_at_least("frames", ours.frames, "/s", 20);
    figure_at_most("resident", ours.cost.megabytes, "MB", 7);
    figure_at_most("from q to the shell at 4 kB/s", seconds_to_quit(command, 80, 24), "s", 1);
}

/* Making a map, once in minutes, would weigh too much in so short a run. */
static void compare_ambient(Result cmatrix) {
    const Cost start = measure((SweepRun){"termarium ambient --seed 1", 80, 24, 1, 0}).cost;
    const Result ours = watch("termarium ambient --seed 1", 80, 24);
    printf(" ambient at 80x24\n");
    figure("sends", ours.bytes / 1000, "kB/s");
    figure("processor time in a world's first second", 1000 * start.cpu, "ms");
    figure_at_most("share of a core after that",
                   100 * (ours.cost.cpu - start.cpu) / (ours.cost.wall - start.wall), "%",
                   percent(cmatrix) / 2);
    figure("resident", ours.cost.megabytes, "MB");
}

/* With --save, a run keeps its past for rewinding, as one on screen does. */
void bench_evolution(void) {
    const Result breed = watch("termarium breed --seed 1", 120, 40);
    figure_at_least("breed at 120x40: frames", breed.frames, "/s", 20);
    figure("its share of a core", percent(breed), "%");
    const Cost early = run_program("run radiation --seed 1 --for 6h --hash --save day.save");
    const Cost late = run_program("run radiation --seed 1 --for 24h --hash --save day.save");
    figure("radiation, resident after 6 simulated hours", early.megabytes, "MB");
    figure_at_most("after 24", late.megabytes, "MB", 10);
    figure_at_most("growth between them", 100 * (late.megabytes / early.megabytes - 1), "%", 10);
}

void bench_terminal(void) {
    const Result cmatrix = compare_at(80, 24, 0.35);
    compare_ambient(cmatrix);
    compare_valley("256", 0.6 * cmatrix.bytes);
    compare_valley("24bit", 0.8 * cmatrix.bytes);
    compare_at(200, 50, 0.4);
    const Result full =
        measure((SweepRun){"termarium --seed 1 --speed 64 --for 20m", 200, 50, 0, 0});
    figure_at_most("resident after 20 simulated minutes", full.cost.megabytes, "MB", 6);
}
