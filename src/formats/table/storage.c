/* What a table keeps in memory. */
#include "parts.h"

#include <stdlib.h>

const char *table_word(const Table *table, uint32_t column, uint32_t row) {
    const uint32_t *words = table->columns[column].words;
    return words && words[row] ? table->words.bytes + words[row] - 1 : NULL;
}

void column_free(TableColumn *column) {
    free(column->name);
    free(column->values);
    free(column->words);
}

void table_free(Table *table) {
    for (uint32_t i = 0; i < table->column_count; i++) {
        column_free(&table->columns[i]);
    }
    free(table->columns);
    free(table->lines);
    free(table->words.bytes);
    *table = (Table){0};
}
