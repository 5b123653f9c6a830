/* Reading a run off the charts, and handing it in. */
#include "support/program.h"
#include "support/pty.h"
#include "support/waves.h"

#include <fcntl.h>
#include <math.h>
#include <string.h>

#define PAUSED "--paused --fps 120 "
#define LIVELY "--seed 7 --set prey.maturity=0 --set prey.start=60 "

#define chart_test(test) cmocka_unit_test_setup_teardown(test, scratch_open, clean_up)

enum { RULE = 13 }; /* the row above a large chart, at 80 by 24 */

static int clean_up(void **state) {
    return pty_clean_up(state) | scratch_close(state);
}

static const char *home_file(const char *name) {
    const int descriptor = open(pty_path(name), O_RDONLY | O_CLOEXEC);
    assert_true(descriptor >= 0);
    return scratch_drain(descriptor);
}

/* Leaves the run in a.save, and returns its table. */
static const char *save_run(const char *arguments) {
    return program_output("run %s --save '%s'", arguments, pty_path("a.save"));
}

static const char *save_script(const char *script) {
    scratch_write("a.script", script);
    return save_run("--seed 7 --script a.script");
}

static Pty *open_chart(const char *chart) {
    return pty_await_frame(
        pty_start(scratch_print("a.save " PAUSED "--set display.chart=%s", chart)));
}

static void export_writes_what_run_would_and_overwrites_nothing(void **state) {
    (void)state;
    const char *csv = save_run(LIVELY "--for 5.5");
    pty_write_file("ecosystem-7.svg", "mine");
    Pty *pty = open_chart("sparkline");
    pty_type(pty, "e");
    pty_await_text(pty, "Wrote ecosystem-7-2.csv, ecosystem-7-2.svg and ecosystem-7-2.ini");
    pty_type(pty, ".e");
    pty_await_text(pty, "Wrote ecosystem-7-3.csv");
    assert_string_equal(home_file("ecosystem-7.svg"), "mine");
    assert_string_equal(home_file("ecosystem-7-2.csv"), csv);
    assert_string_equal(home_file("ecosystem-7-2.svg"),
                        program_output("run " LIVELY "--for 5.5 --plot -"));
    assert_string_equal(home_file("ecosystem-7-3.csv"),
                        program_output("run '%s' --for 166steps", pty_path("ecosystem-7-3.ini")));
}

static void an_export_follows_a_rewind_and_what_was_done_by_hand(void **state) {
    (void)state;
    const char *csv = save_script("run 2\nadd prey 5\nrun 1steps\n");
    save_script("run 4\n");
    Pty *pty = open_chart("sparkline");
    pty_type(pty, ",,:add prey 5\r.e");
    pty_await_text(pty, "Wrote");
    assert_string_equal(home_file("ecosystem-7.csv"), csv);
}

static void exported_settings_are_those_in_force_and_always_load_again(void **state) {
    (void)state;
    save_script("run 1\nset prey.fear 3\nset prey.start 50\n");
    Pty *pty = open_chart("sparkline");
    pty_type(pty, "e:set prey.cap 10\re");
    pty_await_text(pty, "Wrote ecosystem-7-2.csv");
    const char *config = program_output("config '%s'", pty_path("ecosystem-7.ini"));
    assert_string_equal(config_value(config, "prey.fear"), "3");
    assert_string_equal(config_value(config, "prey.start"), "120");
    config = program_output("config '%s'", pty_path("ecosystem-7-2.ini"));
    assert_string_equal(config_value(config, "prey.cap"), "10");
    assert_string_equal(config_value(config, "prey.start"), "10");
}

static bool legend_shows(Pty *pty, const char *csv, int32_t row) {
    return pty_number_after(pty, "▲ prey") == csv_value(csv, row, "prey") &&
           pty_number_after(pty, "◆ predators") == csv_value(csv, row, "predators") &&
           pty_number_after(pty, "· food") == csv_value(csv, row, "food");
}

static void await_reading(Pty *pty, const char *csv, int32_t second) {
    const char *time = scratch_print(" at %d:%02d ", second / 60, second % 60);
    pty_await(pty, pty_shows(pty, time) && legend_shows(pty, csv, second + 1));
}

