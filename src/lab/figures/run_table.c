#include "lab/table_figure.h"

static TableColumn *add_column(Table *table, const char *name) {
    TableColumn *column = &table->columns[table->column_count++];
    *column = (TableColumn){duplicate(name), allocate(table->row_count, sizeof(double)),
                            .number_count = table->row_count};
    return column;
}

Table table_of_run(const Model *model, const ColumnSet *set, const Session *session) {
    const Track *track = session ? &session->history.whole : &(const Track){0};
    Table table = {"the run", allocate(model->column_count + 2, sizeof(TableColumn)),
                   allocate(track->count, sizeof(uint32_t)), .row_count = track->count};
    double *steps = add_column(&table, "step")->values;
    double *times = add_column(&table, "time")->values;
    for (uint32_t row = 0; row < track->count; row++) {
        steps[row] = (double)track_step(track, row);
        times[row] = steps[row] / model->steps_per_second;
    }
    for (uint32_t i = 0; i < model->column_count; i++) {
        double *values = set->has[i] ? add_column(&table, model->columns[i].name)->values : NULL;
        for (uint32_t row = 0; values && row < track->count; row++) {
            values[row] = track_row(track, row)[i];
        }
    }
    return table;
}
