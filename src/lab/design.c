#include "lab/design.h"

#include "formats/warning.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool refuse_size(Error *error) {
    return refuse(error, "a sweep may have at most 10 million runs");
}

/* Cuts `*rest` at the next `mark`, and returns what was before it. `*rest` is NULL after the last.
 */
static char *next_part(char **rest, const char *mark) {
    char *part = *rest;
    char *end = strstr(part, mark);
    *rest = end ? end + strlen(mark) : NULL;
    if (end) {
        *end = '\0';
    }
    return text_trim(part);
}

static bool read_value(const Setting *setting, const char *text, double *value, Error *error) {
    warn_of_thousands("", setting, text);
    return setting_parse(setting, text, value, error);
}

bool design_begin(Design *design, const Model *model, const char *seeds, Error *error) {
    static const Setting seed = {.name = "each end of A..B", WHOLE(0, 0, SEED_MAX, 0, NULL)};
    *design = (Design){.model = model, .combinations = 1};
    if (strpbrk(seeds, ",:") || (*seeds && strchr(seeds + 1, '-') && !strstr(seeds, ".."))) {
        return refuse(error, "expected a range such as 1..20, not '%.60s'", seeds);
    }
    char copy[2 * NAME_TEXT];
    print_to(copy, sizeof copy, "%s", seeds);
    char *rest = copy;
    const char *first = next_part(&rest, "..");
    double last = 0;
    if (!read_value(&seed, first, &design->first_seed, error) ||
        !read_value(&seed, rest ? text_trim(rest) : first, &last, error)) {
        return false;
    }
    if (last < design->first_seed) {
        return refuse(error, "the range %s runs backwards", seeds);
    }
    design->seeds = (uint32_t)MIN(last - design->first_seed + 1, RUNS_MAX + 1);
    return design->seeds <= RUNS_MAX || refuse_size(error);
}

void design_free(Design *design) {
    for (uint32_t i = 0; i < design->axis_count; i++) {
        free(design->axes[i].list);
    }
}

/* To fifteen digits, so that 0.1 + 2 × 0.1 is the 0.3 that a user would type. */
static double as_typed(double value) {
    char text[NUMBER_TEXT];
    print_to(text, sizeof text, "%.15g", value);
    return strtod(text, NULL);
}

static Value axis_value(const Axis *axis, uint32_t index) {
    return axis->list ? axis->list[index]
                      : (Value){.number = as_typed(axis->from + index * axis->step)};
}

/* "0,5,1,5" and "1,000" suggest a comma within a number. Returns whether it warned. */
static bool warn_of_last(const Axis *axis, const char *text) {
    const bool numeric = axis->setting->type < SETTING_CHOICE;
    const char *hint = numeric ? "; commas part the values, so write numbers like 0.5 or 1200" : "";
    const uint32_t last = axis->count - 1;
    for (uint32_t i = 0; i < last; i++) {
        if (value_equal(axis->list[i], axis->list[last])) {
            warn("--vary: %s has the value %s more than once%s", axis->setting->name,
                 value_text(axis->setting, axis->list[i]).text, hint);
            return true;
        }
    }
    const bool tail = last > 0 && *text == '0' && isdigit((unsigned char)text[1]);
    if (tail) {
        warn("--vary: %s has %.20s as a value of its own%s", axis->setting->name, text, hint);
    }
    return tail;
}

static bool read_list(Axis *axis, char *values, Error *error) {
    for (bool warned = false; values;) {
        const char *text = next_part(&values, ",");
        axis->list = reallocate(axis->list, axis->count + 1, sizeof(Value));
        if (!value_read(axis->setting, text, "", &axis->list[axis->count++], error)) {
            return false;
        }
        warn_of_thousands("--vary", axis->setting, text);
        warned = warned || warn_of_last(axis, text);
    }
    return true;
}

