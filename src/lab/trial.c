#include "lab/trial.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_BETWEEN_REPORTS = 16 };

typedef struct {
    uint64_t step;
    uint32_t counts[SPECIES_MAX];
} Headcount;

/* The steps after the skipped ones. The session's own census has no such start. */
typedef struct {
    uint64_t steps, sums[SPECIES_MAX];
    uint32_t least[SPECIES_MAX], most[SPECIES_MAX];
} Totals;

typedef struct {
    const Experiment *experiment;
    Worker *worker;
    Player player;
    Session session;
    Totals totals;
    Buffer undoable; /* Headcounts that are not in the totals yet, as the script may rewind */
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

static void add_up(Totals *totals, const Headcount *now) {
    for (uint32_t s = 0; s < SPECIES_MAX; s++) {
        const uint32_t count = now->counts[s];
        totals->least[s] = totals->steps > 0 ? MIN(totals->least[s], count) : count;
        totals->most[s] = MAX(totals->most[s], count);
        totals->sums[s] += count;
    }
    totals->steps++;
}

static Headcount headcount_at(const Buffer *list, size_t offset) {
    Headcount headcount;
    memcpy(&headcount, list->bytes + offset, sizeof headcount);
    return headcount;
}

/* Just before each step, and at the end. */
static void count_heads(Trial *trial) {
    const World *world = trial->session.world;
    Buffer *undoable = &trial->undoable;
    Headcount now = {.step = world->step};
    while (undoable->size > 0 &&
           headcount_at(undoable, undoable->size - sizeof now).step >= now.step) {
        undoable->size -= sizeof now;
    }
    if (trial->experiment->skip == 0 || now.step < trial->experiment->skip) {
        return;
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        now.counts[s] = world->populations[s].count;
    }
    if (trial->player.script->rewinds) {
        memcpy(buffer_extend(undoable, sizeof now), &now, sizeof now);
    } else {
        add_up(&trial->totals, &now);
    }
}

static bool keep_row(Trial *trial, Error *error) {
    const World *world = trial->session.world;
    const SeriesRow moment = {trial->jumps, world->step};
    double columns[COLUMNS_MAX];
    if (world->step < trial->experiment->skip) {
        return true;
    }
    world->model->engine->measure(world, columns);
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
    trial->jumps += jumps && trial->player.time_passed;
    if (!action) {
        count_heads(trial);
    } else if (jumps && action->type != ACTION_REWIND) {
        trial->totals = (Totals){0};
        trial->undoable.size = 0;
    }
    return (!action && session->totals.steps % STEPS_BETWEEN_REPORTS != 0) ||
           worker_report(trial->worker, fmin(player_progress(&trial->player, session), 1));
}

static Counts counts_of(const Trial *trial, uint32_t species) {
    const Totals *totals = &trial->totals;
    const Summary whole = census_summary(&trial->session.census, trial->session.world, species);
    if (trial->experiment->skip == 0) {
        return (Counts){whole.mean, whole.least, whole.most, whole.extinct_at};
    }
    if (totals->steps == 0) {
        return (Counts){(double)NAN, (double)NAN, (double)NAN, whole.extinct_at};
    }
    return (Counts){(double)totals->sums[species] / (double)totals->steps, totals->least[species],
                    totals->most[species], whole.extinct_at};
}

static void conclude(Trial *trial, Outcome *outcome) {
    const Experiment *experiment = trial->experiment;
    const World *world = trial->session.world;
    count_heads(trial);
    for (size_t at = 0; at < trial->undoable.size; at += sizeof(Headcount)) {
        const Headcount kept = headcount_at(&trial->undoable, at);
        add_up(&trial->totals, &kept);
    }
    *outcome = (Outcome){.doubts = trial->player.doubts};
    FoodLink links[SPECIES_MAX];
    const uint32_t link_count = experiment->every > 0 ? 0 : trial_links(experiment, links);
    for (uint32_t i = 0; i < link_count; i++) {
        outcome->cycles[i] =
            history_cycle_since(&trial->session.history, world, links[i], experiment->skip);
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        outcome->species[s] = counts_of(trial, s);
        outcome->capped[s] = caps_share(&trial->player.caps, s);
    }
    world->model->engine->measure(world, outcome->columns);
    outcome->columns[world->model->column_count] = (double)world->step;
    outcome->columns[world->model->column_count + 1] = world_seconds(world);
}

bool trial_play(const Experiment *experiment, uint32_t run, Worker *worker, Outcome *outcome,
                Queue *rows, Error *error) {
    const Player *given = experiment->player;
    const Overrides overrides = experiment_overrides(experiment, run);
    Setup setup = *experiment->opening;
    overrides_win(&overrides, false, &setup);
    Trial trial = {.experiment = experiment, .worker = worker, .rows = rows};
    session_open(&trial.session, &setup);
    trial.session.skips_keyframes = !given->script->rewinds;
    player_start(&trial.player, given->script, &overrides, given->limit, given->outlasts_script);
    trial.player.quiet = true;
    const bool played =
        player_play(&trial.player, &trial.session, (Observer){before, &trial}, error) &&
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
