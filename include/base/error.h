/* A function that can fail returns false or NULL, and says why in an Error. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/base.h"

typedef struct {
    char text[1024];
    bool system;         /* the machine's fault, not the input's */
    const char *setting; /* the name of the one to blame, where that is known */
    char excerpt[512];   /* the formula that it is about, or empty */
    uint32_t caret;      /* the byte of that to point at */
} Error;

void error_set(Error *error, const char *pattern, ...) PRINTF_LIKE(2, 3);
void error_set_errno(Error *error, const char *verb, const char *path);
void error_prefix(Error *error, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* Each is false, for `return refuse(...)`. */
#define refuse(error, ...) (error_set(error, __VA_ARGS__), false)
#define cannot(error, verb, path) (error_set_errno(error, verb, path), false)
#define blame_line(error, path, line) (error_prefix(error, "%s:%u: ", path, line), false)

#endif
