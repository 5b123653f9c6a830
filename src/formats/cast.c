#include "formats/cast.h"

#include "base/letters.h"
#include "base/utf8.h"

#include <string.h>

static void write_string(FILE *file, const char *text) {
    putc('"', file);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at == 0x7f) {
            fprintf(file, "\\u%04x", *at);
        } else if (*at == '"' || *at == '\\') {
            fprintf(file, "\\%c", *at);
        } else {
            putc(*at, file);
        }
    }
    putc('"', file);
}

void cast_begin(Cast *cast, FILE *file, int32_t width, int32_t height, const char *title) {
    *cast = (Cast){.file = file, .pen = {.colour = -1, .background = -1}, .y = -1};
    fprintf(file, "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", width, height);
    write_string(file, title);
    fputs(", \"env\": {\"TERM\": \"xterm-256color\"}}\n", file);
    buffer_add(&cast->frame, "\33[?25l\33[m\33[H\33[2J");
}

/* `base` is 30 for text and 40 for its background. */
static void add_colour(char *codes, size_t size, int32_t base, int32_t colour) {
    if (colour < 8) {
        append_to(codes, size, ";%d", base + (colour < 0 ? 9 : colour));
    } else if (colour < 256) {
        append_to(codes, size, ";%d;5;%d", base + 8, colour);
    } else {
        append_to(codes, size, ";%d;2;%d;%d;%d", base + 8, colour >> 16 & 0xff, colour >> 8 & 0xff,
                  colour & 0xff);
    }
}

static void take_pen(Cast *cast, CastPen pen) {
    CastPen old = cast->pen;
    char codes[64] = "";
    if (pen.bold != old.bold || pen.dim != old.dim || pen.reverse != old.reverse) {
        print_to(codes, sizeof codes, ";0%s%s%s", pen.bold ? ";1" : "", pen.dim ? ";2" : "",
                 pen.reverse ? ";7" : "");
        old.colour = old.background = -1;
    }
    if (pen.colour != old.colour) {
        add_colour(codes, sizeof codes, 30, pen.colour);
    }
    if (pen.background != old.background) {
        add_colour(codes, sizeof codes, 40, pen.background);
    }
    if (*codes) {
        buffer_add(&cast->frame, "\33[");
        buffer_add(&cast->frame, codes + 1);
        buffer_add(&cast->frame, "m");
    }
    cast->pen = pen;
}

void cast_put(Cast *cast, int32_t x, int32_t y, CastPen pen, const char *text) {
    char move[32] = "";
    if (y != cast->y || x != cast->x) {
        print_to(move, sizeof move, "\33[%d;%dH", y + 1, x + 1);
    }
    buffer_add(&cast->frame, move);
    pen.colour = strcmp(text, " ") == 0 && !pen.reverse ? cast->pen.colour : pen.colour;
    take_pen(cast, pen);
    buffer_add(&cast->frame, text);
    cast->x = x + letter_width(utf8_letter(text).letter);
    cast->y = y;
}

static void write_event(Cast *cast, double seconds, char code, const char *text) {
    cast->seconds = MAX(cast->seconds, seconds);
    fprintf(cast->file, "[%.6f, \"%c\", ", cast->seconds, code);
    write_string(cast->file, text);
    fputs("]\n", cast->file);
}

void cast_end_frame(Cast *cast, double seconds) {
    if (cast->frame.size > 0) {
        write_event(cast, seconds, 'o', cast->frame.bytes);
    }
    buffer_drop(&cast->frame, cast->frame.size);
    cast->y = -1;
}

void cast_mark(Cast *cast, double seconds, const char *label) {
    write_event(cast, seconds, 'm', label);
}

/* The cursor comes back on the last row, where a shell's prompt belongs. */
void cast_end(Cast *cast, double seconds) {
    buffer_add(&cast->frame, "\33[m\33[999;1H\33[?25h");
    cast_end_frame(cast, seconds);
}
