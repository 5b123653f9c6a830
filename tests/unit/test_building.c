/* A world that is built as it runs keeps its past, and can be told again in every way. */
#include "formats/paths.h"
#include "play/session/log.h"
#include "play/session/save.h"
#include "play/setup/templates.h"
#include "play/setup/tidy.h"
#include "support/app.h"
#include "support/program.h"
#include "support/sessions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ANY(dice, list) ((list)[dice_below(dice, COUNT(list))])

static bool try_line(Session *session, const char *line, Error *error) {
    const uint64_t hash = world_hash(session->world);
    const Setup before = session->setup;
    Action action;
    if (action_parse(&action, line, &before, "", error) && session_act(session, &action, error)) {
        return true;
    }
    assert_int_equal(world_hash(session->world), hash);
    assert_ptr_equal(session->setup.model, before.model);
    for (uint32_t i = 0; i < setup_size(&before); i++) {
        assert_false(setup_differs(&session->setup, &before, i));
    }
    return false;
}

static const char *value_of(const Session *session, const char *name) {
    const uint32_t index = setup_find(&session->setup, name, &(Error){0});
    assert_int_not_equal(index, NONE);
    return scratch_print("%s", setup_value(&session->setup, index).text);
}

static double column_now(const Session *session, const char *name) {
    double row[COLUMNS_MAX];
    world_measure(session->world, row);
    return row[model_find_column(session->world->model, name)];
}

static double column_at_start(const Session *session, const char *name) {
    return track_row(&session->history.whole, 0)[model_find_column(session->world->model, name)];
}

static void a_renamed_kind_keeps_its_animals_past_and_formulas(void **state UNUSED) {
    Session plain;
    Session session;
    open_scenario(&plain, "ecosystem", 1);
    obey(&plain, "run 4s");
    open_scenario(&session, "ecosystem", 1);
    obey(&session, "write world measure m = prey + predators_born + prey.speed + prey_eaten");
    obey(&session, "write world rule s = if at(99) then say \"prey: {prey}\" ; prey");
    obey(&session, "set predator.eats prey:40");
    obey(&session, "run 2s");
    obey(&session, "rename prey Hare");
    obey(&session, "run 2s");
    assert_true(column_now(&session, "hare_energy") == column_now(&plain, "prey_energy"));
    assert_true(column_at_start(&session, "hare") == 120);
    assert_string_equal(value_of(&session, "predator.eats"), "hare:40");
    assert_string_equal(value_of(&session, "world.m"),
                        "hare + predator_born + hare.speed + hare_eaten");
    assert_string_equal(value_of(&session, "world.s"),
                        "if at(99) then say \"prey: {hare}\" ; prey");
    obey(&session, "rewind 3s");
    assert_true(column_at_start(&session, "prey") == 120);
    session_close(&session);
    session_close(&plain);
}

static void declarations_are_written_replaced_and_erased(void **state UNUSED) {
    Session session;
    open_scenario(&session, "ecosystem", 1);
    obey(&session, "write world slider k = 2, 0 to 5");
    obey(&session, "write world measure m = prey / k");
    assert_true(column_now(&session, "m") == 60);
    obey(&session, "write world slider k = 8, 0 to 10");
    obey(&session, "write world measure m = predators / k");
    assert_true(column_now(&session, "m") == 1);
    obey(&session, "write prey own size = 3");
    obey(&session, "write prey inherit size = parent.size");
    assert_true(column_now(&session, "prey_size") == 3);
    obey(&session, "declare musk like scent");
    obey(&session, "drop musk");
    obey(&session, "erase prey size");
    obey(&session, "erase world m");
    obey(&session, "erase world k");
    assert_false(model_has_own_kinds(session.setup.model));
    session_close(&session);
}

