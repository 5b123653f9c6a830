/* What stands between the axes. */
#include "drawing.h"

#include "gfx/text.h"

#include <math.h>

static void write_mark(FILE *file, const Marker *marker, double x, double y) {
    static const char circle[] = "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0";
    static const char diamond[] = "m0-5l4.5 5-4.5 5-4.5-5z";
    static const char square[] = "m-3.2-3.2h6.4v6.4h-6.4z";
    static const struct {
        const char *path;
        uint32_t glyph;
        bool hollow;
    } shapes[] = {{circle, U'●', false},
                  {diamond, U'◆', false},
                  {"m0-4.5l4.3 7.5h-8.6z", U'▲', false},
                  {square, U'■', false},
                  {"m0 4.5l4.3-7.5h-8.6z", U'▼', false},
                  {circle, U'○', true},
                  {diamond, U'◇', true},
                  {square, U'□', true}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        if (shapes[i].glyph == marker->glyph) {
            fprintf(file, "<path d=\"M%.1f %.1f%s\" fill=\"#%06x\" stroke=\"#%06x\"/>\n", x, y,
                    shapes[i].path, shapes[i].hollow ? 0xffffff : marker->print.colour,
                    marker->print.colour);
        }
    }
}

static RangeText stroke_of(const Curve *curve) {
    RangeText stroke;
    print_to(stroke.text, sizeof stroke.text, "stroke=\"#%06x\" %s", curve->marker.print.colour,
             curve->marker.print.line);
    return stroke;
}

/* Moves `*first` to the next point that is no gap, and returns where that stretch ends. */
static uint32_t next_stretch(const Curve *curve, uint32_t *first) {
    while (*first < curve->count && isnan(curve->points[*first].y)) {
        ++*first;
    }
    uint32_t end = *first;
    while (end < curve->count && !isnan(curve->points[end].y)) {
        end++;
    }
    return end;
}

static void write_band(const Drawing *drawing, const Curve *curve, uint32_t first, uint32_t end) {
    fprintf(drawing->file, "<polygon fill=\"#%06x\" fill-opacity=\"0.17\" points=\"",
            curve->marker.print.colour);
    for (uint32_t i = first; i < 2 * end - first; i++) {
        const Datum *point = &curve->points[i < end ? i : 2 * end - 1 - i];
        fprintf(drawing->file, "%s%.1f,%.1f", i > first ? " " : "", x_of(drawing, point->x),
                y_of(drawing, i < end ? point->high : point->low));
    }
    fputs("\"/>\n", drawing->file);
}

void write_spread(const Drawing *drawing, const Curve *curve) {
    for (uint32_t first = 0, end = 0; (end = next_stretch(curve, &first)) > first; first = end) {
        if (curve->spread == SPREAD_BAND) {
            write_band(drawing, curve, first, end);
        }
        for (const Datum *point = &curve->points[first];
             curve->spread == SPREAD_BARS && point < &curve->points[end]; point++) {
            if (point->high > point->low) {
                fprintf(drawing->file,
                        "<path d=\"M%.1f %.1fh8m-4 0V%.1fm-4 0h8\" stroke=\"#%06x\"/>\n",
                        x_of(drawing, point->x) - 4, y_of(drawing, point->low),
                        y_of(drawing, point->high), curve->marker.print.colour);
            }
        }
    }
}

void write_curve(const Drawing *drawing, const Curve *curve) {
    FILE *file = drawing->file;
    for (uint32_t first = 0, end = 0; (end = next_stretch(curve, &first)) > first; first = end) {
        const bool joined = curve->style != CURVE_POINTS && end - first > 1;
        if (joined) {
            fprintf(file, "<polyline fill=\"none\" stroke-linejoin=\"round\" %s points=\"",
                    stroke_of(curve).text);
            for (uint32_t i = first; i < end; i++) {
                fprintf(file, "%s%.1f,%.1f", i > first ? " " : "",
                        x_of(drawing, curve->points[i].x), y_of(drawing, curve->points[i].y));
            }
            fputs("\"/>\n", file);
        }
        for (const Datum *point = &curve->points[first]; point < &curve->points[end]; point++) {
            if (curve->marked) {
                write_mark(file, &curve->marker, x_of(drawing, point->x), y_of(drawing, point->y));
            } else if (!joined) {
                fprintf(file, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"1.6\" fill=\"#%06x\"/>\n",
                        x_of(drawing, point->x), y_of(drawing, point->y),
                        curve->marker.print.colour);
            }
        }
    }
}

void write_sample(FILE *file, const Curve *curve, double x, double y) {
    if (curve->style != CURVE_POINTS) {
        write_line(file, x, y, x + 30, y, stroke_of(curve).text);
    }
    if (curve->marked || curve->style == CURVE_POINTS) {
        write_mark(file, &curve->marker, x + 15, y);
    }
}

void write_ceiling(const Drawing *drawing, const Ceiling *ceiling) {
    const double x = x_of(drawing, ceiling->from);
    const double y = y_of(drawing, ceiling->y);
    write_line(drawing->file, x, y, x_of(drawing, ceiling->to), y,
               "stroke=\"#222\" stroke-dasharray=\"2 4\"");
    if (*ceiling->label) {
        write_text(drawing->file, MIN(x + 6, drawing->right - 110), y - 5, "font-size=\"11\"",
                   ceiling->label);
    }
}

static void write_heat_key(const Drawing *drawing, const Heat *heat) {
    enum { STEPS = 40 };
    Drawing key = *drawing;
    key.y = heat->scale;
    const double range = key.y.high - key.y.low;
    for (int32_t i = 0; i < STEPS; i++) {
        const double top = y_of(&key, key.y.low + range * (i + 1) / STEPS);
        write_box(key.file, key.right + 14, top, 16, (key.bottom - key.top) / (double)STEPS + 0.3,
                  heat_colour(heat, key.y.low + range * (i + 0.5) / STEPS));
    }
    const Ticks ticks = axis_ticks(&key.y, round_step(SCALE_PLAIN, range / 6));
    for (uint32_t i = 0; i < ticks.count; i++) {
        write_text(key.file, key.right + 36, y_of(&key, ticks.values[i]) + 4, "",
                   axis_text(&key.y, ticks.values[i]).text);
    }
    write_upright(key.file, WIDTH - 20, (key.top + key.bottom) / 2.0, key.bottom - key.top + 30,
                  key.y.label);
}

void write_heat(const Drawing *drawing, const Heat *heat) {
    const double width = (double)(drawing->right - drawing->left) / drawing->x.name_count;
    const double height = (double)(drawing->bottom - drawing->top) / drawing->y.name_count;
    for (uint32_t i = 0; i < drawing->x.name_count * drawing->y.name_count; i++) {
        const double value = heat->values[i];
        const uint32_t row = i / drawing->x.name_count;
        const double x = x_of(drawing, i % drawing->x.name_count);
        const double y = y_of(drawing, row);
        if (isnan(value)) {
            continue;
        }
        write_box(drawing->file, x - width / 2, y - height / 2, width + 0.3, height + 0.3,
                  heat_colour(heat, value));
        if (height >= 15 && width >= LETTER_WIDTH * (text_width(heat_text(value).text) + 1)) {
            const bool light =
                value - heat->scale.low > 0.48 * (heat->scale.high - heat->scale.low);
            write_text(drawing->file, x, y + 4,
                       light ? "text-anchor=\"middle\" fill=\"black\""
                             : "text-anchor=\"middle\" fill=\"white\"",
                       heat_text(value).text);
        }
    }
    write_heat_key(drawing, heat);
}
