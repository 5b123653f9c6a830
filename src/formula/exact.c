/* The C library's functions differ in their last bits from one system to the next. These use only
 * what IEEE 754 defines exactly, and are right to a few units in the last place. */
#include "formula/machine.h"

#include "terms.h"

#include <math.h>

double exact_exp(double x) {
    if (!(fabs(x) <= EXP_REACH)) {
        return x < 0 ? 0 : (double)NAN;
    }
    const double twos = floor(x / (LOG_2_HIGH + LOG_2_LOW) + 0.5);
    const double rest = x - twos * LOG_2_HIGH - twos * LOG_2_LOW;
    double sum = 0;
    for (size_t i = 0; i < COUNT(exp_terms); i++) {
        sum = sum * rest + exp_terms[i];
    }
    return ldexp(sum, (int)twos);
}

/* x + sign x^3 / 3 + x^5 / 5 + ..., for x up to 0.2: the inverse of tanh, or with -1 of tan. */
static double odd_series(double x, double sign) {
    static const double terms[] = {1.0 / 23, 1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13,
                                   1.0 / 11, 1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
    const double square = sign * x * x;
    double sum = 0;
#pragma GCC unroll 12
    for (size_t i = 0; i < COUNT(terms); i++) {
        sum = sum * square + terms[i];
    }
    return sum * x;
}

double exact_log(double x) {
    if (!(x > 0)) {
        return (double)NAN;
    }
    int twos = 0;
    double near_1 = frexp(x, &twos);
    if (near_1 < 0.7071) {
        near_1 *= 2;
        twos--;
    }
    return twos * LOG_2_HIGH + (2 * odd_series((near_1 - 1) / (near_1 + 1), 1) + twos * LOG_2_LOW);
}

double exact_power(double base, double exponent) {
    if (exponent == floor(exponent) && fabs(exponent) <= UINT32_MAX) {
        double result = 1;
        for (uint32_t left = (uint32_t)fabs(exponent); left > 0; left /= 2) {
            result *= left % 2 ? base : 1;
            base *= base;
        }
        return exponent < 0 ? 1 / result : result;
    }
    if (exponent == 0.5 || (base == 0 && exponent > 0)) {
        return sqrt(base);
    }
    return exact_exp(exponent * exact_log(base));
}

/* Of `degrees` and so many quarter turns more. Multiples of 90 are exact. */
static double sine(double degrees, int32_t quarters) {
    const double within = fabs(degrees) < SINE_REACH ? degrees : fmod(degrees, 360);
    const int32_t turns = (int32_t)(within / 90 + (within < 0 ? -0.5 : 0.5));
    const double x = (within - 90.0 * turns) * RADIANS;
    const uint32_t quarter = (uint32_t)(turns + quarters) % 4;
    double sum = 1;
#pragma GCC unroll 8
    for (size_t i = 0; i < COUNT(*sine_terms); i++) {
        sum = 1 - sum * (x * x * sine_terms[quarter % 2][i]);
    }
    sum *= quarter % 2 ? 1 : x;
    return quarter < 2 ? sum : 0 - sum;
}

double exact_sin(double degrees) {
    return sine(degrees, 0);
}

double exact_cos(double degrees) {
    return sine(degrees, 1);
}

/* The angle is halved twice, to bring its tangent within the series' reach. */
double exact_heading(double x, double y) {
    const double across = fabs(x);
    const double along = fabs(y);
    double tangent = across + along > 0 ? MIN(across, along) / MAX(across, along) : 0;
    tangent /= 1 + sqrt(1 + tangent * tangent);
    tangent /= 1 + sqrt(1 + tangent * tangent);
    double angle = 4 * odd_series(tangent, -1) / RADIANS;
    angle = across > along ? 90 - angle : angle;
    angle = y > 0 ? 180 - angle : angle;
    return x < 0 && 360 - angle < 360 ? 360 - angle : angle;
}

static double modulo(double a, double b) {
    const double rest = fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest + 0;
}

static double apply_to_one(Opcode code, double a, double b) {
    switch (code) {
    case OP_POWER:
        return exact_power(a, b);
    case OP_MOD:
        return modulo(a, b);
    case OP_FLOOR:
        return floor(a);
    case OP_ROUND:
        return round(a) + 0;
    case OP_SQRT:
        return sqrt(a);
    case OP_EXP:
        return exact_exp(a);
    case OP_LOG:
        return exact_log(a);
    case OP_SIN:
        return exact_sin(a);
    default:
        return exact_cos(a);
    }
}

void apply_singly(Opcode code, double *out, const double *a, const double *b, size_t first,
                  size_t end) {
    for (size_t i = first; i < end; i++) {
        const double second = b ? b[i] : 0;
        const double result =
            isfinite(a[i] + second) ? apply_to_one(code, a[i], second) : a[i] + second;
        out[i] = isinf(result) ? (double)NAN : result;
    }
}
