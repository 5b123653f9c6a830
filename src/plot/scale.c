#include "plot/scale.h"

#include "base/base.h"

#include <math.h>

/* 1, 2, 2.5 or 5 times a power of ten. */
static double decimal_step(double least) {
    static const double rounds[] = {1, 2, 2.5, 5};
    const double power = pow(10, floor(log10(MAX(least, 1e-9))));
    for (size_t i = 0; i < COUNT(rounds); i++) {
        if (rounds[i] * power >= least * (1 - 1e-9)) {
            return rounds[i] * power;
        }
    }
    return 10 * power;
}

double round_step(Scale scale, double least) {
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
    if (value >= 1e6) {
        print_to(number.text, sizeof number.text, "%.3gM", value / 1e6);
    } else if (value >= 1e4) {
        print_to(number.text, sizeof number.text, "%.3gk", value / 1e3);
    } else {
        print_to(number.text, sizeof number.text, value < 100 ? "%.3g" : "%.0f", value);
    }
    return number;
}
