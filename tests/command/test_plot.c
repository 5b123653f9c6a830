/* `run --plot`, read as a person would read it: by its labels and its axes. */
#include "support/svg.h"
#include "support/waves.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *plot_of(const char *arguments) {
    return program_output("run %s --plot -", arguments);
}

typedef struct {
    double origin, unit; /* in pixels */
} Axis;

/* From its first and last labels. */
static Axis axis_of(const char *svg, const char *anchor, const char *coordinate) {
    Axis axis = {0};
    for (int32_t i = 0; i < line_total(svg); i++) {
        const char *line = line_at(svg, i);
        const char *label = strstr(line, anchor);
        if (label && strchr("0123456789", label[strlen(anchor)])) {
            const double value = number_after(line, anchor);
            const double place = number_after(line, coordinate);
            axis =
                value == 0 ? (Axis){place, 0} : (Axis){axis.origin, (place - axis.origin) / value};
        }
    }
    return axis;
}

/* The curves come in the order of `columns`. A point may be repeated. */
static void assert_points_follow(const char *svg, const char *csv, const char *const *columns) {
    const double seconds = strstr(svg, ">Time (minutes)<") ? 60 : 1;
    const Axis across = axis_of(svg, "\"middle\">", " x=\"");
    Axis up = axis_of(svg, "\"end\">", " y=\"");
    up.origin = number_after(strstr(svg, "<line"), "y1=\""); /* labels sit a little lower */
    const char *at = svg;
    for (; *columns; columns++) {
        assert_contains(at, "points=\"");
        at = strstr(at, "points=\"") + strlen("points=\"");
        int32_t row = 0;
        for (double last = -1; *at != '"';) {
            char *end = NULL;
            const double x = strtod(at, &end);
            const double y = strtod(end + 1, &end);
            row += x != last;
            const double time = csv_value(csv, row, "time") / seconds;
            assert_true(fabs(across.origin + across.unit * time - x) < 0.2);
            assert_true(fabs(up.origin + up.unit * csv_value(csv, row, *columns) - y) < 0.2);
            last = x;
            at = end;
        }
        assert_int_equal(row, line_total(csv) - 1);
        assert_contains(at, scratch_print(">%s<", *columns));
    }
    assert_null(strstr(at, "<polyline"));
}

static void its_points_are_the_tables(void **state) {
    (void)state;
    static const struct {
        const char *arguments, *columns[4];
    } cases[] = {
        {"--for 12.5 --set prey.maturity=0", {"prey", "predators"}},
        {"--for 5 --set display.food=on", {"prey", "predators", "food"}},
        {"--for 0", {"prey", "predators"}},
        {"--for 3steps --set prey.start=0 --set predator.start=0", {"prey", "predators"}},
        {"lajfi --for 20 --set display.food=on", {"creatures", "plants"}},
        {"lajfi --for 0", {"creatures"}},
        {"--for 330 --script a.script", {"prey", "predators"}},
    };
    scratch_write("a.script", WAVES);
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *csv = program_output("run --seed 3 %s --plot a.svg", cases[i].arguments);
        assert_contains(words_of(scratch_read("a.svg")), "\nCount\n");
        assert_points_follow(scratch_read("a.svg"), csv, cases[i].columns);
    }
}

static void it_names_the_scenario_the_seed_and_what_was_changed(void **state) {
    (void)state;
    const char *words = words_of(plot_of("cycles --seed 42 --for 2"));
    assert_contains(words, "\nCycles\n");
    assert_contains(words, "\nScenario cycles, seed 42, run for 0:02\n");
    assert_contains(words, "\nNo settings changed\n");
    scratch_write("lab.ini", "[scenario]\nbase = cycles\n[prey]\nfear = 0.25\n");
    assert_contains(words_of(plot_of("lab.ini --seed 1 --for 0 --set world.edges=wrap")),
                    "\nChanged settings: world.edges = wrap, prey.fear = 0.25\n");
}

static void a_long_list_of_changes_is_cut_short_and_the_rest_counted(void **state) {
    (void)state;
    scratch_write("a.script", WAVE_WORLD);
    const char *words = words_of(plot_of("--seed 1 --script a.script"));
    int32_t untold = 0;
    for (int32_t i = 0; i < line_total(WAVE_WORLD); i++) {
        const char *name = line_at(WAVE_WORLD, i) + strlen("set ");
        const int length = (int)strcspn(name, " ");
        untold += !strstr(words, scratch_print("%.*s =%s", length, name, name + length));
    }
    assert_in_range(untold, 1, line_total(WAVE_WORLD) - 3);
    assert_contains(words, scratch_print("and %d more\n", untold));
    for (int32_t i = 0; i < line_total(words); i++) {
        assert_in_range(strlen(line_at(words, i)), 0, 104);
    }
}

