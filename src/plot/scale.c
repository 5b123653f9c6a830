#include "plot/scale.h"

#include "base/base.h"

#include <math.h>

/* 1, 2, 2.5 or 5 times a power of ten. */
static double decimal_step(double least) {
    static const double rounds[] = {1, 2, 2.5, 5};
    const double power = pow(10, floor(log10(least > 1e-200 ? least : 1e-9)));
    for (size_t i = 0; i < COUNT(rounds); i++) {
        if (rounds[i] * power >= least * (1 - 1e-9)) {
            return rounds[i] * power;
        }
    }
    return 10 * power;
}

double round_step(Scale scale, double least) {
    if (scale == SCALE_NAMES) {
        return ceil(least);
    }
    scale = scale == SCALE_LOG ? SCALE_PLAIN : scale;
    static const double clock[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    for (size_t i = 0; scale == SCALE_TIME && i < COUNT(clock); i++) {
        if (clock[i] >= least) {
            return clock[i];
        }
    }
    const double unit = scale == SCALE_TIME ? 3600 : 1;
    const double step = decimal_step(scale == SCALE_PLAIN ? least : MAX(least / unit, 1));
    return unit * (step == 2.5 && scale != SCALE_PLAIN ? 5 : step);
}

NumberText compact_number(double value) {
    NumberText number;
    if (fabs(value) >= 1e6) {
        print_to(number.text, sizeof number.text, "%.3gM", value / 1e6);
    } else if (fabs(value) >= 1e4) {
        print_to(number.text, sizeof number.text, "%.3gk", value / 1e3);
    } else if (value == floor(value)) { /* as below, but sooner */
        print_to(number.text, sizeof number.text, "%d", (int)value);
    } else {
        print_to(number.text, sizeof number.text, fabs(value) < 100 ? "%.3g" : "%.0f", value);
    }
    return number;
}

static Ticks multiples(double low, double high, double step) {
    Ticks ticks = {0};
    const double first = ceil(low / step - 1e-9);
    for (; ticks.count < TICKS_MAX && (first + ticks.count) * step <= high + step * 1e-9;
         ticks.count++) {
        ticks.values[ticks.count] = (first + ticks.count) * step + 0.0; /* never -0 */
    }
    return ticks;
}

/* Powers of ten; or their multiples by 1, 2 and 5; or within one power, even steps. */
static Ticks logarithmic_ticks(double low, double high, double step) {
    if (step > 0.4 && high - low >= 1.5) {
        return multiples(low, high, ceil(step));
    }
    if (high - low < 0.8) {
        Ticks ticks = multiples(pow(10, low), pow(10, high),
                                decimal_step(pow(10, high) - pow(10, high - step)));
        for (uint32_t i = 0; i < ticks.count; i++) {
            ticks.values[i] = log10(ticks.values[i]);
        }
        return ticks;
    }
    static const double factors[] = {1, 2, 5};
    Ticks ticks = {0};
    for (uint32_t i = 0; i < TICKS_MAX; i++) {
        const uint32_t power = i / COUNT(factors);
        ticks.values[ticks.count] = floor(low) + power + log10(factors[i % COUNT(factors)]);
        ticks.count +=
            ticks.values[ticks.count] >= low - 1e-9 && ticks.values[ticks.count] <= high + 1e-9;
    }
    return ticks;
}

Ticks axis_ticks(const FigureAxis *axis, double step) {
    if (axis->scale == SCALE_NAMES) {
        return multiples(0, axis->name_count - 1.0, step);
    }
    return (axis->scale == SCALE_LOG ? logarithmic_ticks : multiples)(axis->low, axis->high, step);
}

NumberText axis_text(const FigureAxis *axis, double value) {
    NumberText text;
    if (axis->scale == SCALE_NAMES) {
        print_to(text.text, sizeof text.text, "%s", axis->names[(size_t)value]);
    } else {
        const double number = axis->scale == SCALE_LOG ? pow(10, value) : value;
        print_to(text.text, sizeof text.text, "%.*g",
                 fabs(number) < 1e7 || axis->high - axis->low < value / 1000 ? 11 : 6, number);
    }
    return text;
}
