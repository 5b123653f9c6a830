/* What formulas come to and what actions do, against figures worked out by hand. */
#include "support/program.h"
#include "support/small_world.h"

#include <math.h>

#define EMPTY ((double)NAN)
#define ANT "[ant]\n"
#define HEAT "[heat]\n"
#define YEARS "[season]\nlength = 0.8\n"
#define HOST "[disease]\nhost = ant\nstart = 0\nrate = 0\n"

/* The ants stand at (20, 20) and face right, and the bees are 10 below them. */
#define POSED "[bee]\nrule pose = jump to (20, 30)\n" ANT "rule pose = jump to (20, 20), face 90\n"

/* After one second of SMALL_WORLD and `lines`, `formula` comes to `value`. */
typedef struct {
    const char *formula;
    double value;
    const char *lines;
} Case;

static void try_cases(const Case *cases, size_t count) {
    for (const Case *one = cases; one < cases + count; one++) {
        scratch_write("w.ini", scratch_print("%smeasure m = %s\n%s\n", SMALL_WORLD, one->formula,
                                             one->lines));
        const Outcome outcome = program_run("run w.ini --seed 1 --for 1");
        const char *cell = outcome.status == 0 ? csv_text(outcome.out, -1, "m") : outcome.err;
        if (outcome.status != 0 || (*cell == '\0') != (isnan(one->value) != 0) ||
            (*cell && fabs(csv_value(outcome.out, -1, "m") - one->value) > 1e-4)) {
            fail_msg("%s\n%s is '%s', not %g", one->lines, one->formula, cell, one->value);
        }
    }
}

static void signs_bind_as_in_school(void **state) {
    (void)state;
    static const Case cases[] = {
        {"2 + 3 * 4", 14, ""},
        {"(2 + 3) * 4", 20, ""},
        {"10 - 4 - 3", 3, ""},
        {"24 / 4 / 2", 3, ""},
        {"-2^2", -4, ""},
        {"2^3^2", 512, ""},
        {"2^-1", 0.5, ""},
        {"2 * -k", -4, ""},
        {"-1 mod 3", 2, ""},
        {"7 mod -3", -2, ""},
        {"1 + 7 mod 4 * 2", 7, ""},
        {"1 + 1 = 2", 1, ""},
        {"(k < 2) + 2 * (k <= 2) + 4 * (k != 2) + 8 * (k >= 2) + 16 * (k > 1)", 26, ""},
        {"1 or 0 and 0", 1, ""},
        {"not 0 and 0", 0, ""},
        {"not k = 3", 1, ""},
        {"5 and -3", 1, ""},
        {"if k > 2 then 1 else if k > 1 then 2 else 3", 2, ""},
        {"1 + if 0 then 2 else 3 + 4", 8, ""},
        {"if (k > 1) then min(4, 5) else 0", 4, ""},
        {"6 ÷ 2 × 3 − 1 ≥ 8", 1, ""},
        {".5 + 1e2 ; note", 100.5, ""}};
    try_cases(cases, COUNT(cases));
}

static void functions_and_times_have_their_values(void **state) {
    (void)state;
    static const Case cases[] = {
        {"abs(-3)", 3, ""},
        {"min(4, 2, 3)", 2, ""},
        {"max(4, 2, 7, 3)", 7, ""},
        {"clamp(9, 1, 5)", 5, ""},
        {"clamp(-9, 1, 5)", 1, ""},
        {"floor(-1.5)", -2, ""},
        {"round(-2.5)", -3, ""},
        {"sqrt(81)", 9, ""},
        {"exp(1)", 2.718282, ""},
        {"log(10)", 2.302585, ""},
        {"sin(30)", 0.5, ""},
        {"cos(120)", -0.5, ""},
        {"90s + 5m + 1h + 2 seconds", 3992, ""},
        {"time", 1, ""},
        {"30 * dt", 1, ""},
        {"2 years", 1.6, YEARS},
        {"year", 2, YEARS},
        {"season", 0.25, YEARS},
        {"store", 0.5, "rule r = if at(0.5) then store = time"},
        {"r", 4, "rule r = if every(0.2) then store = 0"},
        {"store", 0.1, "rule r = if time >= 0.1 and once() then store = time"},
        {"r", 30, "rule r = if chance(30) then store = 0"}};
    try_cases(cases, COUNT(cases));
}

