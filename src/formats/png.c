#include "formats/image.h"

#include <stdlib.h>
#include <string.h>

enum { ADLER_MODULUS = 65521 };

static void add_number(Buffer *data, uint32_t value) {
    for (int32_t shift = 24; shift >= 0; shift -= 8) {
        *buffer_extend(data, 1) = (char)(value >> shift);
    }
}

static uint32_t crc32_of(const char *bytes, size_t size) {
    uint32_t table[256];
    for (uint32_t i = 0; i < COUNT(table); i++) {
        table[i] = i;
        for (int32_t bit = 0; bit < 8; bit++) {
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
        }
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc = crc >> 8 ^ table[(crc ^ (uint8_t)bytes[i]) & 0xff];
    }
    return ~crc;
}

/* `chunk` is the type and the data. It is left empty. */
static void write_chunk(FILE *file, Buffer *chunk) {
    Buffer length = {0};
    add_number(&length, (uint32_t)chunk->size - 4);
    add_number(chunk, crc32_of(chunk->bytes, chunk->size));
    fwrite(length.bytes, 1, length.size, file);
    fwrite(chunk->bytes, 1, chunk->size, file);
    free(length.bytes);
    buffer_drop(chunk, chunk->size);
}

/* A stored block of zlib's stream. `sums` are the two halves of its Adler-32. */
static void add_row(Buffer *chunk, const Image *image, int32_t y, uint32_t sums[2]) {
    const uint32_t size = 1 + 3 * (uint32_t)image->width;
    const uint8_t header[] = {y + 1 == image->height, (uint8_t)size, (uint8_t)(size >> 8),
                              (uint8_t)~size, (uint8_t)(~size >> 8)};
    memcpy(buffer_extend(chunk, sizeof header), header, sizeof header);
    uint8_t *row = (uint8_t *)buffer_extend(chunk, size);
    const uint32_t *pixels = image->pixels + (ptrdiff_t)y * image->width;
    for (uint32_t i = 0; i < size; i++) {
        const uint32_t byte =
            i == 0 ? 0 /* no filter */ : pixels[(i - 1) / 3] >> (16 - 8 * ((i - 1) % 3));
        row[i] = (uint8_t)byte;
        sums[0] = (sums[0] + row[i]) % ADLER_MODULUS;
        sums[1] = (sums[1] + sums[0]) % ADLER_MODULUS;
    }
}

void png_write(FILE *file, const Image *image) {
    static const char eight_bit_rgb[] = {8, 2, 0, 0, 0};
    Buffer chunk = {0};
    uint32_t sums[2] = {1, 0};
    fputs("\x89PNG\r\n\x1a\n", file);
    buffer_add(&chunk, "IHDR");
    add_number(&chunk, (uint32_t)image->width);
    add_number(&chunk, (uint32_t)image->height);
    memcpy(buffer_extend(&chunk, sizeof eight_bit_rgb), eight_bit_rgb, sizeof eight_bit_rgb);
    write_chunk(file, &chunk);
    buffer_add(&chunk, "IDAT\x78\x01");
    for (int32_t y = 0; y < image->height; y++) {
        add_row(&chunk, image, y, sums);
    }
    add_number(&chunk, sums[1] << 16 | sums[0]);
    write_chunk(file, &chunk);
    buffer_add(&chunk, "IEND");
    write_chunk(file, &chunk);
    free(chunk.bytes);
}
