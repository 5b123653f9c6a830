#include "plot/figure.h"

#include <stdlib.h>

enum { POINTS_AT_ONCE = 256 };

void figure_free(Figure *figure) {
    for (uint32_t i = 0; i < figure->curve_count; i++) {
        free(figure->curves[i].points);
    }
    free(figure->curves);
    free(figure->moments);
    free(figure->ceilings);
    free(figure->notes.bytes);
}

Curve *figure_add_curve(Figure *figure, const Marker *marker, CurveStyle style) {
    figure->curves = reallocate(figure->curves, figure->curve_count + 1, sizeof(Curve));
    figure->curves[figure->curve_count] = (Curve){.marker = *marker, .style = style};
    return &figure->curves[figure->curve_count++];
}

void curve_add(Curve *curve, double x, double y) {
    if (curve->count % POINTS_AT_ONCE == 0) {
        curve->points = reallocate(curve->points, curve->count + POINTS_AT_ONCE, sizeof(Datum));
    }
    curve->points[curve->count++] = (Datum){x, y};
}

void figure_fit(Figure *figure) {
    for (const Curve *curve = figure->curves; curve < figure->curves + figure->curve_count;
         curve++) {
        for (uint32_t i = 0; i < curve->count; i++) {
            figure->y.high = fmax(figure->y.high, curve->points[i].y);
        }
    }
    for (uint32_t i = 0; i < figure->ceiling_count; i++) {
        figure->y.high = fmax(figure->y.high, figure->ceilings[i].y);
    }
}
