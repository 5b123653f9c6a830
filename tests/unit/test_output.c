/* Files that appear whole or not at all. */
#include "formats/output.h"
#include "support/program.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static Output written(const char *name, OutputMode mode) {
    Output output;
    Error error;
    assert_true(output_open(&output, scratch_path(name), mode, &error));
    fputs("new", output.file);
    assert_true(output_flush(&output, &error));
    return output;
}

static void finish(Output output) {
    Error error;
    assert_true(output_close(&output, &error));
}

static mode_t mode_of(const char *name) {
    struct stat status = {0};
    assert_int_equal(lstat(scratch_path(name), &status), 0);
    return status.st_mode;
}

static void a_replacement_shows_only_when_closed(void **state) {
    (void)state;
    scratch_write("file", "old");
    chmod(scratch_path("file"), 0640);
    const Output output = written("file", OUTPUT_REPLACE);
    assert_string_equal(scratch_read("file"), "old");
    finish(output);
    assert_string_equal(scratch_read("file"), "new");
    assert_int_equal(mode_of("file") & 0777, 0640);
    assert_string_equal(scratch_list(), "file");
}

static void an_abandoned_output_leaves_only_what_was_streamed(void **state) {
    (void)state;
    scratch_write("file", "old");
    Output outputs[] = {written("file", OUTPUT_REPLACE), written("absent", OUTPUT_REPLACE),
                        written("fresh", OUTPUT_NEW), written("stream", OUTPUT_STREAM)};
    assert_string_equal(scratch_read("stream"), "new");
    for (size_t i = 0; i < COUNT(outputs); i++) {
        output_abandon(&outputs[i]);
    }
    assert_string_equal(scratch_read("file"), "old");
    assert_string_equal(scratch_list(), "file stream");
}

static void a_new_file_never_takes_the_place_of_another(void **state) {
    (void)state;
    finish(written("file", OUTPUT_NEW));
    Output output;
    Error error;
    assert_false(output_open(&output, scratch_path("file"), OUTPUT_NEW, &error));
    assert_contains(error.text, "File exists");
    assert_string_equal(scratch_read("file"), "new");
}

static void links_stay_links(void **state) {
    (void)state;
    scratch_write("data/file", "old");
    assert_int_equal(
        program_shell("ln -s data/file a; ln -s later data/link; ln -s ~/data/link b").status, 0);
    assert_true(same_file(scratch_path("b"), scratch_path("data/../data/later")));
    assert_false(same_file(scratch_path("b"), scratch_path("later")));
    finish(written("a", OUTPUT_REPLACE));
    finish(written("b", OUTPUT_REPLACE));
    assert_true(S_ISLNK(mode_of("a")) && S_ISLNK(mode_of("b")) && S_ISLNK(mode_of("data/link")));
    assert_string_equal(scratch_read("data/file"), "new");
    assert_string_equal(scratch_read("data/later"), "new");
}

static void a_pipe_is_written_directly(void **state) {
    (void)state;
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    const int reader = open(scratch_path("pipe"), O_RDONLY | O_NONBLOCK);
    finish(written("pipe", OUTPUT_REPLACE));
    assert_string_equal(scratch_drain(reader), "new");
    assert_true(S_ISFIFO(mode_of("pipe")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_replacement_shows_only_when_closed),
        scratch_test(an_abandoned_output_leaves_only_what_was_streamed),
        scratch_test(a_new_file_never_takes_the_place_of_another),
        scratch_test(links_stay_links),
        scratch_test(a_pipe_is_written_directly),
    };
    return cmocka_run_group_tests_name("output", tests, NULL, NULL);
}
