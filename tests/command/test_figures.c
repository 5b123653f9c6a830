/* `termarium plot`. A figure is read as a person would read it: by the labels on its axes. */
#include "support/svg.h"
#include "support/waves.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIELD "day,hares,lynx\n0,10,30\n5,40,20\n20,20,80\n"
#define SWEEP "run,seed,food.regrow,prey_final,prey_mean\n"
#define CROSSED                                                                                    \
    "run,seed,food.regrow,world.edges,prey_final,prey_mean\n1,1,20,wrap,0,25\n2,2,20,wrap,0,35\n"  \
    "3,1,20,walls,0,40\n4,1,5,wrap,0,10\n5,1,5,walls,0,20\n"

#define POINTS(...) (const Point[]){__VA_ARGS__}, COUNT(((const Point[]){__VA_ARGS__}))

enum { LABEL_DROP = 4 }; /* pixels from a height to the foot of its label */

typedef struct {
    double x, y;
} Point;

/* Its first and last label, and where they are. */
typedef struct {
    double values[2], places[2];
    bool log;
} Axis;

typedef struct {
    const char *text;
    Axis x, y;
} Panel;

static const char *svg_of(const char *csv, const char *options) {
    scratch_write("a.csv", csv);
    program_output("plot a.csv -o a.svg %s", options);
    const char *svg = scratch_read("a.svg");
    words_of(svg);
    return svg;
}

static const char *find_nth(const char *text, const char *part, uint32_t index) {
    for (uint32_t i = 0; i <= index; i++) {
        assert_contains(text, part);
        text = strstr(text, part) + strlen(part);
    }
    return text;
}

