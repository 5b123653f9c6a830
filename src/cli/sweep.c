#include "files.h"
#include "lab/pool.h"
#include "lab/results.h"
#include "plan.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { JOBS_MAX = 1024, STEPS_BETWEEN_REPORTS = 16 };

typedef struct {
    Plan plan;
    Design design;
    Results results;
    Span runs;
    double jobs;
    Output table;
    Progress progress;
    Doubts doubts;
} Sweep;

/* The plan's, then the varied settings and the seed. The caller frees the list. */
static Overrides overrides_of(const Sweep *sweep, uint32_t run) {
    const Design *design = &sweep->design;
    const Overrides *flags = &sweep->plan.overrides;
    Overrides all = {.list = allocate(flags->count + design->axis_count + 1, sizeof(Override)),
                     .count = flags->count};
    for (uint32_t i = 0; i < flags->count; i++) {
        all.list[i] = flags->list[i];
    }
    for (uint32_t i = 0; i <= design->axis_count; i++) {
        const bool varied = i < design->axis_count;
        const Setting *setting =
            &design->model->settings.rows[varied ? design->axes[i].index : WORLD_SEED];
        const Value value = varied ? design_value(design, run / design->seeds, i)
                                   : (Value){.number = design->first_seed + run % design->seeds};
        Override *override = &all.list[all.count++];
        override->option = varied ? "vary" : "seeds";
        print_to(override->name, sizeof override->name, "%s", setting->name);
        print_to(override->text, sizeof override->text, "%s", value_text(setting, value).text);
    }
    return all;
}

static bool check_combination(const Sweep *sweep, uint32_t combination, Error *error) {
    const Plan *plan = &sweep->plan;
    const Design *design = &sweep->design;
    Setup setup = plan->script.input.size ? plan->source : plan->setup;
    if (!plan->script.input.size) {
        for (uint32_t i = 0; i < design->axis_count; i++) {
            setup_store(&setup, design->axes[i].index, design_value(design, combination, i));
        }
        return setup_check(&setup, error);
    }
    Script script = {.input = plan->script.input};
    memcpy(script.folder, plan->script.folder, sizeof script.folder);
    const Overrides overrides = overrides_of(sweep, combination * design->seeds);
    const bool valid = script_check(&script, &setup, NULL, &overrides, error);
    free(script.files.bytes);
    free(overrides.list);
    return valid;
}

/* The design would silently win over a flag for one of its own settings. */
static bool check_flag(const Design *design, const Override *flag, Error *error) {
    const uint32_t index = settings_find(&design->model->settings, flag->name);
    for (uint32_t i = 0; i < design->axis_count; i++) {
        if (design->axes[i].index == index) {
            return refuse(error, "%s is given by both --%s and --vary", flag->name, flag->option);
        }
    }
    return index != WORLD_SEED || strcmp(flag->option, options[OPTION_SEED].name) == 0 ||
           refuse(error, "%s is given by both --%s and --seeds", flag->name, flag->option);
}

