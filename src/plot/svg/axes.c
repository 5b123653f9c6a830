#include "sheet.h"

#include "gfx/text.h"

#include <math.h>
#include <string.h>

enum { LABEL_BYTES = 48, LABEL_GAP = 13 /* between the labels of moments */ };

static const char axis_stroke[] = "stroke=\"#444\"";

static void write_y_axis(const Sheet *sheet, bool gridded) {
    const Ticks ticks = axis_ticks(&sheet->y, sheet->y_step);
    for (uint32_t i = 0; i < ticks.count; i++) {
        const double y = y_of(sheet, ticks.values[i]);
        if (gridded && y < sheet->bottom - 1) {
            write_line(sheet->file, sheet->left, y, sheet->right, y, "stroke=\"#e4e4e4\"");
        }
        write_text(sheet->file, sheet->left - 8, y + 4, "text-anchor=\"end\"",
                   axis_text(&sheet->y, ticks.values[i]).text);
    }
    write_line(sheet->file, sheet->left, sheet->top, sheet->left, sheet->bottom, axis_stroke);
}

void write_axes(const Sheet *sheet, bool gridded, bool last) {
    FILE *file = sheet->file;
    write_line(file, sheet->left, sheet->bottom, sheet->right, sheet->bottom, axis_stroke);
    write_y_axis(sheet, gridded);
    const bool clock = sheet->x.scale == SCALE_TIME;
    const bool minutes = clock && sheet->x_step >= 60;
    const Ticks ticks = axis_ticks(&sheet->x, sheet->x_step);
    double free_from = 0;
    for (uint32_t i = 0; i < ticks.count; i++) {
        const double x = x_of(sheet, ticks.values[i]);
        const NumberText label = axis_text(&sheet->x, ticks.values[i] / (minutes ? 60 : 1));
        const double half = LETTER_WIDTH * (text_width(label.text) + 1) / 2.0;
        write_line(file, x, sheet->bottom, x, sheet->bottom + 5, axis_stroke);
        if (x - half >= free_from) {
            write_text(file, x, sheet->bottom + 20, "text-anchor=\"middle\"", label.text);
            free_from = x + half;
        }
    }
    if (last) {
        const char *time = minutes ? "Time (minutes)" : "Time (seconds)";
        write_text(file, (sheet->left + sheet->right) / 2.0, sheet->bottom + 42,
                   "text-anchor=\"middle\"", clock ? time : sheet->x.label);
    }
    write_upright(file, 20, (sheet->top + sheet->bottom) / 2.0, sheet->bottom - sheet->top + 30,
                  sheet->y.label);
}

/* Moments too close to label apart share a label. Returns the first that is not in it. */
static uint32_t label_moments(const Sheet *sheet, const Figure *figure, uint32_t first,
                              char label[LINE_TEXT]) {
    const Moment *moments = figure->moments;
    const double end = x_of(sheet, moments[first].x) + LABEL_GAP;
    uint32_t next = first + 1;
    uint32_t left_out = 0;
    print_to(label, LINE_TEXT, "%s", moments[first].label);
    for (; next < figure->moment_count && x_of(sheet, moments[next].x) < end; next++) {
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

void write_moments(const Sheet *sheet, const Figure *figure, bool labelled) {
    for (uint32_t i = 0, unlabelled = 0; i < figure->moment_count; i++) {
        const double x = x_of(sheet, figure->moments[i].x);
        if (figure->moments[i].repeated) {
            write_line(sheet->file, x, sheet->bottom - 7, x, sheet->bottom, "stroke=\"#4a5a8a\"");
        }
        if (figure->moments[i].repeated || i < unlabelled) {
            continue;
        }
        char label[LINE_TEXT];
        unlabelled = label_moments(sheet, figure, i, label);
        write_line(sheet->file, x, sheet->top, x, sheet->bottom, "stroke=\"#9aa5c4\"");
        write_text(
            sheet->file, -sheet->top - 4, x + 12,
            "text-anchor=\"end\" transform=\"rotate(-90)\" font-size=\"11\" fill=\"#4a5a8a\"",
            labelled ? label : "");
    }
}
