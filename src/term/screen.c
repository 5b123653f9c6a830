#include "screen.h"

#include "abilities.h"
#include "terminfo.h"
#include "tty.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MOUSE_ON "\33[?1002h\33[?1006h"
#define MOUSE_OFF "\33[?1006l\33[?1002l"
#define PASTE_ON "\33[?2004h"
#define PASTE_OFF "\33[?2004l"
#define BACKGROUND_QUERY "\33]11;?\33\\"
#define WIDTH_QUERY "\33[2;1H◆\33[6n\r  " /* where does a glyph of ambiguous width end? */

#define HINT "; 'termarium run --for 60' writes a run as CSV instead"

/* How long leaving waits for a terminal that shows no sign of life, beyond its round trip. */
#define ANSWER_SECONDS 1.5

static void hear_position(Terminal *terminal, Gesture cursor) {
    Ui *ui = terminal->ui;
    if (cursor.x == 2 && ui->abilities.repertoire == REPERTOIRE_UNICODE) {
        ui->abilities.repertoire = REPERTOIRE_NARROW;
        screen_reset(terminal);
    }
    if (terminal->link.pacer.checking) {
        pacer_settle(&terminal->link.pacer, tty_clock());
    }
}

/* Hands over the gesture that was held back, and holds `next`. */
static void pass_on(Terminal *terminal, Gesture next) {
    Gesture gesture = terminal->held;
    terminal->held = next;
    gesture.repeats = next.key == gesture.key && !next.pasted;
    if (gesture.key && terminal->listening && !terminal->ui->finished) {
        terminal->ui->type->handle(terminal->ui, gesture);
    }
}

static void hear(void *context, TerminalEvent heard) {
    Terminal *terminal = context;
    Pacer *pacer = &terminal->link.pacer;
    switch (heard.type) {
    case EVENT_GESTURE:
        /* A key that overtakes an overdue answer shows that the answer was lost. */
        if (pacer_silence(pacer, tty_clock()) > pacer->round_trip + 3 * ANSWER_SECONDS) {
            pacer_settle(pacer, tty_clock());
        }
        pass_on(terminal, heard.gesture);
        break;
    case EVENT_INTERRUPT:
        terminal->ending = SIGINT;
        break;
    case EVENT_SUSPEND:
        terminal->to_suspend = true;
        break;
    case EVENT_REDRAW:
        screen_reset(terminal);
        break;
    case EVENT_STATUS:
        pacer_answered(pacer, tty_clock());
        tty_expect_answers(MIN(pacer->round_trip, 2) + 0.4);
        break;
    case EVENT_POSITION:
        hear_position(terminal, heard.gesture);
        break;
    case EVENT_LIGHT:
        terminal->ui->abilities.light = terminal->ui->changed = true;
        break;
    }
}

Terminal *terminal_open(Error *error) {
    const char *type = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, "standard %s is not a terminal" HINT,
                  isatty(STDOUT_FILENO) ? "input" : "output");
        return NULL;
    }
    type = type && *type ? type : "unknown-terminal";
    const Abilities claimed = abilities_claimed(type);
    Renderer *renderer = renderer_open(type, error);
    if (!renderer) {
        append_to(error->text, sizeof error->text, HINT);
        return NULL;
    }
    Terminal *terminal = allocate(1, sizeof *terminal);
    terminal->type = type;
    terminal->claimed = claimed;
    terminal->renderer = renderer;
    terminal->link.ansi = terminfo_is_ansi();
    /* Taken now, as the renderer may change descriptions. ncurses' own way in would also reset the
     * user's palette, and confine scrolling to the rows that it last knew. */
    buffer_add(&terminal->entering, terminal->link.ansi ? PASTE_ON : "");
    terminfo_add_named(&terminal->entering, (const char *[]){"smcup", "civis", "smam", NULL});
    buffer_extend(&terminal->leaving,
                  2 * (size_t)RESTORING_MAX); /* a signal must not find it moving */
    buffer_drop(&terminal->leaving, terminal->leaving.size);
    buffer_add(&terminal->leaving, terminal->link.ansi ? MOUSE_OFF PASTE_OFF : "");
    terminfo_add_named(&terminal->leaving,
                       (const char *[]){"sgr0", "clear", "rmcup", "cnorm", NULL});
    terminal->keys = keys_open(terminal->type, hear, terminal);
    return terminal;
}

