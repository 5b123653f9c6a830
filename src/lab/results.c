#include "lab/results.h"

#include "row.h"

#include <strings.h>

static const Column clock_columns[] = {{.name = "step"}, {.name = "time", .decimals = 3}};

static uint32_t column_total(const Model *model) {
    return model->column_count + COUNT(clock_columns);
}

static const Column *column_at(const Model *model, uint32_t index) {
    return index < model->column_count ? &model->columns[index]
                                       : &clock_columns[index - model->column_count];
}

static const char *count_name(const Model *model, uint32_t species) {
    return model->columns[model->species[species].column].name;
}

void results_begin(Results *results, const Experiment *experiment, bool summarises,
                   char separator) {
    *results =
        (Results){.experiment = experiment, .summarises = summarises, .separator = separator};
    results->link_count = trial_links(experiment, results->links);
    results->measure_count = trial_measures(experiment->design.model, results->measures);
}

static bool is_included(const Results *results, uint32_t column) {
    bool included = column_at(results->experiment->design.model, column)->measure == column_animals;
    for (uint32_t i = 0; i < results->extra_count; i++) {
        included |= results->extras[i] == column;
    }
    for (uint32_t i = 0; results->summarises && i < results->measure_count; i++) {
        included |= results->measures[i] == column;
    }
    return included;
}

bool results_include(Results *results, const char *name, Error *error) {
    const Model *model = results->experiment->design.model;
    Suggestion suggestion = {.word = name};
    if (results->experiment->every > 0) {
        return refuse(error, "with --every, the table has all the columns of 'run' already");
    }
    for (uint32_t i = 0; i < column_total(model); i++) {
        if (strcasecmp(name, column_at(model, i)->name) != 0) {
            suggestion_offer(&suggestion, column_at(model, i)->name);
        } else if (is_included(results, i)) {
            return refuse(error, "the table has %s already", column_at(model, i)->name);
        } else {
            results->extras[results->extra_count++] = i;
            return true;
        }
    }
    return refuse_unknown(error, "column", &suggestion, "'termarium run --for 0' shows them all");
}

/* A cycle's prefix is empty, or has the _ already. */
static const char *ending_of(StatisticId id) {
    return statistics[id].ending + statistics[id].of_cycle;
}

static void put(Row *row, const char *name, StatisticId id, double value) {
    row_put(row, name, ending_of(id), value, statistics[id].decimals);
}

static void put_average(Row *row, const char *name, const char *end, const Average *average) {
    row_put_average(row, name, end, average, statistics[STAT_MEAN].decimals);
}

static void put_counts(Row *row, const char *name, const Counts *counts) {
    put(row, name, STAT_MEAN, counts->mean);
    put(row, name, STAT_MIN, counts->least);
    put(row, name, STAT_MAX, counts->most);
}

static void write_run(const Results *results, Row row, uint32_t run, const Outcome *outcome) {
    const Model *model = results->experiment->design.model;
    row_put_key(&row, results, run);
    for (uint32_t i = 0; i < results->measure_count; i++) {
        const Column *column = &model->columns[results->measures[i]];
        row_put(&row, column->name, ending_of(STAT_FINAL), outcome->columns[results->measures[i]],
                column->decimals);
        row_put(&row, column->name, ending_of(STAT_MEAN), outcome->measures[i], column->decimals);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        const char *name = count_name(model, s);
        put(&row, name, STAT_FINAL, outcome->columns[model->species[s].column]);
        put_counts(&row, name, &outcome->kinds[s]);
        put(&row, name, STAT_EXTINCT_AT, outcome->extinct_at[s]);
    }
    for (uint32_t i = 0; i < results->link_count; i++) {
        const char *prefix = model->species[results->links[i].eater].cycle_prefix;
        put(&row, prefix, STAT_PERIOD, outcome->cycles[i].period);
        put(&row, prefix, STAT_LAG, outcome->cycles[i].lag);
    }
    for (uint32_t i = 0; i < results->extra_count; i++) {
        const Column *column = column_at(model, results->extras[i]);
        row_put(&row, column->name, "", outcome->columns[results->extras[i]], column->decimals);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        put(&row, count_name(model, s), STAT_CAPPED, outcome->capped[s]);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        put_counts(&row, model->columns[model->foods[f].column].name,
                   &outcome->kinds[model->species_count + f]);
    }
    putc('\n', row.csv.file);
}