/* Over 3200 tiles, or for chance() 96000 throws, to within four standard errors or more. */
static void dice_have_their_spread(void **state) {
    (void)state;
    static const Case cases[] = {
        {"abs(mean(random() of heat) - 0.5) < 0.025", 1, "tile = 1"},
        {"abs(mean(normal(2)^2 of heat) - 4) < 0.4", 1, "tile = 1"},
        {"abs(heat_r - 9600) < 400", 1, "tile = 1\n" HEAT "rule r = if chance(3) then heat = 1"},
        {"count(heat where random() = random())", 0, ""},
        {"ant_r", 120, ANT "let d = random()\nrule a = v = d\nrule r = if v = d then turn 1"}};
    try_cases(cases, COUNT(cases));
}

static void no_number_does_nothing(void **state) {
    (void)state;
    static const Case cases[] = {{"1 / 0", EMPTY, ""},
                                 {"1 mod 0", EMPTY, ""},
                                 {"sqrt(-1)", EMPTY, ""},
                                 {"log(0)", EMPTY, ""},
                                 {"exp(1000)", EMPTY, ""},
                                 {"(-8)^0.5", EMPTY, ""},
                                 {"0^-1", EMPTY, ""},
                                 {"max(1, 1 / 0)", EMPTY, ""},
                                 {"not 1 / 0 > 1", EMPTY, ""},
                                 {"0 and 1 / 0", 0, ""},
                                 {"1 or 1 / 0", 1, ""},
                                 {"if 1 / 0 > 1 then 5 else 6", 6, ""},
                                 {"if 1 then 5 else 1 / 0", 5, ""},
                                 {"mean(v of ant where v > 9)", EMPTY, ""},
                                 {"sum(v of ant where v > 9)", 0, ""},
                                 {"ant_v", 3, ANT "rule r = v = 1 / 0"},
                                 {"ant", 4, ANT "rule r = if not 0 / 0 then die"},
                                 {"ant", 4, "rule r = remove ant 1 / 0"},
                                 {"heat", 2, HEAT "rule r = heat += 1 / 0"},
                                 {"mean(energy of ant)", 50, ANT "burn = 1 / 0"}};
    try_cases(cases, COUNT(cases));
}

static void names_and_sets_mean_what_they_say(void **state) {
    (void)state;
    static const Case cases[] = {
        {"ant + ant_born + K + bee.energy_max + width", 106, ""},
        {"ramp", 40, ""},
        {"count(ramp)", 50, ""},
        {"share(ramp where ramp < 24)", 0.3, ""},
        {"sum(energy of ant)", 200, ""},
        {"least(x of ramp) + most(y of ramp)", 40, ""},
        {"distinct(ramp of ramp)", 10, ""},
        {"mean(age of bee)", 1, ""},
        {"count(heat where on(ground))", 50, ""},
        {"age + season", 12, "let age = 7\nlet season = 5"},
        {"if + to + mod mod 3", 9, "let if = 7\nlet to = 1\nlet mod = 4"},
        {"b", 11, "own b = store + 1"},
        {"wait", 90, "slider wait = 90s, 0 to 5m"},
        {"wasp + wasp_v", 9, "[wasp]\nlike = ant\nstart = 3 * k"},
        {"ant_v", 3, POSED "rule r = v = count(ant within 5)"},
        {"ant_v", 2, POSED "rule r = v = count(bee where energy < my.energy within 11)"},
        {"ant_v", 0, POSED "rule r = v = count(bee within 9)"},
        {"ant_v", 30, POSED "rule r = v = distance(bee) + nearest(energy of bee)"},
        {"ant_v", 5, POSED "rule r = v = distance(23, 24)"},
        {"ant_v", 20, POSED "rule r = v = ramp"},
        {"ant_v", 36, POSED "rule r = v = ahead(ramp, 16)"},
        {"ant_v", 4, POSED "rule r = v = ahead(ramp, 16, 180)"},
        {"heat", 24, HEAT "rule r = if once() then heat = around(heat) + beside(heat)"},
        {"count(ant where x < 8)", 4, ANT "start_in = x < 8"}};
    try_cases(cases, COUNT(cases));
}

