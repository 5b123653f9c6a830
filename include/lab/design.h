/* The design of a sweep: every combination of the varied settings, with every seed. */
#ifndef LAB_DESIGN_H
#define LAB_DESIGN_H

#include "play/setup/setup.h"

enum { RUNS_MAX = 10000000 };

/* One varied setting: a list of values, or a range. */
typedef struct {
    const Setting *setting;
    uint32_t index; /* among the model's settings */
    Value *list;    /* NULL for a range */
    double from, step;
    uint32_t count;
} Axis;

/* Runs count from 0 here. The seed changes fastest, and the first axis slowest. */
typedef struct {
    const Model *model;
    Axis axes[SETTINGS_MAX];
    uint32_t axis_count;
    double first_seed;
    uint32_t seeds, combinations;
} Design;

/* `seeds` is "A..B" or one number. Call design_free() either way. */
bool design_begin(Design *design, const Model *model, const char *seeds, Error *error);
void design_free(Design *design);

/* "KEY=a,b,c" or "KEY=from:to:step". */
bool design_vary(Design *design, const char *text, Error *error);

Value design_value(const Design *design, uint32_t combination, uint32_t axis);

typedef struct {
    uint32_t first, end;
} Span;

/* "I/N": the Ith of N stretches, as even as can be, of `count` things. */
bool shard_parse(const char *text, uint32_t count, Span *span, Error *error);

#endif
