/* The rows of a sweep over time. */
#include "row.h"

#include <stddef.h>

typedef struct {
    SeriesRow moment;
    double columns[COLUMNS_MAX];
} Sample;

/* One moment of the runs of a combination. A queue holds only the columns that the model has. */
typedef struct {
    SeriesRow moment;
    uint64_t runs;
    Average columns[COLUMNS_MAX];
} Pooled;

static const Model *model_of(const Results *results) {
    return results->experiment->design.model;
}

static size_t pooled_size(const Model *model) {
    return offsetof(Pooled, columns) + model->column_count * sizeof(Average);
}

static bool take_sample(QueueReader *reader, const Model *model, Sample *sample, Error *error) {
    return queue_take(reader, &sample->moment, sizeof sample->moment, error) &&
           queue_take(reader, sample->columns, model->column_count * sizeof(double), error);
}

static void pool_sample(Pooled *pooled, const Sample *sample, const Model *model) {
    pooled->runs++;
    for (uint32_t i = 0; i < model->column_count; i++) {
        average_add(&pooled->columns[i], sample->columns[i]);
    }
}

/* Without a summary, the pool holds one run. */
static void write_pooled(const Results *results, Row row, uint32_t run, const Pooled *pooled) {
    const Model *model = model_of(results);
    row_put_key(&row, results, run);
    if (results->summarises) {
        row_put(&row, "runs", "", (double)pooled->runs, 0);
    }
    row_put(&row, "step", "", (double)pooled->moment.step, 0);
    row_put(&row, "time", "", (double)pooled->moment.step / model->steps_per_second, 3);
    for (uint32_t i = 0; i < model->column_count; i++) {
        const Column *column = &model->columns[i];
        const Average *own = &pooled->columns[i];
        if (results->experiment->columns.has[i] && results->summarises) {
            row_put_average(&row, column->name, "", own, MAX(column->decimals, 3));
        } else if (results->experiment->columns.has[i]) {
            row_put(&row, column->name, "", own->count ? own->mean : (double)NAN, column->decimals);
        }
    }
    putc('\n', row.csv.file);
}

void series_write_header(const Results *results, FILE *file) {
    write_pooled(results, row_of_names(results, file), 0, &(Pooled){0});
}

static bool write_run(const Results *results, uint32_t run, const Queue *rows, Sheet *sheet,
                      Error *error) {
    QueueReader reader = {.queue = rows};
    for (Sample sample; !queue_ended(&reader);) {
        if (!take_sample(&reader, model_of(results), &sample, error)) {
            return false;
        }
        Pooled alone = {.moment = sample.moment};
        pool_sample(&alone, &sample, model_of(results));
        write_pooled(results, row_of_values(results, sheet->draft), run, &alone);
        if (!sheet_spill(sheet, error)) {
            return false;
        }
    }
    return true;
}

/* A last step between two intervals has a row only if every run ends there. */
static bool write_combination(const Results *results, uint32_t run, const Queue *moments,
                              Sheet *sheet, Error *error) {
    const Experiment *experiment = results->experiment;
    QueueReader reader = {.queue = moments};
    for (Pooled pooled; !queue_ended(&reader);) {
        if (!queue_take(&reader, &pooled, pooled_size(model_of(results)), error)) {
            return false;
        }
        if (pooled.moment.step % experiment->every == 0 ||
            pooled.runs == experiment->design.seeds) {
            write_pooled(results, row_of_values(results, sheet->draft), run, &pooled);
        }
        if (!sheet_spill(sheet, error)) {
            return false;
        }
    }
    return true;
}

static bool is_before(SeriesRow a, SeriesRow b) {
    return a.jumps != b.jumps ? a.jumps < b.jumps : a.step < b.step;
}

/* Both `earlier` and `rows` are in order, so one pass joins them. */
static bool merge(const Model *model, const Queue *earlier, const Queue *rows, Queue *merged,
                  Error *error) {
    static const SeriesRow never = {UINT64_MAX, UINT64_MAX};
    const size_t size = pooled_size(model);
    QueueReader olds = {.queue = earlier};
    QueueReader news = {.queue = rows};
    Pooled old = {.moment = never};
    Sample sample = {.moment = never};
    for (bool old_used = true, sample_used = true;;) {
        old.moment = old_used ? never : old.moment;
        sample.moment = sample_used ? never : sample.moment;
        if ((old_used && !queue_ended(&olds) && !queue_take(&olds, &old, size, error)) ||
            (sample_used && !queue_ended(&news) && !take_sample(&news, model, &sample, error))) {
            return false;
        }
        old_used = !is_before(sample.moment, old.moment);
        sample_used = !is_before(old.moment, sample.moment);
        Pooled next = old_used ? old : (Pooled){.moment = sample.moment};
        if (!is_before(next.moment, never)) {
            return true;
        }
        if (sample_used) {
            pool_sample(&next, &sample, model);
        }
        if (!queue_add(merged, &next, size, error)) {
            return false;
        }
    }
}

bool series_add(Results *results, uint32_t run, const Queue *rows, Sheet *sheet, Error *error) {
    if (!results->summarises) {
        return write_run(results, run, rows, sheet, error);
    }
    const uint32_t seeds = results->experiment->design.seeds;
    Queue *earlier = &results->moments[run % 2];
    Queue *merged = &results->moments[1 - run % 2];
    if (run % seeds == 0) {
        queue_begin(earlier, rows->spool);
    }
    queue_begin(merged, rows->spool);
    return merge(model_of(results), earlier, rows, merged, error) &&
           ((run + 1) % seeds != 0 || write_combination(results, run, merged, sheet, error));
}
