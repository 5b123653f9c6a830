/* Which settings are in force, as `termarium config` and `termarium scenarios` tell. */
#include "support/program.h"

#include <string.h>

#define PREFERENCES ".config/termarium/config.ini"

/* `expected` is "section.key=value", with a '|' between several. */
static void assert_settings(const char *config, const char *expected) {
    char *rest = NULL;
    for (char *name = strtok_r(scratch_print("%s", expected), "=", &rest); name;
         name = strtok_r(NULL, "=", &rest)) {
        const char *wanted = strtok_r(NULL, "|", &rest);
        const char *value = config_value(config, name);
        if (!value || strcmp(value, wanted) != 0) {
            fail_msg("%s is %s, not %s", name, value ? value : "missing", wanted);
        }
    }
}

static void assert_loads_again(const char *source) {
    const char *config = program_output("config %s", source);
    scratch_write("again.ini", config);
    assert_string_equal(program_shell("termarium config again.ini | grep -v '^; '").out,
                        program_shell("grep -v '^; ' again.ini").out);
    assert_string_equal(program_output("run again.ini --for 2steps --hash"),
                        program_output("run %s --for 2steps --hash", source));
}

static void every_scenario_is_described_and_loads_again(void **state) {
    (void)state;
    const char *list = program_output("scenarios");
    const char *names = " ";
    for (int32_t i = 0; i < line_total(list); i++) {
        const char *line = line_at(list, i);
        const int length = (int)strcspn(line, " ");
        assert_true(line[(size_t)length + strspn(line + length, " ")] != '\0');
        assert_loads_again(scratch_print("%.*s --seed 5", length, line));
        names = scratch_print("%s%.*s ", names, length, line);
    }
    static const char *const known[] = {" ecosystem ", " foraging ", " scarce-food ", " bounce "};
    for (size_t i = 0; i < COUNT(known); i++) {
        assert_contains(names, known[i]);
    }
}

static void changed_settings_load_again_exactly(void **state) {
    (void)state;
    scratch_write("own.ini", "[scenario]\nmodel = flock\ntitle = ' \"Lab\" #3; 池 '\n");
    assert_loads_again("own.ini --seed 9007199254740991 --walls --set prey.wander=1e-20 "
                       "--set prey.speed=47.123456789012345");
    assert_settings(scratch_read("again.ini"), "world.seed=9007199254740991|world.edges=walls|"
                                               "scenario.title=\" \"\"Lab\"\" #3; 池 \"");

    /* The longest title, of a kind that doubles in length when it is quoted. */
    scratch_write("own.ini", scratch_print("[scenario]\ntitle='%s'", scratch_repeat("\"", 199)));
    assert_loads_again("own.ini --seed 1");
}

static void a_seed_is_written_only_if_given(void **state) {
    (void)state;
    scratch_write("open.ini", program_output("config"));
    assert_null(config_value(scratch_read("open.ini"), "world.seed"));
    assert_contains(program_run("run open.ini --for 0").err, "seed");
    assert_settings(program_output("config --seed 0"), "world.seed=0");
}

static void later_sources_win(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "scenario.base=ecosystem|food.regrow=18|predator.start=8|prey.burn=1"},
        {"Scarce-Food", "food.regrow=45|predator.start=12|prey.burn=1"},
        {"lab.ini", "food.regrow=45|predator.start=3|prey.burn=2|scenario.title=lab.ini"},
        {"--set predator.start=4 lab.ini", "food.regrow=45|predator.start=4|prey.burn=2"},
        {"--set prey.burn=3 --set ' PREY.Burn = 4'", "prey.burn=4"},
        {"--walls --set world.edges=wrap --set world.seed=1 --seed 2",
         "world.edges=wrap|world.seed=2"},
        {"--set prey.start=400 --set prey.cap=400", "prey.start=400"},
        {"--speed 0.5 --fps 10 --glyphs ascii --theme mono --no-mouse",
         "display.speed=0.5|display.fps=10|display.glyphs=ascii|display.theme=mono|"
         "display.mouse=off"},
        {"bounce", "scenario.base=bounce|prey.start=12"},
        {"./bounce", "scenario.base=ecosystem|prey.start=7"},
    };
    scratch_write("lab.ini",
                  "[predator]\nstart = 3\n[prey]\nburn = 2\n[scenario]\nbase = scarce-food\n");
    scratch_write("bounce", "[prey]\nstart = 7\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_settings(program_output("config %s", cases[i][0]), cases[i][1]);
    }
}

static void preferences_go_between_the_base_and_the_file(void **state) {
    (void)state;
    scratch_write(PREFERENCES, "[display]\ntrails = off\ntheme = light\nfps = 10\n");
    scratch_write("lab.ini", "[scenario]\nbase = bounce\n[display]\ntheme = mono\n");
    assert_settings(program_output("config lab.ini"),
                    "display.trails=off|display.theme=mono|display.fps=10");
    assert_settings(program_output("config --fps 20"), "display.theme=light|display.fps=20");

    scratch_write("elsewhere/termarium/config.ini", "[display]\nfps = 5\n");
    assert_settings(program_shell("XDG_CONFIG_HOME=$HOME/elsewhere termarium config").out,
                    "display.theme=auto|display.fps=5");
    assert_settings(program_shell("XDG_CONFIG_HOME=elsewhere termarium config").out,
                    "display.fps=10");
    assert_settings(program_shell("unset HOME; termarium config").out, "display.fps=30");
}

static void preferences_cannot_change_a_run(void **state) {
    (void)state;
    const char *hash = program_output("run --seed 1 --for 1 --hash");
    scratch_write(PREFERENCES, "[prey]\nstart = 5\n");
    assert_string_equal(program_output("run --seed 1 --for 1 --hash"), hash);
    assert_failure(program_run("config"), 2, "config.ini:2: unknown display setting 'prey.start'");
}

/* Never edit a sample to make this pass: users have such files. */
static void a_file_of_version_1_keeps_its_meaning(void **state) {
    (void)state;
    scratch_write("lab.ini", project_read("tests/samples/lab.ini"));
    assert_settings(program_output("config lab.ini"),
                    "scenario.base=scarce-food|scenario.title=Lab 3|world.width=1200|"
                    "world.height=480|world.edges=walls|world.seed=42|food.regrow=45|"
                    "food.energy=7.5|prey.start=60|prey.birth_rate=0.3|predator.start=4|"
                    "display.speed=2|display.trails=on");

    /* This one is `termarium config` of the first, and so names every key of that version. */
    scratch_write("full.ini", project_read("tests/samples/lab-full.ini"));
    assert_string_equal(program_output("config full.ini"), program_output("config lab.ini"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_scenario_is_described_and_loads_again),
        scratch_test(changed_settings_load_again_exactly),
        scratch_test(a_seed_is_written_only_if_given),
        scratch_test(later_sources_win),
        scratch_test(preferences_go_between_the_base_and_the_file),
        scratch_test(preferences_cannot_change_a_run),
        scratch_test(a_file_of_version_1_keeps_its_meaning),
    };
    return cmocka_run_group_tests_name("config", tests, NULL, NULL);
}
