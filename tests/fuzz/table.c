/* A table that is accepted holds only finite numbers and gaps, and any figure of it is only numbers
 * and text, as SVG and in cells. Its size chooses the request. */
#include "fuzz.h"
#include "lab/table_figure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void check_column(const Table *table, uint32_t index) {
    const TableColumn *column = &table->columns[index];
    uint32_t numbers = 0;
    uint32_t words = 0;
    Error error;
    require(*column->name && text_check(column->name, &error), "a name that is text");
    for (uint32_t row = 0; row < table->row_count; row++) {
        require(!isinf(column->values[row]), "a finite number");
        numbers += !isnan(column->values[row]);
        words += table_word(table, index, row) != NULL;
    }
    require(numbers == column->number_count && words == column->word_count, "true counts");
}

/* Outside the text, no number may be nan or inf. */
static void write_svg(const Figure *figure) {
    Sink sink;
    sink_open(&sink);
    figure_write_svg(figure, sink.file);
    sink_close(&sink);
    bool in_tag = false;
    for (const char *at = sink.bytes; *at; at++) {
        require(*at != (in_tag ? '<' : '>'), "tags that open and close in turn");
        require((unsigned char)*at >= ' ' || strchr("\t\n", *at),
                "no control character in the SVG");
        in_tag = *at == '<' || (in_tag && *at != '>');
        require(!in_tag || !((at[0] == 'n' && at[1] == 'a' && at[2] == 'n') ||
                             (at[0] == 'i' && at[1] == 'n' && at[2] == 'f')),
                "finite places");
    }
    free(sink.bytes);
}

static void draw_cells(const Figure *figure, Look look, size_t choice) {
    Canvas canvas = {0};
    figure_draw_page(figure, &canvas, look,
                     (Rect){0, 0, 30 + (int32_t)(choice % 171), (int32_t)(choice % 45)});
    require_printable(&canvas);
    canvas_free(&canvas);
}

static void draw(const Table *table, PlotRequest request, size_t choice) {
    static const Abilities terminals[] = {{.repertoire = REPERTOIRE_ASCII},
                                          {.repertoire = REPERTOIRE_UNICODE, .colours = 8},
                                          {.repertoire = REPERTOIRE_UNICODE, .colours = 256}};
    Setup setup;
    setup_reset(&setup, model_with_genomes());
    request.title = "fuzz.csv";
    request.look = look_choose(&setup, terminals[choice % COUNT(terminals)]);
    Figure figure;
    Buffer findings = {0};
    Error error;
    if (table_figure(&figure, table, &request, &findings, &error)) {
        write_svg(&figure);
        draw_cells(&figure, request.look, choice);
        require(!findings.size ||
                    (!strstr(findings.bytes, "nan") && !strstr(findings.bytes, "inf")),
                "finite findings");
    }
    free(findings.bytes);
    figure_free(&figure);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const PlotRequest requests[] = {{0},
                                           {.log = true},
                                           {.phase = true},
                                           {.phase = true, .log = true},
                                           {.x = "2"},
                                           {.x = "3", .y = "1,2,4"},
                                           {.y = "p"},
                                           {.cycle = true},
                                           {.cycle = true, .log = true},
                                           {.cycle = true, .fit = true},
                                           {.fit = true, .phase = true}};
    Table table;
    Error error;
    if (table_read(&table, &(Input){.name = "fuzz.csv", .bytes = bytes, .size = size}, &error)) {
        for (uint32_t i = 0; i < table.column_count; i++) {
            check_column(&table, i);
        }
        draw(&table, requests[size % COUNT(requests)], size);
    }
    table_free(&table);
    return 0;
}