/* Prey are 8 for half of 2880 steps and 2 otherwise. */
static void it_tells_figures_cycles_interventions_and_extinctions(void **state) {
    (void)state;
    scratch_write("a.script", WAVES);
    const char *words = words_of(plot_of("--seed 1 --script a.script"));
    assert_contains(words, "\nminimum 2, mean 5.0, maximum 8\n");
    assert_contains(words, "\nminimum 1, mean 2.0, maximum 3\n");
    assert_contains(words, "\nA cycle with a period of 12 s; the predators lag by 3 s\n");
    assert_contains(words, "add predator 2 (8 times)");
    assert_null(strstr(words, "died out"));

    words = words_of(plot_of("--seed 1 --for 5 --set food.sites=0 --set predator.start=0 "
                             "--set prey.energy_max=50 --set prey.burn=25"));
    assert_contains(words, "maximum 120; died out at 0:02; most of the last ones starved\n");
    assert_contains(words, "\nminimum 0, mean 0.0, maximum 0\n");
    assert_null(strstr(words, "cycle"));
}

static void any_title_stays_text(void **state) {
    (void)state;
    static const char *const titles[][2] = {
        {"</text></svg><script>alert(1)</script>", NULL},
        {"a &amp; b &#60; \"c\" 'd' ]]> <!-- %s%n", NULL},
        {"群れ\tと 🐟", NULL},
        {"not \xef\xbf\xbe XML \xef\xbf\xbf", "not ? XML ?"},
    };
    for (size_t i = 0; i < COUNT(titles); i++) {
        scratch_write("a.script", scratch_print("title %s\n", titles[i][0]));
        assert_contains(words_of(plot_of("--seed 1 --script a.script")),
                        scratch_print("\n%s\n", titles[i][titles[i][1] != NULL]));
    }
}

static void commands_at_one_time_share_a_label(void **state) {
    (void)state;
    scratch_write("a.script", "seed 1\nrun 1\nadd predator 5 at 4,2\nremove prey 50%\n"
                              "set prey.personal_space 10\nfeed\nrun 1\n");
    program_output("run --script a.script --plot a.svg");
    assert_contains(scratch_read("a.svg"), ">add predator 5; remove prey 50%; 2 more<");
}

static void repeated_commands_are_named_once(void **state) {
    (void)state;
    scratch_write("a.script",
                  scratch_print("%sfeed\nrun 1\n", scratch_repeat("run 1\nadd prey 2\n", 40)));
    const char *words = words_of(plot_of("bounce --seed 1 --script a.script"));
    assert_contains(words, "\nTicks on the time axis: add prey 2 (40 times)\n");
    assert_null(strstr(strstr(words, "add prey") + 1, "add prey"));
    assert_contains(words, "\nfeed\n");
}

static void a_setting_is_headed_with_every_value_that_it_had(void **state) {
    (void)state;
    scratch_write("a.script", "run 1\nset food.regrow 60\nrun 1\nset food.regrow 18\nrun 1\n");
    assert_contains(words_of(plot_of("--seed 1 --script a.script")),
                    "\nChanged settings: food.regrow = 18 then 60 then 18\n");
    scratch_write("a.script",
                  scratch_repeat("run 0.1\nset food.regrow 60\nrun 0.1\nset food.regrow 5\n", 20));
    program_output("run --seed 1 --script a.script --save a.save");
    const char *words = words_of(plot_of("a.save --for 0"));
    assert_contains(words, "food.regrow = between 5 and 60 (40 changes; last 5)\n");
    assert_contains(words, "set food.regrow (40 times)\n");
    scratch_write("a.script",
                  scratch_print("run 1\n%srun 1\n",
                                scratch_repeat("set prey.fear 1\nset prey.fear 2.3\n", 2000)));
    words = words_of(plot_of("--seed 1 --script a.script"));
    assert_contains(words, "too many commands to keep");
    assert_null(strstr(words, "No settings changed"));
}

static void a_cap_is_drawn_if_it_was_reached(void **state) {
    (void)state;
    scratch_write("a.script", "run 1\nadd prey 240\nrun 1\nset prey.cap 500\nrun 1\n");
    const char *svg = plot_of("--seed 1 --set predator.start=0 --script a.script");
    const char *line = strstr(strstr(svg, ">predators<"), "<line");
    assert_contains(words_of(svg), "\ncap of 360 prey\n");
    assert_true(fabs(number_after(line, "y1=\"") - number_after(strstr(svg, "<line"), "y1=\"") -
                     360 * axis_of(svg, "\"end\">", " y=\"").unit) < 0.2);
    assert_true(fabs(number_after(line, "x2=\"") - number_after(line, "x1=\"") -
                     2 * axis_of(svg, "\"middle\">", " x=\"").unit) < 0.2);
    assert_null(strstr(plot_of("--seed 1 --for 1"), "cap of"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(its_points_are_the_tables),
        scratch_test(it_names_the_scenario_the_seed_and_what_was_changed),
        scratch_test(a_long_list_of_changes_is_cut_short_and_the_rest_counted),
        scratch_test(it_tells_figures_cycles_interventions_and_extinctions),
        scratch_test(repeated_commands_are_named_once),
        scratch_test(a_setting_is_headed_with_every_value_that_it_had),
        scratch_test(a_cap_is_drawn_if_it_was_reached),
        scratch_test(any_title_stays_text),
        scratch_test(commands_at_one_time_share_a_label),
    };
    return cmocka_run_group_tests_name("plot", tests, NULL, NULL);
}
