#include "formats/csv.h"
#include "formats/output.h"
#include "report.h"
#include "source.h"

#include <inttypes.h>

typedef struct {
    World *world;
    uint64_t steps, every;
    bool hash_only;
    Output table, animals;
} Run;

static bool plan(Run *run, Setup *setup, const Arguments *arguments, Error *error) {
    if (!source_read(setup, arguments, error)) {
        return false;
    }
    run->every = setup->model->steps_per_second;
    run->hash_only = arguments->last[OPTION_HASH];
    if (!arguments->last[OPTION_FOR]) {
        return refuse(error, "'termarium run' needs to know how long: add --for 60, say");
    }
    return option_steps(arguments, OPTION_FOR, setup->model, &run->steps, error) &&
           option_steps(arguments, OPTION_EVERY, setup->model, &run->every, error) &&
           (run->every > 0 || refuse(error, "--every must be at least one step")) &&
           check_files(arguments, error);
}

/* The table is opened last, because that empties it. */
static bool open_outputs(Run *run, const Arguments *arguments, Error *error) {
    const char *animals = arguments->last[OPTION_ANIMALS];
    const char *table = arguments->last[OPTION_OUTPUT];
    return (!animals || output_open(&run->animals, animals, OUTPUT_REPLACE, error)) &&
           output_open(&run->table, table ? table : "-", OUTPUT_STREAM, error);
}

static bool write_row(Run *run, Error *error) {
    const World *world = run->world;
    double columns[COLUMNS_MAX];
    if (run->hash_only) {
        return true;
    }
    world->model->measure(world, columns);
    csv_write_row(run->table.file, world->model, world->step, columns);
    return output_flush(&run->table, error);
}

static bool simulate(Run *run, Error *error) {
    World *world = run->world;
    Progress progress = progress_start(run->table.file == stdout && !run->hash_only);
    if (!run->hash_only) {
        csv_write_header(run->table.file, world->model);
    }
    bool written = true;
    while (written && world->step < run->steps && !interruption()) {
        written = world->step % run->every != 0 || write_row(run, error);
        world_step(world);
        progress_show(&progress, (double)world->step / (double)run->steps);
    }
    progress_end(&progress);
    return written && !interruption() && write_row(run, error);
}

static bool finish(Run *run, Error *error) {
    if (run->hash_only) {
        fprintf(run->table.file, "%016" PRIx64 "\n", world_hash(run->world));
    }
    if (run->animals.file) {
        csv_write_animals(run->animals.file, run->world);
    }
    return output_close(&run->table, error) && output_close(&run->animals, error);
}

static bool perform(const Arguments *arguments, Error *error) {
    Setup setup;
    Run run = {0};
    defer_interruptions();
    bool done = plan(&run, &setup, arguments, error) && open_outputs(&run, arguments, error);
    if (done) {
        if (source_seed(&setup)) {
            report("seed %.0f", setup.settings[WORLD_SEED]);
        }
        run.world = world_create(setup.model, setup.settings);
        done = simulate(&run, error) && finish(&run, error);
    }
    world_destroy(run.world);
    output_abandon(&run.table);
    output_abandon(&run.animals);
    return done;
}

const Command run_command = {
    .name = "run",
    .bit = RUN,
    .operand = "SOURCE",
    .usage = "[SOURCE] --for TIME [OPTION]...",
    .summary = "Run without a terminal, and write the counts as CSV",
    .examples = "  termarium run --seed 7 --for 10m -o counts.csv\n"
                "  termarium run foraging --for 5m --every 10s --set food.regrow=30\n"
                "  termarium run lab.ini --for 60 --animals animals.csv\n",
    .perform = perform,
};