static void animals_act(void **state) {
    (void)state;
    static const Case cases[] = {
        {"ant_v", 33, ANT "rule r = v += 2, v -= 1"},
        {"ant_v", 1, ANT "rule r = v = k = 2"},
        {"ant_v", 3, ANT "rule r = off"},
        {"mean(energy of ant)", 20, ANT "rule r = energy -= 1"},
        {"store", 130, ANT "rule r = store += 1"},
        {"heat", 4.4, ANT "rule r = heat += 1"},
        {"sum(v of ant) + 100 * store", 115, ANT "rule r = take 3 from store, v += 1"},
        {"ant_r", 2, POSED "rule r = if time > 0.5 then take 1 from heat"},
        {"sum(energy of ant) + bee_eaten", 242, ANT "rule r = catch bee, energy += it.energy"},
        {"mean(heading of ant)", 330,
         ANT "rule r = if at(0) then face 30 else if at(dt) then turn -60"},
        {"mean(x + 100 * y of ant)", 2020, POSED},
        {"round(mean(heading of wasp) / 90)", 2,
         "[wasp]\nlike = animal\nstart = 1\nrule r = jump to (20, 20), go toward (20, 35) by 9"},
        {"round(mean(heading of wasp) / 90)", 3,
         "[wasp]\nlike = animal\nstart = 1\nrule r = jump to (44, 20), go away from ramp by 9"},
        {"ant_died + store", 14, ANT "rule r = die\nrule late = store += 1"},
        {"sum(energy of bee) + bee_arrived + ant_died", 248, ANT "rule r = become bee"},
        {"most(energy of ant) + ant_born", 29, ANT "rule r = if at(0) then hatch ant"},
        {"sum(v of ant)", 36, ANT "inherit v = 2 * parent.v\nrule r = if at(0) then hatch ant"},
        {"count(ant where sick)", 4, HOST ANT "rule r = infect"},
        {"count(ant where immune)", 4, HOST ANT "rule r = immunise"}};
    try_cases(cases, COUNT(cases));
}

static void tiles_and_the_world_act(void **state) {
    (void)state;
    static const Case cases[] = {
        {"bee_born", 5, HEAT "rule r = if x < 8 and once() then hatch bee"},
        {"count(heat where on(sand))", 50, HEAT "rule r = paint sand"},
        {"heat", 0.723323, HEAT "fade = 1"},             /* 2 (29/30)^30 */
        {"heat", 4.046097, HEAT "growth = 1\nmax = 10"}, /* 10 / (1 + 4 / e) */
        {"ramp", 40, "[ramp]\nspread = 15"},
        {"heat", 0, HEAT "grows_on = sand"},
        {"ant_arrived", 6, "rule r = if at(0) then add ant 3 * k at (10, 10)"},
        {"ant", 3, "rule r = if at(0) then remove ant 25%"},
        {"ant", 1, "rule r = if at(0) then remove ant 3"},
        {"ant", 9, "rule r = if at(0) then add 5 ant"},
        {"ant", 10, "rule r = if at(0) then add k * 3 ant at (10, 10)"},
        {"ant", 3, "rule r = if at(0) then remove 25% ant"},
        {"bee_born", 20, ANT "rule r = if at(0) then hatch 3 bee, hatch bee 2"},
        {"ant + bee", 0, "rule r = remove all"},
        {"ant + bee", 2, "rule r = if at(0.5) then remove all at (20, 20) radius 5\n" POSED},
        {"count(heat where on(sand))", 50, "rule r = paint sand at (40, 20) radius 99"},
        {"infected", 2, "rule r = if at(0) then infect k\n" HOST}};
    try_cases(cases, COUNT(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(signs_bind_as_in_school),
                                       scratch_test(functions_and_times_have_their_values),
                                       scratch_test(dice_have_their_spread),
                                       scratch_test(no_number_does_nothing),
                                       scratch_test(names_and_sets_mean_what_they_say),
                                       scratch_test(animals_act),
                                       scratch_test(tiles_and_the_world_act)};
    return cmocka_run_group_tests_name("formulas", tests, NULL, NULL);
}
