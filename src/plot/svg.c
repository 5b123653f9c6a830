#include "plot/figure.h"

#include "gfx/text.h"

#include <math.h>
#include <string.h>

enum {
    WIDTH = 900,
    LEFT = 76,
    RIGHT = WIDTH - 36,
    PLOT_HEIGHT = 340,
    LINE_HEIGHT = 20,
    NOTE_WIDTH = 104, /* that fit on a line */
    LABEL_BYTES = 48,
    LABEL_GAP = 13, /* between the labels of moments */
};

typedef struct {
    FILE *file;
    int32_t top, bottom; /* of the plot */
    double seconds, time_tick;
    double peak, count_tick;
} Sheet;

static double x_of(const Sheet *sheet, double seconds) {
    return LEFT + (RIGHT - LEFT) * seconds / sheet->seconds;
}

static double y_of(const Sheet *sheet, double count) {
    return sheet->bottom - PLOT_HEIGHT * count / sheet->peak;
}

/* XML has no way to write U+FFFE or U+FFFF. */
static void write_escaped(FILE *file, const char *text, size_t size) {
    for (const char *at = text; at < text + size; at++) {
        if (strchr("<>&\"", *at)) {
            fprintf(file, "&#%d;", *at);
        } else if (strncmp(at, "\xef\xbf\xbe", 3) == 0 || strncmp(at, "\xef\xbf\xbf", 3) == 0) {
            putc('?', file);
            at += 2;
        } else {
            putc(*at, file);
        }
    }
}

static void write_text(FILE *file, double x, double y, const char *attributes, const char *text) {
    fprintf(file, "<text x=\"%.1f\" y=\"%.1f\"%s%s>", x, y, *attributes ? " " : "", attributes);
    write_escaped(file, text, strlen(text));
    fputs("</text>\n", file);
}

static void write_line(FILE *file, double x1, double y1, double x2, double y2, const char *stroke) {
    fprintf(file, "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" %s/>\n", x1, y1, x2, y2,
            stroke);
}

static Sheet lay_out(FILE *file, const Figure *figure) {
    Sheet sheet = {.file = file, .top = 68};
    char line[LINE_TEXT];
    for (const char *notes = figure->notes.bytes; text_wrap_after(&notes, NOTE_WIDTH, ',', line);) {
        sheet.top += LINE_HEIGHT;
    }
    sheet.bottom = sheet.top + PLOT_HEIGHT;
    sheet.count_tick = round_step(figure->y.scale, figure->y.high / 7);
    sheet.peak = ceil(figure->y.high / sheet.count_tick) * sheet.count_tick;
    sheet.seconds = figure->x.high;
    sheet.time_tick = round_step(figure->x.scale, sheet.seconds / 10);
    return sheet;
}

static void write_heading(const Sheet *sheet, const Figure *figure) {
    FILE *file = sheet->file;
    const int32_t height = sheet->bottom + 68 + (int32_t)figure->curve_count * LINE_HEIGHT;
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n"
            "<title>",
            WIDTH, height, WIDTH, height);
    write_escaped(file, figure->title, strlen(figure->title));
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n", file);
    char style[64];
    const double fitting = 1.6 * (RIGHT - LEFT) / (double)MAX(strlen(figure->title), 1);
    print_to(style, sizeof style, "font-size=\"%.0f\" font-weight=\"bold\"", MIN(fitting, 20));
    write_text(file, LEFT, 38, style, figure->title);
    char line[LINE_TEXT];
    int32_t y = 62;
    for (const char *notes = figure->notes.bytes; text_wrap_after(&notes, NOTE_WIDTH, ',', line);
         y += LINE_HEIGHT) {
        write_text(file, LEFT, y, "fill=\"#555\"", line);
    }
}

static void write_axes(const Sheet *sheet, const Figure *figure) {
    static const char axis[] = "stroke=\"#444\"";
    FILE *file = sheet->file;
    char text[64];
    for (int32_t i = 0; i * sheet->count_tick <= sheet->peak; i++) {
        const double y = y_of(sheet, i * sheet->count_tick);
        write_line(file, LEFT, y, RIGHT, y, i ? "stroke=\"#e4e4e4\"" : axis);
        print_to(text, sizeof text, "%.0f", i * sheet->count_tick);
        write_text(file, LEFT - 8, y + 4, "text-anchor=\"end\"", text);
    }
    const bool minutes = sheet->time_tick >= 60;
    for (int32_t i = 0; i * sheet->time_tick <= sheet->seconds; i++) {
        const double x = x_of(sheet, i * sheet->time_tick);
        write_line(file, x, sheet->bottom, x, sheet->bottom + 5, axis);
        print_to(text, sizeof text, "%.10g", i * sheet->time_tick / (minutes ? 60 : 1));
        write_text(file, x, sheet->bottom + 20, "text-anchor=\"middle\"", text);
    }
    write_line(file, LEFT, sheet->top, LEFT, sheet->bottom, axis);
    write_text(file, (LEFT + RIGHT) / 2.0, sheet->bottom + 42, "text-anchor=\"middle\"",
               minutes ? "Time (minutes)" : "Time (seconds)");
    write_text(file, -(sheet->top + sheet->bottom) / 2.0, 20,
               "text-anchor=\"middle\" transform=\"rotate(-90)\"", figure->y.label);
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

static void write_moments(const Sheet *sheet, const Figure *figure) {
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
            label);
    }
}

static void write_ceiling(const Sheet *sheet, const Ceiling *ceiling) {
    const double x = x_of(sheet, ceiling->from);
    const double y = y_of(sheet, ceiling->y);
    write_line(sheet->file, x, y, x_of(sheet, ceiling->to), y,
               "stroke=\"#222\" stroke-dasharray=\"2 4\"");
    if (*ceiling->label) {
        write_text(sheet->file, MIN(x + 6, RIGHT - 110), y - 5, "font-size=\"11\"", ceiling->label);
    }
}

static void write_curve(const Sheet *sheet, const Figure *figure, uint32_t index) {
    FILE *file = sheet->file;
    const Curve *curve = &figure->curves[index];
    char stroke[NAME_TEXT];
    print_to(stroke, sizeof stroke, "stroke=\"#%06x\" %s", curve->marker.print.colour,
             curve->marker.print.line);
    fprintf(file, "<polyline fill=\"none\" stroke-linejoin=\"round\" %s points=\"", stroke);
    for (uint32_t i = 0; i < curve->count; i++) {
        fprintf(file, "%s%.1f,%.1f", i ? " " : "", x_of(sheet, curve->points[i].x),
                y_of(sheet, curve->points[i].y));
    }
    fputs("\"/>\n", file);
    const double y = sheet->bottom + 68 + (double)index * LINE_HEIGHT;
    write_line(file, LEFT, y - 4, LEFT + 30, y - 4, stroke);
    write_text(file, LEFT + 40, y, "font-weight=\"bold\"", curve->name);
    write_text(file, LEFT + 130, y, "fill=\"#555\"", curve->remark);
}

void figure_write_svg(const Figure *figure, FILE *file) {
    const Sheet sheet = lay_out(file, figure);
    write_heading(&sheet, figure);
    write_axes(&sheet, figure);
    write_moments(&sheet, figure);
    for (uint32_t i = 0; i < figure->curve_count; i++) {
        write_curve(&sheet, figure, i);
    }
    for (uint32_t i = 0; i < figure->ceiling_count; i++) {
        write_ceiling(&sheet, &figure->ceilings[i]);
    }
    fputs("</svg>\n", file);
}
