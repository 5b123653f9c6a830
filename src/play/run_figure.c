#include "play/run_figure.h"

#include "formats/paths.h"
#include "gfx/text.h"
#include "play/setup/scenario.h"

#include <stdlib.h>
#include <string.h>

enum { TOLD_IN_FULL = 3 }; /* more changes to a setting, or like commands, are summed up */

enum { PANELS_MAX = 4 };

enum { CHANGE_TEXT = 4 * NAME_TEXT, CHANGES_WIDTH = 120 /* letters: two lines of a terminal */ };

/* A setting's value from some step on. */
typedef struct {
    uint64_t step;
    double value;
} Period;

/* A kind that came later had the value that it has now. */
static double first_value(const Session *session, uint32_t setting) {
    const Setup first = session_first_setup(session);
    const uint32_t own =
        settings_find(&first.model->settings, session->setup.model->rows[setting].name);
    return own == NONE ? session->world->settings.values[setting] : first.settings.values[own];
}

/* The values that a setting has had, as far back as the journal goes. The caller frees them. */
static Period *periods_of(const Session *session, uint32_t setting, uint32_t *count) {
    const TimelineEntries *journal = &session->timeline.journal;
    const Setting *row = setup_row(&session->setup, setting);
    Period *periods = allocate(journal->count + 1, sizeof *periods);
    Period *last = periods;
    last->value =
        row->at_restart ? session->world->settings.values[setting] : first_value(session, setting);
    for (uint32_t i = 0; !row->at_restart && i < journal->count; i++) {
        const TimelineEntry *entry = &journal->entries[i];
        const char *line = (const char *)entry->bytes;
        Action action;
        Error ignored;
        if (strstr(line, row->name) &&
            action_parse(&action, line, &session->setup, NULL, &ignored) &&
            action.type == ACTION_SET && action.set.setting == row &&
            action.set.value.number != last->value) {
            last += entry->step > last->step;
            *last = (Period){entry->step, action.set.value.number};
        }
    }
    *count = (uint32_t)(last - periods) + 1;
    return periods;
}

static RangeText periods_text(const Setting *row, const Period *periods, uint32_t count) {
    RangeText text = {""};
    double least = periods->value;
    double most = periods->value;
    for (uint32_t i = 0; i < count; i++) {
        append_to(text.text, sizeof text.text, "%s%s", i ? " then " : "",
                  setting_text(row, periods[i].value).text);
        least = MIN(least, periods[i].value);
        most = MAX(most, periods[i].value);
    }
    if (count - 1 > TOLD_IN_FULL) {
        print_to(text.text, sizeof text.text, "between %s and %s (%u changes; last %s)",
                 setting_text(row, least).text, setting_text(row, most).text, count - 1,
                 setting_text(row, periods[count - 1].value).text);
    }
    return text;
}

/* "name = value"; false unless the setting changed `midway`, or else only before the start. */
static bool tell_change(const Session *session, const Setup *baseline, uint32_t i, bool midway,
                        char change[CHANGE_TEXT]) {
    const SettingTable *table = &baseline->model->settings;
    uint32_t count = 0;
    Period *periods = periods_of(session, i, &count);
    const Setting *row = &table->rows[i];
    const Value last = settings_get(table, &session->world->settings, i);
    const bool reworded =
        (setting_is_text(row) || *last.text) && !value_equal(last, setup_value(baseline, i));
    const bool declared = row->statement && session->setup.lines[i] > 0; /* the world's own */
    const bool changed = i != WORLD_SEED && !declared && (count > 1) == midway &&
                         (reworded || midway || periods->value != baseline->settings.values[i]);
    if (changed) {
        const ValueText shown = value_text(row, last);
        print_to(change, CHANGE_TEXT, "%s = %s", row->name,
                 reworded ? (row->names_file ? path_name(shown.text) : shown.text)
                          : periods_text(row, periods, count).text);
    }
    free(periods);
    return changed;
}

/* Those that changed midway come first. What does not fit is only counted. */
static void add_changes(Buffer *notes, const Session *session) {
    const Setup baseline = scenario_baseline(&session->setup);
    const SettingTable *table = &baseline.model->settings;
    const char *joint = "Changed settings: ";
    char change[CHANGE_TEXT];
    int32_t width = 0;
    uint32_t untold = 0;
    for (uint32_t turn = 0; turn < 2 * table->count; turn++) {
        const bool midway = turn < table->count;
        if (!tell_change(session, &baseline, midway ? turn : turn - table->count, midway, change)) {
            continue;
        }
        width += text_width(change) + 2;
        if (width > CHANGES_WIDTH && *joint == ',') {
            untold++;
        } else {
            buffer_add(notes, joint);
            buffer_add(notes, change);
            joint = ", ";
        }
    }
    if (untold > 0) {
        print_to(change, sizeof change, ", and %u more", untold);
        buffer_add(notes, change);
    }
    const TimelineEntry *first = timeline_keyframe(&session->timeline, 0);
    const uint64_t known_from = first ? first->step : session->world->step;
    buffer_add(notes, *joint == ',' || known_from > 0 ? "\n" : "No settings changed\n");
    if (known_from > 0) {
        buffer_add(notes, "There were too many commands to keep; left out are those before ");
        buffer_add(notes, clock_text((double)known_from / baseline.model->steps_per_second).text);
        buffer_add(notes, "\n");
    }
}

