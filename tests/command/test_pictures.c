/* `termarium record` to GIF and PNG. */
#include "support/pictures.h"
#include "support/program.h"

#include <dirent.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* 1 s, 2 s at 4 times, 0.5 s and 0.5 s: 2.5 s. */
#define STORY                                                                                      \
    "scenario valley\nseed 3\nskip 5s\ncaption Vallée\nrun 1s\nzoom 4 at 300,200 over 1s\n"       \
    "speed 4\nrun 2s\nhold 0.5s\nskip 3s\nspeed 1\nfollow hunt\nrun 0.5s\n"

static void record(const char *arguments) {
    const Outcome outcome = program_run("record a.script --size 40x12 %s", arguments);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

static void a_gif_loops_and_lasts_as_long_as_its_script(void **state) {
    (void)state;
    static const uint32_t rates[] = {1, 30, 120};
    scratch_write("a.script", STORY);
    for (size_t i = 0; i < COUNT(rates); i++) {
        record(scratch_print("-o a.gif --fps %u", rates[i]));
        const Animation gif = gif_read("a.gif", 0);
        assert_true(gif.loops && gif.image.width == 40 * 8 && gif.image.height == 12 * 16);
        assert_in_range(gif.hundredths, 248, 252);
        assert_in_range(gif.frames, MIN(rates[i], 30) * 3 / 2, MIN(rates[i], 50) * 3);
        assert_true(gif.shortest >= 2); /* players slow down anything shorter */
        free(gif.image.pixels);
    }
}

static void the_same_script_gives_the_same_bytes(void **state) {
    (void)state;
    scratch_write("a.script", STORY);
    for (int32_t png = 0; png < 2; png++) {
        const char *ending = png ? "png" : "gif";
        record(scratch_print("-o a.%s", ending));
        assert_int_equal(program_shell("TERM=vt100 LANG=C NO_COLOR=1 termarium record a.script "
                                       "--size 40x12 -o b.%s && cmp a.%s b.%s",
                                       ending, ending, ending)
                             .status,
                         0);
    }
}

static void a_still_is_the_films_frame_at_that_moment(void **state) {
    (void)state;
    static const uint32_t moments[] = {0, 30, 100, 130, 170, 230};
    scratch_write("a.script", STORY);
    record("-o a.gif --fps 10");
    for (size_t i = 0; i < COUNT(moments); i++) {
        record(scratch_print("-o a.png --fps 10 --at %g", moments[i] / 100.0));
        const Image still = png_read("a.png");
        const Animation gif = gif_read("a.gif", moments[i]);
        assert_same_image(still, gif.image);
        free(still.pixels);
        free(gif.image.pixels);
    }
}

static void the_ground_is_up_to_date_straight_after_a_skip(void **state) {
    (void)state;
    scratch_write("a.script", "scenario valley\nseed 3\nrun 0.2s\nskip 1s\nhold 2s\n");
    record("-o a.png --bare --at 0.3");
    record("-o b.png --bare --at 2.1");
    assert_int_equal(program_shell("cmp a.png b.png").status, 0);
}

static void a_cell_is_8_by_16_times_the_scale(void **state) {
    (void)state;
    program_output("record valley --at 0 --bare --size 10x4 --scale 3 -o a.png");
    const Image image = png_read("a.png");
    assert_true(image.width == 240 && image.height == 192);
    free(image.pixels);
}

static void a_still_needs_no_length_and_the_demo_is_the_tour(void **state UNUSED) {
    program_output("record bounce --seed 1 --size 40x12 -o a.png");
    program_output("record bounce --seed 1 --size 40x12 --at 45s -o b.png");
    assert_int_equal(program_shell("cmp a.png b.png").status, 0);
    assert_failure(program_run("record bounce -o a.gif"), 2, "needs to know how long");
    program_output("record demo --at 0 -o a.png");
    program_output("record tour --at 0 -o b.png");
    assert_int_equal(program_shell("cmp a.png b.png").status, 0);
}

static void a_slide_is_small_and_has_the_pixels_of_the_gif(void **state UNUSED) {
    program_output("record valley --seed 1 --for 1 --at 0 --scale 2 -o a.png");
    program_output("record valley --seed 1 --for 1 --fps 1 --scale 2 -o a.gif");
    assert_in_range(scratch_size("a.png"), 1, 150000);
    const Image still = png_read("a.png");
    const Animation gif = gif_read("a.gif", 0);
    assert_true(still.width == 80 * 8 * 2 && still.height == 24 * 16 * 2);
    assert_same_image(still, gif.image);
    free(still.pixels);
    free(gif.image.pixels);
}

static void what_is_beyond_a_limit_is_refused_with_it(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"valley --for 1 -o a.gif --size 513x24", "4096 pixels"},
        {"valley --for 1 -o a.png --scale 7", "4096 pixels"},
        {"valley --for 1 -o a.png --scale 0", "--scale"},
        {"valley --for 601 -o a.gif", "10 minutes"},
        {"long.script -o a.gif", "10 minutes"},
        {"a.script -o a.png --at 2.6", "2.5 s"},
        {"a.script -o a.gif --at 1", ".png"},
        {"valley --for 1 -o a.jpg", "no .jpg files"},
        {"valley -o a.gif", "--for"},
    };
    scratch_write("a.script", STORY);
    scratch_write("long.script", "run 5m\nhold 301s\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(program_run("record %s", cases[i][0]), 2, cases[i][1]);
    }
    assert_string_equal(scratch_list(), "a.script long.script");
}

