#include "lab/results.h"

#include "formats/csv.h"

#include <strings.h>

enum { CAPPED_DECIMALS = 5 }; /* so that one step in an hour is not 0 */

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

Outcome outcome_of(const Results *results, const Session *session, const Player *player) {
    const World *world = session->world;
    Outcome outcome = {.doubts = player->doubts};
    for (uint32_t i = 0; i < results->link_count; i++) {
        outcome.cycles[i] = history_cycle(&session->history, world, results->links[i]);
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        outcome.species[s] = census_summary(&session->census, world, s);
        outcome.capped[s] = caps_share(&player->caps, s);
    }
    world->model->engine->measure(world, outcome.columns);
    outcome.columns[world->model->column_count] = (double)world->step;
    outcome.columns[world->model->column_count + 1] = world_seconds(world);
    return outcome;
}

static bool is_included(const Results *results, uint32_t column) {
    const Model *model = results->design->model;
    bool included = false;
    for (uint32_t s = 0; s < model->species_count; s++) {
        included |= model->species[s].column == column;
    }
    for (uint32_t i = 0; i < results->extra_count; i++) {
        included |= results->extras[i] == column;
    }
    return included;
}

bool results_include(Results *results, const char *name, Error *error) {
    const Model *model = results->design->model;
    Suggestion suggestion = {.word = name};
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

/* One description of a row gives both the header and the values. */
typedef struct {
    FILE *file;
    bool names;
    const char *joint;
} Row;

static void put_text(Row *row, const char *stem, const char *ending, const char *text) {
    fputs(row->joint, row->file);
    csv_write_text(row->file, row->names ? stem : text);
    fputs(row->names ? ending : "", row->file);
    row->joint = ",";
}

static void put(Row *row, const char *stem, const char *ending, double value, int32_t decimals) {
    put_text(row, stem, ending, csv_number(value, decimals).text);
}

static void put_combination(Row *row, const Design *design, uint32_t run) {
    for (uint32_t i = 0; i < design->axis_count; i++) {
        const Setting *setting = design->axes[i].setting;
        put_text(row, setting->name, "",
                 value_text(setting, design_value(design, run / design->seeds, i)).text);
    }
}

static void write_run(const Results *results, Row row, uint32_t run, const Outcome *outcome) {
    const Design *design = results->design;
    const Model *model = design->model;
    put(&row, "run", "", run + 1, 0);
    put(&row, "seed", "", design->first_seed + run % design->seeds, 0);
    put_combination(&row, design, run);
    for (uint32_t s = 0; s < model->species_count; s++) {
        const char *name = count_name(model, s);
        const Summary *summary = &outcome->species[s];
        put(&row, name, "_final", outcome->columns[model->species[s].column], 0);
        put(&row, name, "_mean", summary->mean, 3);
        put(&row, name, "_min", summary->least, 0);
        put(&row, name, "_max", summary->most, 0);
        put(&row, name, "_extinct_at", summary->extinct_at, 3);
    }
    for (uint32_t i = 0; i < results->link_count; i++) {
        const char *prefix = model->species[results->links[i].eater].cycle_prefix;
        put(&row, prefix, "period", outcome->cycles[i].period, 0);
        put(&row, prefix, "lag", outcome->cycles[i].lag, 0);
    }
    for (uint32_t i = 0; i < results->extra_count; i++) {
        const Column *column = column_at(model, results->extras[i]);
        put(&row, column->name, "", outcome->columns[results->extras[i]], column->decimals);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        put(&row, count_name(model, s), "_capped", outcome->capped[s], CAPPED_DECIMALS);
    }
    putc('\n', row.file);
}

/* Welford's recurrence. */
static void average_add(Average *average, double value) {
    if (!isnan(value)) {
        const double before = value - average->mean;
        average->mean += before / ++average->count;
        average->squares += before * (value - average->mean);
    }
}

/* The deviation is the sample's, so one value has none. */
static void put_average(Row *row, const char *start, const char *end, const Average *average) {
    char stem[2 * NAME_TEXT];
    print_to(stem, sizeof stem, "%s%s", start, end);
    const uint32_t count = average->count;
    put(row, stem, "_mean", count > 0 ? average->mean : (double)NAN, 3);
    put(row, stem, "_sd", count > 1 ? sqrt(average->squares / (count - 1)) : (double)NAN, 3);
}

static void write_summary(const Results *results, Row row, uint32_t run) {
    const Design *design = results->design;
    const Model *model = design->model;
    const Averages *averages = &results->averages;
    put_combination(&row, design, run);
    put(&row, "runs", "", design->seeds, 0);
    for (uint32_t s = 0; s < model->species_count; s++) {
        const char *name = count_name(model, s);
        put_average(&row, name, "", &averages->means[s]);
        put_average(&row, name, "_final", &averages->columns[model->species[s].column]);
        put(&row, name, "_survived", averages->survivals[s].mean, 3);
    }
    for (uint32_t i = 0; i < results->link_count; i++) {
        const char *prefix = model->species[results->links[i].eater].cycle_prefix;
        put(&row, prefix, "cycled", (double)averages->periods[i].count / design->seeds, 3);
        put_average(&row, prefix, "period", &averages->periods[i]);
        put_average(&row, prefix, "lag", &averages->lags[i]);
    }
    for (uint32_t i = 0; i < results->extra_count; i++) {
        const uint32_t column = results->extras[i];
        put_average(&row, column_at(model, column)->name, "", &averages->columns[column]);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        put(&row, count_name(model, s), "_capped", averages->capped[s].mean, CAPPED_DECIMALS);
    }
    putc('\n', row.file);
}

void results_write_header(const Results *results) {
    const Row header = {results->file, true, ""};
    if (results->summarises) {
        write_summary(results, header, 0);
    } else {
        write_run(results, header, 0, &(Outcome){0});
    }
}

void results_add(Results *results, uint32_t run, const Outcome *outcome) {
    const Design *design = results->design;
    const Row row = {results->file, false, ""};
    Averages *averages = &results->averages;
    if (!results->summarises) {
        write_run(results, row, run, outcome);
        return;
    }
    for (uint32_t s = 0; s < design->model->species_count; s++) {
        average_add(&averages->means[s], outcome->species[s].mean);
        average_add(&averages->capped[s], outcome->capped[s]);
        average_add(&averages->survivals[s], isnan(outcome->species[s].extinct_at) != 0);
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