static void a_mistake_changes_nothing(void **state UNUSED) {
    static const char *const cases[][2] = {
        {"declare cod like fish", "a fish needs water; paint a lake first"},
        {"declare owl like brid", "did you mean 'bird'?"},
        {"rename prey predators", "'predators' is the plural of predator already"},
        {"rename prey age", "'age' means something else in prey.shy"},
        {"write prey shy", "as in 'rule shy = turn 5'"},
        {"write prey rule shy = trun 5", "did you mean 'turn'?"},
        {"write prey measure m = 1", "'measure' belongs in [world]"},
        {"erase prey shi", "did you mean 'shy'?"},
        {"erase world k", "k is still used by prey.shy"},
        {"drop predator", "predator is still used by prey.shy"}};
    Session session;
    open_scenario(&session, "ecosystem", 1);
    obey(&session, "write world slider k = 2");
    obey(&session, "write prey rule shy = if age > predator then turn k");
    for (size_t i = 0; i < COUNT(cases); i++) {
        Error error;
        assert_false(try_line(&session, cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
    }
    session_close(&session);
}

static const char *random_line(Dice *dice, const Model *model) {
    static const char *const names[] = {"owl", "cod", "moss", "prey", "bird", "ant", "water", "k"};
    static const char *const own[] = {"k", "m", "size", "shy", "inherit_size"};
    const char *kind = model_kind_name(model, dice_below(dice, model_all_kinds(model)));
    const char *other = model_kind_name(model, dice_below(dice, model_all_kinds(model)));
    const uint32_t number = 1 + dice_below(dice, 99);
    const char *const lines[] = {
        scratch_print("declare %s like %s", ANY(dice, names), ANY(dice, templates).name),
        scratch_print("declare %s like %s", ANY(dice, names), ANY(dice, templates).name),
        scratch_print("declare %s like %s", ANY(dice, names), kind),
        scratch_print("drop %s", kind),
        scratch_print("rename %s %s", kind, ANY(dice, names)),
        scratch_print("paint water at %u,200 radius %u", 9 * number, 40 + number),
        scratch_print("paint %s at %u,200", kind, 9 * number),
        scratch_print("set %s.eats %s", kind, other),
        scratch_print("set %s.lives_on %s", kind, terrain_names[number % TERRAINS]),
        scratch_print("set %s.colour gold to red by size", kind),
        scratch_print("set %s.start k", kind),
        scratch_print("set disease.host %s", kind),
        scratch_print("write world slider k = %u, 0 to 100", number),
        scratch_print("write world measure m = %s / %u", kind, number),
        scratch_print("write %s own size = random()", kind),
        scratch_print("write %s inherit size = parent.size + normal(0.1)", kind),
        scratch_print("write %s rule shy = go away from %s by %u", kind, other, number % 3),
        scratch_print("write %s rule shy = if ate(%s) then turn k", kind, other),
        scratch_print("erase %s %s", number % 2 ? kind : "world", ANY(dice, own)),
        scratch_print("rewind %usteps", number / 2),
    };
    return ANY(dice, lines);
}

/* Opens the builder, picks a kind, and adds, removes, or changes a line of its card. */
static void press_at_random(Dice *dice) {
    const char *down = scratch_repeat("j", dice_below(dice, 7));
    const char *name = scratch_repeat("z", dice_below(dice, 5));
    const char *const keys[] = {scratch_print("a%s\r%s\r", down, name), "x\r",
                                scratch_print("%s\r%s\r", down, name),
                                scratch_print("%s\r%s\r", down, down)};
    press(scratch_print("\33\33\33b%s%s", scratch_repeat("\t", dice_below(dice, 4)),
                        ANY(dice, keys)));
}

static void build(Session *session, Dice *dice, uint32_t changes) {
    for (uint32_t i = 0; i < changes; i++) {
        if (i % 3 == 0) {
            press_at_random(dice);
        } else {
            press(scratch_print("\33\33\33:%s\r", random_line(dice, session->setup.model)));
        }
        obey(session, "run %usteps", 8 * dice_below(dice, 4));
        play(1, 0.01);
    }
}

/* With `rounds` as an argument, it tries more. */
static uint32_t rounds = 3;

static void random_building_is_the_same_however_it_is_told(void **state UNUSED) {
    static const char *const worlds[] = {"ecosystem", "ecosystem", "valley"};
    const char *logs = "";
    char before[PATH_TEXT];
    assert_non_null(getcwd(before, sizeof before));
    for (uint32_t round = 0; round < rounds; round++) {
        Dice dice = {.key = round};
        Session *session = &stage.session;
        Error error;
        open_stage(worlds[round % COUNT(worlds)], round, "", (AppOptions){0});
        assert_true(log_open(session, scratch_path("a.script"), LOG_FROM_SETTINGS, &error));
        build(session, &dice, 50);
        const char *hash = scratch_print("%016" PRIx64 "\n", world_hash(session->world));
        obey(session, "run 20steps");
        try_line(session, "declare late like grazer", &error);
        obey(session, "rewind 20steps");
        assert_string_equal(scratch_print("%016" PRIx64 "\n", world_hash(session->world)), hash);
        assert_true(log_close(session, &error) &&
                    session_save_file(session, scratch_path("a.save"), &error));
        assert_string_equal(program_output("run --script a.script --hash"), hash);
        assert_string_equal(program_output("run a.save --replay --hash"), hash);
        assert_string_equal(program_output("run a.save --for 0 --hash"), hash);

        assert_int_equal(chdir(scratch_path("")), 0);
        const Terrain *painted = session_is_painted(session) ? &session->world->terrain : NULL;
        const bool saved = tidy_save(&session->setup, painted, &error);
        assert_true(chdir(before) == 0 && saved);
        program_output("run %s --for 1 --hash", session->setup.file);
        logs = scratch_print("%s%s", logs, scratch_read("a.script"));
        assert_int_equal(unlink(scratch_path("a.script")), 0);
        close_stage();
    }
    static const char *const taken[] = {"\ndeclare z", "\ndrop ", "\nrename ", "\nwrite "};
    for (size_t i = 0; i < COUNT(taken); i++) {
        assert_contains(logs, taken[i]);
    }
}

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_renamed_kind_keeps_its_animals_past_and_formulas),
        scratch_test(declarations_are_written_replaced_and_erased),
        scratch_test(a_mistake_changes_nothing),
        scratch_test(random_building_is_the_same_however_it_is_told),
    };
    rounds = count > 1 ? (uint32_t)strtoul(arguments[1], NULL, 10) : rounds;
    return cmocka_run_group_tests_name("building", tests, NULL, NULL);
}