static void write_summary(const Results *results, Row row, uint32_t run) {
    const Design *design = &results->experiment->design;
    const Model *model = design->model;
    const Averages *averages = &results->averages;
    row_put_key(&row, results, run);
    row_put(&row, "runs", "", design->seeds, 0);
    for (uint32_t i = 0; i < results->measure_count; i++) {
        const Column *column = &model->columns[results->measures[i]];
        row_put_average(&row, column->name, "", &averages->measures[i], column->decimals);
        row_put_average(&row, column->name, ending_of(STAT_FINAL),
                        &averages->columns[results->measures[i]], column->decimals);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        const char *name = count_name(model, s);
        put_average(&row, name, "", &averages->means[s]);
        put_average(&row, name, ending_of(STAT_FINAL),
                    &averages->columns[model->species[s].column]);
        put(&row, name, STAT_SURVIVED, averages->survivals[s].mean);
    }
    for (uint32_t i = 0; i < results->link_count; i++) {
        const char *prefix = model->species[results->links[i].eater].cycle_prefix;
        put(&row, prefix, STAT_CYCLED, (double)averages->periods[i].count / design->seeds);
        put_average(&row, prefix, ending_of(STAT_PERIOD), &averages->periods[i]);
        put_average(&row, prefix, ending_of(STAT_LAG), &averages->lags[i]);
    }
    for (uint32_t i = 0; i < results->extra_count; i++) {
        const uint32_t column = results->extras[i];
        put_average(&row, column_at(model, column)->name, "", &averages->columns[column]);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        put(&row, count_name(model, s), STAT_CAPPED,
            averages->capped[s].count > 0 ? averages->capped[s].mean : (double)NAN);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        const uint32_t column = model->foods[f].column;
        const char *name = model->columns[column].name;
        if (!is_included(results, column)) { /* or its names are taken */
            put_average(&row, name, "", &averages->means[model->species_count + f]);
        }
        put_average(&row, name, ending_of(STAT_FINAL), &averages->columns[column]);
    }
    putc('\n', row.csv.file);
}

void results_write_header(const Results *results, FILE *file) {
    if (results->experiment->every > 0) {
        series_write_header(results, file);
    } else if (results->summarises) {
        write_summary(results, row_of_names(results, file), 0);
    } else {
        write_run(results, row_of_names(results, file), 0, &(Outcome){0});
    }
}

void results_write_key(const Results *results, uint32_t run, FILE *file) {
    Row row = row_of_values(results, file);
    row_put_key(&row, results, run);
}

static void summarise(Results *results, Row row, uint32_t run, const Outcome *outcome) {
    const Design *design = &results->experiment->design;
    Averages *averages = &results->averages;
    for (uint32_t k = 0; k < model_kinds(design->model); k++) {
        average_add(&averages->means[k], outcome->kinds[k].mean);
    }
    for (uint32_t s = 0; s < design->model->species_count; s++) {
        average_add(&averages->capped[s], outcome->capped[s]);
        average_add(&averages->survivals[s], isnan(outcome->extinct_at[s]) != 0);
    }
    for (uint32_t i = 0; i < results->measure_count; i++) {
        average_add(&averages->measures[i], outcome->measures[i]);
    }
    for (uint32_t i = 0; i < column_total(design->model); i++) {
        average_add(&averages->columns[i], outcome->columns[i]);
    }
    for (uint32_t i = 0; i < results->link_count; i++) {
        average_add(&averages->periods[i], outcome->cycles[i].period);
        average_add(&averages->lags[i], outcome->cycles[i].lag);
    }
    if ((run + 1) % design->seeds == 0) {
        write_summary(results, row, run);
        *averages = (Averages){0};
    }
}

bool results_add(Results *results, uint32_t run, const Outcome *outcome, const Queue *rows,
                 Sheet *sheet, Error *error) {
    const Row row = row_of_values(results, sheet->draft);
    if (results->experiment->every > 0) {
        return series_add(results, run, rows, sheet, error);
    }
    if (results->summarises) {
        summarise(results, row, run, outcome);
    } else {
        write_run(results, row, run, outcome);
    }
    return true;
}
