/* Says which columns of a table went into its figure, and which did not. */
#include "parts.h"

enum { LISTED_MAX = 12 };

typedef struct {
    Buffer *to;
    Figure *figure;
    const char *heading;
    uint32_t count;
} List;

static void list_add(List *list, const char *name) {
    if (list->count++ < LISTED_MAX) {
        buffer_add(list->to,
                   figure_text(list->figure, "%s'%s'", list->count > 1 ? ", " : list->heading,
                               short_text(list->figure, name)));
    }
}

static bool is_used(const Selection *selection, uint32_t column) {
    bool used = column == selection->x || column == selection->runs;
    for (const PlotSeries *series = selection->series;
         series < selection->series + selection->series_count; series++) {
        used |= column == series->x || column == series->y || column == series->deviation;
    }
    for (uint32_t i = 0; i < selection->other_count; i++) {
        used |= column == selection->others[i];
    }
    return used;
}

static void list_unused(const Selection *selection, List *list) {
    const bool widened = selection->key != NONE;
    for (uint32_t i = 0; i < selection->table->column_count; i++) {
        if (!is_used(selection, i) && (widened || !selection->spent[i])) {
            list_add(list, selection->table->columns[i].name);
        }
    }
    for (uint32_t i = 0; widened && i < selection->source->column_count; i++) {
        if (!selection->spent[i]) {
            list_add(list, selection->source->columns[i].name);
        }
    }
    if (list->count > LISTED_MAX) {
        buffer_add(list->to, figure_text(list->figure, " and %u more", list->count - LISTED_MAX));
    }
}

void give_account(const Selection *selection, Figure *figure, Buffer *to) {
    const Table *source = selection->source;
    const TableColumn *columns = selection->table->columns;
    buffer_add(to, source->name);
    buffer_add(to, source->header_line > 1 ? figure_text(figure, ":%u", source->header_line) : "");
    if (selection->x == NONE) {
        buffer_add(to, ": x is the row number");
    } else {
        const char *date = columns[selection->x].first_date;
        list_add(&(List){to, figure, ": x is ", 0}, columns[selection->x].name);
        buffer_add(to, *date ? figure_text(figure, " in days since %s", date) : "");
    }
    List list = {to, figure, "; y is ", 0};
    if (selection->key != NONE) {
        list_add(&list, source->columns[selection->value].name);
        list_add(&(List){to, figure, " where ", 0}, source->columns[selection->key].name);
        list = (List){to, figure, " is ", 0};
    }
    for (uint32_t i = 0; i < selection->series_count; i++) {
        list_add(&list, columns[selection->series[i].y].name);
    }
    list = (List){to, figure, "; rows differ by ", 0};
    for (uint32_t i = 0; i < selection->other_count; i++) {
        list_add(&list, columns[selection->others[i]].name);
    }
    list_unused(selection, &(List){to, figure, "; not used: ", 0});
}
