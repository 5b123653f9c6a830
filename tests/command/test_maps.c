/* Maps from files and from `paint`, and what keeps them: saves, rewinding and logs. */
#include "play/session/log.h"
#include "play/setup/scenario.h"
#include "support/program.h"
#include "support/sessions.h"

#include <inttypes.h>
#include <string.h>

#define WITH_MAP "[world]\nmap = a.map\n"

/* A lake in the left half of the top half. */
#define LAKE "~.\n..\n"

static const char *hash_with(const char *map) {
    scratch_write("a.ini", WITH_MAP);
    scratch_write("a.map", map);
    return program_output("run a.ini --seed 1 --for 1 --hash");
}

static uint32_t animals_in(double left, double top, double right, double bottom) {
    const char *csv = scratch_read("a.csv");
    uint32_t count = 0;
    for (int32_t row = line_total(csv) - 1; row > 0; row--) {
        const double x = csv_value(csv, row, "x");
        const double y = csv_value(csv, row, "y");
        count += x > left && x < right && y > top && y < bottom;
    }
    return count;
}

static void a_map_lies_beside_its_settings_and_is_stretched_over_the_world(void **state) {
    (void)state;
    scratch_write("lab/a.ini", WITH_MAP "[predator]\nlives_on = water\n");
    scratch_write("lab/a.map", LAKE);
    scratch_write("a.map", "#");
    program_output("run lab/a.ini --seed 1 --for 5 --animals a.csv");
    assert_int_equal(animals_in(0, 0, 480, 240), 8);
    assert_int_equal(line_total(scratch_read("a.csv")), 1 + 120 + 8);
    scratch_write("b.ini", program_output("config lab/a.ini"));
    assert_string_equal(program_output("run b.ini --seed 1 --for 1 --hash"),
                        program_output("run lab/a.ini --seed 1 --for 1 --hash"));
}

static void a_map_reads_the_same_however_it_was_typed(void **state) {
    (void)state;
    static const char *const forms[] = {
        "\xef\xbb\xbf.~*\r\n...\r\n#:.\r\n",
        ".~*\r...\r#:.",
        " ~*\n\n#:\n",
        "\n\n.~*  \n.\n#:\t\n\n",
        "\xc2\xa0~*\n   \n#:\n",
    };
    const char *plain = hash_with(".~*\n...\n#:.\n");
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_string_equal(hash_with(forms[i]), plain);
    }
    assert_string_not_equal(hash_with(".~*\n...\n#..\n"), plain);
}

static void a_map_drawn_with_spaces_keeps_its_size(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"    \n ~~ \n    \n", "....\n.~~.\n....\n"},
        {"\r\n ~~ \r\n\r\n", "....\n.~~.\n....\n"},
        {"    \n ~~\n ", "....\n.~~.\n....\n"},
        {"~ \n  \n", LAKE},
        {" .~ \n\n", "..~.\n....\n"},
        {"\n*:\n\n", "*:\n"},
    };
    for (size_t i = 0; i < COUNT(pairs); i++) {
        assert_string_equal(hash_with(pairs[i][0]), hash_with(pairs[i][1]));
    }
    /* The pond is the middle third of 960 by 480, each way. */
    scratch_write("a.map", "   \n ~ \n   \n");
    program_output("run a.ini --seed 1 --for 0 --set predator.lives_on=water --animals a.csv");
    assert_int_equal(animals_in(320, 160, 640, 320), 8);
}

static void assert_map_refused(const char *map, const char *words) {
    scratch_write("a.ini", WITH_MAP);
    scratch_write("a.map", map);
    assert_failure(program_run("run a.ini --for 1"), 2, words);
}

static void a_wrong_tile_is_told_with_its_line_and_column(void **state) {
    (void)state;
    assert_map_refused("\n...\n.~x\n", "a.ini:2: a.map:3:3: 'x' is no tile");
    assert_map_refused("\xef\xbb\xbf.≈.\n", "a.map:1:2: '≈' is no tile");
    assert_map_refused(".\t~\n", "a.map:1:2: a tab is no tile");
    assert_map_refused("\xff\xfe.", "a.map:1: this is not UTF-8");
    assert_map_refused("\n \n", "a.ini:2: a.map: the map is empty");
}

