/* The few helpers that every layer uses. */
#ifndef BASE_BASE_H
#define BASE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof(*(array)))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define UNUSED __attribute__((unused)) /* a parameter that a table's type asks for */
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

/* An index that names nothing. */
#define NONE UINT32_MAX

#define PI 3.14159265358979323846

/* Says so, and exits with status 1. */
_Noreturn void out_of_memory(void);

/* These call it sooner than return NULL. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull)); /* zeroed */
void *reallocate(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *duplicate(const char *text) __attribute__((returns_nonnull));

/* A copy that lasts as long as the program. Equal texts get the same one, on any thread. */
const char *text_keep(const char *text) __attribute__((returns_nonnull));

/* Blocks that are freed together. Start from a zeroed one. */
typedef struct {
    void *last;
} Pool;

void *pool_allocate(Pool *pool, size_t count, size_t size)
    __attribute__((returns_nonnull)); /* zeroed */
void pool_free(Pool *pool);

/* Bytes that grow at the end. Start from a zeroed one; the owner frees `bytes`. */
typedef struct {
    char *bytes; /* followed by a NUL once anything has been added */
    size_t size, capacity;
} Buffer;

/* Makes the buffer `size` bytes longer, and returns the first of them. */
char *buffer_extend(Buffer *buffer, size_t size);
void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t size);
void buffer_add(Buffer *buffer, const char *text);
void buffer_drop(Buffer *buffer, size_t size); /* from the start */

/* snprintf for text that may be cut short, and the same at the end of what `text` holds. */
void print_to(char *text, size_t size, const char *pattern, ...) PRINTF_LIKE(3, 4);
void append_to(char *text, size_t size, const char *pattern, ...) PRINTF_LIKE(3, 4);

/* For a pass over more records than the cache holds. Processors do not look past the end of a page
 * by themselves. */
static inline void prefetch_ahead(const void *record) {
    __builtin_prefetch(
        (const void *)((uintptr_t)record + 2048)); // NOLINT(performance-no-int-to-ptr)
}

#endif
