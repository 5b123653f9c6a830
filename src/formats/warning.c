#include "formats/warning.h"

#include "base/utf8.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { WARNING_TEXT = 1024 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char said[WARNINGS_MAX + 1][WARNING_TEXT];
static uint32_t said_count, printed_count;
static void (*diverted)(void *context, const char *text);
static void *diverted_context;

void mask_controls(char *text) {
    for (char *at = text; *at;) {
        const Utf8Letter next = utf8_letter(at);
        if (next.letter < ' ' || (next.letter >= 0x7f && next.letter < 0xa0)) {
            *at++ = '?';
        } else {
            at += next.size;
        }
    }
}

static bool was_said(const char *text) {
    for (uint32_t i = 0; i < said_count; i++) {
        if (strcmp(said[i], text) == 0) {
            return true;
        }
    }
    return false;
}

static void print_new(void) {
    while (!diverted && printed_count < said_count) {
        const char *over_progress = isatty(STDERR_FILENO) ? "\r\33[K" : "";
        fprintf(stderr, "%stermarium: warning: %s\n", over_progress, said[printed_count++]);
    }
}

static void say(const char *text) {
    print_to(said[said_count++], WARNING_TEXT, "%s", text);
    if (diverted) {
        diverted(diverted_context, text);
    }
    print_new();
}

void warn(const char *pattern, ...) {
    char text[WARNING_TEXT];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    mask_controls(text);
    pthread_mutex_lock(&lock);
    if (said_count <= WARNINGS_MAX && !was_said(text)) {
        say(said_count < WARNINGS_MAX ? text : "there are more warnings, which are not shown");
    }
    pthread_mutex_unlock(&lock);
}

void warn_of_thousands(const char *source, const Setting *setting, const char *text) {
    const RangeText doubt = thousands_doubt(setting, text);
    if (*doubt.text) {
        warn("%s%s%s", source, *source ? ": " : "", doubt.text);
    }
}

void warnings_divert(void (*show)(void *context, const char *text), void *context) {
    pthread_mutex_lock(&lock);
    diverted = show;
    diverted_context = context;
    if (show && said_count > 0) {
        show(context, said[said_count - 1]);
    }
    print_new();
    pthread_mutex_unlock(&lock);
}
