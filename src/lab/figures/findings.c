/* The cycle of an eaten and an eater, and the Lotka-Volterra equations that fit them best. */
#include "formats/warning.h"
#include "parts.h"
#include "stats/cycle.h"
#include "stats/lotka_volterra.h"

#include <math.h>

enum { TRACE_POINTS = 2000 };

/* They last as long as the figure. */
static bool samples_of(Samples *samples, Figure *figure, const Table *table, PlotSeries series,
                       Error *error) {
    double *times = figure_keep(figure, allocate(table->row_count, sizeof *times));
    double *values = figure_keep(figure, allocate(table->row_count, sizeof *values));
    uint32_t *lines = figure_keep(figure, allocate(table->row_count, sizeof *lines));
    uint32_t count = 0;
    uint32_t repeats = 0;
    const bool newest_first =
        series.x != NONE && course_of(table, series.x).reversals == 0 &&
        x_at(table, series.x, 0) > x_at(table, series.x, table->row_count - 1);
    for (uint32_t i = 0; i < table->row_count; i++) {
        const uint32_t row = newest_first ? table->row_count - 1 - i : i;
        times[count] = x_at(table, series.x, row);
        values[count] = x_at(table, series.y, row);
        lines[count] = table->lines[row];
        count += !isnan(times[count]) && !isnan(values[count]);
    }
    for (uint32_t i = 1; i < count; i++) {
        if (times[i] < times[i - 1] - time_slack(*times, times[count - 1], count)) {
            return refuse(error,
                          "%s:%u: time runs backwards, from %.10g to %.10g; a cycle or a fit needs "
                          "one series, with its rows in order",
                          table->name, lines[i], times[i - 1], times[i]);
        }
        repeats += times[i] == times[i - 1];
        times[i] = fmax(times[i], times[i - 1]);
    }
    if (repeats > count / 4) {
        warn("%s: many rows have the same '%.60s', and are taken as repeated counts of one series",
             table->name, table->columns[series.x].name);
    }
    *samples = (Samples){times, values, count};
    return true;
}

/* The highest sample that has a period after it. */
static uint32_t first_peak(const Samples *samples, double period) {
    uint32_t peak = 0;
    const uint32_t end = samples_before(samples, samples->times[samples->count - 1] - period);
    for (uint32_t i = 0; i < end; i++) {
        peak = samples->values[i] > samples->values[peak] ? i : peak;
    }
    return peak;
}

/* From one peak of the eaten, a line for the period and another to where the eater should peak. */
static void mark_cycle(Figure *figure, Figure *panel, const Samples *eaten, Cycle cycle,
                       const char *unit) {
    const uint32_t peak = first_peak(eaten, cycle.period);
    const double start = eaten->times[peak];
    figure->moments = allocate(3, sizeof(Moment));
    figure->moment_count = 3;
    figure->moments[0] = (Moment){.x = start};
    figure->moments[1] = (Moment){.x = start + cycle.lag};
    figure->moments[2] = (Moment){.x = start + cycle.period};
    Ceiling span = {eaten->values[peak] * 1.06, start, start + cycle.period, ""};
    print_to(span.label, sizeof span.label, "period %.3g%s, lag %.3g%s", cycle.period, unit,
             cycle.lag, unit);
    figure_add_ceiling(panel, span);
}

static void trace_fit(Figure *figure, Figure *panels[2], const LotkaVolterra *fit, double end,
                      const PlotRequest *request) {
    double counts[2][TRACE_POINTS];
    lotka_volterra_trace(fit, end, TRACE_POINTS, counts[0], counts[1]);
    for (uint32_t s = 0; s < (request->phase ? 1 : 2); s++) {
        const Marker marker = series_marker(&request->look, request->phase ? 1 : s);
        Figure *panel = request->phase ? figure : panels[s];
        const char *name =
            request->phase
                ? "fitted"
                : figure_text(figure, "%s, fitted", panel->curves[panel == *panels ? s : 0].name);
        Curve *curve = figure_add_curve(panel, &marker, CURVE_PLAIN);
        curve->name = name;
        for (uint32_t i = 0; i < TRACE_POINTS; i++) {
            const double time = fit->start + (end - fit->start) * i / (TRACE_POINTS - 1);
            curve_add(curve, request->phase ? counts[0][i] : time,
                      counts[request->phase ? 1 : s][i]);
        }
    }
}

