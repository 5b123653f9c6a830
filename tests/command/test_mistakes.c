/* A mistake in a rule is refused on loading, with its line, a caret and the likely fix. */
#include "support/program.h"
#include "support/small_world.h"

#include <string.h>

#define M "measure m = "
#define WORLD "rule r = "
#define ANT "[ant]\nrule r = "

/* In `lines`, an @ marks where the caret belongs. */
typedef struct {
    const char *lines, *words;
} Mistake;

static Outcome load(const char *lines) {
    scratch_write("w.ini", scratch_print("%s%s\n", SMALL_WORLD, lines));
    return program_run("run w.ini --seed 1 --for 1");
}

static void try_mistakes(const Mistake *mistakes, size_t count) {
    for (const Mistake *one = mistakes; one < mistakes + count; one++) {
        const char *mark = strchr(one->lines, '@');
        const char *before = scratch_print("%.*s", (int)strcspn(one->lines, "@"), one->lines);
        const Outcome outcome = load(scratch_print("%s%s", before, mark ? mark + 1 : ""));
        const int32_t line = line_total(scratch_print("%s%s\n", SMALL_WORLD, before));
        assert_contains(outcome.err, one->words);
        assert_contains(outcome.err, scratch_print("w.ini:%d: ", line));
        assert_int_equal(outcome.status, 2);
        if (mark) {
            const char *caret = line_at(outcome.err, 2);
            assert_string_equal(line_at(outcome.err, 1) + strcspn(caret, "^"),
                                line_at(scratch_print("%s\n", mark + 1), 0));
        }
    }
}

static void formulas_that_cannot_be_read(void **state) {
    (void)state;
    static const Mistake mistakes[] = {{M "1 < k @< 3", "write a < b and b < c"},
                                       {M "k = 1 or @2", "write a = 1 or a = 2"},
                                       {M "(1 + 2@", "')' is missing"},
                                       {M "1 + 2@)", "no bracket is open"},
                                       {M "1 +@", "a number or a name is missing"},
                                       {M "2@k", "is a sign"},
                                       {M "2 @** 3", "write ^"},
                                       {M "k @&& 1", "write 'and'"},
                                       {M "1@,5", "like 0.3"},
                                       {M "50@%", "0.1 for 10%"},
                                       {M "@1e400", "no number"},
                                       {M "@0x10", "no number"},
                                       {M "10 @steps", "10 * dt"},
                                       {M "k @$", "'$' means nothing"},
                                       {M "if k then 1@", "'else' is missing"},
                                       {M "if@(k, 1, 2)", "without commas"},
                                       {M "count(ant @with v)", "KIND where CONDITION"},
                                       {M "count(@\"ant\")", "without quotes"}};
    try_mistakes(mistakes, COUNT(mistakes));
}

static void names_that_mean_nothing_there(void **state) {
    (void)state;
    static const Mistake mistakes[] = {
        {M "1 + @stor", "did you mean 'store'?"},
        {M "@w", "declare it with"},
        {M "@sqr(2)", "did you mean 'sqrt'?"},
        {M "@true", "1 for true"},
        {M "@ln(2)", "log(F)"},
        {M "@random", "write random()"},
        {M "@clamp(1, 2)", "takes 3 values"},
        {M "@max(v of ant)", "most(F of SET)"},
        {M "@mean(v)", "mean(F of SET)"},
        {M "@v", "mean(v of ant)"},
        {M "@energy", "mean(energy of ant)"},
        {M "@ant.energy", "mean(energy of ant)"},
        {M "count(@zebra)", "this world has ant, bee"},
        {M "@count(ant within 5)", "the world is in no one place"},
        {M "@2 years", "[season]"},
        {M "@season", "[season]"},
        {M "@once()", "condition of a rule"},
        {M "@parent.v", "only in an inherit"},
        {"let a = b\nlet b = 1 + @a", "depends on itself"},
        {"own a = @a + 1", "no value yet"},
        {"[ant]\nown a = @b\nown b = 1", "no value yet"},
        {"own a = @chance(1)", "random() < SHARE"},
        {"[ant]\ninherit v = @chance(1)", "random() <"},
        {"[ice]\nlike = layer\nstart = @chance(1)", "random() <"},
        {"[ice]\nlike = layer\nstart = @ice", "only the layers above"},
        {"[ice]\nlike = layer\nstart = mean(@ice of heat)", "only the layers above"},
        {"[ant]\ncap = 5 + @time", "only numbers and sliders"},
        {"[ant]\ncap = k @- 9", "comes to -7"},
        {ANT "v = count(bee within @5m)", "m is minutes"},
        {ANT "v = count(bee within @v)", "only numbers and sliders"},
        {ANT "v = count(bee within 5 @and x > 1)", "where CONDITION within RADIUS"},
        {ANT "v = count(bee where @v > 1)", "write my.v"},
        {ANT "v = count(ant where @count(bee within 5) within 5)", "inside another"},
        {ANT "v = @around(heat)", "formulas of a layer"},
        {ANT "v = @it.energy", "after a catch"},
        {ANT "v = on(@watr)", "did you mean 'water'?"}};
    try_mistakes(mistakes, COUNT(mistakes));
}

