#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(error->text, sizeof error->text, pattern, arguments);
    va_end(arguments);
    error->system = false;
    error->setting = NULL;
    *error->excerpt = '\0';
}

void error_set_errno(Error *error, const char *verb, const char *path) {
    error_set(error, "cannot %s %s: %s", verb, path, strerror(errno));
    error->system = true;
}

void error_prefix(Error *error, const char *pattern, ...) {
    const Error cause = *error;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(error->text, sizeof error->text, pattern, arguments);
    va_end(arguments);
    append_to(error->text, sizeof error->text, "%s", cause.text);
}
