#include "play/figure.h"

#include "formats/svg.h"
#include "play/scenario.h"

#include <stdlib.h>
#include <string.h>

static void add_changes(Buffer *notes, const Session *session) {
    const Setup baseline = scenario_baseline(&session->setup);
    const SettingTable *table = &baseline.model->settings;
    const char *joint = "Changed settings: ";
    for (uint32_t i = 0; i < table->count; i++) {
        const double value = session->world->settings[i];
        if (i != WORLD_SEED && value != baseline.settings[i]) {
            char change[3 * NAME_TEXT];
            print_to(change, sizeof change, "%s%s = %s", joint, table->rows[i].name,
                     setting_text(&table->rows[i], value).text);
            buffer_add(notes, change);
            joint = ", ";
        }
    }
    buffer_add(notes, *joint == ',' ? "\n" : "No settings changed\n");
}

/* The caller frees it. */
static Buffer notes_of(const Session *session) {
    const World *world = session->world;
    const Cycle cycle = history_cycle(&session->history, world);
    Buffer notes = {0};
    char line[4 * NAME_TEXT];
    print_to(line, sizeof line, "Scenario %s, seed %.0f, run for %s\n", session->setup.scenario,
             world->settings[WORLD_SEED], clock_text(world_seconds(world)).text);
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
    const Memos *journal = &session->timeline.journal;
    figure->moments = allocate(journal->count, sizeof(Moment));
    for (uint32_t i = 0; i < journal->count; i++) {
        const Memo *memo = &journal->memos[i];
        const char *line = (const char *)memo->bytes;
        const bool plain =
            strspn(line, "abcdefghijklmnopqrstuvwxyz0123456789 .,_%+-") == memo->size;
        if (plain) {
            const char *place = strstr(line, " at ");
            Moment *moment = &figure->moments[figure->moment_count++];
            moment->seconds = (double)memo->step / session->setup.model->steps_per_second;
            print_to(moment->label, sizeof moment->label, "%.*s",
                     place ? (int)(place - line) : (int)memo->size, line);
        }
    }
}

void write_figure(FILE *file, const Session *session) {
    const World *world = session->world;
    const Model *model = world->model;
    const Track *track = &session->history.whole;
    const Buffer notes = notes_of(session);
    Figure figure = {.title = session->setup.title,
                     .notes = notes.bytes,
                     .times = allocate(track->count + 1, sizeof(double)),
                     .count = track->count + 1};
    for (uint32_t i = 0; i < figure.count; i++) {
        figure.times[i] = (double)MIN(track_step(track, i), world->step) / model->steps_per_second;
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        figure.curves[figure.curve_count++] = curve_of(session, s);
    }
    if (session->setup.display[DISPLAY_FOOD] != 0) {
        figure.curves[figure.curve_count++] =
            (Curve){.name = model->food_plural,
                    .stroke = STROKE_FOOD,
                    .counts = counts_of(session, model->food_column, world->food.ripe)};
    }
    add_moments(&figure, session);
    svg_write(file, &figure);
    for (uint32_t i = 0; i < figure.curve_count; i++) {
        free(figure.curves[i].counts);
    }
    free(figure.moments);
    free(figure.times);
    free(notes.bytes);
}
