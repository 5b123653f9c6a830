#include "lab/sweep.h"

#include "base/hash.h"
#include "formats/warning.h"
#include "lab/bookmark.h"
#include "survey.h"

typedef struct {
    Outcome outcome;
    Queue rows; /* the pool has room for it only with `every` */
} Finding;

typedef struct {
    Sweep *sweep;
    Sheet sheet;
    Spool *spool;
    Bookmark mark;
    BookmarkFile mark_file;
    bool marked; /* the old table had a bookmark */

    /* Without one, its first unit is made again as a test. Those jobs come just before the rest,
     * which are numbered as their runs, and start at this run and place. */
    Survey onward;
    uint32_t tested;
} Attempt;

static uint64_t sweep_hash(const Sweep *sweep) {
    const Results *results = &sweep->results;
    uint64_t hash = stir(experiment_hash(&sweep->experiment), results->summarises);
    for (uint32_t i = 0; i < results->extra_count; i++) {
        hash = stir(hash, results->extras[i]);
    }
    return stir(stir(hash, sweep->runs.first), sweep->runs.end);
}

/* Only once all the old text has proved right. The moments of half a combination are too many to
 * keep. */
static void mark(Attempt *attempt, uint32_t next) {
    const Sweep *sweep = attempt->sweep;
    const Sheet *sheet = &attempt->sheet;
    const bool between_units = next % results_unit(&sweep->results) == 0;
    if (sheet->regular && sheet->at >= sheet->old_size &&
        (between_units || sweep->experiment.every == 0)) {
        attempt->mark.next = next;
        attempt->mark.size = sheet->at;
        attempt->mark.hash = sheet->hash;
        attempt->mark.averages = sweep->results.averages;
        bookmark_write(&attempt->mark_file, &attempt->mark);
    }
}

/* A bookmark counts only if the table still starts with the text that it was made for. */
static bool follow_bookmark(Attempt *attempt, Error *error) {
    Sweep *sweep = attempt->sweep;
    Sheet *sheet = &attempt->sheet;
    Bookmark found;
    if (!bookmark_read(&attempt->mark_file, &found) || found.size > sheet->old_size) {
        return true;
    }
    if (!sheet_move(sheet, found.size, error)) {
        return false;
    }
    const bool same_sweep = found.sweep == attempt->mark.sweep;
    if (found.hash != sheet->hash) {
        return same_sweep
                   ? refuse(error, "%s has changed since the sweep stopped, and is left alone",
                            sweep->path)
                   : sheet_move(sheet, 0, error);
    }
    if (!same_sweep || found.next < sweep->runs.first || found.next > sweep->runs.end) {
        return refuse(error,
                      "%s is another sweep's file, and is left alone: the settings, script, "
                      "seeds, options or version differ; give the command that made it, or "
                      "another -o",
                      sweep->path);
    }
    attempt->marked = true;
    attempt->mark = found;
    attempt->onward.last_run = found.next;
    sweep->results.averages = found.averages;
    return true;
}

static bool find_start(Attempt *attempt, Error *error) {
    const Sweep *sweep = attempt->sweep;
    Sheet *sheet = &attempt->sheet;
    attempt->onward.last_run = sweep->runs.first;
    if (sheet->old && !follow_bookmark(attempt, error)) {
        return false;
    }
    if (attempt->marked) {
        return true;
    }
    results_write_header(&sweep->results, sheet->draft);
    if (!sheet_commit(sheet, error) ||
        (sheet->at < sheet->old_size &&
         !survey_sheet(&attempt->onward, sheet, &sweep->results, sweep->runs, error))) {
        return false;
    }
    const uint32_t kept = attempt->onward.last_run - sweep->runs.first;
    attempt->tested = MIN(kept, results_unit(&sweep->results));
    attempt->mark.doubts_lost = kept > attempt->tested;
    mark(attempt, sweep->runs.first);
    return true;
}

static uint32_t run_of(const Attempt *attempt, uint32_t job) {
    const uint32_t onward = attempt->onward.last_run;
    return job < onward ? attempt->sweep->runs.first + attempt->tested - (onward - job) : job;
}

