/* Worlds with rules in files, scripts and figures. */
#include "support/program.h"

#include <string.h>

#define WEB "[scenario]\nmodel = web\n"

/* `ticks` counts the steps, of which a second has 30. */
#define COUNTER                                                                                    \
    WEB "[dust]\nlike = layer\n[world]\nown ticks = 0\nrule tick = ticks += 1\nmeasure level = "   \
        "ticks\n"

static const char ants[] = WEB "[world]\nslider pace = 40, 0 to 90\n"
                               "measure laden = share(ant where load > 0)\n"
                               "rule news = if at(1s) then say \"One; #two\"\n"
                               "[sugar]\nlike = layer\nstart = random() < 0.2\nspread = 1\n"
                               "[ant]\nlike = animal\nstart = 20\nown load = 0\nown x = 7\n"
                               "speed = pace - 10 * load\n"
                               "colour = #ffffff to #102030 by load ; pale when empty\n"
                               "rule wiggle = turn normal(10)\n"
                               "rule lift = if load = 0 then take 0.5 from sugar, load = 1\n"
                               "[bee]\nlike = animal\nstart = 1\nown load = 0.25\n";

/* Two by two tiles, of which the top right one is measured. */
static const char mapped[] = WEB "[world]\nwidth = 200\nheight = 200\ntile = 100\n"
                                 "measure corner = sum(wood of wood where x > 100 and y < 100)\n"
                                 "[wood]\nlike = layer\nmap = wood.map\n";

static void config_gives_the_declarations_back_and_the_same_run(void **state) {
    (void)state;
    scratch_write("a.ini", ants);
    const char *config = program_output("config a.ini --seed 3");
    assert_contains(config, "\nslider pace = 40, 0 to 90\n");
    assert_contains(config, "\nrule news = if at(1s) then say \"One; #two\"\n");
    assert_contains(config, "#ffffff to #102030 by load");
    scratch_write("b.ini", config);
    assert_string_equal(program_output("run b.ini --for 3"),
                        program_output("run a.ini --for 3 --seed 3"));
}

static void a_run_is_the_same_after_a_save_or_a_rewind(void **state) {
    (void)state;
    scratch_write("a.ini", ants);
    scratch_write("a.script", "run 1\nset ant.speed max(5, pace / 2)\nset ant.lift off\nrun 2\n");
    scratch_write("b.script", "rewind 2.5\nrun 0.5\n");
    const char *whole = program_output("run a.ini --seed 3 --script a.script --for 5 --hash");
    program_output("run a.ini --seed 3 --script a.script --save a.save");
    assert_string_equal(program_output("run a.save --for 2 --hash"), whole);
    assert_string_equal(program_output("run a.save --script b.script --hash"),
                        program_output("run a.ini --seed 3 --for 1 --hash"));
    assert_string_not_equal(program_output("run a.ini --seed 3 --for 5 --hash"), whole);
}

static void scripts_change_rules_and_wait_for_their_columns(void **state) {
    (void)state;
    scratch_write("a.ini", COUNTER "measure low = -ticks\n");
    scratch_write("a.script", "run 9 until level >= 30\nset world.tick ticks += 2\n"
                              "run 9 until tick = 40\nrun 9 until low <= -60\n");
    const char *table = program_output("run a.ini --seed 1 --script a.script");
    assert_string_equal(csv_text(table, -1, "step"), "45");
    assert_string_equal(csv_text(table, -1, "level"), "60");
}

static void speech_doubts_and_faults_go_to_the_error_stream(void **state) {
    (void)state;
    scratch_write("a.ini", COUNTER "measure odd = 1 / (time < 2)\n"
                                   "rule news = if every(2s) then say \"Hello\"\n"
                                   "[vole]\nlike = prey\nstart = 0\nown tail = random()\n");
    const Outcome outcome = program_run("run a.ini --seed 1 --for 5");
    assert_contains(outcome.err, "termarium: 0:02 Hello\n");
    assert_contains(outcome.err, "termarium: 0:04 Hello\n");
    assert_contains(outcome.err, "a.ini:14: vole.tail: each child draws");
    const char *fault = strstr(outcome.err, "a.ini:9: world.odd first gave no number at 0:02");
    assert_non_null(fault);
    assert_null(strstr(strchr(fault, '\n'), "no number"));
    assert_string_equal(csv_text(outcome.out, 2, "odd"), "1");
    assert_string_equal(csv_text(outcome.out, 3, "odd"), "");
    assert_contains(program_run("sweep a.ini --seeds 1..3 --for 3").err, "and likewise 2 more");
}

