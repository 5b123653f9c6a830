#include "lab/sweep_plot.h"

#include "parts.h"

#include <stdlib.h>

static bool read_text(Table *table, const char *text, size_t size, Error *error) {
    *table = (Table){0};
    if (size > TABLE_SIZE_MAX) {
        return refuse(error, "the table is too large to plot");
    }
    const bool read =
        table_read(table, &(Input){"the sweep", (const uint8_t *)text, .size = size}, error);
    table->header_line = 0; /* no one can look it up */
    return read;
}

static bool check_columns(const SweepPlot *plot, const Sweep *sweep, Error *error) {
    char *header = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&header, &size);
    if (!file) {
        return cannot(error, "write", "the header");
    }
    results_write_header(&sweep->results, file);
    fclose(file);
    Table table;
    const bool known = read_text(&table, header, size, error) &&
                       table_check_request(&table, &plot->request, error);
    table_free(&table);
    free(header);
    return known;
}

bool sweep_plot_open(SweepPlot *plot, Sweep *sweep, const char *path, Error *error) {
    const uint32_t combinations =
        (sweep->runs.end - sweep->runs.first) / sweep->experiment.design.seeds;
    if (sweep->experiment.every > 0 && combinations > GROUPS_MAX) {
        return refuse(error,
                      "with --every, --plot draws at most %d combinations of settings, not %u",
                      GROUPS_MAX, combinations);
    }
    sweep->copy = &plot->table;
    return (!plot->request.y || check_columns(plot, sweep, error)) &&
           output_open(&plot->output, path, OUTPUT_REPLACE, error);
}

bool sweep_plot_write(SweepPlot *plot, const Sweep *sweep, Error *error) {
    Table table;
    Figure figure = {0};
    const bool drawn =
        (plot->table.size ? read_text(&table, plot->table.bytes, plot->table.size, error)
                          : table_load(&table, sweep->path, error)) &&
        table_figure(&figure, &table, &plot->request, NULL, error);
    if (drawn) {
        const Experiment *experiment = &sweep->experiment;
        const bool timed = experiment->every > 0 && !design_varies_year(&experiment->design);
        figure_take_years(&figure, timed ? setup_year(experiment->setup) : 0);
        figure_write_svg(&figure, plot->output.file);
    }
    figure_free(&figure);
    table_free(&table);
    return drawn && output_close(&plot->output, error);
}

void sweep_plot_close(SweepPlot *plot) {
    output_abandon(&plot->output);
    free(plot->table.bytes);
}
