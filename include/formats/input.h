/* Reading files: whole, within limits, and as lines of UTF-8 text. */
#ifndef FORMATS_INPUT_H
#define FORMATS_INPUT_H

#include "base/error.h"

enum { TEXT_SIZE_MAX = 16 << 20, TEXT_LINE_MAX = 4 << 10 };

typedef struct {
    const char *name; /* for messages */
    const uint8_t *bytes;
    size_t size;
    uint8_t *owned; /* what input_close() frees */
} Input;

/* Of a file that is too large, reads only enough to tell. */
bool input_open(Input *input, const char *path, Error *error);
/* The same for a file of at most `limit` bytes, a whole number of MiB. The path "-" is standard
 * input. */
bool input_open_within(Input *input, const char *path, size_t limit, Error *error);
void input_close(Input *input);

/* Start with `{.input = input}`. A BOM is skipped, and a line ends in LF, CRLF or CR. */
typedef struct {
    const Input *input;
    bool keeps_spaces; /* otherwise unusual ones become plain */
    bool keeps_ends;   /* otherwise a line loses the blanks at its ends */
    size_t at;
    uint32_t number;
    char text[TEXT_LINE_MAX + 1];
    bool failed;
} Lines;

/* The next line. NULL at the end, or with `failed` set. */
char *lines_next(Lines *lines, Error *error);

/* The bytes of a no-break space, which comes with text from a web page, or of a wide one, from a
 * Japanese input method, if `text` starts with either; otherwise 0. */
size_t unusual_space(const char *text);

/* Whether `text` is UTF-8 without control characters other than tabs. */
bool text_check(const char *text, Error *error);

/* Cuts the blanks off the end, and returns the first character that is not one. */
char *text_trim(char *text);

#endif
