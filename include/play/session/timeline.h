/* What it takes to reach any earlier step of a run again, in bounded memory: a few whole states,
 * and every action since the first of them. */
#ifndef PLAY_SESSION_TIMELINE_H
#define PLAY_SESSION_TIMELINE_H

#include "base/codec.h"

typedef struct {
    uint64_t step;
    uint8_t *bytes; /* followed by a NUL */
    uint32_t size;
    uint32_t version; /* of the format that the bytes are in */
} TimelineEntry;

/* In the order of their steps. */
typedef struct {
    TimelineEntry *entries;
    uint32_t count;
    size_t memory;
} TimelineEntries;

typedef struct {
    TimelineEntries keyframes; /* each the state before any action at its step */
    TimelineEntries journal;   /* actions, as note_in_journal() writes them */
    size_t most_memory;        /* for keyframes; 0 leaves it to their size */
} Timeline;

void timeline_clear(Timeline *timeline);

/* When memory is short, keyframes thin out with age, and then the first gives way to the second. */
void timeline_add_keyframe(Timeline *timeline, uint64_t step, const uint8_t *bytes, size_t size);
void timeline_add_action(Timeline *timeline, uint64_t step, const void *bytes, size_t size);

/* The last keyframe at or before `step`, or failing that the first. NULL if there is none. */
const TimelineEntry *timeline_keyframe(const Timeline *timeline, uint64_t step);

/* Forgets all that came after `step`. */
void timeline_cut(Timeline *timeline, uint64_t step);

/* Of the keyframes, the first and the one for `step` are written, and in a large world some later
 * ones. Nothing that is read may be later than `now`. */
void timeline_transfer(Timeline *timeline, uint64_t step, uint64_t now, Codec *codec);

#endif
