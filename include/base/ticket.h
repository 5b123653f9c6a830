/* Putting the items of a list in order, each by a number of its own. */
#ifndef BASE_TICKET_H
#define BASE_TICKET_H

#include "base/base.h"

typedef struct {
    uint64_t lot;
    uint32_t index;
} Ticket;

/* Lowest lot first. Unlike qsort, it never allocates. */
void tickets_sort(Ticket *tickets, uint32_t count);

#endif
