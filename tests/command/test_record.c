/* `termarium record`. tests/screen/test_playing.c compares its picture with the live one. */
#include "support/program.h"
#include "support/screencast.h"

#include <math.h>
#include <string.h>

#define TALK                                                                                       \
    "seed 7\ntitle \"A\" \\ B\ncaption 群れが餌を探す\nrun 1s\n"                            \
    "caption Say \"hi\"\t\\n\nspeed 4\nrun 2s\nhold 0.25s\nwait\n"                                 \
    "caption\nrewind 1s\nscenario lajfi\nspeed 0.5\ncaption End\nrun 3steps\n"

static Screencast record(const char *script, const char *arguments) {
    scratch_write("a.script", script);
    assert_string_equal(program_output("record a.script -o a.cast %s", arguments), "");
    return screencast_read(scratch_read("a.cast"));
}

static void a_cast_has_its_size_title_and_captions(void **state) {
    (void)state;
    Screencast cast = record(TALK, "--size 100x30");
    assert_true(cast.version == 2 && cast.width == 100 && cast.height == 30);
    assert_string_equal(cast.title.bytes, "\"A\" \\ B");
    assert_string_equal(cast.markers.bytes, "0 群れが餌を探す\n1 Say \"hi\"\t\\n\n1.75 End\n");
    assert_contains(cast.output.bytes, "群れが餌を探す");
    screencast_free(&cast);
}

/* 1 s, 2 s at 4 times, 0.25 s, and 0.3 s at half speed. */
static void its_length_is_the_scripts_at_any_frame_rate(void **state) {
    (void)state;
    static const uint32_t rates[] = {1, 7, 30, 120};
    for (size_t i = 0; i < COUNT(rates); i++) {
        Screencast cast = record(TALK, scratch_print("--fps %u", rates[i]));
        assert_true(fabs(cast.seconds - 2.35) < 1e-6);
        assert_in_range(cast.frames, MIN(rates[i], 30), (uint32_t)(2.35 * rates[i]) + 2);
        screencast_free(&cast);
    }
}

static void flags_set_its_speed_and_its_end(void **state) {
    (void)state;
    static const struct {
        const char *script, *arguments;
        double seconds;
    } cases[] = {{"speed 1\nrun 4s\n", "--speed 8", 0.5},
                 {"run 1h\n", "--for 1", 1},
                 {"run 1\nquit\nhold 9\n", "", 1},
                 {"", "", 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Screencast cast = record(cases[i].script, cases[i].arguments);
        assert_true(fabs(cast.seconds - cases[i].seconds) < 1e-6);
        assert_contains(cast.output.bytes, "Ecosystem");
        screencast_free(&cast);
    }
}

static void the_bytes_do_not_depend_on_the_surroundings(void **state) {
    (void)state;
    static const char *const surroundings[] = {
        "TERM=vt100 LANG=C", "TERM=dumb LC_ALL=de_DE.ISO-8859-1 TZ=Asia/Tokyo",
        "TERM=xterm-direct LANG=ja_JP.UTF-8 NO_COLOR=1 COLUMNS=50 LINES=15"};
    scratch_write("a.script", TALK "show scenarios\nhold 1s\n");
    const char *plain = program_output("record a.script -o -");
    scratch_write(".config/termarium/config.ini", "[display]\ntheme = light\nfps = 5\n");
    scratch_write(".local/state/termarium/2020-01-01T000000.000000Z.save", "");
    for (size_t i = 0; i < COUNT(surroundings); i++) {
        const Outcome outcome = program_shell("%s termarium record a.script -o -", surroundings[i]);
        assert_int_equal(strcmp(outcome.out, plain), 0);
    }
    assert_int_not_equal(strcmp(program_output("record a.script -o - --theme light"), plain), 0);
}

static void a_failure_leaves_the_previous_cast(void **state) {
    (void)state;
    scratch_write("a.cast", "before");
    scratch_write("a.script", TALK);
    assert_failure(program_shell("ulimit -f 4; exec termarium record a.script -o a.cast"), 1,
                   "cannot write a.cast");
    assert_failure(program_run("record a.script -o a.cast --size 39x12"), 2, "--size: the width");
    assert_failure(program_run("record a.script -o a.cast --size 80"), 2, "COLSxROWS");
    assert_failure(program_run("record a.script -o a.script"), 2, "would overwrite the input");
    assert_failure(program_run("record a.script"), 2, "a file to write");
    assert_string_equal(scratch_read("a.cast"), "before");
    assert_string_equal(scratch_list(), "a.cast a.script");
}

static void a_settings_file_can_be_filmed(void **state) {
    (void)state;
    scratch_write("lab.ini", "[scenario]\ntitle = Lab 3\n[prey]\nstart = 77\n");
    scratch_write("a.script", "seed 1\nrun 0.1\n");
    scratch_write("b.script", "title Lab 3\nset prey.start 77\nseed 1\nrun 0.1\n");
    assert_string_equal(program_output("record lab.ini --script a.script -o -"),
                        program_output("record b.script -o -"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_cast_has_its_size_title_and_captions),
        scratch_test(its_length_is_the_scripts_at_any_frame_rate),
        scratch_test(flags_set_its_speed_and_its_end),
        scratch_test(the_bytes_do_not_depend_on_the_surroundings),
        scratch_test(a_failure_leaves_the_previous_cast),
        scratch_test(a_settings_file_can_be_filmed),
    };
    return cmocka_run_group_tests_name("record", tests, NULL, NULL);
}
