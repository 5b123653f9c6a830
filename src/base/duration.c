#include "base/duration.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define AMOUNT_MAX 1e9

static const struct {
    const char *name;
    double seconds; /* 0 for steps */
} units[] = {
    {"", 1},     {"s", 1},       {"sec", 1},      {"second", 1}, {"seconds", 1}, {"m", 60},
    {"min", 60}, {"minute", 60}, {"minutes", 60}, {"h", 3600},   {"hour", 3600}, {"hours", 3600},
    {"secs", 1}, {"mins", 60},   {"step", 0},     {"steps", 0},
};

bool duration_parse(const char *text, const char *what, Duration *duration, Error *error) {
    char *end = NULL;
    const double amount = strtod(text, &end);
    const bool plain = end != text && text + strspn(text, "0123456789.eE+-") >= end && *text != '-';
    for (size_t i = 0; plain && i < COUNT(units); i++) {
        if (strcasecmp(end + strspn(end, " "), units[i].name) != 0) {
            continue;
        }
        const bool in_steps = units[i].seconds == 0;
        *duration = (Duration){in_steps ? amount : amount * units[i].seconds, in_steps};
        if (duration->amount > AMOUNT_MAX) {
            return refuse(error, "%s must be at most 1000000000 seconds or steps, not %.60s", what,
                          text);
        }
        return !in_steps || amount == (double)(uint64_t)amount ||
               refuse(error, "%s must be a whole number of steps, not %.60s", what, text);
    }
    return refuse(error, "%s must be a time such as 90, 90s, 1.5m, 2h or 2700steps, not '%.60s'",
                  what, text);
}

bool duration_is_in_years(const char *text) {
    const size_t digits = strspn(text, "0123456789.");
    const char *unit = text + digits + strspn(text + digits, " ");
    return digits > 0 && (strcasecmp(unit, "year") == 0 || strcasecmp(unit, "years") == 0);
}

bool duration_parse_years(const char *text, const char *what, double year, Duration *duration,
                          Error *error) {
    char *end = NULL;
    const double seconds = strtod(text, &end) * year;
    if (!duration_is_in_years(text) || !strchr(" yY", *end)) {
        return duration_parse(text, what, duration, error);
    }
    if (year == 0) {
        return refuse(error, "%s is in years, but this world has no seasons; set season.length",
                      what);
    }
    *duration = (Duration){.amount = seconds};
    return seconds <= AMOUNT_MAX ||
           refuse(error, "%s must be at most 1000000000 seconds, not %.60s", what, text);
}

double duration_seconds(Duration duration, uint32_t steps_per_second) {
    return duration.amount / (duration.in_steps ? steps_per_second : 1);
}

uint64_t duration_steps(Duration duration, uint32_t steps_per_second) {
    return (uint64_t)(duration.amount * (duration.in_steps ? 1 : steps_per_second) + 0.5);
}

NumberText clock_text(double seconds) {
    const unsigned long long whole = (unsigned long long)seconds;
    NumberText clock;
    if (whole < 3600) {
        print_to(clock.text, sizeof clock.text, "%llu:%02llu", whole / 60, whole % 60);
    } else {
        print_to(clock.text, sizeof clock.text, "%llu:%02llu:%02llu", whole / 3600, whole / 60 % 60,
                 whole % 60);
    }
    return clock;
}
