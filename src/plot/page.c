/* A whole figure in character cells, to be printed. */
#include "plot/figure.h"

#include "gfx/rgb.h"
#include "gfx/text.h"

#include <math.h>

enum { LOWEST_PANEL = 8, WIDEST_LABEL = 16, WIDEST_TILE = 12, NOTES_MAX = 6 };

/* Room for the labels of every y axis. */
static int32_t margin_of(const Figure *figure) {
    int32_t margin = 5;
    for (; figure; figure = figure->below) {
        const FigureAxis *axis = &figure->y;
        const Ticks ticks =
            axis_ticks(axis, axis->scale == SCALE_NAMES
                                 ? 1
                                 : round_step(axis->scale, (axis->high - axis->low) / 10));
        for (uint32_t i = 0; i < ticks.count; i++) {
            margin = MAX(margin, text_width(axis_text(axis, ticks.values[i]).text) + 1);
        }
    }
    return MIN(margin, WIDEST_LABEL) + 1;
}

/* Without colours, it is a shade. The number is left out where it does not fit. */
static void draw_tile(const Heat *heat, Canvas *canvas, Rect tile, double value, bool numbered) {
    static const uint32_t shades[] = U" .:-=+*#%@";
    const double share = (value - heat->scale.low) / (heat->scale.high - heat->scale.low);
    const bool coloured = canvas->look.colours >= 256;
    Style style = ink(canvas, INK_TEXT);
    if (coloured) {
        /* Among 256 colours, those nearest to heat_colour() would be greys. */
        static const uint8_t indexed[] = {53, 54, 60, 25, 31, 37, 72, 113, 149, 226};
        style =
            (Style){share > 0.5 ? 16 : 231,
                    canvas->look.colours > 256 ? look_rgb(&canvas->look, heat_colour(heat, value))
                                               : indexed[lround(share * 9)],
                    0};
    }
    const uint32_t shade = coloured ? ' ' : shades[lround(share * 9)];
    const NumberText number = heat_text(value);
    const bool fits = numbered && text_width(number.text) + (coloured ? 1 : 4) <= tile.width;
    canvas_fill(canvas, fits && !coloured ? (Rect){tile.x + 1, tile.y, 2, tile.height} : tile,
                shade, style);
    if (fits) {
        text_centre(canvas, rect_line(tile, (tile.height - 1) / 2, coloured ? 0 : 3), number.text,
                    style);
    }
}

static void draw_heat_key(const Heat *heat, Canvas *canvas, Rect line) {
    enum { STEPS = 10 };
    const Style quiet = ink(canvas, INK_QUIET);
    line = text_print(canvas, line, ink(canvas, INK_TEXT), "%s  ", heat->scale.label);
    line = text_print(canvas, line, quiet, "%s ", heat_text(heat->scale.low).text);
    for (int32_t i = 0; i < STEPS; i++) {
        draw_tile(heat, canvas, (Rect){line.x + i, line.y, 1, 1},
                  heat->scale.low + (heat->scale.high - heat->scale.low) * i / (STEPS - 1), false);
    }
    text_put(canvas, rect_line(line, 0, STEPS + 1), heat_text(heat->scale.high).text, quiet);
}

/* Returns its width. The names of its columns go under `area`. */
static int32_t draw_heat(const Figure *panel, Canvas *canvas, Rect area) {
    const int32_t columns = (int32_t)panel->x.name_count;
    const int32_t rows = (int32_t)panel->y.name_count;
    const int32_t width = CLAMP(area.width / columns, 1, WIDEST_TILE);
    const int32_t height = area.height / MAX(rows, 1);
    const Style quiet = ink(canvas, INK_QUIET);
    for (int32_t row = 0; row < rows; row++) {
        const int32_t y = area.y + area.height - (row + 1) * height;
        text_right(canvas, (Rect){0, y + (height - 1) / 2, area.x - 1, 1}, panel->y.names[row],
                   quiet);
        for (int32_t column = 0; column < columns; column++) {
            const double value = panel->heat.values[row * columns + column];
            if (!isnan(value)) {
                draw_tile(&panel->heat, canvas, (Rect){area.x + column * width, y, width, height},
                          value, true);
            }
        }
    }
    for (int32_t column = 0, free_from = 0; column < columns; column++) {
        const int32_t size = text_width(panel->x.names[column]);
        const int32_t x = area.x + column * width + (width - size) / 2;
        if (x >= free_from) {
            text_put(canvas, (Rect){x, area.y + area.height, size, 1}, panel->x.names[column],
                     quiet);
            free_from = x + size + 1;
        }
    }
    return columns * width;
}

/* Returns the number of lines. Without a canvas it only counts them. */
static int32_t draw_legend(const Figure *figure, Canvas *canvas, Rect area) {
    int32_t lines = 0;
    int32_t x = area.width;
    for (const Figure *panel = figure; panel; panel = panel->below) {
        for (uint32_t i = 0; i < panel->curve_count; i++) {
            const Curve *curve = &panel->curves[i];
            if (!curve_in_legend(figure, curve)) {
                continue;
            }
            const int32_t width = text_width(curve->name) + 2;
            lines += x + width > area.width;
            x = x + width > area.width ? 0 : x;
            if (canvas) {
                canvas_put(canvas, area.x + x, area.y + lines - 1, curve->marker.glyph,
                           curve->marker.style);
                text_put(canvas, (Rect){area.x + x + 2, area.y + lines - 1, area.width - x - 2, 1},
                         curve->name, ink(canvas, INK_TEXT));
            }
            x += width + 3;
        }
    }
    return lines;
}

void figure_draw_page(const Figure *figure, Canvas *canvas, Look look, Rect size) {
    const int32_t margin = margin_of(figure);
    const int32_t panels = (int32_t)figure_panels(figure);
    const int32_t notes =
        figure->notes.size ? text_lines(figure->notes.bytes, size.width, NOTES_MAX) : 0;
    Rect area = {margin, 1 + notes, MAX(size.width - margin - 1, 1), 0};
    const int32_t legend = draw_legend(figure, NULL, area);
    const int32_t frame = figure->heat.values ? 3 : 2; /* rows of a panel outside its area */
    const int32_t rows = (int32_t)figure->y.name_count;
    area.height = (size.height - area.y - legend - 1) / panels - frame;
    area.height =
        rows ? rows * CLAMP(area.height / rows, 1, 3) : MAX(area.height, LOWEST_PANEL - frame);
    canvas_resize(canvas, size.width, area.y + panels * (area.height + frame) + 1 + legend);
    canvas_begin(canvas, look);
    text_put(canvas, (Rect){0, 0, size.width, 1}, figure->title, ink(canvas, INK_STRONG));
    if (notes) {
        text_paragraph(canvas, (Rect){0, 1, size.width, notes}, figure->notes.bytes,
                       ink(canvas, INK_QUIET));
    }
    int32_t width = area.width;
    for (const Figure *panel = figure; panel; panel = panel->below) {
        area.y += frame - 1;
        text_put(canvas, (Rect){0, area.y - 1, size.width, 1}, panel->y.label,
                 ink(canvas, INK_TEXT));
        if (panel->heat.values) {
            draw_heat_key(&panel->heat, canvas, (Rect){0, area.y - 2, size.width, 1});
            width = draw_heat(panel, canvas, area);
        } else {
            figure_draw(panel, canvas, area);
        }
        area.y += area.height + 1;
    }
    text_centre(canvas,
                (Rect){area.x, area.y++, CLAMP(text_width(figure->x.label), width, area.width), 1},
                figure->x.label, ink(canvas, INK_TEXT));
    draw_legend(figure, canvas, area);
}
