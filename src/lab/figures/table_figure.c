#include "parts.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define UNLIKE_SIZES 8.0 /* the ratio of two peaks that share no axis */

typedef struct {
    Figure *figure;
    const PlotRequest *request;
    Selection selection;
    Levels names;  /* of x, if it has words */
    Levels groups; /* of the other varied settings, if each gets a curve */
    uint32_t runs; /* the most behind one point */

    /* Of each series. */
    ColumnLabel labels[SERIES_MAX];
    double peaks[SERIES_MAX];
    Figure *panels[SERIES_MAX];
} Drawing;

/* And not dates or numbers in some notation that was not understood. The names of a column
 * that was `chosen` may start with a digit. */
static bool holds_names(const Table *table, uint32_t column, bool chosen) {
    bool names = table->columns[column].number_count == 0;
    for (uint32_t row = 0; names && row < table->row_count; row++) {
        const char *word = table_word(table, column, row);
        names = !word || ((chosen || !isdigit((unsigned char)*word)) && !word_is_like_a_date(word));
    }
    return names;
}

static bool may_have_words(const Selection *selection, uint32_t column, bool chosen) {
    return holds_names(selection->table, column, chosen) ||
           (selection->kind != TABLE_PLAIN &&
            is_setting_of_words(selection->table->columns[column].name));
}

static bool check_columns(Drawing *drawing, Error *error) {
    const Selection *selection = &drawing->selection;
    const Table *table = selection->table;
    const PlotRequest *request = drawing->request;
    if (selection->x != NONE && table->columns[selection->x].word_count > 0 &&
        may_have_words(selection, selection->x, request->x) && !request->cycle && !request->fit) {
        drawing->names = levels_of(drawing->figure, table, &selection->x, 1, NONE);
    }
    for (const PlotSeries *series = selection->series;
         series < selection->series + selection->series_count; series++) {
        if ((series->x != NONE && !drawing->names.count &&
             !table_check_numbers(table, series->x, error)) ||
            !table_check_numbers(table, series->y, error) ||
            (selection->key == NONE && selection->kind == TABLE_PLAIN &&
             !check_counts(table, series->y, request, error))) {
            return false;
        }
        if (!drawing->names.count) {
            warn_of_values_without_x(table, series->x, series->y);
        }
    }
    for (uint32_t i = 0; selection->kind != TABLE_PLAIN && i < selection->other_count; i++) {
        if (!may_have_words(selection, selection->others[i], false) &&
            !table_check_numbers(table, selection->others[i], error)) {
            return false;
        }
    }
    return true;
}

static const char *group_name(const Drawing *drawing, uint32_t group) {
    const Selection *selection = &drawing->selection;
    char name[4 * NAME_TEXT] = "";
    for (uint32_t i = 0; i < selection->other_count; i++) {
        append_to(name, sizeof name, "%s%s = %s", i ? ", " : "",
                  selection->table->columns[selection->others[i]].name,
                  cell_text(drawing->figure, selection->table, selection->others[i],
                            drawing->groups.rows[group]));
    }
    return short_text(drawing->figure, name);
}

/* Whether settings other than x differ between the points of one curve. */
static bool is_mixed(const Drawing *drawing) {
    return drawing->selection.other_count > 0 && !drawing->groups.count;
}

/* Over the rows of one group, if there are groups. */
static void gather(Drawing *drawing, Curve *curve, PlotSeries series, uint32_t group) {
    const Selection *selection = &drawing->selection;
    const Table *table = selection->table;
    for (uint32_t row = 0; row < table->row_count; row++) {
        const double x =
            drawing->names.count ? drawing->names.of_row[row] : x_at(table, series.x, row);
        const double y = x_at(table, series.y, row);
        const double spread =
            series.deviation == NONE ? 0 : fmax(x_at(table, series.deviation, row), 0);
        /* In long form, the species need not have been counted at the same times. */
        const bool absent = isnan(y) && selection->key != NONE && !drawing->request->phase;
        if (!isnan(x) && !absent &&
            (!drawing->groups.count || drawing->groups.of_row[row] == group)) {
            curve_add_datum(curve, (Datum){x, y, y - spread, y + spread});
        }
        if (selection->runs != NONE) {
            drawing->runs =
                MAX(drawing->runs, (uint32_t)fmin(fmax(x_at(table, selection->runs, row), 0), 1e9));
        }
    }
    /* The mean of several combinations' means would have no deviation over runs. */
    if (selection->kind >= TABLE_SERIES && !(selection->runs != NONE && is_mixed(drawing))) {
        const uint32_t most = curve_average(curve);
        drawing->runs = MAX(drawing->runs, most);
    }
}

