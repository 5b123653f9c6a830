#include "play/timeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEYFRAME_MEMORY = 192 << 10,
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

void timeline_add_keyframe(Timeline *timeline, uint64_t step, const uint8_t *bytes, size_t size) {
    Memos *keyframes = &timeline->keyframes;
    memcpy(memos_add(keyframes, step, size), bytes, size);
    while (keyframes->memory > KEYFRAME_MEMORY && keyframes->count > FEWEST_KEYFRAMES) {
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

void timeline_transfer(Timeline *timeline, uint64_t step, uint64_t now, Codec *codec) {
    if (timeline->keyframes.count > 0) {
        const Memo *second = timeline_keyframe(timeline, step);
        Memo both[] = {timeline->keyframes.memos[0], *second};
        transfer_memos(&(Memos){both, second == timeline->keyframes.memos ? 1 : 2, 0}, now, codec);
    } else {
        transfer_memos(&timeline->keyframes, now, codec);
    }
    transfer_memos(&timeline->journal, now, codec);
}