static uint32_t count_of(const char *text, const char *part) {
    uint32_t count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static Axis axis_in(const char *text, const char *anchor, const char *coordinate, double drop) {
    Axis axis = {0};
    size_t found = 0;
    for (int32_t i = 0; i < line_total(text); i++) {
        const char *line = line_at(text, i);
        const char *label = strstr(line, anchor);
        if (label && strchr("-0123456789", label[strlen(anchor)])) {
            axis.values[found] = number_after(line, anchor);
            axis.places[found] = number_after(line, coordinate) - drop;
            found = 1;
        }
    }
    return axis;
}

/* A panel's numbers all come before the upright label of its y axis, and its curves after. */
static Panel panel_of(const char *svg, uint32_t index) {
    static const char upright[] = "\"middle\" transform=\"rotate(-90)\"";
    const char *start = index ? find_nth(svg, upright, index - 1) : svg;
    const char *end = find_nth(svg, upright, index);
    const char *labels = scratch_print("%.*s", (int)(end - start), start);
    return (Panel){end, axis_in(labels, "\"middle\">", " x=\"", 0),
                   axis_in(labels, "\"end\">", " y=\"", LABEL_DROP)};
}

static double place_of(Axis axis, double value) {
    const double share = axis.log ? log(value / *axis.values) / log(axis.values[1] / *axis.values)
                                  : (value - *axis.values) / (axis.values[1] - *axis.values);
    return *axis.places + share * (axis.places[1] - *axis.places);
}

static void assert_near(double value, double expected, double tolerance) {
    if (!(fabs(value - expected) <= tolerance)) {
        fail_msg("%g is not within %g of %g", value, tolerance, expected);
    }
}

static Point take_point(const char **at) {
    char *end = NULL;
    const double x = strtod(*at, &end);
    const double y = strtod(end + 1, &end);
    *at = end;
    return (Point){x, y};
}

static void assert_place(Panel panel, Point place, Point value) {
    assert_near(place.x, place_of(panel.x, value.x), 0.3);
    assert_near(place.y, place_of(panel.y, value.y), 0.3);
}

static void assert_shape(Panel panel, const char *tag, uint32_t index, const Point *points,
                         size_t count) {
    const char *at = find_nth(find_nth(panel.text, tag, index), "points=\"", 0);
    for (size_t i = 0; i < count; i++) {
        assert_place(panel, take_point(&at), points[i]);
    }
    assert_int_equal(*at, '"');
}

static void assert_curve(Panel panel, uint32_t index, const Point *points, size_t count) {
    assert_shape(panel, "<polyline", index, points, count);
}

/* Bars are the first paths of a panel, and start at the left end of their lower cap. */
static void assert_bar(Panel panel, uint32_t index, double x, double low, double high) {
    const char *at = find_nth(panel.text, "<path d=\"M", index);
    const Point start = take_point(&at);
    assert_place(panel, (Point){start.x + 4, start.y}, (Point){x, low});
    assert_near(number_after(at, "V"), place_of(panel.y, high), 0.3);
}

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

/* The line of the element that ends in `ending`. */
static const char *element(const char *svg, const char *ending) {
    const char *at = find_nth(svg, ending, 0);
    while (at[-1] != '\n') {
        at--;
    }
    return line_at(at, 0);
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

/* Frees the buffer. */
static const char *text_from(Buffer buffer) {
    const char *text = scratch_print("%s", buffer.bytes);
    free(buffer.bytes);
    return text;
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

/* A period of 8, in which the second lags by 2, at uneven times. */
static const char *waves(void) {
    Buffer csv = {0};
    buffer_add(&csv, "day,algae,rotifers\n");
    for (int32_t i = 0; i < 120; i++) {
        const double t = 100 + 0.5 * i + 0.1 * (i % 3);
        buffer_add(&csv, scratch_print("%.1f,%.2f,%.2f\n", t, 50 + 30 * cos(t * M_PI / 4),
                                       20 + 9 * cos((t - 2) * M_PI / 4)));
    }
    return text_from(csv);
}

static void only_the_cycle_of_a_run_is_said_to_be_in_seconds(void **state) {
    (void)state;
    Buffer run = {0};
    Buffer field = {0};
    buffer_add(&run, "step,time,prey,predators,food,prey_born,predators_born\n");
    buffer_add(&field, "time,prey,predators\n");
    for (int32_t t = 0; t < 2000; t += 10) {
        const char *row = scratch_print("%d,%.2f,%.2f", t, 50 + 30 * cos(t * M_PI / 200),
                                        20 + 9 * sin(t * M_PI / 200));
        buffer_add(&run, scratch_print("%d,%s,0,0,0\n", 30 * t, row));
        buffer_add(&field, scratch_print("%s\n", row));
    }
    scratch_write("run.csv", text_from(run));
    scratch_write("field.csv", text_from(field));
    const char *svg = program_output("plot run.csv --cycle -o -");
    assert_contains(svg, "Time (minutes)");
    assert_contains(svg, " s, in which predators lag");
    assert_contains(svg, " s, lag ");
    svg = program_output("plot field.csv --cycle -o -");
    assert_near(number_after(svg, "a period of "), 400, 4);
    assert_null(strstr(svg, " s, "));
}

static void cycle_prints_period_and_lag_in_the_units_of_x(void **state) {
    (void)state;
    scratch_write("a.csv", waves());
    const char *csv = program_output("plot a.csv --cycle -o a.svg");
    assert_string_equal(line_at(csv, 0), "period,lag");
    assert_int_equal(line_total(csv), 2);
    assert_near(csv_value(csv, 1, "period"), 8, 0.1);
    assert_near(csv_value(csv, 1, "lag"), 2, 0.1);
    assert_near(number_after(scratch_read("a.svg"), "in which rotifers lag by "), 2, 0.1);
    const Axis days = panel_of(scratch_read("a.svg"), 0).x;
    const char *span = element(scratch_read("a.svg"), "stroke=\"#222\" stroke-dasharray");
    assert_near(number_after(span, "x2=\"") - number_after(span, "x1=\""),
                place_of(days, 8) - place_of(days, 0), 2);
    assert_near(csv_value(program_output("plot a.csv --cycle --y rot,alg"), 1, "lag"), 6, 0.1);
    scratch_write("a.csv", FIELD);
    assert_string_equal(program_output("plot a.csv --cycle"), "period,lag\n,\n");
}

/* H' = 0.6 H - 0.03 H L and L' = 0.02 H L - 0.8 L, by very small steps. */
static const char *lotka_volterra(void) {
    Buffer csv = {0};
    double hares = 30;
    double lynx = 8;
    for (int32_t i = 0; i < 300000; i++) {
        if (i % 5000 == 0) {
            buffer_add(&csv, scratch_print("%.1f,%.3f,%.3f\n", 1900 + i / 1e4, hares, lynx));
        }
        hares += 1e-4 * hares * (0.6 - 0.03 * lynx);
        lynx += 1e-4 * lynx * (0.02 * hares - 0.8);
    }
    return text_from(csv);
}

static void fit_prints_the_rates_and_draws_their_curves(void **state) {
    (void)state;
    scratch_write("a.csv", lotka_volterra());
    const char *csv = program_output("plot a.csv --fit -o a.svg");
    assert_string_equal(line_at(csv, 0),
                        "prey_growth,predation,predator_death,conversion,explained");
    assert_near(csv_value(csv, 1, "prey_growth"), 0.6, 0.006);
    assert_near(csv_value(csv, 1, "predation"), 0.03, 0.0003);
    assert_near(csv_value(csv, 1, "predator_death"), 0.8, 0.008);
    assert_near(csv_value(csv, 1, "conversion"), 0.02, 0.0002);
    assert_near(csv_value(csv, 1, "explained"), 1, 0.001);
    const Panel panel = panel_of(scratch_read("a.svg"), 0);
    for (uint32_t i = 0; i < 2; i++) {
        const char *at = find_nth(panel.text, "points=\"", i);
        assert_place(panel, take_point(&at), (Point){1900, i ? 8 : 30});
    }
    const char *both = program_output("plot a.csv --fit --cycle");
    assert_string_equal(line_at(both, 0), scratch_print("period,lag,%s", line_at(csv, 0)));
    assert_contains(line_at(both, 1), line_at(csv, 1));
    assert_contains(words_of(program_output("plot a.csv --fit -o -")), "column 2, fitted");
}

static void bad_input_gets_its_file_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"", "", "a.csv:1: the table has no numbers"},
        {"\na,b\nx,y\n", "", "a.csv:2: the table has no numbers"},
        {"t,a\n1,x\n2,y\n", "", "a.csv:1: no column of numbers goes with"},
        {"t,a,b\n1,,2\n", "--y a", "a.csv:1: there are no numbers under 'a'"},
        {"t,a\n1,2\n2,3\n3,1O\n", "", "a.csv:4: '1O' under 'a' is not a number"},
        {"t,a\n01/02/2024,2\n", "", "a.csv:2: '01/02/2024' under 't' is not a number; write dates"},
        {"t,a\n1,2\n2;3\n3,4\n", "", "a.csv:3: '2;3' under 't' is not a number; use one separator"},
        {"n\n1,5\n2,5\n", "", "a.csv:2: the comma could separate two columns or set off"},
        {"t;a\n1;1,250\n", "", "a.csv:2: the mark in '1,250' could set off decimals or thousands"},
        {FIELD, "--y wolves", "a.csv:1: unknown column 'wolves'"},
        {FIELD, "--x 4", "a.csv:1: unknown column '4'"},
        {"t,ab,ac\n1,2,3\n", "--y a", "a.csv:1: 'a' could be column 2 (ab) or 3 (ac)"},
        {FIELD, "--y 2,2,2,2,2,2,2,2,2", "at most 8 y columns"},
        {FIELD, "--y lynx --phase", "--phase takes two columns, and has 1"},
        {FIELD "\n7,1,1\n", "--cycle", "a.csv:6: time runs backwards, from 20 to 7"},
        {FIELD "7,1,1\n", "--fit", "a.csv:5: time runs backwards"},
        {FIELD, "--fit", "a.csv: a fit needs counts at 6 times or more"},
        {"run,seed,food.regrow,n\n1,1,10,5\n2,1,2O,6\n", "", "a.csv:3: '2O' under 'food.regrow'"},
        {"run,seed,prey.start,food.regrow,n\n1,1,1,10,5\n2,1,2,2O,6\n", "--y n",
         "a.csv:3: '2O' under 'food.regrow'"},
        {"step,time,prey,prey_born\n0,0,5,0\n30,l,6,1\n", "", "a.csv:3: 'l' under 'time'"},
        {"run,seed,prey_final,prey_mean\n1,1,2,3\n", "--y pray", "did you mean 'prey'?"},
        {"run,seed,step,time,n\n1,1,0,0,5\n", "--x seed", "x must be time or step"},
        {CROSSED, "--cycle --y 5,6", "a.csv is a sweep"},
    };
    scratch_write("a.svg", "kept");
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.csv", cases[i][0]);
        assert_failure(program_run("plot a.csv -o a.svg %s", cases[i][1]), 2, cases[i][2]);
    }
    scratch_write("a.csv", waves());
    assert_failure(program_run("plot a.csv -o a.svg --fit --y 3,2"), 2, "a.csv: the ");
    assert_string_equal(scratch_read("a.svg"), "kept");
}

