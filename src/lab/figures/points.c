#include "lab/row.h"
#include "parts.h"

#include <math.h>
#include <stdlib.h>

enum {
    STRIPS = 1000,
    MOST_POINTS = 4 * STRIPS,
    LONGEST_PATH = 20000,
    CELLS_ACROSS = 300,
    CELLS_DOWN = 120
};

static int by_place(const void *first, const void *second) {
    const Datum *a = first;
    const Datum *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

uint32_t curve_average(Curve *curve) {
    Datum *points = curve->points;
    uint32_t total = 0;
    for (uint32_t i = 0; i < curve->count; i++) {
        points[total] = points[i];
        total += isnan(points[i].y) ? 0 : 1;
    }
    if (total > 0) {
        qsort(points, total, sizeof *points, by_place);
    }
    uint32_t most = 0;
    curve->count = 0;
    for (uint32_t next = 0; next < total;) {
        const Datum first = points[next];
        Average average = {0};
        while (next < total && points[next].x == first.x) {
            average_add(&average, points[next++].y);
        }
        const double mean = average.mean;
        const double deviation = sqrt(average.squares / MAX(average.count - 1.0, 1));
        points[curve->count++] =
            average.count == 1 ? first : (Datum){first.x, mean, mean - deviation, mean + deviation};
        most = MAX(most, average.count);
    }
    return most;
}

bool curve_is_ordered(const Curve *curve) {
    bool rises = false;
    bool falls = false;
    uint32_t repeats = 0;
    const double slack =
        curve->count ? time_slack(curve->points->x, curve->points[curve->count - 1].x, curve->count)
                     : 0;
    for (uint32_t i = 1; i < curve->count; i++) {
        rises |= curve->points[i].x > curve->points[i - 1].x + slack;
        falls |= curve->points[i].x < curve->points[i - 1].x - slack;
        repeats += curve->points[i].x == curve->points[i - 1].x;
    }
    return !(rises && falls) && repeats <= curve->count / 4;
}

static size_t part_of(const FigureAxis *axis, double value, size_t parts) {
    return (size_t)CLAMP((value - axis->low) / (axis->high - axis->low) * (double)parts, 0,
                         (double)parts - 1);
}

/* One point in each small cell. */
static void thin_cloud(Curve *curve, const Figure *panel) {
    bool *taken = allocate((size_t)CELLS_ACROSS * CELLS_DOWN, sizeof *taken);
    const uint32_t total = curve->count;
    curve->count = 0;
    for (const Datum *point = curve->points; point < curve->points + total; point++) {
        bool *cell = isnan(point->y)
                         ? NULL
                         : &taken[part_of(&panel->y, point->y, CELLS_DOWN) * CELLS_ACROSS +
                                  part_of(&panel->x, point->x, CELLS_ACROSS)];
        if (cell && !*cell) {
            curve->points[curve->count++] = *point;
            *cell = true;
        }
    }
    free(taken);
}

/* Points without an x have a strip of their own. */
static size_t strip_of(const FigureAxis *axis, double x) {
    return isnan(x) ? STRIPS : part_of(axis, x, STRIPS);
}

/* The lowest and the highest in each narrow strip, so that no peak is lost; or a gap, if it has
 * neither. */
static void thin_line(Curve *curve, const FigureAxis *x) {
    Datum *points = curve->points;
    const uint32_t total = curve->count;
    curve->count = 0;
    for (uint32_t first = 0, end = 0; first < total; first = end) {
        uint32_t low = first;
        uint32_t high = first;
        const size_t strip = strip_of(x, points[first].x);
        for (end = first + 1; end < total && strip_of(x, points[end].x) == strip; end++) {
            low = isnan(points[low].y) || points[end].y < points[low].y ? end : low;
            high = isnan(points[high].y) || points[end].y > points[high].y ? end : high;
        }
        points[curve->count++] = points[MIN(low, high)];
        if (low != high) {
            points[curve->count++] = points[MAX(low, high)];
        }
    }
}

/* Evenly along it. */
static void thin_path(Curve *curve) {
    const uint32_t stride = (curve->count + LONGEST_PATH - 1) / LONGEST_PATH;
    curve->count = (curve->count - 1) / stride + 1;
    for (size_t i = 0; i < curve->count; i++) {
        curve->points[i] = curve->points[i * stride];
    }
}

void curve_thin(Curve *curve, const Figure *panel) {
    if (curve->count <= MOST_POINTS) {
        return;
    }
    if (curve->style == CURVE_POINTS) {
        thin_cloud(curve, panel);
        return;
    }
    if (curve_is_ordered(curve)) {
        thin_line(curve, &panel->x);
    }
    if (curve->count > MOST_POINTS) {
        thin_path(curve);
    }
}
