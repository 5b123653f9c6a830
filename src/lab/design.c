#include "lab/design.h"

#include "formats/warning.h"
#include "formula/machine.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

/* The 000 of "1,000". */
static bool is_tail(const char *text) {
    return *text == '0' && isdigit((unsigned char)text[1]);
}

static bool read_seeds(SeedRange *range, char *text, Error *error) {
    static const Setting seed = {.name = "each seed", WHOLE(0, 0, SEED_MAX, 0, NULL)};
    if (strchr(text, ':') || (*text && strchr(text + 1, '-') && !strstr(text, ".."))) {
        return refuse(error, "expected a range such as 1..20, not '%.60s'", text);
    }
    const char *first = next_part(&text, "..");
    const char *last = text ? text_trim(text) : first;
    return read_value(&seed, first, &range->first, error) &&
           read_value(&seed, last, &range->last, error) &&
           (range->first <= range->last ||
            refuse(error, "the range %s..%s runs backwards", first, last));
}

/* A seed that came twice would count as two independent runs. */
static bool add_seeds(Design *design, char *text, Error *error) {
    SeedRange range = {.before = design->seeds};
    if (design->range_count > 0 && is_tail(text)) {
        warn("--seeds: %.20s is a seed of its own; commas part the seeds", text);
    }
    if (!read_seeds(&range, text, error)) {
        return false;
    }
    for (uint32_t i = 0; i < design->range_count; i++) {
        const double shared = MAX(range.first, design->ranges[i].first);
        if (shared <= MIN(range.last, design->ranges[i].last)) {
            return refuse(error, "the seed %.0f is given twice", shared);
        }
    }
    design->ranges = reallocate(design->ranges, design->range_count + 1, sizeof range);
    design->ranges[design->range_count++] = range;
    design->seeds += (uint32_t)MIN(range.last - range.first + 1, RUNS_MAX + 1);
    return design->seeds <= RUNS_MAX || refuse_size(error);
}

bool design_begin(Design *design, const Model *model, const char *seeds, Error *error) {
    *design = (Design){.model = model, .combinations = 1};
    char *copy = duplicate(seeds);
    bool read = true;
    for (char *rest = copy; read && rest;) {
        read = add_seeds(design, next_part(&rest, ","), error);
    }
    free(copy);
    return read;
}

void design_free(Design *design) {
    for (Axis *axis = design->axes; axis < design->axes + design->axis_count; axis++) {
        free(axis->list);
        free(axis->numbers);
        free(axis->file);
        free(axis->lines);
    }
    free(design->ranges);
}

double design_seed(const Design *design, uint32_t run) {
    const uint32_t index = run % design->seeds;
    const SeedRange *range = &design->ranges[design->range_count - 1];
    while (range->before > index) {
        range--;
    }
    return range->first + (index - range->before);
}

/* To fifteen digits, so that 0.1 + 2 × 0.1 is the 0.3 that a user would type. */
static double as_typed(double value) {
    char text[NUMBER_TEXT];
    print_to(text, sizeof text, "%.15g", value);
    return strtod(text, NULL);
}

Value axis_value(const Axis *axis, uint32_t index) {
    if (axis->list) {
        return axis->list[index];
    }
    Value value = {.number = axis->numbers ? axis->numbers[index]
                                           : as_typed(axis->from + index * axis->step)};
    if (setting_is_text(axis->setting)) { /* a formula that is only a number */
        print_to(value.text, sizeof value.text, "%s", number_text(value.number).text);
        value.number = 0;
    }
    return value;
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
    const bool tail = last > 0 && is_tail(text);
    if (tail) {
        warn("--vary: %s has %.20s as a value of its own%s", axis->setting->name, text, hint);
    }
    return tail;
}

/* As next_part(), at a comma outside brackets and quotes. */
static char *next_value(char **rest) {
    char *part = *rest;
    char *at = part;
    bool quoted = false;
    for (int32_t depth = 0; *at && (*at != ',' || depth > 0 || quoted); at++) {
        quoted ^= *at == '"';
        depth += quoted ? 0 : (*at == '(') - (*at == ')');
    }
    *rest = *at ? at + 1 : NULL;
    *at = '\0';
    return text_trim(part);
}

/* A rule may stand in brackets, which keep its actions together, and `on` leaves it as it is. */
bool axis_read(const Axis *axis, const char *text, const char *folder, Value *value, Error *error) {
    char bare[TEXT_LINE_MAX];
    const size_t length = strlen(text);
    if (axis->rule && strcasecmp(text, "on") == 0) {
        text = axis->rule;
    } else if (axis->rule && *text == '(' && text[length - 1] == ')') {
        print_to(bare, sizeof bare, "%.*s", (int)length - 2, text + 1);
        text = text_trim(bare);
    }
    return value_read(axis->setting, text, folder, value, error);
}

