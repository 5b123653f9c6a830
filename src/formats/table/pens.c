/* NetLogo exports a plot as four columns for each pen, with the pens' names above the header. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

static const char *const pen_columns[] = {"x", "y", "color", "pen down?"};

static bool holds_pens(const Table *table) {
    bool holds = table->header_line > 1 && table->column_count % COUNT(pen_columns) == 0;
    for (uint32_t i = 0; holds && i < table->column_count; i++) {
        holds = strcmp(table->columns[i].name, pen_columns[i % COUNT(pen_columns)]) == 0;
    }
    return holds;
}

/* A pen's name has quotes of its own, inside those of its field. */
static void name_after_pen(TableColumn *column, Field pen) {
    Buffer text = {0};
    Error error;
    field_copy(pen, &text);
    char *name = text.bytes + (*text.bytes == '"');
    name[strcspn(name, "\"")] = '\0';
    if (*name && text_check(name, &error)) {
        free(column->name);
        column->name = duplicate(name);
    }
    free(text.bytes);
}

void name_pens(Table *table, Records *records) {
    if (!holds_pens(table)) {
        return;
    }
    while (records->passed + 1 < table->header_line && records_next(records)) {
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < table->column_count; i += COUNT(pen_columns)) {
        if (i < records->count) {
            name_after_pen(&table->columns[i + 1], records->fields[i]);
        }
        column_free(&table->columns[i + 2]);
        column_free(&table->columns[i + 3]);
        table->columns[kept++] = table->columns[i];
        table->columns[kept++] = table->columns[i + 1];
    }
    table->column_count = kept;
}