static void what_is_left_out_gets_a_warning(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"t,a,b\n1,10%,2\n2,20%,3\n", "a.csv:2: '10%' is not a number, so the column 'a' is left"},
        {"t,a,b\n1,4,2\n2,?,3\n", "a.csv:3: '?' is not a number, so the column 'a' is left"},
        {"t,a\n1,4\n,5\n2,6\n", "a.csv:3: rows with nothing under 't'"},
        {",t,a\n3,1,4\n8,2,1\n", "a.csv:1: the first column is taken for row numbers"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.csv", cases[i][0]);
        assert_contains(program_output("plot a.csv -o a.svg 2>&1"), cases[i][1]);
    }
}

static void too_many_curves_are_refused_before_the_sweep(void **state) {
    (void)state;
    assert_failure(
        program_run("sweep --for 1 --seeds 1..2 --every 1 --vary food.regrow=1:9:1 --plot a.svg"),
        2, "at most 8 combinations of settings, not 9");
}

static void wrong_files_are_refused(void **state) {
    (void)state;
    scratch_write("a.csv", FIELD);
    assert_failure(program_run("plot"), 2, "needs a table");
    assert_failure(program_run("plot b.csv"), 2, "b.csv");
    assert_failure(program_run("plot a.csv -o a.png"), 2, ".svg");
    assert_failure(program_run("plot a.csv -o /dev/full"), 1, "/dev/full");
    assert_failure(program_run("plot a.csv >/dev/full"), 1, "standard output");
    scratch_write_bytes("a.csv", "\xff\xfet\0,\0a\0", 8);
    assert_failure(program_run("plot a.csv"), 2, "a.csv: this is not UTF-8");
    assert_int_equal(truncate(scratch_path("a.csv"), (256 << 20) + 1), 0);
    assert_failure(program_run("plot a.csv"), 2, "a.csv is larger than 256 MiB");
    assert_failure(program_run("plot - <a.csv"), 2, "standard input is larger than 256 MiB");
}

