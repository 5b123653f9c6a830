#include "colour_filter.h"

#include <stdlib.h>
#include <string.h>

enum { REVERSED = 1 << 7, LAST_ATTRIBUTE = 29 };

/* Takes in one parameter of a colour code, and returns what follows it. */
static const char *take_parameter(Rendition *wanted, const char *start) {
    char *after = NULL;
    const long code = strtol(start, &after, 10);
    const char *end = after + strspn(after, ":0123456789");
    if ((code == 38 || code == 48) && *after == ';') {
        for (int32_t more = after[1] == '5' ? 2 : 4; more > 0 && *end == ';'; more--) {
            end += 1 + strspn(end + 1, "0123456789");
        }
    }
    if (code == 0) {
        *wanted = (Rendition){0};
    } else if (code > LAST_ATTRIBUTE) {
        char *colour = code / 10 % 2 ? wanted->colour : wanted->background; /* 3x and 9x */
        const size_t size = code % 10 == 9 ? 0 : (size_t)(end - start);
        memset(colour, 0, sizeof wanted->colour);
        memcpy(colour, start, MIN(size, sizeof wanted->colour - 1));
    } else if (code > 20) { /* ends the attribute that is 20 less; 22 also ends bold */
        wanted->attributes &= ~(1U << (code - 20) | (code == 22 ? 2U : 0U));
    } else if (code != 10) { /* the usual font, which is never left */
        wanted->attributes |= 1U << code;
    }
    return end;
}

static void add_parameter(Buffer *out, const char *parameter) {
    buffer_add(out, out->bytes[out->size - 1] == '[' ? "" : ";");
    buffer_add(out, parameter);
}

/* A blank that is not reversed shows only its background. */
static void catch_up(ColourFilter *filter, bool blank, Buffer *out) {
    Rendition *shown = &filter->shown;
    Rendition next = filter->wanted;
    if (blank && !((next.attributes | shown->attributes) & REVERSED)) {
        memcpy(next.colour, shown->colour, sizeof next.colour);
        next.attributes = shown->attributes;
    }
    if (memcmp(&next, shown, sizeof next) == 0) {
        return;
    }
    buffer_add(out, "\33[");
    if (shown->attributes & ~next.attributes) {
        *shown = (Rendition){0};
        add_parameter(out, "0");
    }
    for (uint32_t added = next.attributes & ~shown->attributes; added; added &= added - 1) {
        char code[4];
        print_to(code, sizeof code, "%d", __builtin_ctz(added));
        add_parameter(out, code);
    }
    if (strcmp(next.colour, shown->colour) != 0) {
        add_parameter(out, *next.colour ? next.colour : "39");
    }
    if (strcmp(next.background, shown->background) != 0) {
        add_parameter(out, *next.background ? next.background : "49");
    }
    buffer_add(out, "m");
    *shown = next;
}

void colour_filter(ColourFilter *filter, const char *bytes, size_t size, Buffer *out) {
    for (const char *at = bytes, *next; at < bytes + size; at = next) {
        const bool sequence = at[0] == '\33' && at[1] == '[';
        const char *last = sequence ? at + 2 + strspn(at + 2, "0123456789:;") : at;
        next = last + 1;
        if (sequence && *last == 'm') {
            for (const char *parameter = at + 1; parameter < last;) {
                parameter = take_parameter(&filter->wanted, parameter + 1);
            }
        } else if (strncmp(at, "\33(B", 3) == 0) { /* the usual character set, never left either */
            next = at + 3;
        } else if (*at != '\17') {                                         /* likewise */
            if (!*last || !strchr(sequence ? "ABCDGHd" : "\b\r", *last)) { /* not a mere move */
                catch_up(filter, *at == ' ', out);
            }
            buffer_add_bytes(out, at, (size_t)(next - at));
        }
    }
}
