/* The UI ticks to the clock; frames are drawn when the link has room for them. */
#include "editing.h"
#include "formats/warning.h"
#include "screen.h"
#include "tty.h"

#include <signal.h>

#define LONGEST_TICK 0.1     /* keys are heard between ticks */
#define AUTOSAVE_SECONDS 9.5 /* with the time that saving takes, at most 10 are at risk */
#define SILENCE_SECONDS 10.0

typedef struct {
    Terminal *terminal;
    Ui *ui;
    Autosaver autosaver;
    double next_tick, next_frame;
    double unsaved_since; /* infinite while nothing has changed */
    bool running;
} Loop;

static double frame_seconds(const Loop *loop) {
    return 1 / loop->ui->setup->display[DISPLAY_FPS];
}

static double tick_seconds(const Loop *loop) {
    return frame_seconds(loop) / ceil(frame_seconds(loop) / LONGEST_TICK);
}

static void autosave(Loop *loop) {
    if (loop->autosaver.save && !isinf(loop->unsaved_since)) {
        loop->autosaver.save(loop->autosaver.context);
    }
    loop->unsaved_since = HUGE_VAL;
}

/* A tick that is on time counts as exactly its length, so each frame gets as many steps as the
 * last. */
static void tick_ui(Loop *loop, double now) {
    const bool silent = pacer_silence(&loop->terminal->link.pacer, now) >= SILENCE_SECONDS;
    const bool was_running = loop->running;
    const double tick = tick_seconds(loop);
    loop->running = (!loop->ui->paused || loop->ui->working) && !silent;
    if (loop->running && !was_running) {
        loop->next_tick = now + tick;
    } else if (was_running && silent) {
        autosave(loop);
    } else if (loop->running && now >= loop->next_tick) {
        const double late = now - loop->next_tick < tick ? 0 : now - loop->next_tick;
        ui_advance(loop->ui, tick + late, now + MAX(tick, LONGEST_TICK / 2));
        loop->next_tick += tick + late;
    }
}

static void draw_if_due(Loop *loop, double now) {
    if (loop->ui->changed && now >= loop->next_frame &&
        link_ready_for_frame(&loop->terminal->link, now)) {
        screen_draw(loop->terminal);
        /* A little slack lets frames stay in step with ticks, at no more than the rate asked for.
         */
        const double period = frame_seconds(loop);
        loop->next_frame = MAX(loop->next_frame + period, now + period * 0.75);
    }
}

static double next_wake_time(const Loop *loop, double now) {
    const Link *link = &loop->terminal->link;
    double wake = link_deadline(link, now);
    if (loop->running) {
        wake = MIN(wake, loop->next_tick);
    }
    if (loop->ui->changed && link_ready_for_frame(link, now)) {
        wake = MIN(wake, loop->next_frame);
    }
    return loop->autosaver.save ? MIN(wake, loop->unsaved_since + AUTOSAVE_SECONDS) : wake;
}

static void obey_signals(Loop *loop) {
    Terminal *terminal = loop->terminal;
    const Signals signals = tty_signals();
    if (signals.ending || terminal->link.lost) {
        terminal->ending = signals.ending ? signals.ending : SIGHUP;
    } else if (signals.suspend || terminal->to_suspend) {
        screen_leave(terminal);
        autosave(loop);
        tty_stop();
        terminal->to_suspend = loop->running = false;
        screen_enter(terminal);
    } else if (signals.resumed) { /* after SIGSTOP, the shell has had the terminal */
        loop->running = false;
        screen_enter(terminal);
    } else if (signals.resized) {
        screen_reset(terminal);
    }
}

static void lend_to_editor(Loop *loop) {
    const Editing request = loop->ui->editing;
    Error error;
    loop->ui->editing = (Editing){0};
    screen_leave(loop->terminal);
    autosave(loop);
    const bool ran = edit_file(request.path, &error);
    loop->running = false;
    screen_enter(loop->terminal);
    request.done(request.context, ran ? NULL : error.text);
}

int terminal_play(Terminal *terminal, Ui *ui, Autosaver autosaver) {
    Loop loop = {.terminal = terminal, .ui = ui, .autosaver = autosaver, .unsaved_since = HUGE_VAL};
    terminal->ui = ui;
    ui->clock = tty_clock;
    warnings_divert(ui->type->notify, ui);
    screen_enter(terminal);
    while (!ui->finished && !terminal->ending) {
        double now = tty_clock();
        tick_ui(&loop, now);
        if (ui->changed && (loop.running || ui->paused)) {
            loop.unsaved_since = MIN(loop.unsaved_since, now);
        }
        if (now >= loop.unsaved_since + AUTOSAVE_SECONDS) {
            autosave(&loop);
        }
        draw_if_due(&loop, now);
        now = tty_clock();
        link_pump(&terminal->link, now);
        if (!ui->finished && !terminal->link.lost) {
            screen_listen(terminal, next_wake_time(&loop, now));
        }
        obey_signals(&loop);
        if (ui->editing.path && !ui->finished && !terminal->ending) {
            lend_to_editor(&loop);
        }
    }
    screen_leave(terminal);
    warnings_divert(NULL, NULL);
    return terminal->ending;
}
