#include "play/session/timeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEYFRAME_MEMORY_MIN = 192 << 10,
    KEYFRAME_MEMORY_MAX = 6 << 20,
    SAVED_SHARE = 5, /* a save gets one in this many of the bytes above the minimum */
    JOURNAL_MEMORY = 128 << 10,
    FEWEST_KEYFRAMES = 3, /* kept whatever their size */
    MEMO_OVERHEAD = sizeof(Memo) + 16,
};

static uint8_t *memos_add(Memos *memos, uint64_t step, size_t size) {
    memos->memos = reallocate(memos->memos, memos->count + 1, sizeof(Memo));
    memos->memos[memos->count] = (Memo){step, allocate(size + 1, 1), (uint32_t)size};
    memos->memory += size + MEMO_OVERHEAD;
    return memos->memos[memos->count++].bytes;
}

static void memos_drop(Memos *memos, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++) {
        memos->memory -= memos->memos[i].size + MEMO_OVERHEAD;
        free(memos->memos[i].bytes);
    }
    if (end > first) {
        memmove(memos->memos + first, memos->memos + end, (memos->count - end) * sizeof(Memo));
        memos->count -= end - first;
    }
}

static uint32_t count_before(const Memos *memos, uint64_t step) {
    uint32_t count = 0;
    while (count < memos->count && memos->memos[count].step < step) {
        count++;
    }
    return count;
}

void timeline_clear(Timeline *timeline) {
    memos_drop(&timeline->keyframes, 0, timeline->keyframes.count);
    memos_drop(&timeline->journal, 0, timeline->journal.count);
    free(timeline->keyframes.memos);
    free(timeline->journal.memos);
    *timeline = (Timeline){0};
}

/* The one whose loss leaves the smallest gap for its age. */
static uint32_t least_missed(const Memos *keyframes) {
    const Memo *memos = keyframes->memos;
    const uint64_t now = memos[keyframes->count - 1].step;
    uint32_t chosen = 1;
    double least = HUGE_VAL;
    for (uint32_t i = 1; i + 1 < keyframes->count; i++) {
        const double loss =
            (double)(memos[i + 1].step - memos[i - 1].step) / (double)(now - memos[i].step + 1);
        chosen = loss < least ? i : chosen;
        least = MIN(least, loss);
    }
    return chosen;
}

/* A larger world is slower to replay, so it gets a keyframe for each KiB of one. */
static size_t keyframe_budget(const Memos *keyframes) {
    const uint64_t size = keyframes->memos[keyframes->count - 1].size;
    return (size_t)CLAMP(size * size / 1024, KEYFRAME_MEMORY_MIN, KEYFRAME_MEMORY_MAX);
}

void timeline_add_keyframe(Timeline *timeline, uint64_t step, const uint8_t *bytes, size_t size) {
    Memos *keyframes = &timeline->keyframes;
    memcpy(memos_add(keyframes, step, size), bytes, size);
    while (keyframes->memory > keyframe_budget(keyframes) && keyframes->count > FEWEST_KEYFRAMES) {
        const uint32_t chosen = least_missed(keyframes);
        memos_drop(keyframes, chosen, chosen + 1);
    }
}

void timeline_add_action(Timeline *timeline, uint64_t step, const char *line) {
    Memos *journal = &timeline->journal;
    Memos *keyframes = &timeline->keyframes;
    if (keyframes->count > 0) {
        memcpy(memos_add(journal, step, strlen(line)), line, strlen(line));
    }
    while (journal->memory > JOURNAL_MEMORY && keyframes->count > 0) {
        memos_drop(keyframes, 0, 1);
        const uint64_t earliest = keyframes->count ? keyframes->memos[0].step : UINT64_MAX;
        memos_drop(journal, 0, count_before(journal, earliest));
    }
}

const Memo *timeline_keyframe(const Timeline *timeline, uint64_t step) {
    const Memos *keyframes = &timeline->keyframes;
    const uint32_t count = count_before(keyframes, step + 1);
    return keyframes->count ? &keyframes->memos[MAX(count, 1) - 1] : NULL;
}

void timeline_cut(Timeline *timeline, uint64_t step) {
    Memos *keyframes = &timeline->keyframes;
    Memos *journal = &timeline->journal;
    memos_drop(keyframes, count_before(keyframes, step + 1), keyframes->count);
    memos_drop(journal, count_before(journal, step + 1), journal->count);
}

static void transfer_memos(Memos *memos, uint64_t now, Codec *codec) {
    const bool reading = codec->mode == CODEC_READ;
    uint32_t count = memos->count;
    uint64_t last_step = 0;
    codec_count(codec, &count, JOURNAL_MEMORY / MEMO_OVERHEAD, 2);
    for (uint32_t i = 0; i < count && !codec->broken; i++) {
        Memo memo = reading ? (Memo){0} : memos->memos[i];
        codec_u64(codec, &memo.step, now);
        codec_count(codec, &memo.size, UINT32_MAX, 1);
        codec_require(codec, memo.step >= last_step);
        codec_bytes(codec, reading ? memos_add(memos, memo.step, memo.size) : memo.bytes,
                    memo.size);
        last_step = memo.step;
    }
}

/* They share their bytes with the timeline; the caller frees only the list. */
static Memos keyframes_to_save(const Timeline *timeline, uint64_t step) {
    const Memos *all = &timeline->keyframes;
    const uint32_t second = (uint32_t)(timeline_keyframe(timeline, step) - all->memos);
    const size_t spare = (keyframe_budget(all) - KEYFRAME_MEMORY_MIN) / SAVED_SHARE;
    const size_t most = 1 + spare / MAX(all->memos[all->count - 1].size, 1);
    Memo *list = allocate(all->count, sizeof(Memo));
    Memos later = {list + (second > 0), all->count - second, 0};
    list[0] = all->memos[0];
    memcpy(later.memos, all->memos + second, later.count * sizeof(Memo));
    while (later.count > most) {
        const uint32_t chosen = least_missed(&later);
        memmove(later.memos + chosen, later.memos + chosen + 1,
                (--later.count - chosen) * sizeof(Memo));
    }
    return (Memos){list, later.count + (second > 0), 0};
}

void timeline_transfer(Timeline *timeline, uint64_t step, uint64_t now, Codec *codec) {
    if (timeline->keyframes.count > 0) {
        Memos saved = keyframes_to_save(timeline, step);
        transfer_memos(&saved, now, codec);
        free(saved.memos);
    } else {
        transfer_memos(&timeline->keyframes, now, codec);
    }
    transfer_memos(&timeline->journal, now, codec);
}
