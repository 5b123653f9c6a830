#include "formats/genome.h"
#include "report.h"
#include "source.h"
#include "term/terminal.h"
#include "ui/breeder.h"

#include <stdlib.h>

static bool read_line(Breeding *breeding, Setup *setup, const Arguments *arguments, Error *error) {
    const Model *model = setup->model;
    Genome first;
    if (arguments->last[OPTION_RESUME]) {
        return (!(arguments->operand || setup->seeded) ||
                refuse(error,
                       "--resume goes on with the last line, so it takes no GENOME or seed")) &&
               breeding_resume(breeding, model, error);
    }
    if (!genome_load(&first, model->genetics, arguments->operand ? arguments->operand : "clover",
                     error)) {
        return false;
    }
    source_seed(setup);
    breeding_start(breeding, model, &first, (uint64_t)setup->settings.values[WORLD_SEED]);
    return true;
}

/* Into a world without founders: the child of a wild mate would have the wild plan of body. */
static bool release(const Genome *genome, const Arguments *arguments, Error *error) {
    Arguments alone = *arguments;
    Overrides *overrides = &alone.overrides;
    overrides->list = allocate(overrides->count + 1, sizeof(Override));
    for (uint32_t i = 0; i < overrides->count; i++) {
        overrides->list[i] = arguments->overrides.list[i];
    }
    overrides->list[overrides->count++] = (Override){"set", "creature.start", "0"};
    const bool done = watch_released(genome, &alone, error);
    free(overrides->list);
    return done;
}

static bool perform(const Arguments *arguments, Error *error) {
    Setup setup;
    Breeding breeding = {0};
    setup_reset(&setup, model_with_genomes());
    Terminal *terminal =
        source_adjust(&setup, arguments, error) && read_line(&breeding, &setup, arguments, error)
            ? terminal_open(error)
            : NULL;
    bool done = terminal;
    if (terminal) {
        Breeder *breeder = breeder_create(&breeding, &setup, arguments->last[OPTION_RESUME]);
        interrupt_with(terminal_play(terminal, breeder_ui(breeder), (Autosaver){0}));
        terminal_close(terminal);
        const Genome *released = breeder_released(breeder);
        done = released ? release(released, arguments, error) : watch_again(arguments, error);
        breeder_destroy(breeder);
    }
    breeding_free(&breeding);
    return done;
}

const Command breed_command = {
    .name = "breed",
    .bit = BREED,
    .operand = "GENOME",
    .usage = "[GENOME] [OPTION]...",
    .summary = "Breed bodies by hand, choosing each parent among eight mutants",
    .examples = "  termarium breed\n"
                "  termarium breed sphere --seed 7\n"
                "  termarium breed --resume\n",
    .perform = perform,
};
