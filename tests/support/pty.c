/* The process, its pty, and the link between that and the emulator. */
#define _DEFAULT_SOURCE /* TIOCSCTTY, NSIG */

#include "pty_parts.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define ANSWER_SECONDS 20.0

enum { PUMP_MILLISECONDS = 2, LAUNCHES_MAX = 64 };

static Pty *launches;

double pty_clock(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void set_environment(const PtyOptions *options) {
    static const char *const foreign[] = {"LC_ALL",   "LC_CTYPE", "NO_COLOR",
                                          "TERMINFO", "ENV",      "COLORTERM"};
    for (size_t i = 0; i < COUNT(foreign); i++) {
        unsetenv(foreign[i]);
    }
    setenv("TERM", options->term ? options->term : "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("HOME", pty_path(""), 1);
    setenv("XDG_CONFIG_HOME", pty_path("config"), 1);
    setenv("XDG_STATE_HOME", pty_path("state"), 1);
}

static _Noreturn void become_program(const Pty *pty, const char *home) {
    const PtyOptions *options = &pty->options;
    char script[4096];
    print_to(script, sizeof script, "ulimit -c 0\n%s\n%s \"$TERMARIUM\" %s\n%s",
             options->before ? options->before : "", options->after ? "" : "exec",
             options->arguments, options->after ? options->after : "");
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
        dup2(pty->slave, file);
    }
    if (chdir(home) == 0) {
        set_environment(options);
        execl("/bin/sh", "sh", options->after ? "-mc" : "-c", script, (char *)NULL);
    }
    _exit(127);
}

Pty *pty_launch(PtyOptions options) {
    const char *program = getenv("TERMARIUM");
    if (!program || *program != '/') {
        fail_msg("TERMARIUM must hold the absolute path of the program");
    }
    const char *home = pty_path("");
    Pty *pty = allocate(1, sizeof *pty);
    *pty = (Pty){.next = launches, .options = options, .status = -1, .slave = -1};
    launches = pty;
    pty_open_emulator(pty);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(pty->slave, &pty->termios), 0);
    pty_resize(pty, options.width ? options.width : 80, options.height ? options.height : 24);
    pty->pid = fork();
    if (pty->pid == 0) {
        become_program(pty, home);
    }
    assert_true(pty->pid > 0);
    return pty;
}

PtyOptions *pty_options(Pty *pty) {
    return &pty->options;
}

void pty_resize(Pty *pty, int32_t width, int32_t height) {
    const struct winsize size = {.ws_row = (uint16_t)height, .ws_col = (uint16_t)width};
    pty->options.width = width;
    pty->options.height = height;
    vterm_set_size(pty->emulator, height, width);
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

void pty_signal(Pty *pty, int number) {
    const pid_t job = tcgetpgrp(pty->master);
    if (job > 1) {
        kill(-job, number);
    }
}

void pty_hang_up(Pty *pty) {
    if (pty->master >= 0) {
        close(pty->slave);
        close(pty->master);
    }
    pty->master = pty->slave = -1;
}

static void drop_packet(Pty *pty) {
    PtyPacket *packet = pty->packets;
    pty->packets = packet->next;
    free(packet->data.bytes);
    free(packet);
}

static void send_packets(Pty *pty) {
    while (pty->packets && pty_clock() >= pty->packets->sent_at + pty->options.delay) {
        Buffer *data = &pty->packets->data;
        const ssize_t taken =
            pty->master < 0 ? (ssize_t)data->size : write(pty->master, data->bytes, data->size);
        buffer_drop(data, (size_t)MAX(taken, 0));
        if (data->size > 0) {
            return;
        }
        drop_packet(pty);
    }
}

void pty_type(Pty *pty, const char *keys) {
    PtyPacket **end = &pty->packets;
    while (*end) {
        end = &(*end)->next;
    }
    *end = allocate(1, sizeof **end);
    (*end)->sent_at = pty_clock();
    buffer_add(&(*end)->data, keys);
    send_packets(pty);
}

/* As under sshd, the pty is drained at once, and a slow link's backlog builds up beyond it. */
static void receive(Pty *pty) {
    char bytes[4096];
    const double now = pty_clock();
    pty->shown_at = pty->queued.size > 0 ? pty->shown_at : now;
    for (ssize_t count = 0; (count = read(pty->master, bytes, sizeof bytes)) > 0;) {
        memcpy(buffer_extend(&pty->queued, (size_t)count), bytes, (size_t)count);
    }
    const size_t before = pty->queued.size;
    const double rate = pty->options.rate;
    pty_show(pty, rate > 0 ? MIN(before, (size_t)((now - pty->shown_at) * rate)) : before);
    pty->shown_at += rate > 0 ? (double)(before - pty->queued.size) / rate : 0;
}

static void reap(Pty *pty) {
    int status = 0;
    if (pty->status < 0 && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }
}

void pty_pump(Pty *pty, double since, const char *awaited, const char *file, int line) {
    if (pty_clock() > since + ANSWER_SECONDS) {
        fprintf(stderr, "%s\n", pty_screen(pty));
        fail_msg("%s:%d: waited in vain for: %s\n(termarium %s; status %d)", file, line, awaited,
                 pty->options.arguments, pty->status);
    }
    struct pollfd masters[LAUNCHES_MAX];
    nfds_t count = 0;
    for (const Pty *each = launches; each && count < COUNT(masters); each = each->next) {
        masters[count++] = (struct pollfd){each->master, POLLIN, 0};
    }
    poll(masters, count, PUMP_MILLISECONDS);
    for (Pty *each = launches; each; each = each->next) {
        reap(each); /* first, so that all it wrote is read below */
        receive(each);
        send_packets(each);
    }
}

Pty *pty_await_frame(Pty *pty) {
    pty_await(pty, strstr(pty_row(pty, pty->options.height - 1), "quit"));
    return pty;
}

int pty_await_exit(Pty *pty) {
    pty_await(pty, pty->status >= 0 && pty->queued.size == 0);
    return pty->status;
}

const char *pty_await_line(Pty *pty) {
    static char line[LINE_MAX];
    struct pollfd input = {pty->slave, POLLIN, 0};
    pty_type(pty, PTY_ENTER);
    pty_await(pty, poll(&input, 1, 0) > 0);
    const ssize_t count = read(pty->slave, line, sizeof line - 1);
    line[MAX(count, 0)] = '\0';
    line[strcspn(line, "\n")] = '\0';
    return line;
}

bool pty_termios_restored(const Pty *pty) {
    struct termios now;
    const struct termios *then = &pty->termios;
    return tcgetattr(pty->slave, &now) == 0 && now.c_iflag == then->c_iflag &&
           now.c_oflag == then->c_oflag && now.c_cflag == then->c_cflag &&
           now.c_lflag == then->c_lflag && memcmp(now.c_cc, then->c_cc, sizeof now.c_cc) == 0;
}

static void end(Pty *pty) {
    if (pty->pid > 0 && pty->status < 0) {
        pty_signal(pty, SIGKILL);
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    while (pty->packets) {
        drop_packet(pty);
    }
    vterm_free(pty->emulator);
    free(pty->queued.bytes);
    free(pty->shown.bytes);
    free(pty->said.bytes);
    free(pty->text.bytes);
    free(pty->line.bytes);
    free(pty);
}

int pty_clean_up(void **state) {
    (void)state;
    while (launches) {
        Pty *pty = launches;
        launches = pty->next;
        end(pty);
    }
    pty_remove_home();
    return 0;
}