void terminal_close(Terminal *terminal) {
    keys_close(terminal->keys);
    renderer_close(terminal->renderer);
    link_free(&terminal->link);
    canvas_free(&terminal->canvas);
    free(terminal->entering.bytes);
    free(terminal->leaving.bytes);
    free(terminal);
}

void screen_reset(Terminal *terminal) {
    int32_t width = 0;
    int32_t height = 0;
    tty_size(&width, &height);
    canvas_resize(&terminal->canvas, width, height);
    link_drop_frame(&terminal->link);
    renderer_forget(terminal->renderer);
    terminal->ui->changed = true;
}

void screen_enter(Terminal *terminal) {
    Ui *ui = terminal->ui;
    Link *link = &terminal->link;
    tty_take(&terminal->leaving);
    buffer_add_bytes(&link->urgent, terminal->entering.bytes, terminal->entering.size);
    if (link->pacer.sent == 0) {
        ui->abilities = terminal->claimed;
    }
    if (link->pacer.sent == 0 && link->ansi) {
        const bool modern = ui->abilities.colours > 0 && !is_type(terminal->type, "linux");
        buffer_add(&link->urgent, modern ? BACKGROUND_QUERY : "");
        link_ask(link, ui->abilities.repertoire == REPERTOIRE_UNICODE ? WIDTH_QUERY : "",
                 tty_clock());
    }
    terminal->mouse = false;
    terminal->listening = true;
    screen_reset(terminal);
    ui_lay_out(ui, &terminal->canvas);
}

void screen_draw(Terminal *terminal) {
    const bool mouse = terminal->link.ansi && terminal->ui->setup->display[DISPLAY_MOUSE] != 0;
    if (mouse != terminal->mouse) {
        buffer_add(&terminal->link.urgent, mouse ? MOUSE_ON : MOUSE_OFF);
        terminal->mouse = mouse;
    }
    terminal->ui->abilities.slow =
        pacer_is_slow(&terminal->link.pacer, terminal->ui->abilities.slow);
    ui_draw(terminal->ui, &terminal->canvas);
    renderer_draw(terminal->renderer, &terminal->canvas, &terminal->link.frame);
    renderer_add_restoring(terminal->renderer, &terminal->leaving);
}

void screen_listen(Terminal *terminal, double until) {
    char bytes[1024];
    const double wake = MIN(until, keys_deadline(terminal->keys));
    const ssize_t count =
        tty_wait(wake - tty_clock(), terminal->link.urgent.size > 0, bytes, sizeof bytes);
    if (count > 0) {
        keys_feed(terminal->keys, bytes, (size_t)count, tty_clock());
    } else if (tty_clock() >= keys_deadline(terminal->keys)) {
        keys_expire(terminal->keys);
    }
    pass_on(terminal, (Gesture){0});
    terminal->link.lost |= count < 0;
}

/* When to stop waiting for the terminal; in the past if there is nothing to wait for. */
static double wait_deadline(const Link *link, double since, double now) {
    const Pacer *pacer = &link->pacer;
    if (!pacer_has_answers(pacer)) {
        const double greeting = pacer->packets[0].sent_at + PACER_GREETING;
        return link->urgent.size > 0 ? since + 2 * ANSWER_SECONDS : greeting;
    }
    const bool waiting = pacer->answered < pacer->sent || pacer->checking;
    const double last_sign =
        pacer->answered < pacer->sent ? now - pacer_silence(pacer, now) : since;
    return waiting ? last_sign + pacer->round_trip + ANSWER_SECONDS : 0;
}

void screen_leave(Terminal *terminal) {
    Link *link = &terminal->link;
    const double since = tty_clock();
    terminal->listening = false;
    link_drop_frame(link);
    if (!pacer_has_answers(&link->pacer) && link->urgent.size > 0) {
        tty_discard_output(); /* the device is full of frames that no one needs now */
        buffer_drop(&link->urgent, link->urgent.size);
    }
    buffer_add_bytes(&link->urgent, terminal->leaving.bytes, terminal->leaving.size);
    if (pacer_has_answers(&link->pacer)) {
        link_ask(link, "", since);
    }
    link_send(link, "");
    for (double now = since; !link->lost && now < wait_deadline(link, since, now);
         now = tty_clock()) {
        screen_listen(terminal, wait_deadline(link, since, now));
        link_send(link, "");
        const int ending = tty_signals().ending;
        terminal->ending = terminal->ending ? terminal->ending : ending;
    }
    if (pacer_has_answers(&link->pacer)) {
        pacer_settle(&link->pacer, tty_clock());
    }
    tty_give_back();
}
