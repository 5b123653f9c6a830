#include "formats/cast.h"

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

void cast_write_header(FILE *file, int32_t width, int32_t height, const char *title) {
    fprintf(file, "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", width, height);
    write_string(file, title);
    fputs(", \"env\": {\"TERM\": \"xterm-256color\"}}\n", file);
}

static void write_event(FILE *file, double seconds, char code, const char *text) {
    fprintf(file, "[%.6f, \"%c\", ", seconds, code);
    write_string(file, text);
    fputs("]\n", file);
}

void cast_write_output(FILE *file, double seconds, const char *text) {
    write_event(file, seconds, 'o', text);
}

void cast_write_marker(FILE *file, double seconds, const char *label) {
    write_event(file, seconds, 'm', label);
}
