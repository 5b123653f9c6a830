/* What `termarium plot` draws of each kind of table. */
#include "support/figure.h"
#include "support/waves.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void the_next_two_columns_are_drawn_against_the_first(void **state) {
    (void)state;
    const char *svg =
        svg_of("day,hares,note,lynx,rain\n0,10,,30,1\n5,40,wet,20,2\n20,20,,80,3\n", "");
    assert_curve(panel_of(svg, 0), 0, POINTS({0, 10}, {5, 40}, {20, 20}));
    assert_curve(panel_of(svg, 0), 1, POINTS({0, 30}, {5, 20}, {20, 80}));
    assert_int_equal(count_of(svg, "<polyline"), 2);
    assert_contains(svg, ">day<");
    assert_contains(svg, ">hares, lynx<");
    assert_contains(svg, "<title>a.csv<");
    assert_contains(find_nth(svg, "<polyline", 1), "stroke-dasharray");
}

static void columns_can_be_chosen(void **state) {
    (void)state;
    const char *svg = svg_of("a,b,\"c, d\"\n9,1,-5\n3,2,7\n", "--x B --y 3,a --title 'My pond'");
    assert_curve(panel_of(svg, 0), 0, POINTS({1, -5}, {2, 7}));
    assert_curve(panel_of(svg, 0), 1, POINTS({1, 9}, {2, 3}));
    assert_contains(svg, ">My pond<");
    assert_curve(panel_of(svg_of("a,\"c, d\"\n1,5\n2,7\n", "--y 'c, d'"), 0), 0,
                 POINTS({1, 5}, {2, 7}));
    assert_curve(panel_of(svg_of("n\n5\n7\n", ""), 0), 0, POINTS({1, 5}, {2, 7}));
}

static void a_repeated_time_column_serves_those_after_it(void **state) {
    (void)state;
    const Panel panel = panel_of(svg_of("time,a,time,b\n0,1,0.5,4\n1,2,3,5\n2,3,,\n", ""), 0);
    assert_curve(panel, 0, POINTS({0, 1}, {1, 2}, {2, 3}));
    assert_curve(panel, 1, POINTS({0.5, 4}, {3, 5}));
}

static void a_gap_breaks_the_line_and_disorder_leaves_points(void **state) {
    (void)state;
    Panel panel = panel_of(svg_of("t,a\n1,5\n2,6\n3,NA\n4,8\n5,2\n", ""), 0);
    assert_curve(panel, 0, POINTS({1, 5}, {2, 6}));
    assert_curve(panel, 1, POINTS({4, 8}, {5, 2}));
    panel = panel_of(svg_of("t,a\n3,5\n1,6\n4,8\n", ""), 0);
    const char *mark = find_nth(panel.text, "<path d=\"M", 1);
    assert_place(panel, take_point(&mark), (Point){1, 6});
    assert_null(strstr(panel.text, "<polyline"));
}

static void dates_and_names_can_be_x(void **state) {
    (void)state;
    scratch_write("site.csv", "Site,Year,Hare,Lynx\nElm,1900,3,1\nElm,1901,5,2\n");
    scratch_write("bare.csv", "Year,Hare,Lynx\n1900,3,1\n1901,5,2\n");
    assert_string_equal(program_output("plot site.csv --title t"),
                        program_output("plot bare.csv --title t"));
    const char *svg = svg_of("date,n\n2024-02-27,1\n2024-03-02,2\n", "");
    assert_curve(panel_of(svg, 0), 0, POINTS({0, 1}, {4, 2}));
    assert_contains(svg, ">date (days since 2024-02-27)<");
    svg = svg_of("site,n\nsouth,1\nnorth,2\n", "");
    assert_contains(find_nth(svg, ">south<", 0), ">north<");
}

static void unlike_sizes_or_units_get_a_panel_each(void **state) {
    (void)state;
    const char *svg = svg_of("t,a,b\n0,1000,1\n1,3000,2\n", "");
    assert_curve(panel_of(svg, 0), 0, POINTS({0, 1000}, {1, 3000}));
    assert_curve(panel_of(svg, 1), 0, POINTS({0, 1}, {1, 2}));
    assert_true(panel_of(svg, 1).y.values[1] < 3);
    assert_curve(panel_of(svg_of("t,a (g),b (m)\n0,1,3\n1,2,4\n", ""), 1), 0,
                 POINTS({0, 3}, {1, 4}));
}

static void a_log_scale_counts_what_it_cannot_show(void **state) {
    (void)state;
    const char *svg = svg_of("t,a,b\n0,1,0\n1,30,2\n2,10000,3\n", "--log");
    Panel panel = panel_of(svg, 0);
    panel.y.log = true;
    assert_curve(panel, 0, POINTS({0, 1}, {1, 30}, {2, 10000}));
    assert_curve(panel, 1, POINTS({1, 2}, {2, 3}));
    assert_contains(svg, "0 or less: 1 of the values");
}

