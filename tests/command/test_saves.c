/* Saves as a SOURCE, damaged ones, and writes that fail. */
#include "play/session/save.h"
#include "support/program.h"

#include <string.h>

/* The envelope, as termarium(5) gives it. */
enum { VERSION_AT = 12, LENGTH_AT = 16, CONTENTS_AT = 24, CHECKSUM_SIZE = 8 };

#define TINY "triad --seed 1 --set plants.count=5 --for 1"

typedef struct {
    uint8_t bytes[1 << 15];
    size_t size;
} File;

static File saved(const char *arguments) {
    program_output("run %s --save a.save", arguments);
    File file = {.size = scratch_size("a.save")};
    assert_in_range(file.size, CONTENTS_AT, sizeof file.bytes - 16);
    memcpy(file.bytes, scratch_read("a.save"), file.size);
    return file;
}

static void put(uint8_t *bytes, uint64_t value) {
    for (size_t i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
}

/* Makes the length and the checksum, FNV-1a, right again. */
static void seal(File *file) {
    const size_t end = file->size - CHECKSUM_SIZE;
    uint64_t hash = UINT64_C(14695981039346656037);
    put(file->bytes + LENGTH_AT, end - CONTENTS_AT);
    for (size_t i = 0; i < end; i++) {
        hash = (hash ^ file->bytes[i]) * UINT64_C(1099511628211);
    }
    put(file->bytes + end, hash);
}

static size_t offset_of(const File *file, const char *bytes) {
    size_t at = 0;
    while (memcmp(file->bytes + at, bytes, strlen(bytes)) != 0) {
        at++;
        assert_true(at < file->size);
    }
    return at;
}

/* Why it is refused; empty if it loads. */
static Error refusal(const File *file) {
    Session session;
    Error error;
    const Input input = {.name = "a.save", .bytes = file->bytes, .size = file->size};
    const bool loaded = session_load(&session, &input, &error);
    session_close(&session);
    return loaded ? (Error){0} : error;
}

static void assert_program_refuses(const File *file, const char *words) {
    scratch_write_bytes("a.save", file->bytes, file->size);
    assert_failure(program_run("run a.save --for 1 -o a.csv"), 2, words);
    assert_string_equal(scratch_list(), "a.save");
}

static void for_is_the_further_time_and_may_be_0(void **state) {
    (void)state;
    const char *first = program_output("run --seed 1 --for 2.5 --save a.save");
    const char *still = program_output("run a.save --for 0 --save b.save");
    assert_int_equal(line_total(still), 2);
    assert_string_equal(line_at(still, 1), line_at(first, -1));
    assert_int_equal(program_shell("cmp a.save b.save").status, 0);
    program_output("run a.save --for 1.5 --save a.save");
    assert_string_equal(program_output("run a.save --for 0 --hash"),
                        program_output("run --seed 1 --for 4 --hash"));
}

static void a_save_gives_its_settings(void **state) {
    (void)state;
    scratch_write("a.script", "title Lab 3\nrun 1\nset creature.sight 7.25\nspeed 4\n");
    program_output("run lajfi --seed 5 --script a.script --save no-extension");
    const char *config = program_output("config no-extension");
    assert_string_equal(config_value(config, "creature.sight"), "7.25");
    assert_string_equal(config_value(config, "world.seed"), "5");
    assert_string_equal(config_value(config, "display.speed"), "4");
    assert_contains(config_value(config, "scenario.title"), "Lab 3");
}

static void flags_change_a_saved_world_where_they_can(void **state) {
    (void)state;
    scratch_write("a.script", "run 1\nset world.edges walls\nrun 3\n");
    program_output("run --seed 1 --for 1 --save a.save");
    assert_string_equal(program_output("run a.save --walls --for 3 --hash"),
                        program_output("run --seed 1 --script a.script --hash"));
    assert_failure(program_run("run a.save --seed 2 --for 1"), 2, "world.seed cannot change");
}

static void every_truncation_is_called_one(void **state) {
    (void)state;
    File file = saved(TINY);
    const size_t whole = file.size;
    for (file.size = 0; file.size < whole; file.size++) {
        assert_contains(refusal(&file).text, "a.save: the save is truncated");
    }
    file.size = whole - 10;
    assert_program_refuses(&file, "a.save: the save is truncated: 10 bytes are missing");
    file.size = 0;
    assert_program_refuses(&file, "a.save: the save is truncated: the file is empty");
}

static void a_flipped_bit_in_any_byte_is_refused(void **state) {
    (void)state;
    File file = saved(TINY);
    for (size_t i = 0; i < file.size; i++) {
        file.bytes[i] ^= (uint8_t)(1U << i % 8);
        assert_contains(refusal(&file).text, i < CONTENTS_AT ? "a.save: " : "checksum");
        file.bytes[i] ^= (uint8_t)(1U << i % 8);
    }
    assert_string_equal(refusal(&file).text, "");
    file.bytes[file.size++] = '\n';
    assert_program_refuses(&file, "a.save: the save is damaged");
}

static void a_newer_format_is_refused_as_such(void **state) {
    (void)state;
    File file = saved(TINY);
    file.bytes[VERSION_AT] = 200;
    seal(&file);
    assert_program_refuses(&file, "a.save: the save is of format 200, and needs a newer termarium");
}

static void contents_that_end_early_are_refused_under_a_valid_checksum(void **state) {
    (void)state;
    const File whole = saved(TINY);
    File file = whole;
    seal(&file);
    assert_memory_equal(file.bytes, whole.bytes, whole.size);
    for (size_t size = CONTENTS_AT + CHECKSUM_SIZE; size < whole.size; size += 7) {
        file = whole;
        file.size = size;
        seal(&file);
        assert_contains(refusal(&file).text, "values that no world can have");
    }
}

/* The prey are counted as 0xc1 0x02, just before the first one's id. */
static void a_huge_count_is_refused_under_a_valid_checksum(void **state) {
    (void)state;
    static const char *const huge[] = {"\xc0\x84\x3d", "\xff\xff\xff\xff\x0f",
                                       "\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"};
    const File whole = saved("bounce --seed 1 --set prey.start=321 --for 0");
    const size_t at = offset_of(&whole, "\xc1\x02\x01");
    for (size_t i = 0; i < COUNT(huge); i++) {
        const size_t length = strlen(huge[i]);
        File file = whole;
        memcpy(file.bytes + at, huge[i], length);
        memcpy(file.bytes + at + length, whole.bytes + at + 2, whole.size - at - 2);
        file.size += length - 2;
        seal(&file);
        assert_program_refuses(&file, "a.save: the save is damaged: it holds values");
    }
}

static void a_save_whose_genome_lacks_a_gene_can_be_saved_again(void **state) {
    (void)state;
    scratch_write("a.script", "genome coral\n");
    File file = saved(TINY " --script a.script");
    file.bytes[offset_of(&file, "lajfi_1.n3") + strlen("lajfi_1.n")] = '2';
    seal(&file);
    scratch_write_bytes("a.save", file.bytes, file.size);
    program_output("run a.save --for 0 --save b.save");
    assert_string_equal(program_output("run b.save --for 0 --hash"),
                        program_output("run " TINY " --hash"));
}

static void a_failed_write_leaves_the_previous_save_whole(void **state) {
    (void)state;
    const File before = saved("--seed 1 --for 1");
    const Outcome outcome =
        program_shell("ulimit -f 4; exec termarium run a.save --for 1 --save a.save >/dev/null");
    assert_failure(outcome, 1, "cannot write a.save");
    assert_string_equal(scratch_list(), "a.save");
    assert_int_equal(scratch_size("a.save"), before.size);
    assert_memory_equal(scratch_read("a.save"), before.bytes, before.size);
}

static void a_save_goes_through_a_pipe(void **state) {
    (void)state;
    assert_string_equal(program_shell("termarium run --seed 1 --for 1 --save - | "
                                      "termarium run /dev/stdin --for 1 --hash")
                            .out,
                        program_output("run --seed 1 --for 2 --hash"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(for_is_the_further_time_and_may_be_0),
        scratch_test(a_save_gives_its_settings),
        scratch_test(flags_change_a_saved_world_where_they_can),
        scratch_test(every_truncation_is_called_one),
        scratch_test(a_flipped_bit_in_any_byte_is_refused),
        scratch_test(a_newer_format_is_refused_as_such),
        scratch_test(contents_that_end_early_are_refused_under_a_valid_checksum),
        scratch_test(a_huge_count_is_refused_under_a_valid_checksum),
        scratch_test(a_save_whose_genome_lacks_a_gene_can_be_saved_again),
        scratch_test(a_failed_write_leaves_the_previous_save_whole),
        scratch_test(a_save_goes_through_a_pipe),
    };
    return cmocka_run_group_tests_name("saves", tests, NULL, NULL);
}
