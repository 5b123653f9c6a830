/* What a declared kind may be called. Its names go into settings, scripts and the headers of
 * tables. */
#include "play/setup/catalogue.h"

#include "base/letters.h"
#include "base/utf8.h"

#include <string.h>
#include <strings.h>

/* Each list has a blank before and after every word. */
static const char sections[] = " scenario world display season disease ";
static const char script_words[] =
#define ACTION(id, name, ...) " " name
#include "play/script/actions.def"
#undef ACTION
    " all at radius until and or over off none hunt ground sand thicket water rock ";
static const char columns[] =
    " step time runs period lag cycled susceptible infected recovered infections ";
static const char column_endings[] =
    " born arrived starved eaten died removed energy order speed vigilance flocking alleles final "
    "mean sd min max extinct_at survived capped period lag cycled ";

static bool is_among(const char *list, const char *word) {
    for (size_t length = strlen(word); (list = strchr(list, ' ')) && *++list;) {
        if (strncasecmp(list, word, length) == 0 && list[length] == ' ') {
            return true;
        }
    }
    return false;
}

static bool is_column_of(const char *word, const char *stem) {
    const size_t length = strlen(stem);
    return strncasecmp(word, stem, length) == 0 && word[length] == '_' &&
           is_among(column_endings, word + length + 1);
}

/* In many scripts, vowels are marks that take no room of their own. */
static bool may_continue_name(uint32_t letter) {
    return letter_is_alphabetic(letter) || (letter >= '0' && letter <= '9') || letter == '_' ||
           (letter_width(letter) == 0 && letter < 0x2000);
}

static bool check_letters(const char *name, Error *error) {
    bool valid = letter_is_alphabetic(utf8_letter(name).letter);
    uint32_t count = 0;
    for (const char *at = name; valid && *at; at += utf8_letter(at).size) {
        valid = ++count <= KIND_LETTERS_MAX && may_continue_name(utf8_letter(at).letter);
    }
    return valid ||
           refuse(
               error,
               "'%s' cannot be a name: use up to %d letters, digits and _, and start with a letter",
               name, KIND_LETTERS_MAX);
}

static bool check_name(const Model *model, const char *name, Error *error) {
    const char *clash = is_among(sections, name) ? "a section" : NULL;
    clash = is_among(script_words, name) ? "a word of scripts" : clash;
    clash = is_among(columns, name) ? "a column" : clash;
    for (uint32_t i = 0; i < 2 * model_kinds(model); i++) {
        const char *other = (i % 2 ? model_kind_plural : model_kind_name)(model, i / 2);
        clash = strcasecmp(name, other) == 0 ? "a kind" : clash;
        clash = is_column_of(name, other) || is_column_of(other, name) ? "a column" : clash;
    }
    return check_letters(name, error) &&
           (!clash ||
            refuse(error, "'%s' clashes with the name of %s; choose another", name, clash));
}

bool catalogue_check_kind(const Model *model, const DeclaredKind *kind, Error *error) {
    const bool food = kind->like == LIKE_FOOD;
    if (!model->engine->takes_kinds) {
        return refuse(error, "the %s model takes no more kinds; use 'model = web'",
                      model->engine->name);
    }
    if (food ? model->food_count == FOODS_MAX : model->species_count == SPECIES_MAX) {
        return refuse(error, "no room for '%s': a world has at most %d %s", kind->name,
                      food ? FOODS_MAX : SPECIES_MAX, food ? "foods" : "species");
    }
    for (uint32_t like = 0; like < LIKENESSES; like++) {
        if (like != kind->like && strcasecmp(kind->name, likeness_names[like]) == 0) {
            return refuse(error, "a kind that is called '%s' must be like %s; choose another name",
                          kind->name, likeness_names[like]);
        }
    }
    return check_name(model, kind->name, error) && check_name(model, kind->plural, error);
}
