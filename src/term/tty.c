#define _DEFAULT_SOURCE /* cfmakeraw, SIGWINCH */

#include "tty.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static const int mild_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE, SIGILL,  SIGABRT,
                                    SIGXCPU, SIGTRAP, SIGSYS, SIGUSR1, SIGUSR2};

/* Handlers have nowhere else to look. */
static struct {
    volatile sig_atomic_t taken, signalled, ending, answer_milliseconds;
    struct termios modes;
    const Buffer *restore_text;
    int signal_pipe[2];
    struct sigaction mild[COUNT(mild_signals)], fatal[COUNT(fatal_signals)];
} tty = {.signal_pipe = {-1, -1}};

static void note_signal(int number) {
    const int saved = errno;
    if (number != SIGTSTP && number != SIGCONT && number != SIGWINCH) {
        tty.ending = number;
    }
    const char byte = (char)number;
    tty.signalled = write(tty.signal_pipe[1], &byte, 1) == 1 || tty.signalled;
    errno = saved;
}

/* Uses only what is safe in a signal handler. */
static void bail_out(void) {
    if (!tty.taken) {
        return;
    }
    tty.taken = false;
    struct pollfd room = {STDOUT_FILENO, POLLOUT, 0};
    poll(&room, 1, 500);
    tty_write(tty.restore_text->bytes, tty.restore_text->size);
    poll(NULL, 0, tty.answer_milliseconds);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.modes);
}

static void die_cleanly(int number) {
    bail_out();
    for (size_t i = 0; i < COUNT(fatal_signals); i++) {
        sigaction(fatal_signals[i], &tty.fatal[i], NULL);
    }
    raise(number);
}

/* A signal that was ignored, as under nohup, stays so. */
static void catch_signals(const int *numbers, size_t count, void (*handler)(int),
                          struct sigaction *old) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < count; i++) {
        sigaction(numbers[i], NULL, &old[i]);
        if (old[i].sa_handler != SIG_IGN || numbers[i] == SIGWINCH) {
            sigaction(numbers[i], &action, NULL);
        }
    }
}

void tty_take(const Buffer *restore_text) {
    if (tty.signal_pipe[0] < 0 && pipe(tty.signal_pipe) == 0) {
        fcntl(tty.signal_pipe[0], F_SETFL, O_NONBLOCK);
        fcntl(tty.signal_pipe[1], F_SETFL, O_NONBLOCK);
        atexit(bail_out);
    }
    if (!tty.taken) {
        tcdrain(STDIN_FILENO); /* in the background, this waits for the foreground */
        tcgetattr(STDIN_FILENO, &tty.modes);
        tty.restore_text = restore_text;
        catch_signals(mild_signals, COUNT(mild_signals), note_signal, tty.mild);
        catch_signals(fatal_signals, COUNT(fatal_signals), die_cleanly, tty.fatal);
    }
    struct termios raw = tty.modes;
    cfmakeraw(&raw);
    tty.taken = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void tty_give_back(void) {
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.modes);
    tty.taken = false;
    for (size_t i = 0; i < COUNT(mild_signals); i++) {
        /* A hang-up often brings several, and the program may still have to save. */
        if (mild_signals[i] != SIGHUP) {
            sigaction(mild_signals[i], &tty.mild[i], NULL);
        }
    }
    for (size_t i = 0; i < COUNT(fatal_signals); i++) {
        sigaction(fatal_signals[i], &tty.fatal[i], NULL);
    }
}

void tty_expect_answers(double seconds) {
    tty.answer_milliseconds = (sig_atomic_t)(1000 * seconds);
}

Signals tty_signals(void) {
    Signals signals = {0};
    if (!tty.signalled) {
        return signals;
    }
    tty.signalled = false;
    for (char number = 0; read(tty.signal_pipe[0], &number, 1) == 1;) {
        signals.suspend |= number == SIGTSTP;
        signals.resumed |= number == SIGCONT;
        signals.resized |= number == SIGWINCH;
    }
    signals.ending = tty.ending;
    return signals;
}

void tty_stop(void) {
    kill(0, SIGTSTP);
}

static ssize_t read_waiting(char *bytes, size_t size) {
    const ssize_t count = read(STDIN_FILENO, bytes, size);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    return count > 0 ? count : -1;
}

ssize_t tty_wait(double seconds, bool writing, char *bytes, size_t size) {
    struct pollfd files[] = {
        {STDIN_FILENO, POLLIN, 0},
        {tty.signal_pipe[0], POLLIN, 0},
        {STDOUT_FILENO, POLLOUT, 0},
    };
    const int milliseconds = isinf(seconds) ? -1 : (int)ceil(CLAMP(seconds, 0, 3600) * 1000);
    const bool ready = poll(files, writing ? 3 : 2, milliseconds) > 0 && files[0].revents;
    return ready ? read_waiting(bytes, size) : 0;
}

/* The shell shares these flags, so they are changed for no longer than the write. */
ssize_t tty_write(const char *bytes, size_t size) {
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t count = write(STDOUT_FILENO, bytes, size);
    const bool full = count < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    return full ? 0 : count;
}

void tty_discard_output(void) {
    tcflush(STDOUT_FILENO, TCOFLUSH);
}

/* A serial line may know no size. */
void tty_size(int32_t *width, int32_t *height) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *width = size.ws_col ? size.ws_col : 80;
    *height = size.ws_row ? size.ws_row : 24;
}

double tty_clock(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
