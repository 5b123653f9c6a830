#include "stats/samples.h"

#include <math.h>

uint32_t samples_before(const Samples *samples, double time) {
    uint32_t low = 0;
    uint32_t high = samples->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (samples->times[middle] < time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Samples samples_between(const Samples *samples, double from, double to) {
    const uint32_t first = samples_before(samples, from);
    const uint32_t end = samples_before(samples, nextafter(to, (double)INFINITY));
    return (Samples){samples->times + first, samples->values + first, MAX(end, first) - first};
}