static bool check_design(const Sweep *sweep, Error *error) {
    const Design *design = &sweep->design;
    const Overrides *flags = &sweep->plan.overrides;
    const Script *script = &sweep->plan.script;
    if (script->reseeds) {
        return refuse(
            error,
            "%s sets its own seed after its first run, so the rows would not be those of --seeds",
            script->input.name);
    }
    if (script->loads_first) {
        return refuse(
            error, "%s starts from a save, which has its own seed, so every run would be the same",
            script->input.name);
    }
    for (uint32_t i = 0; i < flags->count; i++) {
        if (!check_flag(design, &flags->list[i], error)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < design->combinations && !interruption(); i++) {
        if (!check_combination(sweep, i, error)) {
            return false;
        }
    }
    return true;
}

static bool blame_option(OptionId option, Error *error) {
    error_prefix(error, "--%s: ", options[option].name);
    return false;
}

static bool read_design(Sweep *sweep, const Arguments *arguments, Error *error) {
    const OptionId seeds = arguments->last[OPTION_SEEDS] ? OPTION_SEEDS : OPTION_SEED;
    if (!arguments->last[OPTION_SEEDS] == !arguments->last[OPTION_SEED]) {
        return refuse(error, "'termarium sweep' needs one range of seeds: --seeds 1..20, say");
    }
    if (!design_begin(&sweep->design, sweep->plan.script.model, arguments->last[seeds], error)) {
        return blame_option(seeds, error);
    }
    sweep->results =
        (Results){.design = &sweep->design, .summarises = arguments->last[OPTION_SUMMARY]};
    const Setup *setup = &sweep->plan.setup;
    const Model *model = sweep->design.model;
    Settings standard;
    settings_reset(&model->settings, &standard);
    sweep->results.link_count = model_links(
        model, setup->model == model ? &setup->settings : &standard, sweep->results.links);
    for (const Given *given = arguments->given; given != arguments->given + arguments->count;
         given++) {
        if ((given->option == OPTION_VARY && !design_vary(&sweep->design, given->text, error)) ||
            (given->option == OPTION_COLUMN &&
             !results_include(&sweep->results, given->text, error))) {
            return blame_option(given->option, error);
        }
    }
    return true;
}

/* A summary is shared out in whole combinations. */
static bool read_share(Sweep *sweep, const Arguments *arguments, Error *error) {
    static const Setting jobs = {.name = "--jobs", WHOLE(0, 1, JOBS_MAX, 0, NULL)};
    const Design *design = &sweep->design;
    const char *shard = arguments->last[OPTION_SHARD];
    const uint32_t unit = sweep->results.summarises ? design->seeds : 1;
    if (!shard_parse(shard ? shard : "1/1", design->seeds * design->combinations / unit,
                     &sweep->runs, error)) {
        return blame_option(OPTION_SHARD, error);
    }
    sweep->runs = (Span){sweep->runs.first * unit, sweep->runs.end * unit};
    sweep->jobs = fmax((double)sysconf(_SC_NPROCESSORS_ONLN), 1);
    return !arguments->last[OPTION_JOBS] ||
           setting_parse(&jobs, arguments->last[OPTION_JOBS], &sweep->jobs, error);
}

typedef struct {
    Worker *worker;
    Player player;
    Session session;
} SweepRun;

static bool go_on(void *context, const Action *action, Error *error UNUSED) {
    SweepRun *one = context;
    return (!action && one->session.totals.steps % STEPS_BETWEEN_REPORTS != 0) ||
           worker_report(one->worker, fmin(player_progress(&one->player, &one->session), 1));
}

static bool work(const void *context, uint32_t run, Worker *worker, void *result, Error *error) {
    const Sweep *sweep = context;
    const Plan *plan = &sweep->plan;
    const Overrides overrides = overrides_of(sweep, run);
    Setup setup = plan->opening;
    overrides_win(&overrides, false, &setup);
    SweepRun one = {.worker = worker};
    session_open(&one.session, &setup);
    one.session.skips_keyframes = !plan->script.rewinds;
    player_start(&one.player, &plan->script, &overrides, plan->player.limit,
                 plan->player.outlasts_script);
    one.player.quiet = true;
    const bool played = player_play(&one.player, &one.session, (Observer){go_on, &one}, error);
    if (played) {
        *(Outcome *)result = outcome_of(&sweep->results, &one.session, &one.player);
    } else {
        error_prefix(error, "run %u: ", run + 1);
    }
    session_close(&one.session);
    free(overrides.list);
    return played;
}

static bool take(void *context, uint32_t run, const void *outcome, Error *error) {
    Sweep *sweep = context;
    progress_make_way(&sweep->progress);
    results_add(&sweep->results, run, outcome);
    doubts_merge(&sweep->doubts, &((const Outcome *)outcome)->doubts, run + 1);
    return output_flush(&sweep->table, error);
}

static bool watch(void *context, double share) {
    progress_show(&((Sweep *)context)->progress, share);
    return !interruption();
}

static bool run_sweep(Sweep *sweep, Error *error) {
    const Task task = {
        sweep->runs.first, sweep->runs.end, sizeof(Outcome), sweep, work, take, watch};
    sweep->results.file = sweep->table.file;
    results_write_header(&sweep->results);
    sweep->progress = progress_start(sweep->table.file == stdout);
    const bool done =
        output_flush(&sweep->table, error) && pool_run(&task, (uint32_t)sweep->jobs, error);
    progress_end(&sweep->progress);
    for (uint32_t i = 0; i < sweep->doubts.count; i++) {
        doubt_warn(&sweep->doubts.list[i], sweep->plan.script.input.name);
    }
    return done && output_close(&sweep->table, error);
}

static bool perform(const Arguments *arguments, Error *error) {
    Sweep sweep = {0};
    defer_interruptions();
    const bool done =
        plan_read(&sweep.plan, arguments, error) &&
        plan_check_table(&sweep.plan, arguments, error) && read_design(&sweep, arguments, error) &&
        read_share(&sweep, arguments, error) && check_design(&sweep, error) && !interruption() &&
        output_open(&sweep.table, table_path(arguments), OUTPUT_STREAM, error) &&
        run_sweep(&sweep, error);
    output_abandon(&sweep.table);
    design_free(&sweep.design);
    plan_close(&sweep.plan);
    return done;
}

const Command sweep_command = {
    .name = "sweep",
    .bit = SWEEP,
    .operand = "SOURCE",
    .usage = "[SOURCE] --for TIME --seeds A..B [OPTION]...",
    .summary = "Repeat a run over seeds and settings, and write a row for each",
    .examples =
        "  termarium sweep --for 10m --seeds 1..20 -o runs.csv\n"
        "  termarium sweep foraging --for 5m --seeds 1..10 --vary food.regrow=10:40:10 --summary\n"
        "  termarium sweep arms-race --for 20m --seeds 1..8 --column prey_speed\n",
    .output_ending = ".csv",
    .perform = perform,
};