static void animals_have_their_variables(void **state) {
    (void)state;
    scratch_write("a.ini", ants);
    const char *table = program_output("run a.ini --seed 1 --for 0 --animals -");
    assert_string_equal(line_at(table, 0), "id,kind,x,y,vx,vy,energy,age,load,ant_x");
    assert_string_equal(csv_text(table, 1, "ant_x"), "7");
    assert_string_equal(csv_text(table, -1, "load"), "0.25");
    assert_string_equal(csv_text(table, -1, "ant_x"), "");
}

static void times_may_be_years_where_there_are_seasons(void **state) {
    (void)state;
    scratch_write("a.ini", COUNTER);
    scratch_write("b.ini", COUNTER "[season]\nlength = 5\n");
    scratch_write("a.script", "run 2 years\nrewind 0.5year\n");
    const char *table = program_output(
        "run a.ini --seed 1 --set season.length=4 --for 3years --every '1 year' --plot a.svg");
    assert_int_equal(line_total(table), 5);
    assert_string_equal(csv_text(table, -1, "time"), "12");
    assert_contains(program_shell("cat a.svg").out, ">Time (years)<");
    assert_contains(program_shell("cat a.svg").out, ">level<");
    table = program_output("run a.ini --seed 1 --set season.length=4 --script a.script");
    assert_string_equal(csv_text(table, -1, "time"), "6");
    assert_failure(program_run("run a.ini --for 2years"), 2, "no seasons");
    assert_failure(program_run("run a.ini --script a.script"), 2, "a.script:1: ");
    assert_failure(program_run("sweep b.ini --seeds 1 --for 1year --vary season.length=5,6"), 2,
                   "their length is varied");
}

static void a_layer_starts_from_a_map_of_digits(void **state) {
    (void)state;
    static const char *const forms[] = {"17\n04\n", "1.0,\"7\"\r\n0e+00,4", "\n1 7\n0 4\n\n",
                                        "1\t7\n0\t4\n", " 17\t\n 04 \n"};
    scratch_write("a.ini", mapped);
    for (size_t i = 0; i < COUNT(forms); i++) {
        scratch_write("wood.map", forms[i]);
        const char *table = program_output("run a.ini --seed 1 --for 0 --save a.save");
        assert_string_equal(csv_text(table, 1, "corner"), "7");
        assert_string_equal(csv_text(table, 1, "wood"), "3");
    }
    scratch_write("b.script", "restart\nrun 0\n");
    program_shell("mv wood.map wood.txt");
    assert_string_equal(csv_text(program_output("run a.save --script b.script"), -1, "corner"),
                        "7");
    scratch_write("wood.map", "0\n");
    assert_failure(program_run("run a.ini --for 0 --set wood.map=wood.txt -o wood.txt"), 2,
                   "would overwrite");
    assert_string_equal(
        csv_text(program_output("sweep a.ini --for 0 --seeds 1 --vary wood.map=wood.map,wood.txt"),
                 2, "corner_final"),
        "7");
}

static void a_map_that_could_be_misread_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"12\n3\n", "wood.map:2: this row has 1 digits"},
                                           {"1,10\n", "wood.map:1:3: '10' is no digit"},
                                           {"1~\n", "wood.map:1:2: '~' is no digit"},
                                           {"1,,2\n", "wood.map:1:3: this cell is empty"},
                                           {"1,2,\n3,4,\n", "wood.map:1:5: this cell is empty"},
                                           {"1\t2\t\n3\t4\t\n", "wood.map:1:5: this cell is empty"},
                                           {"\t1\n\t2\n1\t2\n", "wood.map:1:1: this cell is empty"},
                                           {"\n", "holds no digits"}};
    scratch_write("a.ini", mapped);
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("wood.map", cases[i][0]);
        assert_failure(program_run("run a.ini --for 0"), 2, cases[i][1]);
    }
}

static void a_sweep_draws_its_measures(void **state) {
    (void)state;
    scratch_write("a.ini", ants);
    program_output(
        "sweep a.ini --seeds 1..2 --for 1 --vary world.pace=20,40 --summary --plot a.svg");
    assert_contains(program_shell("cat a.svg").out, ">laden<");
    assert_null(strstr(program_shell("cat a.svg").out, "laden (mean count)"));
}

static void the_table_of_a_run_is_drawn_with_its_measures(void **state) {
    (void)state;
    scratch_write("a.ini", ants);
    program_output("run a.ini --seed 1 --for 3 -o a.csv");
    assert_contains(program_run("plot a.csv").err, "y is 'ant', 'bee', 'sugar', 'laden';");
}

