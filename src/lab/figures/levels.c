/* The values of a column as the names along an axis, or in a legend. */
#include "gfx/text.h"
#include "parts.h"

#include <math.h>
#include <stdlib.h>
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

static uint64_t hash_of_row(const Table *table, const uint32_t *columns, uint32_t count,
                            uint32_t row) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < count; i++) {
        const char *word = table_word(table, columns[i], row);
        const double value = x_at(table, columns[i], row);
        uint64_t bits = 0;
        memcpy(&bits, &value, isnan(value) || value == 0 ? 0 : sizeof bits);
        for (; word && *word; word++) {
            bits = 131 * bits + (uint8_t)*word;
        }
        hash = (hash ^ bits ^ bits >> 32) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash;
}

typedef struct {
    double value;
    uint32_t row;
} Level;

static int by_value_and_row(const void *first, const void *second) {
    const Level *a = first;
    const Level *b = second;
    return a->value != b->value ? (a->value > b->value) - (a->value < b->value)
                                : (a->row > b->row) - (a->row < b->row);
}

/* Gives each row the first one like it. Returns how many are such, or 0 if more than `most`. */
static uint32_t find_firsts(uint32_t *firsts, const Table *table, const uint32_t *columns,
                            uint32_t count, uint32_t most) {
    const size_t size = 2 * (size_t)MIN(most, table->row_count) + 2;
    uint32_t *slots = allocate(size, sizeof *slots); /* a row and 1, or 0 */
    uint32_t total = 0;
    for (uint32_t row = 0; row < table->row_count && total <= most; row++) {
        size_t at = hash_of_row(table, columns, count, row) % size;
        while (slots[at] && !rows_equal(table, columns, count, row, slots[at] - 1)) {
            at = (at + 1) % size;
        }
        total += !slots[at];
        slots[at] = slots[at] ? slots[at] : row + 1;
        firsts[row] = slots[at] - 1;
    }
    free(slots);
    return total <= most ? total : 0;
}

Levels levels_of(Figure *figure, const Table *table, const uint32_t *columns, uint32_t count,
                 uint32_t most) {
    uint32_t *firsts = allocate(table->row_count, sizeof *firsts);
    Levels levels = {.count = find_firsts(firsts, table, columns, count, most)};
    levels.rows = figure_keep(figure, allocate(levels.count, sizeof(uint32_t)));
    levels.of_row = figure_keep(figure, allocate(table->row_count, sizeof(uint32_t)));
    Level *sorted = allocate(levels.count, sizeof *sorted);
    for (uint32_t row = 0, next = 0; next < levels.count; row++) {
        if (firsts[row] == row) {
            sorted[next++] =
                (Level){count == 1 ? fmin(x_at(table, *columns, row), HUGE_VAL) : 0, row};
        }
    }
    qsort(sorted, levels.count, sizeof *sorted, by_value_and_row);
    for (uint32_t i = 0; i < levels.count; i++) {
        levels.rows[i] = sorted[i].row;
        levels.of_row[sorted[i].row] = i;
    }
    for (uint32_t row = 0; levels.count > 0 && row < table->row_count; row++) {
        levels.of_row[row] = levels.of_row[firsts[row]];
    }
    free(sorted);
    free(firsts);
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