static bool work(const void *context, uint32_t job, Worker *worker, void *result, Error *error) {
    const Attempt *attempt = context;
    const Experiment *experiment = &attempt->sweep->experiment;
    Finding *finding = result;
    Queue *rows = experiment->every > 0 ? &finding->rows : NULL;
    if (rows) {
        queue_begin(rows, attempt->spool);
    }
    return trial_play(experiment, run_of(attempt, job), worker, result, rows, error);
}

/* The unit that was tested must end within the rows before the last unit. */
static bool pass_over_kept_rows(Attempt *attempt, Error *error) {
    Sheet *sheet = &attempt->sheet;
    const Survey *onward = &attempt->onward;
    const bool adjoins = attempt->sweep->runs.first + attempt->tested == onward->last_run;
    return sheet->at > onward->last_place || (adjoins && sheet->at < onward->last_place)
               ? sheet_refuse(sheet, sheet->lines + 1, "the run ends elsewhere now", error)
               : sheet_move(sheet, onward->last_place, error);
}

static bool take(void *context, uint32_t job, const void *result, Error *error) {
    Attempt *attempt = context;
    Sweep *sweep = attempt->sweep;
    const Outcome *outcome = result;
    const Queue *rows = sweep->experiment.every > 0 ? &((const Finding *)result)->rows : NULL;
    const uint32_t run = run_of(attempt, job);
    sweep->make_way(sweep->context);
    if (!results_add(&sweep->results, run, outcome, rows, &attempt->sheet, error) ||
        !sheet_commit(&attempt->sheet, error)) {
        return false;
    }
    doubts_merge(&attempt->mark.doubts, &outcome->doubts, run + 1);
    mark(attempt, run + 1);
    return job + 1 != attempt->onward.last_run || pass_over_kept_rows(attempt, error);
}

static bool watch(void *context, double share) {
    const Sweep *sweep = ((Attempt *)context)->sweep;
    sweep->show(sweep->context, share);
    return !sweep->stopped();
}

static void tell_doubts(const Attempt *attempt) {
    const Sweep *sweep = attempt->sweep;
    const Bookmark *mark = &attempt->mark;
    for (uint32_t i = 0; i < mark->doubts.count; i++) {
        doubt_warn(&mark->doubts.list[i], sweep->experiment.director->script->input.name);
    }
    if (mark->doubts_lost) {
        warn("the sweep went on without %s, so any warnings about the runs that were kept are "
             "lost; check their counts against the caps",
             attempt->mark_file.path);
    }
}

/* A table that was complete has had its warnings, and one that is refused needs none. */
static bool make_runs(Attempt *attempt, Error *error) {
    Sweep *sweep = attempt->sweep;
    Sheet *sheet = &attempt->sheet;
    const Task task = {.first = attempt->onward.last_run - attempt->tested,
                       .end = sweep->runs.end,
                       .result_size =
                           sweep->experiment.every > 0 ? sizeof(Finding) : sizeof(Outcome),
                       .context = attempt,
                       .work = work,
                       .take = take,
                       .watch = watch};
    sweep->resumable = sheet->regular;
    const bool done = pool_run(&task, sweep->jobs, error) && sheet_close(sheet, error);
    const bool added = sheet->at > sheet->old_size;
    sweep->was_complete = done && !added;
    sweep->show(sweep->context, (double)NAN);
    if (added || attempt->marked) {
        tell_doubts(attempt);
    }
    /* A run that failed would only fail again. */
    const bool failed = !done && added && !error->system && !sweep->stopped();
    bookmark_close(&attempt->mark_file, sheet->regular && (done || failed));
    return done;
}

bool sweep_run(Sweep *sweep, Error *error) {
    Attempt attempt = {.sweep = sweep,
                       .sheet = {.stopped = sweep->stopped, .copy = sweep->copy},
                       .spool = spool_create()};
    attempt.mark.sweep = sweep_hash(sweep);
    bookmark_name(&attempt.mark_file, sweep->path);
    const bool done = sheet_open(&attempt.sheet, sweep->path, sweep->resumes, error) &&
                      find_start(&attempt, error) && make_runs(&attempt, error);
    sheet_abandon(&attempt.sheet);
    spool_destroy(attempt.spool);
    return done;
}
