#include "row.h"

static void put_text(Row *row, const char *stem, const char *ending, const char *text) {
    if (row->begun) {
        putc(row->csv.separator, row->csv.file);
    }
    csv_write_text(row->csv, row->names ? stem : text);
    fputs(row->names ? ending : "", row->csv.file);
    row->begun = true;
}

void row_put(Row *row, const char *stem, const char *ending, double value, int32_t decimals) {
    put_text(row, stem, ending, csv_number(value, decimals).text);
}

/* "./" keeps a path from being a formula, and it still names the same file. */
static void put_setting(Row *row, const Axis *axis, Value value) {
    char text[VALUE_TEXT + 2];
    print_to(text, sizeof text, "%s%s", value.contents && csv_is_formula(value.text) ? "./" : "",
             axis_shown(axis, value).text);
    put_text(row, axis->setting->name, "", text);
}

void row_put_key(Row *row, const Results *results, uint32_t run) {
    const Design *design = &results->experiment->design;
    if (!results->summarises) {
        row_put(row, "run", "", run + 1, 0);
        row_put(row, "seed", "", design_seed(design, run), 0);
    }
    for (uint32_t i = 0; i < design->axis_count; i++) {
        put_setting(row, &design->axes[i], design_value(design, run / design->seeds, i));
    }
}

/* Welford's recurrence. */
void average_add(Average *average, double value) {
    if (!isnan(value)) {
        const double before = value - average->mean;
        average->mean += before / ++average->count;
        average->squares += before * (value - average->mean);
    }
}

/* The deviation is the sample's, so one value has none. */
void row_put_average(Row *row, const char *start, const char *end, const Average *average,
                     int32_t decimals) {
    char stem[2 * NAME_TEXT];
    print_to(stem, sizeof stem, "%s%s", start, end);
    const uint32_t count = average->count;
    row_put(row, stem, statistics[STAT_MEAN].ending, count > 0 ? average->mean : (double)NAN,
            decimals);
    row_put(row, stem, statistics[STAT_SD].ending,
            count > 1 ? sqrt(average->squares / (count - 1)) : (double)NAN, decimals);
}