static void actions_that_cannot_be_taken(void **state) {
    (void)state;
    static const Mistake mistakes[] = {{WORLD "add 5 @atn", "ant"},
                                       {ANT "go toward @water", "LAYER where on(water)"},
                                       {WORLD "add ant at @1, 2", "a place is (X, Y)"},
                                       {WORLD "@die", "the world cannot die"},
                                       {WORLD "@k = 3", "own NAME"},
                                       {WORLD "@ant.speed = 3", "a formula of an 'own' variable"},
                                       {WORLD "@set k 3", "NAME = FORMULA"},
                                       {WORLD "@at(5) add ant", "if at(60) then"},
                                       {WORLD "say @hi", "in quotes"},
                                       {WORLD "say @\"hi", "no closing quote"},
                                       {WORLD "@infect", "host = KIND"},
                                       {ANT "@store = 1", "+= or -="},
                                       {ANT "@speed = 3", "speed = my_speed"},
                                       {ANT "@x = 3", "jump to"},
                                       {ANT "v = 1 @and store += 1", "commas part"},
                                       {ANT "die @and hatch ant", "commas part"},
                                       {ANT "if v @die", "'then' is missing"},
                                       {ANT "if v then @if k then die", "join conditions"},
                                       {ANT "@hacth ant", "did you mean 'hatch'?"},
                                       {ANT "hatch ant @11", "from 1 to 10 can hatch"},
                                       {ANT "turn @left", "turn -90"},
                                       {ANT "face @bee", "write go toward bee"},
                                       {ANT "go @bee", "go toward TARGET"},
                                       {ANT "@flee bee", "go away from"},
                                       {ANT "take 1 from @v", "a layer or a variable of the world"},
                                       {ANT "become @heat", "unknown species"},
                                       {"[heat]\nrule r = @ramp = 1", "its own section's"}};
    try_mistakes(mistakes, COUNT(mistakes));
}

static void declarations_that_are_out_of_place(void **state) {
    (void)state;
    static const Mistake mistakes[] = {{"mesure m = 1", "did you mean 'measure'?"},
                                       {"slider s = 9, 0 to 5", "within its range"},
                                       {"slider s = 3, 0..5", "LOW to HIGH"},
                                       {"measure ant_born = 1", "a column ant_born"},
                                       {"let k = 1", "clashes"},
                                       {"[ant]\nmeasure m = 1", "belongs in [world]"},
                                       {"[heat]\nown a = 1", "a species' section"},
                                       {"[ant]\ninherit w = 1", "put 'own w"}};
    try_mistakes(mistakes, COUNT(mistakes));
}

static void limits_are_refused_at_once(void **state) {
    (void)state;
    const char *lets = "let a0 = time\n";
    const char *sliders = "";
    for (int32_t i = 1; i < 199; i++) {
        sliders = scratch_print("%sslider s%d = 1\n", sliders, i);
    }
    for (int32_t i = 1; i < 30; i++) {
        lets = scratch_print("%slet a%d = a%d%s\n", lets, i, i - 1, scratch_repeat(" + 1", 50));
    }
    assert_contains(load(sliders).err, "at most 200 declarations");
    assert_contains(load(lets).err, "nests over 200 deep");
    assert_contains(load("tile = 0.01").err, "tile");
    assert_contains(load(scratch_print(M "1%s", scratch_repeat("+k", 256))).err, "511");
    assert_int_equal(
        load(scratch_print(M "%s1%s", scratch_repeat("(", 255), scratch_repeat(")", 255))).status,
        0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(formulas_that_cannot_be_read), scratch_test(names_that_mean_nothing_there),
        scratch_test(actions_that_cannot_be_taken),
        scratch_test(declarations_that_are_out_of_place), scratch_test(limits_are_refused_at_once)};
    return cmocka_run_group_tests_name("mistakes", tests, NULL, NULL);
}
