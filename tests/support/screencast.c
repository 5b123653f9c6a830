#include "screencast.h"

#include "scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool accept(const char **at, const char *token) {
    *at += strspn(*at, " ");
    const bool found = strncmp(*at, token, strlen(token)) == 0;
    *at += found ? strlen(token) : 0;
    return found;
}

static void require(const char **at, const char *token) {
    if (!accept(at, token)) {
        fail_msg("expected %s at: %.60s", token, *at);
    }
}

static double take_number(const char **at) {
    const char *start = *at + strspn(*at, " ");
    const size_t whole = strspn(start, DIGITS);
    const size_t fraction = start[whole] == '.' ? strspn(start + whole + 1, DIGITS) : 0;
    assert_true(whole == 1 || (whole > 1 && *start != '0'));
    *at = start + whole + (fraction ? 1 + fraction : 0);
    return strtod(start, NULL);
}

/* Only ASCII is ever escaped. */
static char take_escape(const char **at) {
    static const char names[] = "\"\\/bfnrt";
    const char *name = strchr(names, *(*at)++);
    if (name && *name) {
        return "\"\\/\b\f\n\r\t"[name - names];
    }
    assert_true((*at)[-1] == 'u' && strspn(*at, DIGITS "abcdefABCDEF") >= 4);
    char digits[5] = "";
    memcpy(digits, *at, 4);
    *at += 4;
    const long code = strtol(digits, NULL, 16);
    assert_in_range(code, 1, 0x7f);
    return (char)code;
}

/* How many bytes of UTF-8 are still to come after this one. */
static uint32_t bytes_owed(uint8_t byte, uint32_t owed) {
    assert_true(byte >= ' ' && byte < 0xf5 && ((byte & 0xc0) == 0x80) == (owed > 0));
    return owed ? owed - 1 : (uint32_t)((byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0));
}

static void take_string(const char **at, Buffer *into) {
    require(at, "\"");
    for (uint32_t owed = 0;;) {
        char letter = *(*at)++;
        owed = bytes_owed((uint8_t)letter, owed);
        if (letter == '"') {
            return;
        }
        if (letter == '\\') {
            letter = take_escape(at);
        }
        *buffer_extend(into, 1) = letter;
    }
}

static void take_environment(const char **at) {
    Buffer ignored = {0};
    require(at, "{");
    do {
        take_string(at, &ignored);
        require(at, ":");
        take_string(at, &ignored);
    } while (accept(at, ","));
    require(at, "}");
    free(ignored.bytes);
}

static bool accept_key(const char **at, const char *key) {
    return accept(at, key) && (require(at, ":"), true);
}

static void take_header(const char **at, Screencast *cast) {
    require(at, "{");
    do {
        if (accept_key(at, "\"version\"")) {
            cast->version = take_number(at);
        } else if (accept_key(at, "\"width\"")) {
            cast->width = take_number(at);
        } else if (accept_key(at, "\"height\"")) {
            cast->height = take_number(at);
        } else if (accept_key(at, "\"title\"")) {
            take_string(at, &cast->title);
        } else {
            assert_true(accept_key(at, "\"env\""));
            take_environment(at);
        }
    } while (accept(at, ","));
    require(at, "}\n");
}

static void take_event(const char **at, Screencast *cast) {
    require(at, "[");
    const double seconds = take_number(at);
    assert_true(seconds >= cast->seconds);
    cast->seconds = seconds;
    require(at, ",");
    if (accept(at, "\"m\"")) {
        char time[32];
        print_to(time, sizeof time, "%g ", seconds);
        buffer_add(&cast->markers, time);
        require(at, ",");
        take_string(at, &cast->markers);
        buffer_add(&cast->markers, "\n");
    } else {
        require(at, "\"o\"");
        require(at, ",");
        take_string(at, &cast->output);
        cast->frames++;
    }
    require(at, "]\n");
}

Screencast screencast_read(const char *text) {
    Screencast cast = {0};
    buffer_add(&cast.title, "");
    buffer_add(&cast.output, "");
    buffer_add(&cast.markers, "");
    take_header(&text, &cast);
    while (*text) {
        take_event(&text, &cast);
    }
    return cast;
}

void screencast_free(Screencast *cast) {
    free(cast->title.bytes);
    free(cast->output.bytes);
    free(cast->markers.bytes);
}
