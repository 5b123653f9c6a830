/* The census against a plain list of every step's count. */
#include "support/scratch.h"
#include "support/sessions.h"

enum { PREY, PREDATORS, MOVES = 400 };

static Summary summary_of(const Session *session, uint32_t species) {
    return census_summary(&session->census, session->world, species);
}

static void assert_recount(Summary summary, const uint32_t *counts, uint64_t now) {
    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    double sum = 0;
    for (uint64_t step = 0; step <= now; step++) {
        least = MIN(least, counts[step]);
        most = MAX(most, counts[step]);
        sum += counts[step];
    }
    assert_int_equal(summary.least, least);
    assert_int_equal(summary.most, most);
    assert_true(summary.mean == sum / (double)(now + 1));
    assert_int_equal(isnan(summary.extinct_at) != 0, counts[now] > 0);
}

static void it_agrees_with_a_recount_through_actions_and_rewinds(void **state) {
    (void)state;
    static const char *const moves[] = {"add %s 9", "remove %s 40%%", "remove %s", "rewind 7steps"};
    static const char *const scenarios[] = {"ecosystem", "lajfi"};
    for (size_t i = 0; i < COUNT(scenarios); i++) {
        Dice dice = {.key = i};
        uint32_t counts[MOVES + 1] = {0};
        Session session;
        open_scenario(&session, scenarios[i], 1);
        counts[0] = session.world->populations[0].count;
        for (uint32_t move = 0; move < MOVES; move++) {
            const uint32_t choice = dice_below(&dice, 40);
            obey(&session, choice < COUNT(moves) ? moves[choice] : "run 1step",
                 session.setup.model->species[0].name);
            counts[session.world->step] = session.world->populations[0].count;
            assert_recount(summary_of(&session, 0), counts, session.world->step);
        }
        session_close(&session);
    }
}

static void it_tells_when_and_why_a_species_died_out(void **state) {
    (void)state;
    Session session;
    open_scenario(&session, "ecosystem", 1);
    obey(&session, "set predator.energy_min 3.95");
    obey(&session, "set predator.energy_max 3.95");
    obey(&session, "set predator.burn 2");
    obey(&session, "restart");
    obey(&session, "run 1step");
    obey(&session, "remove prey");
    obey(&session, "run 3s");
    assert_true(summary_of(&session, PREY).extinct_at == 1.0 / 30);
    assert_string_equal(summary_of(&session, PREY).cause->name, "removed");

    obey(&session, "restart");
    obey(&session, "remove prey");
    obey(&session, "run 3s");
    /* 3.95 lasts 59.25 steps at 2 a second. */
    assert_true(summary_of(&session, PREDATORS).extinct_at == 2);
    assert_string_equal(summary_of(&session, PREDATORS).cause->name, "starved");

    obey(&session, "rewind 2s");
    assert_true(isnan(summary_of(&session, PREDATORS).extinct_at));
    assert_null(summary_of(&session, PREDATORS).cause);
    session_close(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_a_recount_through_actions_and_rewinds),
        cmocka_unit_test(it_tells_when_and_why_a_species_died_out),
    };
    return cmocka_run_group_tests_name("census", tests, NULL, NULL);
}
