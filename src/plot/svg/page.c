/* A figure as SVG: its heading, its panels under one another, and its legend. */
#include "drawing.h"

#include "gfx/text.h"

#include <math.h>

enum {
    MARGIN = 76,
    ONE_PANEL_HEIGHT = 340,
    PANEL_HEIGHT = 220, /* of each of several */
    PANEL_GAP = 44,
    KEY_WIDTH = 100,  /* beside a heat map */
    NOTE_WIDTH = 104, /* letters that fit on a line */
};

/* A linear y axis ends at ticks. */
static void take_axes(Drawing *drawing, const Figure *panel) {
    FigureAxis *y = &drawing->y;
    drawing->x = panel->x;
    *y = panel->y;
    const int32_t ticks = (drawing->bottom - drawing->top) / (y->scale == SCALE_NAMES ? 16 : 44);
    drawing->y_step = round_step(y->scale, (y->high - y->low) / ticks);
    drawing->x_step = panel->x.scale == SCALE_NAMES
                          ? 1
                          : round_step(panel->x.scale, (panel->x.high - panel->x.low) / 10);
    drawing->x_step *= drawing->x_step == 2.5 ? 2 : 1; /* years and counts have no halves */
    if (y->scale != SCALE_NAMES && y->scale != SCALE_LOG) {
        y->low = floor(y->low / drawing->y_step) * drawing->y_step;
        y->high = ceil(y->high / drawing->y_step) * drawing->y_step;
    }
}

/* The first panel. */
static Drawing lay_out(FILE *file, const Figure *figure) {
    Drawing drawing = {file, MARGIN, WIDTH - 36 - (figure->heat.values ? KEY_WIDTH : 0), .top = 68};
    char line[LINE_TEXT];
    for (const char *notes = figure->notes.bytes;
         notes && text_wrap_after(&notes, NOTE_WIDTH, ',', line);) {
        drawing.top += LINE_HEIGHT;
    }
    drawing.bottom = drawing.top + (figure->below ? PANEL_HEIGHT : ONE_PANEL_HEIGHT);
    for (const Figure *panel = figure; panel; panel = panel->below) {
        take_axes(&drawing, panel);
        const Ticks ticks = axis_ticks(&drawing.y, drawing.y_step);
        for (uint32_t i = 0; i < ticks.count; i++) {
            drawing.left = CLAMP(36 + 8 * text_width(axis_text(&drawing.y, ticks.values[i]).text),
                                 drawing.left, WIDTH / 3);
        }
    }
    return drawing;
}

typedef struct {
    int32_t y; /* of its next line */
    int32_t lines, name_width;
} Legend;

static Legend legend_of(const Drawing *first, const Figure *figure) {
    const int32_t further = (int32_t)figure_panels(figure) - 1;
    Legend legend = {first->bottom + further * (PANEL_HEIGHT + PANEL_GAP) + 68, .name_width = 90};
    for (const Figure *panel = figure; panel; panel = panel->below) {
        for (uint32_t i = 0; i < panel->curve_count; i++) {
            if (curve_in_legend(figure, &panel->curves[i])) {
                legend.lines++;
                legend.name_width =
                    MAX(legend.name_width, 9 * text_width(panel->curves[i].name) + 9);
            }
        }
    }
    return legend;
}

static void write_heading(const Drawing *drawing, const Figure *figure, int32_t height) {
    FILE *file = drawing->file;
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n"
            "<title>",
            WIDTH, height, WIDTH, height);
    write_escaped(file, figure->title);
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n", file);
    char style[64];
    const double fitting = 1.5 * (WIDTH - 36 - MARGIN) / MAX(text_width(figure->title), 1);
    print_to(style, sizeof style, "font-size=\"%.0f\" font-weight=\"bold\"", MIN(fitting, 20));
    write_text(file, MARGIN, 38, style, figure->title);
    char line[LINE_TEXT];
    int32_t y = 62;
    for (const char *notes = figure->notes.bytes;
         notes && text_wrap_after(&notes, NOTE_WIDTH, ',', line); y += LINE_HEIGHT) {
        write_text(file, MARGIN, y, "fill=\"#555\"", line);
    }
}

static void write_panel(const Drawing *drawing, const Figure *figure, const Figure *panel,
                        Legend *legend) {
    if (panel->heat.values) {
        write_heat(drawing, &panel->heat);
    }
    write_axes(drawing, !panel->heat.values, !panel->below);
    write_moments(drawing, figure, panel == figure);
    for (uint32_t i = 0; i < panel->curve_count; i++) {
        write_spread(drawing, &panel->curves[i]);
    }
    for (uint32_t i = 0; i < panel->curve_count; i++) {
        const Curve *curve = &panel->curves[i];
        write_curve(drawing, curve);
        if (curve_in_legend(figure, curve)) {
            write_sample(drawing->file, curve, MARGIN, legend->y - 4);
            write_text(drawing->file, MARGIN + 40, legend->y, "font-weight=\"bold\"", curve->name);
            write_text(drawing->file, MARGIN + 40 + legend->name_width, legend->y, "fill=\"#555\"",
                       curve->remark);
            legend->y += LINE_HEIGHT;
        }
    }
    for (uint32_t i = 0; i < panel->ceiling_count; i++) {
        write_ceiling(drawing, &panel->ceilings[i]);
    }
}

void figure_write_svg(const Figure *figure, FILE *file) {
    Drawing drawing = lay_out(file, figure);
    Legend legend = legend_of(&drawing, figure);
    write_heading(&drawing, figure, legend.y + legend.lines * LINE_HEIGHT);
    for (const Figure *panel = figure; panel; panel = panel->below) {
        take_axes(&drawing, panel);
        write_panel(&drawing, figure, panel, &legend);
        drawing.top += PANEL_HEIGHT + PANEL_GAP;
        drawing.bottom += PANEL_HEIGHT + PANEL_GAP;
    }
    fputs("</svg>\n", file);
}
