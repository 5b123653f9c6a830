/* Whatever the timer's handler calls must be safe in a signal handler. */
#include "watchdog.h"

#include "formats/output.h"
#include "tty.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 100, TICKS_UNTIL_SHOWN = 5, TICKS_UNTIL_END = 5, CTRL_C = 3 };

static struct {
    char input[4096];
    size_t size;
    uint32_t last_bytes; /* the newest in the lowest bits */
    bool typing, pasting, quit, interrupted, drawn;
    int32_t ticks, ticks_unheeded;
} watchdog;

static bool input_ends_in(const char text[4]) {
    uint32_t bytes = 0;
    for (size_t i = 0; i < 4; i++) {
        bytes = bytes << 8 | (uint8_t)text[i];
    }
    return bytes == watchdog.last_bytes;
}

/* The key decoder cannot run in a handler, so this follows only the prompt and pasting. */
static void look_for_quit(const char *input, size_t size) {
    for (const char *at = input; at < input + size; at++) {
        watchdog.last_bytes = watchdog.last_bytes << 8 | (uint8_t)*at;
        watchdog.pasting = input_ends_in("200~") || (watchdog.pasting && !input_ends_in("201~"));
        if (!watchdog.pasting) {
            const bool after_escape = (watchdog.last_bytes >> 8 & 0xff) == '\33';
            watchdog.typing &= !after_escape || *at == '[' || *at == 'O';
            watchdog.typing = *at == ':' || (watchdog.typing && *at != '\r');
            const bool in_function_key = (watchdog.last_bytes >> 8 & 0xffff) == ('\33' << 8 | 'O');
            watchdog.quit |= !watchdog.typing && !in_function_key && (*at == 'q' || *at == 'Q');
            watchdog.interrupted |= *at == CTRL_C;
        }
    }
}

/* Returns false if the terminal has gone. Input beyond what can be kept is only looked through. */
static bool read_input(void) {
    char bytes[1024];
    const ssize_t count = tty_read(bytes, sizeof bytes);
    const size_t size = (size_t)MAX(count, 0);
    look_for_quit(bytes, size);
    if (watchdog.size + size <= sizeof watchdog.input) {
        memcpy(watchdog.input + watchdog.size, bytes, size);
        watchdog.size += size;
    }
    return count >= 0;
}

static void draw_spinner(void) {
    char text[] = "\0337\33[1;999H\33[21D\33[0;7m ? working; q quits \33[m\0338";
    *strchr(text, '?') = "|/-\\"[watchdog.ticks / 2 % 4];
    tty_write(text, strlen(text));
    watchdog.drawn = true;
}

static void end_program(int ending) {
    static const char note[] =
        "termarium: stopped in the middle of long work; the last automatic save stands\n";
    output_remove_unfinished();
    tty_abandon(watchdog.ticks * TICK_MILLISECONDS);
    (void)!write(STDERR_FILENO, note, strlen(note));
    if (ending) {
        signal(ending, SIG_DFL);
        raise(ending);
    }
    _exit(0);
}

static void on_timer(int number UNUSED) {
    const int saved = errno;
    int ending = read_input() ? tty_ending() : SIGHUP;
    ending = watchdog.interrupted ? SIGINT : ending;
    watchdog.ticks_unheeded += ending || watchdog.quit;
    if (watchdog.ticks_unheeded > TICKS_UNTIL_END) {
        end_program(ending);
    }
    if (++watchdog.ticks >= TICKS_UNTIL_SHOWN) {
        draw_spinner();
    }
    errno = saved;
}

static void set_timer(int32_t milliseconds) {
    const struct timeval period = {.tv_usec = (suseconds_t)milliseconds * 1000};
    setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}

void watchdog_start(const char *input, size_t size, bool typing) {
    struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    watchdog.typing = typing;
    watchdog.quit = watchdog.interrupted = watchdog.drawn = false;
    watchdog.ticks = watchdog.ticks_unheeded = 0;
    look_for_quit(input, size);
    look_for_quit(watchdog.input, watchdog.size);
    set_timer(TICK_MILLISECONDS);
}

bool watchdog_stop(void) {
    set_timer(0);
    const bool drawn = watchdog.drawn;
    watchdog.drawn = false;
    return drawn;
}

size_t watchdog_take_input(char *bytes, size_t size) {
    size = MIN(size, watchdog.size);
    memcpy(bytes, watchdog.input, size);
    watchdog.size -= size;
    memmove(watchdog.input, watchdog.input + size, watchdog.size);
    return size;
}