ValueText axis_shown(const Axis *axis, Value value) {
    const bool kept =
        axis->rule && strcmp(value.text, axis->rule) == 0 && strcasecmp(axis->rule, "off") != 0;
    return kept ? (ValueText){"on"} : value_text(axis->setting, value);
}

static bool read_list(Axis *axis, char *values, Error *error) {
    for (bool warned = false; values;) {
        const char *text = next_value(&values);
        axis->list = reallocate(axis->list, axis->count + 1, sizeof(Value));
        if (!axis_read(axis, text, "", &axis->list[axis->count++], error)) {
            return false;
        }
        warn_of_thousands("--vary", axis->setting, text);
        warned = warned || warn_of_last(axis, text);
    }
    return true;
}

static bool read_range(Axis *axis, char *values, Error *error) {
    const Setting any = {.name = axis->setting->name, REAL(0, -NUMBER_MAX, NUMBER_MAX, 0, NULL)};
    const Setting *setting = setting_is_text(axis->setting) ? &any : axis->setting;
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
    axis->count = nearest + (as_typed(axis->from + nearest * axis->step) <= as_typed(last));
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
    const uint32_t statement = axis->setting->statement;
    if (statement && design->model->declaration.statements[statement - 1].type == STATEMENT_RULE) {
        axis->rule = design->given ? settings_text(design->given, axis->index) : "off";
    }
    for (uint32_t i = 0; i < design->axis_count; i++) {
        if (design->axes[i].index == axis->index) {
            return refuse(error, "%s is varied twice", axis->setting->name);
        }
    }
    return true;
}

Axis *design_add_axis(Design *design, const char *name, Error *error) {
    Axis found = {0};
    if (!find_setting(design, name, &found, error)) {
        return NULL;
    }
    design->axes[design->axis_count] = found;
    return &design->axes[design->axis_count++];
}

bool design_multiply(Design *design, uint32_t count, Error *error) {
    if ((double)design->seeds * design->combinations * count > RUNS_MAX) {
        return refuse_size(error);
    }
    design->combinations *= count;
    return true;
}

static bool add_axis(Design *design, char *text, Error *error) {
    char *values = text;
    const char *name = next_part(&values, "=");
    if (!values) {
        return refuse(error, "expected KEY=VALUES, such as food.regrow=10,20,40, not '%.60s'",
                      name);
    }
    Axis *axis = design_add_axis(design, name, error);
    if (!axis) {
        return false;
    }
    const bool numeric =
        !setting_is_text(axis->setting) || (axis->setting->statement && !axis->rule);
    const bool range = numeric && (strchr(values, ':') || strstr(values, ".."));
    return (range ? read_range : read_list)(axis, values, error) &&
           design_multiply(design, axis->count, error);
}

bool design_vary(Design *design, const char *text, Error *error) {
    char *copy = duplicate(text);
    const bool added = add_axis(design, copy, error);
    free(copy);
    return added;
}

static uint32_t index_on(const Design *design, uint32_t combination, uint32_t axis) {
    for (uint32_t later = axis + 1; later < design->axis_count; later++) {
        combination /= design->axes[later].follows ? 1 : design->axes[later].count;
    }
    return combination % design->axes[axis].count;
}

Value design_value(const Design *design, uint32_t combination, uint32_t axis) {
    return axis_value(&design->axes[axis], index_on(design, combination, axis));
}

bool design_varies_year(const Design *design) {
    const Model *model = design->model;
    if (!model->year || !design->given) {
        return false;
    }
    for (uint32_t combination = 0; combination < design->combinations; combination++) {
        Settings settings = *design->given;
        for (uint32_t i = 0; i < design->axis_count; i++) {
            settings_put(&model->settings, &settings, design->axes[i].index,
                         design_value(design, combination, i));
        }
        model_resolve(model, &settings, false);
        if (settings.values[model->year] != design->given->values[model->year]) {
            return true;
        }
    }
    return false;
}

bool design_blame(const Design *design, uint32_t combination, Error *error) {
    for (uint32_t i = design->axis_count; i-- > 0;) {
        const Axis *axis = &design->axes[i];
        if (axis->file) {
            error_prefix(error, "%s:%u: ", axis->file,
                         axis->lines[index_on(design, combination, i)]);
        }
    }
    return false;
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
