#include "base/base.h"

#include <search.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void out_of_memory(void) {
    fputs("termarium: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

static void *granted(void *block) {
    if (!block) {
        out_of_memory();
    }
    return block;
}

void *allocate(size_t count, size_t size) {
    return granted(calloc(MAX(count, 1), MAX(size, 1)));
}

void *reallocate(void *block, size_t count, size_t size) {
    size_t bytes = 0;
    return granted(__builtin_mul_overflow(count, size, &bytes) ? NULL
                                                               : realloc(block, MAX(bytes, 1)));
}

char *duplicate(const char *text) {
    return granted(strdup(text));
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

const char *text_keep(const char *text) {
    static atomic_flag busy = ATOMIC_FLAG_INIT;
    static void *tree;
    while (atomic_flag_test_and_set(&busy)) {
    }
    char **found = tfind(text, &tree, compare_texts);
    const char *kept =
        *(char **)(found ? found : granted(tsearch(duplicate(text), &tree, compare_texts)));
    atomic_flag_clear(&busy);
    return kept;
}

/* Each block starts with a link to the one before. */
void *pool_allocate(Pool *pool, size_t count, size_t size) {
    void **block = allocate(1, sizeof(max_align_t) + count * size);
    *block = pool->last;
    pool->last = block;
    return (char *)block + sizeof(max_align_t);
}

void pool_free(Pool *pool) {
    while (pool->last) {
        void *block = pool->last;
        pool->last = *(void **)block;
        free(block);
    }
}

char *buffer_extend(Buffer *buffer, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = (buffer->size + size) * 3 / 2 + 256;
        buffer->bytes = reallocate(buffer->bytes, buffer->capacity, 1);
    }
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes + buffer->size - size;
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t size) {
    memcpy(buffer_extend(buffer, size), bytes, size);
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_drop(Buffer *buffer, size_t size) {
    if (size > 0) {
        buffer->size -= size;
        memmove(buffer->bytes, buffer->bytes + size, buffer->size + 1);
    }
}

void print_to(char *text, size_t size, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, size, pattern, arguments);
    va_end(arguments);
}

void append_to(char *text, size_t size, const char *pattern, ...) {
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text + used, size - used, pattern, arguments);
    va_end(arguments);
}
