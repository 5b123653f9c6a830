#include "plot/scale.h"

#include "base/base.h"

#include <math.h>

double round_step(double least) {
    static const double rounds[] = {1, 2, 2.5, 5};
    const double power = pow(10, floor(log10(MAX(least, 1e-9))));
    for (size_t i = 0; i < COUNT(rounds); i++) {
        if (rounds[i] * power >= least * (1 - 1e-9)) {
            return rounds[i] * power;
        }
    }
    return 10 * power;
}

double round_count_step(double least) {
    const double step = round_step(MAX(least, 1));
    return step == 2.5 ? 5 : step;
}

double round_time_step(double least) {
    static const double rounds[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    for (size_t i = 0; i < COUNT(rounds); i++) {
        if (rounds[i] >= least) {
            return rounds[i];
        }
    }
    return 3600 * round_count_step(least / 3600);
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
