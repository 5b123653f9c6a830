/* The commands that put a world on the screen. */
#include "formats/csv.h"
#include "formats/genome.h"
#include "formats/warning.h"
#include "plan.h"
#include "play/session/autosave.h"
#include "play/session/log.h"
#include "report.h"
#include "term/terminal.h"
#include "ui/app.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RELEASED = 12 }; /* copies of a genome that was bred by hand */

typedef struct {
    Session *session;
    App *app;
    bool saves;
    Autosave *autosave;
    bool unsaved, unlogged; /* the user has been told */
    Error why_unsaved;
} Watch;

static void notify(const Watch *watch, const char *what, const Error *cause) {
    Error told = *cause;
    error_prefix(&told, "%s", what);
    ui_notify(app_ui(watch->app), told.text);
}

static void save_progress(void *context) {
    Watch *watch = context;
    Error error;
    const bool saved =
        !watch->saves || autosave_write(watch->autosave, watch->session, &watch->why_unsaved);
    if (!saved && !watch->unsaved) {
        notify(watch, "No automatic save: ", &watch->why_unsaved);
    }
    watch->unsaved = !saved;
    if (watch->session->log && !watch->unlogged && !log_catch_up(watch->session->log, &error)) {
        notify(watch, "The log has stopped: ", &error);
        watch->unlogged = true;
    }
}

/* A warning, as that is told again at the end, and the next world clears any notice. */
static void save_before_leaving(void *context) {
    const Watch *watch = context;
    Error error;
    if (!autosave_write(watch->autosave, watch->session, &error) && !watch->unsaved) {
        warn("the world that was left was not saved: %s", error.text);
    }
}

static bool read_genome(Action *choice, const Model *model, const char *name, Error *error) {
    *choice = (Action){.type = ACTION_GENOME, .genome.random = false};
    if (name && !model->genetics) {
        return refuse(error, "--genome needs a world of creatures: termarium lajfi --genome %s",
                      name);
    }
    return !name || genome_load(&choice->genome.chosen, model->genetics, name, error);
}

/* Returns whether the world, as it was left, is in an automatic save. */
static bool play(Terminal *terminal, Plan *plan, const Arguments *arguments) {
    const bool saves = arguments->command->bit == WATCH;
    const bool ambient = arguments->command->bit == AMBIENT;
    const AppOptions wishes = {.paused = arguments->last[OPTION_PAUSED],
                               .any_key = arguments->last[OPTION_ANY_KEY],
                               .ambient = ambient ? &plan->setup : NULL,
                               .sequel = saves ? plan->sequel : NULL,
                               .ambient_tours = !arguments->operand};
    plan->session.skips_keyframes = ambient;
    Watch watch = {.session = &plan->session,
                   .app = app_create(&plan->session, &plan->director, wishes),
                   .saves = saves,
                   .autosave = &plan->autosave};
    plan->session.keeper = (Keeper){saves ? save_before_leaving : NULL, &watch};
    save_progress(&watch);
    interrupt_with(terminal_play(terminal, app_ui(watch.app), (Autosaver){save_progress, &watch}));
    save_progress(&watch);
    if (watch.unsaved) {
        report("this run was not saved: %s", watch.why_unsaved.text);
    }
    plan->session.keeper = (Keeper){0};
    app_destroy(watch.app);
    return saves && !watch.unsaved;
}

static void tell_way_back(const Session *session) {
    const bool played_with = session_was_played_with(session) || session->totals.worlds > 0;
    if (played_with && isatty(STDERR_FILENO)) {
        report("%s is kept at %s. To come back: termarium --resume", session->setup.title,
               clock_text(world_seconds(session->world)).text);
    }
}

static void release(Session *session, const Genome *genome, Error *error) {
    const Space *space = &session->world->space;
    session_act(session, &(Action){.type = ACTION_GENOME, .genome.chosen = *genome}, error);
    session_act(session,
                &(Action){.type = ACTION_ADD,
                          .add.count = RELEASED,
                          .at = {.placed = true, .x = space->width / 2, .y = space->height / 2}},
                error);
}

