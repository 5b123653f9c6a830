/* A cursor along one line of a script. Letter case, quotes and brackets around words are ignored.
 * Each name that a parser tries is remembered, to suggest it or to complete it. */
#ifndef PLAY_SCRIPT_WORDS_H
#define PLAY_SCRIPT_WORDS_H

#include "base/setting.h"
#include "formats/input.h"

enum { NAMES_TRIED_MAX = 64 };

typedef struct {
    const char *at;
    Buffer *offers; /* NULL unless the last word is to be completed */
    const char *tried_at;
    char tried[NAME_TEXT];              /* the word there */
    const char *names[NAMES_TRIED_MAX]; /* that were tried there */
    uint32_t name_count;
    Suggestion suggestion;
    char taken[TEXT_LINE_MAX + 1];
} Words;

/* Whether only a comment, if that, is left. */
bool words_ended(Words *words);

/* Takes the next word or sign if it is `name`. */
bool words_accept(Words *words, const char *name);

/* The same for any name in a list that ends in NULL. Returns its index, or NONE. */
uint32_t words_choose(Words *words, const char *const *names);

bool words_at_number(Words *words);

/* These return text that lasts until the next of them is called. */
char *words_take(Words *words, const char *stops); /* up to a blank, a comment or one of `stops` */
char *words_take_text(Words *words);               /* the rest of the line, as it is */

/* What could have stood at the cursor, for refuse_unknown(). */
const Suggestion *words_suggestion(Words *words);

/* Offers the files that could finish the rest of the line. */
void words_offer_files(Words *words);

#endif
