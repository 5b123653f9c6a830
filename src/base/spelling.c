#include "base/spelling.h"

#include <ctype.h>
#include <string.h>

enum { WORD_MAX = 48 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, replacements and swaps of neighbours. */
static uint32_t edit_distance(const char *a, const char *b) {
    const size_t rows = strnlen(a, WORD_MAX);
    const size_t columns = strnlen(b, WORD_MAX);
    uint32_t cost[WORD_MAX + 1][WORD_MAX + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (uint32_t)(i + j);
                continue;
            }
            const uint32_t replaced = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            cost[i][j] = MIN(replaced, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

/* Lengths alone rule out most pairs. */
static bool is_within(const char *a, const char *b, size_t edits) {
    const size_t first = strnlen(a, WORD_MAX);
    const size_t second = strnlen(b, WORD_MAX);
    return first <= second + edits && second <= first + edits && edit_distance(a, b) <= edits;
}

static const char *after_section(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    const char *word = suggestion->word;
    const size_t length = strlen(word);
    const bool misspelt = is_within(word, name, 1 + length / 4);
    const bool shortened = length >= 3 && strstr(name, word);
    const bool misplaced = is_within(after_section(word), after_section(name), 1);
    if (!misspelt && !shortened && !misplaced) {
        return;
    }
    const uint32_t distance = edit_distance(word, name);
    if (!suggestion->best || distance < suggestion->distance) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

void error_set_unknown(Error *error, const char *what, const Suggestion *suggestion,
                       const char *hint) {
    error_set(error, "unknown %s '%.200s'; ", what, suggestion->word);
    if (suggestion->best) {
        append_to(error->text, sizeof error->text, "did you mean '%s'?", suggestion->best);
    } else {
        append_to(error->text, sizeof error->text, "%s", hint);
    }
}