static bool watch(Terminal *terminal, Plan *plan, const Action *genome, const Genome *released,
                  const Arguments *arguments, Error *error) {
    const char *log = arguments->last[OPTION_LOG];
    Session *session = plan_start(plan);
    const LogStart from_save = arguments->last[OPTION_RESUME] ? LOG_ONWARDS : LOG_FROM_SAVE;
    const bool needs_save = plan->resumed || plan->replay.painting.tiles;
    if (log && !log_open(session, log, needs_save ? from_save : LOG_FROM_SETTINGS, error)) {
        return false;
    }
    if (arguments->last[OPTION_GENOME]) {
        session_act(session, genome, error);
    }
    if (released) {
        release(session, released, error);
    }
    plan->kept = play(terminal, plan, arguments);
    if (arguments->last[OPTION_HASH]) {
        write_hash(stdout, session->world);
    }
    if (plan->kept && !*plan->sequel) {
        tell_way_back(session);
    }
    return log_close(session, error);
}

bool watch_again(const Arguments *arguments, Error *error) {
    return !arguments->way_back || interruption() ||
           watch_command.perform(arguments->way_back, error);
}

/* The command that was chosen in the menu, shown as this one was. It leads back to this world, or
 * to a new one if this could not be kept. */
static bool perform_sequel(const char *name, bool kept, const Arguments *arguments, Error *error) {
    Arguments back = {.commands = arguments->commands, .command = &watch_command};
    Arguments next = {.commands = arguments->commands, .way_back = &back};
    for (const Command *const *command = arguments->commands; *command; command++) {
        next.command = strcmp((*command)->name, name) == 0 ? *command : next.command;
    }
    next.overrides.list = allocate(arguments->overrides.count + 1, sizeof(Override));
    for (uint32_t i = 0; i < arguments->overrides.count; i++) {
        const uint32_t row = settings_find(&display_table, arguments->overrides.list[i].name);
        if (row != NONE && row >= DISPLAY_OF_TERMINAL) {
            next.overrides.list[next.overrides.count++] = arguments->overrides.list[i];
        }
    }
    back.overrides = next.overrides;
    back.last[OPTION_RESUME] = kept ? "" : NULL;
    back.last[OPTION_LOG] = kept ? arguments->last[OPTION_LOG] : NULL;
    const bool done = !next.command || next.command->perform(&next, error);
    free(next.overrides.list);
    return done;
}

static bool watch_with(const Genome *released, const Arguments *arguments, Error *error) {
    Plan plan = {0};
    Action genome;
    const char *log = arguments->last[OPTION_LOG];
    if (log && *log == '-' && !log[1]) {
        return refuse(error, "--log needs a file, as standard output is the screen");
    }
    const bool ready =
        plan_read(&plan, arguments, error) &&
        read_genome(&genome, plan.setup.model, arguments->last[OPTION_GENOME], error);
    Terminal *terminal = ready ? terminal_open(error) : NULL;
    const bool done = terminal && watch(terminal, &plan, &genome, released, arguments, error);
    if (terminal) {
        terminal_close(terminal);
    }
    plan_close(&plan);
    return done && (*plan.sequel ? perform_sequel(plan.sequel, plan.kept, arguments, error)
                                 : watch_again(arguments, error));
}

static bool perform(const Arguments *arguments, Error *error) {
    return watch_with(NULL, arguments, error);
}

bool watch_released(const Genome *genome, const Arguments *arguments, Error *error) {
    const Arguments own = {arguments->commands, &watch_command, model_with_genomes()->name,
                           .overrides = arguments->overrides};
    return watch_with(genome, &own, error);
}

const Command watch_command = {
    .name = "",
    .bit = WATCH,
    .operand = "SOURCE",
    .usage = "[SOURCE] [OPTION]...",
    .summary = "Watch a living ecosystem, and play with it. Press ? for the keys, and q to quit",
    .examples = "  termarium\n"
                "  termarium scarce-food --walls --speed 4\n"
                "  termarium --seed 7 --set prey.flocking=0 --log today.script\n"
                "  termarium --resume\n",
    .perform = perform,
};

const Command ambient_command = {
    .name = "ambient",
    .bit = AMBIENT,
    .operand = "SOURCE",
    .usage = "[SOURCE] [OPTION]...",
    .summary = "Fill a side pane or a locked screen with one world after another",
    .examples = "  termarium ambient\n"
                "  termarium ambient murmuration --any-key\n",
    .perform = perform,
};

const Command demo_command = {
    .name = "demo",
    .bit = DEMO,
    .usage = "[OPTION]...",
    .summary = "Take a captioned tour of half a minute",
    .examples = "  termarium demo\n"
                "  termarium demo --theme light\n",
    .perform = perform,
};