static bool read_range(Axis *axis, char *values, Error *error) {
    const Setting *setting = axis->setting;
    const char *from = next_part(&values, ":");
    const char *to = values ? next_part(&values, ":") : "";
    double last = 0;
    if (!values || strchr(values, ':') || setting->type == SETTING_CHOICE) {
        return refuse(error, "a range is three numbers, FROM:TO:STEP, such as 0:1:0.25");
    }
    if (!read_value(setting, from, &axis->from, error) || !read_value(setting, to, &last, error) ||
        !number_parse(text_trim(values), "the step", &axis->step, error)) {
        return false;
    }
    if (last < axis->from) {
        return refuse(error, "the range from %s to %s runs backwards", from, to);
    }
    if (axis->step <= 0 || (setting->type == SETTING_WHOLE && axis->step != floor(axis->step))) {
        return refuse(error, "the step must be %s above 0, not %s",
                      setting->type == SETTING_WHOLE ? "a whole number" : "a number", values);
    }
    warn_of_thousands("", setting, text_trim(values));
    if (axis->step < last * 1e-14) {
        return refuse(error, "the step %s is too small to tell the values apart", values);
    }
    const uint32_t nearest = (uint32_t)MIN(round((last - axis->from) / axis->step), RUNS_MAX + 1);
    axis->count = nearest + (axis_value(axis, nearest).number <= as_typed(last));
    return true;
}

static bool find_setting(const Design *design, const char *name, Axis *axis, Error *error) {
    Setup setup;
    setup_reset(&setup, design->model);
    axis->index = setup_find(&setup, name, error);
    if (axis->index == NONE) {
        return false;
    }
    axis->setting = setup_row(&setup, axis->index);
    if (axis->index == WORLD_SEED || axis->index >= design->model->settings.count) {
        return refuse(error,
                      axis->index == WORLD_SEED ? "%s is varied by --seeds"
                                                : "%s does not change a run",
                      axis->setting->name);
    }
    for (uint32_t i = 0; i < design->axis_count; i++) {
        if (design->axes[i].index == axis->index) {
            return refuse(error, "%s is varied twice", axis->setting->name);
        }
    }
    return true;
}

static bool add_axis(Design *design, char *text, Error *error) {
    Axis found = {0};
    char *values = text;
    const char *name = next_part(&values, "=");
    if (!values) {
        return refuse(error, "expected KEY=VALUES, such as food.regrow=10,20,40, not '%.60s'",
                      name);
    }
    if (!find_setting(design, name, &found, error)) {
        return false;
    }
    Axis *axis = &design->axes[design->axis_count++];
    *axis = found;
    const bool range =
        !setting_is_text(axis->setting) && (strchr(values, ':') || strstr(values, ".."));
    if (!(range ? read_range : read_list)(axis, values, error)) {
        return false;
    }
    if ((double)design->seeds * design->combinations * axis->count > RUNS_MAX) {
        return refuse_size(error);
    }
    design->combinations *= axis->count;
    return true;
}

bool design_vary(Design *design, const char *text, Error *error) {
    char *copy = duplicate(text);
    const bool added = add_axis(design, copy, error);
    free(copy);
    return added;
}

Value design_value(const Design *design, uint32_t combination, uint32_t axis) {
    for (uint32_t later = axis + 1; later < design->axis_count; later++) {
        combination /= design->axes[later].count;
    }
    return axis_value(&design->axes[axis], combination % design->axes[axis].count);
}

bool shard_parse(const char *text, uint32_t count, Span *span, Error *error) {
    Setting number = {.name = "N in I/N", WHOLE(0, 1, RUNS_MAX, 0, NULL)};
    char copy[2 * NAME_TEXT];
    print_to(copy, sizeof copy, "%s", text);
    char *rest = copy;
    const char *first = next_part(&rest, "/");
    double which = 0;
    double shards = 0;
    if (!rest) {
        return refuse(error, "expected I/N, such as 2/8, not '%s'", copy);
    }
    if (!setting_parse(&number, text_trim(rest), &shards, error)) {
        return false;
    }
    number.name = "I in I/N";
    number.max = shards;
    if (!setting_parse(&number, first, &which, error)) {
        return false;
    }
    *span = (Span){(uint32_t)(count * ((uint64_t)which - 1) / (uint64_t)shards),
                   (uint32_t)(count * (uint64_t)which / (uint64_t)shards)};
    return true;
}
