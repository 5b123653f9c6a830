/* One description of a record, field by field, serves to write it, read it and hash it.
 * The bytes are the same on every processor: whole numbers are unsigned LEB128, and reals are
 * IEEE 754, least significant byte first. */
#ifndef BASE_CODEC_H
#define BASE_CODEC_H

#include "base/base.h"

typedef enum { CODEC_WRITE, CODEC_READ, CODEC_HASH } CodecMode;

/* The format that is written. All earlier ones are read. Format 1 takes the model from the
 * scenario, holds every setting as a number, and has four causes of death. Format 2 leaves out the
 * settings that are at their standard, and has one model for a whole run. */
enum { SAVE_VERSION = 3 };

typedef struct {
    CodecMode mode;
    uint32_t version; /* of the format */
    uint8_t *output;  /* grows as it is written; the caller frees it */
    const uint8_t *input;
    size_t size; /* of the input, or the output's capacity */
    size_t at;
    uint64_t hash;
    bool broken; /* the input ended early or held a value out of range; reads now give 0 */
} Codec;

Codec codec_writer(void);
Codec codec_reader(const uint8_t *bytes, size_t size, uint32_t version);

/* Marks the input broken unless `holds`. Returns whether all is still well. */
bool codec_require(Codec *codec, bool holds);

/* Reading checks each value against its limit. NaN is beyond every limit. */
void codec_u64(Codec *codec, uint64_t *value, uint64_t max);
void codec_u32(Codec *codec, uint32_t *value, uint32_t max);
void codec_i64(Codec *codec, int64_t *value, int64_t max); /* never negative */
void codec_i32(Codec *codec, int32_t *value, int32_t max); /* never negative */
void codec_timer(Codec *codec,
                 uint32_t *steps); /* one more, so that UINT32_MAX, "never", is short */
void codec_bool(Codec *codec, bool *value);
void codec_float(Codec *codec, float *value, float low, float high);
void codec_double(Codec *codec, double *value, double low, double high);
void codec_reals(Codec *codec, double *values, uint32_t count, double size); /* short if alike */
void codec_bytes(Codec *codec, void *bytes, size_t size);
void codec_text(Codec *codec, char *text, size_t capacity);

/* A number of records that follow, each of at least `record_size` bytes. Reading checks that the
 * input is long enough for them, so the count is safe to allocate by. */
void codec_count(Codec *codec, uint32_t *count, uint32_t max, size_t record_size);

#endif
