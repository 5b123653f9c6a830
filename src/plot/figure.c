#include "plot/figure.h"
#include "gfx/rgb.h"
#include "gfx/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { POINTS_AT_FIRST = 256 };

static void free_panel(Figure *panel) {
    for (uint32_t i = 0; i < panel->curve_count; i++) {
        free(panel->curves[i].points);
    }
    for (uint32_t i = 0; i < panel->kept_count; i++) {
        free(panel->kept[i]);
    }
    free((void *)panel->kept);
    free(panel->curves);
    free(panel->moments);
    free(panel->ceilings);
    free(panel->notes.bytes);
}

void figure_free(Figure *figure) {
    for (Figure *panel = figure->below, *next = NULL; panel; panel = next) {
        next = panel->below;
        free_panel(panel);
        free(panel);
    }
    free_panel(figure);
}

void *figure_keep(Figure *figure, void *block) {
    figure->kept =
        (void **)reallocate((void *)figure->kept, figure->kept_count + 1, sizeof(void *));
    return figure->kept[figure->kept_count++] = block;
}

const char *figure_text(Figure *figure, const char *pattern, ...) {
    char text[LINE_TEXT];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    return figure_keep(figure, duplicate(text));
}

Figure *figure_add_panel(Figure *figure) {
    while (figure->below) {
        figure = figure->below;
    }
    figure->below = allocate(1, sizeof *figure);
    figure->below->x = figure->x;
    return figure->below;
}

uint32_t figure_panels(const Figure *figure) {
    uint32_t count = 0;
    for (; figure; figure = figure->below) {
        count++;
    }
    return count;
}

void figure_add_ceiling(Figure *figure, Ceiling ceiling) {
    figure->ceilings = reallocate(figure->ceilings, figure->ceiling_count + 1, sizeof ceiling);
    figure->ceilings[figure->ceiling_count++] = ceiling;
}

Curve *figure_add_curve(Figure *figure, const Marker *marker, CurveStyle style) {
    figure->curves = reallocate(figure->curves, figure->curve_count + 1, sizeof(Curve));
    figure->curves[figure->curve_count] =
        (Curve){.marker = *marker, .style = style, .points = allocate(1, sizeof(Datum))};
    return &figure->curves[figure->curve_count++];
}

void curve_add_datum(Curve *curve, Datum datum) {
    if (curve->count == 0 ||
        (curve->count >= POINTS_AT_FIRST && (curve->count & (curve->count - 1)) == 0)) {
        curve->points =
            reallocate(curve->points, MAX(2 * (size_t)curve->count, POINTS_AT_FIRST), sizeof datum);
    }
    curve->points[curve->count++] = datum;
}

void curve_add(Curve *curve, double x, double y) {
    curve_add_datum(curve, (Datum){x, y, y, y});
}

bool curve_in_legend(const Figure *figure, const Curve *curve) {
    for (; curve->name && figure; figure = figure->below) {
        for (uint32_t i = 0; i < figure->curve_count; i++) {
            if (figure->curves[i].name && strcmp(figure->curves[i].name, curve->name) == 0) {
                return &figure->curves[i] == curve;
            }
        }
    }
    return false;
}

uint32_t heat_colour(const Heat *heat, double value) {
    static const Rgb stops[] = {0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725}; /* of viridis */
    const size_t last = COUNT(stops) - 1;
    const double place =
        CLAMP((value - heat->scale.low) / (heat->scale.high - heat->scale.low), 0, 1) *
        (double)last;
    const size_t stop = MIN((size_t)place, last - 1);
    return rgb_mix(stops[stop], stops[stop + 1], place - (double)stop);
}

NumberText heat_text(double value) {
    NumberText text;
    print_to(text.text, sizeof text.text, fabs(value) >= 100 && fabs(value) < 1e7 ? "%.0f" : "%.3g",
             value);
    return text;
}
