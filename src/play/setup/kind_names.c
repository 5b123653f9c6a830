/* What a declared kind may be called. Its names go into settings, scripts and the headers of
 * tables. */
#include "play/setup/catalogue.h"

#include "base/letters.h"
#include "base/utf8.h"
#include "play/setup/statistics.h"

#include <string.h>
#include <strings.h>

/* Each list has a blank before and after every word. */
static const char sections[] = " scenario world display season disease ";
static const char stand_ins[] = " all at hunt none off "; /* can stand where a kind does */
static const char columns[] = " step time run runs ";     /* that say which row it is */

static bool is_among(const char *list, const char *word) {
    for (size_t length = strlen(word); (list = strchr(list, ' ')) && *++list;) {
        if (strncasecmp(list, word, length) == 0 && list[length] == ' ') {
            return true;
        }
    }
    return false;
}

/* Whether the engine or a sweep makes the word of `stem`, which is empty for the world. */
static bool is_column_of(const Model *model, const char *word, const char *stem) {
    char name[2 * KIND_NAME];
    bool found = false;
    for (const Column *row = model->engine->columns; row->name; row++) {
        print_to(name, sizeof name, row->name, stem);
        found |= (row->scope == OF_WORLD) == !*stem && strcasecmp(word, name) == 0;
    }
    for (const Statistic *row = statistics; row < statistics + STATISTICS; row++) {
        print_to(name, sizeof name, "%s%s", stem, row->ending + (!*stem && row->of_cycle));
        found |= strcasecmp(word, name) == 0;
    }
    return found;
}

static bool check_letters(const char *name, Error *error) {
    bool valid = letter_is_alphabetic(utf8_letter(name).letter);
    uint32_t count = 0;
    for (const char *at = name; valid && *at; at += utf8_letter(at).size) {
        valid = ++count <= KIND_LETTERS_MAX &&
                (letter_is_alphabetic(utf8_letter(at).letter) || strchr("0123456789_", *at));
    }
    return valid ||
           refuse(
               error,
               "'%s' cannot be a name: use up to %d letters, digits and _, and start with a letter",
               name, KIND_LETTERS_MAX);
}

/* For a name or a plural, either of which a script may use. */
static bool check_word(const Model *model, const char *word, Error *error) {
    if (is_among(stand_ins, word)) {
        return refuse(error,
                      "'%s' cannot name a kind: all, at, hunt, none and off have their own meaning "
                      "where a script or a list takes one",
                      word);
    }
    for (uint32_t kind = 0; kind < model_kinds(model); kind++) {
        const char *other = model_kind_name(model, kind);
        if (strcasecmp(word, other) == 0) {
            return refuse(error, "there is a kind called '%s' already", other);
        }
        if (strcasecmp(word, model_kind_plural(model, kind)) == 0) {
            return refuse(error, "'%s' is the plural of %s already", word, other);
        }
    }
    return check_letters(word, error);
}

/* A kind's columns start with its name, or with that of the column that counts it. */
static bool shares_column(const Model *model, const char *name, const char *other) {
    return is_column_of(model, name, other) || is_column_of(model, other, name);
}

static bool check_columns(const Model *model, const char *name, Error *error) {
    const char *own = model_column_name(name);
    if (is_among(columns, name) || is_column_of(model, name, "")) {
        return refuse(error, "'%s' cannot name a kind: tables have a column of that name already",
                      name);
    }
    for (uint32_t kind = 0; kind < model_kinds(model); kind++) {
        const char *other = model_kind_name(model, kind);
        const uint32_t column = kind < model->species_count
                                    ? model->species[kind].column
                                    : model->foods[kind - model->species_count].column;
        if (shares_column(model, name, other) ||
            shares_column(model, own, model->columns[column].name)) {
            return refuse(error,
                          "'%s' cannot name a kind: its columns would be mixed up with those of %s",
                          name, other);
        }
    }
    return true;
}

bool catalogue_check_kind(const Model *model, const DeclaredKind *kind, Error *error) {
    const bool food = kind->like == LIKE_FOOD;
    if (!model->engine->web) {
        return refuse(error, "the %s model takes no more kinds; use 'model = web'", model->name);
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
    if (is_among(sections, kind->name)) {
        return refuse(error, "'%s' cannot name a kind: that section holds other settings",
                      kind->name);
    }
    return check_word(model, kind->name, error) && check_columns(model, kind->name, error) &&
           check_word(model, kind->plural, error);
}
