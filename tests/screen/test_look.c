/* The bare screen, ambient, colours and webs. Each runs under xterm's TERM and tmux's. */
#include "support/full_web.h"
#include "support/pty.h"

#include <string.h>
#include <unistd.h>

#define DIRECT "8;2;"
#define INDEXED "8;5;"

static const char *term;

static bool shows_prey(Pty *pty) {
    return pty_shows(pty, "▲") || pty_shows(pty, "▶") || pty_shows(pty, "▼") || pty_shows(pty, "◀");
}

static void quit(Pty *pty) {
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void bare_fits_10_by_4(void **state UNUSED) {
    Pty *pty = pty_start("--bare --paused --seed 1", .term = term, .width = 10, .height = 4);
    pty_await(pty, shows_prey(pty));
    pty_type(pty, "H");
    pty_await_text(pty, "Too small");
    pty_type(pty, "H?Wsi\t");
    pty_await(pty, shows_prey(pty));
    pty_resize(pty, 9, 4);
    pty_await_text(pty, "Too");
    quit(pty);
}

static void h_leaves_the_field_and_the_caption(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start("--paused --seed 1", .term = term));
    pty_type(pty, ":caption Look here\rH");
    pty_await(pty, pty_find(pty, "Look here").y == 0 && !pty_shows(pty, "Ecosystem") &&
                       !pty_shows(pty, "predators") && shows_prey(pty));
    pty_type(pty, "H");
    pty_await(pty, pty_find(pty, "Look here").y == 1 && pty_shows(pty, "predators"));
}

static void c_colours_by_each_thing_that_applies(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start("--paused --seed 1", .term = term));
    pty_type(pty, "C");
    pty_await_text(pty, "energy 0 ■■■■■■■");
    pty_type(pty, "C");
    pty_await_text(pty, "age 0 ■■■■■■■");
    pty_type(pty, "C");
    pty_await(pty, pty_shows(pty, "Coloured by species") && !pty_shows(pty, "■"));
    Pty *race = pty_start("arms-race --paused --seed 1", .term = term);
    pty_await(race, pty_shows(race, " speed 0") && pty_shows(race, "■■■■■■■"));
}

static void w_shows_who_eats_whom_and_a_list_can_be_edited(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start("chain --paused --seed 1", .term = term));
    pty_type(pty, "W");
    pty_await(pty, pty_shows(pty, "Food web") && pty_shows(pty, "eagles     ate     0 foxes"));
    assert_true(pty_find(pty, "◆ foxes").y < pty_find(pty, "▲ hares").y);
    pty_type(pty, "s");
    pty_await_text(pty, "Settings");
    for (int32_t i = 0; i < 20 && !pty_shows(pty, "─ eagle."); i++) {
        char turned[32];
        print_to(turned, sizeof turned, "page %d.", i);
        pty_type(pty, "\t:caption ");
        pty_type(pty, turned);
        pty_type(pty, PTY_ENTER);
        pty_await(pty, pty_find(pty, turned).y == 1);
    }
    pty_await_text(pty, " eats ");
    pty_click(pty, PTY_LEFT_BUTTON, pty_find(pty, " eats ").x + 1, pty_find(pty, " eats ").y);
    pty_type(pty, "\r, yak\r");
    pty_await(pty, strstr(pty_screen(pty), "'yak'"));
    pty_type(pty, "\177\177\177hare:9\rW");
    pty_await(pty, pty_find(pty, "eagles     ate     0 hares").y > 0);
}

static void p_paints_terrain(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start("chain --paused --seed 1 --theme mono", .term = term));
    assert_false(pty_shows(pty, "▒"));
    pty_type(pty, "p");
    pty_await(pty, pty_highlights(pty, "water"));
    pty_type(pty, "p");
    pty_await(pty, pty_highlights(pty, "rock"));
    pty_drag(pty, 20, 8, 50, 8);
    pty_await(pty, strstr(pty_row(pty, 8), "▒▒▒▒▒▒") && !strstr(pty_row(pty, 3), "▒"));
    pty_type(pty, "p");
    pty_drag(pty, 10, 8, 60, 8);
    pty_await(pty, pty_highlights(pty, "ground") && !strstr(pty_row(pty, 8), "▒"));
}

/* The caption comes after the command, so the frame that has it shows both. */
static void command(Pty *pty, const char *name, const char *choice) {
    char text[128];
    print_to(text, sizeof text, ":%s %s\r:caption <%s>\r", name, choice, choice);
    pty_type(pty, text);
    print_to(text, sizeof text, "<%s>", choice);
    pty_await(pty, pty_find(pty, text).y == 1 && !pty_shows(pty, ":caption"));
}

