#include "drawing.h"

#include "gfx/text.h"

#include <math.h>
#include <string.h>

enum { LABEL_BYTES = 48, LABEL_GAP = 13 /* between the labels of moments */ };

static const char axis_stroke[] = "stroke=\"#444\"";

static void write_y_axis(const Drawing *drawing, bool gridded) {
    const Ticks ticks = axis_ticks(&drawing->y, drawing->y_step);
    for (uint32_t i = 0; i < ticks.count; i++) {
        const double y = y_of(drawing, ticks.values[i]);
        if (gridded && y < drawing->bottom - 1) {
            write_line(drawing->file, drawing->left, y, drawing->right, y, "stroke=\"#e4e4e4\"");
        }
        write_text(drawing->file, drawing->left - 8, y + 4, "text-anchor=\"end\"",
                   axis_text(&drawing->y, ticks.values[i]).text);
    }
    write_line(drawing->file, drawing->left, drawing->top, drawing->left, drawing->bottom,
               axis_stroke);
}

void write_axes(const Drawing *drawing, bool gridded, bool last) {
    FILE *file = drawing->file;
    write_line(file, drawing->left, drawing->bottom, drawing->right, drawing->bottom, axis_stroke);
    write_y_axis(drawing, gridded);
    const bool clock = drawing->x.scale == SCALE_TIME;
    const bool minutes = clock && drawing->x_step >= 60;
    const Ticks ticks = axis_ticks(&drawing->x, drawing->x_step);
    double free_from = 0;
    for (uint32_t i = 0; i < ticks.count; i++) {
        const double x = x_of(drawing, ticks.values[i]);
        const NumberText label = axis_text(&drawing->x, ticks.values[i] / (minutes ? 60 : 1));
        const double half = LETTER_WIDTH * (text_width(label.text) + 1) / 2.0;
        write_line(file, x, drawing->bottom, x, drawing->bottom + 5, axis_stroke);
        if (x - half >= free_from) {
            write_text(file, x, drawing->bottom + 20, "text-anchor=\"middle\"", label.text);
            free_from = x + half;
        }
    }
    if (last) {
        const char *time = minutes ? "Time (minutes)" : "Time (seconds)";
        write_text(file, (drawing->left + drawing->right) / 2.0, drawing->bottom + 42,
                   "text-anchor=\"middle\"", clock ? time : drawing->x.label);
    }
    write_upright(file, 20, (drawing->top + drawing->bottom) / 2.0,
                  drawing->bottom - drawing->top + 30, drawing->y.label);
}

/* Moments too close to label apart share a label. Returns the first that is not in it. */
static uint32_t label_moments(const Drawing *drawing, const Figure *figure, uint32_t first,
                              char label[LINE_TEXT]) {
    const Moment *moments = figure->moments;
    const double end = x_of(drawing, moments[first].x) + LABEL_GAP;
    uint32_t next = first + 1;
    uint32_t left_out = 0;
    print_to(label, LINE_TEXT, "%s", moments[first].label);
    for (; next < figure->moment_count && x_of(drawing, moments[next].x) < end; next++) {
        if (moments[next].repeated) {
            continue;
        }
        if (left_out > 0 || strlen(label) + strlen(moments[next].label) + 2 >= LABEL_BYTES) {
            left_out++;
        } else {
            append_to(label, LINE_TEXT, "; %s", moments[next].label);
        }
    }
    if (left_out > 0) {
        append_to(label, LINE_TEXT, "; %u more", left_out);
    }
    return next;
}

void write_moments(const Drawing *drawing, const Figure *figure, bool labelled) {
    for (uint32_t i = 0, unlabelled = 0; i < figure->moment_count; i++) {
        const double x = x_of(drawing, figure->moments[i].x);
        if (figure->moments[i].repeated) {
            write_line(drawing->file, x, drawing->bottom - 7, x, drawing->bottom,
                       "stroke=\"#4a5a8a\"");
        }
        if (figure->moments[i].repeated || i < unlabelled) {
            continue;
        }
        char label[LINE_TEXT];
        unlabelled = label_moments(drawing, figure, i, label);
        write_line(drawing->file, x, drawing->top, x, drawing->bottom, "stroke=\"#9aa5c4\"");
        write_text(
            drawing->file, -drawing->top - 4, x + 12,
            "text-anchor=\"end\" transform=\"rotate(-90)\" font-size=\"11\" fill=\"#4a5a8a\"",
            labelled ? label : "");
    }
}
