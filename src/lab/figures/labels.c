/* Names and units for the columns of a table. */
#include "parts.h"
#include "play/setup/catalogue.h"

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

static bool ends_in(const char *name, const char *endings) {
    const char *last = strrchr(name, '_');
    return word_is_among(last ? last + 1 : name, endings);
}

/* Of a column of a run or a sweep, without any _mean. */
static const char *own_unit(const char *stem) {
    static const struct {
        const char *endings, *unit;
    } units[] = {
        {" final min max susceptible infected recovered alleles species ", "count"},
        {" born arrived starved eaten died removed killed aged infections ", "total so far"},
        {" at period lag time ", "seconds"},
        {" survived cycled ", "share of runs"},
        {" capped ", "share of steps"},
        {" energy ", "total energy"},
        {" order ", "0 to 1"},
    };
    for (size_t i = 0; i < COUNT(units); i++) {
        if (ends_in(stem, units[i].endings)) {
            return units[i].unit;
        }
    }
    return ends_in(stem, " speed vigilance flocking ") && strcmp(stem, "mean_speed") != 0
               ? "times the setting"
               : "";
}

/* In a sweep, it is any other mean that no --column can have given. */
static bool counts_food(const Selection *selection, const char *name, const char *stem) {
    if (selection->kind == TABLE_SWEEP) {
        const bool trait = strncmp(stem, "mean_", 5) == 0 || strcmp(stem, "generation") == 0;
        return strcmp(name, stem) != 0 && !*own_unit(stem) && !trait;
    }
    const char *eaten = selection->runs == NONE ? "_eaten" : "_eaten_mean";
    return column_ending(selection->table, stem, strlen(stem), eaten) != NONE ||
           strcmp(stem, "plants") == 0;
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
    const bool counted = counts_species(selection, column);
    const bool food = counts_food(selection, name, stem);
    const char *unit = counted || food ? "count" : own_unit(stem);
    const Scale scale = strcasecmp(name, "time") == 0 ? SCALE_TIME
                        : strcmp(unit, "count") == 0  ? SCALE_COUNT
                                                      : SCALE_PLAIN;
    if (selection->kind == TABLE_SWEEP) {
        unit = counted || food ? "mean count" : strcmp(unit, "total so far") == 0 ? "total" : unit;
    }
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
        const uint32_t capped = column_ending(table, name, stem, "_capped");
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