/* A sweep's points are joined only where nothing but x differs between them. */
static void choose_style(const Drawing *drawing, Curve *curve) {
    const Selection *selection = &drawing->selection;
    const bool swept = selection->kind == TABLE_SWEEP;
    const bool seeds = swept && selection->x == table_named(selection->table, "seed");
    const bool scattered = swept ? is_mixed(drawing) || seeds
                                 : selection->kind == TABLE_PLAIN && !curve_is_ordered(curve);
    curve->style =
        scattered || drawing->names.count || drawing->request->fit ? CURVE_POINTS : CURVE_TAGGED;
    curve->spread = selection->kind == TABLE_SERIES ? SPREAD_BAND
                    : swept                         ? SPREAD_BARS
                                                    : SPREAD_HIDDEN;
    curve->marked = curve->count <= FEW_POINTS * (curve->style == CURVE_POINTS ? 4 : 1) &&
                    (swept || selection->kind == TABLE_PLAIN);
}

static Curve *add_curve(Drawing *drawing, Figure *panel, uint32_t series, uint32_t group) {
    const Selection *selection = &drawing->selection;
    const Marker marker =
        series_marker(&drawing->request->look, drawing->groups.count ? group : series);
    Curve *curve = figure_add_curve(panel, &marker, CURVE_TAGGED);
    curve->name = drawing->groups.count ? group_name(drawing, group) : drawing->labels[series].name;
    gather(drawing, curve, selection->series[series], group);
    choose_style(drawing, curve);
    return curve;
}

static double peak_of(const Selection *selection, uint32_t series) {
    double peak = 0;
    for (uint32_t row = 0; row < selection->table->row_count; row++) {
        peak = fmax(peak, fabs(x_at(selection->table, selection->series[series].y, row)));
    }
    return peak;
}

static Figure *new_panel(const Drawing *drawing, uint32_t series) {
    return series == 0 ? drawing->figure : figure_add_panel(drawing->figure);
}

/* Whether it is of the same unit as the first series in a panel, and of a like size. */
static bool may_join(const Drawing *drawing, uint32_t series, uint32_t first) {
    const ColumnLabel *theirs = &drawing->labels[first];
    const double ratio = drawing->peaks[series] / drawing->peaks[first];
    const bool unlike = !drawing->request->log && drawing->peaks[series] > 0 &&
                        (ratio > UNLIKE_SIZES || ratio < 1 / UNLIKE_SIZES);
    return !unlike && strcmp(drawing->panels[first]->curves->name, theirs->name) == 0 &&
           strcmp(drawing->labels[series].unit, theirs->unit) == 0;
}

/* For an axis that one more series comes to share. */
static const char *shared_label(const Drawing *drawing, const char *old, const ColumnLabel *label) {
    Figure *figure = drawing->figure;
    if (drawing->selection.key != NONE) {
        return short_text(figure,
                          drawing->selection.source->columns[drawing->selection.value].name);
    }
    if (drawing->selection.kind != TABLE_PLAIN && *label->unit) {
        return figure_text(figure, "%c%s", toupper(*label->unit), label->unit + 1);
    }
    const size_t names = length_without(old, figure_text(figure, " %s", label->unit));
    return short_text(figure, figure_text(figure, "%.*s, %s", (int)names, old, label->name));
}

/* That of an earlier series, or else a new one. */
static Figure *panel_for(const Drawing *drawing, uint32_t series) {
    for (uint32_t other = 0; other < series && !drawing->groups.count; other++) {
        Figure *panel = drawing->panels[other];
        if (may_join(drawing, series, other)) {
            panel->y.label = shared_label(drawing, panel->y.label, &drawing->labels[series]);
            return panel;
        }
    }
    Figure *panel = new_panel(drawing, series);
    panel->y = drawing->labels[series].axis;
    panel->y.scale = panel->y.scale == SCALE_TIME ? SCALE_PLAIN : panel->y.scale;
    return panel;
}

