/* Records and their fields, with quotes as in RFC 4180. */
#include "parts.h"

#include <string.h>

static bool is_line_end(const Records *records, const char *at) {
    return at == records->end || *at == '\n' || *at == '\r';
}

static bool is_blank(const Records *records, char byte) {
    return byte == ' ' || (byte == '\t' && records->separator != '\t');
}

static bool ends_field(const Records *records, const char *at) {
    return is_line_end(records, at) || *at == records->separator ||
           (*at == '\t' && records->separator == ' ');
}

static void skip_blanks(Records *records) {
    while (records->at < records->end && is_blank(records, *records->at)) {
        records->at++;
    }
}

/* False if the quote is only the start of plain text. */
static bool take_quoted(Records *records, Field *field) {
    uint32_t passed = 0;
    const char *at = records->at + 1;
    for (; at < records->end && (*at != '"' || (at + 1 < records->end && at[1] == '"')); at++) {
        passed += *at == '\n';
        at += *at == '"';
    }
    if (at == records->end) {
        records->fault = "a quote is never closed";
        records->at = at;
        return true;
    }
    const char *after = at + 1;
    while (!ends_field(records, after) && is_blank(records, *after)) {
        after++;
    }
    if (!ends_field(records, after)) {
        records->fault = passed ? "a quote is never closed" : records->fault;
        return false;
    }
    *field = (Field){records->at + 1, (size_t)(at - records->at - 1), true};
    records->at = after;
    records->passed += passed;
    return true;
}

static bool is_no_break_space(const char *at) {
    return at[0] == '\xc2' && at[1] == '\xa0';
}

static Field trimmed(Field field) {
    for (size_t cut = 1; cut > 0 && field.size > 0; field.size -= cut) {
        const char *last = field.text + field.size - 1;
        cut = *last == ' ' || *last == '\t' ? 1
                                            : 2U * (field.size > 1 && is_no_break_space(last - 1));
    }
    for (size_t cut = 1; cut > 0 && field.size > 0; field.size -= cut, field.text += cut) {
        cut = *field.text == ' ' ? 1 : 2U * (field.size > 1 && is_no_break_space(field.text));
    }
    return field;
}

static Field take_field(Records *records) {
    skip_blanks(records);
    Field field = {records->at, 0, false};
    if (records->at == records->end || *records->at != '"' || records->comment ||
        !take_quoted(records, &field)) {
        while (!ends_field(records, records->at)) {
            records->at++;
        }
        field.size = (size_t)(records->at - field.text);
    }
    return trimmed(field);
}

/* A spreadsheet's errors are cells. */
static bool is_comment(const char *text, size_t size) {
    static const char *const errors[] = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"};
    bool comment = size > 0 && *text == '#';
    for (size_t i = 0; comment && i < COUNT(errors); i++) {
        comment = size < strlen(errors[i]) || memcmp(text, errors[i], strlen(errors[i])) != 0;
    }
    return comment;
}

bool records_next(Records *records) {
    if (records->at == records->end) {
        return false;
    }
    records->line = records->passed + 1;
    records->count = 0;
    records->fault = NULL;
    skip_blanks(records);
    records->comment = is_comment(records->at, (size_t)(records->end - records->at));
    records->at += records->comment;
    for (size_t i = 0;; i++, records->at++) {
        const Field field = take_field(records);
        if (i < TABLE_COLUMNS_MAX) {
            records->fields[i] = field;
            records->count = field.size > 0 ? (uint32_t)i + 1 : records->count;
        } else if (field.size > 0) {
            records->fault = "a table may have at most 2000 columns";
        }
        if (is_line_end(records, records->at)) {
            break;
        }
    }
    records->at += records->end - records->at > 1 && *records->at == '\r' && records->at[1] == '\n';
    records->at += records->at < records->end;
    records->passed++;
    return true;
}

void field_copy(Field field, Buffer *to) {
    for (const char *at = field.text; at < field.text + field.size; at++) {
        const bool breaks = *at == '\n' || *at == '\r' || *at == '\t';
        *buffer_extend(to, 1) = (char)(breaks ? ' ' : *at);
        at += (*at == '"' && field.quoted) || (*at == '\r' && at[1] == '\n');
    }
    *buffer_extend(to, 1) = '\0';
}
