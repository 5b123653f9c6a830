#include "core/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *granted(void *block) {
    if (!block) {
        fputs("termarium: out of memory\n", stderr);
        exit(EXIT_FAILURE);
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
