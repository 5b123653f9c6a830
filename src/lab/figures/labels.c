/* Names and units for the columns of a table. */
#include "models/presets.h"
#include "parts.h"
#include "play/setup/catalogue.h"
#include "play/setup/statistics.h"

#include <math.h>
#include <string.h>
#include <strings.h>

/* A declared kind's keys are those of the prey or the food. NULL if there is no such setting. */
static const Setting *setting_like(const char *name) {
    static const char *const sections[] = {NULL, "prey", "food"};
    for (size_t i = 0; strchr(name, '.') && i < COUNT(sections); i++) {
        char like[NAME_TEXT];
        print_to(like, sizeof like, "%s%s", i ? sections[i] : "", i ? strrchr(name, '.') : name);
        const Model *model = model_with_setting(like);
        if (model) {
            return &model->settings.rows[settings_find(&model->settings, like)];
        }
    }
    return NULL;
}

bool is_setting_of_words(const char *name) {
    const Setting *setting = setting_like(name);
    return setting ? setting->type >= SETTING_CHOICE : strchr(name, '.') != NULL;
}

/* A table does not say what its kinds are, so any may stand for the %s of a pattern. */
static const Column *declared_column(const char *name) {
    const Column *found = NULL;
    for (const Preset *const *preset = presets; *preset; preset++) {
        for (const Column *row = (*preset)->engine->columns; row->name; row++) {
            if (row->scope == OF_WORLD && strcmp(name, row->name) == 0) {
                return row;
            }
            const bool fits = row->scope != OF_WORLD && name[length_without(name, row->name + 2)];
            found = fits ? row : found;
        }
    }
    return found;
}

/* Of a name without any _mean. NULL if it may count a food, or nothing declares it. */
static const char *declared_unit(const char *name, bool sweep) {
    for (const Statistic *row = statistics; sweep && row < statistics + STATISTICS; row++) {
        if (name[length_without(name, row->ending)] ||
            (row->of_cycle && strcmp(name, row->ending + 1) == 0)) {
            return row->unit;
        }
    }
    const Column *column = declared_column(name);
    if (!column || column->measure == column_ripe) {
        return strcmp(name, "time") == 0 ? "seconds" : NULL;
    }
    return sweep && column->accumulates ? "total" : column->unit;
}

static ColumnLabel own_label(Figure *figure, const Selection *selection, uint32_t column) {
    const char *name = selection->table->columns[column].name;
    const Setting *setting = setting_like(name);
    if (setting) {
        const char *unit = setting->unit ? setting->unit : "";
        return (ColumnLabel){name,
                             unit,
                             {.label = figure_text(figure, *unit ? "%s: %s (%s)" : "%s: %s", name,
                                                   setting->help, unit)}};
    }
    const char *stem =
        figure_text(figure, "%.*s", (int)MIN(length_without(name, "_mean"), NAME_TEXT), name);
    const bool sweep = selection->kind == TABLE_SWEEP;
    const char *unit = declared_unit(stem, sweep);
    const char *eaten = selection->runs == NONE ? "_eaten" : "_eaten_mean";
    const bool food = sweep ? !unit && strcmp(name, stem) != 0
                            : column_ending(selection->table, stem, strlen(stem), eaten) != NONE ||
                                  (!unit && declared_column(stem));
    const bool counted =
        !is_swept_measure(selection, column) && (food || counts_species(selection, column));
    unit = counted ? "count" : unit ? unit : "";
    const Scale scale = strcasecmp(name, "time") == 0 ? SCALE_TIME
                        : strcmp(unit, "count") == 0  ? SCALE_COUNT
                                                      : SCALE_PLAIN;
    unit = sweep && counted ? "mean count" : unit;
    return (ColumnLabel){
        stem, unit, {scale, .label = figure_text(figure, *unit ? "%s (%s)" : "%s", stem, unit)}};
}

ColumnLabel column_label(Figure *figure, const Selection *selection, uint32_t column) {
    if (column == NONE) {
        return (ColumnLabel){"row", "", {.label = "Row"}};
    }
    if (selection->kind != TABLE_PLAIN) {
        return own_label(figure, selection, column);
    }
    const TableColumn *own = &selection->table->columns[column];
    const char *name = short_text(figure, own->name);
    const char *unit = strpbrk(name, "([");
    return (ColumnLabel){name,
                         unit ? unit : "",
                         {.label = *own->first_date ? figure_text(figure, "%s (days since %s)",
                                                                  name, own->first_date)
                                                    : name}};
}

/* A count that sits at its cap looks like a steady state. */
void note_caps(Figure *figure, const Selection *selection) {
    const Table *table = selection->table;
    for (uint32_t s = 0; selection->kind == TABLE_SWEEP && s < selection->series_count; s++) {
        const char *name = table->columns[selection->series[s].y].name;
        const size_t stem = length_without(name, "_mean");
        const uint32_t capped = column_ending(table, name, stem, statistics[STAT_CAPPED].ending);
        double most = 0;
        for (uint32_t row = 0; capped != NONE && row < table->row_count; row++) {
            most = fmax(most, x_at(table, capped, row));
        }
        if (most >= 0.005) {
            buffer_add(
                &figure->notes,
                figure_text(figure,
                            "The count of %.*s was at its cap for up to %.0f%% of the steps\n",
                            (int)stem, name, 100 * most));
        }
    }
}
