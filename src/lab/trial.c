#include "lab/trial.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_BETWEEN_REPORTS = 16 };

typedef struct {
    uint64_t step;
    uint32_t counts[KINDS_MAX]; /* of the species, and then of each food's ripe sites */
    bool capped[SPECIES_MAX];
    double measures[STATEMENTS_MAX]; /* last, as only those in use are kept */
} Headcount;

/* The steps after the skipped ones. The session's own census has no such start. */
typedef struct {
    uint64_t steps, sums[KINDS_MAX], capped[SPECIES_MAX];
    uint32_t least[KINDS_MAX], most[KINDS_MAX];
    struct {
        double sum;
        uint64_t steps; /* at which it was a number */
    } measures[STATEMENTS_MAX];
} Totals;

typedef struct {
    const Experiment *experiment;
    Worker *worker;
    Director director;
    Session session;
    Totals totals;
    Buffer undoable; /* Headcounts that are not in the totals yet, as the script may rewind */
    double skipped[COLUMNS_MAX]; /* the columns at the end of the skipped time */
    uint32_t measures[STATEMENTS_MAX], measure_count; /* their columns */
    Queue *rows;
    uint64_t jumps;
    bool stepped; /* since the world was last replaced */
} Trial;

uint32_t trial_links(const Experiment *experiment, FoodLink links[SPECIES_MAX]) {
    const Setup *setup = experiment->setup;
    const Model *model = experiment->design.model;
    Settings standard;
    settings_reset(&model->settings, &standard);
    return model_links(model, setup->model == model ? &setup->settings : &standard, links);
}

uint32_t trial_measures(const Model *model, uint32_t columns[STATEMENTS_MAX]) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        if (model->declaration.statements[i].type == STATEMENT_MEASURE) {
            columns[count++] = model->stated[i].column;
        }
    }
    return count;
}

static size_t headcount_size(const Trial *trial) {
    return offsetof(Headcount, measures) + trial->measure_count * sizeof(double);
}

static void add_up(Trial *trial, const Headcount *now) {
    Totals *totals = &trial->totals;
    for (uint32_t i = 0; i < trial->measure_count; i++) {
        if (!isnan(now->measures[i])) {
            totals->measures[i].sum += now->measures[i];
            totals->measures[i].steps++;
        }
    }
    for (uint32_t k = 0; k < KINDS_MAX; k++) {
        const uint32_t count = now->counts[k];
        totals->least[k] = totals->steps > 0 ? MIN(totals->least[k], count) : count;
        totals->most[k] = MAX(totals->most[k], count);
        totals->sums[k] += count;
    }
    for (uint32_t s = 0; s < SPECIES_MAX; s++) {
        totals->capped[s] += now->capped[s];
    }
    totals->steps++;
}

static Headcount headcount_at(const Trial *trial, size_t offset) {
    Headcount headcount = {0};
    memcpy(&headcount, trial->undoable.bytes + offset, headcount_size(trial));
    return headcount;
}

/* Just before each step, and at the end. */
static void count_heads(Trial *trial) {
    const World *world = trial->session.world;
    Buffer *undoable = &trial->undoable;
    Headcount now = {.step = world->step};
    const size_t size = headcount_size(trial);
    while (undoable->size > 0 && headcount_at(trial, undoable->size - size).step >= now.step) {
        undoable->size -= size;
    }
    if (now.step < trial->experiment->skip) {
        return;
    }
    if (now.step == trial->experiment->skip && now.step > 0) {
        world_measure(world, trial->skipped);
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        now.counts[s] = world->populations[s].count;
        now.capped[s] = now.counts[s] > 0 && population_room(&world->populations[s]) == 0;
    }
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        now.counts[world->model->species_count + f] = world->foods[f].ripe;
    }
    for (uint32_t i = 0; i < trial->measure_count; i++) {
        now.measures[i] = world_column(world, trial->measures[i]);
    }
    if (trial->director.script->rewinds) {
        memcpy(buffer_extend(undoable, size), &now, size);
    } else {
        add_up(trial, &now);
    }
}

static bool keep_row(Trial *trial, Error *error) {
    const World *world = trial->session.world;
    const SeriesRow moment = {trial->jumps, world->step};
    double columns[COLUMNS_MAX];
    if (world->step < trial->experiment->skip) {
        return true;
    }
    world_measure(world, columns);
    return queue_add(trial->rows, &moment, sizeof moment, error) &&
           queue_add(trial->rows, columns, world->model->column_count * sizeof *columns, error);
}

