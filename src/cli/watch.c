#include "formats/genome.h"
#include "report.h"
#include "source.h"
#include "term/terminal.h"
#include "ui/app.h"

#include <inttypes.h>

static bool watch(const Arguments *arguments, Error *error) {
    Setup setup;
    AppOptions wishes = {.paused = arguments->last[OPTION_PAUSED], .step_limit = UINT64_MAX};
    if (!source_read(&setup, arguments, error) ||
        !option_steps(arguments, OPTION_FOR, setup.model, &wishes.step_limit, error)) {
        return false;
    }
    Genome genome;
    const char *released = arguments->last[OPTION_GENOME];
    if (released && !setup.model->genetics) {
        return refuse(error, "--genome needs a world of creatures: termarium lajfi --genome %s",
                      released);
    }
    if (released && !genome_load(&genome, setup.model->genetics, released, error)) {
        return false;
    }
    Terminal *terminal = terminal_open(error);
    if (!terminal) {
        return false;
    }
    Session session;
    source_seed(&setup);
    session_open(&session, &setup);
    if (released) {
        session_act(&session, &(Action){.type = ACTION_GENOME, .genome = &genome}, error);
    }
    App *app = app_create(&session, wishes);
    interrupt_with(terminal_play(terminal, app_show(app), (Keeper){0}));
    if (arguments->last[OPTION_HASH]) {
        printf("%016" PRIx64 "\n", world_hash(session.world));
    }
    app_destroy(app);
    session_close(&session);
    terminal_close(terminal);
    return true;
}

const Command watch_command = {
    .name = "",
    .bit = WATCH,
    .operand = "SOURCE",
    .usage = "[SOURCE] [OPTION]...",
    .summary = "Watch a living ecosystem, and play with it. Press ? for the keys, and q to quit",
    .examples = "  termarium\n"
                "  termarium scarce-food --walls --speed 4\n"
                "  termarium --seed 7 --set prey.flocking=0\n",
    .perform = watch,
};
