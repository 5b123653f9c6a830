#include "words.h"

#include "formats/quotes.h"

#include <ctype.h>
#include <glob.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
#define IGNORED BLANKS "\"'()"
#define SIGNS ",=<>!%"

static const char *skip(const char *text, const char *blanks) {
    text += strspn(text, blanks);
    while (unusual_space(text)) {
        text += unusual_space(text);
        text += strspn(text, blanks);
    }
    return text;
}

static const char *next_word(const Words *words) {
    const char *word = skip(words->at, IGNORED);
    while (quote_size(word)) {
        word = skip(word + quote_size(word), IGNORED);
    }
    return word;
}

static size_t word_length(const char *word, const char *stops) {
    const size_t most = MIN(strcspn(word, IGNORED "#"), strcspn(word, stops));
    size_t length = 0;
    while (length < most && !unusual_space(word + length) && !quote_size(word + length)) {
        length++;
    }
    return length;
}

bool words_ended(Words *words) {
    const char *word = next_word(words);
    return *word == '\0' || *word == '#';
}

static void offer(Words *words, const char *name) {
    buffer_add(words->offers, name);
    buffer_add(words->offers, "\n");
}

/* Weighing a name against a word is slow, and seldom needed, so it waits until it is. */
static void forget_other_place(Words *words) {
    const char *word = next_word(words);
    if (words->tried_at != word) {
        words->tried_at = word;
        words->name_count = 0;
        words->suggestion = (Suggestion){0};
    }
}

const Suggestion *words_suggestion(Words *words) {
    forget_other_place(words);
    print_to(words->tried, sizeof words->tried, "%.*s", (int)word_length(words->tried_at, ""),
             words->tried_at);
    words->suggestion.word = words->tried;
    for (uint32_t i = 0; i < words->name_count; i++) {
        suggestion_offer(&words->suggestion, words->names[i]);
    }
    words->name_count = 0;
    return &words->suggestion;
}

bool words_accept(Words *words, const char *name) {
    const char *word = next_word(words);
    const bool sign = !isalpha((unsigned char)*name) && (!(*name & 0x80) || strcmp(name, "×") == 0);
    const size_t length = sign ? strlen(name) : word_length(word, SIGNS);
    const bool starts_so = strncasecmp(word, name, length) == 0;
    if (words->offers && !sign && word[length] == '\0') {
        if (starts_so) {
            offer(words, name);
        }
        return false;
    }
    if (starts_so && name[length] == '\0') {
        words->at = word + length;
        return true;
    }
    if (!sign && !words_ended(words)) {
        forget_other_place(words);
        if (words->name_count == NAMES_TRIED_MAX) {
            words_suggestion(words);
        }
        words->names[words->name_count++] = name;
    }
    return false;
}

uint32_t words_choose(Words *words, const char *const *names) {
    for (uint32_t i = 0; names[i]; i++) {
        if (words_accept(words, names[i])) {
            return i;
        }
    }
    return NONE;
}

bool words_at_number(Words *words) {
    return strspn(next_word(words), "0123456789+-.") > 0;
}

char *words_take(Words *words, const char *stops) {
    const char *word = next_word(words);
    const size_t length = word_length(word, stops);
    print_to(words->taken, sizeof words->taken, "%.*s", (int)length, word);
    words->at = word + length;
    if (*words->at == '\0') {
        words->offers = NULL; /* that was the last word, and it is not a name */
    }
    return words->taken;
}

static bool is_blank_or_end(char letter) {
    return strchr(BLANKS, letter) != NULL;
}

/* "Lab #3" is text: here a comment starts with a # that stands alone. */
char *words_take_text(Words *words) {
    const char *text = skip(words->at, BLANKS);
    words->at = text + strlen(text);
    words->offers = NULL;
    if (strlen(text) <= TEXT_LINE_MAX && unquote(words->taken, text, "#", false)) {
        return words->taken;
    }
    const char *end = text;
    while (*end && !(*end == '#' && (end == text || is_blank_or_end(end[-1])) &&
                     is_blank_or_end(end[strspn(end, "#")]))) {
        end++;
    }
    print_to(words->taken, sizeof words->taken, "%.*s", (int)(end - text), text);
    return text_trim(words->taken);
}

void words_offer_files(Words *words) {
    const char *start = next_word(words);
    if (!words->offers || strpbrk(start, BLANKS "*?[")) {
        return;
    }
    glob_t found = {0};
    print_to(words->taken, sizeof words->taken, "%s*", start);
    glob(words->taken, GLOB_MARK, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Error not_text;
        if (text_check(found.gl_pathv[i], &not_text)) {
            offer(words, found.gl_pathv[i]);
        }
    }
    globfree(&found);
}
