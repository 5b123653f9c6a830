/* Settings files that build on others, and the tidy ones that the program writes. */
#include "play/session/save.h"
#include "play/setup/scenario.h"
#include "play/setup/tidy.h"
#include "support/program.h"

#include <unistd.h>

static void a_base_is_found_beside_its_file_and_spared(void **state) {
    (void)state;
    scratch_write("class/lab", "[scenario]\nbase = scarce-food\n[prey]\nstart = 33\n");
    scratch_write("class/mine.ini", "[scenario]\nbase = lab\n[predator]\nstart = 3\n");
    const char *config = program_output("config class/mine.ini");
    assert_string_equal(config_value(config, "scenario.base"), "scarce-food");
    assert_string_equal(config_value(config, "prey.start"), "33");
    assert_string_equal(config_value(config, "predator.start"), "3");
    assert_failure(program_run("run class/mine.ini --for 1 -o class/lab"), 2, "would overwrite");
    const char *hash = program_output("run class/mine.ini --seed 1 --for 2 --hash");
    program_output("run class/mine.ini --seed 1 --for 1 --save a.save");
    assert_int_equal(program_shell("rm -r class").status, 0);
    assert_string_equal(program_output("run a.save --for 1 --hash"), hash);
}

static void a_circle_is_refused(void **state) {
    (void)state;
    scratch_write("a.ini", "[scenario]\nbase = b.ini\n");
    scratch_write("b.ini", "[scenario]\nbase = ./a.ini\n");
    assert_failure(program_run("config a.ini"), 2, "b.ini:2: the bases go in a circle");
}

static void save(Setup *setup, const Terrain *painted, const char *name) {
    Error error;
    assert_int_equal(chdir(scratch_path("")), 0);
    if (!tidy_save(setup, painted, &error)) {
        fail_msg("%s", error.text);
    }
    assert_string_equal(setup->file, name);
}

/* Also without its first kind, when it can have no base. */
static void every_world_opens_again_the_same(void **state) {
    (void)state;
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        Setup setup;
        Error error;
        scenario_open(&setup, scenario);
        setup_seed(&setup, 5);
        const bool web = setup.model->engine->web && setup.model->species_count > 1;
        for (int round = 0; round < (web ? 3 : 1); round++) {
            if (round == 1) {
                assert_true(setup_declare(&setup, "newt", setup.model->species[0].name, &error));
            } else if (round == 2) {
                setup_drop(&setup, setup.model->species[0].name);
            }
            if (!setup_check(&setup, &error)) {
                continue;
            }
            Session read;
            save(&setup, NULL, scratch_print("%s.ini", scenario->name));
            assert_true(session_open_file(&read, setup.file, 0, &error));
            World *world = world_create(setup.model, &setup.settings);
            world_step(world);
            world_step(read.world);
            if (world_hash(world) != world_hash(read.world)) {
                fail_msg("%s", scratch_read(setup.file));
            }
            world_destroy(world);
            session_close(&read);
        }
    }
}

static void a_tidy_file_is_short_and_spares_what_was_changed(void **state) {
    (void)state;
    Setup setup;
    Terrain lake = terrain_make(2, 1);
    lake.tiles[1] = WATER;
    terrain_recount(&lake);
    scenario_open(&setup, DEFAULT_SCENARIO);
    scratch_write("ecosystem.ini", "; mine\n");
    save(&setup, &lake, "ecosystem-2.ini");
    save(&setup, &lake, "ecosystem-2.ini");
    assert_int_equal(line_total(scratch_read("ecosystem-2.ini")), 7);
    assert_string_equal(line_at(scratch_read("ecosystem-2.ini"), -1), "map = ecosystem-2.map");
    assert_string_equal(scratch_read("ecosystem-2.map"), ".~\n");
    scratch_write("ecosystem-2.map", "~~\n");
    save(&setup, &lake, "ecosystem-2-2.ini");
    scratch_write(setup.file, scratch_print("%s; mine\n", scratch_read(setup.file)));
    save(&setup, &lake, "ecosystem-2-2-2.ini");
    assert_string_equal(scratch_read("ecosystem.ini"), "; mine\n");
    assert_string_equal(scratch_read("ecosystem-2.map"), "~~\n");
    terrain_free(&lake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_base_is_found_beside_its_file_and_spared),
        scratch_test(a_circle_is_refused),
        scratch_test(every_world_opens_again_the_same),
        scratch_test(a_tidy_file_is_short_and_spares_what_was_changed),
    };
    return cmocka_run_group_tests_name("bases", tests, NULL, NULL);
}