static void add_notes(Buffer *notes, const Session *session) {
    const World *world = session->world;
    FoodLink links[SPECIES_MAX];
    const uint32_t link_count = model_links(world->model, &world->settings, links);
    char line[4 * NAME_TEXT];
    print_to(line, sizeof line, "Scenario %s, seed %.0f, run for %s\n", session->setup.scenario,
             world->settings.values[WORLD_SEED], clock_text(world_seconds(world)).text);
    buffer_add(notes, line);
    add_changes(notes, session);
    for (uint32_t i = 0; i < link_count; i++) {
        const Cycle cycle = history_cycle(&session->history, world, links[i]);
        print_to(line, sizeof line, "A cycle with a period of %.0f s; the %s lag by %.0f s\n",
                 cycle.period, world->model->species[links[i].eater].plural, cycle.lag);
        buffer_add(notes, isnan(cycle.period) ? "" : line);
    }
}

void curve_add_track(Curve *curve, const Figure *figure, const Track *track, uint32_t column,
                     const Model *model) {
    for (uint32_t i = 0; i < track->count; i++) {
        const double seconds = (double)track_step(track, i) / model->steps_per_second;
        if (seconds >= figure->x.low && seconds <= figure->x.high) {
            curve_add(curve, seconds, track_row(track, i)[column]);
        }
    }
}

/* The history, and then the last step. */
static Curve *add_counts(Figure *figure, const Session *session, Marker marker, uint32_t column,
                         double now) {
    Curve *curve = figure_add_curve(figure, &marker, CURVE_PLAIN);
    curve_add_track(curve, figure, &session->history.whole, column, session->world->model);
    curve_add(curve, world_seconds(session->world), now);
    return curve;
}

static void add_species(Figure *figure, const Session *session, const Look *look, uint32_t s) {
    const World *world = session->world;
    const Species *species = &world->model->species[s];
    const Summary summary = census_summary(&session->census, world, s);
    Curve *curve = add_counts(figure, session, species_marker(look, world, s), species->column,
                              world->populations[s].count);
    curve->name = species->plural;
    print_to(curve->remark, sizeof curve->remark, "minimum %u, mean %.1f, maximum %u",
             summary.least, summary.mean, summary.most);
    if (summary_died_out(&summary)) {
        append_to(curve->remark, sizeof curve->remark, "; %s", extinction_text(&summary).text);
    }
}

void figure_add_moments(Figure *figure, const Session *session) {
    const TimelineEntries *journal = &session->timeline.journal;
    figure->moments = allocate(journal->count, sizeof(Moment));
    for (uint32_t i = 0; i < journal->count; i++) {
        figure->moments[figure->moment_count++].x =
            (double)journal->entries[i].step / session->setup.model->steps_per_second;
    }
}

/* The journal may come from a file. Only a command that is text is fit to be a label, and no genome
 * is. */
static void label_moments(Figure *figure, const Session *session) {
    const uint32_t count = figure->moment_count;
    figure->moment_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const char *line = (const char *)session->timeline.journal.entries[i].bytes;
        Action action;
        Error unfit;
        if (text_check(line, &unfit) &&
            action_parse(&action, line, &session->setup, NULL, &unfit) &&
            action.type != ACTION_GENOME) {
            Moment *moment = &figure->moments[figure->moment_count++];
            const ActionLine label = action_label(&action, session->setup.model);
            const char *rest = label.text;
            char start[LINE_TEXT];
            text_wrap(&rest, MOMENT_WIDTH, start);
            moment->x = figure->moments[i].x;
            print_to(moment->label, sizeof moment->label, "%s", start);
        }
    }
}

/* The length of a label without its number. */
static size_t stem_of(const char *label) {
    const char *last = strrchr(label, ' ');
    return last && strspn(last + 1, "0123456789") > 0 ? (size_t)(last - label) : strlen(label);
}

static bool alike(const Moment *a, const Moment *b) {
    const size_t stem = stem_of(a->label);
    return strncmp(a->label, b->label, stem) == 0 && stem_of(b->label) == stem;
}

