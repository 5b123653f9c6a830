#include "pictures.h"

#include "scratch.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CODES = 4096 };

typedef struct {
    const uint8_t *at, *end;
} Bytes;

static Bytes bytes_of(const void *start, size_t size) {
    return (Bytes){start, (const uint8_t *)start + size};
}

static const uint8_t *take(Bytes *bytes, size_t size) {
    assert_true(size <= (size_t)(bytes->end - bytes->at));
    bytes->at += size;
    return bytes->at - size;
}

static uint32_t take_little(Bytes *bytes) {
    const uint8_t *at = take(bytes, 2);
    return at[0] + 256U * at[1];
}

static uint32_t take_big(Bytes *bytes, size_t size) {
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | *take(bytes, 1);
    }
    return value;
}

static void expect(Bytes *bytes, const char *text, size_t size) {
    assert_memory_equal(take(bytes, size), text, size);
}

static Image blank_image(uint32_t width, uint32_t height) {
    return (Image){(int32_t)width, (int32_t)height,
                   allocate((size_t)width * height, sizeof(uint32_t))};
}

static Buffer take_blocks(Bytes *bytes) {
    Buffer data = {0};
    buffer_add(&data, "");
    for (size_t size; (size = *take(bytes, 1));) {
        memcpy(buffer_extend(&data, size), take(bytes, size), size);
    }
    return data;
}

static uint32_t take_code(const Buffer *data, size_t *bit, uint32_t width) {
    uint32_t code = 0;
    assert_true(*bit + width <= 8 * data->size);
    for (uint32_t i = 0; i < width; i++, ++*bit) {
        code |= ((uint32_t)(uint8_t)data->bytes[*bit / 8] >> *bit % 8 & 1) << i;
    }
    return code;
}

/* A code stands for a stretch of what has been decoded already. */
static void expand(const Buffer *data, uint32_t depth, uint8_t *out, size_t count) {
    struct {
        size_t start, size;
    } stretches[CODES] = {{0}};
    const uint32_t clear = 1U << depth;
    uint32_t next = clear + 1;
    uint32_t width = depth + 1;
    size_t done = 0;
    size_t bit = 0;
    for (uint32_t code; (code = take_code(data, &bit, width)) != clear + 1;) {
        if (code == clear) {
            next = clear + 1;
            width = depth + 1;
            continue;
        }
        assert_true(code <= next);
        const size_t size = code < clear ? 1 : stretches[code].size;
        assert_true(done + size <= count);
        for (size_t i = 0; i < size; i++) {
            out[done + i] = code < clear ? (uint8_t)code : out[stretches[code].start + i];
        }
        if (next + 1 < CODES) {
            stretches[++next].start = done;
            stretches[next].size = size + 1;
            width += next == 1U << width;
        }
        done += size;
    }
    assert_int_equal(done, count);
}

static void take_frame(Bytes *bytes, Animation *gif, uint32_t transparent, bool shown) {
    const uint32_t left = take_little(bytes);
    const uint32_t top = take_little(bytes);
    const uint32_t width = take_little(bytes);
    const uint32_t height = take_little(bytes);
    const uint32_t flags = *take(bytes, 1);
    assert_in_range(left + width, left + 1, gif->image.width);
    assert_in_range(top + height, top + 1, gif->image.height);
    assert_int_equal(flags & 0xc0, 0x80); /* its own palette, and not interlaced */
    uint32_t palette[256] = {0};
    for (uint32_t i = 0; i < 2U << (flags & 7); i++) {
        palette[i] = take_big(bytes, 3);
    }
    const uint32_t depth = *take(bytes, 1);
    assert_in_range(depth, 2, 8);
    const Buffer data = take_blocks(bytes);
    uint8_t *indices = allocate(width, height);
    expand(&data, depth, indices, (size_t)width * height);
    for (uint32_t i = 0; i < width * height; i++) {
        gif->painted += indices[i] != transparent;
        if (shown && indices[i] != transparent) {
            gif->image.pixels[(top + i / width) * (uint32_t)gif->image.width + left + i % width] =
                palette[indices[i]];
        }
    }
    free(indices);
    free(data.bytes);
}

Animation gif_read(const char *name, uint32_t moment) {
    Bytes bytes = bytes_of(scratch_read(name), scratch_size(name));
    expect(&bytes, "GIF89a", 6);
    const uint32_t width = take_little(&bytes);
    Animation gif = {blank_image(width, take_little(&bytes)), .shortest = UINT32_MAX};
    assert_false(*take(&bytes, 3) & 0x80);
    while (*take(&bytes, 1) == '!') {
        if (*take(&bytes, 1) == 0xff) {
            expect(&bytes, "\13NETSCAPE2.0\3\1\0\0", 17);
            gif.loops = true;
            continue;
        }
        assert_int_equal(bytes.at[-1], 0xf9);
        expect(&bytes, "\4\5", 2); /* it stays under the next, and has a transparent index */
        const uint32_t delay = take_little(&bytes);
        const uint32_t transparent = *take(&bytes, 1);
        expect(&bytes, "\0,", 2);
        take_frame(&bytes, &gif, transparent, gif.hundredths <= moment);
        gif.frames++;
        gif.hundredths += delay;
        gif.shortest = MIN(gif.shortest, delay);
    }
    assert_true(bytes.at[-1] == ';' && bytes.at == bytes.end);
    return gif;
}

static Bytes take_chunk(Bytes *bytes, const char *type) {
    const uint32_t size = take_big(bytes, 4);
    Bytes chunk = bytes_of(take(bytes, size + 4), size + 4);
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < 8 * ((size_t)size + 4); bit++) {
        crc = crc >> 1 ^ ((crc ^ (uint32_t)chunk.at[bit / 8] >> bit % 8) & 1) * 0xedb88320;
    }
    assert_int_equal(take_big(bytes, 4), ~crc);
    expect(&chunk, type, 4);
    return chunk;
}

Image png_read(const char *name) {
    Bytes bytes = bytes_of(scratch_read(name), scratch_size(name));
    expect(&bytes, "\211PNG\r\n\32\n", 8);
    Bytes header = take_chunk(&bytes, "IHDR");
    const uint32_t width = take_big(&header, 4);
    const Image image = blank_image(width, take_big(&header, 4));
    expect(&header, "\10\2\0\0", 5); /* 8 bits of red, green and blue */
    const Bytes packed = take_chunk(&bytes, "IDAT");
    uLongf size = (1 + 3 * (uLongf)width) * (uLongf)image.height;
    uint8_t *data = allocate(size, 1);
    assert_int_equal(uncompress(data, &size, packed.at, (uLong)(packed.end - packed.at)), Z_OK);
    Bytes rows = bytes_of(data, size);
    for (int32_t i = 0; i < image.width * image.height; i++) {
        if (i % image.width == 0) {
            expect(&rows, "", 1); /* no filter */
        }
        image.pixels[i] = take_big(&rows, 3);
    }
    take_chunk(&bytes, "IEND");
    assert_true(rows.at == rows.end && bytes.at == bytes.end);
    free(data);
    return image;
}

void assert_same_image(Image a, Image b) {
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    int32_t different = 0;
    for (int32_t i = 0; i < a.width * a.height; i++) {
        different += a.pixels[i] != b.pixels[i];
    }
    assert_int_equal(different, 0);
}