static void draw_curves(Drawing *drawing) {
    for (uint32_t series = 0; series < drawing->selection.series_count; series++) {
        drawing->peaks[series] = peak_of(&drawing->selection, series);
        drawing->panels[series] = panel_for(drawing, series);
        for (uint32_t group = 0; group < MAX(drawing->groups.count, 1); group++) {
            add_curve(drawing, drawing->panels[series], series, group);
        }
    }
}

/* It tells which way a loop goes round. */
static void mark_start(const Drawing *drawing) {
    const Curve path = *drawing->figure->curves;
    uint32_t first = 0;
    while (first < path.count && isnan(path.points[first].y)) {
        first++;
    }
    if (first < path.count && !drawing->groups.count) {
        const Marker marker = series_marker(&drawing->request->look, 2);
        Curve *start = figure_add_curve(drawing->figure, &marker, CURVE_POINTS);
        start->name = "start";
        start->marked = true;
        curve_add_datum(start, path.points[first]);
    }
}

/* The second series against the first, where both have a value. */
static void draw_phase(Drawing *drawing) {
    Figure *figure = drawing->figure;
    const Selection *selection = &drawing->selection;
    figure->x = drawing->labels[0].axis;
    figure->y = drawing->labels[1].axis;
    for (uint32_t group = 0; group < MAX(drawing->groups.count, 1); group++) {
        Curve across = {0};
        gather(drawing, &across, (PlotSeries){selection->series[1].x, selection->series[0].y, NONE},
               group);
        Curve *curve = add_curve(drawing, figure, 1, group);
        uint32_t next = 0;
        for (Datum *point = curve->points; point != curve->points + curve->count; point++) {
            while (selection->kind >= TABLE_SERIES && next < across.count &&
                   across.points[next].x < point->x) {
                next++;
            }
            const bool paired = next < across.count && across.points[next].x == point->x;
            const double x = paired ? across.points[next++].y : (double)NAN;
            const double y = isnan(x) ? x : point->y;
            *point = (Datum){x, y, y, y};
        }
        curve->spread = SPREAD_HIDDEN;
        curve->name = drawing->groups.count ? curve->name : NULL;
        curve->marker = series_marker(&drawing->request->look, group);
        curve->style = curve->style == CURVE_POINTS ? CURVE_POINTS : CURVE_PLAIN;
        free(across.points);
    }
    mark_start(drawing);
}

static void draw_heat(Drawing *drawing, const Levels *across, const Levels *down) {
    Figure *figure = drawing->figure;
    const Selection *selection = &drawing->selection;
    FigureAxis y = axis_of_levels(figure, selection->table, *selection->others, down);
    const ColumnLabel setting = column_label(figure, selection, *selection->others);
    y.label = figure_text(figure, *setting.unit ? "%s (%s)" : "%s", setting.name, setting.unit);
    drawing->names = *across;
    drawing->groups = *down;
    for (uint32_t series = 0; series < selection->series_count; series++) {
        Figure *panel = new_panel(drawing, series);
        panel->y = y;
        panel->heat = (Heat){
            figure_keep(figure, allocate((size_t)across->count * down->count, sizeof(double))),
            {.label = drawing->labels[series].axis.label}};
        for (uint32_t row = 0; row < down->count; row++) {
            double *values = panel->heat.values + (size_t)row * across->count;
            Curve means = {0};
            gather(drawing, &means, selection->series[series], row);
            for (uint32_t i = 0, next = 0; i < across->count; i++) {
                values[i] = next < means.count && means.points[next].x == i ? means.points[next++].y
                                                                            : (double)NAN;
            }
            free(means.points);
        }
    }
}

static void name_x(Drawing *drawing, const Levels *names) {
    const FigureAxis own =
        column_label(drawing->figure, &drawing->selection, drawing->selection.x).axis;
    drawing->figure->x = names->count ? axis_of_levels(drawing->figure, drawing->selection.table,
                                                       drawing->selection.x, names)
                                      : own;
    drawing->figure->x.label = own.scale == SCALE_TIME ? "Time (minutes:seconds)" : own.label;
}