static void a_phase_plot_has_the_first_column_across(void **state) {
    (void)state;
    const char *svg = svg_of(FIELD, "--phase");
    assert_curve(panel_of(svg, 0), 0, POINTS({10, 30}, {40, 20}, {20, 80}));
    assert_contains(svg, "\"middle\">hares<");
    assert_contains(svg, ">start<");
    Panel panel = panel_of(svg_of(FIELD, "--phase --log"), 0);
    panel.x.log = panel.y.log = true;
    assert_curve(panel, 0, POINTS({10, 30}, {40, 20}, {20, 80}));
}

/* 10, 20, 30 have a deviation of 10, and 48, 50, 52 one of 2. */
static void a_sweep_has_means_and_deviations(void **state) {
    (void)state;
    static const char *const tables[] = {
        SWEEP "1,1,9,0,48\n2,2,9,0,50\n3,3,9,0,52\n4,1,3,0,10\n5,2,3,0,30\n6,3,3,0,20\n",
        "food.regrow,runs,prey_mean,prey_sd,prey_survived\n9,3,50,2,1\n3,3,20,10,1\n"};
    for (size_t i = 0; i < 2 * COUNT(tables); i++) {
        const char *svg = svg_of(tables[i / 2], i % 2 ? "--y prey" : "");
        assert_curve(panel_of(svg, 0), 0, POINTS({3, 20}, {9, 50}));
        assert_bar(panel_of(svg, 0), 0, 3, 10, 30);
        assert_bar(panel_of(svg, 0), 1, 9, 48, 52);
        assert_contains(svg, "Means of 3 runs; bars show one standard deviation");
        assert_contains(svg, ">food.regrow: Time for eaten food to ripen again (s)<");
    }
}

static void a_series_over_seeds_has_a_mean_and_a_band(void **state) {
    (void)state;
    static const char *const tables[] = {
        "run,seed,step,time,prey,prey_born\n1,1,0,0,10,0\n1,1,30,1,48,0\n2,2,0,0,20,0\n"
        "2,2,30,1,50,0\n3,3,0,0,30,0\n3,3,30,1,52,0\n",
        "runs,step,time,prey_mean,prey_sd,prey_born_mean\n3,0,0,20,10,0\n3,30,1,50,2,0\n"};
    for (size_t i = 0; i < COUNT(tables); i++) {
        const char *svg = svg_of(tables[i], "");
        assert_curve(panel_of(svg, 0), 0, POINTS({0, 20}, {1, 50}));
        assert_shape(panel_of(svg, 0), "<polygon", 0, POINTS({0, 30}, {1, 52}, {1, 48}, {0, 10}));
        assert_contains(svg, "Means of 3 runs; bands");
    }
}

static void two_crossed_settings_give_a_heat_map(void **state) {
    (void)state;
    static const char *const cells[][3] = {
        {"5", "wrap", "10"}, {"5", "walls", "20"}, {"20", "wrap", "30"}, {"20", "walls", "40"}};
    const char *svg = svg_of(CROSSED, "");
    for (size_t i = 0; i < COUNT(cells); i++) {
        const char *column = element(svg, scratch_print("\"middle\">%s<", cells[i][0]));
        const char *row = element(svg, scratch_print(">%s<", cells[i][1]));
        const char *cell = element(svg, scratch_print("\">%s<", cells[i][2]));
        assert_near(number_after(cell, " x=\""), number_after(column, " x=\""), 0.1);
        assert_near(number_after(cell, " y=\""), number_after(row, " y=\""), 0.1);
    }
    assert_contains(line_at(find_nth(svg, "#440154", 0), 1), ">10<"); /* the ends of viridis */
    assert_contains(line_at(find_nth(svg, "#fde725", 0), 1), ">40<");
    assert_contains(find_nth(svg, "\"middle\">5<", 0), "\"middle\">20<");
    const char *text = program_output("plot a.csv");
    assert_contains(line_at(find_nth(text, "walls", 0), 0), "20     @@   40");
}

static void with_x_named_the_other_setting_gets_a_curve_for_each_value(void **state) {
    (void)state;
    const char *svg = svg_of(CROSSED, "--x food");
    assert_curve(panel_of(svg, 0), 0, POINTS({5, 10}, {20, 30}));
    assert_curve(panel_of(svg, 0), 1, POINTS({5, 20}, {20, 40}));
    assert_contains(find_nth(svg, ">world.edges = wrap<", 0), ">world.edges = walls<");
}

static void a_summary_of_a_design_keeps_each_combination_apart(void **state) {
    (void)state;
    const char *svg = svg_of("food.regrow,prey.fear,runs,prey_mean,prey_sd,prey_survived\n"
                             "3,1,4,20,1,1\n3,2,4,40,2,1\n9,3,4,50,3,1\n",
                             "");
    assert_bar(panel_of(svg, 0), 0, 3, 19, 21);
    assert_bar(panel_of(svg, 0), 1, 3, 38, 42);
    assert_contains(svg, "Varied too: prey.fear");
    assert_null(strstr(svg, "<polyline"));
}

