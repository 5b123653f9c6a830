#include "stats/spectrum.h"

#include <math.h>
#include <stdlib.h>

enum { FINE_UP_TO = 16384 }; /* rows; a shorter series is padded, for a finer grain */

typedef struct {
    double real, imaginary;
} Complex;

static Complex product(Complex a, Complex b) {
    return (Complex){a.real * b.real - a.imaginary * b.imaginary,
                     a.real * b.imaginary + a.imaginary * b.real};
}

static void reverse_bits(Complex *values, size_t size) {
    for (size_t i = 1, reversed = 0; i < size; i++) {
        size_t bit = size / 2;
        for (; reversed & bit; bit /= 2) {
            reversed ^= bit;
        }
        reversed ^= bit;
        if (i < reversed) {
            const Complex kept = values[i];
            values[i] = values[reversed];
            values[reversed] = kept;
        }
    }
}

/* The fast Fourier transform, in place. The size is a power of two. */
static void transform(Complex *values, size_t size) {
    reverse_bits(values, size);
    for (size_t half = 1; half < size; half *= 2) {
        const Complex turn = {cos(PI / (double)half), -sin(PI / (double)half)};
        for (Complex *block = values; block < values + size; block += 2 * half) {
            Complex twiddle = {1, 0};
            for (size_t i = 0; i < half; i++) {
                const Complex even = block[i];
                const Complex odd = product(block[half + i], twiddle);
                block[i] = (Complex){even.real + odd.real, even.imaginary + odd.imaginary};
                block[half + i] = (Complex){even.real - odd.real, even.imaginary - odd.imaginary};
                twiddle = product(twiddle, turn);
            }
        }
    }
}

typedef struct {
    double mean, slope, scale; /* scale brings the rest to a variance of 1 */
} Trend;

static Trend trend_of(const double *values, uint32_t count) {
    const double middle = (count - 1) / 2.0;
    Trend trend = {0};
    for (uint32_t i = 0; i < count; i++) {
        trend.mean += values[i] - values[0];
        trend.slope += (values[i] - values[0]) * (i - middle);
    }
    trend.mean = values[0] + trend.mean / count;
    trend.slope *= 12 / (count * ((double)count * count - 1));
    double variance = 0;
    for (uint32_t i = 0; i < count; i++) {
        const double rest = values[i] - trend.mean - trend.slope * (i - middle);
        variance += rest * rest / count;
    }
    /* What rounding leaves of a straight line is no signal. */
    trend.scale = variance > 1e-22 ? 1 / sqrt(variance) : 0;
    return trend;
}

/* One series goes in the real parts and one in the imaginary, so one transform does both. */
static void load(Complex *both, uint32_t series, const double *values, uint32_t count,
                 bool of_changes) {
    const Trend trend = trend_of(values, count);
    const double drift = (values[count - 1] - values[0]) / (count - 1);
    for (uint32_t i = of_changes; i < count; i++) {
        const double expected =
            of_changes ? values[i - 1] + drift : trend.mean + trend.slope * (i - (count - 1) / 2.0);
        *(series ? &both[i].imaginary : &both[i].real) = (values[i] - expected) * trend.scale;
    }
}

static Band band_of(Complex up, Complex down, double width) {
    const Complex first = {up.real + down.real, up.imaginary - down.imaginary};
    const Complex second = {up.imaginary + down.imaginary, down.real - up.real};
    const Complex cross = product(first, (Complex){second.real, -second.imaginary});
    return (Band){{first.real * first.real + first.imaginary * first.imaginary,
                   second.real * second.real + second.imaginary * second.imaginary},
                  cross.real,
                  cross.imaginary,
                  width};
}

Spectrum spectrum_make(double *const values[2], uint32_t count, bool of_changes) {
    size_t size = 2;
    while (size < MAX(count, 4 * MIN(count, FINE_UP_TO))) {
        size *= 2;
    }
    Complex *both = allocate(size, sizeof *both);
    load(both, 0, values[0], count, of_changes);
    load(both, 1, values[1], count, of_changes);
    transform(both, size);
    const Spectrum spectrum = {allocate(size / 2, sizeof(Band)), (uint32_t)(size / 2),
                               count / (double)size};
    for (size_t i = 1; i < size / 2; i++) {
        spectrum.bands[i] = band_of(both[i], both[size - i], spectrum.grain);
    }
    free(both);
    return spectrum;
}

void spectrum_free(Spectrum *spectrum) {
    free(spectrum->bands);
    *spectrum = (Spectrum){0};
}

Band band_sum(Band band, Band other, double share) {
    return (Band){{band.power[0] + share * other.power[0], band.power[1] + share * other.power[1]},
                  band.in_step + share * other.in_step,
                  band.out_of_step + share * other.out_of_step,
                  band.width + share * other.width};
}

Band spectrum_band(const Spectrum *spectrum, double from, double to) {
    const double low = MAX(from / spectrum->grain + 0.5, 0);
    const double high = MIN(to / spectrum->grain + 0.5, spectrum->count);
    Band sum = {0};
    for (uint32_t i = (uint32_t)low; i < high && low < high; i++) {
        sum = band_sum(sum, spectrum->bands[i], MIN(i + 1, high) - MAX(i, low));
    }
    return sum;
}