static void colours_can_name_a_variable(void **state) {
    (void)state;
    scratch_write("a.ini", scratch_print("%s[display]\ncolour_by = load\n", ants));
    assert_string_equal(config_value(program_output("config a.ini"), "display.colour_by"), "load");
    assert_failure(program_run("config a.ini --set display.colour_by=laod"), 2, "'load'");
    scratch_write("a.script", "set display.colour_by laod\n");
    assert_failure(program_run("run a.ini --script a.script"), 2, "a.script:1: unknown variable");
}

static void a_change_that_can_never_happen_is_doubted(void **state) {
    (void)state;
    scratch_write("a.ini",
                  WEB "[world]\nmap = valley\n[frog]\nlike = prey\n[tadpole]\nlike = prey\n"
                      "lives_on = water\nrule grow = become frog\n");
    assert_contains(program_run("run a.ini --for 0").err, "share no terrain");
    assert_null(
        strstr(program_run("run a.ini --for 0 --set frog.lives_on=water,sand").err, "share no"));
}

/* Each formula keeps to the limits, on a million tiles or with 9,000 animals that see all. */
static void many_costly_formulas_are_refused_together(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"[heat]\nlike = layer\n", "heat = around(heat + %d)", "too much memory"},
        {"[heat]\nlike = layer\n", "if heat < %d then paint sand", "too much memory"},
        {"[ant]\nlike = animal\ncap = 9000\n", "turn count(ant where age > my.age + %d)",
         "1000 million pairs"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *text =
            scratch_print(WEB "[world]\nwidth = 8000\nheight = 8000\n%s", cases[i][0]);
        const char *mark = strstr(cases[i][1], "%d");
        for (int32_t k = 0; k < 30; k++) {
            text = scratch_print("%srule r%d = %.*s%d%s\n", text, k, (int)(mark - cases[i][1]),
                                 cases[i][1], k, mark + 2);
        }
        scratch_write("a.ini", text);
        assert_failure(program_run("run a.ini --for 0"), 2, cases[i][2]);
    }
}

/* Opening the pipe would never return. Every setting is given its name, but those of maps. */
static void a_world_reads_only_its_maps_and_writes_nothing(void **state) {
    (void)state;
    static const char *const commands[] = {"save out", "load pipe", "include pipe", "log out"};
    scratch_write("a.ini", scratch_print("%s[world]\nrule talk = say \"save out\"\n", mapped));
    scratch_write("wood.map", "1\n");
    const char *before = program_shell("mkfifo pipe; ls -AR; cksum a.ini wood.map").out;
    program_output("run a.ini --for 1");
    const Outcome outcome = program_shell(
        "termarium config a.ini | awk '/^\\[/ { section = $0 } /^[a-z_]+ = / && $1 != \"map\" && "
        "$1 != \"base\" { print section, $1 }' | while read -r section key; do "
        "printf '[scenario]\\nmodel = web\\n[wood]\\nlike = layer\\n%%s\\n%%s = ./pipe\\n' "
        "$section $key >b.ini; "
        "termarium run b.ini --for 0 >/dev/null 2>&1; echo $?; done; rm b.ini");
    assert_true(line_total(outcome.out) > 20);
    assert_int_equal(strspn(outcome.out, "02\n"), strlen(outcome.out));
    for (size_t i = 0; i < COUNT(commands); i++) {
        assert_failure(program_run("run a.ini --for 1 --set 'world.talk=%s'", commands[i]), 2,
                       "action");
    }
    assert_string_equal(program_shell("ls -AR; cksum a.ini wood.map").out, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(config_gives_the_declarations_back_and_the_same_run),
        scratch_test(a_run_is_the_same_after_a_save_or_a_rewind),
        scratch_test(scripts_change_rules_and_wait_for_their_columns),
        scratch_test(speech_doubts_and_faults_go_to_the_error_stream),
        scratch_test(animals_have_their_variables),
        scratch_test(times_may_be_years_where_there_are_seasons),
        scratch_test(a_layer_starts_from_a_map_of_digits),
        scratch_test(a_map_that_could_be_misread_is_refused),
        scratch_test(a_sweep_draws_its_measures),
        scratch_test(the_table_of_a_run_is_drawn_with_its_measures),
        scratch_test(colours_can_name_a_variable),
        scratch_test(a_change_that_can_never_happen_is_doubted),
        scratch_test(many_costly_formulas_are_refused_together),
        scratch_test(a_world_reads_only_its_maps_and_writes_nothing),
    };
    return cmocka_run_group_tests_name("rule files", tests, NULL, NULL);
}
