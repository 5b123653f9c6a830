/* From text to tokens. */
#include "formula/tree.h"

#include "base/letters.h"
#include "base/utf8.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The longer of two that start alike comes first. `means` is NULL for the sign itself. */
static const struct {
    const char *typed, *means, *advice;
} signs[] = {
    {"**", NULL, "write ^ for a power"},
    {"&&", NULL, "write 'and'"},
    {"&", NULL, "write 'and'"},
    {"||", NULL, "write 'or'"},
    {"|", NULL, "write 'or'"},
    {"=<", NULL, "write <="},
    {"=>", NULL, "write >="},
    {"*=", NULL, "write NAME = NAME * ..."},
    {"/=", NULL, "write NAME = NAME / ..."},
    {"<=", NULL, NULL},
    {">=", NULL, NULL},
    {"!=", NULL, NULL},
    {"<>", "!=", NULL},
    {"==", "=", NULL},
    {"+=", NULL, NULL},
    {"-=", NULL, NULL},
    {"!", NULL, "write 'not'"},
    {"≤", "<=", NULL},
    {"≥", ">=", NULL},
    {"≠", "!=", NULL},
    {"×", "*", NULL},
    {"÷", "/", NULL},
    {"−", "-", NULL},
    {"–", "-", NULL},
    {"+", NULL, NULL},
    {"-", NULL, NULL},
    {"*", NULL, NULL},
    {"/", NULL, NULL},
    {"^", NULL, NULL},
    {"<", NULL, NULL},
    {">", NULL, NULL},
    {"=", NULL, NULL},
    {"(", NULL, NULL},
    {")", NULL, NULL},
    {",", NULL, NULL},
    {".", NULL, NULL},
    {"%", NULL, NULL},
};

void blame_text(Error *error, const Origin *origin, uint32_t at) {
    error_prefix(error, "%s: ", origin->name);
    error->setting = origin->name;
    print_to(error->excerpt, sizeof error->excerpt, "%s", origin->text);
    error->caret = at;
}

void fail_in_text(Error *error, const Origin *origin, uint32_t at, const char *pattern,
                  va_list arguments) {
    char text[sizeof error->text];
    vsnprintf(text, sizeof text, pattern, arguments);
    error_set(error, "%s", text);
    blame_text(error, origin, at);
}