static void any_header_stays_text(void **state) {
    (void)state;
    static const char *const headers[] = {"</text><script>alert(1)</script>", "a &amp; ]]> <!-- b",
                                          "%s%n%999d", "群れ 🐟"};
    for (size_t i = 0; i < COUNT(headers); i++) {
        const char *name = headers[i];
        const char *csv = scratch_print("t %s,%s\n1,2\n2,3\n", name, name);
        assert_contains(words_of(svg_of(csv, "")), scratch_print("\nt %s\n", name));
        assert_contains(program_shell("LANG=C.UTF-8 termarium plot a.csv").out, name);
        csv = scratch_print("run,seed,a.%s,p_final,p_mean\n1,1,%s,1,1\n2,1,x,2,2\n", name, name);
        assert_contains(words_of(svg_of(csv, "")), scratch_print("\na.%s\n", name));
    }
    assert_contains(svg_of(FIELD, "--title '\33[2J\xff<'"), ">?[2J?&#60;<");
    assert_null(strchr(program_output("plot a.csv --title '\33[2J'"), '\33'));
    assert_contains(svg_of(scratch_print("t,%s\n1,2\n", scratch_repeat("é", 5000)), ""), "é…<");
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
        scratch_test(only_the_cycle_of_a_run_is_said_to_be_in_seconds),
        scratch_test(cycle_prints_period_and_lag_in_the_units_of_x),
        scratch_test(fit_prints_the_rates_and_draws_their_curves),
        scratch_test(bad_input_gets_its_file_line_and_cause),
        scratch_test(what_is_left_out_gets_a_warning),
        scratch_test(too_many_curves_are_refused_before_the_sweep),
        scratch_test(wrong_files_are_refused),
        scratch_test(any_header_stays_text),
        scratch_test(a_pipe_gets_plain_text),
    };
    return cmocka_run_group_tests_name("figures", tests, NULL, NULL);
}
