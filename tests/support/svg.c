#include "svg.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTH_MAX = 4 };

#define NAME_BYTES "abcdefghijklmnopqrstuvwxyzBE0123456789-"

/* Past one of name="value", with the blank before it. */
static const char *skip_attribute(const char *at) {
    const size_t name = strspn(at + 1, NAME_BYTES);
    assert_true(name > 0 && strncmp(at + 1 + name, "=\"", 2) == 0);
    at += name + 3;
    at += strcspn(at, "\"<&");
    assert_int_equal(*at, '"');
    return at + 1;
}

/* Adds the text up to the next tag, with its references resolved, and then a newline. */
static const char *take_text(const char *at, Buffer *words) {
    for (; *at && *at != '<'; at++) {
        char byte[2] = {*at};
        assert_true((unsigned char)*at >= ' ' || strchr("\t\n", *at));
        assert_true(strncmp(at, "]]>", 3) != 0 && strncmp(at, "\xef\xbf\xbf", 3) != 0);
        if (*at == '&') {
            char *end = NULL;
            assert_int_equal(at[1], '#');
            *byte = (char)strtol(at + 2, &end, 10);
            assert_int_equal(*end, ';');
            at = end;
        }
        buffer_add(words, byte);
    }
    buffer_add(words, "\n");
    return at;
}

const char *words_of(const char *svg) {
    const char *open[DEPTH_MAX] = {""};
    uint32_t depth = 0;
    Buffer words = {0};
    assert_string_equal(line_at(svg, 0), "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    const char *at = strchr(svg, '\n') + 1;
    do {
        assert_int_equal(*at++, '<');
        const bool closes = *at == '/';
        at += closes;
        const char *name = scratch_print(" %.*s ", (int)strspn(at, NAME_BYTES), at);
        assert_contains(depth ? " svg title rect text line polyline polygon path circle " : " svg ",
                        name);
        for (at += strlen(name) - 2; !closes && *at == ' ';) {
            at = skip_attribute(at);
        }
        if (closes) {
            assert_string_equal(name, open[depth]);
            depth -= depth > 0;
        } else if (*at == '/') {
            at++;
        } else {
            assert_in_range(depth, 0, 1);
            open[++depth] = name;
        }
        assert_int_equal(*at, '>');
        at = take_text(at + 1, &words);
    } while (depth > 0);
    assert_string_equal(at, "");
    const char *text = scratch_print("%s", words.bytes);
    free(words.bytes);
    return text;
}

double number_after(const char *text, const char *mark) {
    assert_contains(text, mark);
    return strtod(strstr(text, mark) + strlen(mark), NULL);
}