static void the_cursor_reads_off_the_tables_values(void **state) {
    (void)state;
    const char *csv = save_run(LIVELY "--for 20.5");
    Pty *pty = open_chart("sparkline");
    pty_type(pty, "[");
    await_reading(pty, csv, 20);
    pty_type(pty, "{{{");
    await_reading(pty, csv, 17);
    pty_type(pty, "["); /* a column is a 54th of three minutes */
    await_reading(pty, csv, 14);
    pty_type(pty, "[[[[[[[}");
    await_reading(pty, csv, 1);
    pty_type(pty, PTY_ESCAPE);
    pty_await(pty, !pty_shows(pty, " at 0:") && legend_shows(pty, csv, -1));
    pty_type(pty, "c]");
    await_reading(pty, csv, 0);

    /* The middle of a label is under its time, and the chart goes on beyond the run. */
    const PtySpot label = pty_find(pty, "0:15");
    pty_click(pty, PTY_LEFT_BUTTON, label.x + 2, label.y - 2);
    await_reading(pty, csv, 15);
    pty_await(pty, pty_cell(pty, label.x + 2, RULE + 1).glyph == U'│');
    pty_click(pty, PTY_LEFT_BUTTON, 75, label.y - 2);
    await_reading(pty, csv, 20);
    pty_type(pty, "}");
    pty_await(pty, !pty_shows(pty, " at 0:") && legend_shows(pty, csv, -1));
}

/* The first such cell of a large chart's plot; -1, -1 if there is none. */
static PtySpot find_in_plot(Pty *pty, uint32_t glyph) {
    for (int32_t y = RULE + 1; y < 22; y++) {
        for (int32_t x = 25; x < 80; x++) {
            if (pty_cell(pty, x, y).glyph == glyph) {
                return (PtySpot){x, y};
            }
        }
    }
    return (PtySpot){-1, -1};
}

static void food_can_be_drawn_and_the_axis_makes_room(void **state) {
    (void)state;
    save_run("--seed 7 --for 3 --set prey.start=0 --set food.sites=400");
    Pty *pty = open_chart("whole");
    assert_int_equal(find_in_plot(pty, U'·').y, -1);
    pty_type(pty, "F");
    pty_await(pty, pty_shows(pty, "400┤") && find_in_plot(pty, U'·').y == pty_find(pty, "400┤").y);
    pty_type(pty, "F");
    pty_await(pty, !pty_shows(pty, "400┤") && find_in_plot(pty, U'·').y == -1);
}

static void figures_are_always_shown_and_a_period_only_with_a_cycle(void **state) {
    (void)state;
    save_script(WAVES);
    Pty *pty = open_chart("large");
    assert_true(pty_shows(pty, "    min  mean  max"));
    assert_true(pty_shows(pty, " ▲    2     5    8"));
    assert_true(pty_shows(pty, " ◆    1     2    3"));
    assert_true(pty_shows(pty, " period       12 s") && pty_shows(pty, " lag           3 s"));
    pty_type(pty, ":rewind 81s\r"); /* prey: 8 for 9 s, and 2 for 6 s */
    pty_await(pty, pty_shows(pty, " ▲    2   5.6    8") && !pty_shows(pty, "period") &&
                       !pty_shows(pty, " lag "));
}

static void an_extinction_is_told_with_its_time_and_cause(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"set prey.burn 1e6", "The prey died out at 0:07; most of the last ones starved",
         "▲ starved 0:07"},
        {"remove prey 1\nadd predator 1\nset predator.reach 2000",
         "The prey died out at 0:07; most of the last ones were eaten", "▲ eaten 0:07"},
        {"add predator 2\nremove predator 2\nset predator.burn 1e6",
         "The predators died out at 0:07; most of the last ones were removed", "◆ removed 0:07"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        save_script(scratch_print(WAVE_WORLD "run 7\n%s\n", cases[i][0]));
        Pty *pty = open_chart("large");
        assert_false(pty_shows(pty, cases[i][2]));
        pty_type(pty, ".");
        pty_await(pty, pty_shows(pty, cases[i][1]) && pty_shows(pty, cases[i][2]));
    }
}

/* The middle of a label on the lower axis. */
static int32_t column_of(Pty *pty, const char *label) {
    return pty_find(pty, scratch_print("─%s─", label)).x + 1 + (int32_t)strlen(label) / 2;
}

