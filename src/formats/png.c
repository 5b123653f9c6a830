#include "formats/image.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <zlib.h>

static void write_chunk(FILE *file, const char *type, const void *data, size_t size) {
    const uint32_t length = htonl((uint32_t)size);
    const uint32_t crc = htonl((uint32_t)crc32(crc32(0, (const Bytef *)type, 4), data, (uInt)size));
    fwrite(&length, sizeof length, 1, file);
    fputs(type, file);
    fwrite(data, 1, size, file);
    fwrite(&crc, sizeof crc, 1, file);
}

void png_write(FILE *file, const Image *image) {
    const size_t width = (size_t)image->width;
    const size_t size = (1 + 3 * width) * (size_t)image->height;
    uint8_t *rows = allocate(size, 1);
    for (size_t i = 0, at = 0; at < size; i++) {
        at += i % width == 0; /* a row starts with 0, for no filter */
        rows[at++] = (uint8_t)(image->pixels[i] >> 16);
        rows[at++] = (uint8_t)(image->pixels[i] >> 8);
        rows[at++] = (uint8_t)image->pixels[i];
    }
    uLongf packed_size = compressBound(size);
    uint8_t *packed = allocate(packed_size, 1);
    if (compress(packed, &packed_size, rows, size) != Z_OK) {
        out_of_memory();
    }
    const struct {
        uint32_t width, height;
        uint8_t format[5]; /* 8 bits each of red, green and blue */
    } header = {htonl((uint32_t)image->width), htonl((uint32_t)image->height), {8, 2}};
    fputs("\x89PNG\r\n\x1a\n", file);
    write_chunk(file, "IHDR", &header, 2 * sizeof(uint32_t) + sizeof header.format);
    write_chunk(file, "IDAT", packed, packed_size);
    write_chunk(file, "IEND", "", 0);
    free(packed);
    free(rows);
}
