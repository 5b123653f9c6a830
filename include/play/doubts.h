/* What may make a run's result misleading, gathered so that many runs can give one warning. */
#ifndef PLAY_DOUBTS_H
#define PLAY_DOUBTS_H

#include "sim/world.h"

enum { DOUBTS_MAX = 12 };

/* A kind and a subject, which is a line, a species or a setting, identify a doubt. */
typedef enum {
    DOUBT_NUMBER,
    DOUBT_UNTIL,
    DOUBT_REMOVAL, /* up to here, they are about a line of the script */
    DOUBT_CEILING,
    DOUBT_WAITING,
    DOUBT_FAULT,
    DOUBT_CAP
} DoubtKind;

typedef struct {
    DoubtKind kind;
    uint32_t subject;
    uint32_t line; /* of the script; 0 for none */
    uint32_t first_run, runs;
    char text[320];
} Doubt;

/* Start from a zeroed one. The last place is kept for DOUBT_CAP, so that no script crowds it out.
 */
typedef struct {
    Doubt list[DOUBTS_MAX];
    uint32_t count;
} Doubts;

/* Returns the like of `doubt` that the list then holds, or NULL if there is no room. */
Doubt *doubts_add(Doubts *doubts, const Doubt *doubt);

/* Adds one run's doubts to those of a sweep. */
void doubts_merge(Doubts *all, const Doubts *own, uint32_t run);

void doubt_warn(const Doubt *doubt, const char *script);

/* How long each species has been at its cap or its crowding limit. Start from a zeroed one; the
 * owner frees `marks.bytes`. It is no part of a session, as saves have no place for it. */
typedef struct {
    bool rewinds; /* so `marks` is kept: two bytes for each step, with a bit for each species */
    Buffer marks;
    uint64_t next_step, steps, capped[SPECIES_MAX];
} CapCount;

/* Just before each step, and at the end. */
void caps_count(CapCount *caps, const World *world);

/* Before a restart or a load. */
void caps_reset(CapCount *caps);

/* "prey were at prey.cap for 33% of the steps"; empty if no species was. */
RangeText caps_text(const CapCount *caps, const World *world);

#endif
