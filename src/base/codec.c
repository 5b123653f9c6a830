#include "base/codec.h"

#include "base/hash.h"

#include <string.h>

Codec codec_writer(void) {
    return (Codec){.mode = CODEC_WRITE, .version = SAVE_VERSION};
}

Codec codec_reader(const uint8_t *bytes, size_t size, uint32_t version) {
    return (Codec){.mode = CODEC_READ, .version = version, .input = bytes, .size = size};
}

bool codec_require(Codec *codec, bool holds) {
    codec->broken |= codec->mode == CODEC_READ && !holds;
    return !codec->broken;
}

void codec_bytes(Codec *codec, void *bytes, size_t size) {
    if (size == 0) {
        return;
    }
    if (codec->mode == CODEC_HASH) {
        for (size_t i = 0; i < size; i++) {
            codec->hash = stir(codec->hash, ((const uint8_t *)bytes)[i]);
        }
    } else if (codec->mode == CODEC_WRITE) {
        if (codec->at + size > codec->size) {
            codec->size = (codec->at + size) * 3 / 2 + 256;
            codec->output = reallocate(codec->output, codec->size, 1);
        }
        memcpy(codec->output + codec->at, bytes, size);
        codec->at += size;
    } else if (codec_require(codec, size <= codec->size - codec->at)) {
        memcpy(bytes, codec->input + codec->at, size);
        codec->at += size;
    } else {
        memset(bytes, 0, size);
    }
}

/* Seven bits a byte, the lowest first. The tenth byte has room for one. */
static uint64_t read_whole(Codec *codec) {
    uint64_t value = 0;
    const size_t end = codec->broken ? 0 : codec->size;
    for (size_t at = codec->at, shift = 0; at < end; shift += 7) {
        const uint8_t byte = codec->input[at++];
        if (shift == 63 && byte > 1) {
            break;
        }
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            codec->at = at;
            return value;
        }
    }
    codec->broken = true;
    return 0;
}

static void write_whole(Codec *codec, uint64_t value) {
    uint8_t bytes[10];
    size_t size = 0;
    for (; value >= 0x80; value >>= 7) {
        bytes[size++] = (uint8_t)(value | 0x80);
    }
    bytes[size++] = (uint8_t)value;
    codec_bytes(codec, bytes, size);
}

static inline __attribute__((always_inline)) uint64_t pass_whole(Codec *codec, uint64_t value,
                                                                 uint64_t max) {
    if (codec->mode == CODEC_HASH) {
        codec->hash = stir(codec->hash, value);
    } else if (codec->mode == CODEC_WRITE) {
        write_whole(codec, value);
    } else {
        value = read_whole(codec);
        return codec_require(codec, value <= max) ? value : 0;
    }
    return value;
}

static uint64_t pass_fixed(Codec *codec, uint64_t bits, size_t size) {
    if (codec->mode == CODEC_HASH) {
        return pass_whole(codec, bits, UINT64_MAX);
    }
    uint8_t bytes[sizeof bits] = {0};
    for (size_t i = 0; codec->mode == CODEC_WRITE && i < size; i++) {
        bytes[i] = (uint8_t)(bits >> (8 * i));
    }
    codec_bytes(codec, bytes, size);
    bits = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof bits; i++) {
        bits |= (uint64_t)bytes[i] << (8 * i);
    }
    return bits;
}

void codec_u64(Codec *codec, uint64_t *value, uint64_t max) {
    *value = pass_whole(codec, *value, max);
}

void codec_u32(Codec *codec, uint32_t *value, uint32_t max) {
    *value = (uint32_t)pass_whole(codec, *value, max);
}

void codec_i64(Codec *codec, int64_t *value, int64_t max) {
    *value = (int64_t)pass_whole(codec, (uint64_t)*value, (uint64_t)max);
}

void codec_i32(Codec *codec, int32_t *value, int32_t max) {
    *value = (int32_t)pass_whole(codec, (uint64_t)*value, (uint64_t)max);
}

void codec_timer(Codec *codec, uint32_t *steps) {
    *steps = (uint32_t)pass_whole(codec, *steps + 1U, UINT32_MAX) - 1U;
}

void codec_bool(Codec *codec, bool *value) {
    *value = pass_whole(codec, *value, 1) != 0;
}

void codec_float(Codec *codec, float *value, float low, float high) {
    uint32_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    bits = (uint32_t)pass_fixed(codec, bits, sizeof bits);
    memcpy(value, &bits, sizeof bits);
    if (!codec_require(codec, *value >= low && *value <= high)) {
        *value = 0;
    }
}

void codec_double(Codec *codec, double *value, double low, double high) {
    uint64_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    bits = pass_fixed(codec, bits, sizeof bits);
    memcpy(value, &bits, sizeof bits);
    if (!codec_require(codec, *value >= low && *value <= high)) {
        *value = 0;
    }
}

/* In runs. Each value is 1 + itself if it is a small whole number, and else 0 and its bits. */
void codec_reals(Codec *codec, double *values, uint32_t count, double size) {
    const bool reading = codec->mode == CODEC_READ;
    for (uint32_t at = 0, more = 0; at < count; at += more + 1) {
        double value = values[at];
        for (more = 0; !reading && at + more + 1 < count && values[at + more + 1] == value;) {
            more++;
        }
        if (count > 1) {
            codec_u32(codec, &more, count - at - 1);
        }
        uint32_t form =
            value >= 0 && value < 1e6 && value == (uint32_t)value ? 1 + (uint32_t)value : 0;
        codec_u32(codec, &form, UINT32_MAX);
        if (form == 0) {
            codec_double(codec, &value, -size, size);
        }
        for (uint32_t i = at; reading && i <= at + more; i++) {
            values[i] = form ? form - 1 : value;
        }
    }
}

void codec_text(Codec *codec, char *text, size_t capacity) {
    const size_t known = codec->mode == CODEC_READ ? 0 : strlen(text);
    const size_t length = pass_whole(codec, known, capacity - 1);
    codec_bytes(codec, text, length);
    text[length] = '\0';
}

void codec_count(Codec *codec, uint32_t *count, uint32_t max, size_t record_size) {
    codec_u32(codec, count, max);
    if (!codec_require(codec, *count * record_size <= codec->size - codec->at)) {
        *count = 0;
    }
}
