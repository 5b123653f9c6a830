/* Each challenge is won by a script that plays as its words say, and lost by doing nothing. */
#include "support/program.h"

#include <math.h>

#define DEGREE (3.14159265358979323846 / 180)

/* The result is 1 for a win and -1 for a loss, and has to be the last thing said. */
static Outcome play(const char *challenge, const char *moves, int32_t result) {
    scratch_write("a.script", scratch_print("%srun 4m until result != 0\nrun 1s\n", moves));
    const Outcome outcome = program_run("run %s --seed 1 --script a.script", challenge);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(csv_text(outcome.out, -1, "result"), result > 0 ? "1" : "-1");
    assert_contains(line_at(outcome.err, -1), result > 0 ? "You won" : "You lost");
    return outcome;
}

static void a_park_that_follows_the_pack_saves_it(void **state) {
    (void)state;
    const char *moves = "";
    for (int32_t second = 0; second < 120; second += 2) {
        const double angle = (4 * second - 4) * DEGREE;
        moves = scratch_print("%spaint park at %.0f,%.0f\nrun 2s\n", moves, 480 - 280 * cos(angle),
                              240 - 130 * sin(angle));
    }
    play("wolf-park", moves, 1);
    play("wolf-park", "", -1);
    play("wolf-park", "paint park at 480,240 radius 600\nrun 20s\nadd wolf 500\n", -1);
}

static void a_middling_fleet_lands_the_most(void **state) {
    (void)state;
    play("catch", "run 10s\nset world.fleet 11\n", 1);
    play("catch", "", -1);
    play("catch", "run 1s\nset world.fleet 30\nrun 118s\nadd fish 500\n", -1);
}

static void a_ring_of_vaccine_stops_the_outbreak(void **state) {
    (void)state;
    const char *moves = "run 12s\n";
    for (int32_t angle = 0; angle < 360; angle += 18) {
        moves = scratch_print("%spaint vaccine at %.0f,%.0f\nrun 0.5s\n", moves,
                              480 + 170 * cos(angle * DEGREE), 240 + 170 * sin(angle * DEGREE));
    }
    play("vaccine", moves, 1);
    play("vaccine", "run 2s\nremove sheep at 480,240 radius 150\n", -1);
}

static void words_that_stand_are_told_once(void **state) {
    (void)state;
    assert_int_equal(line_total(play("vaccine", "", -1).err), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_park_that_follows_the_pack_saves_it),
        scratch_test(a_middling_fleet_lands_the_most),
        scratch_test(a_ring_of_vaccine_stops_the_outbreak),
        scratch_test(words_that_stand_are_told_once),
    };
    return cmocka_run_group_tests_name("challenges", tests, NULL, NULL);
}
