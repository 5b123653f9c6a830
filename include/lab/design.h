/* The design of a sweep: every combination of the varied settings, with every seed. */
#ifndef LAB_DESIGN_H
#define LAB_DESIGN_H

#include "play/setup/setup.h"

enum { RUNS_MAX = 10000000 };

/* One varied setting: a list of values, a column of a file, or a range. */
typedef struct {
    const Setting *setting;
    uint32_t index;  /* among the model's settings */
    Value *list;     /* both are NULL for a range */
    double *numbers; /* in place of a list, which takes far more room */
    double from, step;
    const char *rule; /* what `on` stands for; NULL unless the setting is a rule */
    uint32_t count;
    bool follows;    /* the axis before it, as a later column of the same file */
    char *file;      /* for a file's first column; otherwise NULL */
    uint32_t *lines; /* of each value in that file */
} Axis;

typedef struct {
    double first, last;
    uint32_t before; /* the seeds of the earlier ranges */
} SeedRange;

/* Runs count from 0 here. The seed changes fastest, and the first axis slowest. */
typedef struct {
    const Model *model;
    const Settings *given; /* before anything is varied; may be NULL */
    Axis axes[SETTINGS_MAX];
    uint32_t axis_count;
    SeedRange *ranges;
    uint32_t range_count;
    uint32_t seeds, combinations;
} Design;

/* `seeds` is a list of numbers and ranges: "3,7,11..20". Call design_free() either way. */
bool design_begin(Design *design, const Model *model, const char *seeds, Error *error);
void design_free(Design *design);

/* "KEY=a,b,c" or "KEY=from:to:step". */
bool design_vary(Design *design, const char *text, Error *error);

/* A table with settings for its header, and a combination of them in each row. */
bool design_load(Design *design, const char *path, Error *error);

/* For those two: an axis without values, or NULL; and `count` times as many combinations. */
Axis *design_add_axis(Design *design, const char *name, Error *error);
bool design_multiply(Design *design, uint32_t count, Error *error);

/* A value as a user writes it, and as a table shows it. `folder` is as for value_read(). */
bool axis_read(const Axis *axis, const char *text, const char *folder, Value *value, Error *error);
ValueText axis_shown(const Axis *axis, Value value);

/* Whether a year may take longer in some runs than in others. */
bool design_varies_year(const Design *design);

double design_seed(const Design *design, uint32_t run);
Value design_value(const Design *design, uint32_t combination, uint32_t axis);
Value axis_value(const Axis *axis, uint32_t index);

/* The option that gave it, without the dashes. */
static inline const char *axis_option(const Axis *axis) {
    return axis->file || axis->follows ? "design" : "vary";
}

/* Puts the combination's line in each file before a message. It is false, like refuse(). */
bool design_blame(const Design *design, uint32_t combination, Error *error);

typedef struct {
    uint32_t first, end;
} Span;

/* "I/N": the Ith of N stretches, as even as can be, of `count` things. */
bool shard_parse(const char *text, uint32_t count, Span *span, Error *error);

#endif
