#include "play/session/timeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEYFRAME_MEMORY_MIN = 192 << 10,
    KEYFRAME_MEMORY_MAX = 6 << 20,
    SAVED_SHARE = 5,            /* a save gets one in this many of the bytes above the minimum */
    JOURNAL_MEMORY = 128 << 10, /* some 2000 actions; beyond that, the oldest past is dropped */
    FEWEST_KEYFRAMES = 3,       /* kept whatever their size */
    ENTRY_OVERHEAD = sizeof(TimelineEntry) + 16,
};

static uint8_t *entries_add(TimelineEntries *entries, uint64_t step, size_t size) {
    entries->entries = reallocate(entries->entries, entries->count + 1, sizeof(TimelineEntry));
    entries->entries[entries->count] =
        (TimelineEntry){step, allocate(size + 1, 1), (uint32_t)size, SAVE_VERSION};
    entries->memory += size + ENTRY_OVERHEAD;
    return entries->entries[entries->count++].bytes;
}

static void entries_drop(TimelineEntries *entries, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++) {
        entries->memory -= entries->entries[i].size + ENTRY_OVERHEAD;
        free(entries->entries[i].bytes);
    }
    if (end > first) {
        memmove(entries->entries + first, entries->entries + end,
                (entries->count - end) * sizeof(TimelineEntry));
        entries->count -= end - first;
    }
}

static uint32_t count_before(const TimelineEntries *entries, uint64_t step) {
    uint32_t count = 0;
    while (count < entries->count && entries->entries[count].step < step) {
        count++;
    }
    return count;
}

void timeline_clear(Timeline *timeline) {
    entries_drop(&timeline->keyframes, 0, timeline->keyframes.count);
    entries_drop(&timeline->journal, 0, timeline->journal.count);
    free(timeline->keyframes.entries);
    free(timeline->journal.entries);
    *timeline = (Timeline){0};
}

/* The one whose loss leaves the smallest gap for its age. */
static uint32_t least_missed(const TimelineEntries *keyframes) {
    const TimelineEntry *entries = keyframes->entries;
    const uint64_t now = entries[keyframes->count - 1].step;
    uint32_t chosen = 1;
    double least = HUGE_VAL;
    for (uint32_t i = 1; i + 1 < keyframes->count; i++) {
        const double loss = (double)(entries[i + 1].step - entries[i - 1].step) /
                            (double)(now - entries[i].step + 1);
        chosen = loss < least ? i : chosen;
        least = MIN(least, loss);
    }
    return chosen;
}

/* A larger world is slower to replay, so it gets a keyframe for each KiB of one. */
static size_t keyframe_budget(const Timeline *timeline) {
    const uint64_t size = timeline->keyframes.entries[timeline->keyframes.count - 1].size;
    return (size_t)CLAMP(size * size / 1024, KEYFRAME_MEMORY_MIN,
                         timeline->most_memory ? timeline->most_memory : KEYFRAME_MEMORY_MAX);
}

void timeline_add_keyframe(Timeline *timeline, uint64_t step, const uint8_t *bytes, size_t size) {
    TimelineEntries *keyframes = &timeline->keyframes;
    memcpy(entries_add(keyframes, step, size), bytes, size);
    while (keyframes->memory > keyframe_budget(timeline) && keyframes->count > FEWEST_KEYFRAMES) {
        const uint32_t chosen = least_missed(keyframes);
        entries_drop(keyframes, chosen, chosen + 1);
    }
}

void timeline_add_action(Timeline *timeline, uint64_t step, const void *bytes, size_t size) {
    TimelineEntries *journal = &timeline->journal;
    TimelineEntries *keyframes = &timeline->keyframes;
    if (keyframes->count > 0) {
        memcpy(entries_add(journal, step, size), bytes, size);
    }
    while (journal->memory > JOURNAL_MEMORY && keyframes->count > 0) {
        entries_drop(keyframes, 0, 1);
        const uint64_t earliest = keyframes->count ? keyframes->entries[0].step : UINT64_MAX;
        entries_drop(journal, 0, count_before(journal, earliest));
    }
}

const TimelineEntry *timeline_keyframe(const Timeline *timeline, uint64_t step) {
    const TimelineEntries *keyframes = &timeline->keyframes;
    const uint32_t count = count_before(keyframes, step + 1);
    return keyframes->count ? &keyframes->entries[MAX(count, 1) - 1] : NULL;
}

void timeline_cut(Timeline *timeline, uint64_t step) {
    TimelineEntries *keyframes = &timeline->keyframes;
    TimelineEntries *journal = &timeline->journal;
    entries_drop(keyframes, count_before(keyframes, step + 1), keyframes->count);
    entries_drop(journal, count_before(journal, step + 1), journal->count);
}

static void transfer_entries(TimelineEntries *entries, uint64_t now, Codec *codec) {
    const bool reading = codec->mode == CODEC_READ;
    uint32_t count = entries->count;
    uint64_t last_step = 0;
    codec_count(codec, &count, JOURNAL_MEMORY / ENTRY_OVERHEAD, 2);
    for (uint32_t i = 0; i < count && !codec->broken; i++) {
        TimelineEntry entry = reading ? (TimelineEntry){.version = 1} : entries->entries[i];
        codec_u64(codec, &entry.step, now);
        codec_count(codec, &entry.size, UINT32_MAX, 1);
        if (codec->version > 1) {
            codec_u32(codec, &entry.version, SAVE_VERSION);
        }
        codec_require(codec, entry.step >= last_step && entry.version > 0);
        codec_bytes(codec, reading ? entries_add(entries, entry.step, entry.size) : entry.bytes,
                    entry.size);
        entries->entries[i].version = entry.version;
        last_step = entry.step;
    }
}

/* They share their bytes with the timeline; the caller frees only the list. */
static TimelineEntries keyframes_to_save(const Timeline *timeline, uint64_t step) {
    const TimelineEntries *all = &timeline->keyframes;
    const uint32_t second = (uint32_t)(timeline_keyframe(timeline, step) - all->entries);
    const size_t spare = (keyframe_budget(timeline) - KEYFRAME_MEMORY_MIN) / SAVED_SHARE;
    const size_t most = 1 + spare / MAX(all->entries[all->count - 1].size, 1);
    TimelineEntry *list = allocate(all->count, sizeof(TimelineEntry));
    TimelineEntries later = {list + (second > 0), all->count - second, 0};
    list[0] = all->entries[0];
    memcpy(later.entries, all->entries + second, later.count * sizeof(TimelineEntry));
    while (later.count > most) {
        const uint32_t chosen = least_missed(&later);
        memmove(later.entries + chosen, later.entries + chosen + 1,
                (--later.count - chosen) * sizeof(TimelineEntry));
    }
    return (TimelineEntries){list, later.count + (second > 0), 0};
}

void timeline_transfer(Timeline *timeline, uint64_t step, uint64_t now, Codec *codec) {
    if (timeline->keyframes.count > 0) {
        TimelineEntries saved = keyframes_to_save(timeline, step);
        transfer_entries(&saved, now, codec);
        free(saved.entries);
    } else {
        transfer_entries(&timeline->keyframes, now, codec);
    }
    transfer_entries(&timeline->journal, now, codec);
}