static void a_map_has_at_most_512_by_256_tiles(void **state) {
    (void)state;
    const char *row = scratch_print("%s\n", scratch_repeat(".~", 256));
    assert_int_equal(strlen(hash_with(scratch_repeat(row, 256))), 17);
    assert_map_refused(scratch_repeat(row, 257),
                       "a.map:257: a map may be at most 512 tiles wide and 256 high");
    assert_map_refused(scratch_print("%s.%s", row, row), "a.map:2: a map may be at most 512");
}

static void a_missing_map_or_habitat_is_told_with_its_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"[world]\nmap = no.map\n", "a.ini:2: cannot read no.map"},
        {"[world]\nmap = vally\n", "a.ini:2: unknown map or file 'vally'; did you mean 'valley'?"},
        {"[prey]\nlives_on = watr\n", "not 'watr'; did you mean 'water'?"},
        {"[prey]\nlives_on = water\n",
         "a.ini:2: prey.lives_on is water, but the terrain of this world is ground"},
        {WITH_MAP "[goat]\nlike = prey\nlives_on = rock\n",
         "a.ini:5: goat.lives_on is rock, but the terrain of this world is ground, water"},
        {WITH_MAP "[food]\ngrows_on = sand\n",
         "a.ini:4: food.grows_on is sand, but the terrain of this world is"},
    };
    scratch_write("a.map", LAKE);
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.ini", cases[i][0]);
        assert_failure(program_run("run a.ini --for 1"), 2, cases[i][1]);
    }
}

static void paint_clears_a_world_that_began_without_a_map(void **state) {
    (void)state;
    scratch_write("a.script", "run 1\n");
    program_output("run --seed 1 --script a.script --animals a.csv");
    assert_in_range(animals_in(350, 110, 610, 370), 5, 128);
    for (uint32_t seconds = 0; seconds <= 5; seconds += 5) {
        scratch_write("a.script",
                      scratch_print("run 1\npaint water at 480,240 radius 200\nrun %u\n", seconds));
        const char *csv = program_output("run --seed 1 --script a.script --animals a.csv");
        assert_int_equal(animals_in(350, 110, 610, 370), 0);
        assert_string_equal(csv_text(csv, -1, "prey_removed"), "0");
    }
    scratch_write("a.script", "run 1\npaint watr at 1,1\n");
    assert_failure(program_run("run --script a.script"), 2, "did you mean 'water'?");
    scratch_write("a.script", "run 1\npaint water\n");
    assert_failure(program_run("run --script a.script"), 2, "a.script:2: ");
}

static void copy_moor(void) {
    scratch_write("moor.ini", project_read("tests/samples/moor.ini"));
    scratch_write("moor.map", project_read("tests/samples/moor.map"));
}

#define OPENING                                                                                    \
    "run 8\npaint rock at 240,120 radius 40\ninfect 2\nrun 7\nset fox.lives_on ground\nrun 9\n"

static const char *after(const char *source, const char *script) {
    scratch_write("a.script", script);
    return program_output("run %s --script a.script --hash --save b.save", source);
}

static void a_save_holds_its_map(void **state) {
    (void)state;
    static const char *const sequels[] = {"run 3\n", "rewind 12\nrun 1\n", "rewind 20\nrun 9\n",
                                          "restart\nrun 2\n", "seed 9\nrun 2\n"};
    const char *hashes[COUNT(sequels)];
    copy_moor();
    for (size_t i = 0; i < COUNT(sequels); i++) {
        hashes[i] = after("moor.ini --seed 1", scratch_print(OPENING "%s", sequels[i]));
    }
    after("moor.ini --seed 1", OPENING);
    assert_int_equal(program_shell("mv b.save a.save; echo '~.*' >moor.map; rm moor.ini").status,
                     0);
    for (size_t i = 0; i < COUNT(sequels); i++) {
        assert_string_equal(after("a.save", scratch_print("run 0\n%s", sequels[i])), hashes[i]);
    }
}

