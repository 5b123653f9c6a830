#include "formats/envelope.h"

#include <string.h>

static const char signature[] = "\x89termarium\r\n";

enum {
    VERSION_AT = sizeof signature - 1,
    LENGTH_AT = VERSION_AT + 4,
    HEAD_SIZE = LENGTH_AT + 8,
    CHECKSUM_SIZE = 8
};

#define FNV_BASIS UINT64_C(0xcbf29ce484222325)
#define FNV_PRIME UINT64_C(0x100000001b3)

static uint64_t fnv1a(uint64_t hash, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ bytes[i]) * FNV_PRIME;
    }
    return hash;
}

static void put_number(uint8_t *bytes, size_t size, uint64_t value) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
}

static uint64_t get_number(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

/* A file that ends inside the signature counts too. */
static bool is_signed(const Input *input) {
    return input->size > 0 && memcmp(input->bytes, signature, MIN(input->size, VERSION_AT)) == 0;
}

bool is_save(const Input *input) {
    const char *extension = strrchr(input->name, '.');
    return is_signed(input) || (extension && strcmp(extension, ".save") == 0);
}

size_t envelope_size(const Input *input) {
    if (input->size < HEAD_SIZE || !is_signed(input)) {
        return 0;
    }
    const uint64_t length = get_number(input->bytes + LENGTH_AT, HEAD_SIZE - LENGTH_AT);
    return length <= SAVE_SIZE_MAX ? HEAD_SIZE + (size_t)length + CHECKSUM_SIZE : 0;
}

void envelope_write(FILE *file, const uint8_t *contents, size_t size) {
    uint8_t head[HEAD_SIZE];
    uint8_t checksum[CHECKSUM_SIZE];
    memcpy(head, signature, VERSION_AT);
    put_number(head + VERSION_AT, LENGTH_AT - VERSION_AT, SAVE_VERSION);
    put_number(head + LENGTH_AT, HEAD_SIZE - LENGTH_AT, size);
    put_number(checksum, CHECKSUM_SIZE, fnv1a(fnv1a(FNV_BASIS, head, HEAD_SIZE), contents, size));
    fwrite(head, 1, HEAD_SIZE, file);
    fwrite(contents, 1, size, file);
    fwrite(checksum, 1, CHECKSUM_SIZE, file);
}

bool envelope_open(const Input *input, Codec *contents, Error *error) {
    const char *name = input->name;
    if (!is_signed(input)) {
        return refuse(error, "%s: %s", name,
                      input->size ? "this is not a termarium save, or its start is damaged"
                                  : "the save is truncated: the file is empty");
    }
    if (input->size < HEAD_SIZE + CHECKSUM_SIZE) {
        return refuse(error, "%s: the save is truncated: it has only %zu bytes", name, input->size);
    }
    const uint64_t version = get_number(input->bytes + VERSION_AT, LENGTH_AT - VERSION_AT);
    const uint64_t length = get_number(input->bytes + LENGTH_AT, HEAD_SIZE - LENGTH_AT);
    const size_t present = input->size - HEAD_SIZE - CHECKSUM_SIZE;
    if (version > SAVE_VERSION) {
        return refuse(error,
                      "%s: the save is of format %u, and needs a newer termarium; this one reads "
                      "up to format %d",
                      name, (unsigned)version, SAVE_VERSION);
    }
    if (length > present && length <= SAVE_SIZE_MAX) {
        return refuse(error, "%s: the save is truncated: %zu bytes are missing", name,
                      (size_t)length - present);
    }
    if (version == 0 || length != present ||
        fnv1a(FNV_BASIS, input->bytes, HEAD_SIZE + present) !=
            get_number(input->bytes + HEAD_SIZE + present, CHECKSUM_SIZE)) {
        return refuse(error, "%s: the save is damaged: its checksum does not match", name);
    }
    *contents = codec_reader(input->bytes + HEAD_SIZE, present, (uint32_t)version);
    return true;
}
