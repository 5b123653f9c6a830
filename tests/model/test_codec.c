/* Values to bytes and back. */
#include "base/codec.h"
#include "check.h"

#include <stdlib.h>

typedef struct {
    uint64_t huge;
    int64_t energy;
    double real;
    uint32_t small;
    int32_t place;
    float single;
    bool flag;
    char name[8];
} Record;

static const Record sample = {.huge = UINT64_MAX,
                              .small = 127,
                              .energy = 300,
                              .place = 128,
                              .flag = true,
                              .single = -2,
                              .real = 1.5,
                              .name = "prey"};

// clang-format off
static const uint8_t sample_bytes[] = {
    0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01,
    0x7f,
    0xac, 0x02,
    0x80, 0x01,
    0x01,
    0, 0, 0, 0xc0,
    0, 0, 0, 0, 0, 0, 0xf8, 0x3f,
    4, 'p', 'r', 'e', 'y',
};
// clang-format on

static void transfer_numbers(Record *record, Codec *codec) {
    codec_u64(codec, &record->huge, UINT64_MAX);
    codec_u32(codec, &record->small, 127);
    codec_i64(codec, &record->energy, 300);
    codec_i32(codec, &record->place, 128);
    codec_bool(codec, &record->flag);
    codec_float(codec, &record->single, -2, 2);
    codec_double(codec, &record->real, 0, 1.5);
}

static void transfer(Record *record, Codec *codec) {
    transfer_numbers(record, codec);
    codec_text(codec, record->name, sizeof record->name);
}

static void assert_writes_the_sample(Record record) {
    Codec codec = codec_writer();
    transfer(&record, &codec);
    assert_int_equal(codec.at, sizeof sample_bytes);
    assert_memory_equal(codec.output, sample_bytes, sizeof sample_bytes);
    free(codec.output);
}

static bool reads(const uint8_t *bytes, size_t size, Record *record) {
    uint8_t *exact = memcpy(allocate(size, 1), bytes, size); /* so that ASan sees an overrun */
    Codec codec = codec_reader(exact, size, SAVE_VERSION);
    transfer(record, &codec);
    free(exact);
    return !codec.broken;
}

TEST(the_bytes_are_leb128_and_little_endian_ieee) {
    assert_writes_the_sample(sample);
}

TEST(reading_gives_back_what_was_written) {
    Record record = {0};
    assert_true(reads(sample_bytes, sizeof sample_bytes, &record));
    assert_writes_the_sample(record);
}

TEST(input_that_ends_early_breaks_and_reads_as_zero) {
    for (size_t size = 0; size < sizeof sample_bytes; size++) {
        Record record = sample;
        assert_false(reads(sample_bytes, size, &record));
        assert_string_equal(record.name, "");
    }
}

TEST(a_value_beyond_its_limit_breaks_the_input) {
    static const struct {
        size_t at;
        uint8_t byte;
    } faults[] = {
        {9, 0x81},  /* a number of more than ten bytes */
        {11, 0xad}, /* 301 */
        {13, 0x81}, /* 129 */
        {15, 2},    /* neither true nor false */
        {16, 1},    /* just under -2 */
        {20, 1},    /* just over 1.5 */
        {27, 0x7f}, /* NaN */
        {28, 8},    /* no room for the text's end */
    };
    FOR_EACH(fault, faults) {
        uint8_t bytes[sizeof sample_bytes + 16] = {0};
        memcpy(bytes, sample_bytes, sizeof sample_bytes);
        bytes[fault->at] = fault->byte;
        Record record = {0};
        assert_false(reads(bytes, sizeof bytes, &record));
    }
}

TEST(a_count_must_fit_its_limit_and_the_input) {
    static const uint8_t bytes[13] = {3};
    static const struct {
        uint32_t max, record_size, count;
    } cases[] = {{3, 4, 3}, {2, 4, 0}, {3, 5, 0}};
    FOR_EACH(row, cases) {
        Codec codec = codec_reader(bytes, sizeof bytes, SAVE_VERSION);
        uint32_t count = 99;
        codec_count(&codec, &count, row->max, row->record_size);
        assert_int_equal(count, row->count);
        assert_int_equal(codec.broken, row->count == 0);
    }
}

static uint64_t hash_of(Record record) {
    Codec codec = {.mode = CODEC_HASH};
    transfer_numbers(&record, &codec);
    return codec.hash;
}

TEST(a_hash_tells_every_field_and_their_order_apart) {
    static const Record records[] = {
        {.huge = 0},  {.huge = 1},    {.small = 1},  {.energy = 1},
        {.place = 1}, {.flag = true}, {.single = 1}, {.real = 1},
    };
    FOR_EACH(a, records) {
        FOR_EACH(b, records) {
            assert_int_equal(hash_of(*a) == hash_of(*b), a == b);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bytes_are_leb128_and_little_endian_ieee),
        cmocka_unit_test(reading_gives_back_what_was_written),
        cmocka_unit_test(input_that_ends_early_breaks_and_reads_as_zero),
        cmocka_unit_test(a_value_beyond_its_limit_breaks_the_input),
        cmocka_unit_test(a_count_must_fit_its_limit_and_the_input),
        cmocka_unit_test(a_hash_tells_every_field_and_their_order_apart),
    };
    return cmocka_run_group_tests_name("codec", tests, NULL, NULL);
}
