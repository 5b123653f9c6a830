#include "report.h"

#include "play/duration.h"
#include "term/clock.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

enum { BAR_WIDTH = 30 };

#define BAR_DELAY 0.5
#define BAR_INTERVAL 0.2

void report(const char *pattern, ...) {
    char text[2048];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    for (char *at = text; *at;) {
        mbstate_t state = {0};
        wchar_t letter = 0;
        const size_t size = mbrtowc(&letter, at, strlen(at), &state);
        if (size > strlen(at) || letter < ' ' || (letter >= 0x7f && letter < 0xa0)) {
            *at++ = '?';
        } else {
            at += size;
        }
    }
    fprintf(stderr, "termarium: %s\n", text);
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

static volatile sig_atomic_t pending_signal;

void interrupt_with(int signal_number) {
    pending_signal = signal_number;
}

/* Without SA_RESTART, so that a write to a full pipe gives up. */
void defer_interruptions(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    struct sigaction action = {.sa_handler = interrupt_with};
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
