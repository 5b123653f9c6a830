#include "play/run_figure.h"

#include "play/setup/scenario.h"
#include "plot/svg.h"

#include <stdlib.h>
#include <string.h>

enum { TOLD_IN_FULL = 3 }; /* more changes to a setting, or like commands, are summed up */

/* A setting's value from some step on. */
typedef struct {
    uint64_t step;
    double value;
} Period;

static double first_value(const Session *session, uint32_t setting) {
    const TimelineEntry *keyframe = timeline_keyframe(&session->timeline, 0);
    Settings settings = session->world->settings;
    if (keyframe) { /* it begins with the settings */
        Codec codec = codec_reader(keyframe->bytes, keyframe->size, keyframe->version);
        settings_transfer(&session->setup.model->settings, &settings, &codec);
    }
    return settings.values[setting];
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
            action_parse(&action, line, &session->setup, NULL, &ignored) && action.setting == row &&
            action.value.number != last->value) {
            last += entry->step > last->step;
            *last = (Period){entry->step, action.value.number};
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

static void add_changes(Buffer *notes, const Session *session) {
    const Setup baseline = scenario_baseline(&session->setup);
    const SettingTable *table = &baseline.model->settings;
    const char *joint = "Changed settings: ";
    for (uint32_t i = 0; i < table->count; i++) {
        uint32_t count = 0;
        Period *periods = periods_of(session, i, &count);
        if (i != WORLD_SEED && (count > 1 || periods->value != baseline.settings.values[i])) {
            char change[4 * NAME_TEXT];
            print_to(change, sizeof change, "%s%s = %s", joint, table->rows[i].name,
                     periods_text(&table->rows[i], periods, count).text);
            buffer_add(notes, change);
            joint = ", ";
        }
        free(periods);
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

/* The caller frees it. */
static Buffer notes_of(const Session *session) {
    const World *world = session->world;
    const Cycle cycle = history_cycle(&session->history, world, (FoodLink){0, 1});
    Buffer notes = {0};
    char line[4 * NAME_TEXT];
    print_to(line, sizeof line, "Scenario %s, seed %.0f, run for %s\n", session->setup.scenario,
             world->settings.values[WORLD_SEED], clock_text(world_seconds(world)).text);
    buffer_add(&notes, line);
    add_changes(&notes, session);
    if (!isnan(cycle.period)) {
        print_to(line, sizeof line, "A cycle with a period of %.0f s; the %s lag by %.0f s\n",
                 cycle.period, world->model->species[1].plural, cycle.lag);
        buffer_add(&notes, line);
    }
    return notes;
}

/* The history, and then the last step. */
static double *counts_of(const Session *session, uint32_t column, uint32_t now) {
    const Track *track = &session->history.whole;
    double *counts = allocate(track->count + 1, sizeof *counts);
    for (uint32_t i = 0; i < track->count; i++) {
        counts[i] = track_row(track, i)[column];
    }
    counts[track->count] = now;
    return counts;
}

static Curve curve_of(const Session *session, uint32_t s) {
    const World *world = session->world;
    const Species *species = &world->model->species[s];
    const Summary summary = census_summary(&session->census, world, s);
    Curve curve = {.name = species->plural,
                   .stroke = species->diet == HUNTER ? STROKE_HUNTER : STROKE_GRAZER,
                   .counts = counts_of(session, species->column, world->populations[s].count)};
    print_to(curve.remark, sizeof curve.remark, "minimum %u, mean %.1f, maximum %u", summary.least,
             summary.mean, summary.most);
    if (summary_died_out(&summary)) {
        append_to(curve.remark, sizeof curve.remark, "; %s", extinction_text(&summary).text);
    }
    return curve;
}

/* The journal may come from a file. Only a plain command is fit to be a label, and no genome is. */
static void add_moments(Figure *figure, const Session *session) {
    const TimelineEntries *journal = &session->timeline.journal;
    figure->moments = allocate(journal->count, sizeof(Moment));
    for (uint32_t i = 0; i < journal->count; i++) {
        const TimelineEntry *entry = &journal->entries[i];
        const char *line = (const char *)entry->bytes;
        const bool plain =
            strspn(line, "abcdefghijklmnopqrstuvwxyz0123456789 .,_%+-") == entry->size;
        if (plain) {
            const char *place = strstr(line, " at ");
            Moment *moment = &figure->moments[figure->moment_count++];
            moment->seconds = (double)entry->step / session->setup.model->steps_per_second;
            print_to(moment->label, sizeof moment->label, "%.*s",
                     place ? (int)(place - line) : (int)entry->size, line);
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
static void sum_up_repeats(Figure *figure, Buffer *notes) {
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
static bool is_reached(const Ceiling *ceiling, const Figure *figure, uint32_t most) {
    bool reached = most == ceiling->count;
    for (uint32_t i = 0; i < figure->count; i++) {
        reached |= figure->times[i] >= ceiling->from && figure->times[i] <= ceiling->to &&
                   figure->curves[ceiling->curve].counts[i] >= ceiling->count;
    }
    return reached && ceiling->count > 0;
}

static void add_ceilings(Figure *figure, const Session *session, uint32_t s) {
    const World *world = session->world;
    const double second = world->model->steps_per_second;
    uint32_t count = 0;
    Period *caps = periods_of(session, world->model->species[s].cap, &count);
    caps[count - 1].value = world->populations[s].limit; /* crowding may set it lower */
    figure->ceilings = reallocate(figure->ceilings, figure->ceiling_count + count, sizeof(Ceiling));
    for (uint32_t i = 0; i < count; i++) {
        const Ceiling ceiling = {s, caps[i].value, (double)caps[i].step / second,
                                 (double)(i + 1 < count ? caps[i + 1].step : world->step) / second};
        if (is_reached(&ceiling, figure, census_summary(&session->census, world, s).most)) {
            figure->ceilings[figure->ceiling_count++] = ceiling;
        }
    }
    free(caps);
}

void write_figure(FILE *file, const Session *session) {
    const World *world = session->world;
    const Model *model = world->model;
    const Track *track = &session->history.whole;
    Buffer notes = notes_of(session);
    Figure figure = {.title = session->setup.title,
                     .times = allocate(track->count + 1, sizeof(double)),
                     .count = track->count + 1};
    for (uint32_t i = 0; i < figure.count; i++) {
        figure.times[i] = (double)MIN(track_step(track, i), world->step) / model->steps_per_second;
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        figure.curves[figure.curve_count++] = curve_of(session, s);
        add_ceilings(&figure, session, s);
    }
    if (session->setup.display[DISPLAY_FOOD] != 0) {
        figure.curves[figure.curve_count++] =
            (Curve){.name = model->foods[0].plural,
                    .stroke = STROKE_FOOD,
                    .counts = counts_of(session, model->foods[0].column, world->foods[0].ripe)};
    }
    add_moments(&figure, session);
    sum_up_repeats(&figure, &notes);
    figure.notes = notes.bytes;
    svg_write(file, &figure);
    for (uint32_t i = 0; i < figure.curve_count; i++) {
        free(figure.curves[i].counts);
    }
    free(figure.ceilings);
    free(figure.moments);
    free(figure.times);
    free(notes.bytes);
}
