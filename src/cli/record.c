#include "film.h"
#include "plan.h"
#include "report.h"
#include "ui/app.h"

#include <string.h>

#define STILL_SECONDS 45.0 /* of playback: the first grazing has grown back by then */

static bool parse_size(const char *text, bool bare, Canvas *canvas, Error *error) {
    const Setting columns = {.name = "--size: the width",
                             WHOLE(0, bare ? 10 : 40, CANVAS_SIDE_MAX, 0, 0)};
    const Setting rows = {.name = "--size: the height",
                          WHOLE(0, bare ? 4 : 12, CANVAS_SIDE_MAX, 0, 0)};
    char both[NAME_TEXT];
    print_to(both, sizeof both, "%s", text);
    char *cross = strpbrk(both, "xX");
    if (!cross) {
        return refuse(error, "--size must be COLSxROWS, such as 100x30, not '%s'", both);
    }
    *cross = '\0';
    double width = 0;
    double height = 0;
    if (!setting_parse(&columns, both, &width, error) ||
        !setting_parse(&rows, cross + 1, &height, error)) {
        return false;
    }
    canvas_resize(canvas, (int32_t)width, (int32_t)height);
    return true;
}

typedef struct {
    Plan plan;
    Film film;
    double at; /* seconds of playback at which a still is taken; infinite for the end */
} Recording;

static bool refuse_length(double seconds, Error *error) {
    return refuse(
        error,
        "a GIF may last %d minutes, and this could last %s; raise the speed, or skip some of it",
        GIF_SECONDS_MAX / 60, clock_text(seconds).text);
}

static bool refuse_moment(double seconds, Error *error) {
    return refuse(error, "--at is past the end, which comes by %.10g s of playback",
                  round(seconds * 100) / 100);
}

static bool shoot(Recording *recording, Ui *ui, const App *app, Error *error) {
    const Session *session = &recording->plan.session;
    Film *film = &recording->film;
    Progress progress = progress_start(film->output.file == stdout);
    const double longest = film->format == FILM_GIF ? GIF_SECONDS_MAX + 1 : HUGE_VAL;
    double clock = 0;
    ui_advance(ui, 0, 0); /* so that a script's opening skip and caption precede the first frame */
    while (!ui->finished && clock < recording->at - 1e-9 && clock < longest && !interruption() &&
           !ferror(film->output.file)) {
        const double fps = MIN(session->setup.display[DISPLAY_FPS],
                               film->format == FILM_GIF ? GIF_FPS_MAX : HUGE_VAL);
        const double period = MIN(1 / fps, recording->at - clock);
        film_add(film, ui, clock);
        ui_advance(ui, period, 0);
        clock += period;
        progress_show(&progress, fmax(director_progress(&recording->plan.director, session),
                                      clock / recording->at));
    }
    progress_end(&progress);
    film_end(film, ui, app_played(app));
    if (clock >= longest) {
        return refuse_length(clock, error);
    }
    return app_succeeded(app, error) && !interruption() &&
           (isinf(recording->at) || !ui->finished || app_played(app) > recording->at - 0.05 ||
            refuse_moment(app_played(app), error));
}

static bool record(Recording *recording, Error *error) {
    Film *film = &recording->film;
    Session *session = plan_start(&recording->plan);
    const bool picture = film->format != FILM_CAST;
    session->skips_keyframes = !recording->plan.script.rewinds;
    film_begin(film, session->setup.title);
    App *app = app_create(
        session, &recording->plan.director,
        (AppOptions){.recording = true, .picture = picture, .chapters = {film_mark, film}});
    Ui *ui = app_ui(app);
    ui->abilities =
        (Abilities){.repertoire = REPERTOIRE_UNICODE, .colours = DIRECT_COLOURS, .tints = picture};
    const bool whole = shoot(recording, ui, app, error);
    app_destroy(app);
    return whole;
}

/* The most that playback can take, as far as is known before it. */
static double longest_playback(const Plan *plan) {
    const Script *script = &plan->script;
    const double seconds = duration_seconds(plan->director.limit, script->model->steps_per_second);
    if (!plan->director.outlasts_script) {
        return script->playback;
    }
    const double speed = script->runs ? script->last_speed : plan->setup.display[DISPLAY_SPEED];
    return script->playback + fmax(seconds - script->seconds, 0) / speed;
}

static bool read_length(Recording *recording, const Arguments *arguments, Error *error) {
    Plan *plan = &recording->plan;
    Duration at = NO_LIMIT;
    if (!option_time(plan, arguments, OPTION_AT, &at, error)) {
        return false;
    }
    recording->at = duration_seconds(at, plan->script.model->steps_per_second);
    if (!isinf(recording->at) && recording->film.format != FILM_PNG) {
        return refuse(error, "--at picks the moment of a .png; --for sets the length of a film");
    }
    if (!plan->script.input.name && !arguments->last[OPTION_FOR]) {
        plan->director.outlasts_script = true;
        if (recording->film.format == FILM_PNG && isinf(recording->at)) {
            recording->at = plan->resumed ? 0 : STILL_SECONDS;
        }
        return !isinf(recording->at) || refuse(error, "without a script, 'termarium record' needs "
                                                      "to know how long: add --for 20s, say");
    }
    const double longest = longest_playback(plan);
    const bool cut_short = plan->director.limit.amount < plan->script.seconds;
    if (recording->film.format == FILM_GIF && longest > GIF_SECONDS_MAX + 0.01 && !cut_short) {
        return refuse_length(longest, error);
    }
    return isinf(recording->at) || recording->at <= longest + 0.05 || refuse_moment(longest, error);
}

static bool prepare(Recording *recording, const Arguments *arguments, Error *error) {
    const char *size = arguments->last[OPTION_SIZE];
    Film *film = &recording->film;
    if ((!arguments->operand && !arguments->last[OPTION_SCRIPT] && !arguments->last[OPTION_FOR]) ||
        !arguments->last[OPTION_OUTPUT]) {
        return refuse(error, "'termarium record' needs a script and a file to write: termarium "
                             "record tour -o tour.gif");
    }
    return plan_read(&recording->plan, arguments, error) &&
           parse_size(size ? size : "80x24", recording->plan.setup.display[DISPLAY_BARE] != 0,
                      &film->canvas, error) &&
           film_prepare(film, arguments, error) && read_length(recording, arguments, error) &&
           output_open(&film->output, arguments->last[OPTION_OUTPUT], OUTPUT_REPLACE, error);
}

static bool perform(const Arguments *arguments, Error *error) {
    Recording recording = {0};
    defer_interruptions();
    const bool done = prepare(&recording, arguments, error) && record(&recording, error) &&
                      output_close(&recording.film.output, error);
    film_close(&recording.film);
    plan_close(&recording.plan);
    return done;
}

const Command record_command = {
    .name = "record",
    .bit = RECORD,
    .operand = "SCRIPT",
    .usage = "SCRIPT|SOURCE -o FILE [OPTION]...",
    .summary = "Film a script or a world as a GIF, a PNG or a cast for asciinema",
    .examples = "  termarium record valley --for 20s -o valley.gif\n"
                "  termarium record valley -o valley.png\n"
                "  termarium record talk.script -o slide.png --at 12s --scale 2\n"
                "  termarium record tour -o tour.cast --size 100x30 --theme light\n"
                "  termarium record lab.ini --script talk.script -o lab.gif --bare\n",
    .output_ending = ".cast .gif .png",
    .perform = perform,
};
