/* History in bounded memory. Each row here holds its own step, and that step negated. */
#include "stats/track.h"
#include "support/scratch.h"

enum { CAPACITY = 16, STRIDE = 3, STEPS = 5000 };

static void record(Track *track, uint64_t step) {
    double *row = track_record(track, step);
    if (row) {
        row[0] = (double)step;
        row[1] = -(double)step;
    }
}

static void assert_ends_at(const Track *track, uint64_t step) {
    assert_in_range(track->count, 1, CAPACITY);
    assert_in_range(step - track_step(track, track->count - 1), 0, track->stride - 1);
    for (uint32_t i = 0; i < track->count; i++) {
        assert_int_equal(track_row(track, i)[0], track_step(track, i));
        assert_int_equal(-track_row(track, i)[1], track_step(track, i));
    }
}

static void a_sliding_track_keeps_the_latest_rows(void **state) {
    (void)state;
    Track track = track_make(TRACK_SLIDES, 2, CAPACITY, STRIDE);
    for (uint64_t step = 0; step < STEPS; step++) {
        record(&track, step);
        assert_ends_at(&track, step);
        assert_int_equal(track.stride, STRIDE);
        assert_true(track.count >= MIN(step / STRIDE + 1, CAPACITY * 3 / 4));
    }
    track_free(&track);
}

static void a_thinning_track_spans_the_whole_run(void **state) {
    (void)state;
    Track track = track_make(TRACK_THINS, 2, CAPACITY, STRIDE);
    const double *rows = track.rows;
    for (uint64_t step = 0; step < STEPS; step++) {
        record(&track, step);
        assert_ends_at(&track, step);
        assert_int_equal(track_step(&track, 0), 0);
        assert_true(track.count >= MIN(step / STRIDE + 1, CAPACITY / 2));
    }
    assert_int_equal(track.stride, 384); /* the first 3 x 2^n for which 16 rows span 5000 steps */
    assert_ptr_equal(track.rows, rows);
    track_free(&track);
}

static void going_back_drops_the_later_rows(void **state) {
    (void)state;
    Track track = track_make(TRACK_SLIDES, 2, CAPACITY, STRIDE);
    for (uint64_t step = 0; step <= 30; step++) {
        record(&track, step);
    }
    record(&track, 30);
    assert_int_equal(track.count, 11);
    record(&track, 10);
    assert_int_equal(track.count, 4);
    record(&track, 12);
    assert_ends_at(&track, 12);
    track_free(&track);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sliding_track_keeps_the_latest_rows),
        cmocka_unit_test(a_thinning_track_spans_the_whole_run),
        cmocka_unit_test(going_back_drops_the_later_rows),
    };
    return cmocka_run_group_tests_name("track", tests, NULL, NULL);
}
