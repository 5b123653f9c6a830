#include "lab/sweep.h"
#include "files.h"
#include "formats/csv.h"
#include "lab/pool.h"
#include "lab/sweep_plot.h"
#include "plan.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

enum { JOBS_MAX = 1024 };

typedef struct {
    Plan plan;
    Sweep sweep;
    SweepPlot plot;
    Progress progress;
    bool told_how_to_go_on;
} SweepCommand;

static bool blame_option(OptionId option, Error *error) {
    error_prefix(error, "--%s: ", options[option].name);
    return false;
}

static bool read_times(const Plan *plan, Experiment *experiment, const Arguments *arguments,
                       Error *error) {
    const Director *director = experiment->director;
    const uint32_t second = director->script->model->steps_per_second;
    Duration every = {0};
    Duration skip = {0};
    if (!option_time(plan, arguments, OPTION_SERIES, &every, error) ||
        !option_time(plan, arguments, OPTION_SKIP, &skip, error)) {
        return false;
    }
    experiment->every = duration_steps(every, second);
    experiment->skip = duration_steps(skip, second);
    if (arguments->last[OPTION_FOR] && experiment->skip > duration_steps(director->limit, second)) {
        return refuse(error, "--skip is longer than --for, which includes it, so nothing is left");
    }
    return experiment->every > 0 || !arguments->last[OPTION_SERIES] ||
           refuse(error, "--every must be at least one step");
}

static bool read_design(Sweep *sweep, const Arguments *arguments, Error *error) {
    Design *design = &sweep->experiment.design;
    const OptionId seeds = arguments->last[OPTION_SEEDS] ? OPTION_SEEDS : OPTION_SEED;
    if (!arguments->last[OPTION_SEEDS] == !arguments->last[OPTION_SEED]) {
        return refuse(error, "'termarium sweep' needs one range of seeds: --seeds 1..20, say");
    }
    if (!design_begin(design, sweep->experiment.director->script->model, arguments->last[seeds],
                      error)) {
        return blame_option(seeds, error);
    }
    const Setup *setup = sweep->experiment.setup;
    design->given = setup->model == design->model ? &setup->settings : NULL;
    results_begin(&sweep->results, &sweep->experiment, arguments->last[OPTION_SUMMARY],
                  csv_separator(sweep->path));
    for (const Given *given = arguments->given; given != arguments->given + arguments->count;
         given++) {
        if (given->option == OPTION_DESIGN && !design_load(design, given->text, error)) {
            return false;
        }
        if ((given->option == OPTION_VARY && !design_vary(design, given->text, error)) ||
            (given->option == OPTION_COLUMN &&
             !results_include(&sweep->results, given->text, error))) {
            return blame_option(given->option, error);
        }
    }
    return true;
}

/* Every run has the same steps, so a time in years needs a year that is the same in all. */
static bool check_years(const Design *design, const Arguments *arguments, Error *error) {
    static const OptionId times[] = {OPTION_FOR, OPTION_SERIES, OPTION_SKIP};
    for (size_t i = 0; i < COUNT(times); i++) {
        const char *text = arguments->last[times[i]];
        if (text && duration_is_in_years(text) && design_varies_year(design)) {
            return refuse(error, "--%s cannot be in years while their length is varied",
                          options[times[i]].name);
        }
    }
    return true;
}

static bool check_spares_maps(const Design *design, const Arguments *arguments, Error *error) {
    Buffer paths = {0};
    for (const Axis *axis = design->axes; axis < design->axes + design->axis_count; axis++) {
        for (uint32_t i = 0; axis->list && i < axis->count; i++) {
            const char *path = axis->list[i].text;
            if (axis->list[i].contents) {
                memcpy(buffer_extend(&paths, strlen(path) + 1), path, strlen(path) + 1);
            }
        }
    }
    const bool spared = check_files(arguments, &paths, error);
    free(paths.bytes);
    return spared;
}

