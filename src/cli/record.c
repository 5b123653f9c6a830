#include "formats/cast.h"
#include "plan.h"
#include "report.h"
#include "term/painter.h"
#include "ui/app.h"

#include <stdlib.h>
#include <string.h>

#define HIDE_CURSOR "\33[?25l"
/* On the last row, where a shell's prompt belongs. */
#define SHOW_CURSOR "\33[m\33[999;1H\33[?25h"

typedef struct {
    Output output;
    Painter *painter;
    Canvas canvas;
    Buffer frame;
    double seconds; /* of the last event */
} Recording;

static bool parse_size(const char *text, Canvas *canvas, Error *error) {
    static const Setting columns = {.name = "--size: the width",
                                    WHOLE(0, 40, CANVAS_SIDE_MAX, 0, 0)};
    static const Setting rows = {.name = "--size: the height", WHOLE(0, 12, CANVAS_SIDE_MAX, 0, 0)};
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

static void mark_chapter(void *context, double seconds, const char *caption) {
    Recording *recording = context;
    recording->seconds = MAX(recording->seconds, seconds);
    cast_write_marker(recording->output.file, recording->seconds, caption);
}

static void write_frame(Recording *recording, Show *show, double seconds) {
    Buffer *frame = &recording->frame;
    if (show->changed) {
        show_draw(show, &recording->canvas);
        painter_paint(recording->painter, &recording->canvas, frame);
    }
    buffer_add(frame, show->finished ? SHOW_CURSOR : "");
    recording->seconds = MAX(recording->seconds, seconds);
    if (frame->size > 0) {
        cast_write_output(recording->output.file, recording->seconds, frame->bytes);
    }
    buffer_drop(frame, frame->size);
}

static bool film(Recording *recording, Plan *plan, Error *error) {
    Session *session = plan_start(plan);
    cast_write_header(recording->output.file, recording->canvas.width, recording->canvas.height,
                      session->setup.title);
    App *app = app_create(session, &plan->player,
                          (AppOptions){.recording = true, .chapters = {mark_chapter, recording}});
    Show *show = app_show(app);
    show->abilities = (Abilities){.repertoire = REPERTOIRE_UNICODE, .colours = 256};
    Progress progress = progress_start(recording->output.file == stdout);
    buffer_add(&recording->frame, HIDE_CURSOR);
    double clock = 0;
    while (!show->finished && !interruption() && !ferror(recording->output.file)) {
        const double period = 1 / session->setup.display[DISPLAY_FPS];
        write_frame(recording, show, clock);
        show_advance(show, period, NULL);
        clock += period;
        progress_show(&progress, player_progress(&plan->player, session));
    }
    progress_end(&progress);
    write_frame(recording, show, app_played(app));
    const bool whole = app_succeeded(app, error) && !interruption();
    app_destroy(app);
    return whole;
}

static bool prepare(Recording *recording, Plan *plan, const Arguments *arguments, Error *error) {
    const char *size = arguments->last[OPTION_SIZE];
    const char *path = arguments->last[OPTION_OUTPUT];
    if ((!arguments->operand && !arguments->last[OPTION_SCRIPT]) || !path) {
        return refuse(error, "'termarium record' needs a script and a file to write: "
                             "termarium record tour -o tour.cast");
    }
    if (!parse_size(size ? size : "80x24", &recording->canvas, error) ||
        !plan_read(plan, arguments, error)) {
        return false;
    }
    recording->painter = painter_open(NULL, error);
    return recording->painter && output_open(&recording->output, path, OUTPUT_REPLACE, error);
}

static bool perform(const Arguments *arguments, Error *error) {
    Plan plan = {0};
    Recording recording = {0};
    defer_interruptions();
    const bool done = prepare(&recording, &plan, arguments, error) &&
                      film(&recording, &plan, error) && output_close(&recording.output, error);
    output_abandon(&recording.output);
    if (recording.painter) {
        painter_close(recording.painter);
    }
    canvas_free(&recording.canvas);
    free(recording.frame.bytes);
    plan_close(&plan);
    return done;
}

const Command record_command = {
    .name = "record",
    .bit = RECORD,
    .operand = "SCRIPT",
    .usage = "SCRIPT -o FILE.cast [OPTION]...",
    .summary = "Turn a script into a screencast that asciinema plays",
    .examples = "  termarium record tour -o tour.cast\n"
                "  termarium record talk.script -o talk.cast --size 100x30 --theme light\n"
                "  termarium record lab.ini --script talk.script -o lab.cast\n",
    .output_ending = ".cast",
    .perform = perform,
};