static void rewinding_takes_back_paint_and_infection(void **state) {
    (void)state;
    copy_moor();
    assert_string_equal(after("moor.ini --seed 1", OPENING "rewind 17\nrun 20\n"),
                        after("moor.ini --seed 1", "run 27\n"));
    assert_string_equal(after("moor.ini --seed 1", OPENING "run 15\nrewind 15\n"),
                        after("moor.ini --seed 1", OPENING));
}

static void rewinding_keeps_a_map_that_waits_for_a_restart(void **state) {
    (void)state;
    copy_moor();
    const char *hash = after("--seed 1", "run 1\nset world.map moor.map\nrestart\nrun 2\n");
    const char *plain = after("--seed 1", "run 2\n");
    assert_string_not_equal(hash, plain);
    after("--seed 1", "run 1\nset world.map moor.map\nrun 1\n");
    assert_int_equal(program_shell("mv b.save a.save; rm moor.map").status, 0);
    assert_string_equal(after("a.save", "run 0\nrewind 0.5\nrestart\nrun 2\n"), hash);
    assert_string_equal(after("a.save", "run 0\nrewind 1.5\nrestart\nrun 2\n"), plain);
}

static void open_file(Session *session, const char *name) {
    Input input;
    Ini ini = {0};
    Setup setup;
    Error error;
    assert_true(input_open(&input, scratch_path(name), &error) && ini_read(&ini, &input, &error) &&
                scenario_read_base(&setup, &ini, &error) &&
                scenario_read_values(&setup, &ini, &error));
    ini_free(&ini);
    input_close(&input);
    setup_seed(&setup, 1);
    session_open(session, &setup);
}

/* Closes the session. */
static void assert_log_replays(Session *session, const char *const *lines) {
    Error error;
    assert_true(log_open(session, scratch_path("log.script"), LOG_FROM_SETTINGS, &error));
    for (; *lines; lines++) {
        obey(session, "%s", *lines);
    }
    const char *hash = scratch_print("%016" PRIx64 "\n", world_hash(session->world));
    assert_true(log_close(session, &error));
    session_close(session);
    scratch_write("moor.map", "~.*\n");
    assert_string_equal(program_output("run --script log.script --hash"), hash);
}

static void a_log_replays_after_the_file_of_its_map_has_changed(void **state) {
    (void)state;
    Session session;
    copy_moor();
    open_file(&session, "moor.ini");
    assert_log_replays(
        &session, (const char *[]){"run 2", "restart", "run 3", "paint sand at 10.5,20 radius 70",
                                   "infect 2 at 5,5", "set eagle.eats trout:2.5, weed", "run 4",
                                   "rewind 1", "add trout 2 at 300,9", "run 1", NULL});
}

static void so_it_does_when_the_map_was_set_on_the_way(void **state) {
    (void)state;
    Session session;
    copy_moor();
    open_scenario(&session, "ecosystem", 1);
    const char *set = scratch_print("set world.map %s", scratch_path("moor.map"));
    assert_log_replays(
        &session, (const char *[]){"run 1", set, "run 1", "rewind 0.5", "restart", "run 2", NULL});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_map_lies_beside_its_settings_and_is_stretched_over_the_world),
        scratch_test(a_map_reads_the_same_however_it_was_typed),
        scratch_test(a_map_drawn_with_spaces_keeps_its_size),
        scratch_test(a_wrong_tile_is_told_with_its_line_and_column),
        scratch_test(a_map_has_at_most_512_by_256_tiles),
        scratch_test(a_missing_map_or_habitat_is_told_with_its_line),
        scratch_test(paint_clears_a_world_that_began_without_a_map),
        scratch_test(a_save_holds_its_map),
        scratch_test(rewinding_takes_back_paint_and_infection),
        scratch_test(rewinding_keeps_a_map_that_waits_for_a_restart),
        scratch_test(a_log_replays_after_the_file_of_its_map_has_changed),
        scratch_test(so_it_does_when_the_map_was_set_on_the_way),
    };
    return cmocka_run_group_tests_name("maps", tests, NULL, NULL);
}
