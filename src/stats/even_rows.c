#include "stats/even_rows.h"

#include <math.h>
#include <stdlib.h>

double usual_gap(const Samples *samples) {
    double sum = 0;
    uint32_t gaps = 0;
    for (uint32_t i = 1; i < samples->count; i++) {
        const double gap = samples->times[i] - samples->times[i - 1];
        sum += gap > 0 ? log(gap) : 0;
        gaps += gap > 0;
    }
    return gaps ? exp(sum / gaps) : 0;
}

/* The mean length of the gap that a moment falls in. Finer rows would be smoother than the
 * samples, and smoothed noise looks like a cycle. */
static double step_for(const Samples *samples, double longest_gap) {
    double sum = 0;
    double squares = 0;
    for (uint32_t i = 1; i < samples->count; i++) {
        const double gap = (samples->times[i] - samples->times[i - 1]) / longest_gap;
        sum += gap <= 1 ? gap : 0;
        squares += gap <= 1 ? gap * gap : 0;
    }
    return sum > 0 ? squares / sum * longest_gap : longest_gap;
}

typedef struct {
    Samples samples;
    double size; /* of the largest value */
    bool counts;
    uint32_t next; /* the first sample after the row's time, or the last of all */
    double shift;
} Reader;

static Reader reader_of(const Samples *samples) {
    Reader reader = {.samples = *samples, .counts = true, .next = 1};
    for (uint32_t i = 0; i < samples->count; i++) {
        reader.size = MAX(reader.size, fabs(samples->values[i]));
        reader.counts = reader.counts && samples->values[i] >= 0;
    }
    return reader;
}

/* The time itself, or the end of the long gap that it is in. */
static double seek(Reader *reader, double time, double longest_gap) {
    const double *times = reader->samples.times;
    while (reader->next + 1 < reader->samples.count && times[reader->next] <= time) {
        reader->next++;
    }
    const bool lost = times[reader->next] - times[reader->next - 1] > longest_gap;
    return lost ? MAX(time, times[reader->next]) : time;
}

/* The mean of the samples nearest to the row, or with fewer than two, a point on the line. */
static double value_at(const Reader *reader, double time, double step) {
    const double *times = reader->samples.times;
    const double *values = reader->samples.values;
    uint32_t first = reader->next;
    while (first > 0 && times[first - 1] >= time - step / 2) {
        first--;
    }
    double sum = 0;
    uint32_t end = first;
    for (; end < reader->samples.count && times[end] < time + step / 2; end++) {
        sum += values[end];
    }
    if (end - first > 1) {
        return sum / (end - first);
    }
    const uint32_t last = reader->next - 1;
    const double share = (time - times[last]) / (times[last + 1] - times[last]);
    return values[last] + (share > 0 ? MIN(share, 1) : 0) * (values[last + 1] - values[last]);
}

static double row_value(const Reader *reader, double time, double step) {
    const double value = reader->size > 0 ? value_at(reader, time, step) / reader->size : 0;
    return reader->counts ? sqrt(MAX(value, 0)) : value;
}

/* The first row after a cut takes the place of the last before it. */
static void add_row(EvenRows *rows, Reader readers[2], double time, bool after_cut) {
    const bool joins = after_cut && rows->count > 0;
    for (uint32_t s = 0; s < 2; s++) {
        const double value = row_value(&readers[s], time, rows->step);
        if (joins) {
            readers[s].shift = rows->values[s][rows->count - 1] - value;
        } else {
            rows->values[s][rows->count] = value + readers[s].shift;
        }
    }
    rows->count += !joins;
    rows->pieces += joins;
}

EvenRows even_rows_make(const Samples series[2], double longest_gap, double least_step) {
    const uint32_t most = MIN(series[0].count, series[1].count) + 1;
    const double step = fmax(step_for(&series[0], longest_gap), step_for(&series[1], longest_gap));
    EvenRows rows = {.values = {allocate(most, sizeof(double)), allocate(most, sizeof(double))},
                     .step = MAX(step, least_step),
                     .pieces = 1};
    Reader readers[] = {reader_of(&series[0]), reader_of(&series[1])};
    const double end =
        MIN(series[0].times[series[0].count - 1], series[1].times[series[1].count - 1]);
    double start = MAX(series[0].times[0], series[1].times[0]); /* of the piece */
    uint32_t row = 0;
    while (rows.count < most && start + (row - 0.25) * rows.step <= end) {
        const double time = start + row * rows.step;
        const double resumed =
            fmax(seek(&readers[0], time, longest_gap), seek(&readers[1], time, longest_gap));
        if (resumed > time) {
            start = resumed;
            row = 0;
        } else {
            add_row(&rows, readers, time, row++ == 0);
        }
    }
    return rows;
}

void even_rows_free(EvenRows *rows) {
    free(rows->values[0]);
    free(rows->values[1]);
    *rows = (EvenRows){0};
}