void reading_fail(Reading *reading, const char *pattern, ...) {
    if (reading->failed) {
        return;
    }
    va_list arguments;
    va_start(arguments, pattern);
    fail_in_text(reading->error, reading->origin, reading->next->at, pattern, arguments);
    va_end(arguments);
    reading->failed = true;
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static size_t word_size(const char *text) {
    const char *end = text;
    while (letter_is_alphabetic(utf8_letter(end).letter) || is_digit(*end) || *end == '_') {
        end += utf8_letter(end).size;
    }
    return (size_t)(end - text);
}

static size_t take_word(Reading *reading, Token *token, const char *text) {
    const size_t size = word_size(text);
    char *word = pool_allocate(reading->pool, size + 1, 1);
    for (size_t i = 0; i < size; i++) {
        word[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    }
    token->type = TOKEN_WORD;
    token->text = word;
    return size;
}

static size_t take_number(Reading *reading, Token *token, const char *text) {
    char *end = NULL;
    token->type = TOKEN_NUMBER;
    token->number = strtod(text, &end);
    if (text + strspn(text, "0123456789.eE+-") < end || *end == '.' || !isfinite(token->number)) {
        reading_fail(reading, "this is no number; write one like 0.3 or 1200");
    }
    return (size_t)(end - text);
}

/* A word processor's quotes will do. */
static size_t take_text(Reading *reading, Token *token, const char *text) {
    const char *start = text + (*text == '"' ? 1 : strlen("“"));
    const char *close = *text == '"' ? "\"" : "”";
    const char *end = strstr(start, close);
    if (!end) {
        reading_fail(reading, "this text has no closing quote");
        return 1;
    }
    token->type = TOKEN_TEXT;
    token->text = memcpy(pool_allocate(reading->pool, (size_t)(end - start) + 1, 1), start,
                         (size_t)(end - start));
    return (size_t)(end - text) + strlen(close);
}

static size_t take_token(Reading *reading, Token *token, const char *text) {
    if (is_digit(*text) || (*text == '.' && is_digit(text[1]))) {
        return take_number(reading, token, text);
    }
    if (*text == '"' || strncmp(text, "“", strlen("“")) == 0) {
        return take_text(reading, token, text);
    }
    for (size_t i = 0; i < COUNT(signs); i++) {
        if (strncmp(text, signs[i].typed, strlen(signs[i].typed)) == 0) {
            if (signs[i].advice) {
                reading_fail(reading, "'%s' means nothing here; %s", signs[i].typed,
                             signs[i].advice);
            }
            token->type = TOKEN_SIGN;
            token->text = signs[i].means ? signs[i].means : signs[i].typed;
            return strlen(signs[i].typed);
        }
    }
    if (word_size(text) == 0) {
        reading_fail(reading, "'%.*s' means nothing in a formula",
                     (int)MAX(utf8_letter(text).size, 1), text);
    }
    return take_word(reading, token, text);
}

static const char *past_blanks(const char *text) {
    while (*text == ' ' || *text == '\t' || utf8_letter(text).letter == 0xa0) {
        text += utf8_letter(text).size;
    }
    return text;
}

Reading reading_start(const Origin *origin, Pool *pool, Error *error) {
    Token *tokens = pool_allocate(pool, strlen(origin->text) + 2, sizeof *tokens);
    Reading reading = {origin, tokens, pool, error, false};
    const char *at = past_blanks(origin->text);
    for (Token *token = tokens;; token++) {
        reading.next = token;
        *token = (Token){TOKEN_END, (uint32_t)(at - origin->text), .text = ""};
        const bool in_number = /* as in 1;5 */
            *at && at > origin->text && is_digit(at[-1]) && is_digit(at[1]);
        if ((strchr(";#", *at) && !in_number) || reading.failed) { /* the end, or a comment */
            token[1] = *token; /* so that any token has one after it */
            break;
        }
        at += take_token(&reading, token, at);
        token->end = (uint32_t)(at - origin->text);
        at = past_blanks(at);
        for (const Token *earlier = tokens; earlier < token; earlier++) {
            token->serial += strcmp(earlier->text, token->text) == 0;
        }
    }
    reading.next = reading.failed ? reading.next : tokens;
    return reading;
}

bool reading_is(const Reading *reading, const char *text) {
    return !reading->failed && reading->next->type != TOKEN_TEXT &&
           strcmp(reading->next->text, text) == 0;
}

bool reading_accept(Reading *reading, const char *text) {
    const bool is = reading_is(reading, text);
    reading->next += is;
    return is;
}

/* What was probably meant by a token that is left over. */
static const struct {
    const char *text, *advice;
} leftovers[] = {
    {"%", "; write 'mod' for a remainder, or 0.1 for 10%"},
    {",", "; write numbers like 0.3 or 1200"},
    {")", "; no bracket is open"},
    {"where", "; a set goes inside count(...) or the like"},
    {"within", "; a set goes inside count(...) or the like"},
    {"with", "; write KIND where CONDITION"},
    {"if", "; 'if' comes first, and a set is KIND where CONDITION"},
    {"then", "; write if A then B"},
    {"else", "; it needs an 'if' of its own"},
    {"and", "; commas part the actions"},
    {"steps", "; one step is dt, so write 10 * dt"},
    {"days", "; times are in s, m, h or years"},
};

static void fail_misplaced(Reading *reading) {
    const Token *token = reading->next;
    const bool operand =
        token->type == TOKEN_WORD || token->type == TOKEN_NUMBER || reading_is(reading, "(");
    const char *advice = operand ? "; is a sign, a bracket or a comma missing before it?" : "";
    for (size_t i = 0; i < COUNT(leftovers); i++) {
        advice = reading_is(reading, leftovers[i].text) ? leftovers[i].advice : advice;
    }
    reading_fail(reading, "'%.*s' does not belong here%s", (int)(token->end - token->at),
                 reading->origin->text + token->at, advice);
}

bool reading_expect(Reading *reading, const char *text, const char *why) {
    if (reading_accept(reading, text)) {
        return true;
    }
    if (*text == ')' && reading->next->type != TOKEN_END) {
        fail_misplaced(reading);
    }
    reading_fail(reading, "'%s' is missing here%s%s", text, *why ? ": " : "", why);
    return false;
}

bool reading_finish(Reading *reading) {
    if (reading->next->type != TOKEN_END) {
        fail_misplaced(reading);
    }
    return !reading->failed;
}