/* Hidden ones too. */
static int32_t count_files(void) {
    int32_t count = -2;
    DIR *folder = opendir(scratch_path(""));
    while (folder && readdir(folder)) {
        count++;
    }
    assert_true(folder && closedir(folder) == 0);
    return count;
}

/* The warning of the missing letter shows that a frame has been drawn. */
static void an_interrupted_picture_leaves_no_file_and_spares_an_old_one(void **state) {
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    scratch_write("a.script", "seed 1\ncaption 群\nrun 9m\n");
    scratch_write("old.gif", "before");
    const int32_t files = count_files();
    for (size_t i = 0; i < 2 * COUNT(signals); i++) {
        const Process process = program_start("record a.script -o %s.gif", i % 2 ? "old" : "new");
        for (int32_t k = 0; k < 20000 && lseek(process.err, 0, SEEK_END) == 0; k++) {
            poll(NULL, 0, 1);
        }
        kill(process.id, signals[i / 2]);
        assert_int_equal(program_wait(process).status, -signals[i / 2]);
        assert_int_equal(count_files(), files);
    }
    assert_failure(program_shell("ulimit -f 4; exec termarium record valley --for 1 -o old.gif"), 1,
                   "cannot write old.gif");
    assert_string_equal(scratch_read("old.gif"), "before");
}

static void a_camera_that_finds_no_animal_is_warned_of(void **state) {
    (void)state;
    scratch_write("a.script", "seed 1\nfollow 99999\nrun 0.1s\n");
    const Outcome outcome = program_run("record a.script -o a.png");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "a.script:2: There is no such animal");
}

static void missing_letters_get_one_warning(void **state) {
    (void)state;
    scratch_write("a.script", "seed 1\ncaption Жук 群\nrun 0.2s\ncaption 餌\nrun 0.2s\n");
    const Outcome outcome = program_run("record a.script -o a.gif");
    assert_int_equal(outcome.status, 0);
    assert_int_equal(line_total(outcome.err), 1);
    assert_contains(outcome.err, "U+0416");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_gif_loops_and_lasts_as_long_as_its_script),
        scratch_test(the_same_script_gives_the_same_bytes),
        scratch_test(a_still_is_the_films_frame_at_that_moment),
        scratch_test(the_ground_is_up_to_date_straight_after_a_skip),
        scratch_test(a_cell_is_8_by_16_times_the_scale),
        scratch_test(a_still_needs_no_length_and_the_demo_is_the_tour),
        scratch_test(a_slide_is_small_and_has_the_pixels_of_the_gif),
        scratch_test(what_is_beyond_a_limit_is_refused_with_it),
        scratch_test(an_interrupted_picture_leaves_no_file_and_spares_an_old_one),
        scratch_test(a_camera_that_finds_no_animal_is_warned_of),
        scratch_test(missing_letters_get_one_warning),
    };
    return cmocka_run_group_tests_name("pictures", tests, NULL, NULL);
}
