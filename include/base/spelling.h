/* Hints for a name that is misspelt. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include "base/error.h"

/* Finds the valid name nearest to a wrong one. Start with `{.word = wrong}`. */
typedef struct {
    const char *word;
    const char *best;
    uint32_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

/* "unknown WHAT 'word'; did you mean 'best'?", or `hint` when no name was near. */
void error_set_unknown(Error *error, const char *what, const Suggestion *suggestion,
                       const char *hint);
#define refuse_unknown(...) (error_set_unknown(__VA_ARGS__), false)

#endif