/* Whether x and the other settings were varied each on its own, and not together as by a design. */
static bool is_grid(const Drawing *drawing, const Levels *across, const Levels *down) {
    const Selection *selection = &drawing->selection;
    bool seen[LEVELS_MAX][LEVELS_MAX] = {{false}};
    uint32_t cells = 0;
    for (uint32_t row = 0; across->count && down->count && row < selection->table->row_count;
         row++) {
        cells += !seen[across->of_row[row]][down->of_row[row]];
        seen[across->of_row[row]][down->of_row[row]] = true;
    }
    return cells > MAX(across->count, down->count);
}

static bool draw(Drawing *drawing, Error *error) {
    Figure *figure = drawing->figure;
    const Selection *selection = &drawing->selection;
    const PlotRequest *request = drawing->request;
    for (uint32_t i = 0; i < selection->series_count; i++) {
        drawing->labels[i] = column_label(figure, selection, selection->series[i].y);
    }
    Levels groups = {0};
    Levels across = {0};
    if (selection->other_count > 0) {
        groups = levels_of(figure, selection->table, selection->others, selection->other_count,
                           LEVELS_MAX);
        across = levels_of(figure, selection->table, &selection->x, 1, LEVELS_MAX);
    }
    const bool grid = is_grid(drawing, &across, &groups);
    if (selection->kind == TABLE_SWEEP && grid && selection->other_count == 1 && !request->x &&
        !request->phase && !request->log) {
        name_x(drawing, &across);
        draw_heat(drawing, &across, &groups);
        return true;
    }
    if (groups.count <= GROUPS_MAX && (grid || selection->kind != TABLE_SWEEP)) {
        drawing->groups = groups;
    }
    if (selection->kind == TABLE_SERIES && is_mixed(drawing)) {
        return refuse(error,
                      "%s has more than %d combinations of settings, too many for a curve each",
                      selection->table->name, GROUPS_MAX);
    }
    name_x(drawing, &drawing->names);
    (request->phase ? draw_phase : draw_curves)(drawing);
    return true;
}

static void add_notes(const Drawing *drawing) {
    Figure *figure = drawing->figure;
    const Selection *selection = &drawing->selection;
    if (drawing->runs > 1) {
        const char *spread = selection->kind == TABLE_SERIES ? "bands" : "bars";
        const bool bare = figure->heat.values || drawing->request->phase;
        buffer_add(&figure->notes,
                   figure_text(figure,
                               bare ? "Means of %u runs\n"
                                    : "Means of %u runs; %s show one standard deviation each way\n",
                               drawing->runs, spread));
    }
    for (uint32_t i = 0; !drawing->groups.count && i < selection->other_count; i++) {
        buffer_add(&figure->notes, i ? ", " : "Varied too: ");
        buffer_add(&figure->notes, selection->table->columns[selection->others[i]].name);
        buffer_add(&figure->notes, i + 1 < selection->other_count ? "" : "\n");
    }
    note_caps(figure, selection);
}

static void finish(Figure *figure, const PlotRequest *request) {
    const uint32_t lost = request->log ? figure_take_logs(figure, request->phase) : 0;
    if (lost > 0) {
        buffer_add(
            &figure->notes,
            figure_text(
                figure,
                "Not shown, as a logarithmic scale has no place for 0 or less: %u of the values\n",
                lost));
    }
    figure_frame(figure);
    for (Figure *panel = figure; panel; panel = panel->below) {
        for (uint32_t i = 0; i < panel->curve_count; i++) {
            curve_thin(&panel->curves[i], panel);
        }
    }
}

bool table_figure(Figure *figure, const Table *table, const PlotRequest *request, Buffer *findings,
                  Error *error) {
    *figure = (Figure){.title = request->title};
    Drawing drawing = {figure, .request = request};
    uint32_t numbers = 0;
    for (uint32_t i = 0; i < table->column_count; i++) {
        numbers += table->columns[i].number_count;
    }
    if (numbers == 0) {
        return refuse(error, "%s:%u: the table has no numbers", table->name,
                      MAX(table->header_line, 1));
    }
    if (!select_columns(&drawing.selection, figure, table, request, error) ||
        !check_columns(&drawing, error) || !draw(&drawing, error)) {
        return false;
    }
    add_notes(&drawing);
    if ((request->cycle || request->fit) &&
        !add_findings(figure, drawing.panels, &drawing.selection, request, findings, error)) {
        return false;
    }
    finish(figure, request);
    return true;
}