/* A command that comes often is named once, in the notes. */
static void sum_up_repeats(Figure *figure) {
    Buffer *notes = &figure->notes;
    const Moment *end = figure->moments + figure->moment_count;
    const char *joint = "Ticks on the time axis: ";
    for (Moment *first = figure->moments; first < end; first++) {
        uint32_t count = 0;
        bool same = true;
        for (const Moment *other = first; !first->repeated && other < end; other++) {
            count += alike(first, other);
            same &= !alike(first, other) || strcmp(first->label, other->label) == 0;
        }
        if (count <= TOLD_IN_FULL) {
            continue;
        }
        for (Moment *other = first; other < end; other++) {
            other->repeated |= alike(first, other);
        }
        char note[2 * NAME_TEXT];
        print_to(note, sizeof note, "%s%.*s (%u times)", joint,
                 (int)(same ? strlen(first->label) : stem_of(first->label)), first->label, count);
        buffer_add(notes, note);
        joint = ", ";
    }
    buffer_add(notes, "\n");
}

/* The points may miss a brief peak, which the census does not. */
static bool is_reached(const Ceiling *ceiling, const Curve *curve, uint32_t most) {
    bool reached = most == ceiling->y;
    for (const Datum *point = curve->points; point < curve->points + curve->count; point++) {
        reached |= point->x >= ceiling->from && point->x <= ceiling->to && point->y >= ceiling->y;
    }
    return reached && ceiling->y > 0;
}

static void add_ceilings(Figure *figure, const Session *session, uint32_t s) {
    const World *world = session->world;
    const double second = world->model->steps_per_second;
    uint32_t count = 0;
    Ceiling *last = NULL;
    Period *caps = periods_of(session, world->model->species[s].cap, &count);
    caps[count - 1].value = world->populations[s].limit; /* crowding may set it lower */

    for (uint32_t i = 0; i < count; i++) {
        const Ceiling ceiling = {caps[i].value, (double)caps[i].step / second,
                                 (double)(i + 1 < count ? caps[i + 1].step : world->step) / second,
                                 ""};
        if (is_reached(&ceiling, &figure->curves[s],
                       census_summary(&session->census, world, s).most)) {
            figure_add_ceiling(figure, ceiling);
            last = &figure->ceilings[figure->ceiling_count - 1];
        }
    }
    if (last) {
        print_to(last->label, sizeof last->label, "cap of %.0f %s", last->y,
                 figure->curves[s].name);
    }
    free(caps);
}

void figure_describe_run(Figure *figure, const Session *session) {
    figure->title = session->setup.title;
    add_notes(&figure->notes, session);
    if (figure->x.scale == SCALE_TIME) {
        figure_add_moments(figure, session);
        label_moments(figure, session);
        sum_up_repeats(figure);
    }
}

/* Each has a panel, as they may be of any size. The first takes the figure itself if that is empty.
 */
static void add_measure(Figure *figure, const Session *session, const Look *look, uint32_t column) {
    const World *world = session->world;
    const uint32_t panels = figure->curve_count > 0 ? figure_panels(figure) : 0;
    if (panels == PANELS_MAX) {
        return;
    }
    Figure *panel = panels > 0 ? figure_add_panel(figure) : figure;
    const Curve *curve =
        add_counts(panel, session, series_marker(look, world->model->species_count), column,
                   world_column(world, column));
    panel->y = (FigureAxis){.label = world->model->columns[column].name};
    for (uint32_t i = 0; i < curve->count; i++) {
        panel->y.low = fmin(panel->y.low, curve->points[i].y);
    }
    figure_fit(panel);
    panel->y.high = panel->y.high > panel->y.low ? panel->y.high : panel->y.low + 1;
}

/* Layers stand in where there is nothing else to draw. */
static void add_measures(Figure *figure, const Session *session, const Look *look) {
    const Model *model = session->world->model;
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        if (model->declaration.statements[i].type == STATEMENT_MEASURE) {
            add_measure(figure, session, look, model->stated[i].column);
        }
    }
    for (uint32_t i = 0, bare = figure->curve_count == 0; bare && i < model->layer_count; i++) {
        add_measure(figure, session, look, model->layers[i].column);
    }
}

void write_figure(FILE *file, const Session *session) {
    const World *world = session->world;
    const Model *model = world->model;
    const Look look = {.theme = THEME_LIGHT, .light = true};
    Figure figure = {.x = {SCALE_TIME, "Time", .high = MAX(world_seconds(world), 1)},
                     .y = {SCALE_COUNT, "Count", .high = 1}};
    figure_describe_run(&figure, session);
    for (uint32_t s = 0; s < model->species_count; s++) {
        add_species(&figure, session, &look, s);
        add_ceilings(&figure, session, s);
    }
    for (uint32_t f = 0; session->setup.display[DISPLAY_FOOD] != 0 && f < model->food_count; f++) {
        add_counts(&figure, session, food_marker(&look, world, f), model->foods[f].column,
                   world->foods[f].ripe)
            ->name = model->foods[f].plural;
    }

    figure_fit(&figure);
    add_measures(&figure, session, &look);
    figure_take_years(&figure, setup_year(&session->setup));
    figure_write_svg(&figure, file);
    figure_free(&figure);
}