static bool is_marked_at(Pty *pty, uint32_t glyph, const char *across, const char *up) {
    return pty_shows(pty, up) &&
           pty_cell(pty, column_of(pty, across), pty_find(pty, up).y).glyph == glyph;
}

static void the_phase_plot_has_prey_across_and_predators_up(void **state) {
    (void)state;
    save_script(WAVE_WORLD "add prey 18\nadd predator 9\nrun 1\nadd prey 25\nremove predator 5\n"
                           "run 1\nremove prey 5\n");
    Pty *pty = open_chart("phase");
    assert_true(pty_shows(pty, "predators ↑ against prey →"));
    assert_true(is_marked_at(pty, U'●', "40", " 5┤"));
    pty_type(pty, "]");
    pty_await(pty, is_marked_at(pty, U'○', "20", "10┤"));
}

static void an_intervention_is_marked_at_its_time(void **state) {
    (void)state;
    save_script("run 15\nadd predator\nrun 1\nset display.trails on\nrun 1\n");
    Pty *pty = open_chart("whole");
    assert_int_equal(pty_cell(pty, column_of(pty, "0:15"), RULE).glyph, U'▾');
    assert_int_equal(find_in_plot(pty, U'┊').x, column_of(pty, "0:15"));
    assert_null(strstr(strstr(pty_row(pty, RULE), "▾") + 1, "▾"));
    pty_type(pty, ",,,");
    pty_await(pty, !strstr(pty_row(pty, RULE), "▾") && find_in_plot(pty, U'┊').x == -1);
}

#define EVOLVED                                                                                    \
    "arms-race --seed 7 --for 4 --set prey.start=20 --set prey.maturity=0 --set prey.cooldown=1 "  \
    "--set prey.birth_rate=9 --set prey.breed_energy=9 --set predator.maturity=0 "                 \
    "--set predator.birth_rate=9 --set predator.breed_energy=9 "

static void the_traits_chart_and_the_inspector_show_what_was_inherited(void **state) {
    (void)state;
    static const char *const traits[] = {"prey_speed", "prey_vigilance", "prey_flocking",
                                         "predator_speed"};
    const char *csv = save_run(EVOLVED "--animals animals.csv");
    Pty *pty = open_chart("traits");
    for (size_t i = 0; i < COUNT(traits); i++) {
        const double mean = csv_value(csv, -1, traits[i]);
        pty_await(pty, pty_shows(pty, traits[i]) &&
                           fabs(pty_number_after(pty, " mean") - mean) < 0.0051);
        pty_type(pty, "]");
    }

    const char *animals = scratch_read("animals.csv");
    int32_t row = -1;
    for (; strcmp(csv_text(animals, row, "kind"), "prey") != 0; row--) {
        pty_type(pty, "\33[Z");
    }
    pty_type(pty, "\33[Z"); /* Shift-Tab, from the youngest down */
    for (size_t i = 0; i < 3; i++) {
        const char *line = scratch_print("%-10s×%.2f", traits[i] + strlen("prey_"),
                                         csv_value(animals, row, traits[i]));
        pty_await_text(pty, line);
    }
}

static void without_heredity_there_are_no_traits_to_show(void **state) {
    (void)state;
    save_run("--seed 7 --for 0");
    Pty *pty = open_chart("traits");
    assert_int_equal(pty_find(pty, "These animals are all alike").y, 22);
    pty_type(pty, "\t");
    pty_await_text(pty, "breeding");
    assert_false(pty_shows(pty, "×1.00"));
}

static void two_species_share_a_scale_from_0_with_the_time_along_it(void **state) {
    (void)state;
    save_script(WAVE_WORLD "add prey 38\nrun 10\nremove prey 20\nrun 10\n");
    Pty *pty = open_chart("sparkline");
    const PtySpot top = pty_find(pty, "50┤");
    assert_int_equal(pty_find(pty, " 0┤").y, top.y + 3);
    assert_int_equal(pty_find(pty, " 0:05 ").y, top.y - 1);

    /* The line is on the top row until 0:10, and then half way down. */
    const int32_t fall = (pty_find(pty, " 0:05 ").x + pty_find(pty, " 0:15 ").x) / 2 + 3;
    assert_int_not_equal(pty_cell(pty, fall - 5, top.y).glyph, ' ');
    assert_int_equal(pty_cell(pty, fall + 5, top.y).glyph, ' ');
    assert_int_equal(pty_cell(pty, 78, top.y + 2).glyph, U'▲');
    assert_int_equal(pty_cell(pty, 78, top.y + 3).glyph, U'◆');
}

