#include "stats/orbit.h"

#include "stats/samples.h"

#include <math.h>

#define STEP 0.05 /* the most that x, y or the angle round the equilibrium changes in one */

static OrbitPoint point_at(double ratio, double x, double y) {
    return (OrbitPoint){{x, y}, {-ratio * expm1(y), expm1(x) / ratio}};
}

static OrbitPoint moved(double ratio, const OrbitPoint *from, const double speed[2], double time) {
    return point_at(ratio, from->at[0] + speed[0] * time, from->at[1] + speed[1] * time);
}

static OrbitPoint runge_kutta(double ratio, const OrbitPoint *from, double time) {
    const OrbitPoint second = moved(ratio, from, from->speed, time / 2);
    const OrbitPoint third = moved(ratio, from, second.speed, time / 2);
    const OrbitPoint fourth = moved(ratio, from, third.speed, time);
    double speed[2];
    for (uint32_t s = 0; s < 2; s++) {
        speed[s] =
            (from->speed[s] + 2 * second.speed[s] + 2 * third.speed[s] + fourth.speed[s]) / 6;
    }
    return moved(ratio, from, speed, time);
}

static double step_from(const OrbitPoint *point) {
    return STEP / sqrt(exp(point->at[0] + point->at[1]) + point->speed[0] * point->speed[0] +
                       point->speed[1] * point->speed[1]);
}

/* Rises through zero as the point comes round to the start. */
static double past(const OrbitPoint *start, const OrbitPoint *point) {
    return start->at[0] * point->at[1] - start->at[1] * point->at[0];
}

/* The last step overshoots the start. This finds when it passed. */
static double period_of(const Orbit *orbit, double ratio) {
    const uint32_t last = orbit->count - 2;
    double early = 0;
    double late = orbit->times[last + 1] - orbit->times[last];
    for (uint32_t i = 0; i < 40; i++) {
        const double middle = (early + late) / 2;
        const OrbitPoint point = runge_kutta(ratio, &orbit->points[last], middle);
        *(past(orbit->points, &point) < 0 ? &early : &late) = middle;
    }
    return orbit->times[last] + late;
}

bool orbit_follow(Orbit *orbit, double ratio, double x, double y) {
    OrbitPoint *points = orbit->points;
    /* The equilibrium itself would never come round. */
    points[0] = point_at(ratio, fabs(x) + fabs(y) < 1e-12 ? 1e-12 : x, y);
    orbit->times[0] = 0;
    for (uint32_t i = 1; i < ORBIT_STEPS_MAX; i++) {
        const double step = step_from(&points[i - 1]);
        if (!isnormal(step)) {
            return false;
        }
        points[i] = runge_kutta(ratio, &points[i - 1], step);
        orbit->times[i] = orbit->times[i - 1] + step;
        if (past(points, &points[i - 1]) < 0 && past(points, &points[i]) >= 0) {
            orbit->count = i + 1;
            orbit->period = period_of(orbit, ratio);
            return true;
        }
    }
    return false;
}

/* Between two points, on the cubic that has their places and speeds. */
double orbit_at(const Orbit *orbit, uint32_t species, double rounds) {
    const double time = (rounds - floor(rounds)) * orbit->period;
    const uint32_t before = samples_before(&(Samples){orbit->times, NULL, orbit->count}, time);
    const uint32_t next = CLAMP(before, 1, orbit->count - 1);
    const OrbitPoint *from = &orbit->points[next - 1];
    const OrbitPoint *to = &orbit->points[next];
    const double step = orbit->times[next] - orbit->times[next - 1];
    const double share = (time - orbit->times[next - 1]) / step;
    const double rise = to->at[species] - from->at[species];
    const double bend = (1 - share) * (from->speed[species] * step - rise) -
                        share * (to->speed[species] * step - rise);
    return from->at[species] + share * (rise + (1 - share) * bend);
}
