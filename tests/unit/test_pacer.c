/* The pacer on simulated links. */
#include "term/pacer.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { FPS = 30, TICKS = 3000 /* in a second */, GREETING = 64 };

typedef struct {
    double rate, round_trip;
    size_t frame_size;

    Pacer pacer;
    int64_t tick;
    double busy_until;            /* when all that was sent will have left */
    double answers[PACKETS_KEPT]; /* when each will come */
    size_t unsent;                /* of the current frame */
    bool frame_due;
} Line;

typedef struct {
    double frames, bytes; /* in a second */
    double backlog;       /* the longest, in seconds */
} Outcome;

static double now_on(const Line *line) {
    return 100 + (double)line->tick / TICKS;
}

static void transmit(Line *line, size_t size) {
    line->busy_until = fmax(line->busy_until, now_on(line)) + (double)size / line->rate;
    if (pacer_trusts(&line->pacer, size, now_on(line))) {
        return;
    }
    line->answers[line->pacer.sent % PACKETS_KEPT] = line->busy_until + line->round_trip;
    pacer_sent(&line->pacer, size, now_on(line));
}

static Outcome play(Line *line, int64_t seconds) {
    Pacer *pacer = &line->pacer;
    Outcome outcome = {0};
    if (pacer->sent == 0) {
        transmit(line, GREETING);
    }
    for (const int64_t end = line->tick + seconds * TICKS; line->tick < end; line->tick++) {
        const double now = now_on(line);
        while (pacer->answered < pacer->sent &&
               line->answers[pacer->answered % PACKETS_KEPT] <= now) {
            pacer_answered(pacer, now);
        }
        line->frame_due |= line->tick % (TICKS / FPS) == 0;
        const size_t allowance = pacer_allowance(pacer, now);
        if (line->frame_due && line->unsent == 0 && allowance > 0) {
            line->frame_due = false;
            line->unsent = line->frame_size;
            outcome.frames += 1 / (double)seconds;
        }
        const size_t size = MIN(line->unsent, allowance);
        if (size > 0) {
            transmit(line, size);
            line->unsent -= size;
            outcome.bytes += (double)size / (double)seconds;
        }
        outcome.backlog = fmax(outcome.backlog, line->busy_until - now);
    }
    return outcome;
}

static void a_slow_link_is_kept_busy_with_a_short_backlog(void **state) {
    (void)state;
    static const double round_trips[] = {0.001, 0.05, 0.3};
    static const size_t frame_sizes[] = {300, 2000, 20000};
    for (size_t i = 0; i < COUNT(round_trips) * COUNT(frame_sizes); i++) {
        Line line = {.rate = 4000,
                     .round_trip = round_trips[i / COUNT(frame_sizes)],
                     .frame_size = frame_sizes[i % COUNT(frame_sizes)]};
        const Outcome outcome = play(&line, 60);
        assert_in_range(1000 * outcome.backlog, 0, 750);
        assert_in_range(outcome.bytes, 3200, 4100);
    }
}

static void a_fast_link_gets_nearly_every_frame_however_long_it_is(void **state) {
    (void)state;
    static const double round_trips[] = {0.0002, 0.03, 0.3, 0.55};
    for (size_t i = 0; i < COUNT(round_trips); i++) {
        Line line = {.rate = 1e6, .round_trip = round_trips[i], .frame_size = 2000};
        play(&line, 8);
        assert_true(play(&line, 10).frames > FPS - 1);
    }
}

static void it_follows_a_link_that_slows_and_recovers(void **state) {
    (void)state;
    Line line = {.rate = 1e6, .round_trip = 0.03, .frame_size = 1000};
    play(&line, 5);
    line.rate = 4000;
    play(&line, 5);
    assert_true(play(&line, 10).backlog < 1);
    line.rate = 1e6;
    play(&line, 2);
    assert_true(play(&line, 10).frames > FPS - 1);
}

static void a_mute_terminal_is_waited_for_once(void **state) {
    (void)state;
    Pacer pacer = {0};
    pacer_sent(&pacer, GREETING, 100);
    assert_int_equal(pacer_allowance(&pacer, 100 + PACER_GREETING / 2), 0);
    assert_true(pacer_allowance(&pacer, 100 + PACER_GREETING * 2) == SIZE_MAX);
    assert_true(pacer_silence(&pacer, 200) == 0);
}

static void lost_answers_stop_the_frames_until_it_is_settled(void **state) {
    (void)state;
    Line line = {.rate = 1e6, .round_trip = 0.03, .frame_size = 1000};
    play(&line, 2);
    line.round_trip = INFINITY;
    play(&line, 1);
    assert_true(play(&line, 5).bytes == 0);
    assert_in_range(10 * pacer_silence(&line.pacer, now_on(&line)), 59, 61);

    line.round_trip = 0.03;
    pacer_settle(&line.pacer, now_on(&line));
    assert_true(pacer_silence(&line.pacer, now_on(&line)) == 0);
    assert_true(play(&line, 5).frames > FPS - 1);
}

static void an_answer_to_nothing_is_ignored(void **state) {
    (void)state;
    Pacer pacer = {0};
    pacer_answered(&pacer, 100);
    assert_false(pacer_has_answers(&pacer));
}

static void a_near_fast_link_is_seldom_asked_and_still_noticed_when_it_slows(void **state) {
    (void)state;
    Line line = {.rate = 1e7, .round_trip = 0.001, .frame_size = 400};
    play(&line, 2);
    const uint64_t before = line.pacer.sent;
    assert_true(play(&line, 10).frames > FPS - 1);
    assert_in_range(line.pacer.sent - before, 10 * FPS / 8, 10 * FPS / 5);
    line.rate = 4000;
    assert_true(play(&line, 3).backlog < 1);
    assert_true(play(&line, 10).backlog < 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_link_is_kept_busy_with_a_short_backlog),
        cmocka_unit_test(a_fast_link_gets_nearly_every_frame_however_long_it_is),
        cmocka_unit_test(it_follows_a_link_that_slows_and_recovers),
        cmocka_unit_test(a_near_fast_link_is_seldom_asked_and_still_noticed_when_it_slows),
        cmocka_unit_test(a_mute_terminal_is_waited_for_once),
        cmocka_unit_test(lost_answers_stop_the_frames_until_it_is_settled),
        cmocka_unit_test(an_answer_to_nothing_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
