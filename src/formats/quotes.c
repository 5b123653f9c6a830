/* Neither the C library nor inih knows quotes; wordexp() has those of the shell, and expands $. */
#include "formats/quotes.h"

#include <string.h>

/* The bytes of a double or a single quote of any style at `text`; 0 if there is none. */
static size_t size_of_quote(const char *text, bool single) {
    static const char *const quotes[2][6] = {{"\"", "“", "”", "„", "«", "»"},
                                             {"'", "‘", "’", "‚", "‹", "›"}};
    for (size_t i = 0; i < COUNT(*quotes); i++) {
        if (strncmp(text, quotes[single][i], strlen(quotes[single][i])) == 0) {
            return strlen(quotes[single][i]);
        }
    }
    return 0;
}

/* Word processors curl quotes, each language in its own way, and at times only one of a pair. */
static bool unquote_curly(char *value, const char *text, const char *comment_marks) {
    const bool single = size_of_quote(text, true) > 0;
    const char *start = text + size_of_quote(text, single);
    bool nested = false;
    for (const char *at = start; start > text && *at; at++) {
        const size_t size = size_of_quote(at, single);
        if (size > 0 && !nested && strchr(comment_marks, at[size + strspn(at + size, " \t")])) {
            print_to(value, (size_t)(at - start) + 1, "%s", start);
            return size > 1 || start > text + 1;
        }
        if (size > 0 && !single) { /* a single one may be an apostrophe */
            if (!nested && strncmp(at, text, size) != 0) {
                return false; /* “Hawks” and “Doves” is not in quotes */
            }
            nested = !nested;
        }
    }
    return false;
}

size_t quote_size(const char *text) {
    const bool plain = !(*text & 0x80) && *text != '"' && *text != '\'';
    return plain ? 0 : size_of_quote(text, false) + size_of_quote(text, true);
}

bool unquote(char *value, const char *text, const char *comment_marks, bool lone_within) {
    size_t length = 0;
    for (const char *at = text + 1; (*text == '"' || *text == '\'') && *at; at++) {
        if (*at == *text && at[1] != *text &&
            strchr(comment_marks, at[1 + strspn(at + 1, " \t")])) {
            value[length] = '\0';
            return true;
        }
        if (*at == *text && at[1] != *text && !lone_within) {
            break;
        }
        at += *at == *text && at[1] == *text;
        value[length++] = *at;
    }
    return unquote_curly(value, text, comment_marks);
}
