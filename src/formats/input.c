#include "formats/input.h"

#include "base/utf8.h"
#include "formats/envelope.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Closes the file. A save says itself how large it is. */
static bool read_all(Input *input, FILE *file, size_t limit, Error *error) {
    bool readable = file != NULL;
    for (size_t capacity = 4096; readable && !feof(file) && input->size <= limit;) {
        capacity = MIN(2 * capacity, limit + 1);
        input->bytes = input->owned = reallocate(input->owned, capacity, 1);
        input->size += fread(input->owned + input->size, 1, capacity - input->size, file);
        readable = !ferror(file);
        limit = MAX(limit, envelope_size(input));
    }
    if (!readable) {
        error_set_errno(error, "read", input->name);
        error->system = false;
        input_close(input);
    }
    if (file && file != stdin) {
        fclose(file);
    }
    return readable;
}

bool input_open(Input *input, const char *path, Error *error) {
    *input = (Input){.name = path};
    return read_all(input, fopen(path, "rb"), TEXT_SIZE_MAX, error);
}

bool input_open_within(Input *input, const char *path, size_t limit, Error *error) {
    const bool piped = strcmp(path, "-") == 0;
    struct stat status;
    *input = (Input){.name = piped ? "standard input" : path};
    const bool large = (piped ? fstat(fileno(stdin), &status) : stat(path, &status)) == 0 &&
                       status.st_size > (off_t)limit;
    return (large || read_all(input, piped ? stdin : fopen(path, "rb"), limit, error)) &&
           ((!large && input->size <= limit) ||
            refuse(error, "%s is larger than %zu MiB", input->name, limit >> 20));
}

void input_close(Input *input) {
    free(input->owned);
    *input = (Input){0};
}

char *text_trim(char *text) {
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
        text[--length] = '\0';
    }
    return text + strspn(text, " \t");
}

#define NOT_UTF8 "this is not UTF-8 text; save it as plain text in UTF-8"

bool text_check(const char *text, Error *error) {
    for (Utf8Letter next; *text; text += next.size) {
        next = utf8_letter(text);
        if (next.size == 0) {
            return refuse(error, NOT_UTF8);
        }
        if ((next.letter < ' ' && next.letter != '\t') ||
            (next.letter >= 0x7f && next.letter < 0xa0)) {
            return refuse(error, "the text holds the control character U+%04X", next.letter);
        }
    }
    return true;
}

size_t unusual_space(const char *text) {
    if (strncmp(text, "\xc2\xa0", 2) == 0) {
        return 2;
    }
    return strncmp(text, "\xe3\x80\x80", 3) == 0 ? 3 : 0;
}

static void make_spaces_plain(char *text) {
    char *end = text;
    while (*text) {
        const size_t size = unusual_space(text);
        *end++ = (char)(size ? ' ' : *text);
        text += MAX(size, 1);
    }
    *end = '\0';
}

static bool take_line(Lines *lines, Error *error) {
    const Input *input = lines->input;
    size_t length = 0;
    for (; lines->at < input->size; lines->at++) {
        const uint8_t byte = input->bytes[lines->at];
        if (byte == '\n' || byte == '\r') {
            const bool more = ++lines->at < input->size;
            lines->at += byte == '\r' && more && input->bytes[lines->at] == '\n';
            break;
        }
        if (byte == '\0') {
            return refuse(error, NOT_UTF8);
        }
        if (length == TEXT_LINE_MAX) {
            return refuse(error, "the line is longer than 4 KiB");
        }
        lines->text[length++] = (char)byte;
    }
    lines->text[length] = '\0';
    if (!lines->keeps_spaces) {
        make_spaces_plain(lines->text);
    }
    return text_check(lines->text, error);
}

char *lines_next(Lines *lines, Error *error) {
    const Input *input = lines->input;
    if (lines->at == 0 && envelope_size(input) > 0) {
        error_set(error, "%s is a save; open it with: termarium %s", input->name, input->name);
        lines->failed = true;
    } else if (input->size > TEXT_SIZE_MAX) {
        error_set(error, "%s: the file is larger than 16 MiB", input->name);
        lines->failed = true;
    }
    if (lines->failed || lines->at >= input->size) {
        return NULL;
    }
    lines->number++;
    if (!take_line(lines, error)) {
        lines->failed = !blame_line(error, input->name, lines->number);
        return NULL;
    }
    static const char bom[] = "\xef\xbb\xbf";
    char *line = lines->text + (strncmp(lines->text, bom, strlen(bom)) == 0 ? strlen(bom) : 0);
    return lines->keeps_ends ? line : text_trim(line);
}