/* A run's axis may be labelled in minutes, so its seconds have to be named. */
static const char *time_unit(Figure *figure, const Selection *selection) {
    const uint32_t x = selection->series[0].x;
    return x != NONE && column_label(figure, selection, x).axis.scale == SCALE_TIME ? " s" : "";
}

static const char *add_cycle(Figure *figure, Figure *panel, const Samples samples[2],
                             const Selection *selection) {
    const char *eater = column_label(figure, selection, selection->series[1].y).name;
    const char *unit = time_unit(figure, selection);
    const Cycle cycle = cycle_of_samples(&samples[0], &samples[1]);
    if (isnan(cycle.period)) {
        buffer_add(&figure->notes, "No cycle stands out from random drift\n");
        return ",";
    }
    buffer_add(&figure->notes,
               figure_text(figure, "A cycle with a period of %.3g%s, in which %s lag by %.3g%s\n",
                           cycle.period, unit, eater, cycle.lag, unit));
    if (cycle.lag > cycle.period / 2) {
        warn("'%s' peaks %.3g%s before '%s', so the columns look swapped; name the prey first with "
             "--y",
             eater, cycle.period - cycle.lag, unit,
             column_label(figure, selection, selection->series[0].y).name);
    }
    if (panel) {
        mark_cycle(figure, panel, samples, cycle, unit);
    }
    return figure_text(figure, "%.4g,%.4g", cycle.period, cycle.lag);
}

bool add_findings(Figure *figure, Figure *panels[2], const Selection *selection,
                  const PlotRequest *request, Buffer *findings, Error *error) {
    Samples samples[2];
    LotkaVolterra fit = {0};
    if (selection->other_count > 0 && selection->kind == TABLE_PLAIN) {
        return refuse(
            error, "%s has a series for each '%.60s'; for a cycle or a fit, keep the rows of one",
            selection->table->name, selection->table->columns[*selection->others].name);
    }
    if (selection->other_count > 0 || selection->kind == TABLE_SWEEP) {
        return refuse(error,
                      "%s is a sweep; a cycle or a fit needs the counts of one run over time",
                      selection->table->name);
    }
    if (!samples_of(&samples[0], figure, selection->table, selection->series[0], error) ||
        !samples_of(&samples[1], figure, selection->table, selection->series[1], error)) {
        return false;
    }
    if (request->fit && !lotka_volterra_fit(&fit, &samples[0], &samples[1], error)) {
        error_prefix(error, "%s: ", selection->table->name);
        return false;
    }
    const char *joint = request->cycle && request->fit ? "," : "";
    buffer_add(findings,
               figure_text(figure, "%s%s%s\n", request->cycle ? "period,lag" : "", joint,
                           request->fit
                               ? "prey_growth,predation,predator_death,conversion,explained"
                               : ""));
    if (request->cycle) {
        buffer_add(findings, add_cycle(figure, *panels, samples, selection));
    }
    if (request->fit) {
        buffer_add(findings,
                   figure_text(figure, "%s%.4g,%.4g,%.4g,%.4g,%.3f", joint, fit.prey_growth,
                               fit.predation, fit.predator_death, fit.conversion, fit.explained));
        buffer_add(&figure->notes,
                   figure_text(
                       figure,
                       "Lotka-Volterra fit: prey growth %.3g, predation %.3g, predator death %.3g, "
                       "conversion %.3g\nIt explains %.0f%% of the variance of the logarithms\n",
                       fit.prey_growth, fit.predation, fit.predator_death, fit.conversion,
                       100 * fit.explained));
        trace_fit(
            figure, panels, &fit,
            fmax(samples[0].times[samples[0].count - 1], samples[1].times[samples[1].count - 1]),
            request);
    }
    buffer_add(findings, "\n");
    return true;
}