/* A summary is shared out in whole combinations. */
static bool read_share(Sweep *sweep, const Arguments *arguments, Error *error) {
    static const Setting setting = {.name = "--jobs", WHOLE(0, 1, JOBS_MAX, 0, NULL)};
    const Design *design = &sweep->experiment.design;
    const char *shard = arguments->last[OPTION_SHARD];
    const uint32_t unit = results_unit(&sweep->results);
    if (!shard_parse(shard ? shard : "1/1", design->seeds * design->combinations / unit,
                     &sweep->runs, error)) {
        return blame_option(OPTION_SHARD, error);
    }
    sweep->runs = (Span){sweep->runs.first * unit, sweep->runs.end * unit};
    double jobs = fmin(usable_cores(), JOBS_MAX);
    const bool read = !arguments->last[OPTION_JOBS] ||
                      setting_parse(&setting, arguments->last[OPTION_JOBS], &jobs, error);
    sweep->jobs = (uint32_t)jobs;
    return read;
}

/* An interruption is answered at once, as the runs under way may outlast the program. */
static void show(void *context, double share) {
    SweepCommand *command = context;
    const Sweep *sweep = &command->sweep;
    if (!isnan(share) && !interruption()) {
        progress_show(&command->progress, share);
        return;
    }
    progress_end(&command->progress);
    if (interruption() && sweep->resumable && !command->told_how_to_go_on) {
        report("stopped; to go on with %s, give the same command%s", sweep->path,
               sweep->resumes ? " again" : " with --resume");
        command->told_how_to_go_on = true;
    }
}

static void make_way(void *context) {
    progress_make_way(&((SweepCommand *)context)->progress);
}

static bool prepare(SweepCommand *command, const Arguments *arguments, Error *error) {
    Plan *plan = &command->plan;
    Sweep *sweep = &command->sweep;
    *sweep = (Sweep){.experiment = {.source = &plan->source,
                                    .opening = &plan->opening,
                                    .setup = &plan->setup,
                                    .director = &plan->director},
                     .path = table_path(arguments),
                     .resumes = arguments->last[OPTION_COMPLETE],
                     .context = command,
                     .show = show,
                     .make_way = make_way,
                     .stopped = interruption};
    return plan_read(plan, arguments, error) && plan_check_table(plan, arguments, error) &&
           read_times(plan, &sweep->experiment, arguments, error) &&
           read_design(sweep, arguments, error) && read_share(sweep, arguments, error) &&
           check_years(&sweep->experiment.design, arguments, error) &&
           check_spares_maps(&sweep->experiment.design, arguments, error) &&
           experiment_check(&sweep->experiment, interruption, error) && !interruption();
}

static bool prepare_plot(SweepCommand *command, const Arguments *arguments, Error *error) {
    const char *path = arguments->last[OPTION_PLOT];
    command->plot.request =
        (PlotRequest){.y = arguments->last[OPTION_Y], .title = command->plan.setup.title};
    if (!path) {
        return !arguments->last[OPTION_Y] ||
               refuse(error, "--y chooses what --plot draws; add --plot FILE.svg");
    }
    return sweep_plot_open(&command->plot, &command->sweep, path, error);
}

static bool make_table(SweepCommand *command, Error *error) {
    Sweep *sweep = &command->sweep;
    command->progress = progress_start(strcmp(sweep->path, "-") == 0);
    const bool done = sweep_run(sweep, error);
    if (sweep->was_complete) {
        report("%s is complete already", sweep->path);
    }
    return done && (!command->plot.output.file || sweep_plot_write(&command->plot, sweep, error));
}

static bool perform(const Arguments *arguments, Error *error) {
    SweepCommand command = {0};
    defer_interruptions();
    const bool done = prepare(&command, arguments, error) &&
                      prepare_plot(&command, arguments, error) && make_table(&command, error);
    sweep_plot_close(&command.plot);
    design_free(&command.sweep.experiment.design);
    plan_close(&command.plan);
    return done;
}

const Command sweep_command = {
    .name = "sweep",
    .bit = SWEEP,
    .operand = "SOURCE",
    .usage = "[SOURCE] --for TIME --seeds A..B [OPTION]...",
    .summary = "Repeat a run over seeds and settings, and write a row for each",
    .examples =
        "  termarium sweep --for 10m --seeds 1..20 -o runs.csv --plot runs.svg\n"
        "  termarium sweep foraging --for 5m --seeds 1..10 --vary food.regrow=10:40:10 --summary\n"
        "  termarium sweep arms-race --for 20m --seeds 1..8 --column prey_speed\n"
        "  termarium sweep cycles --for 10m --seeds 1..8 --every 10s --summary\n"
        "  termarium sweep --for 10m --skip 2m --seeds 3,7 --design plan.csv -o done.csv "
        "--resume\n",
    .output_ending = ".csv .tsv",
    .perform = perform,
};
