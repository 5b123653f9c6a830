/* A design from a table: a setting for each column, and a combination for each row. */
#include "lab/design.h"

#include "base/spelling.h"
#include "formats/paths.h"
#include "formats/table.h"
#include "formats/warning.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A sampler gives fractions for every setting, so those of a whole number are rounded. */
static bool read_cell(Axis *axis, const Table *table, uint32_t column, uint32_t row, bool *rounded,
                      Error *error) {
    const Setting *setting = axis->setting;
    const char *word = table_word(table, column, row);
    const double number = table->columns[column].values[row];
    if (!word && isnan(number)) {
        return refuse(error, "%s has no value in this row", setting->name);
    }
    const bool rounds = !word && setting->type == SETTING_WHOLE && number != round(number);
    const NumberText digits = number_text(rounds ? floor(number + 0.5) : number);
    char folder[PATH_TEXT];
    Value value;
    path_folder(table->name, folder);
    if (!axis_read(axis, word ? word : digits.text, folder, &value, error)) {
        return false;
    }
    if (rounds && !*rounded) {
        warn("%s:%u: %s takes whole numbers, so its column is rounded: %.15g becomes %s",
             table->name, table->lines[row], setting->name, number, digits.text);
        *rounded = true;
    }
    if (axis->list) {
        axis->list[row] = value;
    } else {
        axis->numbers[row] = value.number;
    }
    return true;
}

static bool read_column(Axis *axis, const Table *table, uint32_t column, Error *error) {
    bool rounded = false;
    if (*table->columns[column].first_date) {
        error_set(error, "the column of %s holds dates", axis->setting->name);
        return blame_line(error, table->name, table->lines[0]);
    }
    if (setting_is_text(axis->setting) ||
        (axis->setting->formula && table->columns[column].word_count > 0)) {
        axis->list = allocate(axis->count, sizeof *axis->list);
    } else {
        axis->numbers = allocate(axis->count, sizeof *axis->numbers);
    }
    for (uint32_t row = 0; row < table->row_count; row++) {
        if (!read_cell(axis, table, column, row, &rounded, error)) {
            return blame_line(error, table->name, table->lines[row]);
        }
    }
    return true;
}

/* A column of numbers, or one whose name is anything like a setting's, is meant as a setting. */
static bool holds_remarks(const Model *model, const TableColumn *column) {
    static const char *const names[] = {"note",     "notes", "remark", "remarks", "comment",
                                        "comments", "label", "name",   "id"};
    for (size_t i = 0; i < COUNT(names); i++) {
        if (strcasecmp(column->name, names[i]) == 0) {
            return true;
        }
    }
    Suggestion suggestion = {.word = column->name};
    for (uint32_t i = 0; i < model->settings.count; i++) {
        suggestion_offer(&suggestion, model->settings.rows[i].name);
    }
    return !suggestion.best && !strchr(column->name, '.') &&
           (column->number_count <= column->word_count || *column->first_date);
}

static bool read_columns(Design *design, const Table *table, Error *error) {
    const uint32_t before = design->axis_count;
    for (uint32_t column = 0; column < table->column_count; column++) {
        if (holds_remarks(design->model, &table->columns[column])) {
            warn("%s:%u: '%.60s' is no setting, so its column is taken for remarks", table->name,
                 table->header_line, table->columns[column].name);
            continue;
        }
        Axis *axis = design_add_axis(design, table->columns[column].name, error);
        if (!axis) {
            return blame_line(error, table->name, table->header_line);
        }
        axis->count = table->row_count;
        axis->follows = design->axis_count > before + 1;
        if (!axis->follows) {
            axis->file = duplicate(table->name);
            axis->lines = allocate(axis->count, sizeof *axis->lines);
            memcpy(axis->lines, table->lines, axis->count * sizeof *axis->lines);
        }
        if (!read_column(axis, table, column, error)) {
            return false;
        }
    }
    return design->axis_count > before ||
           refuse(error, "%s:%u: this header names no setting, such as food.regrow", table->name,
                  table->header_line);
}

static bool check_shape(const Table *table, Error *error) {
    if (!table->header_line) {
        return refuse(error,
                      "%s:%u: a design starts with a header of settings, such as "
                      "food.regrow,prey.speed",
                      table->name, table->row_count > 0 ? table->lines[0] : 1);
    }
    return table->row_count > 0 ||
           refuse(error, "%s:%u: no rows follow this header", table->name, table->header_line);
}

bool design_load(Design *design, const char *path, Error *error) {
    Table table = {0};
    const bool read = table_load(&table, path, error) && check_shape(&table, error) &&
                      design_multiply(design, table.row_count, error) &&
                      read_columns(design, &table, error);
    table_free(&table);
    return read;
}