static bool before(void *context, const Action *action, Error *error) {
    Trial *trial = context;
    const Session *session = &trial->session;
    const uint64_t every = trial->experiment->every;
    const bool jumps = action && action_jumps(action);
    const bool leaves = leaves_step(action, &trial->stepped);
    if (leaves && every > 0 && session->world->step % every == 0 && !keep_row(trial, error)) {
        return false;
    }
    trial->jumps += jumps && trial->director.time_passed;
    if (!action) {
        count_heads(trial);
    } else if (jumps && action->type != ACTION_REWIND) {
        trial->totals = (Totals){0};
        trial->undoable.size = 0;
    }
    return (!action && session->totals.steps % STEPS_BETWEEN_REPORTS != 0) ||
           worker_report(trial->worker, fmin(director_progress(&trial->director, session), 1));
}

static double per_step(const Totals *totals, uint64_t sum) {
    return totals->steps > 0 ? (double)sum / (double)totals->steps : (double)NAN;
}

static Counts counts_of(const Totals *totals, uint32_t kind) {
    if (totals->steps == 0) {
        return (Counts){(double)NAN, (double)NAN, (double)NAN};
    }
    return (Counts){per_step(totals, totals->sums[kind]), totals->least[kind], totals->most[kind]};
}

static void conclude(Trial *trial, Outcome *outcome) {
    const Experiment *experiment = trial->experiment;
    const World *world = trial->session.world;
    count_heads(trial);
    for (size_t at = 0; at < trial->undoable.size; at += headcount_size(trial)) {
        const Headcount kept = headcount_at(trial, at);
        add_up(trial, &kept);
    }
    *outcome = (Outcome){.doubts = trial->director.doubts};
    FoodLink links[SPECIES_MAX];
    const uint32_t link_count = experiment->every > 0 ? 0 : trial_links(experiment, links);
    for (uint32_t i = 0; i < link_count; i++) {
        outcome->cycles[i] =
            history_cycle_since(&trial->session.history, world, links[i], experiment->skip);
    }
    for (uint32_t k = 0; k < model_kinds(world->model); k++) {
        outcome->kinds[k] = counts_of(&trial->totals, k);
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        outcome->extinct_at[s] = census_summary(&trial->session.census, world, s).extinct_at;
        outcome->capped[s] = per_step(&trial->totals, trial->totals.capped[s]);
    }
    for (uint32_t i = 0; i < trial->measure_count; i++) {
        const double steps = (double)trial->totals.measures[i].steps;
        outcome->measures[i] = steps > 0 ? trial->totals.measures[i].sum / steps : (double)NAN;
    }
    world_measure(world, outcome->columns);
    for (uint32_t i = 0; i < world->model->column_count; i++) {
        if (world->model->columns[i].accumulates) {
            outcome->columns[i] -= trial->totals.steps > 0 ? trial->skipped[i] : (double)NAN;
        }
    }
    outcome->columns[world->model->column_count] = (double)world->step;
    outcome->columns[world->model->column_count + 1] = world_seconds(world);
}

bool trial_play(const Experiment *experiment, uint32_t run, Worker *worker, Outcome *outcome,
                Queue *rows, Error *error) {
    const Director *given = experiment->director;
    const Overrides overrides = experiment_overrides(experiment, run);
    Setup setup = *experiment->opening;
    overrides_win(&overrides, false, &setup);
    Trial trial = {.experiment = experiment, .worker = worker, .rows = rows};
    trial.measure_count =
        experiment->every > 0 ? 0 : trial_measures(experiment->design.model, trial.measures);
    if (given->script->rewinds) {
        replay_open(given->script->replay, &trial.session, &setup);
    } else {
        replay_begin(given->script->replay, &trial.session, &setup);
    }
    trial.session.skips_keyframes = !given->script->rewinds;
    director_start(&trial.director, given->script, &overrides, given->limit,
                   given->outlasts_script);
    trial.director.quiet = true;
    const bool played =
        director_play(&trial.director, &trial.session, (Observer){before, &trial}, error) &&
        (experiment->every == 0 || keep_row(&trial, error));
    if (played) {
        conclude(&trial, outcome);
    } else {
        error_prefix(error, "run %u: ", run + 1);
    }
    session_close(&trial.session);
    free(trial.undoable.bytes);
    free(overrides.list);
    return played;
}
