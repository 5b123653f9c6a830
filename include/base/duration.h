/* Simulated time, as users write and read it. */
#ifndef BASE_DURATION_H
#define BASE_DURATION_H

#include "base/setting.h"

typedef struct {
    double amount;
    bool in_steps; /* or in seconds */
} Duration;

/* 90, 90s, 1.5m, 2h or 2700steps. `what` names it in the message. */
bool duration_parse(const char *text, const char *what, Duration *duration, Error *error);

/* The same, or `2 years`, where one takes `year` seconds. That is 0 without seasons. */
bool duration_parse_years(const char *text, const char *what, double year, Duration *duration,
                          Error *error);
bool duration_is_in_years(const char *text);

double duration_seconds(Duration duration, uint32_t steps_per_second);

/* To the nearest step. */
uint64_t duration_steps(Duration duration, uint32_t steps_per_second);

/* "2:14", or "1:02:14". */
NumberText clock_text(double seconds);

#endif