static void the_programs_own_tables_give_their_species(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"run chain --seed 1 --for 2", "eagle", "grass"},
        {"run foraging --seed 1 --for 2", "prey", "predators"},
        {"run lajfi --seed 1 --for 2", "creatures", "plants"},
        {"sweep --seeds 1..2 --for 1 --vary food.regrow=5,9", "predators", "prey_final"},
        {"sweep lajfi --seeds 1..2 --for 1 --every 1 --summary", "creatures", "plants"},
        {"sweep --seeds 1..2 --for 1 --every 1", "predators", "food"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *svg = svg_of(program_output("%s", cases[i][0]), "");
        assert_contains(svg, scratch_print("\"bold\">%s<", cases[i][1]));
        assert_null(strstr(svg, scratch_print("\"bold\">%s<", cases[i][2])));
    }
}

static void like_headers_do_not_make_a_table_termariums(void **state) {
    (void)state;
    const char *svg = svg_of("step,time,a,b\n0,0,1,3\n10,0.5,2,4\n", "");
    assert_curve(panel_of(svg, 0), 1, POINTS({0, 3}, {0.5, 4}));
    assert_null(strstr(svg, "seconds"));
    assert_null(strstr(svg_of("runs,balls\n50,60\n70,90\n", ""), "Means of"));
}

static void run_draws_chosen_columns_and_phase_loops(void **state) {
    (void)state;
    scratch_write("a.script", WAVE_WORLD "run 1\nadd prey 6\nrun 1\nadd predator 2\nrun 1\n");
    Panel panel = panel_of(program_output("run --script a.script --seed 1 --plot - --phase"), 0);
    const char *at = find_nth(panel.text, "points=\"", 0);
    assert_place(panel, take_point(&at), (Point){2, 1});
    at = strrchr(line_at(at, 0), ' ');
    assert_place(panel, take_point(&at), (Point){8, 3});

    const char *svg = program_output("run --script a.script --seed 1 --plot - --y predators");
    panel = panel_of(svg, 0);
    at = strrchr(line_at(find_nth(panel.text, "points=\"", 0), 0), ' ');
    assert_place(panel, take_point(&at), (Point){3, 3});
    assert_int_equal(count_of(svg, "<polyline"), 1);
    assert_failure(program_run("run --for 1 --plot a.svg --y wolves"), 2, "unknown column");
    assert_failure(program_run("run --for 1 --phase"), 2, "add --plot");
}

static void a_long_series_is_thinned_and_keeps_its_peak(void **state) {
    (void)state;
    Buffer csv = {0};
    for (int32_t t = 0; t < 50000; t++) {
        char row[32];
        print_to(row, sizeof row, "%d,%d\n", t, t == 31234 ? 90 : t % 7);
        buffer_add(&csv, row);
    }
    const Panel panel = panel_of(svg_of(text_from(csv), ""), 0);
    Point top = {0, HUGE_VAL};
    for (const char *at = find_nth(panel.text, "points=\"", 0); *at != '"';) {
        const Point point = take_point(&at);
        top = point.y < top.y ? point : top;
    }
    assert_place(panel, top, (Point){31234, 90});
    assert_in_range(scratch_size("a.svg"), 1, 40000);
}

static void a_pipe_gets_plain_text(void **state) {
    (void)state;
    scratch_write("a.csv", "t,a\n0,2\n10,8\n");
    const char *text = program_shell("cat a.csv | TERM=xterm-256color termarium plot -").out;
    for (const char *at = text; *at; at++) {
        assert_true(*at == '\n' || (*at >= ' ' && *at <= '~'));
    }
    for (int32_t i = 0; i < line_total(text); i++) {
        assert_in_range(strlen(line_at(text, i)), 0, 80);
    }
    const char *high = element(text, " 8|");
    const char *low = element(text, " 2|");
    const char *axis = element(text, " +-");
    assert_int_equal(strcspn(low, "o"), strcspn(axis, "0"));
    assert_int_equal(strcspn(high, "o"), strrchr(axis, '0') - axis);
    assert_contains(line_at(text, -1), "o a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_next_two_columns_are_drawn_against_the_first),
        scratch_test(columns_can_be_chosen),
        scratch_test(a_repeated_time_column_serves_those_after_it),
        scratch_test(a_gap_breaks_the_line_and_disorder_leaves_points),
        scratch_test(dates_and_names_can_be_x),
        scratch_test(unlike_sizes_or_units_get_a_panel_each),
        scratch_test(a_log_scale_counts_what_it_cannot_show),
        scratch_test(a_phase_plot_has_the_first_column_across),
        scratch_test(a_sweep_has_means_and_deviations),
        scratch_test(a_series_over_seeds_has_a_mean_and_a_band),
        scratch_test(two_crossed_settings_give_a_heat_map),
        scratch_test(with_x_named_the_other_setting_gets_a_curve_for_each_value),
        scratch_test(a_summary_of_a_design_keeps_each_combination_apart),
        scratch_test(the_programs_own_tables_give_their_species),
        scratch_test(like_headers_do_not_make_a_table_termariums),
        scratch_test(run_draws_chosen_columns_and_phase_loops),
        scratch_test(a_long_series_is_thinned_and_keeps_its_peak),
        scratch_test(a_pipe_gets_plain_text),
    };
    return cmocka_run_group_tests_name("figures", tests, NULL, NULL);
}