static void tour_charts_and_panels(const char *world, int32_t width, int32_t height) {
    static const char *const charts[] = {"large",  "whole",   "phase",
                                         "traits", "disease", "sparkline"};
    static const char *const panels[][2] = {{"help", " Keys "},
                                            {"settings", " Settings "},
                                            {"web", " Food web "},
                                            {"inspector", "│ energy"},
                                            {"none", " s ─"}};
    pty_write_file("web.ini", world);
    Pty *pty = pty_await_frame(
        pty_start("web.ini --seed 1 --speed 64", .term = term, .width = width, .height = height));
    pty_await(pty, pty_number_after(pty, " 0:") != 0);
    pty_type(pty, " ");
    for (size_t i = 0; i < COUNT(charts); i++) {
        command(pty, "chart", charts[i]);
        pty_type(pty, i + 1 < COUNT(charts) ? "F[]}" : "");
    }
    for (size_t i = 0; i < COUNT(panels); i++) {
        command(pty, "show", panels[i][0]);
        pty_await(pty, pty_shows(pty, panels[i][1]) ||
                           (i + 1 == COUNT(panels) && pty_shows(pty, " 0┤")));
        pty_type(pty, "\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t");
    }
    pty_type(pty, "n\t\t"); /* which takes letters for its search */
    pty_await_text(pty, " Worlds ");
    pty_type(pty, PTY_ESCAPE);
    pty_await(pty, !pty_shows(pty, " Worlds "));
    quit(pty);
}

static void the_largest_web_has_every_chart_and_panel(void **state UNUSED) {
    tour_charts_and_panels(FULL_WEB, 40, 12);
    tour_charts_and_panels(FULL_WEB, 80, 24);
}

static void so_has_a_web_without_food(void **state UNUSED) {
    static const char world[] = "[scenario]\nmodel = web\n[hare]\nlike = prey\nburn = 0\n";
    tour_charts_and_panels(world, 40, 12);
    tour_charts_and_panels(world, 80, 24);
}

static void the_sparkline_names_all_twelve_kinds(void **state UNUSED) {
    static const char *const names[] = {"▲ hare", "◆ fox", "vole",    "deer",   "grassh", "owl",
                                        "wol",    "shrew", "· grass", "clover", "berry",  "moss"};
    pty_write_file("web.ini", FULL_WEB);
    Pty *pty = pty_start("web.ini --seed 1 --paused", .term = term);
    for (size_t i = 0; i < COUNT(names); i++) {
        pty_await_text(pty, names[i]);
    }
}

static void ambient_follows_a_resize_and_saves_nothing(void **state UNUSED) {
    Pty *pty = pty_start("ambient --seed 1", .term = term, .width = 30, .height = 45);
    pty_await(pty, shows_prey(pty) && *pty_row(pty, 40));
    assert_false(pty_shows(pty, "Valley"));
    pty_resize(pty, 120, 10);
    pty_await(pty, pty_find(pty, "▄").x >= 0 && strlen(pty_row(pty, 5)) > 100);
    pty_type(pty, "x");
    pty_resize(pty, 10, 4);
    pty_mark(pty);
    pty_await(pty, pty_count(pty, "\33[5n") > 1 && shows_prey(pty));
    quit(pty);
    assert_int_equal(access(pty_path("state"), F_OK), -1);
}

static void any_key_can_end_ambient(void **state UNUSED) {
    static const char *const keys[] = {"x",     "S",       "e",      " ",  PTY_ENTER,    PTY_UP,
                                       "\33OP", "\33[15~", "\33[2~", "\2", "\33[<0;5;5M"};
    for (size_t i = 0; i < COUNT(keys); i++) {
        Pty *pty = pty_start("ambient --seed 1 --any-key", .term = term,
                             .after = "echo \"ended $? [$(ls)]\"; read line");
        pty_await(pty, shows_prey(pty));
        pty_type(pty, keys[i]);
        pty_await_text(pty, "ended 0 []");
    }
}

static void colorterm_and_the_flag_choose_the_colours(void **state UNUSED) {
    static const struct {
        const char *before, *arguments;
        bool direct, indexed;
    } cases[] = {
        {"", "valley --paused", false, true},
        {"export COLORTERM=truecolor", "valley --paused", true, true},
        {"export COLORTERM=24bit", "valley --paused", true, true},
        {"export COLORTERM=yes", "valley --paused", false, true},
        {"", "valley --paused --colours 24bit", true, true},
        {"export COLORTERM=truecolor", "valley --paused --colours 256", false, true},
        {"export COLORTERM=truecolor", "valley --paused --colours 8", false, false},
        {"export COLORTERM=truecolor NO_COLOR=1", "valley --paused", false, false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Pty *pty =
            pty_await_frame(pty_start(cases[i].arguments, .before = cases[i].before, .term = term));
        assert_int_equal(pty_count(pty, DIRECT) > 0, cases[i].direct);
        assert_int_equal(pty_count(pty, INDEXED) > 0, cases[i].indexed);
    }
    Pty *plain = pty_await_frame(pty_start("valley --set display.ground=off", .term = term));
    assert_int_equal(pty_count(plain, "4" INDEXED), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(bare_fits_10_by_4),
        pty_test(h_leaves_the_field_and_the_caption),
        pty_test(c_colours_by_each_thing_that_applies),
        pty_test(w_shows_who_eats_whom_and_a_list_can_be_edited),
        pty_test(p_paints_terrain),
        pty_test(the_largest_web_has_every_chart_and_panel),
        pty_test(so_has_a_web_without_food),
        pty_test(the_sparkline_names_all_twelve_kinds),
        pty_test(ambient_follows_a_resize_and_saves_nothing),
        pty_test(any_key_can_end_ambient),
        pty_test(colorterm_and_the_flag_choose_the_colours),
    };
    term = "xterm-256color";
    const int failed = cmocka_run_group_tests_name(term, tests, NULL, NULL);
    term = "tmux-256color";
    return failed + cmocka_run_group_tests_name(term, tests, NULL, NULL);
}
