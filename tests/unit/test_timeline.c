/* The past that is kept for rewinding: bounded, finest near the present, and always exact. */
#include "support/scratch.h"
#include "support/sessions.h"

#include <stdlib.h>

enum { BUDGET = 320 << 10, KEYFRAME = 10000 };

static size_t bytes_in(const TimelineEntries *entries) {
    size_t bytes = 0;
    for (uint32_t i = 0; i < entries->count; i++) {
        bytes += sizeof(TimelineEntry) + entries->entries[i].size;
    }
    return bytes;
}

static size_t bytes_of(const Timeline *timeline) {
    return bytes_in(&timeline->keyframes) + bytes_in(&timeline->journal);
}

static void keyframes_thin_with_age_and_the_first_stays(void **state) {
    (void)state;
    static const uint8_t bytes[KEYFRAME];
    const uint64_t now = 36000;
    Timeline timeline = {0};
    for (uint64_t step = 0; step <= now; step += 10) {
        timeline_add_keyframe(&timeline, step, bytes, sizeof bytes);
        assert_in_range(bytes_of(&timeline), KEYFRAME, BUDGET);
    }
    assert_int_equal(timeline_keyframe(&timeline, 0)->step, 0);
    /* Going back never means taking many more steps again than were gone back. */
    for (uint64_t back = 0; back <= now; back++) {
        assert_in_range(now - back - timeline_keyframe(&timeline, now - back)->step, 0, back + 10);
    }
    timeline_clear(&timeline);
}

static void three_keyframes_are_kept_whatever_their_size(void **state) {
    (void)state;
    static uint8_t bytes[3 << 20];
    Timeline timeline = {0};
    for (uint64_t step = 0; step <= 9; step++) {
        timeline_add_keyframe(&timeline, step, bytes, sizeof bytes);
    }
    assert_int_equal(timeline.keyframes.count, 3);
    assert_int_equal(timeline_keyframe(&timeline, 0)->step, 0);
    assert_int_equal(timeline_keyframe(&timeline, 9)->step, 9);
    timeline_clear(&timeline);
}

/* 70 kB is a murmuration. Its save keeps some of its later keyframes too. */
static void a_large_world_keeps_keyframes_close_together(void **state) {
    (void)state;
    static const uint8_t bytes[70000];
    Timeline timeline = {0};
    Timeline loaded = {0};
    for (uint64_t second = 0; second <= 170; second++) {
        timeline_add_keyframe(&timeline, second, bytes, sizeof bytes);
    }
    assert_in_range(bytes_of(&timeline), 1, 6 << 20);
    Codec writer = codec_writer();
    timeline_transfer(&timeline, 0, 170, &writer);
    assert_in_range(writer.at, 1, 5 << 18);
    Codec reader = codec_reader(writer.output, writer.at, SAVE_VERSION);
    timeline_transfer(&loaded, 0, 170, &reader);
    for (uint64_t back = 0; back <= 170; back++) {
        assert_in_range(170 - back - timeline_keyframe(&timeline, 170 - back)->step, 0, back / 8);
        assert_in_range(170 - back - timeline_keyframe(&loaded, 170 - back)->step, 0, back + 1);
    }
    free(writer.output);
    timeline_clear(&timeline);
    timeline_clear(&loaded);
}

static void a_cut_keeps_what_was_done_at_its_step(void **state) {
    (void)state;
    Timeline timeline = {0};
    for (uint64_t step = 0; step < 5; step++) {
        timeline_add_keyframe(&timeline, step, (const uint8_t *)"k", 1);
        timeline_add_action(&timeline, step, "feed", 4);
    }
    timeline_cut(&timeline, 2);
    assert_int_equal(timeline_keyframe(&timeline, 4)->step, 2);
    assert_int_equal(timeline.journal.count, 3);
    timeline_clear(&timeline);
}

/* A brush that is dragged without a rest, at 30 cells a second. */
static void a_full_journal_shortens_the_past_but_keeps_it_exact(void **state) {
    (void)state;
    enum { STEPS = 3000 };
    static uint64_t hashes[STEPS + 1];
    Session session;
    open_scenario(&session, "triad", 1);
    for (uint32_t step = 1; step <= STEPS; step++) {
        session_step(&session);
        for (uint32_t i = 0; i < 3; i++) {
            obey(&session, "feed at %u.25,%u.75", step % 20, (step + i) % 11);
        }
        hashes[step] = world_hash(session.world);
        assert_in_range(bytes_of(&session.timeline), 1, BUDGET);
    }
    obey(&session, "rewind 1h");
    assert_in_range(session.world->step, 1, STEPS - 400);
    assert_int_equal(world_hash(session.world), hashes[session.world->step]);
    session_close(&session);
}

static void a_flood_of_actions_at_one_step_loses_only_the_past(void **state) {
    (void)state;
    Session session;
    open_scenario(&session, "triad", 1);
    obey(&session, "run 5steps");
    for (uint32_t i = 0; i < 6000; i++) {
        obey(&session, "feed at 1,1");
    }
    obey(&session, "rewind 1s");
    assert_int_equal(session.world->step, 5);
    obey(&session, "run 2steps");
    const uint64_t hash = world_hash(session.world);
    obey(&session, "run 3steps");
    obey(&session, "rewind 3steps");
    assert_int_equal(world_hash(session.world), hash);
    session_close(&session);
}

static void going_back_second_by_second_meets_every_state_again(void **state) {
    (void)state;
    enum { SECONDS = 25 };
    uint64_t hashes[SECONDS];
    Session session;
    open_scenario(&session, "ecosystem", 1);
    for (uint32_t second = 0; second < SECONDS; second++) {
        obey(&session, second % 5 ? "feed at 9,9" : "add predator");
        hashes[second] = world_hash(session.world);
        obey(&session, "run 1s");
    }
    for (uint32_t second = SECONDS; second-- > 0;) {
        obey(&session, "rewind 1s");
        assert_int_equal(world_hash(session.world), hashes[second]);
    }
    session_close(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keyframes_thin_with_age_and_the_first_stays),
        cmocka_unit_test(three_keyframes_are_kept_whatever_their_size),
        cmocka_unit_test(a_large_world_keeps_keyframes_close_together),
        cmocka_unit_test(a_cut_keeps_what_was_done_at_its_step),
        cmocka_unit_test(a_full_journal_shortens_the_past_but_keeps_it_exact),
        cmocka_unit_test(a_flood_of_actions_at_one_step_loses_only_the_past),
        cmocka_unit_test(going_back_second_by_second_meets_every_state_again),
    };
    return cmocka_run_group_tests_name("timeline", tests, NULL, NULL);
}
