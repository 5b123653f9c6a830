#include "files.h"
#include "formats/output.h"
#include "formats/paths.h"
#include "formats/warning.h"
#include "lab/table_figure.h"
#include "play/setup/catalogue.h"
#include "report.h"
#include "source.h"
#include "term/printout.h"
#include "ui/ui.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool check_arguments(const Arguments *arguments, Error *error) {
    const char *path = arguments->last[OPTION_OUTPUT];
    if (!arguments->operand) {
        return refuse(error, "'termarium plot' needs a table: FILE.csv, or - for standard input");
    }
    if (path && !path_is_stream(path) && !path_ends_in(path, ".svg")) {
        return refuse(error, "a figure's name must end in .svg, not '%s'", path);
    }
    return check_files(arguments, &(Buffer){0}, error);
}

static bool write_svg(const Figure *figure, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, OUTPUT_REPLACE, error)) {
        return false;
    }
    figure_write_svg(figure, output.file);
    return output_close(&output, error);
}

static void print_chart(const Figure *figure, const Printout *printout, Look look) {
    Canvas canvas = {0};
    figure_draw_page(figure, &canvas, look, printout->size);
    printout_write(printout, &canvas);
    canvas_free(&canvas);
}

static bool perform(const Arguments *arguments, Error *error) {
    const char *const *last = arguments->last;
    const char *path = last[OPTION_OUTPUT];
    Setup setup;
    setup_reset(&setup, model_with_genomes());
    if (!check_arguments(arguments, error) || !source_adjust(&setup, arguments, error)) {
        return false;
    }
    const Printout printout = printout_measure();
    const bool piped = strcmp(arguments->operand, "-") == 0;
    Buffer account = {0};
    const PlotRequest request = {last[OPTION_X],
                                 last[OPTION_Y],
                                 last[OPTION_PHASE],
                                 last[OPTION_LOG_SCALE],
                                 last[OPTION_CYCLE],
                                 last[OPTION_FIT],
                                 last[OPTION_TITLE] ? last[OPTION_TITLE]
                                 : piped            ? ""
                                                    : path_name(arguments->operand),
                                 look_choose(&setup, printout.abilities),
                                 &account};
    Table table;
    Figure figure = {0};
    Buffer findings = {0};
    bool done = table_load(&table, arguments->operand, error) &&
                table_figure(&figure, &table, &request, &findings, error);
    if (account.size) {
        mask_controls(account.bytes);
        fprintf(stderr, "termarium: %s\n", account.bytes);
    }
    defer_interruptions();
    done = done && (!path || write_svg(&figure, path, error));
    if (done && findings.size && !(path && strcmp(path, "-") == 0)) {
        fputs(findings.bytes, stdout);
    } else if (done && !path) {
        print_chart(&figure, &printout, request.look);
    }
    free(account.bytes);
    free(findings.bytes);
    figure_free(&figure);
    table_free(&table);
    return done;
}

const Command plot_command = {
    .name = "plot",
    .bit = PLOT,
    .operand = "TABLE",
    .usage = "FILE.csv [OPTION]...",
    .summary = "Draw a table of a run, a sweep or your own counts",
    .examples = "  termarium plot sweep.csv -o sweep.svg\n"
                "  termarium run cycles --for 10m | termarium plot -\n"
                "  termarium plot field.csv --y hares,lynx --cycle\n",
    .output_ending = ".svg",
    .perform = perform,
};
