/* Putting the items of a list in order, each by a number of its own. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include "base/base.h"

typedef struct {
    uint64_t value;
    uint32_t index;
} SortKey;

/* Lowest value first. Unlike qsort, it never allocates. */
void sort_by_key(SortKey *keys, uint32_t count);

#endif
