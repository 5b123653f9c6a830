#include "report.h"

#include "base/duration.h"
#include "formats/output.h"
#include "formats/warning.h"
#include "gfx/text.h"
#include "term/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <termios.h>
#include <unistd.h>

enum { BAR_WIDTH = 30 };

#define BAR_DELAY 0.5
#define BAR_INTERVAL 0.2

static volatile sig_atomic_t pending_signal, spinner_turns, spinner_shown, progressed;

static void every_half_second(int timer, int signal_number, void (*handler)(int)) {
    const struct timeval half = {.tv_usec = 500000};
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
    setitimer(timer, &(struct itimerval){half, half}, NULL);
}

/* Not from the background, nor over a pager or the program's own screen. */
static void spin(int signal_number UNUSED) {
    const int saved = errno;
    struct termios modes;
    if (!progressed && tcgetattr(STDERR_FILENO, &modes) == 0 && (modes.c_lflag & ICANON) &&
        tcgetpgrp(STDERR_FILENO) == getpgrp()) {
        char text[] = "\r? working\33[K\r";
        text[1] = "|/-\\"[spinner_turns++ % 4];
        spinner_shown = write(STDERR_FILENO, text, strlen(text)) > 0;
    }
    progressed = false;
    errno = saved;
}

void spinner_start(void) {
    if (isatty(STDERR_FILENO)) {
        every_half_second(ITIMER_VIRTUAL, SIGVTALRM, spin);
    }
}

void spinner_clear(void) {
    if (spinner_shown) {
        spinner_shown = false;
        (void)!write(STDERR_FILENO, "\r\33[K", 4);
    }
}

void report(const char *pattern, ...) {
    char text[2048];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    mask_controls(text);
    spinner_clear();
    fprintf(stderr, "termarium: %s\n", text);
}

void report_error(const Error *error) {
    report("%s", error->text);
    if (*error->excerpt) {
        char line[sizeof error->excerpt];
        memcpy(line, error->excerpt, sizeof line);
        mask_controls(line);
        fprintf(stderr, "    %s\n", line);
        line[error->caret] = '\0';
        fprintf(stderr, "    %*s^\n", text_width(line), "");
    }
}

Progress progress_start(bool data_on_stdout) {
    const double now = tty_clock();
    return (Progress){.started = now,
                      .shown_at = now + BAR_DELAY - BAR_INTERVAL,
                      .wanted = isatty(STDERR_FILENO),
                      .in_the_way = data_on_stdout && isatty(STDOUT_FILENO)};
}

void progress_show(Progress *progress, double share) {
    const double now = progress->wanted ? tty_clock() : 0;
    progressed = share > 0;
    if (now < progress->shown_at + BAR_INTERVAL || !(share > 0)) {
        return;
    }
    share = MIN(share, 1);
    char bar[BAR_WIDTH + 1] = "";
    for (int32_t i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i < share * BAR_WIDTH - 0.5 ? '#' : '-';
    }
    const double left = (now - progress->started) * (1 - share) / share;
    fprintf(stderr, "\r[%s] %3d%%  %s left   ", bar, (int)(100 * share),
            clock_text(left + 0.99).text);
    progress->shown_at = now;
    progress->shown = true;
}

void progress_end(Progress *progress) {
    spinner_clear();
    if (progress->shown) {
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + 30, "");
    }
    progress->shown = false;
}

void progress_make_way(Progress *progress) {
    if (progress->in_the_way) {
        progress_end(progress);
    }
}

void interrupt_with(int signal_number) {
    pending_signal = signal_number;
}

static void end_now(int alarm UNUSED) {
    output_remove_unfinished();
    spinner_clear();
    signal(pending_signal, SIG_DFL);
    raise(pending_signal);
}

static void interrupt_soon(int signal_number) {
    if (!pending_signal) {
        every_half_second(ITIMER_REAL, SIGALRM, end_now);
    }
    pending_signal = signal_number;
}

/* Without SA_RESTART, so that a write to a full pipe gives up. */
void defer_interruptions(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    struct sigaction action = {.sa_handler = interrupt_soon};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT(signals); i++) {
        struct sigaction old;

        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
            sigaction(signals[i], &action, NULL);
        }
    }
}

int interruption(void) {
    return pending_signal;
}
