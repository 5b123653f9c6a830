/* The values of a column as the names along an axis, or in a legend. */
#include "gfx/text.h"
#include "parts.h"

#include <math.h>
#include <string.h>

enum { LONGEST_NAME = 72 };

const char *short_text(Figure *figure, const char *text) {
    char start[LINE_TEXT] = "";
    text_wrap(&text, LONGEST_NAME, start);
    return figure_text(figure, "%s%s", start, *text ? "…" : "");
}

bool cells_equal(const Table *table, uint32_t column, uint32_t row, uint32_t other) {
    const char *words[] = {table_word(table, column, row), table_word(table, column, other)};
    const double *values = table->columns[column].values;
    if (words[0] || words[1]) {
        return words[0] && words[1] && strcmp(words[0], words[1]) == 0;
    }
    return values[row] == values[other] || (isnan(values[row]) && isnan(values[other]));
}

static bool rows_equal(const Table *table, const uint32_t *columns, uint32_t count, uint32_t row,
                       uint32_t other) {
    bool equal = true;
    for (uint32_t i = 0; equal && i < count; i++) {
        equal = cells_equal(table, columns[i], row, other);
    }
    return equal;
}

/* Looks first at `likely`. It is levels->count if the row has a new one. */
static uint32_t level_of(const Levels *levels, const Table *table, const uint32_t *columns,
                         uint32_t count, uint32_t row, uint32_t likely) {
    for (uint32_t i = 0; i < levels->count; i++) {
        if (rows_equal(table, columns, count, row, levels->rows[(likely + i) % levels->count])) {
            return (likely + i) % levels->count;
        }
    }
    return levels->count;
}

Levels levels_of(Figure *figure, const Table *table, const uint32_t *columns, uint32_t count) {
    Levels levels = {.of_row = figure_keep(figure, allocate(table->row_count, 1))};
    for (uint32_t row = 0, level = 0; row < table->row_count; row++) {
        level = level_of(&levels, table, columns, count, row, level);
        if (level == LEVELS_MAX) {
            return (Levels){0};
        }
        if (level == levels.count) {
            for (levels.count++;
                 count == 1 && level > 0 &&
                 x_at(table, *columns, row) < x_at(table, *columns, levels.rows[level - 1]);
                 level--) {
                levels.rows[level] = levels.rows[level - 1];
            }
            levels.rows[level] = row;
        }
    }
    for (uint32_t row = 0, level = 0; row < table->row_count; row++) {
        level = level_of(&levels, table, columns, count, row, level);
        levels.of_row[row] = (uint8_t)level;
    }
    return levels;
}

const char *cell_text(Figure *figure, const Table *table, uint32_t column, uint32_t row) {
    const char *word = table_word(table, column, row);
    const double value = x_at(table, column, row);
    return word ? short_text(figure, word)
                : figure_text(figure, isnan(value) ? "none" : "%.10g", value);
}

FigureAxis axis_of_levels(Figure *figure, const Table *table, uint32_t column,
                          const Levels *levels) {
    FigureAxis axis = {
        SCALE_NAMES,
        .names = (const char **)figure_keep(figure, allocate(levels->count, sizeof(char *))),
        .name_count = levels->count};
    for (uint32_t i = 0; i < levels->count; i++) {
        axis.names[i] = cell_text(figure, table, column, levels->rows[i]);
    }
    return axis;
}
