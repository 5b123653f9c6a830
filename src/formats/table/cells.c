/* What one field says: a number in any usual notation, nothing, or a word. */
#include "parts.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { CELL_TEXT = 64, MARKS_MAX = 8 };

#define LARGEST 1e100 /* so that squares and ranges cannot overflow */

/* The digits of a number, and the marks that stand among them. */
typedef struct {
    char digits[CELL_TEXT];
    uint32_t count;
    char marks[MARKS_MAX];      /* '.', ',', or ' ' for any that can only set off thousands */
    uint32_t places[MARKS_MAX]; /* the digits before each */
    uint32_t mark_count;
} Digits;

/* In bytes: a point, a comma, an apostrophe or a space of any usual width. */
static size_t mark_size(const char *at) {
    static const char *const marks[] = {".", ",", " ", "'", "\u00a0", "\u202f", "\u2009", "’"};
    for (size_t i = 0; *at && i < COUNT(marks); i++) {
        if (strncmp(at, marks[i], strlen(marks[i])) == 0) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

static const char *take_digits(const char *at, Digits *digits) {
    digits->count = digits->mark_count = 0;
    for (;;) {
        while (isdigit((unsigned char)*at)) {
            digits->digits[digits->count++] = *at++;
        }
        const size_t size = digits->mark_count < MARKS_MAX ? mark_size(at) : 0;
        if (size == 0) {
            return at;
        }
        digits->marks[digits->mark_count] = (char)(*at == '.' || *at == ',' ? *at : ' ');
        digits->places[digits->mark_count++] = digits->count;
        at += size;
    }
}

/* Whether the first `marks` of them are alike, and set off thousands among `whole` digits. */
static bool are_thousands(const Digits *digits, uint32_t marks, uint32_t whole) {
    bool are =
        marks == 0 || (*digits->places >= 1 && *digits->places <= 3 && *digits->digits != '0');
    for (uint32_t i = 0; i < marks; i++) {
        are &= digits->marks[i] == *digits->marks && digits->places[i] + 3 * (marks - i) == whole;
    }
    return are;
}

/* The digits before the decimal mark, or NONE if the marks make no number. */
static uint32_t whole_digits(const Digits *digits, bool has_exponent, char mark, Reading *reading) {
    if (digits->mark_count == 0) {
        return digits->count;
    }
    const uint32_t last = digits->mark_count - 1;
    const char own = digits->marks[last];
    const bool grouped = !has_exponent && are_thousands(digits, last + 1, digits->count);
    const bool decimal = own != ' ' && (last == 0 || own != *digits->marks) &&
                         (own == '.' || digits->places[last] < digits->count) &&
                         are_thousands(digits, last, digits->places[last]);
    reading->doubtful = grouped && decimal;
    if (grouped != decimal && own != ' ') {
        reading->mark = (char)(decimal ? own : '.' + ',' - own);
    }
    if (decimal && (!grouped || own == mark)) {
        return digits->places[last];
    }
    return grouped ? digits->count : NONE;
}

/* strtod() knows only a decimal point. NAN if `rest` is neither empty nor an exponent. */
static double value_of(const Digits *digits, uint32_t whole, const char *rest) {
    char text[CELL_TEXT + 1];
    memcpy(text, digits->digits, whole);
    text[whole] = '.';
    memcpy(text + whole + 1, digits->digits + whole, digits->count - whole);
    memcpy(text + digits->count + 1, rest, strlen(rest) + 1);
    char *end = NULL;
    const double value = strtod(text, &end);
    return *end ? (double)NAN : value;
}

static Reading read_number(const char *text, char mark) {
    const bool typeset = *text == *"−" && strncmp(text, "−", strlen("−")) == 0;
    const bool negative = typeset || *text == '-';
    Digits digits;
    const char *end =
        take_digits(text + (typeset ? strlen("−") : negative || *text == '+'), &digits);
    Reading reading = {.type = CELL_NUMBER};
    const uint32_t whole = whole_digits(&digits, *end != '\0', mark, &reading);
    reading.value = whole == NONE ? (double)NAN : value_of(&digits, whole, end);
    if (isnan(reading.value)) {
        return (Reading){.type = CELL_WORD};
    }
    reading.type = reading.value <= LARGEST ? CELL_NUMBER : CELL_WORD;
    reading.value *= negative && reading.value > 0 ? -1 : 1;
    return reading;
}

Reading field_read(Field field, char mark) {
    static const char *const gaps[] = {"na", "nan", "n/a", "#n/a", "null", "–", "—", "."};
    if (field.size == 0 || field.size >= CELL_TEXT) {
        return (Reading){.type = field.size ? CELL_WORD : CELL_GAP};
    }
    char text[CELL_TEXT + 1];
    memcpy(text, field.text, field.size);
    text[field.size] = text[field.size + 1] = '\0';
    const Reading reading = read_number(text, mark);
    if (reading.type == CELL_WORD && strchr(text, '-') && !text[strspn(text, "-:")]) {
        return (Reading){.type = CELL_GAP}; /* also the rule under a header in Markdown */
    }
    for (size_t i = 0; reading.type == CELL_WORD && i < COUNT(gaps); i++) {
        if (strcasecmp(text, gaps[i]) == 0) {
            return (Reading){.type = CELL_GAP};
        }
    }
    return reading;
}