static void a_strip_spans_its_own_range_and_is_flat_only_if_the_count_is(void **state) {
    (void)state;
    scratch_write("a.ini", "[scenario]\nmodel = web\n[hare]\nlike = prey\nburn = 0\nstart = 100\n"
                           "birth_rate = 0\n[vole]\nlike = hare\n[deer]\nlike = hare\n");
    scratch_write("a.script", "run 5\nadd hare 1\nrun 1\nremove hare 1\nrun 20\n");
    save_run("a.ini --seed 7 --script a.script");
    Pty *pty = open_chart("sparkline");
    const char *hares = pty_row(pty, pty_find(pty, " 100-101").y);
    assert_true(strstr(hares, "hare") && strstr(hares, "▁▁") && strstr(hares, "▇"));
    const char *voles = pty_row(pty, pty_find(pty, "vole").y);
    assert_true(strstr(voles, "▃▃▃ 100") && !strstr(voles, "▁") && !strstr(voles, "▇"));
    pty_type(pty, ":zoom 4\r");
    pty_await(pty, pty_find(pty, "hare").y == 22 && pty_find(pty, "deer").y == 22);
}

static void the_phase_plot_points_the_way_that_time_goes(void **state) {
    (void)state;
    save_script(WAVE_WORLD "add prey 98\nrun 40\nremove prey 90\nrun 40\n");
    Pty *pty = open_chart("phase");
    assert_true(find_in_plot(pty, U'◀').x > 0);
    assert_int_equal(find_in_plot(pty, U'▶').x, -1);
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !*text;
}

static void every_chart_fits_the_smallest_screen_in_any_glyphs(void **state) {
    (void)state;
    static const char *const runs[][2] = {{EVOLVED, "prey"},
                                          {"lajfi --seed 7 --for 4", "creatures"}};
    static const char *const titles[] = {"last 3 minutes", "whole run", "against", "now", "0:0"};
    for (size_t i = 0; i < 2 * COUNT(runs); i++) {
        const bool ascii = i % 2;
        const char *count = csv_text(save_run(runs[i / 2][0]), -1, runs[i / 2][1]);
        Pty *pty = pty_await_frame(
            pty_start(scratch_print("a.save " PAUSED "--set display.chart=sparkline --glyphs %s",
                                    ascii ? "ascii" : "unicode"),
                      .width = 40, .height = 12));
        for (size_t chart = 0; chart < COUNT(titles); chart++) {
            pty_type(pty, "c");
            pty_await(pty, pty_shows(pty, titles[chart]) && pty_shows(pty, "q quit") &&
                               pty_shows(pty, scratch_print(" %s ", count)) &&
                               (chart == 4 || pty_shows(pty, ascii ? "|" : "┤")));
            assert_int_equal(is_ascii(pty_screen(pty)), ascii);
            pty_await(pty, pty_shows(pty, " avg ") == (chart < 3));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        chart_test(export_writes_what_run_would_and_overwrites_nothing),
        chart_test(an_export_follows_a_rewind_and_what_was_done_by_hand),
        chart_test(exported_settings_are_those_in_force_and_always_load_again),
        chart_test(the_cursor_reads_off_the_tables_values),
        chart_test(food_can_be_drawn_and_the_axis_makes_room),
        chart_test(figures_are_always_shown_and_a_period_only_with_a_cycle),
        chart_test(an_extinction_is_told_with_its_time_and_cause),
        chart_test(the_phase_plot_has_prey_across_and_predators_up),
        chart_test(an_intervention_is_marked_at_its_time),
        chart_test(the_traits_chart_and_the_inspector_show_what_was_inherited),
        chart_test(without_heredity_there_are_no_traits_to_show),
        chart_test(two_species_share_a_scale_from_0_with_the_time_along_it),
        chart_test(a_strip_spans_its_own_range_and_is_flat_only_if_the_count_is),
        chart_test(the_phase_plot_points_the_way_that_time_goes),
        chart_test(every_chart_fits_the_smallest_screen_in_any_glyphs),
    };
    return cmocka_run_group_tests_name("charts", tests, NULL, NULL);
}
